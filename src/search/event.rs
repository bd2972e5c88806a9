//! What one step of a search did.

use serde::Serialize;
use tsify::Tsify;

use super::node::NodeId;

/// Step 0 has only the start queued. Each pop, each move tried and finishing is one step more.
pub type Step = u32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    Pop,
    /// A popped entry is skipped, because a better time has been recorded since its push.
    Stale,
    Discover,
    Improve,
    /// An arrival at the recorded time changes the count.
    Tie,
    Seen,
    /// The move leads where an earlier move from the same position did, and the rules merge them.
    Merged,
    OutOfRange,
    /// A division would leave a remainder.
    Inexact,
    Done,
}

impl Kind {
    #[inline(always)]
    pub fn pushes(self) -> bool {
        matches!(self, Self::Discover | Self::Improve)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event {
    pub step: Step,
    pub kind: Kind,
    /// The node popped last: the one that a move starts from.
    pub node: NodeId,
}
