//! Routes through a recorded search.
#![cfg(not(target_arch = "wasm32"))]

mod common;

use std::collections::HashSet;

use common::oracle::{Truth, destination};
use common::{custom, preset, random, record, rules};
use fastrand::Rng;
use hide_and_seek::limits;
use hide_and_seek::problem::Problem;
use hide_and_seek::timeline::Timeline;

const ALL_ROWS: (usize, usize) = (0, usize::MAX);

fn moves_to(timeline: &Timeline, end: u32, choice: u64) -> Vec<usize> {
    let hops = timeline.route_in_rows(end, choice, ALL_ROWS, usize::MAX);
    hops.iter().filter_map(|hop| hop.r#move).collect()
}

fn check_choices(problem: &Problem) {
    let timeline = record(problem, &rules(problem, ""));
    let (truth, Some(end)) = (Truth::of(problem), timeline.search().found()) else { return };
    let ways = truth.ways[&problem.target].min(500) as u64;
    let routes: HashSet<_> = (0..ways).map(|choice| moves_to(&timeline, end, choice)).collect();
    assert_eq!(routes.len() as u64, ways);
    for route in routes {
        let arrival = route.iter().fold((problem.start, 0), |(at, time), &index| {
            let step = &problem.moves[index];
            let to = destination(step, at).unwrap() as i64;
            assert!((problem.low..=problem.high).contains(&to));
            (to, time + step.cost)
        });
        assert_eq!(arrival, (problem.target, truth.times[&problem.target]));
    }
}

#[test]
fn choices_list_every_fastest_route_once() {
    for input in ["5 17", "1 4", "0 7", "3 3", "0 100000"] {
        check_choices(&preset("12851", input));
    }
    let rng = &mut Rng::with_seed(1);
    let problems = (0..2000).map(|_| random::custom(rng, -10, 30));
    problems.filter(Problem::counts_ways).for_each(|problem| check_choices(&problem));
}

#[test]
fn a_route_follows_the_parents_whatever_was_asked_before() {
    let problem = custom("-1, +1, +3000:2500", "-6000..6000", "0 5999");
    let timeline = record(&problem, &rules(&problem, "stop:empty"));
    let nodes = timeline.totals(timeline.length()).pushes as u32;
    let rng = &mut Rng::with_seed(2);
    let mut end = 0;
    for _ in 0..300 {
        end = if rng.bool() { rng.u32(..nodes) } else { (end + rng.u32(..9)) % nodes };
        let back = std::iter::successors(timeline.node(end), |node| timeline.node(node.parent?));
        let mut route: Vec<_> = back.collect();
        route.reverse();
        let moves: Vec<_> = route.iter().filter_map(|node| node.r#move).collect();
        assert_eq!(moves_to(&timeline, end, 0), moves);

        let legs = timeline.route_legs(end, 0, usize::MAX);
        assert_eq!(legs.iter().flat_map(|l| vec![l.r#move; l.repeats]).collect::<Vec<_>>(), moves);

        let (from, until) = (rng.usize(..2000), rng.usize(..4000));
        route.retain(|node| (from..until).contains(&node.row));
        let uses = |index| route.iter().filter(|node| node.r#move == Some(index)).count() as u32;
        assert_eq!(timeline.route_tally(end, 0, (from, until)), [uses(0), uses(1), uses(2)]);
        let mut ends: Vec<_> = route.iter().map(|node| node.id).collect();
        if ends.len() > 6 {
            ends.drain(3..ends.len() - 3);
        }
        let hops = timeline.route_in_rows(end, 0, (from, until), 6);
        assert_eq!(hops.iter().map(|hop| hop.node).collect::<Vec<_>>(), ends);
    }
}

#[test]
fn the_route_drawn_is_the_route_printed() {
    let rng = &mut Rng::with_seed(3);
    for _ in 0..3000 {
        let (problem, rules) = random::program(rng);
        let timeline = record(&problem, &rules);
        let Some(end) = timeline.search().found() else { continue };
        let hops = timeline.route_in_rows(end, 0, ALL_ROWS, usize::MAX);
        let drawn: Vec<_> =
            hops.iter().map(|hop| timeline.node(hop.node).unwrap().position).collect();
        assert_eq!(drawn, timeline.search().path());
    }
}

#[test]
fn past_the_limit_on_ties_the_count_is_exact_and_every_route_is_true() {
    // Each second brings four positions and six ties. The target is three short of the furthest.
    let seconds = limits::TIES as u64 / 5;
    let target = 4 * seconds - 3;
    let problem = custom("+1, +2, +3, +4", "0..2000000", &format!("0 {target}"));
    let timeline = record(&problem, &rules(&problem, ""));
    let ways = seconds * (seconds + 1) * (seconds + 2) / 6;
    let end = timeline.search().found().unwrap();
    assert_eq!(timeline.answer().ways, Some(ways.to_string()));
    for choice in [0, 1, ways / 2, ways - 1] {
        let route = moves_to(&timeline, end, choice);
        let length: usize = route.iter().map(|index| index + 1).sum();
        assert_eq!((route.len() as u64, length as u64), (seconds, target));
    }
}
