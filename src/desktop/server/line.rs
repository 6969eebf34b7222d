//! One connection, from its request to its farewell, and the limits on what comes over it.

use std::time::Duration;

use futures_util::stream::{SplitSink, SplitStream};
use futures_util::{SinkExt, StreamExt};
use tokio::net::TcpStream;
use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, timeout, timeout_at};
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
const RATE: f64 = 500.0;
const BURST: f64 = 5000.0;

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

impl Connection {
    pub async fn serve(mut self, stream: TcpStream) {
        let _ = stream.set_nodelay(true);
        let greets_by = Instant::now() + TIME_TO_GREET;
        let socket = tokio::select! {
            answered = timeout_at(greets_by, http::answer(stream)) => answered.ok().flatten(),
            _ = &mut self.farewell => None,
        };
        let Some((mut sink, mut source)) = socket.map(StreamExt::split) else { return };
        let farewell = tokio::select! {
            heard = listen(&mut source, greets_by, self.line, &self.mailbox) => heard.err(),
            () = talk(&mut sink, &mut self.updates, &self.mailbox) => None,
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
    let (mut allowance, mut last) = (BURST, Instant::now());
    while let Some(said) = timeout(SILENCE, next(source)).await.unwrap_or(Ok(None))? {
        let rested = std::mem::replace(&mut last, Instant::now()).elapsed();
        allowance = (allowance + RATE * rested.as_secs_f64()).min(BURST) - said.weight() as f64;
        match said {
            _ if allowance < 0.0 => return Err(Farewell::TooFast),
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

/// Sends the app's updates, and beats in between, until the page goes.
async fn talk(
    sink: &mut SplitSink<Socket, Frame>,
    updates: &mut mpsc::Receiver<String>,
    mailbox: &Mailbox<Message>,
) {
    while let Some(text) = timeout(BEAT, updates.recv()).await.unwrap_or_else(|_| Some("\"beat\"".to_owned()))
    {
        // The app makes no update for a queue that is full, and waits to be woken.
        if updates.len() + 1 >= updates.max_capacity() {
            mailbox.post(Message::Tick);
        }
        if sink.send(Frame::text(text)).await.is_err() {
            return;
        }
    }
}

async fn part(mut socket: Socket, farewell: Farewell) {
    let frame = CloseFrame { code: FAREWELL.into(), reason: farewell.name().into() };
    if socket.close(Some(frame)).await.is_ok() {
        http::linger(socket.get_mut()).await;
    }
}
