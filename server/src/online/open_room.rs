//! The task of a room that has sockets here. It answers them from its [`Replica`], and tells them of each change
//! once that is stored.

use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::time::Duration;

use rooms::{Closed, Code, Command, Connection, Face, Input, Key, News, Refusal, Reply, Request};
use tokio::sync::mpsc;
use tokio::time::{sleep_until, timeout};

use super::Rooms;
use super::allowance::{Client, NAMING_ALL, work_of_loading};
use super::feed::Feeder;
use super::guests::{Guest, Guests, SocketId};
use super::replica::{Outcome, Replica};
use super::store::Notice;

const BETWEEN_TRIES_TO_LOAD: Duration = Duration::from_secs(1);

pub enum Mail {
    Hello(Box<Hello>),
    Request(SocketId, Request),
    Gone(SocketId),
    Notice(Notice),
    /// The stored room may have changed in any way, or one of its servers may have died.
    LookAgain,
    /// This server has lost the database.
    Lost,
}

pub struct Hello {
    pub socket: SocketId,
    pub key: Key,
    pub is_screen: bool,
    pub is_brief: bool,
    pub client: Client,
    pub feeder: Feeder,
    /// Its client has tried too many codes.
    pub must_be_known: bool,
    pub mailbox: mpsc::Sender<Mail>,
}

pub struct Mailbox {
    mail: mpsc::Receiver<Mail>,
    /// Held until every departure is stored, so that this task outlives its sockets and no second one begins.
    keep_open: Option<mpsc::Sender<Mail>>,
}

pub struct OpenRoom {
    replica: Replica,
    guests: Guests,
    /// As those at the door were last told.
    makes_up_names: bool,
}

impl OpenRoom {
    pub async fn run(code: Code, rooms: Arc<Rooms>, version: Arc<AtomicU64>, mail: mpsc::Receiver<Mail>) {
        let mut mailbox = Mailbox { mail, keep_open: None };
        loop {
            let hello = match timeout(BETWEEN_TRIES_TO_LOAD, mailbox.mail.recv()).await {
                Ok(None) => return,
                Ok(Some(Mail::Hello(hello))) => Some(hello),
                Err(_) if mailbox.keep_open.is_some() => None,
                _ => continue,
            };
            let reason = match Replica::load(code, rooms.clone(), version.clone()).await {
                Ok(replica) => {
                    hello.iter().for_each(|hello| _ = hello.client.spend(work_of_loading(replica.bytes())));
                    let makes_up_names = replica.room().makes_up_names();
                    let mut open = Self { replica, guests: Guests::default(), makes_up_names };
                    let Err(reason) = open.attend(hello, &mut mailbox).await else { return };
                    // Those who are sent away come back, to the room as it is stored.
                    open.guests.close(|_| Some(reason));
                    reason
                }
                Err(reason) => {
                    hello.into_iter().for_each(|hello| hello.feeder.close(reason));
                    reason
                }
            };
            mailbox.keep_open.take_if(|_| reason != Closed::Unavailable);
        }
    }

    /// Until the mailbox closes, or everyone has to be sent away.
    async fn attend(&mut self, first: Option<Box<Hello>>, mailbox: &mut Mailbox) -> Result<(), Closed> {
        if let Some(hello) = first {
            self.greet(*hello, mailbox).await?;
        }
        loop {
            self.note_departures().await?;
            mailbox.keep_open.take_if(|_| self.guests.is_empty() && !self.replica.is_stalled());
            let (deadline, roundup) = (self.replica.deadline(), self.guests.next_roundup());
            tokio::select! {
                biased;
                mail = mailbox.mail.recv() => match mail {
                    Some(mail) => self.read(mail, mailbox).await?,
                    None => return Ok(()),
                },
                () = async { sleep_until(deadline.expect("checked")).await }, if deadline.is_some() => {
                    self.change(&Input::Wait).await?;
                }
                () = async { sleep_until(roundup.expect("checked")).await }, if roundup.is_some() => {
                    self.guests.round_up(self.replica.room().updates(self.replica.version(), &News::default()));
                }
            }
        }
    }

    async fn read(&mut self, mail: Mail, mailbox: &mut Mailbox) -> Result<(), Closed> {
        match mail {
            Mail::Hello(hello) => {
                self.catch_up().await.inspect_err(|&reason| hello.feeder.close(reason))?;
                self.greet(*hello, mailbox).await?;
            }
            Mail::Request(socket, request) => self.answer(socket, request).await?,
            Mail::Gone(socket) => self.guests.remove(socket),
            Mail::Notice(Notice::Reacted(member, reaction)) => {
                self.guests.tell_members(&Reply::Reacted { member, reaction });
            }
            Mail::Notice(Notice::Changed(version)) if version <= self.replica.version() => {}
            Mail::Notice(Notice::Changed(_)) | Mail::LookAgain => self.catch_up().await?,
            Mail::Lost => return Err(Closed::Unavailable),
        }
        Ok(())
    }

    async fn greet(&mut self, hello: Hello, mailbox: &mut Mailbox) -> Result<(), Closed> {
        let Hello { socket, key, is_screen, is_brief, client, feeder, must_be_known, .. } = hello;
        mailbox.keep_open = Some(hello.mailbox);
        let has_lain_still = self.replica.has_lain_still();
        self.note_departures().await?;
        if has_lain_still && !self.replica.room().is_attended() {
            self.change(&Input::Deserted).await?;
        }
        let (room, line) = (self.replica.room(), self.replica.line(socket));
        let member = room.member_with(&key);
        let admission = match member {
            Some(_) => Ok(()),
            None if must_be_known && !room.knows(&key) => Err(Closed::TooManyGuesses),
            None => room.admits(&key, is_screen),
        };
        if let Err(reason) = admission {
            feeder.close(reason);
            return Ok(());
        }
        self.guests.add(Guest::new(socket, key.clone(), client, feeder, is_brief));
        match member {
            Some(member) => while self.change(&Input::Arrive { member, line }).await?.is_none() {},
            None if is_screen => self.add_screen(socket, key).await?,
            None => self.guests.tell_one(socket, &room.door()),
        }
        Ok(())
    }

    async fn answer(&mut self, socket: SocketId, request: Request) -> Result<(), Closed> {
        // Until it isn't overtaken. Its sender may be sent away meanwhile.
        while let Some(guest) = self.guests.get(socket) {
            let (id, verdict) = match (&request, guest.member) {
                (Request::Join { name, face }, None) => {
                    self.replica.note_use(&guest.client);
                    (None, self.join(socket, guest.key.clone(), Some((name.clone(), *face))).await?)
                }
                (Request::Join { .. }, Some(_)) => (None, Some(Ok(()))),
                (&Request::Do { id, .. }, Some(member)) if self.replica.room().has_obeyed(member, id) => {
                    let (room, version) = (self.replica.room(), self.replica.version());
                    guest.update(&mut room.updates(version, &News::default()));
                    (None, Some(Ok(())))
                }
                (&Request::Do { id, ref command }, Some(member)) => {
                    self.replica.note_use(&guest.client);
                    let input = Input::Obey { member, id, command: command.clone() };
                    if input.erases_names() {
                        guest.client.spend(NAMING_ALL + work_of_loading(self.replica.bytes()));
                    }
                    (Some(id), self.change(&input).await?)
                }
                (Request::React(_), Some(member)) if !self.replica.room().takes_reactions_from(member) => {
                    (None, Some(Err(Refusal::NotHost)))
                }
                (&Request::React(reaction), Some(member)) => {
                    self.guests.tell_members(&Reply::Reacted { member, reaction });
                    self.replica.notify(self.replica.room().servers(), Notice::Reacted(member, reaction));
                    (None, Some(Ok(())))
                }
                (&Request::Do { id, .. }, None) => (Some(id), Some(Err(Refusal::NotJoined))),
                (Request::React(_), None) => (None, Some(Err(Refusal::NotJoined))),
                (Request::Hello(_) | Request::Ping, _) => (None, Some(Err(Refusal::Malformed))),
            };
            if let Some(Err(reason)) = &verdict {
                self.guests.tell_one(socket, &Reply::Refused { id, reason: reason.clone() });
            }
            if verdict.is_some() {
                break;
            }
        }
        Ok(())
    }

    /// A screen has no door to wait at, so one that can't be stored is told to come back.
    async fn add_screen(&mut self, socket: SocketId, key: Key) -> Result<(), Closed> {
        loop {
            match self.join(socket, key.clone(), None).await? {
                Some(Ok(())) => return Ok(()),
                Some(Err(_)) => break,
                None => {}
            }
        }
        self.guests.close(|guest| (guest.socket == socket).then_some(Closed::Unavailable));
        Ok(())
    }

    /// `person` is a name and a face, which a screen hasn't.
    async fn join(
        &mut self,
        socket: SocketId,
        key: Key,
        person: Option<(String, Option<Face>)>,
    ) -> Result<Ruling, Closed> {
        // No server tells this one of changes until it has a member.
        self.catch_up().await?;
        let (room, line) = (self.replica.room(), self.replica.line(socket));
        match (room.member_with(&key), room.admits(&key, person.is_none())) {
            (Some(member), _) => self.change(&Input::Arrive { member, line }).await,
            (None, Ok(())) => match person {
                Some((name, face)) => self.change(&Input::Join { key, name, face, line }).await,
                None => self.change(&Input::AddScreen { key, line }).await,
            },
            (None, Err(reason)) => {
                self.guests.close(|guest| (guest.socket == socket).then_some(reason));
                Ok(Some(Ok(())))
            }
        }
    }

    async fn note_departures(&mut self) -> Result<(), Closed> {
        loop {
            let gone = self.replica.cut_off(|socket| self.guests.get(socket).is_some());
            if gone.is_empty() {
                return Ok(());
            }
            self.change(&Input::Depart(gone)).await?;
        }
    }

    async fn change(&mut self, input: &Input) -> Result<Ruling, Closed> {
        let was_stalled = self.replica.is_stalled();
        let outcome = self.replica.change(input).await?;
        if self.replica.is_stalled() && !was_stalled {
            self.guests.tell_members(&Reply::Refused { id: None, reason: Refusal::NotSaved });
        }
        Ok(match outcome {
            Outcome::Made(news) => {
                if let &Input::Obey { member, command: Command::Leave, .. } = input {
                    let has_left = self.replica.room().line_of(member).is_none();
                    self.guests
                        .close(|guest| (has_left && guest.member == Some(member)).then_some(Closed::Left));
                }
                self.broadcast(&news);
                Some(Ok(()))
            }
            Outcome::Refused(reason) => Some(Err(reason)),
            Outcome::Overtaken => self.catch_up().await.map(|()| None)?,
        })
    }

    async fn catch_up(&mut self) -> Result<(), Closed> {
        self.replica.catch_up().await?.iter().for_each(|news| self.broadcast(news));
        Ok(())
    }

    fn broadcast(&mut self, news: &News) {
        let (replica, room) = (&self.replica, self.replica.room());
        let line_of =
            |guest: &Guest| room.member_with(&guest.key).map(|member| (member, room.line_of(member)));
        let is_own = |guest: &Guest, line: Option<Connection>| line == Some(replica.line(guest.socket));
        self.guests.admit(|guest| line_of(guest).filter(|&(_, line)| is_own(guest, line)).map(|seat| seat.0));
        self.guests.close(|guest| match line_of(guest) {
            _ if guest.member.is_none() => None,
            None => Some(Closed::Removed),
            // Another server took this one for dead.
            Some((_, None)) => Some(Closed::Unavailable),
            Some((_, line)) => (!is_own(guest, line)).then_some(Closed::Replaced),
        });
        self.guests.update_members(room.updates(replica.version(), news));
        if std::mem::replace(&mut self.makes_up_names, room.makes_up_names()) != self.makes_up_names {
            self.guests.tell_the_door(&room.door());
        }
    }
}

/// `None` if another server got in first. Then the room has been read again, and nothing was done.
type Ruling = Option<Result<(), Refusal>>;
