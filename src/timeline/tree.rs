//! Windows onto the tree as it stands at the current step.

use serde::Serialize;
use tsify::Tsify;

use super::Timeline;
use crate::problem::{Position, Time};
use crate::search::{Kind, NONE, NodeId, Step, some, spell_count};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum NodeState {
    /// Not pushed yet.
    Unborn,
    Queued,
    Current,
    Finished,
    /// A better time has replaced this one.
    Outdated,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct NodeView {
    pub id: NodeId,
    pub position: Position,
    pub time: Time,
    pub row: usize,
    /// Its place among the nodes that its row holds now; nothing if it is not one of them.
    pub rank: Option<usize>,
    pub parent: Option<NodeId>,
    /// The index of the move from its parent.
    pub r#move: Option<usize>,
    /// The node whose time this one improved on.
    pub replaces: Option<NodeId>,
    pub state: NodeState,
    pub count: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct RowView {
    pub time: Time,
    /// Nodes in the row now.
    pub size: usize,
    /// Those of them that no better time has replaced.
    pub recorded: usize,
    /// Nodes that it ever holds.
    pub total: usize,
    /// The last step that changes this row or an earlier one.
    pub settled: Step,
}

/// How far the picture reaches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Outline {
    /// Rows to draw now.
    pub rows: usize,
    /// Rows to leave room for.
    pub planned: usize,
    /// Nodes in later rows, which get no row of their own.
    pub beyond: usize,
}

impl Timeline {
    pub fn outline(&self) -> Outline {
        let planned =
            1 + if self.is_done() { self.rows.last_at_end } else { self.rows.last_in_play };
        let opened = self.rows.list.partition_point(|row| row.opened <= self.step);
        Outline { rows: opened.min(planned), planned, beyond: self.count_in_rows(planned, opened) }
    }

    pub fn row(&self, row: usize) -> Option<RowView> {
        let entry = self.rows.list.get(row)?;
        let outdated =
            |ids: &[NodeId]| ids.iter().filter(|&&id| self.rows.replaced(id) <= self.step).count();
        let size = self.with_live_row(row, <[NodeId]>::len);
        Some(RowView {
            time: self.rows.time(&self.search, entry),
            size,
            recorded: size - if entry.loses_nodes { self.with_live_row(row, outdated) } else { 0 },
            total: self.rows.members(row).len(),
            settled: entry.settled,
        })
    }

    pub fn row_time(&self, row: usize) -> Option<Time> {
        self.rows.list.get(row).map(|row| self.rows.time(&self.search, row))
    }

    /// Nodes now in the rows `from..until`.
    pub fn count_in_rows(&self, from: usize, until: usize) -> usize {
        let members = self.rows.members_of(from, until);
        let rows = self.rows.list.get(from..until).unwrap_or_default();
        let complete = rows.last().is_some_and(|row| row.settled <= self.step);
        if complete && !self.rows.any_replaced() {
            return members.len();
        }
        members.iter().filter(|&&id| self.is_live(id)).count()
    }

    /// Up to `count` nodes of a row, from the one of rank `from`.
    pub fn row_slice(&self, row: usize, from: usize, count: usize) -> Vec<NodeView> {
        let ids: Vec<NodeId> =
            self.with_live_row(row, |ids| ids.iter().skip(from).take(count).copied().collect());
        ids.into_iter().filter_map(|id| self.node(id)).collect()
    }

    /// The first `count` nodes that a row ever gets, left to right, with their final counts.
    /// Laying these out in advance is what lets nodes keep their places.
    pub fn row_plan(&self, row: usize, count: usize) -> Vec<NodeView> {
        let members = self.rows.members(row);
        let mut earliest: Vec<NodeId> = Vec::new();
        for &id in members {
            let place = earliest.partition_point(|&other| other < id);
            if place < count {
                earliest.insert(place, id);
                earliest.truncate(count);
            }
        }
        let cutoff = earliest.last().copied();
        let planned = members.iter().filter(|&&id| Some(id) <= cutoff);
        planned.filter_map(|&id| self.node_with_count_at(id, self.length())).collect()
    }

    pub fn node(&self, id: NodeId) -> Option<NodeView> {
        self.node_with_count_at(id, self.step)
    }

    fn node_with_count_at(&self, id: NodeId, count_step: Step) -> Option<NodeView> {
        let node = self.search.nodes.get(id as usize)?;
        let row = self.rows.row_of(id);
        let parent = some(node.parent);
        let slot = self.rows.slot(id);
        let rank = self.with_live_row(row, |ids| {
            ids.binary_search_by_key(&slot, |&id| self.rows.slot(id)).ok()
        });
        Some(NodeView {
            id,
            position: node.position,
            time: node.time,
            row,
            rank,
            parent,
            r#move: parent.map(|parent| self.move_index(parent, node.pushed)),
            replaces: some(node.earlier).filter(|_| self.kind(node.pushed) == Some(Kind::Improve)),
            state: self.state(id),
            count: self.search.counts.as_ref().map(|counts| spell_count(counts.at(id, count_step))),
        })
    }

    pub(super) fn state(&self, id: NodeId) -> NodeState {
        let node = self.search.node(id);
        if node.pushed > self.step {
            NodeState::Unborn
        } else if self.rows.replaced(id) <= self.step {
            NodeState::Outdated
        } else if node.popped > self.step {
            NodeState::Queued
        } else if !self.is_done() && self.popped_last(self.step) == Some(id) {
            NodeState::Current
        } else {
            NodeState::Finished
        }
    }

    /// A replaced node stays for the step that replaces it and for the one that skips it, so that
    /// both can be seen. One that was expanded stays for good: its children need their parent.
    pub(super) fn is_live(&self, id: NodeId) -> bool {
        let node = self.search.node(id);
        let replaced = self.rows.replaced(id);
        node.pushed <= self.step
            && (replaced == NONE
                || replaced >= self.step
                || node.popped == self.step
                || node.popped < replaced)
    }

    fn with_live_row<T>(&self, row: usize, look: impl FnOnce(&[NodeId]) -> T) -> T {
        let members = self.rows.members(row);
        match self.rows.list.get(row) {
            Some(entry) if entry.loses_nodes || entry.settled > self.step => {}
            _ => return look(members),
        }
        let mut cache = self.live_rows.borrow_mut();
        let known = cache.iter().position(|entry| entry.0 == row).unwrap_or_else(|| {
            cache.push((row, members.iter().copied().filter(|&id| self.is_live(id)).collect()));
            cache.len() - 1
        });
        look(&cache[known].1)
    }
}
