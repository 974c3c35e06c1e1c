//! Match Me: in turns at one board, or a race with a board each.

use std::cmp::Reverse;

use games::match_me::{MatchMeState, Players, Settings};
use games::model::{Events, Logged, Rules, Seat, Viewer};
use games::save::Saved;
use games::{Millis, Seed};
use serde::{Deserialize, Serialize};

use super::{Contest, News, Shelved, by_rules, control, highest, read};
use crate::{AnyAction, AnyView, MatchMeOptions, Progress, Refusal, Scene};

type Cards = Shelved<MatchMeState>;

fn settings(options: MatchMeOptions, players: usize) -> Settings {
    let players = Players::try_from(players as u8).expect("the room has counted the seats");
    Settings {
        difficulty: options.difficulty,
        card_set: options.card_set,
        relaxed: true,
        own_time: None,
        players,
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Turns(Cards);

impl Turns {
    pub fn deal(options: MatchMeOptions, people: usize, seed: Seed) -> Self {
        Self(Logged::deal(settings(options, people), seed).into())
    }
}

impl Contest for Turns {
    fn act(&mut self, seat: Seat, action: &AnyAction, news: &mut News) -> Result<(), Refusal> {
        news.add_for_all(self.0.act(seat, read(action)?).map_err(by_rules)?);
        Ok(())
    }

    fn advance(&mut self, to: Millis, news: &mut News) {
        news.add_for_all(self.0.advance(to, &()));
    }

    fn next_deadline(&self) -> Option<Millis> {
        self.0.next_deadline()
    }

    fn waits_for(&self, seat: Seat) -> bool {
        self.0.state().turn() == seat
    }

    /// The turn passes, and no card is given away.
    fn move_safely(&mut self, seat: Seat, news: &mut News) {
        self.set_present(seat, false, news);
        self.set_present(seat, true, news);
    }

    fn set_present(&mut self, seat: Seat, is_present: bool, news: &mut News) {
        news.add_for_all(self.0.hand_over(seat, control(is_present)).unwrap_or_default());
    }

    fn winners(&self) -> Option<Vec<Seat>> {
        self.0.state().outcome().map(|outcome| outcome.winners)
    }

    fn best_of(&self, seats: Vec<Seat>) -> Vec<Seat> {
        self.leaders(seats)
    }

    fn leaders(&self, seats: Vec<Seat>) -> Vec<Seat> {
        let pairs = self.0.view(None).pairs;
        highest(seats, |seat| pairs[seat])
    }

    fn scene(&self, viewer: Viewer) -> Scene<AnyView, ()> {
        let view = self.0.view(viewer);
        Scene { whose: view.turn, progress: (), board: AnyView::MatchMe(view), showing: None }
    }

    fn progress(&self) -> Vec<Progress> {
        let view = self.0.view(None);
        let of = view.settings.difficulty.pairs();
        let progress = |(seat, &pairs): (Seat, &u32)| Progress {
            done: pairs as usize,
            of,
            turn: seat == view.turn,
            out: false,
        };
        view.pairs.iter().enumerate().map(progress).collect()
    }

    fn inputs(&self) -> usize {
        self.0.inputs()
    }

    fn replays(&self) -> bool {
        self.0.replays()
    }

    fn is_valid(&self, seats: usize) -> bool {
        self.0.is_valid() && self.0.state().controls().len() == seats
    }
}

/// The boards are of one size, and each is shuffled by itself. The first to clear theirs wins.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Race(Vec<Cards>);

impl Race {
    pub fn deal(options: MatchMeOptions, people: usize, seed: &Seed) -> Self {
        let board =
            |seat| Logged::deal(settings(options, 1), Seed::new(&format!("{} {seat}", seed.as_str())));
        Self((0..people).map(board).map(Cards::from).collect())
    }

    /// Watchers follow them.
    fn leader(&self) -> Seat {
        self.progress()
            .into_iter()
            .enumerate()
            .min_by_key(|(_, progress)| Reverse(progress.done))
            .map_or(0, |(seat, _)| seat)
    }

    fn tell(&self, seat: Seat, events: Events<MatchMeState>, news: &mut News) {
        let leader = self.leader();
        news.add(events, move |viewer| viewer.unwrap_or(leader) == seat);
    }
}

impl Contest for Race {
    fn act(&mut self, seat: Seat, action: &AnyAction, news: &mut News) -> Result<(), Refusal> {
        let flip = read(action)?;
        let events = match self.winners() {
            Some(_) => Err(games::model::Refusal::GameOver),
            None => self.0[seat].act(0, flip),
        };
        self.tell(seat, events.map_err(by_rules)?, news);
        Ok(())
    }

    /// Without a clock, time only turns cards back, which is no event.
    fn advance(&mut self, to: Millis, _: &mut News) {
        self.0.iter_mut().for_each(|board| _ = board.advance(to, &()));
    }

    fn next_deadline(&self) -> Option<Millis> {
        self.0.iter().filter_map(|board| board.next_deadline()).min()
    }

    fn waits_for(&self, _: Seat) -> bool {
        false
    }

    fn move_safely(&mut self, _: Seat, _: &mut News) {}

    fn set_present(&mut self, _: Seat, _: bool, _: &mut News) {}

    fn winners(&self) -> Option<Vec<Seat>> {
        self.0.iter().position(|board| board.state().outcome().is_some()).map(|seat| vec![seat])
    }

    fn leaders(&self, seats: Vec<Seat>) -> Vec<Seat> {
        let progress = self.progress();
        highest(seats, |seat| progress[seat].done)
    }

    fn scene(&self, viewer: Viewer) -> Scene<AnyView, ()> {
        let whose = viewer.unwrap_or_else(|| self.leader());
        Scene { board: AnyView::MatchMe(self.0[whose].view(None)), whose, progress: (), showing: None }
    }

    fn progress(&self) -> Vec<Progress> {
        let views = self.0.iter().map(|board| board.view(None));
        let progress = views.map(|view| Progress {
            done: view.pairs[0] as usize,
            of: view.settings.difficulty.pairs(),
            ..Progress::default()
        });
        progress.collect()
    }

    fn inputs(&self) -> usize {
        self.0.iter().map(Cards::inputs).sum()
    }

    fn replays(&self) -> bool {
        self.0.iter().all(Cards::replays)
    }

    fn is_valid(&self, seats: usize) -> bool {
        self.0.len() == seats && self.0.iter().all(|board| board.is_valid())
    }
}
