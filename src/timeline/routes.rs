//! Routes from the start to a node, and windows onto long ones.

use serde::Serialize;
use tsify::Tsify;

use super::Timeline;
use crate::problem::Position;
use crate::search::{Count, NodeId, some};

const CACHED_TRAILS: usize = 4;

/// A node on a route, with the way the route enters it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Hop {
    pub node: NodeId,
    pub from: Option<NodeId>,
    pub r#move: Option<usize>,
}

/// A run of one move repeated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Leg {
    pub r#move: usize,
    pub repeats: usize,
    pub to: Position,
}

#[derive(Debug)]
pub(super) struct Trail {
    end: NodeId,
    choice: Count,
    /// Start first, each node with the move that enters it.
    hops: Vec<(NodeId, u8)>,
}

impl Timeline {
    /// The hops of a route within the rows `from..until`. Of more than `most`, only both ends.
    /// `choice` numbers the fastest routes to `end`; 0 is the one in the tree.
    pub fn route_in_rows(
        &self,
        end: NodeId,
        choice: Count,
        rows: (usize, usize),
        most: usize,
    ) -> Vec<Hop> {
        self.with_trail(end, choice, |hops| {
            let span = self.span_of(hops, rows);
            let near_an_end =
                |&index: &usize| index - span.start < most / 2 || span.end - index <= most / 2;
            let hop = |index: usize| Hop {
                node: hops[index].0,
                from: index.checked_sub(1).map(|before| hops[before].0),
                r#move: (index > 0).then_some(hops[index].1.into()),
            };
            span.clone().filter(near_an_end).map(hop).collect()
        })
    }

    /// How often a route uses each of the problem's moves to enter the rows `from..until`.
    pub fn route_tally(&self, end: NodeId, choice: Count, rows: (usize, usize)) -> Vec<u32> {
        self.with_trail(end, choice, |hops| {
            let mut tally = vec![0; self.search.moves.len()];
            for index in self.span_of(hops, rows).filter(|&index| index > 0) {
                tally[usize::from(hops[index].1)] += 1;
            }
            tally
        })
    }

    /// The first `most` runs of a route.
    pub fn route_legs(&self, end: NodeId, choice: Count, most: usize) -> Vec<Leg> {
        self.with_trail(end, choice, |hops| {
            let leg = |run: &[(NodeId, u8)]| {
                let (last, index) = run[run.len() - 1];
                Leg {
                    r#move: index.into(),
                    repeats: run.len(),
                    to: self.search.node(last).position,
                }
            };
            hops.get(1..)
                .unwrap_or_default()
                .chunk_by(|a, b| a.1 == b.1)
                .take(most)
                .map(leg)
                .collect()
        })
    }

    fn span_of(
        &self,
        hops: &[(NodeId, u8)],
        (from, until): (usize, usize),
    ) -> std::ops::Range<usize> {
        let first_in = |row| hops.partition_point(|hop| self.rows.row_of(hop.0) < row);
        first_in(from)..first_in(until)
    }

    fn with_trail<T>(
        &self,
        end: NodeId,
        choice: Count,
        look: impl FnOnce(&[(NodeId, u8)]) -> T,
    ) -> T {
        let mut trails = self.trails.borrow_mut();
        let trail = match trails.iter().position(|trail| (trail.end, trail.choice) == (end, choice))
        {
            Some(known) => trails.remove(known),
            None => Trail { end, choice, hops: self.walk_back(end, choice) },
        };
        let seen = look(&trail.hops);
        trails.truncate(CACHED_TRAILS - 1);
        trails.insert(0, trail);
        seen
    }

    fn walk_back(&self, end: NodeId, mut choice: Count) -> Vec<(NodeId, u8)> {
        let printed = self.search.found() == Some(end);
        let mut hops = Vec::new();
        let mut at = Some(end).filter(|&id| (id as usize) < self.search.nodes.len());
        if let Some((id, counts)) = at.zip(self.search.counts.as_ref()) {
            choice = choice.min(counts.latest(id) - 1);
        }
        while let Some(id) = at {
            let node = self.search.node(id);
            // A count is the sum of its arrivals, so `choice` falls into the share of one of them.
            let counts = self.search.counts.as_ref().filter(|_| choice > 0);
            let tie =
                counts.and_then(|counts| counts.ties_into(id).find(|tie| choice >= tie.before));
            let index = if let Some(tie) = tie {
                choice -= tie.before;
                at = Some(tie.from);
                self.move_index(tie.from, tie.step)
            } else {
                at = if printed { self.search.previous_on_route(id) } else { some(node.parent) };
                some(node.parent).map_or(0, |parent| self.move_index(parent, node.pushed))
            };
            hops.push((id, index as u8));
        }
        hops.reverse();
        hops
    }
}
