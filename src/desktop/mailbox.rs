//! Carries news from any thread to the event loop, and wakes it.

use std::sync::Arc;

pub struct Mailbox<T>(Arc<dyn Fn(T) + Send + Sync>);

impl<T> Mailbox<T> {
    pub fn new(deliver: impl Fn(T) + Send + Sync + 'static) -> Self {
        Self(Arc::new(deliver))
    }

    pub fn post(&self, news: T) {
        (self.0)(news);
    }
}

impl<T> Clone for Mailbox<T> {
    fn clone(&self) -> Self {
        Self(Arc::clone(&self.0))
    }
}
