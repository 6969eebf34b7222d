//! Serves the guests' page, and carries messages between each page and the app.
//!
//! It has one thread, from "Invite" until it is stopped, and knows neither the secret nor any rule of the game.

pub mod addresses;
mod http;
mod line;

use std::collections::BTreeMap;
use std::io;
use std::net::SocketAddr;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::JoinHandle;
use std::time::Duration;

use tokio::net::TcpListener;
use tokio::sync::{mpsc, oneshot};
use tokio::task::{AbortHandle, JoinSet};

use super::mailbox::Mailbox;
use crate::app::Message;
use crate::guests::Line;
use crate::ui::guest::Farewell;
use line::{Connection, PARTING};

/// The most connections at once: eight guests, each with a browser that fetches six files at a time.
const MOST_CONNECTIONS: usize = 64;

/// The most updates that wait for one page.
const MOST_WAITING: usize = 4;

/// How long to wait when a connection can't be accepted, as when the process has no more files.
const RESPITE: Duration = Duration::from_millis(100);

/// No server reuses the number of another's line, whose mail may still be on its way.
static LINES_SO_FAR: AtomicU64 = AtomicU64::new(0);

pub struct Server {
    pub address: SocketAddr,
    lines: Lines,
    /// The thread ends once this is dropped.
    stop: oneshot::Sender<()>,
    thread: JoinHandle<()>,
}

/// The app's end of each connection, oldest first.
#[derive(Clone, Default)]
struct Lines(Arc<Mutex<BTreeMap<Line, End>>>);

struct End {
    updates: mpsc::Sender<String>,
    farewell: Option<oneshot::Sender<Farewell>>,
    /// Whether it has shown the secret. The app sends nothing to any other.
    is_guest: bool,
    task: AbortHandle,
}

impl Server {
    /// Port 0 takes any free one.
    pub fn start(address: SocketAddr, mailbox: Mailbox<Message>) -> io::Result<Self> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let listener = runtime.block_on(TcpListener::bind(address))?;
        let (address, lines, (stop, stopped)) =
            (listener.local_addr()?, Lines::default(), oneshot::channel());
        let serving = accept(listener, lines.clone(), mailbox, stopped);
        let thread =
            std::thread::Builder::new().name("guests".into()).spawn(move || runtime.block_on(serving))?;
        Ok(Self { address, lines, stop, thread })
    }

    /// Whether a line would take an update. One that is slow takes none, and so costs no more memory.
    pub fn has_room(&self, line: Line) -> bool {
        self.lines.lock().get(&line).is_some_and(|end| end.updates.capacity() > 0)
    }

    /// It is dropped unless the line [has room](Self::has_room).
    pub fn send(&self, line: Line, update: String) {
        if let Some(end) = self.lines.lock().get_mut(&line) {
            end.is_guest = true;
            let _ = end.updates.try_send(update);
        }
    }

    /// Frees the port and tells every page that the invitation has ended. That may take a moment, so it is for
    /// the caller to wait or not.
    pub fn stop(self) -> JoinHandle<()> {
        drop(self.stop);
        self.thread
    }

    pub fn hang_up(&self, line: Line, farewell: Farewell) {
        self.lines.lock().get_mut(&line).into_iter().for_each(|end| end.hang_up(farewell));
    }
}

impl Lines {
    fn lock(&self) -> MutexGuard<'_, BTreeMap<Line, End>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl End {
    fn hang_up(&mut self, farewell: Farewell) {
        self.is_guest = false;
        let _ = self.farewell.take().map(|sender| sender.send(farewell));
    }
}

async fn accept(
    listener: TcpListener,
    lines: Lines,
    mailbox: Mailbox<Message>,
    mut stopped: oneshot::Receiver<()>,
) {
    let mut tasks = JoinSet::new();
    loop {
        tokio::select! {
            _ = &mut stopped => break,
            Some(_) = tasks.join_next() => lines.lock().retain(|_, end| !end.task.is_finished()),
            accepted = listener.accept() => match accepted {
                Ok((stream, _)) => {
                    let line = LINES_SO_FAR.fetch_add(1, Ordering::Relaxed);
                    let (to_page, updates) = mpsc::channel(MOST_WAITING);
                    let (to_part, farewell) = oneshot::channel();
                    let connection = Connection { line, mailbox: mailbox.clone(), updates, farewell };
                    let task = tasks.spawn(connection.serve(stream));
                    let end = End { updates: to_page, farewell: Some(to_part), is_guest: false, task };
                    admit(&mut lines.lock(), line, end);
                }
                Err(_) => tokio::time::sleep(RESPITE).await,
            },
        }
    }
    drop(listener);
    lines.lock().values_mut().for_each(|end| end.hang_up(Farewell::Ended));
    let _ = tokio::time::timeout(PARTING, tasks.join_all()).await;
}

/// At the limit, the oldest connection that hasn't shown the secret makes room.
fn admit(lines: &mut BTreeMap<Line, End>, line: Line, end: End) {
    lines.insert(line, end);
    let too_many = lines.len().saturating_sub(MOST_CONNECTIONS);
    lines.extract_if(.., |_, end| !end.is_guest).take(too_many).for_each(|(_, end)| end.task.abort());
}
