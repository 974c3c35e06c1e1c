//! Writing each member's update of one version. What several of them share is written once.

use std::cell::OnceCell;

use games::model::Viewer;
use games::uno::MOST_SEATS;
use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};

use super::Room;
use crate::{MemberId, News, Reply, SeatView, spelt_out};

const USUAL_LENGTH: usize = 4096;

type Json = Box<RawValue>;

pub struct Updates<'a> {
    room: &'a Room,
    version: u64,
    news: &'a News,
    /// Spelt out and brief, each once it has been needed.
    shared: [OnceCell<Shared>; 2],
    /// Of the last update, which the next is close to.
    length: usize,
}

struct Shared {
    members: Json,
    /// The game's seats and their progress.
    table: Option<(Json, Json)>,
    /// The game, once a watcher has needed it.
    watched: OnceCell<Option<Json>>,
}

/// In a class's game, all that a member must be told of at once, besides their own events.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gist {
    acked: u32,
    game: u32,
    seat: Viewer,
    is_paused: bool,
    is_held: bool,
}

fn write(data: &impl Serialize) -> Json {
    to_raw_value(data).expect("plain data")
}

impl Room {
    pub fn updates<'a>(&'a self, version: u64, news: &'a News) -> Updates<'a> {
        Updates { room: self, version, news, shared: Default::default(), length: USUAL_LENGTH }
    }

    fn shared(&self, is_brief: bool) -> Shared {
        let without_name = |seat: SeatView| match seat.member {
            Some(_) => SeatView { name: None, face: None, ..seat },
            None => seat,
        };
        let members = self.member_views();
        Shared {
            members: if is_brief { write(&members) } else { write(&spelt_out::members(&members)) },
            table: self.table().map(|(seats, progress)| match is_brief {
                true => (write(&seats.into_iter().map(without_name).collect::<Vec<_>>()), write(&progress)),
                false => (write(&spelt_out::seats(&seats)), write(&spelt_out::progress(&progress))),
            }),
            watched: OnceCell::new(),
        }
    }
}

impl Updates<'_> {
    fn seat_of(&self, id: MemberId) -> Viewer {
        self.room.sitting.as_ref()?.seat_of(id)
    }

    /// `None` unless a game of more than a tableful is under way. Then an update that has the gist of the member's
    /// last, and no events for them, tells only of the others' progress.
    pub fn gist(&self, id: MemberId) -> Option<Gist> {
        let sitting = self.room.sitting.as_ref().filter(|sitting| sitting.count_seats() > MOST_SEATS)?;
        sitting.winners().is_none().then_some(Gist {
            acked: self.room.member(id)?.acked,
            game: self.room.games,
            seat: sitting.seat_of(id),
            is_paused: sitting.is_paused(),
            is_held: sitting.is_held(),
        })
    }

    pub fn has_events_for(&self, id: MemberId) -> bool {
        !self.news.seen_by(self.seat_of(id)).is_empty()
    }

    /// `None` for someone who is no longer a member.
    pub fn for_member(&mut self, id: MemberId, is_brief: bool) -> Option<String> {
        let (room, seat, acked) = (self.room, self.seat_of(id), self.room.member(id)?.acked);
        let shared = self.shared[usize::from(is_brief)].get_or_init(|| room.shared(is_brief));
        let game = || {
            let (sitting, (seats, progress)) = room.sitting.as_ref().zip(shared.table.as_ref())?;
            Some(sitting.view(room.games, &room.choice, seat, (seats, progress)))
        };
        let text = match seat {
            Some(_) => self.update(id, acked, shared, game()),
            None => self.update(
                id,
                acked,
                shared,
                shared.watched.get_or_init(|| game().as_ref().map(write)).as_ref(),
            ),
        };
        self.length = text.len();
        Some(text)
    }

    fn update(&self, id: MemberId, acked: u32, shared: &Shared, game: Option<impl Serialize>) -> String {
        let events = game.as_ref().map(|_| self.news.seen_by(self.seat_of(id))).unwrap_or_default();
        let view = Box::new(self.room.view_around(id, &shared.members, game));
        let mut text = Vec::with_capacity(self.length + 512);
        serde_json::to_writer(&mut text, &Reply::Update { version: self.version, acked, view, events })
            .expect("plain data");
        String::from_utf8(text).expect("JSON is text")
    }
}
