//! Simon's Last one standing: a Classic toy each, all with one seed, and a round at a time.

use games::model::{Events, Rules, Seat, Viewer};
use games::save::Saved;
use games::simon::{Action, Group, Mode, Pad, SimonState};
use games::{Millis, Seed};
use serde::{Deserialize, Serialize};

use super::simon::{self, Toy};
use super::{Contest, Merit, News, by_rules};
use crate::{AnyAction, AnyView, Mark, Progress, Refusal, Scene, SimonOptions};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct LastOneStanding {
    now: Millis,
    players: Vec<Player>,
    winners: Option<Vec<Seat>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Player {
    toy: Toy,
    /// The round's last pad. It stays down, and this toy's time stands, until the others have finished.
    last_pad: Option<Pad>,
    /// A round can't be made up for, so this is for good.
    was_passed_over: bool,
}

impl Player {
    fn is_in(&self) -> bool {
        !self.was_passed_over && self.toy.state().outcome().is_none()
    }

    fn is_playing(&self) -> bool {
        self.is_in() && self.last_pad.is_none()
    }

    fn level(&self) -> usize {
        self.toy.state().sequence().len()
    }
}

impl LastOneStanding {
    pub fn deal(options: SimonOptions, people: usize, seed: &Seed) -> Self {
        let mut toy = simon::deal(options, Mode::Classic, Group::default(), seed.clone());
        // The room's countdown is its lead-in.
        toy.act(0, Action::Start).expect("a new toy starts");
        Self {
            now: 0,
            players: vec![Player { toy, last_pad: None, was_passed_over: false }; people],
            winners: None,
        }
    }

    fn seats(&self, wanted: impl Fn(&Player) -> bool) -> Vec<Seat> {
        (0..self.players.len()).filter(|&seat| wanted(&self.players[seat])).collect()
    }

    fn level(&self) -> usize {
        self.players.iter().map(Player::level).max().unwrap_or(0)
    }

    /// One's own toy, until the round in which one went out is over. Then that of someone who is still in.
    fn watched_by(&self) -> impl Fn(Viewer) -> Seat {
        let level = self.level();
        let is_in_round = move |player: &Player| !player.was_passed_over && player.level() == level;
        let first = self.players.iter().position(is_in_round).unwrap_or(0);
        move |viewer| {
            viewer
                .filter(|&seat| self.players[seat].is_in() || is_in_round(&self.players[seat]))
                .unwrap_or(first)
        }
    }

    fn tell(&self, seat: Seat, events: Events<SimonState>, news: &mut News) {
        if events.is_empty() {
            return;
        }
        let (viewers, watched_by) = ((0..self.players.len()).map(Some).chain([None]), self.watched_by());
        let watchers: Vec<Viewer> = viewers.filter(|&viewer| watched_by(viewer) == seat).collect();
        news.add(events, move |viewer| watchers.contains(&viewer));
    }

    /// The last one in has to finish the round too. If all go out in one, they tie.
    fn end_round_if_done(&mut self, news: &mut News) {
        if self.winners.is_some() || self.players.iter().any(Player::is_playing) {
            return;
        }
        match self.seats(Player::is_in) {
            still_in if still_in.len() == 1 => self.winners = Some(still_in),
            still_in if still_in.is_empty() => {
                self.winners =
                    Some(self.seats(|player| !player.was_passed_over && player.level() == self.level()));
            }
            still_in => {
                let release =
                    |player: &mut Player| Some(player.toy.act(0, Action::Release(player.last_pad.take()?)));
                let shows: Vec<_> =
                    still_in.into_iter().map(|seat| (seat, release(&mut self.players[seat]))).collect();
                for (seat, events) in shows {
                    self.tell(seat, events.and_then(Result::ok).unwrap_or_default(), news);
                }
            }
        }
    }
}

impl Contest for LastOneStanding {
    fn act(&mut self, seat: Seat, action: &AnyAction, news: &mut News) -> Result<(), Refusal> {
        let (pad, player) = (simon::read_press(action)?, &mut self.players[seat]);
        let pressed = match self.winners.is_none() && player.is_in() {
            true => player.toy.act(0, Action::Press(pad)),
            false => Err(games::model::Refusal::GameOver),
        };
        let mut events = pressed.map_err(by_rules)?;
        if player.is_in() && player.toy.view(None).repeated() == player.level() {
            player.last_pad = Some(pad);
        } else {
            events.extend(player.toy.act(0, Action::Release(pad)).unwrap_or_default());
        }
        self.tell(seat, events, news);
        self.end_round_if_done(news);
        Ok(())
    }

    fn advance(&mut self, to: Millis, news: &mut News) {
        let elapsed = to - std::mem::replace(&mut self.now, to);
        let advance = |toy: &mut Toy| {
            let to = toy.state().now() + elapsed;
            simon::advance(toy, to)
        };
        let playing = self.seats(Player::is_playing).into_iter();
        let shows: Vec<_> = playing.map(|seat| (seat, advance(&mut self.players[seat].toy))).collect();
        for (seat, events) in shows {
            self.tell(seat, events, news);
        }
    }

    fn next_deadline(&self) -> Option<Millis> {
        let toys = self.players.iter().filter(|player| player.is_playing()).map(|player| &player.toy);
        toys.filter_map(|toy| Some(self.now + simon::next_deadline(toy)? - toy.state().now())).min()
    }

    fn waits_for(&self, seat: Seat) -> bool {
        self.players[seat].is_playing() && self.players[seat].toy.view(None).stage.awaits_a_press()
    }

    /// No pad is safe, so the sequence is shown again.
    fn move_safely(&mut self, seat: Seat, news: &mut News) {
        let events = self.players[seat].toy.resume();
        self.tell(seat, events, news);
    }

    fn set_present(&mut self, seat: Seat, is_present: bool, news: &mut News) {
        let player = &mut self.players[seat];
        player.was_passed_over |= !is_present && player.is_in();
        self.end_round_if_done(news);
    }

    fn show_again(&mut self, seat: Seat, news: &mut News) -> bool {
        let player = &mut self.players[seat];
        let events = player.is_playing().then(|| simon::show_again(&mut player.toy)).flatten();
        events.map(|events| self.tell(seat, events, news)).is_some()
    }

    fn has_begun_repeating(&self, seat: Seat) -> bool {
        simon::has_begun_repeating(&self.players[seat].toy)
    }

    fn winners(&self) -> Option<Vec<Seat>> {
        self.winners.clone()
    }

    fn merit(&self, seat: Seat) -> Merit {
        let player = &self.players[seat];
        [player.is_in().into(), player.level() as i64, (!player.was_passed_over).into()]
    }

    fn has_scores(&self) -> bool {
        self.level() > 1 || self.players.iter().any(|player| player.toy.state().outcome().is_some())
    }

    fn mark(&self, seat: Seat) -> Mark {
        Mark { level: Some(self.players[seat].level()), ..Mark::default() }
    }

    fn scene(&self, viewer: Viewer) -> Scene<AnyView, ()> {
        let whose = self.watched_by()(viewer);
        simon::scene(&self.players[whose].toy, whose)
    }

    fn progress(&self) -> Vec<Progress> {
        let progress = self.players.iter().map(|player| Progress {
            done: player.toy.view(None).repeated(),
            of: player.level(),
            out: !player.is_in(),
            ..Progress::default()
        });
        progress.collect()
    }

    fn inputs(&self) -> usize {
        self.players.iter().map(|player| player.toy.inputs()).sum()
    }

    fn replays(&self) -> bool {
        self.players.iter().all(|player| player.toy.replays())
    }

    fn is_valid(&self, seats: usize) -> bool {
        self.players.len() == seats
            && self.players.iter().all(|player| player.toy.is_valid())
            && self.winners.iter().flatten().all(|&seat| seat < seats)
    }
}
