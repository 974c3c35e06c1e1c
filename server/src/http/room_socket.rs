//! One client's WebSocket: its hello, its limits and its heartbeat. The room's own task does the rest.

use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use axum::Extension;
use axum::extract::ws::{CloseFrame, Message, WebSocket};
use axum::extract::{Path, State, WebSocketUpgrade};
use axum::response::Response;
use rooms::{Closed, Code, LARGEST_MESSAGE, Refusal, Reply, Request, Unreadable};
use tokio::sync::mpsc;
use tokio::time::{sleep_until, timeout};

use super::crowd::Place;
use super::rooms::RoomEndpoints;
use crate::log::warn_seldom;
use crate::online::{COMMAND, Client, Feed, Hello, Mail, SocketId, feed};

const HEARTBEAT: Duration = Duration::from_secs(5);
const LONGEST_SILENCE: Duration = Duration::from_secs(15);
const LONGEST_FAREWELL: Duration = Duration::from_secs(1);
/// In each heartbeat.
const MOST_MESSAGES: u32 = 150;
const BETWEEN_REACTIONS: Duration = Duration::from_secs(1);
/// axum's 128 KiB for each socket would be most of the server's memory.
const READ_BUFFER: usize = 1024;
const LARGEST_WRITE: usize = 256 * 1024;

static SOCKETS: AtomicU64 = AtomicU64::new(0);

/// The reason to tell the client, if it can still hear one.
type End = Option<Closed>;

pub async fn accept(
    State(endpoints): State<Arc<RoomEndpoints>>,
    Path(code): Path<String>,
    Extension(place): Extension<Arc<Place>>,
    client: Client,
    upgrade: WebSocketUpgrade,
) -> Response {
    let running = endpoints.sockets.token();
    let upgrade = upgrade.max_message_size(LARGEST_MESSAGE).max_frame_size(LARGEST_MESSAGE);
    let upgrade =
        upgrade.read_buffer_size(READ_BUFFER).write_buffer_size(0).max_write_buffer_size(LARGEST_WRITE);
    // Every other refusal comes over the socket, since a browser can't read a refused handshake.
    upgrade.on_upgrade(move |socket| async move {
        let _running = running;
        let id = SOCKETS.fetch_add(1, Ordering::Relaxed);
        let mut line = Caller { id, socket, client, endpoints: &endpoints, place: &place, mailbox: None };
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

struct Caller<'a> {
    id: SocketId,
    socket: WebSocket,
    client: Client,
    endpoints: &'a RoomEndpoints,
    place: &'a Place,
    mailbox: Option<mpsc::Sender<Mail>>,
}

impl Caller<'_> {
    async fn serve(&mut self, code: Option<Code>) -> End {
        let Some(_counted) = self.client.count_socket() else {
            return Some(Closed::TooManySockets);
        };
        let hello = match timeout(LONGEST_SILENCE, self.socket.recv()).await {
            Ok(Some(Ok(Message::Text(text)))) => Request::parse_hello(&text),
            _ => Err(Closed::NoHello),
        };
        match async { self.knock(code.ok_or(Closed::NoSuchRoom)?, hello?).await }.await {
            Ok(_) if !self.place.keep() => {
                warn_seldom!("a player was turned away: the server is at --max-connections");
                Some(Closed::Unavailable)
            }
            Ok((first, feed)) => {
                self.socket.send(first.into()).await.ok()?;
                self.relay(feed).await
            }
            Err(reason) => Some(reason),
        }
    }

    /// A client that has tried too many codes learns nothing of any other room, but is still let into its own.
    async fn knock(&mut self, code: Code, hello: rooms::Hello) -> Result<(String, Feed), Closed> {
        let _turn = self.client.begin_errand().await.ok_or(Closed::TooFast)?;
        let (must_be_known, (feeder, feed)) = (!self.client.may_try(code), feed());
        let mailbox = self.mailbox.insert(self.endpoints.rooms.mailbox(code));
        let (socket, client) = (self.id, self.client.clone());
        let (key, is_screen, is_brief) = (hello.token.key(hello.screen), hello.screen, hello.brief);
        let hello = Hello {
            socket,
            key,
            is_screen,
            is_brief,
            client,
            feeder,
            must_be_known,
            mailbox: mailbox.clone(),
        };
        _ = mailbox.send(Mail::Hello(hello.into())).await;
        match feed.next().await.map_err(|end| end.unwrap_or(Closed::Unavailable)) {
            Ok(first) => {
                self.client.was_right(code);
                // Everyone is told of its coming, and later of its going.
                self.client.spend(feed.price());
                Ok((first, feed))
            }
            Err(Closed::NoSuchRoom | Closed::Expired) if must_be_known => Err(Closed::TooManyGuesses),
            Err(reason) => {
                if reason != Closed::NoSuchRoom {
                    self.client.refund_guess(code);
                }
                Err(reason)
            }
        }
    }

    async fn relay(&mut self, feed: Feed) -> End {
        let mut heartbeat = tokio::time::interval_at(tokio::time::Instant::now() + HEARTBEAT, HEARTBEAT);
        let (mut last_heard, mut messages, mut last_reaction) = (Instant::now(), 0, None::<Instant>);
        // A request that waits for its client's share of the server. Nothing more is read meanwhile.
        let mut held = None;
        loop {
            let due = held.as_ref().map(|&(due, _)| due);
            let message = tokio::select! {
                next = feed.next() => {
                    match next {
                        Ok(text) => self.socket.send(text.into()).await.ok()?,
                        Err(end) => return end,
                    }
                    continue;
                }
                () = async { Box::pin(sleep_until(due.expect("checked"))).await }, if due.is_some() => {
                    self.pass_on(held.take()?.1).await?;
                    continue;
                }
                _ = heartbeat.tick() => {
                    messages = 0;
                    (last_heard.elapsed() < LONGEST_SILENCE).then_some(())?;
                    // A browser answers these even in a tab whose timers it has slowed.
                    self.socket.send(Message::Ping(Default::default())).await.ok()?;
                    continue;
                }
                message = self.socket.recv(), if due.is_none() => message?,
            };
            (last_heard, messages) = (Instant::now(), messages + 1);
            self.client.spend(1);
            let request = match message {
                _ if messages > MOST_MESSAGES => return Some(Closed::TooFast),
                // Or the connection is broken, and nobody hears the reason.
                Err(_) => return Some(Closed::TooLarge),
                Ok(Message::Text(text)) => Request::parse(&text),
                Ok(Message::Binary(_)) => Err(Unreadable(None)),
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
                    match self.client.spend(COMMAND + feed.price()) {
                        Some(due) => held = Some((due, request)),
                        None => self.pass_on(request).await?,
                    }
                }
                Err(Unreadable(id)) => self.say(Reply::Refused { id, reason: Refusal::Malformed }).await?,
            }
        }
    }

    async fn pass_on(&mut self, request: Request) -> Option<()> {
        self.mailbox.as_ref()?.send(Mail::Request(self.id, request)).await.ok()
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
