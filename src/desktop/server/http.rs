//! Answers one HTTP request: with one of the page's fixed files, or by opening a WebSocket.

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::handshake::machine::TryParse;
use tokio_tungstenite::tungstenite::handshake::server::{Request, Response, create_response, write_response};
use tokio_tungstenite::tungstenite::http::{StatusCode, header};
use tokio_tungstenite::tungstenite::protocol::{Role, WebSocketConfig};

use crate::guests::{self, LONGEST_MESSAGE};

pub type Socket = WebSocketStream<TcpStream>;

/// The most bytes in a request. Other programs on the same address may have left cookies.
const LONGEST_REQUEST: u64 = 16 << 10;

/// The page loads nothing from elsewhere, and no other page may frame it.
const POLICY: &str = "default-src 'self'; connect-src 'self' ws: wss:; frame-ancestors 'none'";

const SCRIPT: &str = "text/javascript; charset=utf-8";

/// Each file's path, type and bytes.
const FILES: [(&str, &str, &[u8]); 10] = [
    ("/", "text/html; charset=utf-8", include_bytes!("page/index.html")),
    ("/style.css", "text/css; charset=utf-8", include_bytes!("page/style.css")),
    ("/main.js", SCRIPT, include_bytes!("page/main.js")),
    ("/camera.js", SCRIPT, include_bytes!("page/camera.js")),
    ("/contacts.js", SCRIPT, include_bytes!("page/contacts.js")),
    ("/line.js", SCRIPT, include_bytes!("page/line.js")),
    ("/panel.js", SCRIPT, include_bytes!("page/panel.js")),
    ("/paper.js", SCRIPT, include_bytes!("page/paper.js")),
    ("/font.woff2", "font/woff2", include_bytes!("../../../assets/PatrickHand-Latin.woff2")),
    ("/icon.svg", "image/svg+xml", include_bytes!("../../../assets/ink-tac-toe.svg")),
];

/// Gives the socket, if that is what was asked for and granted.
pub async fn answer(mut stream: TcpStream) -> Option<Socket> {
    let Some(request) = read_request(&mut stream).await else {
        return refuse(stream, StatusCode::BAD_REQUEST).await;
    };
    match request.uri().path() {
        "/line" if !is_from_own_page(&request) => refuse(stream, StatusCode::FORBIDDEN).await,
        "/line" => match create_response(&request) {
            Ok(response) => upgrade(stream, &response).await,
            Err(_) => refuse(stream, StatusCode::BAD_REQUEST).await,
        },
        "/look.json" => send(stream, StatusCode::OK, "application/json", guests::look().as_bytes()).await,
        path => match FILES.iter().find(|(known, ..)| *known == path) {
            Some((_, kind, bytes)) => send(stream, StatusCode::OK, kind, bytes).await,
            None => refuse(stream, StatusCode::NOT_FOUND).await,
        },
    }
}

/// `None` unless it is a whole GET of HTTP/1.1.
async fn read_request(stream: &mut TcpStream) -> Option<Request> {
    let (mut limited, mut bytes) = (stream.take(LONGEST_REQUEST), Vec::with_capacity(1024));
    while limited.read_buf(&mut bytes).await.ok()? > 0 {
        if let Some((_, request)) = Request::try_parse(&bytes).ok()? {
            return Some(request);
        }
    }
    None
}

/// Any web page may open a WebSocket to any host, but its browser says where it came from.
fn is_from_own_page(request: &Request) -> bool {
    let Some(origin) = request.headers().get(header::ORIGIN) else { return true };
    let site =
        ["http://", "https://"].iter().find_map(|scheme| origin.as_bytes().strip_prefix(scheme.as_bytes()));
    site.zip(request.headers().get(header::HOST))
        .is_some_and(|(site, host)| site.eq_ignore_ascii_case(host.as_bytes()))
}

async fn upgrade(mut stream: TcpStream, response: &Response) -> Option<Socket> {
    write(&mut stream, response, &[]).await?;
    let limit = Some(LONGEST_MESSAGE);
    let config =
        WebSocketConfig::default().max_message_size(limit).max_frame_size(limit).read_buffer_size(4096);
    Some(WebSocketStream::from_raw_socket(stream, Role::Server, Some(config)).await)
}

async fn refuse(stream: TcpStream, status: StatusCode) -> Option<Socket> {
    send(stream, status, "text/plain", status.to_string().as_bytes()).await
}

/// Ends the connection with one response, so it gives no socket.
async fn send(mut stream: TcpStream, status: StatusCode, kind: &str, body: &[u8]) -> Option<Socket> {
    let response = Response::builder()
        .status(status)
        .header(header::CONTENT_TYPE, kind)
        .header(header::CONTENT_LENGTH, body.len())
        .header(header::CONNECTION, "close")
        .header(header::CACHE_CONTROL, "no-store")
        .header(header::CONTENT_SECURITY_POLICY, POLICY)
        .header(header::X_CONTENT_TYPE_OPTIONS, "nosniff");
    write(&mut stream, &response.body(()).ok()?, body).await?;
    linger(&mut stream).await;
    None
}

async fn write(stream: &mut TcpStream, response: &Response, body: &[u8]) -> Option<()> {
    let mut bytes = Vec::new();
    write_response(&mut bytes, response).ok()?;
    bytes.extend_from_slice(body);
    stream.write_all(&bytes).await.ok()
}

/// Waits for the other end to close. Closing first, with bytes unread, would reset the connection and lose
/// the last thing said.
pub async fn linger(stream: &mut TcpStream) {
    let _ = stream.shutdown().await;
    let _ = tokio::io::copy(stream, &mut tokio::io::sink()).await;
}
