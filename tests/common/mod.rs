//! What the native tests share.
#![allow(dead_code, reason = "each test file uses its own part")]

pub mod naive;
pub mod oracle;
pub mod random;

use hide_and_seek::problem::{Problem, parse_moves, parse_range};
use hide_and_seek::search::{Answer, Rules, Search};
use hide_and_seek::timeline::{Recorder, Timeline};

pub fn preset(id: &str, input: &str) -> Problem {
    Problem::preset(id, input).unwrap()
}

pub fn custom(moves: &str, range: &str, input: &str) -> Problem {
    Problem::custom(parse_moves(moves).unwrap(), parse_range(range).unwrap(), input).unwrap()
}

/// The problem's own algorithm, changed as the `rules` option would change it.
pub fn rules(problem: &Problem, choices: &str) -> Rules {
    Rules::default_for(problem).amend(choices).unwrap()
}

pub fn solve(problem: &Problem, rules: &Rules) -> Answer {
    Search::new(problem.clone(), rules.clone()).solve().unwrap()
}

pub fn record(problem: &Problem, rules: &Rules) -> Timeline {
    Recorder::new(Search::new(problem.clone(), rules.clone())).finish().unwrap()
}

pub fn describe(problem: &Problem, rules: &Rules) -> String {
    let moves: Vec<_> = problem.moves.iter().map(|m| format!("{}:{}", m.label(), m.cost)).collect();
    let Problem { definition, start, target, low, high, .. } = problem;
    format!("{} {start} {target} on {low}..{high} by {moves:?} with {rules:?}", definition.id)
}
