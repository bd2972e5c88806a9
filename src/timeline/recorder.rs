//! Runs a search to its end, a slice at a time, and keeps what seeking needs.

use std::cell::{Cell, RefCell};
use std::pin::Pin;
use std::rc::Rc;

use super::Timeline;
use super::rows::Rows;
use super::slicing::{SLICE, for_each, resume, until_done, without_pausing};
use crate::Result;
use crate::search::{Kind, NONE, NodeId, Search, Step};

pub struct Recorder {
    job: Pin<Box<dyn Future<Output = Result<Timeline>>>>,
    reached: Rc<Cell<usize>>,
    result: Option<Result<Timeline>>,
}

impl Recorder {
    pub fn new(search: Search) -> Self {
        let reached = Rc::new(Cell::new(0));
        Self { job: Box::pin(record(search, reached.clone())), reached, result: None }
    }

    /// Does a millisecond or so of work, and returns whether the recording is over.
    pub fn advance(&mut self) -> bool {
        if self.result.is_none() {
            self.result = resume(self.job.as_mut());
        }
        self.result.is_some()
    }

    /// Distinct positions recorded so far.
    pub fn reached(&self) -> usize {
        self.reached.get()
    }

    /// Does whatever work is left. The timeline starts at step 0.
    pub fn finish(mut self) -> Result<Timeline> {
        self.result.unwrap_or_else(|| without_pausing(self.job.as_mut()))
    }
}

/// What the steps did, as `Timeline` keeps it.
struct Log {
    kinds: Vec<Kind>,
    order: Vec<NodeId>,
    peaks: Vec<Step>,
}

impl Log {
    /// Runs one slice of the search, and returns whether it is over.
    #[inline(never)]
    fn follow(&mut self, search: &mut Search) -> bool {
        let mut waiting = search.nodes.len() - self.order.len();
        // Filled in place: in a build optimised for size, a push at every step would be a call.
        let mut buffer = [Kind::Done; SLICE];
        let mut taken = 0;
        let over = search.advance_with(SLICE, |event| {
            buffer[taken] = event.kind;
            taken += 1;
            if matches!(event.kind, Kind::Pop | Kind::Stale) {
                self.order.push(event.node);
                waiting -= 1;
            } else if event.kind.pushes() {
                waiting += 1;
                if waiting > self.peaks.len() {
                    self.peaks.push(event.step);
                }
            }
        });
        self.kinds.extend_from_slice(&buffer[..taken]);
        over
    }
}

async fn record(mut search: Search, reached: Rc<Cell<usize>>) -> Result<Timeline> {
    let mut log = Log { kinds: Vec::new(), order: Vec::new(), peaks: vec![0] };
    until_done(|| {
        let over = log.follow(&mut search);
        reached.set(search.reached());
        over
    })
    .await;
    let answer = search.answer()?;
    let Log { mut kinds, mut order, peaks } = log;
    search.nodes.shrink_to_fit();
    kinds.shrink_to_fit();

    let (pops, mut target_nodes) = (order.len(), Vec::new());
    for_each(search.nodes.len(), |id| {
        if id >= pops
            && let Some(waiting) = search.take_waiting()
        {
            order.push(waiting);
        }
        if search.node(id as NodeId).position == search.target {
            target_nodes.push(id as NodeId);
        }
    })
    .await;
    order.shrink_to_fit();
    let rows = Rows::new(&search, &order, &kinds).await;
    Ok(Timeline {
        search,
        answer,
        kinds,
        order,
        pops,
        peaks,
        target_nodes,
        rows,
        step: 0,
        pushes: 1,
        just_popped: NONE,
        live_rows: RefCell::default(),
        trails: RefCell::default(),
    })
}
