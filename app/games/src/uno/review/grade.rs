//! A whole game's choices, as stars.

use super::{Choices, Record, Replay, Reviewer};
use crate::model::{Control, Logged, Rules};
use crate::uno::UnoState;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grade {
    /// Of all the game's rounds.
    pub choices: Choices,
    pub with_hints: bool,
    pub won: bool,
}

impl Grade {
    /// None if there was too little to go by. A win earns the first star. Hint's own moves are never faulted, so a
    /// game with hints has one at most.
    pub fn stars(self) -> Option<u8> {
        let earned =
            self.choices.needed().into_iter().filter(|&least| self.choices.good >= least).count() as u8;
        let stars = earned.max(self.won.into()).min(if self.with_hints { 1 } else { 3 });
        (!self.choices.are_too_few()).then_some(stars)
    }
}

/// Judges a solo game one round at a time.
pub struct Grader {
    rounds: Vec<Replay>,
    seat: usize,
    grade: Grade,
}

impl Grader {
    /// None for several people, or if no round can be replayed.
    pub fn new(game: &Logged<UnoState>) -> Option<Self> {
        let state = game.state();
        let seat = state.settings().seats().iter().position(|&seat| seat == Control::Person)?;
        let rounds: Vec<_> = Record::of_each_round(game)?.iter().filter_map(Replay::new).collect();
        let grade = Grade {
            choices: Choices::default(),
            with_hints: state.category().hinted,
            won: state.score(seat).won,
        };
        (state.settings().people() == 1 && !rounds.is_empty()).then_some(Self { rounds, seat, grade })
    }

    /// Gives the grade once no round is left.
    pub fn step(&mut self) -> Option<Grade> {
        if let Some(round) = self.rounds.pop() {
            self.grade.choices =
                self.grade.choices + Choices::of(&Reviewer::new(round, self.seat).judgements());
        }
        self.rounds.is_empty().then_some(self.grade)
    }
}
