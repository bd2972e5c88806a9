//! What is asked: the moves, the board, the start and the target.

mod commas;
mod definition;
mod input;
mod move_text;
mod moves;
mod presets;
mod range;
pub(crate) mod text;
mod words;

use definition::check_bounds;
pub use definition::{Definition, Prints};
pub use move_text::parse_moves;
pub use moves::{FAR_AWAY, Move, Position, Time};
pub use presets::PRESETS;
pub use range::parse_range;

use crate::{Error, Result, digits};

/// A problem with its input read.
#[derive(Clone, Debug)]
pub struct Problem {
    pub definition: &'static Definition,
    /// The input's numbers, in the order of the definition's fields.
    pub values: Vec<i64>,
    pub start: Position,
    pub target: Position,
    pub low: Position,
    pub high: Position,
    pub moves: Vec<Move>,
}

/// Every definition: the presets, then `custom`.
pub fn definitions() -> impl Iterator<Item = &'static Definition> {
    PRESETS.iter().chain([&presets::CUSTOM])
}

pub fn definition(id: &str) -> Result<&'static Definition> {
    definitions().find(|entry| entry.id == id).ok_or_else(|| Error::bad_option("problem", id))
}

impl Problem {
    pub fn preset(id: &str, input: &str) -> Result<Self> {
        let definition = definition(id)?;
        let mut values = Vec::new();
        for (number, &(name, least, greatest)) in
            definition.read(input)?.iter().zip(definition.fields)
        {
            let bound = |term| definition.evaluate(term, &values);
            let value = check_bounds(number, name, bound(least), bound(greatest))?;
            values.push(value);
        }
        let value = |term| definition.evaluate(term, &values);
        Ok(Self {
            definition,
            start: value(definition.start),
            target: value(definition.target),
            low: value(definition.board.0),
            high: value(definition.board.1),
            moves: parse_moves(&definition.moves_text(&values))?,
            values,
        })
    }

    pub fn custom(
        moves: Vec<Move>,
        (low, high): (Position, Position),
        input: &str,
    ) -> Result<Self> {
        let definition = &presets::CUSTOM;
        let numbers = definition.read(input)?;
        let start = check_bounds(&numbers[0], "N", low, high)?;
        let target = check_bounds(&numbers[1], "K", low, high)?;
        Ok(Self { definition, values: vec![start, target], start, target, low, high, moves })
    }

    /// The same problem on another input.
    pub fn with_input(&self, input: &str) -> Result<Self> {
        if self.is_custom() {
            Self::custom(self.moves.clone(), (self.low, self.high), input)
        } else {
            Self::preset(self.definition.id, input)
        }
    }

    pub fn is_custom(&self) -> bool {
        self.definition.id == presets::CUSTOM.id
    }

    /// The input as a judge would give it.
    pub fn input(&self) -> String {
        digits::spaced(&self.values)
    }

    pub fn has_equal_costs(&self) -> bool {
        self.moves.iter().all(|step| step.cost == self.moves[0].cost)
    }

    /// Whether the count of ways is part of the output, and so something a program can get wrong.
    pub(crate) fn prints_ways(&self) -> bool {
        self.definition.prints == Prints::TimeAndWays
    }

    pub(crate) fn prints_route(&self) -> bool {
        self.definition.prints == Prints::TimeAndRoute
    }

    /// A free move would allow endless routes of one time, so counting needs positive costs.
    pub fn counts_ways(&self) -> bool {
        self.prints_ways() || self.is_custom() && self.moves.iter().all(|step| step.cost > 0)
    }
}
