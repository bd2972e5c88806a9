//! A shortest-path search on a line of integers that can be watched one step at a time.
//!
//! ```
//! use hide_and_seek::{problem::Problem, search::{Rules, Search}};
//!
//! let problem = Problem::preset("13913", "5 17")?;
//! let rules = Rules::default_for(&problem);
//! let answer = Search::new(problem, rules).solve()?;
//! assert_eq!(answer.output, "4\n5 4 8 16 17");
//! # Ok::<(), Box<hide_and_seek::Error>>(())
//! ```

mod digits;
mod error;
pub mod lab;
pub mod limits;
pub mod problem;
pub mod request;
pub mod search;
pub mod timeline;
#[cfg(target_arch = "wasm32")]
pub mod wasm;

pub use error::{Code, Error, Result};
