//! UNO, with a device for each person.

use std::cmp::Reverse;

use games::model::{Control, Level, Logged, Rules, Seat, Viewer};
use games::save::Saved;
use games::uno::{Move, SeatAction, SeatView, Setup, UnoState, WhyNot};
use games::{Millis, Seed};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Contest, News, Shelved, by_rules, highest, read};
use crate::{Board, Choice, Progress, Refusal, Scene};

/// Neither a gift nor a threat to the others.
const STAND_IN: Control = Control::Bot(Level::Medium);
/// In events. A round that has ended is sent whole, for its review, unless it is as long as only a stuck one gets.
const LONGEST_REVIEWED: usize = 1_500;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Uno(Shelved<UnoState>);

impl Uno {
    pub fn deal(choice: &Choice, people: usize, bots: usize, seed: Seed) -> Self {
        let setup =
            Setup::of(people, bots, choice.level, choice.rules).expect("the room has counted the seats");
        Self(Logged::deal(setup.apart(), seed).into())
    }
}

/// It gives nothing up that can be kept.
fn safest(view: &SeatView) -> Option<SeatAction> {
    let offered = [Move::Pass, Move::Draw].into_iter().find(|safe| view.moves.contains(safe));
    offered.or(view.moves.first().copied()).filter(|_| view.is_turn()).map(SeatAction::MoveAndCall)
}

impl Contest for Uno {
    fn act(&mut self, seat: Seat, action: &Value, news: &mut News) -> Result<(), Refusal> {
        let events = match read(action)? {
            // It would be unfair on the others.
            SeatAction::Hint => Err(games::model::Refusal::Rules(WhyNot::NotOffered)),
            action => self.0.act(seat, action),
        };
        news.add_for_all(events.map_err(by_rules)?);
        Ok(())
    }

    fn is_a_race(&self, action: &Value) -> bool {
        match read(action) {
            Ok(SeatAction::Catch | SeatAction::Call) => true,
            Ok(SeatAction::Move(_) | SeatAction::MoveAndCall(_) | SeatAction::Choose(_)) => {
                self.0.state().settings().rules.jump_in
            }
            _ => false,
        }
    }

    fn advance(&mut self, to: Millis, news: &mut News) {
        let events = self.0.advance_with(to, |game| news.bots.next(game));
        news.add_for_all(events);
    }

    fn next_deadline(&self) -> Option<Millis> {
        self.0.next_deadline()
    }

    fn waits_for(&self, seat: Seat) -> bool {
        self.0.state().waits_for(seat)
    }

    fn is_at_a_break(&self) -> bool {
        self.0.state().is_between_rounds() || self.0.state().is_showing_a_hand()
    }

    fn move_safely(&mut self, seat: Seat, news: &mut News) {
        if let Ok(events) = self.0.act(seat, SeatAction::Continue) {
            return news.add_for_all(events);
        }
        // As the stand-in's, so that no review takes the move for the person's choice. This also shuts their picker.
        self.set_present(seat, false, news);
        while let Some(action) = safest(&self.0.view(Some(seat))) {
            news.add_for_all(self.0.act(seat, action).expect("an action that the view offers"));
            if self.0.view(Some(seat)).drawn.is_none() {
                break;
            }
        }
        self.set_present(seat, true, news);
    }

    fn set_present(&mut self, seat: Seat, is_present: bool, news: &mut News) {
        news.add_for_all(
            self.0.hand_over(seat, if is_present { Control::Person } else { STAND_IN }).unwrap_or_default(),
        );
    }

    fn winners(&self) -> Option<Vec<Seat>> {
        self.0.state().outcome().map(|outcome| outcome.winners)
    }

    /// By points, and then by the fewest cards.
    fn leaders(&self, seats: Vec<Seat>) -> Vec<Seat> {
        let view = self.0.view(None);
        highest(seats, |seat| (view.seats[seat].score, Reverse(view.seats[seat].cards)))
    }

    fn scene(&self, viewer: Viewer) -> Scene<Board, ()> {
        let state = self.0.state();
        let view = state.seen_by(viewer, if state.is_between_rounds() { LONGEST_REVIEWED } else { 0 });
        Scene { whose: view.table.turn, board: Board::Uno(view.into()), showing: None, progress: () }
    }

    fn progress(&self) -> Vec<Progress> {
        Vec::new()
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
