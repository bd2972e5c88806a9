//! What a finished search prints.

use serde::Serialize;
use tsify::Tsify;

use super::counts::{Count, OVERFLOW};
use super::node::{NodeId, some};
use super::state::Search;
use crate::problem::{Position, Prints, Time};
use crate::{Code, Error, Result, digits, limits};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    Found,
    Unreachable,
    /// A program that may never end ran into its cap.
    Limit,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Answer {
    pub status: Status,
    pub time: Option<Time>,
    /// Decimal digits, or `overflow`.
    pub ways: Option<String>,
    /// What the judge reads, without a final newline.
    pub output: String,
}

pub fn spell_count(count: Count) -> String {
    let mut text = String::new();
    if count == OVERFLOW {
        text.push_str("overflow");
    } else {
        digits::push_unsigned(&mut text, count);
    }
    text
}

impl Search {
    /// Runs whatever steps are left, and answers.
    pub fn solve(&mut self) -> Result<Answer> {
        self.advance(usize::MAX);
        self.answer()
    }

    /// The answer of a finished search. A sound program that outgrew the limits has none.
    pub fn answer(&self) -> Result<Answer> {
        let definition = self.problem.definition;
        let without_time =
            |status, output: &str| Answer { status, time: None, ways: None, output: output.into() };
        if self.ran_out {
            let refusal = |code, limit: usize| Err(Error::new(code, "input").limit(limit as i64));
            return if self.reached() > limits::POSITIONS {
                refusal(Code::TooManyPositions, limits::POSITIONS)
            } else if self.rules.may_run_away() {
                Ok(without_time(Status::Limit, "memory limit"))
            } else {
                refusal(Code::TooManyPushes, self.push_cap)
            };
        }
        let Some(found) = self.found() else {
            return Ok(without_time(Status::Unreachable, definition.unreachable));
        };
        let time = self.node(found).time;
        let ways = self.ways(found).map(spell_count);
        let mut output = String::new();
        digits::push_unsigned(
            &mut output,
            time + Time::from(definition.prints == Prints::TimePlusOne),
        );
        let second_line = match definition.prints {
            Prints::Time | Prints::TimePlusOne => None,
            Prints::TimeAndWays => ways.clone(),
            Prints::TimeAndRoute => Some(digits::spaced(&self.path())),
        };
        if let Some(line) = second_line {
            output.push('\n');
            output.push_str(&line);
        }
        Ok(Answer { status: Status::Found, time: Some(time), ways, output })
    }

    /// The node whose time the finished search prints.
    pub fn found(&self) -> Option<NodeId> {
        self.recorded(self.target).filter(|_| !self.ran_out)
    }

    /// The route to the target, start first; empty if it was not found.
    pub fn path(&self) -> Vec<Position> {
        let back = std::iter::successors(self.found(), |&id| self.previous_on_route(id));
        let mut path: Vec<Position> = back.map(|id| self.node(id).position).collect();
        path.reverse();
        path
    }

    /// A program that prints a route follows its `parent` table, so it sees a later record of a
    /// position where the tree has an earlier one.
    pub(crate) fn previous_on_route(&self, id: NodeId) -> Option<NodeId> {
        let node = self.node(id);
        let parent = some(node.parent)?;
        if !self.problem.prints_route() {
            return Some(parent);
        }
        if node.position == self.start {
            return None;
        }
        match self.node(parent).position {
            position if position == self.start => Some(0),
            position => self.recorded(position),
        }
    }

    fn ways(&self, found: NodeId) -> Option<Count> {
        let counts_pops = self.problem.prints_ways();
        let counted = self.counts.as_ref().map(|counts| counts.latest(found));
        counted.or(counts_pops.then_some(self.target_pops))
    }
}
