//! The bots. Each gets its seat's view, and no more.

mod belief;
pub mod features;
mod habits;
pub mod hard;
mod hint;
mod medium;
mod memory;
pub mod network;
mod options;
mod reason;
mod swaps;
pub mod value;

pub use hint::Hint;
pub use memory::Memory;
pub(super) use memory::Reading;
pub use options::{hits_partner, with_several};
pub use reason::Reason;

use super::{Action, Cards, Colour, Level, Move, Sight, View};
use crate::random::Random;

/// The three levels.
#[derive(Clone, Copy)]
pub struct Bots {
    hard: Option<fn(&Sight, &Memory) -> Move>,
}

impl Default for Bots {
    fn default() -> Self {
        Self { hard: Some(hard::choose) }
    }
}

impl Bots {
    /// For a table with no Hard seat, which then needn't load Hard's network. Medium stands in for it.
    pub const WITHOUT_HARD: Self = Self { hard: None };

    /// The view must be a seat's, and offer a move or show a result.
    pub(super) fn act(&self, level: Level, view: &View, random: &mut Random) -> Action {
        let Some(sight) = view.sight().filter(|_| view.result.is_none()) else { return Action::Continue };
        let chosen = self.choose(level, &sight, &Memory::of(sight.seat, view), random);
        with_any_call(level, view, chosen, random)
    }

    /// One of the sight's moves. There must be one.
    pub(super) fn choose(&self, level: Level, sight: &Sight, memory: &Memory, random: &mut Random) -> Move {
        match (level, self.hard) {
            (Level::Easy, _) if sight.moves().contains(&Move::Challenge) && random.below(4) == 0 => {
                Move::Challenge
            }
            (Level::Easy, _) => easy(sight, random),
            (Level::Hard, Some(hard)) => hard(sight, memory),
            _ => medium::choose(sight, random),
        }
    }
}

/// Calls UNO with a move that needs it, unless the bot forgets.
fn with_any_call(level: Level, view: &View, chosen: Move, random: &mut Random) -> Action {
    let needs_call = view.sight().is_some_and(|sight| {
        let keeps_one = matches!(chosen, Move::Play { .. }) && (sight.hand - chosen.cards()).len() == 1;
        keeps_one && swaps::giver(&sight, chosen).is_none() && !view.seats[sight.seat].called
    });
    if needs_call && random.below(100) >= level.forgetfulness() {
        Action::MoveAndCall(chosen)
    } else {
        Action::Move(chosen)
    }
}

/// Even Easy spares its partner.
fn easy(sight: &Sight, random: &mut Random) -> Move {
    let chosen = at_random(sight, random);
    if !hits_partner(sight, chosen) {
        return chosen;
    }
    let moves: Vec<_> = options::options(sight);
    let plays: Vec<_> = moves.iter().copied().filter(|other| other.card().is_some()).collect();
    if plays.is_empty() { moves[0] } else { plays[random.below(plays.len() as u32) as usize] }
}

/// Any card that fits, and half of the time all the others that can go with it.
pub(super) fn at_random(sight: &Sight, random: &mut Random) -> Move {
    let chosen = any_of(sight, sight.playable(), random);
    let Some(first) = chosen.card().filter(|&card| !sight.mates(card).is_empty() && random.below(2) == 0)
    else {
        return chosen;
    };
    let mates = sight.mates(first);
    let plays: Vec<_> =
        mates.iter().flat_map(|last| sight.plays_over((mates - last) | first, last)).collect();
    plays[random.below(plays.len() as u32) as usize]
}

/// Any of these cards, played any way. With no card: any colour, or else a draw or a pass.
pub(super) fn any_of(sight: &Sight, cards: Cards, random: &mut Random) -> Move {
    let moves: Vec<Move> = match cards.len() {
        0 => sight.moves().into_iter().filter(|&chosen| chosen != Move::Challenge).collect(),
        count => cards
            .iter()
            .skip(random.below(count as u32) as usize)
            .take(1)
            .flat_map(|card| sight.plays(card))
            .collect(),
    };
    moves[random.below(moves.len() as u32) as usize]
}

pub(super) fn longest_colour(hand: Cards) -> Colour {
    Colour::ALL
        .into_iter()
        .max_by_key(|&colour| (hand & Cards::of_colour(colour)).len())
        .unwrap_or(Colour::Red)
}

/// Only Easy would jump in to be handed more cards.
pub(super) fn jumps_in(level: Level, sight: &Sight) -> bool {
    let is_worth_it = |chosen| {
        !hits_partner(sight, chosen) && (level == Level::Easy || swaps::swap_gain(sight, chosen) >= 0)
    };
    !sight.is_turn() && sight.moves().into_iter().any(is_worth_it)
}
