//! The `dist` table: for each position, the node recorded for it.

use super::node::{NONE, NodeId};
use super::sparse::Sparse;
use crate::limits;
use crate::problem::Position;

/// An array is used once this share of the board is reached, so memory follows the positions reached.
const DENSE_SHARE: u64 = 32;
/// Filling a larger array would hold up the page.
const DENSE_CELLS: u64 = 1 << 22;

#[derive(Clone, Debug)]
pub(crate) struct Table {
    low: Position,
    board_size: u64,
    reached: usize,
    /// Empty for as long as `sparse` is in use.
    dense: Vec<NodeId>,
    sparse: Sparse,
}

impl Table {
    pub fn new(low: Position, high: Position) -> Self {
        let board_size = high.abs_diff(low) + 1;
        let cells = if board_size <= limits::SMALL_BOARD { board_size as usize } else { 0 };
        Self { low, board_size, reached: 0, dense: vec![NONE; cells], sparse: Sparse::default() }
    }

    pub fn board_size(&self) -> u64 {
        self.board_size
    }

    pub fn reached(&self) -> usize {
        self.reached
    }

    /// `position` must be on the board.
    #[inline(always)]
    pub fn get(&self, position: Position) -> NodeId {
        match self.dense.get((position - self.low) as usize) {
            Some(&node) => node,
            None => self.sparse.get(position),
        }
    }

    /// Returns the node that was recorded before.
    #[inline(always)]
    pub fn set(&mut self, position: Position, node: NodeId) -> NodeId {
        let earlier = match self.dense.get_mut((position - self.low) as usize) {
            Some(cell) => std::mem::replace(cell, node),
            None => self.set_sparse(position, node),
        };
        self.reached += usize::from(earlier == NONE);
        earlier
    }

    #[inline(never)]
    fn set_sparse(&mut self, position: Position, node: NodeId) -> NodeId {
        let earlier = self.sparse.set(position, node);
        if self.board_size <= DENSE_CELLS.min(self.reached as u64 * DENSE_SHARE) {
            self.dense = vec![NONE; self.board_size as usize];
            for entry in &std::mem::take(&mut self.sparse).entries {
                self.dense[(entry.position - self.low) as usize] = entry.node;
            }
        }
        earlier
    }
}
