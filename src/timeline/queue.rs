//! The frontier as it stands at the current step.

use serde::Serialize;
use tsify::Tsify;

use super::Timeline;
use crate::problem::{Position, Time};
use crate::search::{FrontierKind, Node, NodeId};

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
        let front = self.waiting(later, front.min(totals.queued), false);
        let mut back = self.waiting(later, back.min(totals.queued - front.len()), true);
        back.reverse();
        QueueWindow { size: totals.queued, front, back }
    }

    /// The first `count` of `later` that have been pushed, counting from either end.
    fn waiting(&self, later: &[NodeId], count: usize, from_back: bool) -> Vec<QueueEntry> {
        let mut entries = Vec::new();
        let mut passed = 0;
        while entries.len() < count {
            let id = later[if from_back { later.len() - 1 - passed } else { passed }];
            passed += 1;
            if id < self.pushes {
                let Node { position, time, .. } = *self.search.node(id);
                let stale = self.rows.replaced(id) <= self.step;
                entries.push(QueueEntry { node: id, position, time, stale });
            }
        }
        entries
    }
}
