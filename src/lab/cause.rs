//! Finds the decision that makes a run wrong: the first move of a fastest route that it mishandles.

use serde::Serialize;
use tsify::Tsify;

use super::judge::accepts;
use crate::problem::{Position, Time};
use crate::search::{Kind, Mark, NONE, NodeId, Search, Status, Step, Ties, some, spell_count};
use crate::timeline::{Attempt, Timeline};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Slip {
    Swapped,
    /// The position was marked with a later time, and a mark is final.
    Marked,
    OutOfBounds,
    /// The program stopped before the move had its effect.
    StoppedEarly,
    /// A time of 0 was taken for "unvisited" and written over.
    Overwritten,
    DroppedTie,
    AddedOne,
    Merged,
    /// A count grew after it had been passed on.
    LateTie,
    /// The first position to be pushed a second time, in a run that blows up.
    Repeated,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[tsify(missing_as_null)]
#[serde(rename_all = "camelCase")]
pub struct Cause {
    pub slip: Slip,
    /// The step of the decision, and the step at which the right run makes its own.
    pub step: Step,
    pub right_step: Step,
    /// The move at stake: where from, where to, and the time it would arrive at.
    pub from: Position,
    pub to: Position,
    pub time: Time,
    /// What the wrong run holds instead: for which position, at what time, and from where.
    pub held: Option<(Position, Time, Position)>,
    /// The ways that the move carries.
    pub ways: Option<String>,
}

/// A move on a fastest route of the right run.
#[derive(Clone, Copy)]
struct Arrival {
    from: NodeId,
    to: NodeId,
    step: Step,
}

/// Nothing if the answer is right. `right` must be a sound program on the same input.
pub fn cause(wrong: &Timeline, right: &Timeline) -> Option<Cause> {
    let (program, truth) = (wrong.search(), right.search());
    if accepts(&truth.problem, right.answer(), &wrong.answer().output) {
        return None;
    }
    if program.start != truth.start {
        return Some(at_push(Slip::Swapped, program, 0));
    }
    if wrong.answer().status == Status::Limit {
        return repeated(wrong, right);
    }
    let arrivals = if wrong.answer().time == right.answer().time {
        every_fastest_arrival(truth)
    } else {
        route_after_last_agreement(program, truth)
    };
    let slips = arrivals.iter().filter_map(|&arrival| mishandling(wrong, right, arrival));
    slips
        .min_by_key(|cause| cause.right_step)
        .or_else(|| overwritten(wrong, right, truth.start))
        .or_else(|| dropped_by_copy(wrong, right, &arrivals))
        // Every move was made once, but the copies of a position were not all expanded.
        .or_else(|| Some(stopped_early(wrong, right, tree_arrival(truth, truth.found()?)?)))
        .map(|cause| unless_target_was_marked(cause, wrong, right))
}

/// Stopping is not to blame if the target already had a late mark that nothing could change.
fn unless_target_was_marked(cause: Cause, wrong: &Timeline, right: &Timeline) -> Cause {
    let truth = right.search();
    let last_move = truth.found().and_then(|id| tree_arrival(truth, id));
    last_move
        .filter(|_| cause.slip == Slip::StoppedEarly && wrong.search().rules.mark != Mark::Compare)
        .and_then(|arrival| mishandling(wrong, right, arrival))
        .filter(|other| other.slip == Slip::Marked)
        .unwrap_or(cause)
}

fn tree_arrival(search: &Search, to: NodeId) -> Option<Arrival> {
    some(search.node(to).parent).map(|from| Arrival { from, to, step: search.node(to).pushed })
}

fn route_after_last_agreement(program: &Search, truth: &Search) -> Vec<Arrival> {
    let agrees = |id: NodeId| {
        let node = truth.node(id);
        program.recorded(node.position).is_some_and(|own| program.node(own).time == node.time)
    };
    let last = truth.found().and_then(|id| tree_arrival(truth, id));
    let back = std::iter::successors(last, |later| {
        tree_arrival(truth, later.from).filter(|_| !agrees(later.from))
    });
    back.last().into_iter().collect()
}

fn every_fastest_arrival(truth: &Search) -> Vec<Arrival> {
    let mut on_route = vec![false; truth.nodes.len()];
    let mut waiting: Vec<NodeId> = truth.found().into_iter().collect();
    let mut arrivals = Vec::new();
    while let Some(to) = waiting.pop() {
        let ties = truth.counts.iter().flat_map(|counts| counts.ties_into(to));
        for arrival in ties
            .map(|tie| Arrival { from: tie.from, to, step: tie.step })
            .chain(tree_arrival(truth, to))
        {
            arrivals.push(arrival);
            if !std::mem::replace(&mut on_route[arrival.from as usize], true) {
                waiting.push(arrival.from);
            }
        }
    }
    arrivals
}

fn mishandling(wrong: &Timeline, right: &Timeline, arrival: Arrival) -> Option<Cause> {
    let (program, truth) = (wrong.search(), right.search());
    let (from, to) = (truth.node(arrival.from).position, truth.node(arrival.to));
    let index = right.move_index(arrival.from, arrival.step);
    let attempt = program.recorded(from).and_then(|id| wrong.attempt(id, index));
    let ways = truth.counts.as_ref().map(|counts| counts.latest(arrival.from));
    let counts = truth.problem.prints_ways();
    let held = program.recorded(to.position);
    let late = held.is_some_and(|id| program.node(id).time > to.time);
    let passed_on = |step| held.is_some_and(|id| program.node(id).popped < step);

    let (slip, step) = match attempt.map(|attempt| (attempt.kind, attempt.step)) {
        Some((Kind::OutOfRange, step)) => (Slip::OutOfBounds, step),
        Some((Kind::Merged, step)) => (Slip::Merged, step),
        Some((Kind::Seen, step)) if late => {
            let before_the_mark =
                |cause: &Cause| held.is_some_and(|id| cause.step < program.node(id).pushed);
            let departure = || overwritten(wrong, right, from).filter(before_the_mark);
            match overwritten(wrong, right, to.position).or_else(departure) {
                None => (Slip::Marked, step),
                rewritten => return rewritten,
            }
        }
        Some((Kind::Seen, step)) if counts => (Slip::DroppedTie, step),
        Some((Kind::Tie, step)) if program.rules.ties == Ties::AddOne && ways != Some(1) => {
            (Slip::AddedOne, step)
        }
        Some((Kind::Tie, step)) if passed_on(step) && to.position != truth.target => {
            (Slip::LateTie, step)
        }
        Some(_) if held.is_some() && !late => return None,
        _ => {
            let rewritten =
                overwritten(wrong, right, to.position).or_else(|| overwritten(wrong, right, from));
            if rewritten.is_some() && attempt.is_some() {
                return rewritten;
            }
            match held {
                // Running on would not have helped.
                Some(id) if late && program.rules.mark != Mark::Compare => {
                    (Slip::Marked, wrong.written_at(id))
                }
                _ => return Some(stopped_early(wrong, right, arrival)),
            }
        }
    };
    Some(Cause {
        slip,
        step,
        held: held.map(|id| holding(program, id)),
        ..stopped_early(wrong, right, arrival)
    })
}

/// Marking on pop counts by copies. A stack can mark a position before all its copies arrive.
fn dropped_by_copy(wrong: &Timeline, right: &Timeline, arrivals: &[Arrival]) -> Option<Cause> {
    let (program, truth) = (wrong.search(), right.search());
    for (id, copy) in (0..).zip(&program.nodes).filter(|(_, copy)| copy.popped != NONE) {
        let from = truth.recorded(copy.position).filter(|&from| truth.node(from).time == copy.time);
        if from.is_none() || program.recorded(copy.position) == Some(id) {
            continue;
        }
        for &arrival in arrivals.iter().filter(|arrival| Some(arrival.from) == from) {
            let attempt = wrong.attempt(id, right.move_index(arrival.from, arrival.step));
            if let Some(Attempt { kind: Kind::Seen, step, to, .. }) = attempt {
                let (slip, held) = (Slip::DroppedTie, to.map(|to| holding(program, to)));
                return Some(Cause { slip, step, held, ..stopped_early(wrong, right, arrival) });
            }
        }
    }
    None
}

/// The facts of a move, beside the answer that the wrong run stopped with.
fn stopped_early(wrong: &Timeline, right: &Timeline, arrival: Arrival) -> Cause {
    let (found, truth) = (wrong.search().found(), right.search());
    let to = truth.node(arrival.to);
    Cause {
        slip: Slip::StoppedEarly,
        step: found.map_or(wrong.length(), |id| wrong.written_at(id)),
        right_step: arrival.step,
        from: truth.node(arrival.from).position,
        to: to.position,
        time: to.time,
        held: found.map(|id| holding(wrong.search(), id)),
        ways: truth.counts.as_ref().map(|counts| spell_count(counts.latest(arrival.from))),
    }
}

fn holding(program: &Search, id: NodeId) -> (Position, Time, Position) {
    let node = program.node(id);
    (node.position, node.time, program.node(some(node.parent).unwrap_or(id)).position)
}

fn at_push(slip: Slip, program: &Search, id: NodeId) -> Cause {
    let (to, time, from) = holding(program, id);
    Cause {
        slip,
        step: program.node(id).pushed,
        right_step: 0,
        from,
        to,
        time,
        held: None,
        ways: None,
    }
}

/// The cause at a push of the wrong run, beside the same move in the right run if it gets that far.
fn beside_right(slip: Slip, wrong: &Timeline, right: &Timeline, id: NodeId) -> Cause {
    let cause = at_push(slip, wrong.search(), id);
    let index = wrong.move_index(wrong.search().node(id).parent, cause.step);
    let same = right.search().recorded(cause.from).and_then(|from| right.attempt(from, index));
    Cause { right_step: same.map_or(right.length(), |attempt| attempt.step), ..cause }
}

fn overwritten(wrong: &Timeline, right: &Timeline, position: Position) -> Option<Cause> {
    let program = wrong.search();
    let id = program.nodes.iter().position(|node| {
        node.position == position
            && node.time > 0
            && node.earlier != NONE
            && program.node(node.earlier).time == 0
    })?;
    Some(beside_right(Slip::Overwritten, wrong, right, id as NodeId))
}

fn repeated(wrong: &Timeline, right: &Timeline) -> Option<Cause> {
    let program = wrong.search();
    let mut pushed = program.empty_table();
    let id = program.nodes.iter().position(|node| pushed.set(node.position, 0) != NONE)?;
    Some(beside_right(Slip::Repeated, wrong, right, id as NodeId))
}
