//! What went wrong, as data. The page words it in the reader's language.

use serde::Serialize;
use tsify::Tsify;

pub type Result<T> = std::result::Result<T, Error>;

/// The names are public: they are the `code` of the errors that JavaScript callers catch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Code {
    BadOption,
    TextTooLong,
    InputEmpty,
    MissingNumber,
    TooManyNumbers,
    RepeatedName,
    NotANumber,
    NotWhole,
    AmbiguousCommas,
    BelowMinimum,
    AboveMaximum,
    BadMove,
    DivisionByZero,
    BadCost,
    NoMoves,
    TooManyMoves,
    NumberTooLarge,
    BadRange,
    TooManyPositions,
    TooManyPushes,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[tsify(missing_as_null, rename = "EngineFault")]
pub struct Error {
    pub code: Code,
    /// The option whose text is at fault.
    pub option: &'static str,
    /// The number or numbers concerned, such as `K` or `N K`.
    pub name: String,
    /// The offending text.
    pub text: String,
    /// The bound that was passed.
    pub limit: i64,
    /// Where the offending text starts and ends, in characters.
    pub span: Option<(u32, u32)>,
}

impl Error {
    pub(crate) fn new(code: Code, option: &'static str) -> Self {
        let (name, text) = (String::new(), String::new());
        Self { code, option, name, text, limit: 0, span: None }
    }

    pub(crate) fn bad_option(option: &'static str, text: &str) -> Self {
        Self::new(Code::BadOption, option).text(text)
    }

    pub(crate) fn name(self, name: &str) -> Self {
        Self { name: name.into(), ..self }
    }

    /// Long text is cut short: a message quotes it, and must stay readable.
    pub(crate) fn text(self, text: &str) -> Self {
        let mut quoted: String = text.chars().take(40).collect();
        if quoted.len() < text.len() {
            quoted.push('…');
        }
        Self { text: quoted, ..self }
    }

    pub(crate) fn limit(self, limit: i64) -> Self {
        Self { limit, ..self }
    }

    pub(crate) fn span(self, start: usize, end: usize) -> Self {
        Self { span: Some((start as u32, end as u32)), ..self }
    }
}
