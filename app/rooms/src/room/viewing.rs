//! What a room tells. Nothing of a game leaves it but through here.

use games::Millis;
use games::model::Viewer;
use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};

use super::{GRACE, Room};
use crate::member::Member;
use crate::{Key, MemberId, MemberView, News, Rematch, Reply, Results, RoomView, name};

const USUAL_LENGTH: usize = 4096;

type Json = Box<RawValue>;

/// Writes each member's update of one version. What several of them share is written once.
pub struct Updates<'a> {
    room: &'a Room,
    version: u64,
    news: &'a News,
    members: Json,
    /// The game's seats and their progress.
    table: Option<(Json, Json)>,
    /// The game, once a watcher has needed it.
    watched: Option<Option<Json>>,
    /// Of the last update, which the next is close to.
    length: usize,
}

fn write(data: &impl Serialize) -> Json {
    to_raw_value(data).expect("plain data")
}

impl Updates<'_> {
    /// `None` for someone who is no longer a member.
    pub fn for_member(&mut self, id: MemberId) -> Option<String> {
        let member = self.room.member(id)?;
        let seat = self.room.sitting.as_ref().and_then(|sitting| sitting.seat_of(id));
        if seat.is_none() && self.watched.is_none() {
            self.watched = Some(self.game_seen_by(None).map(|game| write(&game)));
        }
        let text = match seat {
            Some(_) => self.update(member, seat, self.game_seen_by(seat)),
            None => self.update(member, seat, self.watched.as_ref()?.as_ref()),
        };
        self.length = text.len();
        Some(text)
    }

    fn game_seen_by(&self, seat: Viewer) -> Option<impl Serialize> {
        let (sitting, (seats, progress)) = self.room.sitting.as_ref().zip(self.table.as_ref())?;
        Some(sitting.view(self.room.games, seat, seats, progress))
    }

    fn update(&self, member: &Member, seat: Viewer, game: Option<impl Serialize>) -> String {
        let events = game.as_ref().map(|_| self.news.seen_by(seat)).unwrap_or_default();
        let view = Box::new(self.room.view_around(member.id, &self.members, game));
        let update = Reply::Update { version: self.version, acked: member.acked, view, events };
        let mut text = Vec::with_capacity(self.length + 512);
        serde_json::to_writer(&mut text, &update).expect("plain data");
        String::from_utf8(text).expect("JSON is text")
    }
}

impl Room {
    pub fn door(&self) -> Reply {
        Reply::Door { kind: self.choice.kind, people: self.members.len() }
    }

    pub fn updates<'a>(&'a self, version: u64, news: &'a News) -> Updates<'a> {
        let table = self.sitting.as_ref().map(|sitting| {
            let seats = sitting.seats(self.choice.clock, self.now, |id| self.is_gone(id));
            (write(&seats), write(&sitting.progress()))
        });
        Updates {
            room: self,
            version,
            news,
            members: write(&self.member_views()),
            table,
            watched: None,
            length: USUAL_LENGTH,
        }
    }

    /// `None` for someone who isn't a member.
    pub fn results(&self, key: &Key) -> Option<Results> {
        let member = self.member(self.member_with(key)?)?;
        let has_seat = self.sitting.as_ref().is_some_and(|sitting| sitting.seat_of(member.id).is_some());
        Some(Results { results: member.results.clone(), playing: has_seat && !self.is_after_a_game() })
    }

    /// While they are away.
    fn grace_left(&self, member: &Member, grace: Millis) -> Option<Millis> {
        Some((member.away_since? + grace).saturating_sub(self.now))
    }

    fn rematch(&self) -> Rematch {
        let graces: Option<Vec<_>> =
            self.awaited_for_rematch().map(|member| self.grace_left(member, GRACE)).collect();
        Rematch {
            waits_for: self.awaited_for_rematch().map(|member| member.id).collect(),
            time_left: graces.into_iter().flatten().max(),
        }
    }

    /// As [`Updates`] writes it.
    #[cfg(test)]
    pub(crate) fn view(&self, you: MemberId) -> RoomView {
        let game = self.sitting.as_ref().map(|sitting| {
            let seats = sitting.seats(self.choice.clock, self.now, |id| self.is_gone(id));
            let game = sitting.view(self.games, sitting.seat_of(you), seats, sitting.progress());
            serde_json::from_value(serde_json::json!(game)).unwrap()
        });
        self.view_around(you, self.member_views(), game)
    }

    fn view_around<G, M>(&self, you: MemberId, members: M, game: Option<G>) -> RoomView<G, M> {
        let bot_ids = self.next_bot_ids();
        RoomView {
            you,
            host: self.host,
            members,
            locked: self.locked,
            choice: self.choice,
            bots: bot_ids.len(),
            bot_ids,
            host_time_left: self.member(self.host).and_then(|host| self.grace_left(host, self.hosts_grace())),
            rematch: self.is_after_a_game().then(|| self.rematch()),
            put_away: self.put_away.clone(),
            results: self.member(you).map(|member| member.results.clone()).unwrap_or_default(),
            game,
        }
    }

    fn member_views(&self) -> Vec<MemberView> {
        let players = self.next_players();
        let members = self.members.iter().map(|member| MemberView {
            id: member.id,
            name: member.name.clone(),
            initial: name::initial(&member.name).into(),
            away: member.away_since.is_some(),
            wins: member.wins,
            wants_rematch: member.wants_rematch,
            plays_next: players.iter().any(|player| player.id == member.id),
        });
        members.collect()
    }
}
