//! Problems and rules from a seed.

use fastrand::Rng;
use hide_and_seek::problem::{Move, Problem};
use hide_and_seek::search::{Algorithm, Rules, Search};

use super::preset;

pub fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.usize(..choices.len())]
}

pub fn moves(rng: &mut Rng) -> Vec<Move> {
    let costs = pick(rng, &[&[1][..], &[3], &[0], &[0, 1], &[1, 2, 3], &[0, 1, 2, 7, 5000]]);
    let one = |rng: &mut Rng| {
        let cost = pick(rng, costs);
        match rng.u8(..4) {
            0 => Move::division(pick(rng, &[2, 3, 5, -2, -1]), cost),
            1 => Move::linear(rng.i64(-3..=3), rng.i64(-2..=2), cost),
            _ => Move::linear(1, rng.i64(-4..=4), cost),
        }
    };
    (0..rng.usize(1..=5)).map(|_| one(rng)).collect()
}

pub fn custom(rng: &mut Rng, low: i64, high: i64) -> Problem {
    let input = format!("{} {}", rng.i64(low..=high), rng.i64(low..=high));
    Problem::custom(moves(rng), (low, high), &input).unwrap()
}

/// A classic problem on a board cut short, or a custom one.
pub fn small_problem(rng: &mut Rng) -> Problem {
    let high = rng.i64(1..=30);
    if rng.u8(..3) == 0 {
        return custom(rng, high - 30, high);
    }
    let input = format!("{} {}", rng.i64(0..=high), rng.i64(0..=high));
    Problem { high, ..preset(pick(rng, &["1697", "12851", "12851", "13549", "13913"]), &input) }
}

/// An algorithm with any number of its choices changed.
pub fn rules(rng: &mut Rng, problem: &Problem) -> Rules {
    const CHOICES: [(&str, &[&str]); 7] = [
        ("frontier", &["queue", "deque", "heap", "stack"]),
        ("mark", &["push", "compare", "pop", "never"]),
        ("stop", &["target", "empty", "sight"]),
        ("bounds", &["exact", "skips-lowest", "skips-highest", "capped"]),
        ("unvisited", &["minus-one", "zero"]),
        ("ties", &["add", "drop", "add-one", "merge"]),
        ("ends", &["as-given", "sorted"]),
    ];
    let mut rules = pick(rng, &Algorithm::ALL).rules(problem);
    let share = rng.f32();
    for (name, values) in CHOICES {
        if rng.f32() < share {
            rules = rules.amend(&format!("{name}:{}", pick(rng, values))).unwrap();
        }
    }
    if rng.f32() < share {
        rng.shuffle(&mut rules.order);
    }
    rules
}

pub fn ends_within(problem: &Problem, rules: &Rules, steps: usize) -> bool {
    Search::new(problem.clone(), rules.clone()).advance(steps)
}

/// A small problem with rules under which it ends soon.
pub fn program(rng: &mut Rng) -> (Problem, Rules) {
    loop {
        let problem = small_problem(rng);
        let rules = rules(rng, &problem);
        if ends_within(&problem, &rules, 1500) {
            return (problem, rules);
        }
    }
}
