//! What the lab says of arbitrary rules must be true.
#![cfg(not(target_arch = "wasm32"))]

mod common;

use common::oracle::{Truth, successors};
use common::{describe, random, record, rules, solve};
use fastrand::Rng;
use hide_and_seek::lab::{Cause, Slip, cause, is_sound, smallest_fix, without_needless_work};
use hide_and_seek::problem::Problem;
use hide_and_seek::search::{Kind, Mark, Rules, Status, Stop, Unvisited};
use hide_and_seek::timeline::Timeline;

#[test]
fn sound_rules_and_fixes_are_right_on_every_input_of_a_small_board() {
    let rng = &mut Rng::with_seed(1);
    for _ in 0..400 {
        let mut problem = random::small_problem(rng);
        let given = random::rules(rng, &problem);
        let fixed = smallest_fix(&problem, &given);
        assert!(is_sound(&problem, &fixed));
        assert_eq!(is_sound(&problem, &given), fixed == given);
        for start in problem.low..=problem.high {
            problem.start = start;
            let truth = Truth::of(&problem);
            for target in problem.low..=problem.high {
                problem.target = target;
                let output = solve(&problem, &fixed).output;
                assert!(truth.accepts(&problem, &output), "{}", describe(&problem, &fixed));
            }
        }
    }
}

#[test]
fn a_cause_is_given_for_every_wrong_answer_and_its_facts_are_true() {
    let rng = &mut Rng::with_seed(2);
    let (mut slips, mut failures) = (Vec::new(), Vec::new());
    for _ in 0..60_000 {
        let (problem, given) = random::program(rng);
        let (wrong, right) = (record(&problem, &given), record(&problem, &rules(&problem, "")));
        let truth = Truth::of(&problem);
        let found = cause(&wrong, &right);
        let holds = match &found {
            None => truth.accepts(&problem, &wrong.answer().output),
            Some(cause) => {
                !truth.accepts(&problem, &wrong.answer().output)
                    && is_true(cause, &problem, &truth, &wrong, &given)
            }
        };
        if !holds {
            let output = &wrong.answer().output;
            failures.push(format!("{} prints {output:?}: {found:?}", describe(&problem, &given)));
        }
        slips.extend(found.map(|cause| cause.slip).filter(|slip| !slips.contains(slip)));
    }
    let first = failures[..failures.len().min(12)].join("\n");
    assert!(failures.is_empty(), "{} failures, first:\n{first}", failures.len());
    assert_eq!(slips.len(), 9, "every slip of a program that ends should occur: {slips:?}");
}

#[test]
fn work_that_a_hunt_leaves_out_never_changes_the_output() {
    let rng = &mut Rng::with_seed(4);
    let mut shortened = 0;
    for _ in 0..40_000 {
        let problem = random::small_problem(rng);
        let given = Rules { stop: Stop::Empty, ..random::rules(rng, &problem) };
        let quick = without_needless_work(&problem, &given);
        if quick != given {
            shortened += 1;
            let [whole, short] = [&given, &quick].map(|rules| solve(&problem, rules).output);
            assert_eq!(short, whole, "{}", describe(&problem, &given));
        }
    }
    assert!(shortened > 4000, "{shortened}");
}

#[test]
fn a_program_that_runs_away_is_shown_its_first_repeat() {
    let rng = &mut Rng::with_seed(3);
    let mut checked = 0;
    while checked < 10 {
        let problem = random::small_problem(rng);
        let given = random::rules(rng, &problem);
        if !random::ends_within(&problem, &given, 100_000) {
            let (wrong, right) = (record(&problem, &given), record(&problem, &rules(&problem, "")));
            if wrong.answer().status == Status::Limit {
                let cause = cause(&wrong, &right).unwrap();
                assert!(
                    is_true(&cause, &problem, &Truth::of(&problem), &wrong, &given),
                    "{cause:?}"
                );
                checked += 1;
            }
        }
    }
}

fn is_true(
    cause: &Cause,
    problem: &Problem,
    truth: &Truth,
    wrong: &Timeline,
    rules: &Rules,
) -> bool {
    let event = wrong.event(cause.step);
    let is_move = |kind: Kind| {
        event.as_ref().is_some_and(|e| {
            (e.kind, e.from, e.position) == (kind, Some(cause.from), Some(cause.to))
        })
    };
    let fastest = truth.times.get(&cause.to) == Some(&cause.time)
        && truth.times.get(&cause.from).is_some_and(|&left| {
            left <= cause.time
                && successors(problem, cause.from).contains(&(cause.to, cause.time - left))
        });
    let recorded = event.as_ref().and_then(|event| event.recorded);
    match cause.slip {
        Slip::Swapped => cause.to == problem.target && problem.start > problem.target,
        Slip::Marked => {
            let marked = wrong.cell(cause.to, cause.step).time;
            let held = cause.held.map(|(position, time, _)| (position, Some(time)));
            fastest
                && rules.mark != Mark::Compare
                && marked > Some(cause.time)
                && held == Some((cause.to, marked))
        }
        Slip::OutOfBounds => fastest && is_move(Kind::OutOfRange),
        Slip::StoppedEarly => {
            fastest
                && rules.stop != Stop::Empty
                && (rules.mark != Mark::Push
                    || rules.unvisited == Unvisited::Zero
                    || wrong.answer().time == Some(truth.times[&problem.target]))
                && cause.held.map(|held| held.1) == wrong.answer().time
        }
        Slip::Overwritten => {
            let held = |step| wrong.cell(cause.to, step).time;
            let rewritten = |step| held(step - 1) == Some(0) && held(step) == Some(cause.time);
            is_move(Kind::Discover)
                && cause.time > 0
                && (cause.step..=wrong.length()).any(rewritten)
        }
        Slip::DroppedTie => fastest && is_move(Kind::Seen) && recorded == Some(cause.time),
        Slip::AddedOne => fastest && is_move(Kind::Tie) && cause.ways.as_deref() != Some("1"),
        Slip::LateTie => {
            let to = wrong.search().recorded(cause.to).unwrap();
            fastest && is_move(Kind::Tie) && wrong.search().node(to).popped < cause.step
        }
        Slip::Merged => fastest && is_move(Kind::Merged),
        Slip::Repeated => {
            let pushes = wrong.totals(cause.step).pushes as u32;
            let copies = (0..pushes).filter(|&id| wrong.node(id).unwrap().position == cause.to);
            (is_move(Kind::Discover) || rules.mark == Mark::Compare) && copies.count() == 2
        }
    }
}
