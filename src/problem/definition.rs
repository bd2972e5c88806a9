//! A problem before its input is known.

use serde::Serialize;
use tsify::Tsify;

use super::input::{Number, read_numbers};
use crate::{Code, Error, Result, digits};

/// A number, the name of an input field, or a name plus a number: `100000`, `N`, `A+1`.
pub type Term = &'static str;

#[derive(Clone, Copy, Debug, Serialize, Tsify)]
pub struct Wording {
    pub ko: &'static str,
    pub en: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Prints {
    Time,
    TimePlusOne,
    TimeAndWays,
    TimeAndRoute,
}

#[derive(Clone, Copy, Debug, Serialize, Tsify)]
pub struct Definition {
    pub id: &'static str,
    pub title: Wording,
    pub statement: Wording,
    /// The input's numbers: name, least and greatest value. A bound may name an earlier field.
    #[tsify(type = "[string, string, string][]")]
    pub fields: &'static [(&'static str, Term, Term)],
    pub sample: &'static str,
    #[tsify(type = "string")]
    pub start: Term,
    #[tsify(type = "string")]
    pub target: Term,
    #[tsify(type = "[string, string]")]
    pub board: (Term, Term),
    /// As in the `moves` option, with `{U}` for the value of the field U.
    pub moves: &'static str,
    pub prints: Prints,
    /// What is printed when the target is never reached.
    pub unreachable: &'static str,
}

impl Definition {
    pub(super) fn read(&self, input: &str) -> Result<Vec<Number>> {
        let names: Vec<&str> = self.fields.iter().map(|field| field.0).collect();
        read_numbers(input, &names, "input")
    }

    /// `values` holds the fields read so far, which include any that `term` names.
    pub fn evaluate(&self, term: Term, values: &[i64]) -> i64 {
        self.field_value(term.as_bytes(), values) + digits::value(term.as_bytes())
    }

    fn field_value(&self, term: &[u8], values: &[i64]) -> i64 {
        let mut fields = self.fields.iter().zip(values);
        fields
            .find(|(field, _)| term.starts_with(field.0.as_bytes()))
            .map_or(0, |(_, &value)| value)
    }

    pub(super) fn moves_text(&self, values: &[i64]) -> String {
        let mut text = String::new();
        let mut rest = self.moves.chars();
        while let Some(c) = rest.next() {
            if c == '{' {
                digits::push_signed(&mut text, self.field_value(rest.as_str().as_bytes(), values));
                rest.find(|&c| c == '}');
            } else {
                text.push(c);
            }
        }
        text
    }
}

pub(super) fn check_bounds(number: &Number, name: &str, low: i64, high: i64) -> Result<i64> {
    let fault = |code, limit| Error::new(code, "input").name(name).text(&number.text).limit(limit);
    match number.value {
        value if value < low => Err(fault(Code::BelowMinimum, low)),
        value if value > high => Err(fault(Code::AboveMaximum, high)),
        value => Ok(value),
    }
}
