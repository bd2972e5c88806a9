//! The classic wrong solutions, each a few choices away from the right one.

use serde::Serialize;
use tsify::Tsify;

use crate::problem::Problem;
use crate::search::Rules;
use crate::{Error, Result};

#[derive(Clone, Copy, Debug, Serialize, Tsify)]
pub struct Mistake {
    pub id: &'static str,
    /// The problem it is usually made on.
    pub problem: &'static str,
    /// How it differs from that problem's own algorithm, as in the `rules` option.
    pub choices: &'static str,
}

const fn mistake(id: &'static str, problem: &'static str, choices: &'static str) -> Mistake {
    Mistake { id, problem, choices }
}

pub const MISTAKES: &[Mistake] = &[
    mistake("walk-first", "13549", "frontier:queue mark:push"),
    mistake("plus-before-minus", "13549", "frontier:queue mark:push order:3-2-1"),
    mistake("deque-mark-on-push", "13549", "frontier:deque mark:push order:3-2-1"),
    mistake("stop-on-sight", "13549", "stop:sight"),
    mistake("cap-at-target", "1697", "bounds:capped"),
    mistake("bound-one-short", "1697", "bounds:skips-highest"),
    mistake("skips-zero", "1697", "bounds:skips-lowest"),
    mistake("zero-means-unvisited", "1697", "unvisited:zero stop:empty"),
    mistake("swaps-input", "1697", "ends:sorted"),
    mistake("depth-first", "1697", "frontier:stack mark:push"),
    mistake("drops-ties", "12851", "ties:drop"),
    mistake("tie-adds-one", "12851", "ties:add-one"),
    mistake("merges-moves", "12851", "ties:merge"),
];

impl Mistake {
    pub fn named(id: &str) -> Result<&'static Self> {
        MISTAKES.iter().find(|entry| entry.id == id).ok_or_else(|| Error::bad_option("mistake", id))
    }

    /// A mistake that reorders three moves does not fit a problem with two or four.
    pub fn amend(&self, rules: Rules) -> Result<Rules> {
        rules.amend(self.choices).map_err(|_| Error::bad_option("mistake", self.id))
    }

    pub fn rules(&self, problem: &Problem) -> Result<Rules> {
        self.amend(Rules::default_for(problem))
    }
}
