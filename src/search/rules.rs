//! How a program searches. Every algorithm and every mistake is a value of [`Rules`].

use serde::Serialize;
use tsify::Tsify;

use crate::problem::{Position, Problem, text};
use crate::{Error, Result, digits};

/// An enum whose variants have the spellings used in the `rules` option.
macro_rules! choice {
    ($(#[$doc:meta])* $name:ident { $($(#[$note:meta])* $variant:ident = $text:literal,)+ }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
        pub enum $name {
            $($(#[$note])* #[serde(rename = $text)] $variant,)+
        }

        impl $name {
            fn parse(text: &[u8]) -> Option<Self> {
                place_among(&[$($text),+], text).map(|place| [$(Self::$variant),+][place])
            }
        }
    };
}

choice! {
    FrontierKind {
        Queue = "queue",
        /// Free moves go to the front.
        Deque = "deque",
        /// Least time first; equal times leave in the order they came.
        Heap = "heap",
        Stack = "stack",
    }
}

choice! {
    /// When a position counts as visited.
    Mark {
        Push = "push",
        /// Recorded when pushed, and again whenever a better time turns up.
        Compare = "compare",
        /// Until its first pop a position may be pushed again, and every copy is expanded.
        Pop = "pop",
        Never = "never",
    }
}

choice! {
    Stop {
        Target = "target",
        Empty = "empty",
        /// As soon as the target is first pushed.
        Sight = "sight",
    }
}

choice! {
    Bounds {
        Exact = "exact",
        SkipsLowest = "skips-lowest",
        SkipsHighest = "skips-highest",
        /// Never above the larger of start and target.
        Capped = "capped",
    }
}

choice! {
    /// The value in `dist` that means "not visited".
    Unvisited {
        MinusOne = "minus-one",
        Zero = "zero",
    }
}

choice! {
    /// What a second arrival at the same time does to a count.
    Ties {
        Add = "add",
        Drop = "drop",
        AddOne = "add-one",
        /// Two moves that lead from one position to the same place are taken as one.
        Merge = "merge",
    }
}

choice! {
    Ends {
        AsGiven = "as-given",
        /// Start and target change places when the start is the larger.
        Sorted = "sorted",
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Rules {
    pub frontier: FrontierKind,
    /// The problem's moves, by index, in the order they are tried.
    pub order: Vec<usize>,
    pub mark: Mark,
    pub stop: Stop,
    pub bounds: Bounds,
    pub unvisited: Unvisited,
    pub ties: Ties,
    pub ends: Ends,
}

impl Rules {
    /// Textbook breadth-first search.
    pub fn plain(problem: &Problem) -> Self {
        Self {
            frontier: FrontierKind::Queue,
            order: (0..problem.moves.len()).collect(),
            mark: Mark::Push,
            stop: Stop::Target,
            bounds: Bounds::Exact,
            unvisited: Unvisited::MinusOne,
            ties: Ties::Add,
            ends: Ends::AsGiven,
        }
    }

    /// Applies choices such as `frontier:stack order:3-1-2 mark:pop`.
    pub fn amend(mut self, choices: &str) -> Result<Self> {
        for choice in text::plain(choices, "rules")?.split(|c| matches!(c, ' ' | ',' | '\n')) {
            let choice = text::string(choice);
            if !choice.is_empty() && self.set(choice.as_bytes()).is_none() {
                return Err(Error::bad_option("rules", &choice));
            }
        }
        Ok(self)
    }

    fn set(&mut self, choice: &[u8]) -> Option<()> {
        let colon = choice.iter().position(|&byte| byte == b':')?;
        let value = &choice[colon + 1..];
        let is = |name: &str| place_among(&[name], &choice[..colon]).is_some();
        match () {
            () if is("frontier") => self.frontier = FrontierKind::parse(value)?,
            () if is("order") => self.order = permutation(value, self.order.len())?,
            () if is("mark") => self.mark = Mark::parse(value)?,
            () if is("stop") => self.stop = Stop::parse(value)?,
            () if is("bounds") => self.bounds = Bounds::parse(value)?,
            () if is("unvisited") => self.unvisited = Unvisited::parse(value)?,
            () if is("ties") => self.ties = Ties::parse(value)?,
            () if is("ends") => self.ends = Ends::parse(value)?,
            () => return None,
        }
        Some(())
    }

    pub fn start_and_target(&self, problem: &Problem) -> (Position, Position) {
        let Problem { start, target, .. } = *problem;
        if self.ends == Ends::Sorted && start > target { (target, start) } else { (start, target) }
    }

    /// The least and greatest position that a move may enter.
    pub fn board(&self, problem: &Problem) -> (Position, Position) {
        match self.bounds {
            Bounds::Exact => (problem.low, problem.high),
            Bounds::SkipsLowest => (problem.low + 1, problem.high),
            Bounds::SkipsHighest => (problem.low, problem.high - 1),
            Bounds::Capped => (problem.low, problem.start.max(problem.target)),
        }
    }

    /// Whether `dist` is written on a push. Otherwise it is written on a position's first pop.
    pub fn records_on_push(&self) -> bool {
        matches!(self.mark, Mark::Push | Mark::Compare)
    }

    /// Whether the frontier holds each position's time beside it.
    pub fn queues_times(&self) -> bool {
        self.mark != Mark::Push || self.frontier == FrontierKind::Heap
    }

    /// Whether positions can be pushed over and over, so that the program may never end.
    pub fn may_run_away(&self) -> bool {
        let ordered = matches!(self.frontier, FrontierKind::Deque | FrontierKind::Heap);
        !self.records_on_push()
            || self.unvisited == Unvisited::Zero
            || self.mark == Mark::Compare && !ordered
    }
}

fn place_among(spellings: &[&str], text: &[u8]) -> Option<usize> {
    spellings.iter().position(|spelling| spelling.as_bytes() == text)
}

/// Reads `3-1-2`, which must name each of the moves once.
fn permutation(text: &[u8], moves: usize) -> Option<Vec<usize>> {
    let mut order = Vec::new();
    for number in text.split(|&byte| byte == b'-') {
        let index = (digits::parse(number).filter(|&n| n >= 1 && n <= moves as i64)? - 1) as usize;
        if order.contains(&index) {
            return None;
        }
        order.push(index);
    }
    (order.len() == moves).then_some(order)
}
