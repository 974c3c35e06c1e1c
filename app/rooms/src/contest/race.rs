//! Match Me as a race. The boards are of one size, and each is shuffled by itself.

use std::cmp::Reverse;

use games::deck::Spread;
use games::match_me::{Action::Flip, MatchMeState};
use games::model::{Logged, Rules, Seat, Viewer};
use games::save::Saved;
use games::{Millis, Seed};
use serde::{Deserialize, Serialize};

use super::{Contest, Merit, News, Shelved, best, by_rules, match_me, read};
use crate::{AnyAction, AnyView, Choice, Mark, Progress, RaceOptions, Ranking, Refusal, Scene};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Race {
    lanes: Vec<Lane>,
    #[serde(default)]
    options: RaceOptions,
    #[serde(default)]
    now: Millis,
    #[serde(default)]
    is_over: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Lane {
    board: Shelved<MatchMeState>,
    /// The race's time at the board's time 0. A latecomer's time counts from there.
    #[serde(default)]
    dealt_at: Millis,
    /// Nobody waits for them to finish.
    #[serde(default)]
    is_away: bool,
}

impl Lane {
    fn pairs(&self) -> u32 {
        self.board.state().pairs_found()
    }

    fn moves(&self) -> u32 {
        self.board.state().moves()
    }

    /// Once the board is clear, when its clock stands.
    fn time(&self) -> Option<Millis> {
        self.board.state().outcome().map(|_| self.board.state().now())
    }
}

impl Race {
    pub fn deal(choice: &Choice, spread: Option<&Spread>, people: usize, seed: &Seed) -> Self {
        let mut race = Self { lanes: Vec::new(), options: choice.race, now: 0, is_over: false };
        (0..people).for_each(|_| race.add_lane(match_me(choice.match_me, spread, 1, race.next_seed(seed))));
        race
    }

    fn next_seed(&self, seed: &Seed) -> Seed {
        Seed::new(&format!("{} {}", seed.as_str(), self.lanes.len()))
    }

    fn add_lane(&mut self, board: Logged<MatchMeState>) {
        self.lanes.push(Lane { board: board.into(), dealt_at: self.now, is_away: false });
    }

    fn limit(&self) -> Option<Millis> {
        self.options.time_limit.map(|minutes| Millis::from(minutes.get()) * 60_000)
    }

    /// Watchers follow them.
    fn leader(&self) -> Seat {
        (0..self.lanes.len()).min_by_key(|&seat| Reverse(self.lanes[seat].pairs())).unwrap_or(0)
    }

    fn end_if_due(&mut self) {
        let is_done = |lane: &Lane| lane.time().is_some();
        let are_all_done =
            self.lanes.iter().any(is_done) && self.lanes.iter().all(|lane| is_done(lane) || lane.is_away);
        self.is_over |= are_all_done || self.limit().is_some_and(|limit| self.now >= limit);
    }
}

impl Contest for Race {
    fn act(&mut self, seat: Seat, action: &AnyAction, news: &mut News) -> Result<(), Refusal> {
        let flip = read(action)?;
        let events = match self.is_over {
            true => Err(games::model::Refusal::GameOver),
            false => self.lanes[seat].board.act(0, flip),
        };
        let leader = self.leader();
        news.add(events.map_err(by_rules)?, move |viewer| viewer.unwrap_or(leader) == seat);
        self.end_if_due();
        Ok(())
    }

    /// Time turns cards back, which is no event.
    fn advance(&mut self, to: Millis, _: &mut News) {
        if !self.is_over {
            self.now = to;
            self.lanes
                .iter_mut()
                .for_each(|lane| _ = lane.board.advance(to.saturating_sub(lane.dealt_at), &()));
            self.end_if_due();
        }
    }

    fn next_deadline(&self) -> Option<Millis> {
        let cards = self.lanes.iter().filter_map(|lane| Some(lane.dealt_at + lane.board.next_deadline()?));
        cards.chain(self.limit()).min().filter(|_| !self.is_over)
    }

    fn waits_for(&self, _: Seat) -> bool {
        false
    }

    fn move_safely(&mut self, _: Seat, _: &mut News) {}

    fn set_present(&mut self, seat: Seat, is_present: bool, _: &mut News) {
        self.lanes[seat].is_away = !is_present;
        self.end_if_due();
    }

    /// Nobody, if the time ran out before any pair was found.
    fn winners(&self) -> Option<Vec<Seat>> {
        let scorers = (0..self.lanes.len()).filter(|&seat| self.lanes[seat].pairs() > 0);
        self.is_over.then(|| best(self, scorers.collect()))
    }

    /// Those who haven't finished go by their pairs alone, or doing nothing would beat trying.
    fn merit(&self, seat: Seat) -> Merit {
        let lane = &self.lanes[seat];
        let (time, moves) = lane.time().map_or((0, 0), |time| (-(time as i64), -i64::from(lane.moves())));
        match self.options.ranking {
            Ranking::Time => [lane.pairs().into(), time, moves],
            Ranking::Moves => [lane.pairs().into(), moves, time],
        }
    }

    fn has_scores(&self) -> bool {
        self.lanes.iter().any(|lane| lane.pairs() > 0)
    }

    fn has_finished(&self, seat: Seat) -> bool {
        self.lanes[seat].time().is_some()
    }

    fn mark(&self, seat: Seat) -> Mark {
        let lane = &self.lanes[seat];
        let par = lane.board.state().par(lane.board.actions_of(0).map(|(_, &Flip(card))| card));
        let (pairs, moves) = (Some(lane.pairs()), Some(lane.moves()));
        Mark { pairs, moves, par: Some(par.0), time: lane.time(), ..Mark::default() }
    }

    fn deal_in(&mut self, seed: &Seed) -> bool {
        self.add_lane(self.lanes[0].board.state().deal_again(self.next_seed(seed)));
        true
    }

    fn ends_in(&self) -> Option<Millis> {
        Some(self.limit()?.saturating_sub(self.now))
    }

    fn scene(&self, viewer: Viewer) -> Scene<AnyView, ()> {
        let whose = viewer.unwrap_or_else(|| self.leader());
        Scene {
            board: AnyView::MatchMe(self.lanes[whose].board.view(None)),
            whose,
            progress: (),
            showing: None,
        }
    }

    fn progress(&self) -> Vec<Progress> {
        let progress = self.lanes.iter().map(|lane| Progress {
            done: lane.pairs() as usize,
            of: lane.board.state().pairs(),
            moves: Some(lane.moves()),
            time: lane.time(),
            ..Progress::default()
        });
        progress.collect()
    }

    fn boards(&self) -> Vec<&Shelved<MatchMeState>> {
        self.lanes.iter().map(|lane| &lane.board).collect()
    }

    fn inputs(&self) -> usize {
        self.lanes.iter().map(|lane| lane.board.inputs()).sum()
    }

    fn replays(&self) -> bool {
        self.lanes.iter().all(|lane| lane.board.replays())
    }

    fn is_valid(&self, seats: usize) -> bool {
        seats > 0 && self.lanes.len() == seats && self.lanes.iter().all(|lane| lane.board.is_valid())
    }
}
