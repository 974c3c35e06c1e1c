//! Match Me in turns, at one board.

use games::Millis;
use games::match_me::MatchMeState;
use games::model::{Logged, Rules, Seat, Viewer};
use games::save::Saved;
use serde::{Deserialize, Serialize};

use super::{Contest, Merit, News, Shelved, by_rules, control, read};
use crate::{AnyAction, AnyView, Mark, Progress, Refusal, Scene};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Turns(Shelved<MatchMeState>);

impl Turns {
    pub fn new(game: Logged<MatchMeState>) -> Self {
        Self(game.into())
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

    fn merit(&self, seat: Seat) -> Merit {
        [self.0.view(None).pairs[seat].into(), 0, 0]
    }

    fn has_scores(&self) -> bool {
        self.0.view(None).pairs.iter().any(|&pairs| pairs > 0)
    }

    fn mark(&self, seat: Seat) -> Mark {
        Mark { pairs: Some(self.0.view(None).pairs[seat]), ..Mark::default() }
    }

    fn scene(&self, viewer: Viewer) -> Scene<AnyView, ()> {
        let view = self.0.view(viewer);
        Scene { whose: view.turn, progress: (), board: AnyView::MatchMe(view), showing: None }
    }

    fn progress(&self) -> Vec<Progress> {
        let view = self.0.view(None);
        let of = self.0.state().pairs();
        let progress = |(seat, &pairs): (Seat, &u32)| Progress {
            done: pairs as usize,
            of,
            turn: seat == view.turn,
            ..Progress::default()
        };
        view.pairs.iter().enumerate().map(progress).collect()
    }

    fn boards(&self) -> Vec<&Shelved<MatchMeState>> {
        vec![&self.0]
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
