//! What a room tells. Nothing of a game leaves it but through here.

use games::Millis;

use super::{GRACE, Room};
use crate::member::Member;
use crate::{Board, Key, MemberId, MemberView, News, Rematch, Reply, Results, RoomView, name};

impl Room {
    pub fn door(&self) -> Reply<Board> {
        Reply::Door { kind: self.choice.kind, people: self.members.len() }
    }

    /// `None` for someone who is no longer a member.
    pub fn update<B: From<Board>>(&self, id: MemberId, version: u64, news: &News) -> Option<Reply<B>> {
        let acked = self.member(id)?.acked;
        let view = self.view_as(id);
        let events = view.game.as_ref().map(|game| news.seen_by(game.seat)).unwrap_or_default();
        Some(Reply::Update { version, acked, view: Box::new(view), events })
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

    #[cfg(test)]
    pub(crate) fn view(&self, you: MemberId) -> RoomView {
        self.view_as(you)
    }

    fn view_as<B: From<Board>>(&self, you: MemberId) -> RoomView<B> {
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
        RoomView {
            you,
            host: self.host,
            members: members.collect(),
            locked: self.locked,
            choice: self.choice,
            bots: self.next_bots(),
            bot_ids: self.next_bot_ids(),
            host_time_left: self.member(self.host).and_then(|host| self.grace_left(host, self.hosts_grace())),
            rematch: self.is_after_a_game().then(|| self.rematch()),
            put_away: self.put_away.clone(),
            results: self.member(you).map(|member| member.results.clone()).unwrap_or_default(),
            game: self
                .sitting
                .as_ref()
                .map(|sitting| sitting.view(self.games, you, self.choice.clock, self.now)),
        }
    }
}
