//! Reads the board of a custom problem: `0..100000`.

use super::input::read_numbers;
use super::moves::Position;
use super::text::plain;
use crate::{Code, Error, Result, limits};

pub fn parse_range(text: &str) -> Result<(Position, Position)> {
    let bad = || Error::new(Code::BadRange, "range").text(text);
    let chars = plain(text, "range")?;
    let joins_ends = |at: usize| {
        let dot = |at: usize| chars.get(at) == Some(&'.');
        // After a digit, as in `0-100`, a hyphen is no sign.
        let hyphen = chars[at] == '-' && at > 0 && chars[at - 1].is_ascii_digit();
        hyphen || chars[at] == '…' || dot(at) && (dot(at + 1) || at > 0 && dot(at - 1))
    };
    let mut spaced = String::new();
    for (at, &c) in chars.iter().enumerate() {
        spaced.push(if joins_ends(at) { ' ' } else { c });
    }
    let ends = read_numbers(&spaced, &["min", "max"], "range").map_err(|_| bad())?;
    if let Some(end) = ends.iter().find(|end| end.value.abs() > limits::MAGNITUDE) {
        let fault = Error::new(Code::NumberTooLarge, "range");
        return Err(fault.text(&end.text).limit(limits::MAGNITUDE));
    }
    let (low, high) = (ends[0].value, ends[1].value);
    if low > high {
        return Err(bad());
    }
    Ok((low, high))
}
