//! All figures on a page share one instance, so no text and no argument may panic.
#![cfg(not(target_arch = "wasm32"))]

mod common;

use common::random::{self, pick};
use common::record;
use fastrand::Rng;
use hide_and_seek::lab::cause;
use hide_and_seek::problem::{PRESETS, Problem, parse_moves, parse_range};
use hide_and_seek::request::Request;
use hide_and_seek::timeline::{Area, Unit};
use hide_and_seek::{Error, limits};

const PIECES: &str = "0|1|2|5|17|000|100|999999999999999|99999999999999999999| | | |,|,|\n|.|..|…|-|+|−\
    |x|x|N|K|=|:|*|/|×|÷|_|'|->|５|예제|입력|출력|에서|sample|😀|\u{202f}|order:|1-2-3|mark:|pop";

fn text(rng: &mut Rng, pieces: &[&str]) -> String {
    let piece = |rng: &mut Rng| match rng.u8(..20) {
        0 => rng.char(..).to_string(),
        _ => pick(rng, pieces).to_owned(),
    };
    (0..rng.usize(..9)).map(|_| piece(rng)).collect()
}

fn check_refusal(error: &Error, text: &str) {
    let (start, end) = error.span.unwrap_or_default();
    assert!(start <= end && end as usize <= text.chars().count(), "{text:?}: {error:?}");
    assert!(error.text.chars().count() <= 41);
}

#[test]
fn random_text_is_read_within_the_limits_or_refused() {
    let rng = &mut Rng::with_seed(1);
    let pieces: Vec<_> = PIECES.split('|').collect();
    for _ in 0..100_000 {
        let text = text(rng, &pieces);
        match Problem::preset(pick(rng, PRESETS).id, &text) {
            Ok(problem) => {
                assert!((problem.low..=problem.high).contains(&problem.start));
                assert_eq!(problem.with_input(&problem.input()).unwrap().values, problem.values);
            }
            Err(error) => check_refusal(&error, &text),
        }
        match parse_moves(&text) {
            Ok(moves) => assert!(moves.iter().all(|step| {
                let largest = step.times.abs().max(step.plus.abs()).max(step.divisor.abs());
                step.divisor != 0 && largest <= limits::MAGNITUDE && step.cost <= limits::COST
            })),
            Err(error) => check_refusal(&error, &text),
        }
        match parse_range(&text) {
            Ok((low, high)) => {
                assert!(-limits::MAGNITUDE <= low && low <= high && high <= limits::MAGNITUDE);
            }
            Err(error) => check_refusal(&error, &text),
        }
    }
}

#[test]
fn random_options_give_a_program_that_runs_or_a_refusal() {
    let rng = &mut Rng::with_seed(2);
    let pieces: Vec<_> = PIECES.split('|').collect();
    let mut programs = 0;
    for _ in 0..20_000 {
        let fixed = rng.bool();
        let mut option = |values: &[&str]| match rng.u8(..10) {
            0 => Some(text(rng, &pieces)),
            1..=4 => Some(pick(rng, values).to_owned()),
            _ => None,
        };
        let request = Request {
            problem: option(&["custom", "12851", "13549", "1463", "5014", "16953"]),
            input: option(&["1 2", "7", "7 7"]),
            algorithm: option(&["bfs", "dijkstra", "teleport-first"]),
            mistake: option(&["plus-before-minus", "skips-zero", "swaps-input"]),
            rules: option(&["order:2-1", "mark:never bounds:skips-highest"]),
            stop: option(&["empty"]),
            moves: option(&["0x", "x/-1, 999999999999999x:0"]),
            range: option(&["7..7", "-1000000000000000..1000000000000000"]),
            fixed,
        };
        if let Ok(program) = request.program() {
            assert!(program.brief().sound || !fixed);
            assert!(program.search().take(50).count() > 0);
            programs += 1;
        }
    }
    assert!(programs > 2000);
}

#[test]
fn any_arguments_give_windows_within_the_size_asked_for() {
    let rng = &mut Rng::with_seed(3);
    let index = |rng: &mut Rng| pick(rng, &[0, 1, 2, 3, 7, 40, u32::MAX as usize, usize::MAX]);
    let real = |rng: &mut Rng| pick(rng, &[0.0, -3.5, 9.0, 1e300, f64::NAN, f64::NEG_INFINITY]);
    let (problem, rules) = random::program(rng);
    let mut other = record(&problem, &rules);
    for _ in 0..2000 {
        let (problem, rules) = random::program(rng);
        let mut run = record(&problem, &rules);
        for _ in 0..20 {
            let [a, b, c, most] = [(); 4].map(|()| index(rng));
            let (id, unit) = (a as u32, pick(rng, &[Unit::Edge, Unit::Node, Unit::Layer]));
            let far = pick(rng, &[i64::MIN, -1, 0, 1, 5, i64::MAX]);
            run.seek(b as u32);
            run.step_by(unit, far);
            assert!(run.snapshot().step <= run.length());
            assert!(run.mark(unit, a).max(run.step_at_time(a as u64)) <= run.length());
            assert!(run.units_done(unit, id) <= run.units(unit));
            assert_eq!(run.event(id).is_some(), (1..=run.length()).contains(&id));
            assert_eq!(run.row(a).map(|row| row.time), run.row_time(a));
            assert!(run.layer(a).is_none() || run.row(a).is_some());
            assert!(run.count_in_rows(a, b) <= run.totals(u32::MAX).pushes);
            assert!(run.row_slice(a, b, most).len().max(run.row_plan(a, most).len()) <= most);
            assert!(run.attempts(id).is_empty() || run.node(id).is_some());
            assert!(run.node_at(far).is_none_or(|id| run.node(id).unwrap().position == far));
            assert_eq!(run.cell(far, id).position, far);
            assert!(run.route_in_rows(id, c as u64, (b, c), most).len() <= most);
            assert!(run.route_legs(id, c as u64, most).len() <= most);
            assert_eq!(run.route_tally(id, b as u64, (c, most)).len(), problem.moves.len());
            assert!(run.queue(a, most).back.len() <= most);
            assert!(run.target_pops() <= run.snapshot().totals.pops);
            assert!(run.extent().0 <= run.extent().1);
            let [left, right, top, bottom] = [(); 4].map(|()| real(rng));
            let area = Area { left, right, top, bottom };
            assert!(run.nodes_in(area, most).is_none_or(|nodes| nodes.len() <= most));
            assert!([0, 2 * a.min(40) * b.min(40)].contains(&run.density(area, a, b).len()));
        }
        // Runs of two different problems explain nothing, but must do no harm.
        assert!(cause(&run, &other).is_none_or(|cause| cause.step <= run.length()));
        other = run;
    }
}
