//! Wrong solutions: naming them, breaking them, and explaining where they go wrong.

mod cause;
mod fix;
mod hunt;
mod inputs;
mod judge;
mod mistakes;

pub use cause::{Cause, Slip, cause};
pub use fix::{is_sound, smallest_fix, without_needless_work};
pub use hunt::{Counterexample, Findings, Hunt};
pub use judge::accepts;
pub use mistakes::{MISTAKES, Mistake};
