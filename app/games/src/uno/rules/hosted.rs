//! A match as a [`Game`]: played from the host's seat, and saved.

use super::{DEALING, HOST, Wait};
use crate::game::LONGEST_GAME;
use crate::random::{Random, Stream};
use crate::save::Saved;
use crate::uno::round::Dealer;
use crate::uno::{Action, Category, Event, Outcome, Round, Settings, Uno, View};
use crate::{Game, Millis, Rejected, Score, Seed, Unit};

impl Game for Uno {
    type Settings = Settings;
    type Action = Action;
    type Event = Event;
    type View = View;
    type Outcome = Outcome;
    type Category = Category;

    fn start(settings: Settings, seed: Seed) -> Self {
        let (seats, mut random, mut history) =
            (settings.opponents.count() + 1, Random::new(&seed, Stream::Deal), Vec::new());
        let round = Round::deal(
            settings.rules,
            seats,
            HOST,
            &mut Dealer { random: &mut random, events: &mut history },
        );
        Self {
            settings,
            seed,
            streams: [random.position(), 0],
            now: 0,
            since: DEALING,
            round,
            round_number: 1,
            scores: vec![0; seats],
            called: vec![false; seats],
            wait: Wait::Nothing,
            history,
            touched: false,
            hinted: false,
            hint: None,
        }
    }

    fn apply(&mut self, action: Action) -> Result<Vec<Event>, Rejected> {
        Ok(self.act(HOST, action)?.into_iter().map(|event| event.seen_by(HOST)).collect())
    }

    fn advance(&mut self, to: Millis) -> Vec<Event> {
        let mut seen = Vec::new();
        while let Some(deadline) = self.next_deadline().filter(|&deadline| deadline <= to) {
            self.now = deadline;
            let mut events = Vec::new();
            self.on_deadline(&mut events);
            seen.extend(events.into_iter().map(|event| event.seen_by(HOST)));
        }
        self.now = self.now.max(to);
        seen
    }

    /// A bot's pause or an UNO window starts again, in full.
    fn resume(&mut self) -> Vec<Event> {
        self.since = self.now;
        Vec::new()
    }

    fn now(&self) -> Millis {
        self.now
    }

    fn next_deadline(&self) -> Option<Millis> {
        match self.wait {
            Wait::Nothing => self.next_bot().map(|(_, pause)| self.since + pause),
            Wait::Call { .. } => Some(self.since + self.settings.level.window()),
            Wait::Choice { .. } | Wait::Reveal { .. } => None,
        }
    }

    fn is_paced(&self) -> bool {
        self.wait == Wait::Nothing
    }

    fn view(&self) -> View {
        self.view_for(HOST)
    }

    fn outcome(&self) -> Option<Outcome> {
        let (settings, hinted) = (self.settings, self.hinted);
        self.match_winner().map(|winner| Outcome {
            settings,
            seed: self.seed.clone(),
            winner,
            scores: self.scores.clone(),
            hinted,
        })
    }

    fn score(&self) -> Score {
        Score { won: self.match_winner() == Some(HOST), mark: self.scores[HOST], unit: Unit::Points }
    }

    fn category(&self) -> Category {
        self.settings.category(self.hinted)
    }

    fn is_under_way(&self) -> bool {
        self.match_winner().is_none()
    }

    fn settings(&self) -> &Settings {
        &self.settings
    }

    fn seed(&self) -> &Seed {
        &self.seed
    }
}

impl Saved for Uno {
    const VERSION: u32 = 1;

    fn is_valid(&self) -> bool {
        let seats = self.seats();
        let wait_fits = || match self.wait {
            Wait::Nothing => true,
            Wait::Choice { seat, card } => seat < seats && self.round.sight(seat).playable().contains(card),
            Wait::Call { seat } => seat < seats && self.round.winner().is_none(),
            Wait::Reveal { seat, reveal } => seat.max(reveal.suspect) < seats,
        };
        self.round.is_valid()
            && (self.round.table.seats, self.round.table.rules) == (seats, self.settings.rules)
            && [self.scores.len(), self.called.len()] == [seats; 2]
            && wait_fits()
            && self.history.iter().all(|event| event.highest_seat() < seats)
            && self.now <= LONGEST_GAME
            && self.since <= self.now + DEALING
            && self.next_deadline().is_none_or(|deadline| deadline > self.now)
    }
}
