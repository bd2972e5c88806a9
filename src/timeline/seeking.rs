//! Moves the playback position.

use super::Timeline;
use super::slicing::sorted_at_once;
use crate::problem::{Position, Time};
use crate::search::{FrontierKind, NONE, NodeId, Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    /// One step.
    Edge,
    /// A pop and all the moves tried from it.
    Node,
    /// Everything up to the last change of the next row.
    Layer,
}

impl Timeline {
    /// A step past the end is the end.
    pub fn seek(&mut self, step: Step) {
        self.step = step.min(self.length());
        self.pushes = self.pushes_until(self.step) as NodeId;
        let popped = self.popped_last(self.step);
        self.just_popped =
            popped.filter(|&id| self.search.node(id).popped == self.step).unwrap_or(NONE);
        self.live_rows.get_mut().clear();
    }

    /// Moves by whole units. From inside a unit, the first one is the way to its edge.
    pub fn step_by(&mut self, unit: Unit, count: i64) {
        let behind = self.units_done(unit, self.step);
        let inside = self.mark(unit, behind) < self.step;
        let from = behind as i64 + i64::from(inside && count < 0);
        if count != 0 {
            let index = from.saturating_add(count).clamp(0, self.units(unit) as i64);
            self.seek(self.mark(unit, index as usize));
        }
    }

    /// Units in the whole run.
    pub fn units(&self, unit: Unit) -> usize {
        match unit {
            Unit::Edge => self.length() as usize,
            Unit::Node => self.pops + 1,
            Unit::Layer => self.rows.layer_marks.len() - 1,
        }
    }

    /// Units that are complete at a step.
    pub fn units_done(&self, unit: Unit, step: Step) -> usize {
        match unit {
            Unit::Edge => step.min(self.length()) as usize,
            Unit::Node if step >= self.length() => self.pops + 1,
            Unit::Node => {
                let begun = self.pops_until(step);
                begun - usize::from(self.mark(unit, begun) > step)
            }
            Unit::Layer => self.rows.layer_marks.partition_point(|&mark| mark <= step) - 1,
        }
    }

    /// The step at which `index` units are complete.
    pub fn mark(&self, unit: Unit, index: usize) -> Step {
        match unit {
            _ if index >= self.units(unit) => self.length(),
            Unit::Edge => index as Step,
            Unit::Node if index == self.pops => self.length() - 1,
            Unit::Node => self.search.node(self.order[index]).popped - 1,
            Unit::Layer => self.rows.layer_marks[index],
        }
    }

    /// The last step that changes any row up to `time`.
    pub fn step_at_time(&self, time: Time) -> Step {
        let rows = &self.rows.list;
        rows[rows.partition_point(|row| self.rows.time(&self.search, row) <= time) - 1].settled
    }

    /// Rows in the finished picture.
    pub fn layer_count(&self) -> usize {
        self.rows.last_at_end + 1
    }

    /// A row of the finished picture: its time, and its positions in queue order.
    pub fn layer(&self, row: usize) -> Option<(Time, Vec<Position>)> {
        let time = self.rows.time(&self.search, self.rows.list[..self.layer_count()].get(row)?);
        let mut ids = self.rows.members(row).to_vec();
        ids.retain(|&id| self.rows.replaced(id) == NONE);
        if !ids.is_sorted_by_key(|&id| self.turn(id)) {
            ids = sorted_at_once(ids, &|id| self.turn(id).into());
        }
        Some((time, ids.iter().map(|&id| self.search.node(id).position).collect()))
    }

    /// Orders the nodes of one row by their pops, then those never popped as the frontier holds them.
    fn turn(&self, id: NodeId) -> u32 {
        let node = self.search.node(id);
        let free = id > 0 && self.search.node(node.parent).time == node.time;
        let middle = self.length() + self.order.len() as u32;
        match self.search.rules.frontier {
            _ if node.popped != NONE => node.popped,
            FrontierKind::Stack => middle - id,
            FrontierKind::Deque if free => middle - id,
            _ => middle + id,
        }
    }
}
