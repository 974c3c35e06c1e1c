//! Who plays in each game, and what is left of it afterwards.

use std::sync::Arc;

use games::Seed;
use games::model::Seat;

use super::{GRACE, LONG_GRACE, Room};
use crate::member::Member;
use crate::sitting::Sitting;
use crate::{MOST_STANDINGS, MemberId, News, Played, PutAway, Refusal, Standings};

impl Room {
    /// In the order in which they joined. With more people than seats, those who have waited longest play.
    pub(super) fn next_players(&self) -> Vec<&Member> {
        // A bot can hold a seat for someone whose phone has gone to sleep.
        let patience = if self.choice.kind.has_bots() { LONG_GRACE } else { GRACE };
        let mut players: Vec<_> =
            self.people().filter(|one| !one.only_watches && !one.has_been_away(patience, self.now)).collect();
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
        let seed = self.seed_of(self.games + 1);
        let spread = self.deck.choose(&self.choice, &seed);
        let people = self.next_players();
        let sitting = Sitting::deal(&self.choice, spread, &self.next_order(), &people, seed, self.now);
        self.clear_table(None);
        // What happened in the last game would be read as this one's.
        news.forget_events();
        self.games += 1;
        for member in self.members.iter_mut().filter(|member| sitting.seat_of(member.id).is_some()) {
            member.last_played = self.games;
        }
        self.sitting = Some(sitting);
        self.stand_in_for_the_gone(news);
    }

    fn seed_of(&self, game: u32) -> Seed {
        Seed::new(&format!("{} {game}", self.secret.as_str()))
    }

    pub(super) fn set_paused(&mut self, is_paused: bool, news: &mut News) -> Result<(), Refusal> {
        let (now, sitting) = (self.now, self.sitting_numbered(self.games)?);
        let goes_on = sitting.is_paused() && !is_paused;
        sitting.set_paused(is_paused, now, news)?;
        // Phones go to sleep in a pause, so their grace begins again.
        let is_playing =
            |id| goes_on && self.sitting.as_ref().is_some_and(|sitting| sitting.has_place_for(id));
        for member in self.members.iter_mut().filter(|member| is_playing(member.id)) {
            member.away_since = member.away_since.map(|_| now);
        }
        Ok(())
    }

    pub(super) fn clear_table(&mut self, put_away: Option<PutAway>) {
        (self.sitting, self.put_away) = (None, put_away);
        self.members.iter_mut().for_each(|member| member.wants_rematch = false);
    }

    pub(super) fn stand_in_for_the_gone(&mut self, news: &mut News) {
        let Some(sitting) =
            self.sitting.as_mut().filter(|sitting| sitting.winners().is_none() && !sitting.is_paused())
        else {
            return;
        };
        let mut has_player = false;
        for member in &self.members {
            match sitting.seat_of(member.id) {
                Some(seat) if member.has_been_away(GRACE, self.now) => sitting.stand_in(seat, self.now, news),
                seat => has_player |= seat.is_some(),
            }
        }
        if !has_player && !sitting.kind.has_bots() && !sitting.has_a_finisher() {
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
        let missed = sitting.fix_most_missed();
        self.deck.note_result(sitting.dealt_pairs(), &missed);
        let standings = Arc::make_mut(&mut self.standings);
        standings.push(Standings {
            game: self.games,
            kind: sitting.kind,
            players: sitting.fix_standings(),
            missed,
        });
        standings.drain(..standings.len().saturating_sub(MOST_STANDINGS));
    }

    /// Those who would play in it, are still here, and haven't asked for one.
    pub(super) fn awaited_for_rematch(&self) -> impl Iterator<Item = &Member> {
        let players = self.next_players().into_iter();
        players.filter(|player| !player.wants_rematch && !player.has_been_away(GRACE, self.now))
    }

    pub(super) fn is_rematch_agreed(&self) -> bool {
        self.members.iter().any(|member| member.wants_rematch && !member.has_been_away(GRACE, self.now))
            && self.awaited_for_rematch().next().is_none()
            && self.could_start().is_ok()
    }

    /// For a player who comes back without their token, as from an app's own browser.
    pub(super) fn give_seat(&mut self, seat: Seat, to: MemberId, news: &mut News) -> Result<(), Refusal> {
        let (now, person) = (self.now, self.connected_person(to)?);
        let holder = self.sitting_numbered(self.games)?.holder(seat);
        if holder.is_some_and(|id| !self.is_gone(id)) {
            return Err(Refusal::SeatTaken);
        }
        self.sitting_numbered(self.games)?.give(seat, &person, now, news)?;
        self.note_playing(to)
    }

    pub(super) fn deal_in(&mut self, id: MemberId) -> Result<(), Refusal> {
        let (person, seed) = (self.connected_person(id)?, self.seed_of(self.games));
        self.sitting_numbered(self.games)?.deal_in(&person, &seed)?;
        self.note_playing(id)
    }

    fn connected_person(&self, id: MemberId) -> Result<Member, Refusal> {
        self.person(id).filter(|person| person.is_connected()).cloned().ok_or(Refusal::NoSuchMember)
    }

    fn note_playing(&mut self, id: MemberId) -> Result<(), Refusal> {
        let game = self.games;
        self.change_person(id, |person| person.last_played = game)
    }
}
