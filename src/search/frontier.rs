//! The nodes waiting for their turn.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use super::node::NodeId;
use super::rules::FrontierKind;
use crate::problem::Time;

#[derive(Clone, Debug)]
pub(super) enum Frontier {
    /// Nodes are numbered as they are pushed, so a queue is just a range of numbers.
    Queue(std::ops::Range<NodeId>),
    Deque(VecDeque<NodeId>),
    Stack(Vec<NodeId>),
    Heap(BinaryHeap<Reverse<(Time, NodeId)>>),
}

impl Frontier {
    pub fn new(kind: FrontierKind) -> Self {
        match kind {
            FrontierKind::Queue => Self::Queue(0..0),
            FrontierKind::Deque => Self::Deque(VecDeque::new()),
            FrontierKind::Stack => Self::Stack(Vec::new()),
            FrontierKind::Heap => Self::Heap(BinaryHeap::new()),
        }
    }

    #[inline]
    pub fn push(&mut self, node: NodeId, time: Time, free: bool) {
        match self {
            Self::Queue(range) => range.end += 1,
            Self::Deque(deque) if free => deque.push_front(node),
            Self::Deque(deque) => deque.push_back(node),
            Self::Stack(stack) => stack.push(node),
            Self::Heap(heap) => heap.push(Reverse((time, node))),
        }
    }

    #[inline]
    pub fn pop(&mut self) -> Option<NodeId> {
        match self {
            Self::Queue(range) => range.next(),
            Self::Deque(deque) => deque.pop_front(),
            Self::Stack(stack) => stack.pop(),
            Self::Heap(heap) => heap.pop().map(|Reverse((_, node))| node),
        }
    }
}
