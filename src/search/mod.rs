//! The step machine, and the rules that make it one algorithm or another.

mod algorithm;
mod answer;
mod counts;
mod event;
mod frontier;
mod habits;
mod machine;
mod node;
mod rules;
mod sparse;
mod state;
mod table;

pub use algorithm::Algorithm;
pub use answer::{Answer, Status, spell_count};
pub(crate) use counts::Counts;
pub use counts::{Count, OVERFLOW};
pub use event::{Event, Kind, Step};
pub use node::{NONE, Node, NodeId, some};
pub use rules::{Bounds, Ends, FrontierKind, Mark, Rules, Stop, Ties, Unvisited};
pub use state::Search;
