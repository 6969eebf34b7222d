//! An errand is work that takes several operations, such as a backup. It is written as an `async` function,
//! which stops at each question to the store and is carried on when the answers are in.

use std::cell::RefCell;
use std::future::{Future, poll_fn};
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use super::news::{News, Progress};
use super::operation::{Answer, Operation};

/// How many operations a long errand asks for at once. A stroke waits behind no more than these.
pub const ROUND: usize = 32;

/// What an errand reaches the store through.
#[derive(Clone, Default)]
pub struct Line(Rc<RefCell<Traffic>>);

#[derive(Default)]
struct Traffic {
    unsent: Vec<Operation>,
    awaited: usize,
    answers: Vec<Answer>,
    progress: Option<Progress>,
}

impl Line {
    /// With no operations it only lets the app have a turn.
    pub async fn ask_all(&self, operations: impl IntoIterator<Item = Operation>) -> Vec<Answer> {
        let unsent = Vec::from_iter(operations);
        self.0.replace_with(|it| Traffic { awaited: unsent.len(), unsent, answers: Vec::new(), ..*it });
        let mut has_stopped = false;
        poll_fn(|_| if std::mem::replace(&mut has_stopped, true) { Poll::Ready(()) } else { Poll::Pending })
            .await;
        std::mem::take(&mut self.0.borrow_mut().answers)
    }

    pub async fn ask(&self, operation: Operation) -> Answer {
        self.ask_all([operation]).await.remove(0)
    }

    pub fn report(&self, progress: Progress) {
        self.0.borrow_mut().progress = Some(progress);
    }

    pub fn answer(&self, answer: Answer) {
        self.0.borrow_mut().answers.push(answer);
    }
}

pub struct Errand {
    pub line: Line,
    work: Pin<Box<dyn Future<Output = News>>>,
}

impl Errand {
    pub fn new(work: impl AsyncFnOnce(&Line) -> News + 'static) -> Self {
        let line = Line::default();
        Self { line: line.clone(), work: Box::pin(async move { work(&line).await }) }
    }

    /// Whether it has all the answers that it asked for.
    pub fn can_go_on(&self) -> bool {
        let traffic = self.line.0.borrow();
        traffic.answers.len() == traffic.awaited
    }

    /// Works until it has ended or has more to ask. It must be able to go on.
    pub fn go_on(&mut self) -> Result<News, Vec<Operation>> {
        match self.work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(news) => Ok(news),
            Poll::Pending => Err(std::mem::take(&mut self.line.0.borrow_mut().unsent)),
        }
    }

    pub fn progress(&self) -> Option<Progress> {
        self.line.0.borrow().progress
    }
}
