//! The one step machine. docs/architecture.md gives the program that it acts out.

use super::counts::{Count, Counts};
use super::event::{Event, Kind, Step};
use super::frontier::Frontier;
use super::habits::Habits;
use super::node::{NONE, Node, NodeId, some};
use super::rules::{Mark, Rules, Stop, Ties};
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
    habits: Habits,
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
        let habits = Habits::of(&problem, &rules);
        let mut search = Self {
            moves: rules.order.iter().map(|&index| problem.moves[index]).collect(),
            start,
            target,
            low,
            high,
            nodes: Vec::new(),
            counts: habits.keeps_counts.then(Counts::default),
            target_pops: 0,
            push_cap: if small && rules.may_run_away() && rules.mark != Mark::Pop {
                limits::RUNAWAY_PUSHES
            } else {
                limits::PUSHES
            },
            ran_out: false,
            table,
            habits,
            frontier: Frontier::new(rules.frontier),
            step: 0,
            current: NONE,
            next_move: usize::MAX,
            phase: Phase::Running,
            problem,
            rules,
        };
        search.push(habits, start, 0, false);
        search
    }

    /// Runs at most `steps` steps, and returns whether the search is over.
    pub fn advance(&mut self, steps: usize) -> bool {
        if self.habits != Habits::PLAIN {
            return (0..steps).any(|_| self.next().is_none());
        }
        // The same steps, compiled once more without the questions whose answers are known.
        let mut left = steps;
        while left > 0 && self.take_step(Habits::PLAIN).is_some() {
            left -= 1;
        }
        left > 0
    }

    #[inline(always)]
    pub fn node(&self, id: NodeId) -> &Node {
        // Optimised for size, indexing a `Vec` is a call, but indexing a slice is not.
        &self.nodes.as_slice()[id as usize]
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

    /// Takes from the frontier of a finished search, in the order it would have been popped.
    pub(crate) fn take_waiting(&mut self) -> Option<NodeId> {
        self.frontier.pop()
    }

    fn prints_ways(&self) -> bool {
        self.problem.definition.prints == Prints::TimeAndWays
    }

    #[inline(always)]
    fn take_step(&mut self, habits: Habits) -> Option<Kind> {
        if self.next_move < self.moves.len() {
            self.step += 1;
            Some(self.try_move(habits))
        } else if matches!(self.phase, Phase::Over) {
            None
        } else {
            self.step += 1;
            Some(self.pop(habits))
        }
    }

    #[inline(always)]
    fn looks_unvisited(&self, habits: Habits, recorded: NodeId) -> bool {
        recorded == NONE || habits.zero_is_unvisited && self.node(recorded).time == 0
    }

    #[inline(always)]
    fn pop(&mut self, habits: Habits) -> Kind {
        let next = if matches!(self.phase, Phase::Running) { self.frontier.pop() } else { None };
        let Some(id) = next else {
            self.phase = Phase::Over;
            return Kind::Done;
        };
        self.current = id;
        self.nodes.as_mut_slice()[id as usize].popped = self.step;
        let Node { position, time, .. } = *self.node(id);
        if matches!(habits.mark, Mark::Compare) && time > self.node(self.table.get(position)).time {
            return Kind::Stale;
        }
        let arrived =
            if habits.records_on_push() { position == self.target } else { self.record_on_pop(id) };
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
        if self.looks_unvisited(self.habits, self.table.get(position)) {
            self.nodes[id as usize].earlier = self.table.set(position, id);
        }
        if !self.prints_ways() {
            return position == self.target;
        }
        let best = self.table.get(self.target);
        if position == self.target && time == self.node(best).time {
            self.target_pops += 1;
        }
        !self.looks_unvisited(self.habits, best) && time > self.node(best).time
    }

    #[inline(always)]
    fn try_move(&mut self, habits: Habits) -> Kind {
        let index = self.next_move;
        self.next_move += 1;
        let step = &self.moves.as_slice()[index];
        let from = self.node(self.current);
        let Some(to) = step.apply(from.position) else {
            return Kind::Inexact;
        };
        if habits.merges_moves && self.repeats_earlier_move(index, to) {
            return Kind::Merged;
        }
        if to < self.low || to > self.high {
            return Kind::OutOfRange;
        }
        let (time, free) = (self.departure(habits, from) + step.cost, step.cost == 0);
        let recorded = self.table.get(to);
        let kind = if matches!(habits.mark, Mark::Never) || self.looks_unvisited(habits, recorded) {
            Kind::Discover
        } else if matches!(habits.mark, Mark::Compare) && time < self.node(recorded).time {
            Kind::Improve
        } else if habits.keeps_counts && time == self.node(recorded).time {
            return self.tie(recorded);
        } else {
            return Kind::Seen;
        };
        self.push(habits, to, time, free);
        kind
    }

    /// The time a move starts at. A program that queues bare positions reads it from `dist`, which
    /// differs from the node's own time only where 0 means unvisited and is overwritten.
    #[inline(always)]
    fn departure(&self, habits: Habits, from: &Node) -> Time {
        if habits.zero_is_unvisited && !self.rules.queues_times() {
            self.node(self.table.get(from.position)).time
        } else {
            from.time
        }
    }

    #[cold]
    fn repeats_earlier_move(&self, index: usize, to: Position) -> bool {
        let from = self.node(self.current).position;
        self.moves[..index].iter().any(|step| step.apply(from) == Some(to))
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

    #[inline(always)]
    fn push(&mut self, habits: Habits, position: Position, time: Time, free: bool) {
        let id = self.nodes.len() as NodeId;
        if habits.keeps_counts {
            let inherited = self.current_count();
            if let Some(counts) = &mut self.counts {
                counts.push(inherited);
            }
        }
        let sighted = habits.stops_on_sight && position == self.target;
        let records = sighted || habits.records_on_push();
        let earlier = if records { self.table.set(position, id) } else { NONE };
        let (parent, pushed) = (self.current, self.step);
        if self.nodes.len() == self.nodes.capacity() {
            self.make_room();
        }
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

    /// Moving the nodes of a large search would hold up the page and leave a hole in memory, so
    /// the last move is made early, to a place that is likely to be large enough.
    #[cold]
    fn make_room(&mut self) {
        let held = self.nodes.len();
        let positions = self.table.board_size().min(limits::POSITIONS as u64 + 1) as usize;
        let likely = if self.rules.mark == Mark::Compare { 2 * positions } else { positions };
        let room = match held {
            _ if held >= likely => self.push_cap.min(8 * held),
            _ if held >= likely / 16 || positions as u64 <= limits::SMALL_BOARD => likely,
            _ => 2 * held + 64,
        };
        self.nodes.reserve_exact(room - held);
    }

    fn stop(&mut self) {
        self.phase = Phase::Stopping;
        self.next_move = usize::MAX;
    }
}

impl Iterator for Search {
    type Item = Event;

    #[inline(never)]
    fn next(&mut self) -> Option<Event> {
        let kind = self.take_step(self.habits)?;
        Some(Event { step: self.step, kind, node: self.current })
    }
}
