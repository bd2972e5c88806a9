//! Describes single steps. `SearchEvent`, `Totals` and `Snapshot` are public: see docs/api.md.

use serde::Serialize;
use tsify::Tsify;

use super::Timeline;
use crate::problem::{Position, Time};
use crate::search::{Kind, NONE, NodeId, Step, some};

/// The largest integer that a JavaScript number holds exactly.
const EXACT: u64 = (1 << 53) - 1;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct SearchEvent {
    pub kind: Kind,
    pub step: Step,
    /// The position popped, the one a move leads to, or for `done` the target.
    pub position: Option<Position>,
    /// The time of the entry popped, the time a move arrives at, or for `done` the answer.
    pub time: Option<Time>,
    /// The position a move starts from.
    pub from: Option<Position>,
    /// The move tried, as its edge is labelled.
    pub r#move: Option<String>,
    /// The time that the table held for `position` before this step.
    pub recorded: Option<Time>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Totals {
    pub pops: usize,
    /// The start counts as one.
    pub pushes: usize,
    /// Entries in the queue now.
    pub queued: usize,
    /// The most entries that the queue has held.
    pub peak: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Snapshot {
    pub step: Step,
    /// What this step did; nothing at step 0.
    pub event: Option<SearchEvent>,
    pub totals: Totals,
}

/// One move tried from a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Attempt {
    pub step: Step,
    pub kind: Kind,
    /// An index into the problem's moves.
    pub r#move: usize,
    /// The node that the move made or ran into.
    pub to: Option<NodeId>,
}

/// The nodes that the current step is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Focus {
    pub current: Option<NodeId>,
    pub attempt: Option<Attempt>,
    pub target: Option<NodeId>,
}

impl Timeline {
    pub fn snapshot(&self) -> Snapshot {
        Snapshot { step: self.step, event: self.event(self.step), totals: self.totals(self.step) }
    }

    pub fn totals(&self, step: Step) -> Totals {
        let (pops, pushes) = (self.pops_until(step), self.pushes_until(step));
        let peak = self.peaks.partition_point(|&grew| grew <= step);
        Totals { pops, pushes, queued: pushes - pops, peak }
    }

    pub fn event(&self, step: Step) -> Option<SearchEvent> {
        let kind = self.kind(step)?;
        let time_of = |id: NodeId| self.search.node(id).time;
        let (position, time, from, label) = match (kind, self.popped_last(step)) {
            (Kind::Done, _) | (_, None) => (Some(self.search.target), self.answer.time, None, None),
            (Kind::Pop | Kind::Stale, Some(id)) => {
                (Some(self.search.node(id).position), Some(time_of(id)), None, None)
            }
            (_, Some(id)) => {
                let from = self.search.node(id);
                let tried = self.search.moves[(step - from.popped - 1) as usize];
                let reads_table = !self.search.rules.queues_times();
                let left = self.recorded_at(from.position, step - 1).filter(|_| reads_table);
                let to = tried.apply(from.position).filter(|to| to.unsigned_abs() <= EXACT);
                let time = time_of(left.unwrap_or(id)) + tried.cost;
                (to, Some(time), Some(from.position), Some(tried.label()))
            }
        };
        let recorded = position.and_then(|at| self.recorded_at(at, step - 1)).map(time_of);
        Some(SearchEvent { kind, step, position, time, from, r#move: label, recorded })
    }

    pub fn focus(&self) -> Focus {
        let current = self.popped_last(self.step).filter(|_| !self.is_done());
        let attempt = current.and_then(|id| self.attempts(id).pop());
        Focus { current, attempt, target: self.node_at(self.search.target) }
    }

    /// The moves tried from a node up to the current step.
    pub fn attempts(&self, id: NodeId) -> Vec<Attempt> {
        self.attempts_until(id, self.step)
    }

    /// What came of one move from a node, if the run ever tries it.
    pub(crate) fn attempt(&self, id: NodeId, index: usize) -> Option<Attempt> {
        self.attempts_until(id, self.length()).into_iter().find(|attempt| attempt.r#move == index)
    }

    fn attempts_until(&self, id: NodeId, until: Step) -> Vec<Attempt> {
        let mut attempts = Vec::new();
        let Some(node) = self.search.nodes.get(id as usize).filter(|node| node.popped != NONE)
        else {
            return attempts;
        };
        for (step, &index) in (node.popped + 1..=until).zip(&self.search.rules.order) {
            let kind = match self.kind(step) {
                None | Some(Kind::Pop | Kind::Stale | Kind::Done) => break,
                Some(kind) => kind,
            };
            let to = match kind {
                _ if kind.pushes() => Some(self.pushes_until(step) as NodeId - 1),
                Kind::OutOfRange => None,
                _ => self.search.problem.moves[index]
                    .apply(node.position)
                    .and_then(|to| self.recorded_at(to, until)),
            };
            attempts.push(Attempt { step, kind, r#move: index, to });
        }
        attempts
    }

    /// The node that the table holds for a position at a step.
    pub(crate) fn recorded_at(&self, position: Position, step: Step) -> Option<NodeId> {
        std::iter::successors(self.search.recorded(position), |&id| {
            some(self.search.node(id).earlier)
        })
        .find(|&id| self.written_at(id) <= step)
    }

    /// The step at which a recorded node went into the table.
    pub(crate) fn written_at(&self, id: NodeId) -> Step {
        let node = self.search.node(id);
        let on_push = self.search.rules.records_on_push() || node.popped == NONE;
        if on_push { node.pushed } else { node.popped }
    }

    /// The node that stands for a position now: the recorded one, else the first one queued.
    pub fn node_at(&self, position: Position) -> Option<NodeId> {
        let recorded = self.recorded_at(position, self.step);
        if recorded.is_some() || self.search.rules.records_on_push() {
            return recorded;
        }
        // The target is asked for in every frame.
        if position == self.search.target {
            return self.target_nodes.first().copied().filter(|&id| id < self.pushes);
        }
        let pushed = &self.search.nodes[..self.pushes as usize];
        pushed.iter().position(|node| node.position == position).map(|id| id as NodeId)
    }

    pub(crate) fn popped_last(&self, step: Step) -> Option<NodeId> {
        self.order[..self.pops_until(step)].last().copied()
    }

    /// The index, among the problem's moves, of the one tried from `from` at `step`.
    pub(crate) fn move_index(&self, from: NodeId, step: Step) -> usize {
        self.search.rules.order[(step - self.search.node(from).popped - 1) as usize]
    }
}
