//! Numbers to and from text. `core::fmt` and `str::parse` would add kilobytes to the wasm.

pub(crate) fn push_unsigned(text: &mut String, number: u64) {
    if number >= 10 {
        push_unsigned(text, number / 10);
    }
    text.push(char::from(b'0' + (number % 10) as u8));
}

pub(crate) fn push_signed(text: &mut String, number: i64) {
    if number < 0 {
        text.push('-');
    }
    push_unsigned(text, number.unsigned_abs());
}

pub(crate) fn spaced(numbers: &[i64]) -> String {
    let mut text = String::new();
    for &number in numbers {
        if !text.is_empty() {
            text.push(' ');
        }
        push_signed(&mut text, number);
    }
    text
}

/// The value of the digits in `text`, negative after a leading `-`. One too long for `i64`
/// saturates, and so fails any bound.
pub(crate) fn value(text: &[u8]) -> i64 {
    let mut size = 0_i64;
    for &digit in text {
        if digit.is_ascii_digit() {
            size =
                if size < i64::MAX / 10 { size * 10 + i64::from(digit - b'0') } else { i64::MAX };
        }
    }
    if text.first() == Some(&b'-') { -size } else { size }
}

/// The value of a text that is digits and nothing else, but for a leading `-`.
pub(crate) fn parse(text: &[u8]) -> Option<i64> {
    let digits = text.strip_prefix(b"-").unwrap_or(text);
    (!digits.is_empty() && digits.iter().all(u8::is_ascii_digit)).then(|| value(text))
}
