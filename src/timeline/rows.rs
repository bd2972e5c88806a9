//! Sorts the nodes of a finished search into rows, one for each time.

use crate::problem::{Prints, Time};
use crate::search::{Kind, NONE, Node, NodeId, Search, Step, Stop, some};

#[derive(Clone, Copy, Debug)]
pub(super) struct Row {
    /// Where the row begins in `Rows::slots`.
    first: u32,
    /// The first step at which this row or a later one has a node.
    pub opened: Step,
    /// The last step that changes this row or an earlier one.
    pub settled: Step,
    /// Whether an improvement ever takes a node out of the row.
    pub loses_nodes: bool,
}

#[derive(Debug)]
pub(super) struct Rows {
    pub list: Vec<Row>,
    /// Nodes row by row, left to right.
    slots: Vec<NodeId>,
    slot_of: Vec<u32>,
    /// For each node, the step at which a better time replaced it. Empty if that never happens.
    replaced: Vec<Step>,
    /// The last row of the finished picture.
    pub last_at_end: usize,
    /// The last row in which anything worth watching happens.
    pub last_in_play: usize,
}

impl Rows {
    pub fn new(search: &Search, order: &[NodeId], kinds: &[Kind]) -> Self {
        let nodes = &search.nodes;
        let slots = left_to_right(nodes, order);
        let mut slot_of = vec![0; nodes.len()];
        for (slot, &id) in slots.iter().enumerate() {
            slot_of[id as usize] = slot as u32;
        }
        let replaced = replacements(nodes, kinds);
        let mut rows =
            Self { list: Vec::new(), slots, slot_of, replaced, last_at_end: 0, last_in_play: 0 };
        rows.list = rows.describe(search);

        let answer = search.found().filter(|_| search.rules.stop != Stop::Empty);
        rows.last_at_end = answer.map_or(rows.list.len() - 1, |id| rows.row_of(id));
        let watched = |&id: &NodeId| {
            search.node(id).popped != NONE || search.node(id).position == search.target
        };
        let deepest = rows.slots.iter().copied().rfind(watched).unwrap_or(0);
        rows.last_in_play = rows.last_at_end.max(rows.row_of(deepest));
        rows
    }

    fn describe(&self, search: &Search) -> Vec<Row> {
        let shown_counts = search
            .counts
            .as_ref()
            .filter(|_| search.problem.definition.prints == Prints::TimeAndWays);
        let same_time = |&a: &NodeId, &b: &NodeId| search.node(a).time == search.node(b).time;
        let mut list = Vec::with_capacity(self.slots.chunk_by(same_time).count());
        let (mut first, mut settled) = (0, 0);
        for members in self.slots.chunk_by(same_time) {
            let (mut opened, mut loses_nodes) = (NONE, false);
            for &id in members {
                let pushed = search.node(id).pushed;
                let tie = shown_counts.and_then(|counts| counts.ties_into(id).next());
                opened = opened.min(pushed);
                settled = settled.max(tie.map_or(pushed, |tie| tie.step));
                loses_nodes |= self.replaced(id) != NONE;
            }
            list.push(Row { first, opened, settled, loses_nodes });
            first += members.len() as u32;
        }
        for row in (1..list.len()).rev() {
            list[row - 1].opened = list[row - 1].opened.min(list[row].opened);
        }
        list
    }

    pub fn layer_marks(&self, length: Step) -> Vec<Step> {
        let mut marks = Vec::with_capacity(self.last_at_end + 3);
        marks.push(0);
        marks.extend(self.list[..=self.last_at_end].iter().map(|row| row.settled));
        marks.push(length);
        marks.dedup();
        marks
    }

    /// Every node that the row ever holds.
    pub fn members(&self, row: usize) -> &[NodeId] {
        self.members_of(row, row.saturating_add(1))
    }

    pub fn members_of(&self, from_row: usize, until_row: usize) -> &[NodeId] {
        let edge =
            |row: usize| self.list.get(row).map_or(self.slots.len(), |row| row.first as usize);
        &self.slots[edge(from_row)..edge(until_row.max(from_row))]
    }

    pub fn slot(&self, id: NodeId) -> u32 {
        self.slot_of[id as usize]
    }

    pub fn row_of(&self, id: NodeId) -> usize {
        self.list.partition_point(|row| row.first <= self.slot(id)) - 1
    }

    pub fn time(&self, search: &Search, row: &Row) -> Time {
        search.node(self.slots[row.first as usize]).time
    }

    pub fn any_replaced(&self) -> bool {
        !self.replaced.is_empty()
    }

    pub fn replaced(&self, id: NodeId) -> Step {
        self.replaced.get(id as usize).copied().unwrap_or(NONE)
    }
}

fn replacements(nodes: &[Node], kinds: &[Kind]) -> Vec<Step> {
    let mut replaced = Vec::new();
    for node in nodes {
        if let Some(earlier) = some(node.earlier)
            && kinds[node.pushed as usize - 1] == Kind::Improve
        {
            replaced.resize(nodes.len(), NONE);
            replaced[earlier as usize] = node.pushed;
        }
    }
    replaced
}

/// By time, and within a time in the order of a walk around the tree, so that edges do not cross.
fn left_to_right(nodes: &[Node], order: &[NodeId]) -> Vec<NodeId> {
    let time = |id: NodeId| nodes[id as usize].time;
    // Breadth-first search pushes its nodes in just this order.
    let deeper = |node: &Node| some(node.parent).is_none_or(|parent| time(parent) < node.time);
    let in_order = |pair: &[Node]| pair[0].time <= pair[1].time;
    let first_in_first_out = order.iter().enumerate().all(|(index, &id)| index == id as usize);
    if first_in_first_out && nodes.windows(2).all(in_order) && nodes.iter().all(deeper) {
        return order.to_vec();
    }
    let walk = walk_numbers(nodes);
    let mut keyed: Vec<(Time, u32, NodeId)> =
        order.iter().map(|&id| (time(id), walk[id as usize], id)).collect();
    keyed.sort_unstable();
    keyed.iter().map(|key| key.2).collect()
}

/// Numbers the nodes depth first. Free moves come last, which puts a chain of them side by side.
fn walk_numbers(nodes: &[Node]) -> Vec<u32> {
    let mut size = vec![1_u32; nodes.len()];
    for (id, node) in nodes.iter().enumerate().skip(1).rev() {
        size[node.parent as usize] += size[id];
    }
    let mut number = vec![0; nodes.len()];
    let mut first = 1;
    for children in nodes[1..].chunk_by(|a, b| a.parent == b.parent) {
        let parent = children[0].parent as usize;
        let mut next = number[parent] + 1;
        for free in [false, true] {
            for (id, child) in (first..).zip(children) {
                if free == (child.time == nodes[parent].time) {
                    number[id] = next;
                    next += size[id];
                }
            }
        }
        first += children.len();
    }
    number
}
