//! Whole routes, kept for the next frame: one can be millions of moves long.

use std::cell::Ref;

use super::Timeline;
use crate::search::{Count, NodeId, some};

/// A search that spreads along a line has a route growing at each end, and the picture shows those
/// to the target and to the selected node as well.
const CACHED: usize = 8;
/// A trail is cut back to serve a new end if that loses no more than this, and is copied otherwise.
const SPARE_HOPS: usize = 64;

/// A node, with the move that enters it.
pub(super) type Link = (NodeId, u8);

#[derive(Debug)]
pub(super) struct Trail {
    end: NodeId,
    choice: Count,
    /// Whether it follows the tree's edges, so that its beginnings are routes of the tree too.
    in_tree: bool,
    links: Vec<Link>,
}

impl Timeline {
    /// Start first. `choice` numbers the fastest routes to `end`; 0 is the one in the tree.
    pub(super) fn trail(&self, end: NodeId, choice: Count) -> Ref<'_, [Link]> {
        let mut trails = self.trails.borrow_mut();
        let known = trails.iter().position(|trail| (trail.end, trail.choice) == (end, choice));
        let trail = match known {
            Some(index) => trails.remove(index),
            None => self.walk_back(&mut trails, end, choice),
        };
        if trails.len() == CACHED {
            trails.remove(0);
        }
        trails.push(trail);
        drop(trails);
        Ref::map(self.trails.borrow(), |trails| &trails[trails.len() - 1].links[..])
    }

    fn walk_back(&self, known: &mut Vec<Trail>, end: NodeId, choice: Count) -> Trail {
        let prints_route = self.search.problem.prints_route();
        let printed = prints_route && self.search.found() == Some(end);
        let in_tree = choice == 0 && !printed;
        let mut at = Some(end).filter(|&id| (id as usize) < self.search.nodes.len());
        let counts = self.search.counts.as_ref();
        let mut rest = at.zip(counts).map_or(0, |(id, counts)| choice.min(counts.latest(id) - 1));
        let (mut links, mut walked) = (Vec::new(), Vec::new());
        while let Some(id) = at {
            // Looking only now and then walks at most twice as far as need be.
            if in_tree
                && (walked.len() + 1).is_power_of_two()
                && let Some(beginning) = take_beginning(known, id)
            {
                links = beginning;
                break;
            }
            let node = self.search.node(id);
            // A count is the sum of its arrivals, so `rest` falls into the share of one of them.
            let counts = counts.filter(|_| rest > 0);
            let tie = counts.and_then(|counts| counts.ties_into(id).find(|tie| rest >= tie.before));
            let index = if let Some(tie) = tie {
                rest -= tie.before;
                at = Some(tie.from);
                self.move_index(tie.from, tie.step)
            } else {
                at = if printed { self.search.previous_on_route(id) } else { some(node.parent) };
                some(node.parent).map_or(0, |parent| self.move_index(parent, node.pushed))
            };
            walked.push((id, index as u8));
        }
        walked.reverse();
        links.extend_from_slice(&walked);
        Trail { end, choice, in_tree, links }
    }
}

/// The route to `id`, if a known trail passes it.
fn take_beginning(known: &mut Vec<Trail>, id: NodeId) -> Option<Vec<Link>> {
    let mut best: Option<(usize, usize, usize)> = None;
    for (index, trail) in known.iter().enumerate() {
        // A child is pushed after its parent, so the numbers along a route of the tree rise.
        if trail.in_tree
            && let Ok(place) = trail.links.binary_search_by_key(&id, |link| link.0)
        {
            let lost = trail.links.len() - place;
            if best.is_none_or(|(least, ..)| lost < least) {
                best = Some((lost, index, place));
            }
        }
    }
    let (lost, index, place) = best?;
    if lost > SPARE_HOPS {
        return Some(known[index].links[..=place].to_vec());
    }
    let mut links = known.remove(index).links;
    links.truncate(place + 1);
    Some(links)
}
