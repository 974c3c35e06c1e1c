//! One client's WebSocket: its hello, its limits and its heartbeat. The room's own task does the rest.

use std::net::{IpAddr, SocketAddr};
use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use axum::Extension;
use axum::extract::ws::{CloseFrame, Message, WebSocket};
use axum::extract::{ConnectInfo, Path, State, WebSocketUpgrade};
use axum::http::{HeaderMap, StatusCode};
use axum::response::Response;
use rooms::{Closed, Code, Key, LARGEST_MESSAGE, Refusal, Reply, Request};
use tokio::sync::mpsc;
use tokio::time::timeout;

use super::crowd::Place;
use super::rooms::{RoomEndpoints, refused};
use crate::online::{Hello, Mail, Outgoing, SocketId};
use crate::sync::lock;

const HEARTBEAT: Duration = Duration::from_secs(5);
const LONGEST_SILENCE: Duration = Duration::from_secs(15);
const LONGEST_FAREWELL: Duration = Duration::from_secs(1);
/// In each heartbeat.
const MOST_MESSAGES: u32 = 150;
const BETWEEN_REACTIONS: Duration = Duration::from_secs(1);
/// A client that is this many messages behind is dropped.
const LONGEST_QUEUE: usize = 256;
/// axum's 128 KiB for each socket would be most of the server's memory.
const READ_BUFFER: usize = 1024;
const LARGEST_WRITE: usize = 256 * 1024;

static SOCKETS: AtomicU64 = AtomicU64::new(0);

/// The reason to tell the client, if it can still hear one.
type End = Option<Closed>;

pub async fn accept(
    State(endpoints): State<Arc<RoomEndpoints>>,
    Path(code): Path<String>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    Extension(place): Extension<Arc<Place>>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    if !endpoints.clients.is_own_origin(&headers) {
        return refused(StatusCode::FORBIDDEN, "origin");
    }
    let (client, running) = (endpoints.clients.client(peer.ip(), &headers), endpoints.sockets.token());
    let upgrade = upgrade.max_message_size(LARGEST_MESSAGE).max_frame_size(LARGEST_MESSAGE);
    let upgrade =
        upgrade.read_buffer_size(READ_BUFFER).write_buffer_size(0).max_write_buffer_size(LARGEST_WRITE);
    // Every other refusal comes over the socket, since a browser can't read a refused handshake.
    upgrade.on_upgrade(move |socket| async move {
        let _running = running;
        let id = SOCKETS.fetch_add(1, Ordering::Relaxed);
        let mut line = Line { id, socket, client, endpoints: &endpoints, place: &place, mailbox: None };
        let end = {
            // Pinned here, or each future around it would have space for a copy, in every socket's task.
            let serving = pin!(line.serve(code.parse().ok()));
            place.until_dismissed(endpoints.stop.run_until_cancelled(serving)).await
        };
        if let Some(mailbox) = line.mailbox.take() {
            _ = mailbox.send(Mail::Gone(id)).await;
        }
        if let Some(reason) = end.flatten().unwrap_or(Some(Closed::Unavailable)) {
            _ = timeout(LONGEST_FAREWELL, line.close(reason)).await;
        }
    })
}

struct Line<'a> {
    id: SocketId,
    socket: WebSocket,
    client: IpAddr,
    endpoints: &'a RoomEndpoints,
    place: &'a Place,
    mailbox: Option<mpsc::Sender<Mail>>,
}

impl Line<'_> {
    async fn serve(&mut self, code: Option<Code>) -> End {
        let Some(_counted) = self.endpoints.count_socket(self.client) else {
            return Some(Closed::TooManySockets);
        };
        let key = match timeout(LONGEST_SILENCE, self.socket.recv()).await {
            Ok(Some(Ok(Message::Text(text)))) => Request::parse_hello(&text).map(|token| token.key()),
            _ => Err(Closed::NoHello),
        };
        match async { self.knock(code.ok_or(Closed::NoSuchRoom)?, key?).await }.await {
            Ok((first, inbox)) => {
                self.socket.send(first.into()).await.ok()?;
                self.relay(inbox).await
            }
            Err(reason) => Some(reason),
        }
    }

    /// A client that has tried too many codes learns nothing of any room, but is still let back to its own seats.
    async fn knock(&mut self, code: Code, key: Key) -> Result<(String, mpsc::Receiver<Outgoing>), Closed> {
        // Counted first, or a burst of guesses would all pass.
        let is_for_members_only = lock(&self.endpoints.guesses).admit(self.client, Instant::now()).is_err();
        let (outgoing, mut inbox) = mpsc::channel(LONGEST_QUEUE);
        let mailbox = self.mailbox.insert(self.endpoints.rooms.mailbox(code));
        let hello = Hello { socket: self.id, key, outgoing, is_for_members_only, mailbox: mailbox.clone() };
        _ = mailbox.send(Mail::Hello(hello.into())).await;
        match inbox.recv().await.unwrap_or(Err(Closed::Unavailable)) {
            Err(Closed::NoSuchRoom | Closed::Expired) if is_for_members_only => Err(Closed::TooManyGuesses),
            Err(Closed::NoSuchRoom) => Err(Closed::NoSuchRoom),
            first => {
                if !is_for_members_only {
                    lock(&self.endpoints.guesses).refund(self.client);
                }
                Ok((first?, inbox))
            }
        }
    }

    async fn relay(&mut self, mut inbox: mpsc::Receiver<Outgoing>) -> End {
        let mut heartbeat = tokio::time::interval_at(tokio::time::Instant::now() + HEARTBEAT, HEARTBEAT);
        let (mut last_heard, mut messages, mut last_reaction) = (Instant::now(), 0, None::<Instant>);
        loop {
            let message = tokio::select! {
                outgoing = inbox.recv() => {
                    match outgoing? {
                        Ok(text) => self.socket.send(text.into()).await.ok()?,
                        Err(reason) => return Some(reason),
                    }
                    continue;
                }
                _ = heartbeat.tick() => {
                    messages = 0;
                    (last_heard.elapsed() < LONGEST_SILENCE).then_some(())?;
                    // A browser answers these even in a tab whose timers it has slowed.
                    self.socket.send(Message::Ping(Default::default())).await.ok()?;
                    continue;
                }
                message = self.socket.recv() => message?,
            };
            (last_heard, messages) = (Instant::now(), messages + 1);
            self.place.hear();
            let request = match message {
                _ if messages > MOST_MESSAGES => return Some(Closed::TooFast),
                // Or the connection is broken, and nobody hears the reason.
                Err(_) => return Some(Closed::TooLarge),
                Ok(Message::Text(text)) => Request::parse(&text),
                Ok(Message::Binary(_)) => Err(Refusal::Malformed),
                Ok(Message::Ping(_) | Message::Pong(_) | Message::Close(_)) => continue,
            };
            match request {
                Ok(Request::Ping) => self.say(Reply::Pong).await?,
                Ok(Request::React(_))
                    if last_reaction.is_some_and(|time| time.elapsed() < BETWEEN_REACTIONS) =>
                {
                    self.say(Reply::Refused { id: None, reason: Refusal::TooFast }).await?;
                }
                Ok(request) => {
                    last_reaction = matches!(request, Request::React(_)).then(Instant::now).or(last_reaction);
                    self.mailbox.as_ref()?.send(Mail::Request(self.id, request)).await.ok()?;
                }
                Err(reason) => self.say(Reply::Refused { id: None, reason }).await?,
            }
        }
    }

    async fn say(&mut self, reply: Reply) -> Option<()> {
        self.socket.send(serde_json::to_string(&reply).expect("plain data").into()).await.ok()
    }

    async fn close(&mut self, reason: Closed) -> Option<()> {
        self.say(Reply::Closed(reason)).await?;
        self.socket
            .send(Message::Close(Some(CloseFrame { code: reason.code(), reason: "".into() })))
            .await
            .ok()?;
        // Closing with anything unread would reset the connection, and might take the reason with it.
        while let Some(Ok(_)) = self.socket.recv().await {}
        Some(())
    }
}
