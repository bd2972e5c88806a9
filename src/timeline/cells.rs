//! The program's tables as they stand at a step.

use serde::Serialize;
use tsify::Tsify;

use super::Timeline;
use crate::problem::{Position, Time};
use crate::search::{Step, some, spell_count};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Cell {
    pub position: Position,
    pub time: Option<Time>,
    pub count: Option<String>,
    pub parent: Option<Position>,
}

impl Timeline {
    pub fn cell(&self, position: Position, step: Step) -> Cell {
        let id = self.recorded_at(position, step);
        let node = id.map(|id| self.search.node(id));
        let count = id.zip(self.search.counts.as_ref()).map(|(id, counts)| counts.at(id, step));
        Cell {
            position,
            time: node.map(|node| node.time),
            count: count.map(spell_count),
            parent: node.and_then(|node| some(node.parent)).map(|id| self.search.node(id).position),
        }
    }

    /// How often the target has been popped at its recorded time, for programs that count so.
    pub fn target_pops(&self) -> usize {
        let best = self.cell(self.search.target, self.step).time;
        let counted = |&&id: &&u32| {
            let node = self.search.node(id);
            node.popped <= self.step && Some(node.time) == best
        };
        self.target_nodes.iter().filter(counted).count()
    }
}
