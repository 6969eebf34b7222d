//! One connection, from its request to its farewell, and the limits on what comes over it.

use std::time::Duration;

use futures_util::stream::{SplitSink, SplitStream};
use futures_util::{SinkExt, StreamExt};
use tokio::net::TcpStream;
use tokio::sync::{Notify, mpsc, oneshot};
use tokio::time::{Instant, sleep, timeout, timeout_at};
use tokio_tungstenite::tungstenite::protocol::CloseFrame;
use tokio_tungstenite::tungstenite::{Error, Message as Frame};

use super::http::{self, Socket};
use crate::app::Message;
use crate::desktop::mailbox::Mailbox;
use crate::guests::{Line, News, Said};
use crate::ui::guest::Farewell;

/// How long a connection has to fetch its file or to say hello.
const TIME_TO_GREET: Duration = Duration::from_secs(5);

/// The longest that the host is silent, and the longest that a page may be. A page answers each beat.
const BEAT: Duration = Duration::from_secs(2);
const SILENCE: Duration = Duration::from_secs(10);

/// How long a farewell gets to arrive.
pub const PARTING: Duration = Duration::from_millis(500);

/// The [weight](Said::weight) that a page may send in a second, and at once. The second is more than all
/// that a page keeps while it is cut off.
const LIMIT: (f64, f64) = (500.0, 5000.0);

/// The same for what is passed on to the app. A burst is spread out, so that the host's pen never waits behind
/// one, however often a guest dials again.
const PACE: (f64, f64) = (2000.0, 200.0);

/// The code of a closing frame whose reason names a farewell.
const FAREWELL: u16 = 4000;

pub struct Connection {
    pub line: Line,
    pub mailbox: Mailbox<Message>,
    pub updates: mpsc::Receiver<String>,
    pub farewell: oneshot::Receiver<Farewell>,
}

/// Tells the app of a line from its hello on, and of its end however that comes.
struct Greeted<'a>(Line, &'a Mailbox<Message>);

impl Greeted<'_> {
    fn tell(&self, news: News) {
        self.1.post(Message::Line(self.0, news));
    }
}

impl Drop for Greeted<'_> {
    fn drop(&mut self) {
        self.tell(News::Closed);
    }
}

/// Weight that may be spent. It grows back at some rate a second, up to some most.
struct Allowance {
    rate: f64,
    most: f64,
    left: f64,
    counted: Instant,
}

impl Allowance {
    fn new((rate, most): (f64, f64)) -> Self {
        Self { rate, most, left: most, counted: Instant::now() }
    }

    /// Returns how long it will take to make up for it, if that was more than was left.
    fn spend(&mut self, weight: usize) -> Option<Duration> {
        let rested = std::mem::replace(&mut self.counted, Instant::now()).elapsed();
        self.left = (self.left + self.rate * rested.as_secs_f64()).min(self.most) - weight as f64;
        (self.left < 0.0).then(|| Duration::from_secs_f64(-self.left / self.rate))
    }
}

impl Connection {
    pub async fn serve(mut self, stream: TcpStream) {
        let _ = stream.set_nodelay(true);
        let greets_by = Instant::now() + TIME_TO_GREET;
        let socket = tokio::select! {
            answered = timeout_at(greets_by, http::answer(stream)) => answered.ok().flatten(),
            _ = &mut self.farewell => None,
        };
        let Some((mut sink, mut source)) = socket.map(StreamExt::split) else { return };
        let welcome = Notify::new();
        let farewell = tokio::select! {
            heard = listen(&mut source, greets_by, &welcome, self.line, &self.mailbox) => heard.err(),
            () = talk(&mut sink, &mut self.updates, &welcome, &self.mailbox) => None,
            farewell = self.farewell => farewell.ok(),
        };
        if let Some((farewell, socket)) = farewell.zip(source.reunite(sink).ok()) {
            let _ = timeout(PARTING, part(socket, farewell)).await;
        }
    }
}

/// Passes on what the page says, until it goes or breaks a limit.
async fn listen(
    source: &mut SplitStream<Socket>,
    greets_by: Instant,
    welcome: &Notify,
    line: Line,
    mailbox: &Mailbox<Message>,
) -> Result<(), Farewell> {
    let hello = match timeout_at(greets_by, next(source)).await.map_err(|_| Farewell::TooLate)?? {
        Some(Said::Hello(hello)) => hello,
        Some(_) => return Err(Farewell::Unreadable),
        None => return Ok(()),
    };
    let greeted = Greeted(line, mailbox);
    greeted.tell(News::Hello(hello));
    // Nothing more is read from a visitor whom the app doesn't answer.
    welcome.notified().await;
    let [mut limit, mut pace] = [LIMIT, PACE].map(Allowance::new);
    while let Some(said) = timeout(SILENCE, next(source)).await.unwrap_or(Ok(None))? {
        if let Some(debt) = pace.spend(said.weight()) {
            sleep(debt).await;
        }
        match said {
            _ if limit.spend(said.weight()).is_some() => return Err(Farewell::TooFast),
            Said::Hello(_) => return Err(Farewell::Unreadable),
            Said::Act(act) => greeted.tell(News::Act(act)),
            Said::Beat => {}
        }
    }
    Ok(())
}

/// `None` once the page has gone.
async fn next(source: &mut SplitStream<Socket>) -> Result<Option<Said>, Farewell> {
    match source.next().await {
        Some(Ok(Frame::Ping(_) | Frame::Pong(_))) => Ok(Some(Said::Beat)),
        Some(Ok(frame @ (Frame::Text(_) | Frame::Binary(_)))) => Said::read(&frame.into_data()).map(Some),
        Some(Err(Error::Capacity(_))) => Err(Farewell::TooLarge),
        Some(Err(Error::Utf8(_))) => Err(Farewell::Unreadable),
        _ => Ok(None),
    }
}

/// Sends the app's updates, of which the first is the welcome, and beats in between, until the page goes.
async fn talk(
    sink: &mut SplitSink<Socket, Frame>,
    updates: &mut mpsc::Receiver<String>,
    welcome: &Notify,
    mailbox: &Mailbox<Message>,
) {
    let mut next = updates.recv().await;
    welcome.notify_one();
    while let Some(text) = next {
        // The app makes no update for a queue that is full, and waits to be woken.
        if updates.len() + 1 >= updates.max_capacity() {
            mailbox.post(Message::Tick);
        }
        if sink.send(Frame::text(text)).await.is_err() {
            return;
        }
        next = timeout(BEAT, updates.recv()).await.unwrap_or_else(|_| Some("\"beat\"".to_owned()));
    }
}

async fn part(mut socket: Socket, farewell: Farewell) {
    let frame = CloseFrame { code: FAREWELL.into(), reason: farewell.name().into() };
    if socket.close(Some(frame)).await.is_ok() {
        http::linger(socket.get_mut()).await;
    }
}
