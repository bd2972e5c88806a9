//! The search seen on the number line: position across, time down.

use super::Timeline;
use super::tree::NodeView;
use crate::search::NodeId;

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
        let (members, left, right) = self.candidates(area);
        let mut ids = Vec::new();
        for &id in members {
            let position = self.search.node(id).position;
            if left <= position && position < right && self.is_live(id) {
                if ids.len() == most {
                    return None;
                }
                ids.push(id);
            }
        }
        Some(self.views(&ids, self.step))
    }

    /// For each cell of a grid over the area, row by row: its nodes, then how many of them wait.
    pub fn density(&self, area: Area, columns: usize, rows: usize) -> Vec<u32> {
        if !(1..=MOST_CELLS).contains(&columns.saturating_mul(rows)) {
            return Vec::new();
        }
        let mut cells = vec![0; 2 * columns * rows];
        let across = columns as f64 / (area.right - area.left);
        let down = rows as f64 / (area.bottom - area.top);
        let (members, left, right) = self.candidates(area);
        for &id in members {
            let node = self.search.node(id);
            if !self.is_live(id) || node.position < left || node.position >= right {
                continue;
            }
            let column = (((node.position as f64 - area.left) * across) as usize).min(columns - 1);
            let row = (((node.time as i64 as f64 - area.top) * down) as usize).min(rows - 1);
            let cell = 2 * (row * columns + column);
            cells[cell] += 1;
            cells[cell + 1] += u32::from(node.popped > self.step);
        }
        cells
    }

    /// The least and greatest position in the rows of the picture, once it is complete.
    pub fn extent(&self) -> (i64, i64) {
        self.rows.extent
    }

    /// The nodes of the area's rows, and its sides as positions.
    fn candidates(&self, area: Area) -> (&[NodeId], i64, i64) {
        let drawn = &self.rows.list[..self.outline().rows];
        let first_at = |time: f64| {
            drawn.partition_point(|row| (self.rows.time(&self.search, row) as f64) < time)
        };
        let members = self.rows.members_of(first_at(area.top), first_at(area.bottom));
        (members, area.left.ceil() as i64, area.right.ceil() as i64)
    }
}
