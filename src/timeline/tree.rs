//! Windows onto the tree as it stands at the current step.

use std::ops::Deref;
use std::rc::Rc;

use serde::Serialize;
use tsify::Tsify;

use super::Timeline;
use crate::problem::{Position, Time};
use crate::search::{Kind, NodeId, Step, some, spell_count};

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
        let ids = self.live_row(row);
        let outdated = if entry.loses_nodes { &ids[..] } else { &[] };
        let outdated = outdated.iter().filter(|&&id| self.rows.replaced(id) <= self.step).count();
        Some(RowView {
            time: self.rows.time(&self.search, entry),
            size: ids.len(),
            recorded: ids.len() - outdated,
            total: self.rows.members(row).len(),
            settled: entry.settled,
        })
    }

    pub fn row_time(&self, row: usize) -> Option<Time> {
        self.rows.list.get(row).map(|row| self.rows.time(&self.search, row))
    }

    /// Nodes now in the rows `from..until`.
    pub fn count_in_rows(&self, from: usize, until: usize) -> usize {
        let slots = self.rows.slots_of(from, until);
        let rows = &self.rows.list[..until.min(self.rows.list.len())];
        if rows.get(from).is_none_or(|row| row.opened > self.step) {
            return 0;
        }
        let complete = rows.last().is_some_and(|row| row.settled <= self.step);
        if complete && !self.rows.any_replaced() {
            return slots.len();
        }
        slots.filter(|&slot| self.is_live(slot)).count()
    }

    /// Up to `count` nodes of a row, from the one of rank `from`.
    pub fn row_slice(&self, row: usize, from: usize, count: usize) -> Vec<NodeView> {
        let ids = self.live_row(row);
        let rest = ids.get(from..).unwrap_or_default();
        self.views(&rest[..count.min(rest.len())], self.step)
    }

    /// The first `count` nodes that a row ever gets, left to right, with their final counts.
    /// Laying these out in advance is what lets nodes keep their places.
    pub fn row_plan(&self, row: usize, count: usize) -> Vec<NodeView> {
        let mut members = self.rows.members(row);
        if self.rows.list.get(row).is_some_and(|entry| entry.fills_in_order) {
            members = &members[..count.min(members.len())];
        }
        // The earliest so far, left to right. Few nodes get past the latest of them.
        let (mut earliest, mut latest) = (Vec::new(), 0);
        for &id in members {
            if earliest.len() < count {
                earliest.push(id);
                latest = latest.max(id);
            } else if id < latest {
                earliest.retain(|&other| other != latest);
                earliest.push(id);
                latest = earliest.iter().fold(0, |latest, &other| latest.max(other));
            }
        }
        self.views(&earliest, self.length())
    }

    pub(super) fn views(&self, ids: &[NodeId], count_step: Step) -> Vec<NodeView> {
        let mut views = Vec::new();
        for view in ids.iter().filter_map(|&id| self.node_with_count_at(id, count_step)) {
            views.push(view);
        }
        views
    }

    pub fn node(&self, id: NodeId) -> Option<NodeView> {
        self.node_with_count_at(id, self.step)
    }

    fn node_with_count_at(&self, id: NodeId, count_step: Step) -> Option<NodeView> {
        let node = self.search.nodes.get(id as usize)?;
        let row = self.rows.row_of(id);
        let parent = some(node.parent);
        let slot = self.rows.slot(id);
        let rank = self.live_row(row).binary_search_by_key(&slot, |&id| self.rows.slot(id)).ok();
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
    /// both can be seen.
    #[inline(always)]
    #[allow(clippy::needless_bitwise_bool, reason = "on a wide row, branches are guessed wrong")]
    pub(super) fn is_live(&self, slot: usize) -> bool {
        let id = self.rows.node_in(slot);
        (id < self.pushes) & ((self.rows.last_drawn(slot) >= self.step) | (id == self.just_popped))
    }

    /// The nodes that a row holds now, left to right.
    fn live_row(&self, row: usize) -> LiveRow<'_> {
        let members = self.rows.members(row);
        match self.rows.list.get(row) {
            Some(entry)
                if entry.loses_nodes || entry.settled > self.step && !entry.fills_in_order => {}
            // In a complete row every node passes the test, whatever their order.
            _ => {
                return LiveRow::Prefix(
                    &members[..members.partition_point(|&id| id < self.pushes)],
                );
            }
        }
        let mut cache = self.live_rows.borrow_mut();
        let known = cache.iter().position(|entry| entry.0 == row).unwrap_or_else(|| {
            let (mut ids, mut kept) = (vec![0; members.len()], 0);
            for slot in self.rows.slots_of(row, row + 1) {
                ids[kept] = self.rows.node_in(slot);
                kept += usize::from(self.is_live(slot));
            }
            ids.truncate(kept);
            cache.push((row, Rc::new(ids)));
            cache.len() - 1
        });
        LiveRow::Filtered(cache[known].1.clone())
    }
}

enum LiveRow<'a> {
    Prefix(&'a [NodeId]),
    Filtered(Rc<Vec<NodeId>>),
}

impl Deref for LiveRow<'_> {
    type Target = [NodeId];

    fn deref(&self) -> &[NodeId] {
        match self {
            Self::Prefix(ids) => ids,
            Self::Filtered(ids) => ids,
        }
    }
}
