//! A move is arithmetic on a position, with a cost.

use serde::Serialize;
use tsify::Tsify;

use crate::digits;

pub type Position = i64;
pub type Time = u64;

/// `x → x·times + plus`, or `x → x ÷ divisor` where that is exact.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Move {
    pub times: i64,
    pub plus: i64,
    pub divisor: i64,
    pub cost: Time,
    /// Positions up to this size multiply without overflow. `checked_mul` is slow in wasm.
    #[serde(skip)]
    safe: u64,
}

/// Stands for any result too large to compute; it lies outside every board.
pub const FAR_AWAY: Position = i64::MAX;

impl Move {
    pub fn linear(times: i64, plus: i64, cost: Time) -> Self {
        let safe = (1 << 62) / times.unsigned_abs().max(1);
        Self { times, plus, divisor: 1, cost, safe }
    }

    /// `divisor` must not be zero.
    pub fn division(divisor: i64, cost: Time) -> Self {
        Self { divisor, ..Self::linear(1, 0, cost) }
    }

    /// Where the move leads from `x`, or `None` when it divides and leaves a remainder.
    #[inline(always)]
    pub fn apply(&self, x: Position) -> Option<Position> {
        if self.divisor != 1 {
            if x % self.divisor == 0 { Some(x / self.divisor) } else { None }
        } else if x.unsigned_abs() <= self.safe {
            Some(x * self.times + self.plus)
        } else {
            Some(FAR_AWAY)
        }
    }

    /// The move as an edge is labelled: `−1`, `×2`, `÷3` or `×10+1`.
    pub fn label(&self) -> String {
        let mut label = String::new();
        let mut write = |sign: char, number: i64| {
            label.push(sign);
            if number < 0 {
                label.push('−');
            }
            digits::push_unsigned(&mut label, number.unsigned_abs());
        };
        if self.divisor != 1 {
            write('÷', self.divisor);
        }
        if self.times != 1 {
            write('×', self.times);
        }
        if self.plus != 0 || (self.times, self.divisor) == (1, 1) {
            write(if self.plus < 0 { '−' } else { '+' }, self.plus.abs());
        }
        label
    }
}
