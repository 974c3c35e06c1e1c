mod classic;
mod modes;
mod properties;
mod seats;

use super::Action::Flip;
use super::*;
use crate::Seed;
use crate::contract::InTurn;
use crate::model::{Refusal, Rules};

fn deal(settings: Settings, seed: &str) -> MatchMeState {
    MatchMeState::deal(settings, Seed::new(seed))
}

fn classic(seed: &str) -> MatchMeState {
    deal(Settings::default(), seed)
}

/// Every card's symbol, found as a player would: by turning it over, in a copy of the deal.
fn layout(game: &MatchMeState) -> Vec<Symbol> {
    let fresh = MatchMeState::deal(*game.settings(), game.seed().clone());
    let peek = |card| {
        let mut copy = fresh.clone();
        copy.play(Flip(card)).unwrap();
        copy.view(None).cards[card].symbol().unwrap()
    };
    (0..fresh.view(None).cards.len()).map(peek).collect()
}

fn pairs(game: &MatchMeState) -> Vec<[usize; 2]> {
    let symbols = layout(game);
    let mut places: Vec<usize> = (0..symbols.len()).collect();
    places.sort_by_key(|&card| symbols[card]);
    places.chunks(2).map(|pair| [pair[0], pair[1]]).collect()
}

fn flip(game: &mut MatchMeState, cards: impl IntoIterator<Item = usize>) -> Vec<Event> {
    cards.into_iter().flat_map(|card| game.play(Flip(card)).unwrap()).collect()
}

fn open_cards(game: &MatchMeState) -> Vec<usize> {
    let cards = game.view(None).cards;
    (0..cards.len()).filter(|&card| matches!(cards[card], Face::Open(_))).collect()
}
