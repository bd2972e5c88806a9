//! Turns the options that decide a search into a problem and its rules.

use serde::Serialize;
use tsify::Tsify;

use crate::lab::{Mistake, is_sound, smallest_fix};
use crate::problem::{self, Definition, Move, Position, Problem};
use crate::search::{Algorithm, Rules, Search, Stop};
use crate::{Error, Result, limits};

/// Each field is the text of the option of that name.
#[derive(Clone, Debug, Default)]
pub struct Request {
    pub problem: Option<String>,
    pub input: Option<String>,
    pub algorithm: Option<String>,
    pub mistake: Option<String>,
    pub rules: Option<String>,
    pub stop: Option<String>,
    pub moves: Option<String>,
    pub range: Option<String>,
    /// Asks for the program with its smallest fix applied.
    pub fixed: bool,
}

#[derive(Clone, Debug)]
pub struct Program {
    pub problem: Problem,
    pub algorithm: Algorithm,
    pub rules: Rules,
}

/// Everything about a program that is known before it runs.
#[derive(Clone, Debug, Serialize, Tsify)]
#[allow(clippy::struct_excessive_bools, reason = "independent facts, not a state")]
pub struct Brief {
    pub definition: Definition,
    /// The input as a judge would give it.
    pub input: String,
    pub values: Vec<i64>,
    pub start: Position,
    pub target: Position,
    pub low: Position,
    pub high: Position,
    /// The part of `low..=high` that the rules let a move enter.
    pub allowed: (Position, Position),
    /// In the problem's order; `rules.order` indexes them.
    pub moves: Vec<Move>,
    pub labels: Vec<String>,
    pub algorithm: Algorithm,
    /// Whether the algorithm is right for the costs of the moves.
    pub suits: bool,
    /// Whether the rules differ from the algorithm's in more than stopping late.
    pub altered: bool,
    /// Whether the rules are known to be right on every input.
    pub sound: bool,
    pub rules: Rules,
    /// Whether the board is so small that no search on it is slow or refused.
    pub small: bool,
}

impl Request {
    pub fn program(&self) -> Result<Program> {
        let mistake = self.mistake.as_deref().map(Mistake::named).transpose()?;
        let problem = self.problem(mistake)?;
        let chosen = self.algorithm.as_deref().map(Algorithm::parse).transpose()?;
        let algorithm = chosen.filter(|_| mistake.is_none());
        let algorithm = algorithm.unwrap_or_else(|| Algorithm::default_for(&problem));

        let mut rules = algorithm.rules(&problem);
        match self.stop.as_deref() {
            None | Some("target") => {}
            Some("empty") => rules.stop = Stop::Empty,
            Some(other) => return Err(Error::bad_option("stop", other)),
        }
        if let Some(mistake) = mistake {
            rules = mistake.amend(rules)?;
        }
        let rules = rules.amend(self.rules.as_deref().unwrap_or_default())?;
        if !self.fixed {
            return Ok(Program { problem, algorithm, rules });
        }
        let rules = smallest_fix(&problem, &rules);
        let is_this = |algorithm: &Algorithm| algorithm.rules(&problem) == rules;
        let algorithm = Algorithm::ALL.into_iter().find(is_this);
        Ok(Program {
            algorithm: algorithm.unwrap_or_else(|| Algorithm::default_for(&problem)),
            problem,
            rules,
        })
    }

    fn problem(&self, mistake: Option<&Mistake>) -> Result<Problem> {
        let implied = match mistake {
            Some(mistake) => mistake.problem,
            None if self.moves.is_some() || self.range.is_some() => "custom",
            None => "1697",
        };
        let definition = problem::definition(self.problem.as_deref().unwrap_or(implied))?;
        let input = self.input.as_deref().unwrap_or(definition.sample);
        if definition.id != "custom" {
            return Problem::preset(definition.id, input);
        }
        let moves = problem::parse_moves(self.moves.as_deref().unwrap_or(definition.moves))?;
        let board = match &self.range {
            Some(range) => problem::parse_range(range)?,
            None => (
                definition.evaluate(definition.board.0, &[]),
                definition.evaluate(definition.board.1, &[]),
            ),
        };
        Problem::custom(moves, board, input)
    }
}

impl Program {
    pub fn search(&self) -> Search {
        Search::new(self.problem.clone(), self.rules.clone())
    }

    pub fn brief(&self) -> Brief {
        let Self { problem, algorithm, rules } = self;
        let own = algorithm.rules(problem);
        let stops_late = Rules { stop: Stop::Empty, ..own.clone() };
        Brief {
            definition: *problem.definition,
            input: problem.input(),
            values: problem.values.clone(),
            start: problem.start,
            target: problem.target,
            low: problem.low,
            high: problem.high,
            allowed: rules.board(problem),
            moves: problem.moves.clone(),
            labels: problem.moves.iter().map(Move::label).collect(),
            algorithm: *algorithm,
            suits: algorithm.suits(problem),
            altered: *rules != own && *rules != stops_late,
            sound: is_sound(problem, rules),
            rules: rules.clone(),
            small: problem.high.abs_diff(problem.low) < limits::SMALL_BOARD,
        }
    }
}
