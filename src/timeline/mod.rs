//! A recorded search that can be looked at from any step.
//!
//! The machine runs once, and every node keeps the steps at which it was pushed and popped. The
//! state at a step is then a query, so seeking replays nothing.

mod arrangement;
mod cells;
mod line;
mod queue;
mod recorder;
mod routes;
mod rows;
mod seeking;
mod slicing;
mod steps;
mod trails;
mod tree;

use std::cell::RefCell;
use std::rc::Rc;

pub use cells::Cell;
pub use line::Area;
pub use queue::{QueueEntry, QueueWindow};
pub use recorder::Recorder;
pub use routes::{Hop, Leg};
use rows::Rows;
pub use seeking::Unit;
pub use steps::{Attempt, Focus, SearchEvent, Snapshot, Totals};
pub use tree::{NodeState, NodeView, Outline, RowView};

use crate::search::{Answer, Kind, NodeId, Search, Step};

#[derive(Debug)]
pub struct Timeline {
    search: Search,
    answer: Answer,
    /// What each step did; step 1 is first.
    kinds: Vec<Kind>,
    /// Every node in the order of its pop, followed by those left waiting.
    order: Vec<NodeId>,
    pops: usize,
    /// The steps at which the queue grew to a length it had not had before.
    peaks: Vec<Step>,
    /// Every push of the target.
    target_nodes: Vec<NodeId>,
    rows: Rows,
    step: Step,
    /// Nodes pushed by that step: those with a lower number.
    pushes: NodeId,
    /// The node that the step itself pops, or `NONE`.
    just_popped: NodeId,
    /// Rows filtered for the current step. Several queries of one frame ask for the same ones.
    live_rows: RefCell<Vec<(usize, Rc<Vec<NodeId>>)>>,
    /// The last few routes asked for. A deep one takes long to walk.
    trails: RefCell<Vec<trails::Trail>>,
}

impl Timeline {
    pub fn answer(&self) -> &Answer {
        &self.answer
    }

    pub fn search(&self) -> &Search {
        &self.search
    }

    /// Steps in the whole run.
    pub fn length(&self) -> Step {
        self.kinds.len() as Step
    }

    pub fn step(&self) -> Step {
        self.step
    }

    pub fn is_done(&self) -> bool {
        self.step == self.length()
    }

    fn kind(&self, step: Step) -> Option<Kind> {
        self.kinds.get((step as usize).checked_sub(1)?).copied()
    }

    fn pushes_until(&self, step: Step) -> usize {
        self.search.nodes.partition_point(|node| node.pushed <= step)
    }

    fn pops_until(&self, step: Step) -> usize {
        self.order[..self.pops].partition_point(|&id| self.search.node(id).popped <= step)
    }
}
