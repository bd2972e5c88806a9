//! Runs a search to its end, in slices if need be, and keeps what seeking needs.

use std::cell::RefCell;

use super::Timeline;
use super::rows::Rows;
use crate::Result;
use crate::search::{Kind, NodeId, Search, Step};

#[derive(Debug)]
pub struct Recorder {
    search: Search,
    kinds: Vec<Kind>,
    order: Vec<NodeId>,
    peaks: Vec<Step>,
}

impl Recorder {
    pub fn new(search: Search) -> Self {
        Self { search, kinds: Vec::new(), order: Vec::new(), peaks: vec![0] }
    }

    /// Runs at most `steps` steps, and returns whether the search is over.
    pub fn advance(&mut self, steps: usize) -> bool {
        for _ in 0..steps {
            let Some(event) = self.search.next() else {
                return true;
            };
            self.kinds.push(event.kind);
            if matches!(event.kind, Kind::Pop | Kind::Stale) {
                self.order.push(event.node);
            } else if self.search.nodes.len() - self.order.len() > self.peaks.len() {
                self.peaks.push(event.step);
            }
        }
        false
    }

    pub fn reached(&self) -> usize {
        self.search.reached()
    }

    /// Runs whatever steps are left. The timeline starts at step 0.
    pub fn finish(mut self) -> Result<Timeline> {
        self.advance(usize::MAX);
        let Self { mut search, mut kinds, mut order, peaks } = self;
        let answer = search.answer()?;
        let pops = order.len();
        order.extend(search.drain_frontier());
        search.nodes.shrink_to_fit();
        kinds.shrink_to_fit();
        order.shrink_to_fit();
        let rows = Rows::new(&search, &order, &kinds);
        let layer_marks = rows.layer_marks(kinds.len() as Step);
        Ok(Timeline {
            search,
            answer,
            kinds,
            order,
            pops,
            peaks,
            rows,
            layer_marks,
            step: 0,
            live_rows: RefCell::default(),
            trails: RefCell::default(),
        })
    }
}
