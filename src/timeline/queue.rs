//! The frontier as it stands at the current step.

use serde::Serialize;
use tsify::Tsify;

use super::Timeline;
use crate::problem::{Position, Time};
use crate::search::{FrontierKind, NodeId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct QueueEntry {
    pub node: NodeId,
    pub position: Position,
    pub time: Time,
    /// A better time has been recorded, so it will be skipped when popped.
    pub stale: bool,
}

/// Entries in the order they will be popped. Those between `front` and `back` are left out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct QueueWindow {
    pub size: usize,
    pub front: Vec<QueueEntry>,
    pub back: Vec<QueueEntry>,
}

impl Timeline {
    pub fn queue(&self, front: usize, back: usize) -> QueueWindow {
        let totals = self.totals(self.step);
        // Two waiting entries never overtake each other, so the order of pops is the queue's order.
        let later = match self.search.rules.frontier {
            FrontierKind::Queue => &self.order[totals.pops..totals.pushes],
            _ => &self.order[totals.pops..],
        };
        let waiting = later.iter().copied().filter(|&id| (id as usize) < totals.pushes);
        let entry = |id: NodeId| {
            let node = self.search.node(id);
            let stale = self.rows.replaced(id) <= self.step;
            QueueEntry { node: id, position: node.position, time: node.time, stale }
        };
        let front: Vec<_> = waiting.clone().take(front.min(totals.queued)).map(entry).collect();
        let mut back: Vec<_> =
            waiting.rev().take(back.min(totals.queued - front.len())).map(entry).collect();
        back.reverse();
        QueueWindow { size: totals.queued, front, back }
    }
}
