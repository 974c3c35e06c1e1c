//! Who plays in each game, and what is left of it afterwards.

use games::Seed;
use games::model::Seat;

use super::{GRACE, LONG_GRACE, Room};
use crate::member::Member;
use crate::sitting::Sitting;
use crate::{MemberId, News, Played, PutAway, Refusal};

impl Room {
    /// In the order in which they joined. With more people than seats, those who have waited longest play.
    pub(super) fn next_players(&self) -> Vec<&Member> {
        // A bot can hold a seat for someone whose phone has gone to sleep.
        let patience = if self.choice.kind.has_bots() { LONG_GRACE } else { GRACE };
        let mut players: Vec<_> =
            self.members.iter().filter(|one| !one.has_been_away(patience, self.now)).collect();
        players.sort_by_key(|member| (member.has_been_away(GRACE, self.now), member.last_played));
        players.truncate(self.choice.kind.most_seats());
        players.sort_by_key(|member| member.id);
        players
    }

    pub(super) fn is_after_a_game(&self) -> bool {
        self.sitting.as_ref().is_some_and(|sitting| sitting.winners().is_some())
    }

    pub(super) fn could_start(&self) -> Result<(), Refusal> {
        let people = self.next_players().len();
        if self.sitting.as_ref().is_some_and(|sitting| sitting.winners().is_none()) {
            Err(Refusal::GameUnderWay)
        } else if people == 0 || people + self.next_bots() < 2 {
            Err(Refusal::TooFewPlayers)
        } else {
            Ok(())
        }
    }

    pub(super) fn start(&mut self, news: &mut News) {
        let mut people: Vec<_> = self.next_players().iter().map(|one| (one.id, one.name.clone())).collect();
        // So that each begins in turn.
        let first = self.games as usize % people.len();
        people.rotate_left(first);
        let bots = self.next_bot_ids();
        self.clear_table(None);
        // What happened in the last game would be read as this one's.
        news.forget_events();
        self.games += 1;
        for member in self.members.iter_mut().filter(|member| people.iter().any(|one| one.0 == member.id)) {
            member.last_played = self.games;
        }
        let seed = Seed::new(&format!("{} {}", self.secret.as_str(), self.games));
        self.sitting = Some(Sitting::deal(&self.choice, people, &bots, seed, self.now));
        self.stand_in_for_the_gone(news);
    }

    pub(super) fn clear_table(&mut self, put_away: Option<PutAway>) {
        (self.sitting, self.put_away) = (None, put_away);
        self.members.iter_mut().for_each(|member| member.wants_rematch = false);
    }

    pub(super) fn stand_in_for_the_gone(&mut self, news: &mut News) {
        let Some(sitting) = self.sitting.as_mut().filter(|sitting| sitting.winners().is_none()) else {
            return;
        };
        let mut has_player = false;
        for member in &self.members {
            match sitting.seat_of(member.id) {
                Some(seat) if member.has_been_away(GRACE, self.now) => sitting.stand_in(seat, self.now, news),
                seat => has_player |= seat.is_some(),
            }
        }
        if !has_player && !sitting.kind.has_bots() {
            self.clear_table(Some(PutAway::Abandoned));
        }
    }

    pub(super) fn count_result(&mut self) {
        let Some(sitting) = &mut self.sitting else { return };
        let Some(winners) = sitting.take_uncounted_winners() else { return };
        for member in &mut self.members {
            if let Some(seat) = sitting.seat_of(member.id) {
                member.count(Played { game: self.games, kind: sitting.kind, won: winners.contains(&seat) });
            }
        }
    }

    /// The last game's players who are still here, and haven't asked for one.
    pub(super) fn awaited_for_rematch(&self) -> impl Iterator<Item = &Member> {
        let has_played = |id| self.sitting.as_ref().is_some_and(|sitting| sitting.seat_of(id).is_some());
        let here = self.members.iter().filter(|member| !member.has_been_away(GRACE, self.now));
        here.filter(move |member| !member.wants_rematch && has_played(member.id))
    }

    pub(super) fn is_rematch_agreed(&self) -> bool {
        self.members.iter().any(|member| member.wants_rematch && !member.has_been_away(GRACE, self.now))
            && self.awaited_for_rematch().next().is_none()
            && self.could_start().is_ok()
    }

    /// For a player who comes back without their token, as from an app's own browser.
    pub(super) fn give_seat(&mut self, seat: Seat, to: MemberId, news: &mut News) -> Result<(), Refusal> {
        let (now, games) = (self.now, self.games);
        let name =
            self.member(to).filter(|one| one.away_since.is_none()).ok_or(Refusal::NoSuchMember)?.name.clone();
        let holder = self.sitting_numbered(games)?.holder(seat);
        if holder.is_some_and(|id| !self.is_gone(id)) {
            return Err(Refusal::SeatTaken);
        }
        self.sitting_numbered(games)?.give(seat, to, name, now, news)?;
        self.member_mut(to).ok_or(Refusal::NoSuchMember)?.last_played = games;
        Ok(())
    }
}
