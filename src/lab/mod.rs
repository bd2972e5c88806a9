//! Wrong solutions: naming them, breaking them, and explaining where they go wrong.

mod mistakes;

pub use mistakes::{MISTAKES, Mistake};
