//! Decides whether an output is right, as the judge would.

use crate::digits;
use crate::problem::Problem;
use crate::search::Answer;

/// `output` is spelled as an [`Answer`]'s is. Any fastest route will do for the one in `right`.
pub fn accepts(problem: &Problem, right: &Answer, output: &str) -> bool {
    if output == right.output || !problem.prints_route() {
        return output == right.output;
    }
    let mut numbers =
        output.as_bytes().split(|&byte| byte == b' ' || byte == b'\n').map(digits::parse);
    let (Some(Some(time)), Some(Some(mut at))) = (numbers.next(), numbers.next()) else {
        return false;
    };
    if right.time != Some(time as u64) || at != problem.start {
        return false;
    }
    let mut left = time;
    for to in numbers {
        let to = to.filter(|to| (problem.low..=problem.high).contains(to));
        let leading_there = problem.moves.iter().filter(|step| step.apply(at) == to);
        let Some((to, cost)) = to.zip(leading_there.map(|step| step.cost).min()) else {
            return false;
        };
        (at, left) = (to, left - cost as i64);
    }
    at == problem.target && left == 0
}
