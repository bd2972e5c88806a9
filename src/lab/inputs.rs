//! The inputs that a hunt tries: the smallest first, and those at the edges of the limits.

use crate::digits::spaced;
use crate::problem::Problem;

/// Tuples in order of their greatest member, then of their first, their second and so on.
#[derive(Debug)]
pub(super) struct Shells {
    /// The greatest member of the tuple given last.
    pub size: i64,
    tuple: Vec<i64>,
}

impl Shells {
    pub fn new(length: usize) -> Self {
        Self { size: -1, tuple: vec![0; length] }
    }

    pub fn advance(&mut self) -> &[i64] {
        loop {
            if let Some(place) = self.tuple.iter().rposition(|&member| member < self.size) {
                self.tuple[place] += 1;
                self.tuple[place + 1..].fill(0);
            } else {
                self.size += 1;
                self.tuple.fill(0);
            }
            if self.tuple.contains(&self.size) {
                return &self.tuple;
            }
        }
    }
}

/// Where counting up starts. Far below zero, the smallest inputs would make poor examples.
pub(super) fn origin(problem: &Problem) -> i64 {
    let far_below = problem.low < -8 && problem.high > 0;
    if problem.is_custom() && !far_below { problem.low } else { 0 }
}

pub(super) fn small_input(origin: i64, tuple: &[i64]) -> String {
    let mut values = tuple.to_vec();
    for value in &mut values {
        *value += origin;
    }
    spaced(&values)
}

/// How many values near its bounds each number takes. Many numbers get only the bounds themselves.
pub(super) fn edge_choices(problem: &Problem) -> i64 {
    if problem.values.len() > 2 { 2 } else { 6 }
}

pub(super) fn edge_input(problem: &Problem, tuple: &[i64]) -> String {
    let definition = problem.definition;
    let mut values = Vec::new();
    for (&choice, &(_, least, greatest)) in tuple.iter().zip(definition.fields) {
        let (low, high) = if problem.is_custom() {
            (problem.low, problem.high)
        } else {
            (definition.evaluate(least, &values), definition.evaluate(greatest, &values))
        };
        let middle = low.midpoint(high);
        let spread = [low, low + 1, middle, middle + 1, high - 1, high];
        values.push(spread[(choice * 5 / (edge_choices(problem) - 1)) as usize]);
    }
    spaced(&values)
}
