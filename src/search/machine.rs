//! The one step machine. docs/architecture.md gives the program that it acts out.

use super::counts::{Count, Counts};
use super::event::{Event, Kind, Step};
use super::frontier::Frontier;
use super::node::{NONE, Node, NodeId, some};
use super::rules::{FrontierKind, Mark, Rules, Stop, Ties, Unvisited};
use super::table::Table;
use crate::limits;
use crate::problem::{Move, Position, Prints, Problem, Time};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    Running,
    /// The next step is `Done`.
    Stopping,
    Over,
}

/// A search in progress: an iterator of its steps.
#[derive(Clone, Debug)]
pub struct Search {
    pub(crate) problem: Problem,
    pub(crate) rules: Rules,
    /// The problem as this program sees it: moves in its order, its ends and its bounds.
    pub(crate) moves: Vec<Move>,
    pub(crate) start: Position,
    pub(crate) target: Position,
    pub(crate) low: Position,
    pub(crate) high: Position,
    pub(crate) nodes: Vec<Node>,
    pub(crate) counts: Option<Counts>,
    /// How a program without a `count` table counts: pops of the target at its recorded time.
    pub(super) target_pops: Count,
    pub(crate) push_cap: usize,
    pub(super) ran_out: bool,
    pub(super) table: Table,
    frontier: Frontier,
    step: Step,
    current: NodeId,
    next_move: usize,
    phase: Phase,
}

impl Search {
    pub fn new(problem: Problem, rules: Rules) -> Self {
        let (start, target) = rules.start_and_target(&problem);
        let (low, high) = rules.board(&problem);
        let table = Table::new(problem.low, problem.high);
        let small = table.board_size() <= limits::SMALL_BOARD;
        let mut search = Self {
            moves: rules.order.iter().map(|&index| problem.moves[index]).collect(),
            start,
            target,
            low,
            high,
            nodes: Vec::with_capacity(if small { table.board_size() as usize } else { 0 }),
            counts: (problem.counts_ways() && rules.records_on_push()).then(Counts::default),
            target_pops: 0,
            push_cap: if small && rules.may_run_away() && rules.mark != Mark::Pop {
                limits::RUNAWAY_PUSHES
            } else {
                limits::PUSHES
            },
            ran_out: false,
            table,
            frontier: Frontier::new(rules.frontier),
            step: 0,
            current: NONE,
            next_move: usize::MAX,
            phase: Phase::Running,
            problem,
            rules,
        };
        search.push(start, 0, false);
        search
    }

    pub fn node(&self, id: NodeId) -> &Node {
        &self.nodes[id as usize]
    }

    /// The node that the table holds for `position` now.
    pub fn recorded(&self, position: Position) -> Option<NodeId> {
        let on_board = (self.problem.low..=self.problem.high).contains(&position);
        on_board.then(|| self.table.get(position)).and_then(some)
    }

    /// Steps taken so far.
    pub fn steps(&self) -> Step {
        self.step
    }

    pub(crate) fn empty_table(&self) -> Table {
        Table::new(self.problem.low, self.problem.high)
    }

    /// Distinct positions recorded so far.
    pub fn reached(&self) -> usize {
        self.table.reached()
    }

    /// Empties the frontier of a finished search, in the order it would have been popped.
    pub(crate) fn drain_frontier(&mut self) -> impl Iterator<Item = NodeId> {
        let mut frontier =
            std::mem::replace(&mut self.frontier, Frontier::new(FrontierKind::Queue));
        std::iter::from_fn(move || frontier.pop())
    }

    fn prints_ways(&self) -> bool {
        self.problem.definition.prints == Prints::TimeAndWays
    }

    #[inline]
    fn looks_unvisited(&self, recorded: NodeId) -> bool {
        recorded == NONE || self.rules.unvisited == Unvisited::Zero && self.node(recorded).time == 0
    }

    #[inline]
    fn pop(&mut self) -> Kind {
        let next = if self.phase == Phase::Running { self.frontier.pop() } else { None };
        let Some(id) = next else {
            self.phase = Phase::Over;
            return Kind::Done;
        };
        self.current = id;
        self.nodes[id as usize].popped = self.step;
        let Node { position, time, .. } = *self.node(id);
        if self.rules.mark == Mark::Compare && time > self.node(self.table.get(position)).time {
            return Kind::Stale;
        }
        let arrived = if self.rules.records_on_push() {
            position == self.target
        } else {
            self.record_on_pop(id)
        };
        if arrived && self.rules.stop == Stop::Target {
            self.stop();
        } else {
            self.next_move = 0;
        }
        Kind::Pop
    }

    /// Returns whether the answer is now known.
    #[cold]
    fn record_on_pop(&mut self, id: NodeId) -> bool {
        let Node { position, time, .. } = *self.node(id);
        if self.looks_unvisited(self.table.get(position)) {
            self.nodes[id as usize].earlier = self.table.set(position, id);
        }
        if !self.prints_ways() {
            return position == self.target;
        }
        let best = self.table.get(self.target);
        if position == self.target && time == self.node(best).time {
            self.target_pops += 1;
        }
        !self.looks_unvisited(best) && time > self.node(best).time
    }

    #[inline]
    fn try_move(&mut self) -> Kind {
        let index = self.next_move;
        self.next_move += 1;
        let step = &self.moves[index];
        let from = self.node(self.current);
        let Some(to) = step.apply(from.position) else {
            return Kind::Inexact;
        };
        if self.rules.ties == Ties::Merge && self.repeats_earlier_move(index, to) {
            return Kind::Merged;
        }
        if to < self.low || to > self.high {
            return Kind::OutOfRange;
        }
        let (time, free) = (self.departure(from) + step.cost, step.cost == 0);
        let recorded = self.table.get(to);
        if self.rules.mark == Mark::Never || self.looks_unvisited(recorded) {
            self.push(to, time, free);
            Kind::Discover
        } else if self.rules.mark == Mark::Compare && time < self.node(recorded).time {
            self.push(to, time, free);
            Kind::Improve
        } else if self.counts.is_some() && time == self.node(recorded).time {
            self.tie(recorded)
        } else {
            Kind::Seen
        }
    }

    /// The time a move starts at. A program that queues bare positions reads it from `dist`, which
    /// differs from the node's own time only where 0 means unvisited and is overwritten.
    #[inline]
    fn departure(&self, from: &Node) -> Time {
        let rules = &self.rules;
        if rules.unvisited == Unvisited::Zero && !rules.queues_times() {
            self.node(self.table.get(from.position)).time
        } else {
            from.time
        }
    }

    #[cold]
    fn repeats_earlier_move(&self, index: usize, to: Position) -> bool {
        let from = self.node(self.current).position;
        self.prints_ways() && self.moves[..index].iter().any(|step| step.apply(from) == Some(to))
    }

    fn current_count(&self) -> Count {
        match &self.counts {
            Some(counts) if self.current != NONE => {
                counts.latest(self.table.get(self.node(self.current).position))
            }
            _ => 1,
        }
    }

    fn tie(&mut self, node: NodeId) -> Kind {
        // Custom problems count for `solve` alone: their program has no `count` table to get wrong.
        let (amount, kind) = match self.rules.ties {
            _ if !self.prints_ways() => (self.current_count(), Kind::Seen),
            Ties::Drop => return Kind::Seen,
            Ties::AddOne => (1, Kind::Tie),
            Ties::Add | Ties::Merge => (self.current_count(), Kind::Tie),
        };
        if let Some(counts) = &mut self.counts {
            counts.add(node, amount, self.current, self.step);
        }
        kind
    }

    #[inline]
    fn push(&mut self, position: Position, time: Time, free: bool) {
        let id = self.nodes.len() as NodeId;
        if self.counts.is_some() {
            let inherited = self.current_count();
            self.counts.iter_mut().for_each(|counts| counts.push(inherited));
        }
        let sighted = self.rules.stop == Stop::Sight && position == self.target;
        let records = sighted || self.rules.records_on_push();
        let earlier = if records { self.table.set(position, id) } else { NONE };
        let (parent, pushed) = (self.current, self.step);
        self.nodes.push(Node { position, time, parent, earlier, pushed, popped: NONE });
        self.frontier.push(id, time, free);
        if sighted {
            self.target_pops = 1;
            self.stop();
        } else if self.nodes.len() >= self.push_cap || self.table.reached() > limits::POSITIONS {
            self.ran_out = true;
            self.stop();
        }
    }

    fn stop(&mut self) {
        self.phase = Phase::Stopping;
        self.next_move = usize::MAX;
    }
}

impl Iterator for Search {
    type Item = Event;

    #[inline]
    fn next(&mut self) -> Option<Event> {
        let kind = if self.next_move < self.moves.len() {
            self.step += 1;
            self.try_move()
        } else if self.phase == Phase::Over {
            return None;
        } else {
            self.step += 1;
            self.pop()
        };
        Some(Event { step: self.step, kind, node: self.current })
    }
}
