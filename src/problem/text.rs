//! Undoes what keyboards, word processors and web pages do to typed text.

use crate::{Code, Error, Result, limits};

/// One plain character for each one given, so that a place in the result is a place in `text`.
pub(crate) fn plain(text: &str, option: &'static str) -> Result<Vec<char>> {
    let chars: Vec<char> = text.chars().take(limits::TEXT + 1).map(plain_char).collect();
    if chars.len() > limits::TEXT {
        return Err(Error::new(Code::TextTooLong, option).limit(limits::TEXT as i64));
    }
    Ok(chars)
}

pub(crate) fn plain_char(c: char) -> char {
    const FULL_WIDTH_OFFSET: u32 = 0xFEE0;
    match c {
        '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '！'..='～' => char::from((c as u32 - FULL_WIDTH_OFFSET) as u8),
        '−' | '\u{2010}'..='\u{2015}' => '-',
        '、' => ',',
        '‘' | '’' | '“' | '”' => '"',
        '\u{FEFF}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}' => ' ',
        _ if c.is_whitespace() || c.is_ascii_control() => ' ',
        _ => c,
    }
}

/// The value of a run of digits. One too long for `i64` saturates, and so fails any bound.
pub(crate) fn digits_value(digits: impl IntoIterator<Item = char>) -> i64 {
    digits
        .into_iter()
        .filter_map(|c| c.to_digit(10))
        .fold(0_i64, |value, digit| value.saturating_mul(10).saturating_add(i64::from(digit)))
}
