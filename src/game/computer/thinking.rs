//! Work that is done a slice at a time, with no thread and no clock.
//!
//! A search is an `async fn` only so that the compiler keeps its place between slices. It never waits for anything.

use std::fmt;
use std::pin::Pin;
use std::task::{Context, Poll, Waker};

/// The positions in a slice, which takes about half a millisecond. No answer depends on it.
const SLICE: u32 = 500;

/// An answer that is being worked out. Dropping it stops the work.
pub struct Thinking<T>(Pin<Box<dyn Future<Output = T>>>);

impl<T> Thinking<T> {
    pub(in crate::game) fn new(work: impl Future<Output = T> + 'static) -> Self {
        Self(Box::pin(work))
    }

    /// Works for one slice. Gives the answer, or else what is left to do.
    pub fn step(mut self) -> Result<T, Self> {
        match self.0.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(answer) => Ok(answer),
            Poll::Pending => Err(self),
        }
    }

    /// Works until it has the answer.
    pub fn finish(mut self) -> T {
        loop {
            match self.step() {
                Ok(answer) => return answer,
                Err(rest) => self = rest,
            }
        }
    }
}

impl<T> fmt::Debug for Thinking<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Thinking")
    }
}

/// Counts the positions that a search looks at.
pub(super) struct Effort {
    spent: u32,
    limit: u32,
    slice_ends: u32,
}

impl Effort {
    pub fn of(positions: u32) -> Self {
        Self { spent: 0, limit: positions, slice_ends: SLICE }
    }

    pub fn count_position(&mut self) {
        self.spent += 1;
    }

    pub fn is_spent(&self) -> bool {
        self.spent >= self.limit
    }

    /// Ends the slice if it is full.
    pub async fn pace(&mut self) {
        if self.spent >= self.slice_ends {
            self.slice_ends = self.spent + SLICE;
            end_slice().await;
        }
    }
}

pub(in crate::game) async fn end_slice() {
    let mut has_paused = false;
    std::future::poll_fn(|_| {
        if std::mem::replace(&mut has_paused, true) { Poll::Ready(()) } else { Poll::Pending }
    })
    .await;
}
