//! This page's stay in one room: what the server has said, and what has been asked of it.

use games::Millis;
use games::save;
use leptos::prelude::*;
use rooms::{
    Choice, Closed, Code, Command, Face, Hello, Kind, MemberId, PROTOCOL, Reaction, Refusal, Request,
    Results, Token, Unanswered,
};

use super::line::Line;
use super::stored::{SEATS, fresh_token, note_removal};
use crate::catalogue::t;
use crate::platform::device;
use crate::platform::network::SocketEvent;
use crate::platform::timer::Timer;
use crate::room::wire::Unread;
use crate::room::wire::{GameView, Reply, RoomView};
use crate::room::words;
use crate::stored::online::note_results;
use crate::ui::{announcer, effect, memo, set_if_changed};

/// How long a passing remark stays.
const REMARK: Millis = 4_000;

#[derive(Clone, Copy, PartialEq)]
pub enum Status {
    Knocking,
    /// The server has never answered.
    Unreachable,
    AtDoor(Doorway),
    Inside,
    /// The player is out, and the server is told as soon as it can be.
    Leaving,
    Closed(Closed),
}

/// What can be seen of a room from its door.
#[derive(Clone, Copy, PartialEq)]
pub struct Doorway {
    pub kind: Kind,
    pub is_empty: bool,
    pub made_up_names: bool,
}

/// What a game's table is told, once the view shows it.
pub enum Word {
    Events(Vec<Unread>),
    Refused(Command, Refusal),
}

type Listener = Box<dyn Fn(Word) + Send + Sync>;

#[derive(Clone, Copy)]
pub struct Session {
    pub code: Code,
    /// It only shows the room, to everyone who is in front of it.
    pub is_screen: bool,
    pub token: StoredValue<Token>,
    pub status: RwSignal<Status>,
    pub is_live: RwSignal<bool>,
    view: RwSignal<RoomView>,
    /// By the device's steady clock.
    pub view_came_at: StoredValue<Millis>,
    pub unanswered: RwSignal<Unanswered>,
    pub name_problem: RwSignal<Option<String>>,
    /// The latest, with a count that tells it from the same one before.
    pub reaction: RwSignal<Option<(u32, MemberId, Reaction)>>,
    pub hides_reactions: RwSignal<bool>,
    pub wants_hand_only: RwSignal<bool>,
    remark: RwSignal<Option<(Millis, String)>>,
    listener: StoredValue<Option<Listener>>,
    /// Sent, and not yet answered.
    joining_as: StoredValue<Option<Request>>,
    line: Line,
}

impl Session {
    /// Lasts as long as the calling component.
    pub fn open(code: Code, is_screen: bool) -> Self {
        let (token, hides_reactions, hand_only) =
            SEATS.update(|seats| (seats.token(code, fresh_token()), seats.hides_reactions, seats.hand_only));
        let this = Self {
            code,
            is_screen,
            token: StoredValue::new(token),
            status: RwSignal::new(Status::Knocking),
            is_live: RwSignal::new(false),
            view: RwSignal::default(),
            view_came_at: StoredValue::new(0),
            unanswered: RwSignal::default(),
            name_problem: RwSignal::new(None),
            reaction: RwSignal::new(None),
            hides_reactions: RwSignal::new(hides_reactions),
            wants_hand_only: RwSignal::new(hand_only),
            remark: RwSignal::new(None),
            listener: StoredValue::new(None),
            joining_as: StoredValue::new(None),
            line: Line::new(format!("/api/rooms/{code}/socket")),
        };
        if !is_screen {
            this.count_results();
        }
        this.line.listen(move |event| untrack(|| this.on_socket_event(event)));
        this.line.start();
        effect(move || {
            let is_closed = matches!(this.status.get(), Status::Leaving | Status::Closed(_));
            mark_connection((!is_closed).then_some(if this.is_live.get() { "live" } else { "reconnecting" }));
        });
        on_cleanup(|| mark_connection(None));
        this
    }

    /// One part of the view, which notifies only when that part changes.
    pub fn select<T: PartialEq + Send + Sync + 'static>(
        self,
        part: impl Fn(&RoomView) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        memo(move || part(&self.view.read()))
    }

    /// The same of the game, which may have gone before its elements do.
    pub fn select_game<T: Default + PartialEq + Send + Sync + 'static>(
        self,
        part: impl Fn(&GameView) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        self.select(move |view| view.game.as_ref().map(&part).unwrap_or_default())
    }

    /// For what is quick to draw again at any change of the view.
    pub fn read<T>(self, part: impl FnOnce(&RoomView) -> T) -> T {
        part(&self.view.read())
    }

    pub fn peek<T>(self, part: impl FnOnce(&RoomView) -> T) -> T {
        part(&self.view.read_untracked())
    }

    /// The host sees a choice as soon as it is made.
    pub fn choice(self) -> Choice {
        let as_choice =
            |command: &Command| if let Command::Choose(choice) = command { Some(*choice) } else { None };
        let wanted = self.unanswered.read().commands().rev().find_map(as_choice);
        wanted.unwrap_or(self.view.read().choice)
    }

    pub fn choose(self, change: impl FnOnce(&mut Choice)) {
        let mut choice = untrack(|| self.choice());
        change(&mut choice);
        self.ask(Command::Choose(choice));
    }

    /// Whether the line is up. If not, the player is told that what they have just tried came to nothing: by the
    /// time that it could be sent, the room may be another.
    pub fn check_line(self) -> bool {
        let is_live = self.is_live.get_untracked();
        if !is_live {
            self.remark(t!(room::not_sent).into());
        }
        is_live
    }

    pub fn ask(self, command: Command) {
        if self.check_line() {
            let id = self.unanswered.write().add(command);
            self.send_from(id);
        }
    }

    pub fn leave(self) {
        self.status.set(Status::Leaving);
        self.say_goodbye();
    }

    fn say_goodbye(self) {
        if self.is_live.get_untracked() {
            self.ask(Command::Leave);
        }
    }

    pub fn join(self, name: String, face: Option<Face>) {
        let request = Request::Join { name, face };
        self.name_problem.set(None);
        self.line.send(&request);
        self.joining_as.set_value(Some(request));
    }

    pub fn react(self, reaction: Reaction) {
        if self.check_line() {
            self.line.send(&Request::React(reaction));
        }
    }

    /// For what this page can't read.
    pub fn close_as_outdated(self) {
        self.hear(Reply::Closed(Closed::Outdated));
    }

    pub fn knock_again(self) {
        self.unanswered.set(Unanswered::default());
        self.status.set(Status::Knocking);
        self.line.start();
    }

    /// For as long as the calling component lives.
    pub fn on_word(self, listener: impl Fn(Word) + Send + Sync + 'static) {
        self.listener.set_value(Some(Box::new(listener)));
        on_cleanup(move || _ = self.listener.try_set_value(None));
    }

    /// What the viewer most needs to know just now, besides the game.
    pub fn aside(self) -> Option<String> {
        let lasting = || {
            if !self.is_live.get() {
                return Some(t!(room::reconnecting).into());
            }
            let view = self.view.read();
            let game = view.game.as_ref().filter(|game| game.is_viewer_stood_in());
            game.map(|game| t!(room::you_are_stood_in, bot = game.kind.has_bots()))
                .or_else(|| words::absent_awaited(&view))
        };
        self.remark.get().map(|remark| remark.1).or_else(lasting)
    }

    pub fn remark(self, text: String) {
        let time = device::now();
        announcer::add(&text);
        self.remark.set(Some((time, text)));
        Timer::after(REMARK, move || {
            _ = self.remark.try_update(|remark| remark.take_if(|remark| remark.0 == time))
        });
    }

    fn count_results(self) {
        let results = self.select(move |view| {
            let is_gone = matches!(self.status.get(), Status::Closed(Closed::Left | Closed::Removed));
            let has_seat =
                view.game.as_ref().is_some_and(|game| game.seat.is_some() && game.winners.is_none());
            let has_heard = !view.members.is_empty();
            has_heard.then(|| Results { results: view.results.clone(), playing: has_seat && !is_gone })
        });
        effect(move || {
            results
                .read()
                .iter()
                .for_each(|results| note_results(self.code, &self.token.read_value(), results))
        });
    }

    fn send_from(self, id: u32) {
        self.unanswered.read_untracked().requests(id).for_each(|request| self.line.send(&request));
    }

    fn tell(self, word: Word) {
        if let Some(listener) = &*self.listener.read_value() {
            listener(word);
        }
    }

    fn on_socket_event(self, event: SocketEvent) {
        match event {
            SocketEvent::Opened => {
                let (token, screen) = (self.token.get_value(), self.is_screen);
                self.line.send(&Request::Hello(Hello { protocol: PROTOCOL, token, screen, brief: true }))
            }
            SocketEvent::Message(text) => {
                let reply = text.parse().ok().and_then(|json| save::read(&json).ok());
                self.hear(reply.unwrap_or(Reply::Closed(Closed::Outdated)));
            }
            SocketEvent::Closed => {
                if self.is_live.get() {
                    announcer::add(t!(room::reconnecting));
                    self.is_live.set(false);
                    self.remark.set(None);
                }
                if self.status.get() == Status::Knocking && self.line.failures() > 1 {
                    self.status.set(Status::Unreachable);
                }
            }
        }
    }

    fn hear(self, reply: Reply) {
        let (is_leaving, kind) = (self.status.get() == Status::Leaving, self.peek(|view| view.choice.kind));
        match reply {
            // The leaving was heard, and only its answer was lost.
            Reply::Door { .. } if is_leaving => self.hear(Reply::Closed(Closed::Left)),
            Reply::Update { acked, .. } if is_leaving => {
                self.unanswered.write().acknowledge(acked);
                self.come_alive(Status::Leaving);
                self.say_goodbye();
            }
            Reply::Door { kind, people, made_up_names } => {
                self.come_alive(Status::AtDoor(Doorway { kind, is_empty: people == 0, made_up_names }));
                self.joining_as.read_value().iter().for_each(|request| self.line.send(request));
            }
            Reply::Update { acked, mut view, events, .. } => {
                view.name_seats();
                let is_new_socket = !self.is_live.get();
                let remark = (self.status.get() == Status::Inside)
                    .then(|| self.peek(|before| words::news(before, &view)));
                self.view_came_at.set_value(device::now());
                self.view.set(*view);
                self.unanswered.write().acknowledge(acked);
                self.joining_as.set_value(None);
                self.come_alive(Status::Inside);
                if is_new_socket {
                    self.send_from(0);
                }
                self.tell(Word::Events(events));
                remark.flatten().into_iter().for_each(|remark| self.remark(remark));
            }
            Reply::Refused { reason, .. } if self.status.get() != Status::Inside => {
                self.joining_as.set_value(None);
                self.name_problem.set(words::refusal(&reason, kind));
            }
            Reply::Refused { id, reason } => {
                if matches!(reason, Refusal::NameEmpty | Refusal::NameTooLong) {
                    self.name_problem.set(words::refusal(&reason, kind));
                }
                let command = id.and_then(|id| self.unanswered.write().take_refused(id));
                words::refusal(&reason, kind).into_iter().for_each(|text| self.remark(text));
                command.into_iter().for_each(|command| self.tell(Word::Refused(command, reason.clone())));
            }
            Reply::Reacted { .. } if self.hides_reactions.get() => {}
            Reply::Reacted { member, reaction } => {
                self.reaction
                    .update(|last| *last = Some((last.map_or(0, |last| last.0 + 1), member, reaction)));
                let name = self
                    .peek(|view| view.member(member).map(|member| member.name.clone()))
                    .unwrap_or_default();
                self.remark(t!(room::reacted, name, reaction = words::reaction(reaction)));
            }
            Reply::Pong => {}
            Reply::Closed(reason) if reason.is_passing() => {}
            Reply::Closed(reason) => {
                self.line.stop();
                match reason {
                    // A person on this device has the same token.
                    Closed::Left | Closed::Removed if self.is_screen => {}
                    Closed::NoSuchRoom | Closed::Expired | Closed::Left => {
                        SEATS.update(|seats| seats.forget(self.code))
                    }
                    Closed::Removed => note_removal(self.code),
                    _ => {}
                }
                self.is_live.set(false);
                self.status.set(Status::Closed(reason));
            }
        }
    }

    fn come_alive(self, status: Status) {
        self.line.note_success();
        if !self.is_live.get() {
            if [self.status.get(), status] == [Status::Inside; 2] {
                announcer::add(t!(room::connected_again));
            }
            self.remark.set(None);
            self.is_live.set(true);
        }
        set_if_changed(self.status, status);
    }
}

fn mark_connection(state: Option<&str>) {
    let Some(root) = document().document_element() else { return };
    let _ = match state {
        Some(state) => root.set_attribute("data-connection", state),
        None => root.remove_attribute("data-connection"),
    };
}
