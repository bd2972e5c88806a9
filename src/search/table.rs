//! The `dist` table: for each position, the node recorded for it.

use rustc_hash::FxHashMap;

use super::node::{NONE, NodeId};
use crate::limits;
use crate::problem::Position;

/// An array is used once this share of the board is reached, so memory follows the positions reached.
const DENSE_SHARE: u64 = 32;

#[derive(Clone, Debug)]
pub(crate) struct Table {
    low: Position,
    board_size: u64,
    reached: usize,
    /// Empty for as long as `sparse` is in use.
    dense: Vec<NodeId>,
    sparse: FxHashMap<Position, NodeId>,
}

impl Table {
    pub fn new(low: Position, high: Position) -> Self {
        let board_size = high.abs_diff(low) + 1;
        let cells = if board_size <= limits::SMALL_BOARD { board_size as usize } else { 0 };
        Self { low, board_size, reached: 0, dense: vec![NONE; cells], sparse: FxHashMap::default() }
    }

    pub fn board_size(&self) -> u64 {
        self.board_size
    }

    pub fn reached(&self) -> usize {
        self.reached
    }

    /// `position` must be on the board.
    #[inline]
    pub fn get(&self, position: Position) -> NodeId {
        match self.dense.get((position - self.low) as usize) {
            Some(&node) => node,
            None => self.get_sparse(position),
        }
    }

    /// Returns the node that was recorded before.
    #[inline]
    pub fn set(&mut self, position: Position, node: NodeId) -> NodeId {
        let earlier = match self.dense.get_mut((position - self.low) as usize) {
            Some(cell) => std::mem::replace(cell, node),
            None => self.set_sparse(position, node),
        };
        self.reached += usize::from(earlier == NONE);
        earlier
    }

    #[inline(never)]
    fn get_sparse(&self, position: Position) -> NodeId {
        self.sparse.get(&position).copied().unwrap_or(NONE)
    }

    #[inline(never)]
    fn set_sparse(&mut self, position: Position, node: NodeId) -> NodeId {
        let earlier = self.sparse.insert(position, node).unwrap_or(NONE);
        if self.sparse.len() as u64 * DENSE_SHARE >= self.board_size {
            self.dense = vec![NONE; self.board_size as usize];
            for (position, node) in std::mem::take(&mut self.sparse) {
                self.dense[(position - self.low) as usize] = node;
            }
        }
        earlier
    }
}
