//! A player who knows only what the room has told them.

use games::match_me::{self, Action::Flip, Face, Symbol};
use games::simon::{self, Pad, Stage};
use games::uno::{self, Action, Move};
use proptest::prelude::RngExt;
use proptest::test_runner::{RngAlgorithm, TestRng};

use super::answer;
use crate::{AnyView, Command, GameView, Kind, MatchMeOptions, SimonOptions, UnoOptions};

pub struct Dice(TestRng);

impl Dice {
    pub fn new(seed: u64) -> Self {
        let bytes: Vec<u8> = seed.to_le_bytes().repeat(4);
        Self(TestRng::from_seed(RngAlgorithm::ChaCha, &bytes))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0.random_range(0..bound)
    }

    pub fn one_in(&mut self, times: usize) -> bool {
        self.below(times) == 0
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> Option<T> {
        (!choices.is_empty()).then(|| choices[self.below(choices.len())])
    }
}

#[derive(Default)]
pub struct Agent {
    pictures: Vec<Option<Symbol>>,
    sequence: Vec<Pad>,
}

impl Agent {
    pub fn watch(&mut self, game: &GameView) {
        if let Some(showing) = &game.scene.showing {
            self.sequence = showing.playback.pads.clone();
        }
        if let AnyView::MatchMe(view) = game.scene.board.clone() {
            self.pictures.resize(view.cards.len(), None);
            for (known, face) in self.pictures.iter_mut().zip(view.cards) {
                *known = face.symbol().or(*known);
            }
        }
    }

    pub fn choose(&self, game: &GameView, dice: &mut Dice) -> Option<Command> {
        let (seat, board) =
            (game.seat.filter(|_| game.winners.is_none() && !game.is_held())?, &game.scene.board);
        match board {
            _ if game.is_viewer_stood_in() => Some(Command::Return),
            AnyView::Uno(view) => Some(answer(game, card(view, dice)?)),
            _ if game.scene.whose != seat => None,
            AnyView::MatchMe(view) => Some(answer(game, self.flip(view, dice)?)),
            AnyView::Simon(view) => Some(answer(game, simon::Action::Press(self.pad(view, dice)?))),
        }
    }

    fn flip(&self, view: &match_me::View, dice: &mut Dice) -> Option<match_me::Action> {
        let open: Vec<_> = view.cards.iter().filter(|face| matches!(face, Face::Open(_))).collect();
        let down: Vec<_> = (0..view.cards.len()).filter(|&card| view.cards[card] == Face::Down).collect();
        let twin = down.iter().find(|&&card| open.len() == 1 && self.pictures[card] == open[0].symbol());
        twin.copied().or_else(|| dice.pick(&down)).map(Flip)
    }

    fn pad(&self, view: &simon::View, dice: &mut Dice) -> Option<Pad> {
        let any = dice.pick(view.settings.pads.pads());
        match view.stage {
            Stage::Input { done } if done < view.level => {
                self.sequence.get(done).copied().filter(|_| !dice.one_in(5)).or(any)
            }
            Stage::Adding => any,
            _ => None,
        }
    }
}

fn card(view: &uno::View, dice: &mut Dice) -> Option<Action> {
    let is_unready = view.result.is_some() && !view.seats[view.viewer?].is_ready;
    if is_unready || view.reveal.is_some() {
        return Some(Action::Continue);
    }
    if view.exposed.is_some() {
        return view.is_viewer_exposed().then_some(Action::Call).or(view.catcher().map(|_| Action::Catch));
    }
    if view.may_hurry() && dice.one_in(10) {
        return Some(Action::Hurry);
    }
    let sight = view.sight().filter(|_| view.choosing.is_none() && !view.moves.is_empty());
    let moves = sight.map_or(view.moves.clone(), |sight| uno::bots::with_several(&sight));
    let plays: Vec<_> = moves.iter().copied().filter(|one| one.card().is_some()).collect();
    match dice.pick(&plays).or_else(|| dice.pick(&moves))? {
        Move::Play { card, under, .. } if under.is_empty() && view.choosing.is_none() && dice.one_in(8) => {
            Some(Action::Choose(card))
        }
        chosen if dice.one_in(4) => Some(Action::Move(chosen)),
        chosen => Some(Action::MoveAndCall(chosen)),
    }
}

pub fn any_choice(dice: &mut Dice) -> crate::Choice {
    let rules = uno::HouseRules {
        stacking: dice.pick(&uno::Stacking::ALL).unwrap(),
        challenges: dice.one_in(2),
        seven_zero: dice.one_in(2),
        jump_in: dice.one_in(2),
        draw_until_playable: dice.one_in(2),
        must_play: dice.one_in(2),
        is_match: dice.one_in(20),
        length: dice.pick(&uno::Length::ALL).unwrap(),
        teams: dice.one_in(3),
        open_hands: dice.one_in(2),
        play_on: dice.one_in(2),
        several: dice.one_in(2),
    };
    crate::Choice {
        kind: dice.pick(&Kind::ALL).unwrap(),
        clock: dice.pick(&crate::TurnClock::ALL).unwrap(),
        podium: dice.one_in(2),
        race: crate::RaceOptions {
            ranking: if dice.one_in(2) { crate::Ranking::Time } else { crate::Ranking::Moves },
            time_limit: (dice.below(3) as u8).try_into().ok(),
        },
        uno: UnoOptions { rules, level: dice.pick(&uno::Level::ALL).unwrap() },
        match_me: MatchMeOptions {
            difficulty: dice.pick(&match_me::Difficulty::ALL[..2]).unwrap(),
            ..Default::default()
        },
        simon: SimonOptions { pads: dice.pick(&simon::PadCount::ALL).unwrap(), ..Default::default() },
    }
}
