//! After any series of seeks, a timeline shows what a fresh run to that step holds.
#![cfg(not(target_arch = "wasm32"))]

mod common;

use std::collections::BTreeSet;

use common::naive::{Entry, State, simulate};
use common::{describe, preset, random, record, rules};
use fastrand::Rng;
use hide_and_seek::problem::Problem;
use hide_and_seek::search::{Kind, Rules, Stop};
use hide_and_seek::timeline::{Area, NodeState, Timeline, Totals, Unit};

const UNITS: [Unit; 3] = [Unit::Edge, Unit::Node, Unit::Layer];

/// Runs a check on many programs, and names the one that fails it.
fn for_programs(seed: u64, check: impl Fn(&mut Rng, &Problem, &Rules, &mut Timeline, &[State])) {
    struct Case(String);
    impl Drop for Case {
        fn drop(&mut self) {
            if std::thread::panicking() {
                eprintln!("{}", self.0);
            }
        }
    }
    let rng = &mut Rng::with_seed(seed);
    for _ in 0..1200 {
        let (problem, rules) = random::program(rng);
        let _case = Case(describe(&problem, &rules));
        check(rng, &problem, &rules, &mut record(&problem, &rules), &simulate(&problem, &rules));
    }
}

/// The times of the rows, in order.
fn row_times(history: &[State]) -> Vec<u64> {
    let pushed = &history[history.len() - 1].pushed;
    pushed.iter().map(|entry| entry.time).collect::<BTreeSet<_>>().into_iter().collect()
}

#[test]
fn every_event_and_total_is_that_of_a_fresh_run() {
    for_programs(1, |_, _, _, timeline, history| {
        assert_eq!(timeline.length() as usize, history.len() - 1);
        for (step, state) in (0..).zip(history) {
            let event = timeline.event(step);
            assert_eq!(event.as_ref().map(|e| (e.kind, e.position, e.time)), state.event);
            if let Some(event) = event {
                let before =
                    event.position.and_then(|at| history[step as usize - 1].table.get(&at));
                assert_eq!(event.recorded, before.map(|entry| entry.time));
            }
            let (pops, pushes) = (state.popped.len(), state.pushed.len());
            let totals = Totals { pops, pushes, queued: state.queue.len(), peak: state.peak };
            assert_eq!(timeline.totals(step), totals);
        }
    });
}

#[test]
fn any_series_of_seeks_equals_a_fresh_run() {
    for_programs(2, |rng, problem, _, timeline, history| {
        for _ in 0..12 {
            if rng.bool() {
                timeline.seek(rng.u32(..timeline.length() + 3));
            } else {
                timeline.step_by(random::pick(rng, &UNITS), rng.i64(-3..=3));
            }
            let state = &history[timeline.step() as usize];
            check_queue(rng, timeline, state);
            check_cells(problem, timeline, state);
            check_states(timeline, state);
            check_rows(rng, timeline, history);
        }
    });
}

fn check_queue(rng: &mut Rng, timeline: &Timeline, state: &State) {
    let (front, back) = (rng.usize(..12), rng.usize(..6));
    let window = timeline.queue(front, back);
    let size = state.queue.len();
    let in_window = |&(place, _): &(usize, &Entry)| place < front || place + back >= size;
    let expected = state.queue.iter().enumerate().filter(in_window);
    let expected =
        expected.map(|(_, e)| (e.id, e.position, e.time, state.outdated.contains(&e.id)));
    let shown =
        window.front.iter().chain(&window.back).map(|e| (e.node, e.position, e.time, e.stale));
    assert_eq!(window.size, size);
    assert_eq!(shown.collect::<Vec<_>>(), expected.collect::<Vec<_>>());
}

fn check_cells(problem: &Problem, timeline: &Timeline, state: &State) {
    for position in problem.low - 1..=problem.high + 1 {
        let cell = timeline.cell(position, timeline.step());
        let entry = state.table.get(&position);
        assert_eq!(cell.time, entry.map(|entry| entry.time));
        assert_eq!(cell.parent, entry.and_then(|entry| entry.parent));
        assert_eq!(cell.count, state.counts.get(&position).map(u64::to_string));
        let standing = entry.or_else(|| state.pushed.iter().find(|e| e.position == position));
        assert_eq!(timeline.node_at(position), standing.map(|entry| entry.id));
    }
}

fn check_states(timeline: &Timeline, state: &State) {
    let current = state.popped.last().copied().filter(|_| !timeline.is_done());
    assert_eq!(timeline.focus().current, current);
    for id in 0..timeline.totals(timeline.length()).pushes as u32 {
        let expected = match id {
            _ if id as usize >= state.pushed.len() => NodeState::Unborn,
            _ if state.outdated.contains(&id) => NodeState::Outdated,
            _ if !state.popped.contains(&id) => NodeState::Queued,
            _ if Some(id) == current => NodeState::Current,
            _ => NodeState::Finished,
        };
        assert_eq!(timeline.node(id).unwrap().state, expected);
    }
}

/// An outdated entry is drawn while it is replaced or skipped, and for good if it was expanded.
fn drawn(history: &[State], step: usize) -> Vec<Entry> {
    let (now, before) = (&history[step], &history[step.saturating_sub(1)]);
    let shown = |entry: &&Entry| {
        let id = entry.id;
        let expanded = |state: &State| state.popped.contains(&id) && !state.outdated.contains(&id);
        !before.outdated.contains(&id)
            || now.popped.contains(&id) && !before.popped.contains(&id)
            || history[..step].iter().any(expanded)
    };
    now.pushed.iter().filter(shown).copied().collect()
}

fn check_rows(rng: &mut Rng, timeline: &Timeline, history: &[State]) {
    let step = timeline.step() as usize;
    let (drawn, times) = (drawn(history, step), row_times(history));
    let in_row = |time: u64| drawn.iter().filter(move |entry| entry.time == time);
    for (row, &time) in times.iter().enumerate() {
        let slice = timeline.row_slice(row, 0, usize::MAX);
        let ids: BTreeSet<u32> = slice.iter().map(|node| node.id).collect();
        assert_eq!(ids, in_row(time).map(|entry| entry.id).collect());
        assert!(slice.iter().enumerate().all(|(rank, n)| (n.row, n.rank) == (row, Some(rank))));
        let view = timeline.row(row).unwrap();
        let standing = ids.iter().filter(|id| !history[step].outdated.contains(id)).count();
        assert_eq!((view.time, view.size, view.recorded), (time, ids.len(), standing));

        let ever = history[history.len() - 1].pushed.iter().filter(|entry| entry.time == time);
        let count = rng.usize(..6);
        let planned: BTreeSet<u32> = timeline.row_plan(row, count).iter().map(|n| n.id).collect();
        assert_eq!(planned, ever.take(count).map(|entry| entry.id).collect());
    }
    let in_rows = |from: usize, until: usize| -> usize {
        times.iter().take(until).skip(from).map(|&time| in_row(time).count()).sum()
    };
    let (from, until) = (rng.usize(..=times.len()), rng.usize(..times.len() + 2));
    assert_eq!(timeline.count_in_rows(from, until), in_rows(from, until));
    let outline = timeline.outline();
    assert_eq!(in_rows(0, outline.rows) + outline.beyond, drawn.len());

    let area = Area { left: -64.0, right: 64.0, top: 0.0, bottom: 1e9 };
    assert_eq!(timeline.nodes_in(area, usize::MAX).unwrap().len(), in_rows(0, outline.rows));
    let (left, top) = (rng.i64(-20..20), rng.u64(..4));
    let narrow = Area { left: left as f64, right: (left + 5) as f64, top: top as f64, ..area };
    let mut inside = timeline.nodes_in(area, usize::MAX).unwrap();
    inside.retain(|node| (left..left + 5).contains(&node.position) && node.time >= top);
    assert_eq!(timeline.nodes_in(narrow, inside.len()), Some(inside));
    let mut expected = vec![0; 2 * 128];
    for entry in drawn.iter().filter(|entry| entry.time <= times[outline.rows - 1]) {
        let column = (entry.position + 64) as usize;
        expected[2 * column] += 1;
        expected[2 * column + 1] += u32::from(history[step].queue.contains(entry));
    }
    assert_eq!(timeline.density(area, 128, 1), expected);
}

#[test]
fn layers_hold_each_time_in_queue_order() {
    for_programs(3, |_, _, rules, timeline, history| {
        let end = &history[history.len() - 1];
        let turns = end.popped.iter().map(|&id| &end.pushed[id as usize]).chain(&end.queue);
        let last = timeline.answer().time.filter(|_| rules.stop != Stop::Empty);
        let mut times = row_times(history);
        times.retain(|&time| last.is_none_or(|last| time <= last));
        for (row, &time) in times.iter().enumerate() {
            let kept = turns.clone().filter(|e| e.time == time && !end.outdated.contains(&e.id));
            assert_eq!(timeline.layer(row), Some((time, kept.map(|e| e.position).collect())));
        }
        assert_eq!(timeline.layer(times.len()), None);
    });
}

#[test]
fn the_extent_spans_the_target_and_every_row_in_play() {
    for_programs(6, |_, _, rules, timeline, history| {
        let end = &history[history.len() - 1];
        let target = timeline.event(timeline.length()).unwrap().position.unwrap();
        let whole = rules.stop == Stop::Empty || timeline.answer().time.is_none();
        let in_play =
            |entry: &&Entry| whole || entry.position == target || end.popped.contains(&entry.id);
        let last = end.pushed.iter().filter(in_play).map(|entry| entry.time).max().unwrap();
        let shown = end.pushed.iter().filter(|entry| entry.time <= last);
        let positions: BTreeSet<_> = shown.map(|entry| entry.position).chain([target]).collect();
        assert_eq!(timeline.extent(), (*positions.first().unwrap(), *positions.last().unwrap()));
    });
}

#[test]
fn a_time_stands_for_the_last_step_that_changes_a_row_up_to_it() {
    for_programs(4, |_, _, _, timeline, history| {
        for time in row_times(history).into_iter().flat_map(|time| [time, time + 1]) {
            let changes = |state: &State| matches!(state.event, Some((Kind::Discover | Kind::Improve | Kind::Tie, _, Some(at))) if at <= time);
            let last = history.iter().rposition(changes).unwrap_or(0);
            assert_eq!(timeline.step_at_time(time) as usize, last);
        }
    });
}

#[test]
fn units_stop_at_the_same_steps_in_both_directions() {
    for_programs(5, |_, _, _, timeline, history| {
        for unit in UNITS {
            let mut stops = vec![0];
            while !timeline.is_done() {
                timeline.step_by(unit, 1);
                assert!(timeline.step() > stops[stops.len() - 1]);
                assert_eq!(timeline.units_done(unit, timeline.step()), stops.len());
                stops.push(timeline.step());
            }
            if unit == Unit::Node {
                let begins_turn = |step: &u32| {
                    let next = history.get(*step as usize + 1).and_then(|state| state.event);
                    next.is_none_or(|event| matches!(event.0, Kind::Pop | Kind::Stale | Kind::Done))
                };
                assert_eq!(stops, (0..=timeline.length()).filter(begins_turn).collect::<Vec<_>>());
            }
            for &stop in stops.iter().rev() {
                assert_eq!(timeline.step(), stop);
                timeline.step_by(unit, -1);
            }
        }
    });
}

#[test]
fn the_sample_grows_the_tree_that_tutorials_draw() {
    let problem = preset("1697", "5 17");
    let mut timeline = record(&problem, &rules(&problem, ""));
    let rows: [&[i64]; 5] = [
        &[5],
        &[4, 6, 10],
        &[3, 8, 7, 12, 9, 11, 20],
        &[2, 16, 14, 13, 24, 18, 22, 19, 21, 40],
        &[1, 15, 17, 32, 28, 26, 23, 25, 48, 36, 44, 38, 42, 39, 41, 80],
    ];
    for (row, expected) in rows.into_iter().enumerate() {
        timeline.seek(timeline.step_at_time(row as u64));
        let drawn: Vec<_> = timeline.row_slice(row, 0, 99).iter().map(|n| n.position).collect();
        assert_eq!((&drawn[..], timeline.outline().rows), (expected, row + 1));
    }
    timeline.seek(u32::MAX);
    assert_eq!((timeline.outline().rows, timeline.outline().beyond), (5, 2));
}
