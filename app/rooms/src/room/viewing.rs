//! What a room tells. Nothing of a game leaves it but through here.

use games::Millis;

use super::{GRACE, Room};
use crate::member::Member;
use crate::{Key, MemberId, MemberView, Progress, Rematch, Reply, Results, RoomView, ScreenView, SeatView};

impl Room {
    pub fn door(&self) -> Reply {
        Reply::Door {
            kind: self.choice.kind,
            people: self.people().count(),
            made_up_names: self.makes_up_names(),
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

    /// The game's seats and their progress, which are the same for all.
    pub(super) fn table(&self) -> Option<(Vec<SeatView>, Vec<Progress>)> {
        let sitting = self.sitting.as_ref()?;
        Some((sitting.seats(&self.choice, self.now, |id| self.is_gone(id)), sitting.progress(&self.choice)))
    }

    /// As a member reads it from [`super::Updates`].
    #[cfg(test)]
    pub(crate) fn view(&self, you: MemberId) -> RoomView {
        let game = self.sitting.as_ref().zip(self.table()).map(|(sitting, table)| {
            let game = sitting.view(self.games, &self.choice, sitting.seat_of(you), table);
            serde_json::from_value(serde_json::json!(game)).unwrap()
        });
        self.view_around(you, self.member_views(), game)
    }

    pub(super) fn view_around<G, M>(&self, you: MemberId, members: M, game: Option<G>) -> RoomView<G, M> {
        let bot_ids = self.next_bot_ids();
        RoomView {
            you,
            host: self.host,
            members,
            screens: self.screens().map(|one| ScreenView { id: one.id, away: !one.is_connected() }).collect(),
            locked: self.locked,
            reactions: !self.bars_reactions,
            made_up_names: self.makes_up_names(),
            has_standings: !self.standings.is_empty(),
            choice: self.choice,
            deck: self.deck.view(),
            bots: bot_ids.len(),
            bot_ids,
            seating: self.partners_seating().unwrap_or_default(),
            host_time_left: self.member(self.host).and_then(|host| self.grace_left(host, self.hosts_grace())),
            rematch: self.is_after_a_game().then(|| self.rematch()),
            put_away: self.put_away.clone(),
            results: self.member(you).map(|member| member.results.clone()).unwrap_or_default(),
            game,
        }
    }

    pub(super) fn member_views(&self) -> Vec<MemberView> {
        let players = self.next_players();
        let members = self.people().map(|member| MemberView {
            id: member.id,
            name: member.name.clone(),
            face: member.face,
            away: member.away_since.is_some(),
            wins: member.wins,
            wants_rematch: member.wants_rematch,
            plays_next: players.iter().any(|player| player.id == member.id),
            only_watches: member.only_watches,
            clock: member.clock,
        });
        members.collect()
    }
}
