//! The part of a deck that one game is played with.

use serde::{Deserialize, Serialize};

use super::{Deck, Pair, Side};
use crate::match_me::{Difficulty, Face, Hindsight, MOST_CARDS, MatchMeState, Players, Settings, Symbol};
use crate::model::Logged;
use crate::save::Saved;
use crate::{Millis, Seed};

/// In pairs.
pub const MOST_DEALT: usize = MOST_CARDS / 2;
const SECONDS_FOR_A_PAIR: u32 = 8;
/// A missed pair stays up for this much longer for each character on the longest card.
const READING_A_CHARACTER: Millis = 60;
const LONGEST_READING: Millis = 6_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spread {
    part: Deck,
    /// Of each card, pair by pair.
    kinds: Vec<Symbol>,
}

/// All that anyone may see of a deck's cards on a board.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shown {
    /// By their places.
    pub cards: Vec<ShownCard>,
    pub languages: [String; 2],
    pub two_backs: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ShownCard {
    /// While it is face up.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub side: Option<Side>,
    /// Whether it is the second of its pair. It is told only while it is face up, or if its back tells.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub second: bool,
}

/// Which of a deck's sides go together, by their looks.
struct Relation {
    /// For each side, the first that looks like it.
    looks: Vec<usize>,
    /// A square table, by looks.
    is_pair: Vec<bool>,
}

impl Relation {
    fn of(deck: &Deck) -> Self {
        let sides: Vec<_> = deck.sides().collect();
        let look = |side: &&Side| sides.iter().position(|other| other.looks_like(side)).expect("itself");
        let looks: Vec<_> = sides.iter().map(look).collect();
        let mut is_pair = vec![false; looks.len() * looks.len()];
        for &[one, other] in looks.as_chunks().0 {
            is_pair[one * looks.len() + other] = true;
            is_pair[other * looks.len() + one] = true;
        }
        Self { looks, is_pair }
    }

    /// Of the cards of these pairs. `None` if right answers could leave two cards that don't fit, as with
    /// bank–orilla, bank–banco and bench–banco. They can't while any two cards fit the same ones, or none in common.
    fn kinds(&self, pairs: &[usize]) -> Option<Vec<Symbol>> {
        let cards: Vec<_> =
            pairs.iter().flat_map(|pair| [self.looks[2 * pair], self.looks[2 * pair + 1]]).collect();
        let fitting = |one: &usize| {
            let fits = cards.iter().map(|other| self.is_pair[one * self.looks.len() + other]);
            fits.fold(0u64, |set, fits| set << 1 | u64::from(fits))
        };
        let sets: Vec<_> = cards.iter().map(fitting).collect();
        let kind = |set: &u64| {
            let is_apart = sets.iter().all(|other| other == set || other & set == 0);
            sets.iter().position(|other| other == set).filter(|_| is_apart).map(Symbol::of_deck)
        };
        sets.iter().map(kind).collect()
    }
}

impl Spread {
    /// The first `count` of a playable deck's pairs in this order that can lie on one board.
    pub fn choose(deck: &Deck, count: usize, order: impl IntoIterator<Item = usize>) -> Self {
        let (relation, mut chosen, mut kinds) = (Relation::of(deck), Vec::new(), Vec::new());
        for pair in order {
            if chosen.len() == count.clamp(1, MOST_DEALT) {
                break;
            }
            chosen.push(pair);
            match relation.kinds(&chosen) {
                Some(with_it) => kinds = with_it,
                None => _ = chosen.pop(),
            }
        }
        let pairs = chosen.into_iter().map(|pair| deck.pairs[pair].clone()).collect();
        Self { part: Deck { pairs, title: String::new(), languages: deck.languages.clone(), ..*deck }, kinds }
    }

    pub fn pairs(&self) -> &[Pair] {
        &self.part.pairs
    }

    /// Several players have no clock.
    pub fn deal(&self, players: Players, is_timed: bool, seed: Seed) -> Logged<MatchMeState> {
        let seconds = (SECONDS_FOR_A_PAIR * self.pairs().len() as u32).max(30);
        let settings = Settings {
            difficulty: Difficulty::Expert,
            own_time: seconds.try_into().ok().filter(|_| is_timed),
            relaxed: !is_timed,
            players,
            ..Settings::default()
        };
        let texts = self.part.sides().filter(|side| side.photo().is_none());
        let longest = texts.map(|side| side.words().chars().count()).max().unwrap_or(0) as Millis;
        let reading_time = (longest * READING_A_CHARACTER).min(LONGEST_READING);
        MatchMeState::of_deck(self.kinds.clone(), reading_time, settings, seed)
    }

    /// Whether it is whole, and this valid game was dealt from it.
    pub fn is_valid_for(&self, game: &MatchMeState) -> bool {
        self.part.is_valid()
            && self.kinds.len() == 2 * self.pairs().len()
            && self.pairs().len() == game.pairs()
            && game.cards[0].in_deck().is_some()
    }

    pub fn shown(&self, game: &MatchMeState) -> Shown {
        let card = |(place, symbol): (usize, &Symbol)| {
            let (number, is_up) =
                (symbol.in_deck().expect("a deck's game"), game.face(place) != Some(Face::Down));
            ShownCard {
                side: is_up.then(|| self.part.pairs[number / 2][number % 2].clone()),
                second: number % 2 == 1 && (is_up || self.part.two_backs),
            }
        };
        let cards = game.cards.iter().enumerate().map(card).collect();
        Shown { cards, languages: self.part.languages.clone(), two_backs: self.part.two_backs }
    }

    /// For each pair, how often one of its cards was turned first and missed when the other had been seen.
    pub fn misses(&self, game: &Logged<MatchMeState>) -> Vec<u32> {
        let mut misses = vec![0; self.pairs().len()];
        for (symbol, times) in Hindsight::flips_and_misses(game).1 {
            misses[symbol.in_deck().expect("a deck's game") / 2] += times;
        }
        misses
    }

    /// For each pair of a game that is over, whether it was missed, or was still there when the time ran out.
    pub fn missed(&self, game: &Logged<MatchMeState>) -> Vec<bool> {
        let mut missed: Vec<_> = self.misses(game).into_iter().map(|times| times > 0).collect();
        for (place, symbol) in game.state().cards.iter().enumerate() {
            missed[symbol.in_deck().expect("a deck's game") / 2] |= !game.state().is_found(place);
        }
        missed
    }
}
