//! Long work written as plain loops that can be left and resumed. Nothing here waits for anything:
//! `async` only serves to keep a loop's place between slices.

use std::future::poll_fn;
use std::pin::{Pin, pin};
use std::task::{Context, Poll, Waker};

use crate::search::NodeId;

/// Items between pauses: a few milliseconds' worth at the worst.
pub(super) const SLICE: usize = 1 << 14;

/// Runs `job` up to its next pause.
pub(super) fn resume<T>(job: Pin<&mut dyn Future<Output = T>>) -> Option<T> {
    match job.poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(result) => Some(result),
        Poll::Pending => None,
    }
}

pub(super) fn without_pausing<T>(mut job: Pin<&mut dyn Future<Output = T>>) -> T {
    loop {
        if let Some(result) = resume(job.as_mut()) {
            return result;
        }
    }
}

/// Pauses after each slice of `work`, until it returns that it is done.
pub(super) fn until_done(mut work: impl FnMut() -> bool) -> impl Future<Output = ()> {
    poll_fn(move |_| if work() { Poll::Ready(()) } else { Poll::Pending })
}

pub(super) fn for_each(count: usize, mut work: impl FnMut(usize)) -> impl Future<Output = ()> {
    let mut done = 0;
    until_done(move || {
        let (mut next, until) = (done, count.min(done + SLICE));
        while next < until {
            work(next);
            next += 1;
        }
        done = until;
        done == count
    })
}

#[inline(never)]
pub(super) fn sorted_at_once(ids: Vec<NodeId>, key: &dyn Fn(NodeId) -> u64) -> Vec<NodeId> {
    without_pausing(pin!(sorted(ids, key)))
}

/// A stable radix sort, which unlike the standard library's sorts can pause.
pub(super) async fn sorted(mut ids: Vec<NodeId>, key: &dyn Fn(NodeId) -> u64) -> Vec<NodeId> {
    let bits = if ids.len() < 256 { 4 } else { 11 };
    let mut spare = vec![0; ids.len()];
    let mut shift = 0;
    loop {
        let digit = |key: u64| (key >> shift) as usize & ((1 << bits) - 1);
        let mut places = vec![0_u32; 1 << bits];
        let mut all_keys = 0;
        for_each(ids.len(), |index| {
            let key = key(ids[index]);
            all_keys |= key;
            places[digit(key)] += 1;
        })
        .await;
        if all_keys >> shift == 0 {
            return ids;
        }
        let mut before = 0;
        for place in &mut places {
            before += std::mem::replace(place, before);
        }
        for_each(ids.len(), |index| {
            let place = &mut places[digit(key(ids[index]))];
            spare[*place as usize] = ids[index];
            *place += 1;
        })
        .await;
        std::mem::swap(&mut ids, &mut spare);
        shift += bits;
    }
}
