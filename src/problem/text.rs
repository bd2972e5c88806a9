//! Undoes what keyboards, word processors and web pages do to typed text.

use crate::{Code, Error, Result, limits};

/// One plain character for each one given, so that a place in the result is a place in `text`.
pub(crate) fn plain(text: &str, option: &'static str) -> Result<Vec<char>> {
    let mut chars = Vec::new();
    for c in text.chars() {
        if chars.len() == limits::TEXT {
            return Err(Error::new(Code::TextTooLong, option).limit(limits::TEXT as i64));
        }
        chars.push(plain_char(c));
    }
    Ok(chars)
}

fn plain_char(c: char) -> char {
    const FULL_WIDTH_OFFSET: u32 = 0xFEE0;
    match c {
        '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '！'..='～' => char::from((c as u32 - FULL_WIDTH_OFFSET) as u8),
        '−' | '\u{2010}'..='\u{2015}' => '-',
        '、' => ',',
        '‘' | '’' | '“' | '”' => '"',
        // Controls, spaces of every width, direction marks and the byte order mark.
        '\0'..=' '
        | '\u{7F}'
        | '\u{A0}'
        | '\u{3000}'
        | '\u{2000}'..='\u{200F}'
        | '\u{202A}'..='\u{202F}'
        | '\u{205F}'
        | '\u{2060}'
        | '\u{FEFF}' => ' ',
        _ => c,
    }
}

pub(crate) fn string(chars: &[char]) -> String {
    let mut text = String::new();
    for &c in chars {
        text.push(c);
    }
    text
}

pub(super) fn is_any(c: char, of: &[char]) -> bool {
    of.contains(&c)
}
