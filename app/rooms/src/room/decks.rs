//! The deck that a host has brought, for Match Me.

use std::sync::Arc;

use games::Seed;
use games::deck::{Deck, Memory, Pair, Spread};
use games::save::{self, Saved};
use serde::{Deserialize, Serialize};

use crate::{Choice, Command, DeckView, Game, Missed, Refusal};

/// In bytes of its text.
pub const LARGEST_DECK: usize = 64_000;
/// In bytes. However many of its characters are escaped, its command fits in a message.
const LARGEST_PIECE: usize = 900;

/// A server tries each step on a copy of the room, and the copies share all of this.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Brought {
    deck: Option<Arc<Deck>>,
    memory: Arc<Memory>,
    /// The pieces so far of the next one's text.
    arriving: Arc<String>,
}

/// The commands that bring a deck, from the text that it is stored as.
pub fn commands_to_bring(mut text: &str) -> Vec<Command> {
    let (mut commands, mut at) = (Vec::new(), 0);
    while !text.is_empty() {
        let piece;
        (piece, text) = text.split_at(text.floor_char_boundary(LARGEST_PIECE));
        commands.push(Command::BringDeck { at, text: piece.into(), more: !text.is_empty() });
        at += piece.len();
    }
    commands
}

impl Brought {
    pub fn is_nothing(&self) -> bool {
        *self == Self::default()
    }

    pub fn is_valid(&self) -> bool {
        self.deck.as_ref().is_none_or(|deck| deck.is_valid() && !deck.pairs.is_empty())
    }

    pub fn take_piece(&mut self, at: usize, piece: &str, more: bool) -> Result<(), Refusal> {
        if at != 0 && at != self.arriving.len() || at + piece.len() > LARGEST_DECK {
            return Err(Refusal::Malformed);
        }
        let text = [&self.arriving[..at], piece].concat();
        if more {
            self.arriving = text.into();
        } else {
            let deck = save::decode::<Deck>(&text).ok().filter(|deck| !deck.has_photos());
            let deck = deck.and_then(|deck| deck.playable()).ok_or(Refusal::Malformed)?;
            *self = Self { deck: Some(deck.into()), ..Self::default() };
        }
        Ok(())
    }

    /// It has no card's text.
    pub fn view(&self) -> Option<DeckView> {
        self.deck.as_ref().map(|deck| DeckView { title: deck.title.clone(), pairs: deck.pairs.len() })
    }

    /// For the next game, if it is played with the deck.
    pub fn choose(&mut self, choice: &Choice, seed: &Seed) -> Option<Spread> {
        let deck = self.deck.as_ref().filter(|_| choice.kind.game() == Game::MatchMe)?;
        Some(Arc::make_mut(&mut self.memory).choose(deck, choice.match_me.difficulty.pairs(), seed))
    }

    /// In a class somebody misses every pair, so only those that were missed most come back, on half of the board.
    pub fn note_result(&mut self, dealt: &[Pair], most_missed: &[Missed]) {
        for pair in dealt.iter().filter(|_| self.deck.is_some()) {
            let comes_back = most_missed.iter().take(dealt.len() / 2).any(|missed| missed.pair == *pair);
            Arc::make_mut(&mut self.memory).note_result(pair, comes_back);
        }
    }
}
