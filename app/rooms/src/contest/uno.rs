//! UNO, with a device for each person.

use std::sync::{Arc, OnceLock};

use games::model::{Control, Level, Logged, Rules, Seat, Viewer};
use games::save::Saved;
use games::uno::review::Record;
use games::uno::{Action, Move, Settings, UnoState, View, WhyNot};
use games::{Millis, Seed};
use serde::{Deserialize, Serialize};

use super::{Contest, Merit, News, Shelved, by_rules, read};
use crate::{AnyAction, AnyView, Mark, Progress, Refusal, Scene, Sitter, UnoOptions};

/// Neither a gift nor a threat to the others.
const STAND_IN: Control = Control::Bot(Level::Medium);
/// In events, or in a record's entries. A round that has ended is sent whole, unless it is as long as only a stuck one gets.
const LONGEST_REVIEWED: usize = 1_500;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Uno {
    game: Shelved<UnoState>,
    /// Between rounds, once it has been needed. To cut it from the log takes a replay of the match.
    #[serde(skip)]
    record: Arc<OnceLock<Option<Record>>>,
}

impl PartialEq for Uno {
    fn eq(&self, other: &Self) -> bool {
        self.game == other.game
    }
}

impl Uno {
    pub fn deal(options: UnoOptions, order: &[Sitter], seed: Seed) -> Self {
        let control = |sitter: &Sitter| match sitter {
            Sitter::Member(_) => Control::Person,
            Sitter::Bot(_) => Control::Bot(options.level),
        };
        let seats: Vec<_> = order.iter().map(control).collect();
        let settings = Settings::new(&seats, options.rules).expect("the room has counted the seats");
        Self { game: Logged::deal(settings.apart(), seed).into(), record: Arc::default() }
    }

    fn game_mut(&mut self) -> &mut Logged<UnoState> {
        if self.record.get().is_some() && !self.game.state().is_between_rounds() {
            self.record = Arc::default();
        }
        &mut self.game
    }
}

/// It gives nothing up that can be kept.
fn safest(view: &View) -> Option<Action> {
    let offered = [Move::Pass, Move::Draw].into_iter().find(|safe| view.moves.contains(safe));
    offered.or(view.moves.first().copied()).filter(|_| view.is_turn()).map(Action::MoveAndCall)
}

impl Contest for Uno {
    fn act(&mut self, seat: Seat, action: &AnyAction, news: &mut News) -> Result<(), Refusal> {
        let events = match read(action)? {
            // It would be unfair on the others.
            Action::Hint => Err(games::model::Refusal::Rules(WhyNot::NotOffered)),
            action => self.game_mut().act(seat, action),
        };
        news.add_for_all(events.map_err(by_rules)?);
        Ok(())
    }

    fn is_a_race(&self, action: &AnyAction) -> bool {
        match read(action) {
            Ok(Action::Catch | Action::Call) => true,
            Ok(Action::Move(_) | Action::MoveAndCall(_) | Action::Choose(_)) => {
                self.game.state().settings().rules.jump_in
            }
            _ => false,
        }
    }

    fn advance(&mut self, to: Millis, news: &mut News) {
        let events = self.game_mut().advance_with(to, |game| news.bots.next(game));
        news.add_for_all(events);
    }

    fn next_deadline(&self) -> Option<Millis> {
        self.game.next_deadline()
    }

    fn waits_for(&self, seat: Seat) -> bool {
        self.game.state().waits_for(seat)
    }

    fn is_at_a_break(&self) -> bool {
        self.game.state().is_between_rounds() || self.game.state().is_showing_a_hand()
    }

    fn move_safely(&mut self, seat: Seat, news: &mut News) {
        if let Ok(events) = self.game_mut().act(seat, Action::Continue) {
            return news.add_for_all(events);
        }
        // As the stand-in's, so that no review takes the move for the person's choice. This also shuts their picker.
        self.set_present(seat, false, news);
        while let Some(action) = safest(&self.game.view(Some(seat))) {
            news.add_for_all(self.game_mut().act(seat, action).expect("an action that the view offers"));
            if self.game.view(Some(seat)).drawn.is_none() {
                break;
            }
        }
        self.set_present(seat, true, news);
    }

    fn set_present(&mut self, seat: Seat, is_present: bool, news: &mut News) {
        news.add_for_all(
            self.game_mut()
                .hand_over(seat, if is_present { Control::Person } else { STAND_IN })
                .unwrap_or_default(),
        );
    }

    fn winners(&self) -> Option<Vec<Seat>> {
        self.game.state().outcome().map(|outcome| outcome.winners)
    }

    /// By points, then by the place in this round, and then by the fewest cards in one of the side's hands.
    fn merit(&self, seat: Seat) -> Merit {
        let View { table, seats, result, .. } = self.game.state().seen_by(None, 0);
        // A match that was played out goes by its scores alone, as its result shows them.
        if table.rules.is_match && result.is_some_and(|result| result.ends_match) {
            return [seats[seat].score.into(), 0, 0];
        }
        let place = if table.is_in(seat) { table.seats } else { table.places[seat].into() };
        let cards = seats[seat].cards.min(seats[table.partner_of(seat).unwrap_or(seat)].cards);
        [seats[seat].score.into(), -(place as i64), -(cards as i64)]
    }

    fn has_scores(&self) -> bool {
        let View { table, seats, .. } = self.game.state().seen_by(None, 0);
        table.seats_in() < table.seats || seats.iter().any(|seat| seat.score > 0)
    }

    fn mark(&self, seat: Seat) -> Mark {
        Mark { points: Some(self.game.view(None).seats[seat].score), ..Mark::default() }
    }

    fn scene(&self, viewer: Viewer) -> Scene<AnyView, ()> {
        let state = self.game.state();
        let view = state.seen_by(viewer, if state.is_between_rounds() { LONGEST_REVIEWED } else { 0 });
        Scene { whose: view.table.turn, board: AnyView::Uno(view), showing: None, progress: () }
    }

    fn progress(&self) -> Vec<Progress> {
        Vec::new()
    }

    fn record(&self) -> Option<&Record> {
        let cut =
            || Record::of(&self.game.clone().into()).filter(|record| record.inputs() <= LONGEST_REVIEWED);
        self.game.state().is_between_rounds().then(|| self.record.get_or_init(cut).as_ref())?
    }

    fn inputs(&self) -> usize {
        self.game.inputs()
    }

    fn replays(&self) -> bool {
        self.game.replays()
    }

    fn is_valid(&self, seats: usize) -> bool {
        self.game.is_valid() && self.game.state().controls().len() == seats
    }
}
