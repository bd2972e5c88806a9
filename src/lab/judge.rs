//! Decides whether an output is right, as the judge would.

use crate::problem::{Prints, Problem};
use crate::search::Answer;

/// `output` is spelled as an [`Answer`]'s is. Any fastest route will do for the one in `right`.
pub fn accepts(problem: &Problem, right: &Answer, output: &str) -> bool {
    if output == right.output || problem.definition.prints != Prints::TimeAndRoute {
        return output == right.output;
    }
    let numbers: Option<Vec<i64>> =
        output.split([' ', '\n']).map(|word| word.parse().ok()).collect();
    let Some([time, route @ ..]) = numbers.as_deref() else {
        return false;
    };
    let cost = |pair: &[i64]| {
        let on_board = pair.iter().all(|position| (problem.low..=problem.high).contains(position));
        let leading_there =
            problem.moves.iter().filter(|step| on_board && step.apply(pair[0]) == Some(pair[1]));
        leading_there.map(|step| step.cost).min()
    };
    right.time == Some(*time as u64)
        && (route.first(), route.last()) == (Some(&problem.start), Some(&problem.target))
        && route.windows(2).map(cost).sum::<Option<u64>>() == right.time
}
