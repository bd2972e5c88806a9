//! Everything that a search holds between steps.

use super::counts::{Count, Counts};
use super::event::Step;
use super::frontier::Frontier;
use super::habits::Habits;
use super::node::{NONE, Node, NodeId, some};
use super::rules::{Mark, Rules};
use super::table::Table;
use crate::limits;
use crate::problem::{Move, Position, Problem};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Phase {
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
    pub(super) habits: Habits,
    pub(super) frontier: Frontier,
    pub(super) step: Step,
    pub(super) current: NodeId,
    pub(super) next_move: usize,
    pub(super) phase: Phase,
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

    /// Moving the nodes of a large search would hold up the page and leave a hole in memory, so
    /// the last move is made early, to a place that is likely to be large enough.
    #[cold]
    pub(super) fn make_room(&mut self) {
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
}
