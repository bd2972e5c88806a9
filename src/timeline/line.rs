//! The search seen on the number line: position across, time down.

use super::Timeline;
use super::tree::NodeView;
use crate::search::{NodeId, Step};

/// A finer grid than any screen needs gets no cells.
const MOST_CELLS: usize = 1 << 22;

/// A rectangle of the plane: `left..right` in positions, `top..bottom` in time.
#[derive(Clone, Copy, Debug)]
pub struct Area {
    pub left: f64,
    pub right: f64,
    pub top: f64,
    pub bottom: f64,
}

impl Timeline {
    /// The nodes in an area, or nothing if there are more than `most`.
    pub fn nodes_in(&self, area: Area, most: usize) -> Option<Vec<NodeView>> {
        let ids: Vec<NodeId> = self.ids_in(area).take(most.saturating_add(1)).collect();
        (ids.len() <= most).then(|| ids.into_iter().filter_map(|id| self.node(id)).collect())
    }

    /// For each cell of a grid over the area, row by row: its nodes, then how many of them wait.
    pub fn density(&self, area: Area, columns: usize, rows: usize) -> Vec<u32> {
        if !(1..=MOST_CELLS).contains(&columns.saturating_mul(rows)) {
            return Vec::new();
        }
        let mut cells = vec![0; 2 * columns * rows];
        let across = columns as f64 / (area.right - area.left);
        let down = rows as f64 / (area.bottom - area.top);
        let step: Step = self.step;
        for id in self.ids_in(area) {
            let node = self.search.node(id);
            let column = (((node.position as f64 - area.left) * across) as usize).min(columns - 1);
            let row = (((node.time as f64 - area.top) * down) as usize).min(rows - 1);
            let cell = 2 * (row * columns + column);
            cells[cell] += 1;
            cells[cell + 1] += u32::from(node.popped > step);
        }
        cells
    }

    /// The least and greatest position in the rows of the picture, once it is complete.
    pub fn extent(&self) -> (i64, i64) {
        let drawn = self.rows.members_of(0, self.rows.last_in_play + 1);
        drawn.iter().fold((self.search.target, self.search.target), |(least, greatest), &id| {
            let position = self.search.node(id).position;
            (least.min(position), greatest.max(position))
        })
    }

    fn ids_in(&self, area: Area) -> impl Iterator<Item = NodeId> {
        let drawn = &self.rows.list[..self.outline().rows];
        let first_at = |time: f64| {
            drawn.partition_point(|row| (self.rows.time(&self.search, row) as f64) < time)
        };
        let (left, right) = (area.left.ceil() as i64, area.right.ceil() as i64);
        self.rows.members_of(first_at(area.top), first_at(area.bottom)).iter().copied().filter(
            move |&id| (left..right).contains(&self.search.node(id).position) && self.is_live(id),
        )
    }
}
