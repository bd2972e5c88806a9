//! A hash map from positions to nodes that grows one bucket at a time (linear hashing).
//! Rehashing millions of entries at once would freeze the page.

use super::node::{NONE, NodeId};
use crate::limits;
use crate::problem::Position;

/// At this size the entries move for the last time, while that is still quick.
const LAST_MOVE: usize = 1 << 20;

#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    pub position: Position,
    pub node: NodeId,
    /// The next entry in the same bucket.
    next: u32,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Sparse {
    pub entries: Vec<Entry>,
    /// The first entry of each bucket. There are as many buckets as entries.
    buckets: Vec<u32>,
}

impl Sparse {
    #[inline(never)]
    pub fn get(&self, position: Position) -> NodeId {
        self.find(position).map_or(NONE, |index| self.entries[index].node)
    }

    /// Returns the node that was there before.
    pub fn set(&mut self, position: Position, node: NodeId) -> NodeId {
        if let Some(index) = self.find(position) {
            return std::mem::replace(&mut self.entries[index].node, node);
        }
        if self.entries.len() == LAST_MOVE {
            self.entries.reserve_exact(limits::POSITIONS + 1 - LAST_MOVE);
        }
        self.add_bucket();
        self.entries.push(Entry { position, node, next: NONE });
        self.link(self.entries.len() - 1);
        NONE
    }

    fn find(&self, position: Position) -> Option<usize> {
        let mut index = *self.buckets.get(self.bucket(position))? as usize;
        while self.entries.get(index)?.position != position {
            index = self.entries[index].next as usize;
        }
        Some(index)
    }

    /// The new bucket takes its share from the one whose number differs in the highest bit.
    fn add_bucket(&mut self) {
        let new = self.buckets.len();
        self.buckets.push(NONE);
        let split = new & (usize::MAX >> 1).unbounded_shr(new.leading_zeros());
        let mut index = std::mem::replace(&mut self.buckets[split], NONE) as usize;
        while let Some(&Entry { next, .. }) = self.entries.get(index) {
            self.link(index);
            index = next as usize;
        }
    }

    fn link(&mut self, index: usize) {
        let bucket = self.bucket(self.entries[index].position);
        self.entries[index].next = std::mem::replace(&mut self.buckets[bucket], index as u32);
    }

    fn bucket(&self, position: Position) -> usize {
        const GOLDEN: u64 = 0x9E37_79B9_7F4A_7C15;
        // Neighbours get neighbouring buckets, which spares a walk along the line most cache misses.
        let scattered = (position as u64 >> 8).wrapping_mul(GOLDEN);
        let block = ((scattered ^ (scattered >> 32)).wrapping_mul(GOLDEN) >> 32) as usize;
        let hash = block.wrapping_add(position as usize & 0xff);
        let mask = self.buckets.len().next_power_of_two() - 1;
        if hash & mask < self.buckets.len() { hash & mask } else { hash & (mask >> 1) }
    }
}
