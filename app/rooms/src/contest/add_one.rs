//! Simon's Add one: one toy, taken in turns.

use games::model::{Logged, Rules, Seat, Viewer};
use games::save::Saved;
use games::simon::{Action, Group, Mode, Pad, Stage};
use games::{Millis, Seed};
use serde::{Deserialize, Serialize};

use super::simon::{self, Toy};
use super::{Contest, Merit, News, by_rules, control};
use crate::{AnyAction, AnyView, Mark, Progress, Refusal, Scene, SimonOptions};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct AddOne(Toy);

impl AddOne {
    pub fn deal(options: SimonOptions, people: usize, seed: Seed) -> Self {
        let group = Group::try_from(people as u8).expect("the room has counted the seats");
        Self(simon::deal(options, Mode::AddOne, group, seed))
    }

    /// When the seat made its mistake, if it has.
    fn out_at(&self, seat: Seat) -> Option<Millis> {
        self.0.actions_of(seat).next_back().map(|(time, _)| time).filter(|_| self.0.view(None).out[seat])
    }

    fn press(&mut self, seat: Seat, pad: Pad, news: &mut News) -> Result<(), Refusal> {
        news.add_for_all(self.0.act(seat, Action::Press(pad)).map_err(by_rules)?);
        // A wrong pad is never held.
        news.add_for_all(self.0.act(seat, Action::Release(pad)).unwrap_or_default());
        Ok(())
    }
}

impl Contest for AddOne {
    fn act(&mut self, seat: Seat, action: &AnyAction, news: &mut News) -> Result<(), Refusal> {
        self.press(seat, simon::read_press(action)?, news)
    }

    fn advance(&mut self, to: Millis, news: &mut News) {
        news.add_for_all(simon::advance(&mut self.0, to));
    }

    fn next_deadline(&self) -> Option<Millis> {
        simon::next_deadline(&self.0)
    }

    fn waits_for(&self, seat: Seat) -> bool {
        self.0.state().turn() == seat && self.0.view(None).stage.awaits_a_press()
    }

    /// Any pad is safe to add. None is safe to repeat, so the sequence is shown again.
    fn move_safely(&mut self, seat: Seat, news: &mut News) {
        if self.0.view(None).stage == Stage::Adding {
            self.press(seat, Pad::Red, news).expect("every toy has it");
        } else {
            news.add_for_all(self.0.resume());
        }
    }

    fn set_present(&mut self, seat: Seat, is_present: bool, news: &mut News) {
        news.add_for_all(self.0.hand_over(seat, control(is_present)).unwrap_or_default());
    }

    fn show_again(&mut self, seat: Seat, news: &mut News) -> bool {
        let events = (self.0.state().turn() == seat).then(|| simon::show_again(&mut self.0)).flatten();
        events.map(|events| news.add_for_all(events)).is_some()
    }

    fn has_begun_repeating(&self, _: Seat) -> bool {
        simon::has_begun_repeating(&self.0)
    }

    fn winners(&self) -> Option<Vec<Seat>> {
        self.0.state().outcome().map(|outcome| outcome.winners)
    }

    fn merit(&self, seat: Seat) -> Merit {
        [self.out_at(seat).map_or(i64::MAX, |time| time as i64), 0, 0]
    }

    fn has_scores(&self) -> bool {
        let view = self.0.view(None);
        view.score > 0 || view.last_out.is_some()
    }

    fn mark(&self, seat: Seat) -> Mark {
        let then = self.out_at(seat).and_then(|time| Logged::from(self.0.clone()).log().replay(time).ok());
        Mark { level: Some(then.as_ref().unwrap_or(self.0.state()).sequence().len()), ..Mark::default() }
    }

    fn scene(&self, _: Viewer) -> Scene<AnyView, ()> {
        simon::scene(&self.0, self.0.state().turn())
    }

    fn progress(&self) -> Vec<Progress> {
        let view = self.0.view(None);
        let progress = |(seat, &out): (Seat, &bool)| {
            let turn = seat == view.turn;
            Progress {
                done: if turn { view.repeated() } else { 0 },
                of: view.level,
                turn,
                out,
                ..Progress::default()
            }
        };
        view.out.iter().enumerate().map(progress).collect()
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
