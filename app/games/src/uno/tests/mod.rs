mod bots;
mod calling;
mod cards;
mod house_rules;
mod self_play;

use super::*;
use crate::{Game, Rejected, Seed};

const QUICK: HouseRules = HouseRules::QUICK;

/// Every copy of a card written like `R7`, `GS` (Skip), `GR` (Reverse), `G+` (Draw Two), `W` or `W4`.
fn copies(name: &str) -> Cards {
    let (first, rest) = name.split_at(1);
    let rank = match (first, rest) {
        ("W", "") => Rank::Wild,
        ("W", _) => Rank::WildDrawFour,
        (_, "S") => Rank::Skip,
        (_, "R") => Rank::Reverse,
        (_, "+") => Rank::DrawTwo,
        (_, number) => Rank::Number(number.parse().unwrap()),
    };
    Cards::of_rank(rank) & "RYGB".find(first).map_or(Cards::ALL, |place| Cards::of_colour(Colour::ALL[place]))
}

fn settings(rules: HouseRules, seats: usize, level: Level) -> Settings {
    Settings { opponents: Opponents::ALL[seats - 2], level, rules }
}

/// A game at seat 0's turn with these hands and this top card. The rest is in the deck.
fn rigged(level: Level, rules: HouseRules, top: &str, hands: &[&str]) -> Uno {
    let mut game = Uno::start(settings(rules, hands.len(), level), Seed::new("rigged"));
    let mut deck = Cards::ALL;
    let mut take = |name: &str| {
        let card = (deck & copies(name)).iter().next().unwrap();
        deck = deck - card;
        card
    };
    let top = take(top);
    for (seat, names) in hands.iter().enumerate() {
        game.round.hands[seat] = names.split(' ').map(&mut take).collect::<Vec<_>>().into();
    }
    let colour = top.colour().unwrap_or(Colour::Red);
    game.round.table =
        Table { top, colour, turn: 0, clockwise: true, phase: Phase::Turn, ..game.round.table };
    game.round.deck = deck;
    game.history = vec![Event::Dealt { top }];
    game
}

fn table(rules: HouseRules, top: &str, hands: &[&str]) -> Uno {
    rigged(Level::Hard, rules, top, hands)
}

/// Leaves one copy of each of these in the deck, and moves the rest to the discards.
fn stock(game: &mut Uno, names: &[&str]) {
    let spare = game.round.deck | game.round.table.discards;
    let deck =
        names.iter().map(|name| (spare & copies(name)).iter().next().unwrap()).collect::<Vec<_>>().into();
    (game.round.deck, game.round.table.discards) = (deck, spare - deck);
}

fn held(game: &Uno, seat: Seat, name: &str) -> Card {
    (game.round.hands[seat] & copies(name)).iter().next().unwrap()
}

/// A wild names blue.
fn play(game: &mut Uno, seat: Seat, name: &str) -> Result<Vec<Event>, Rejected> {
    let card = held(game, seat, name);
    make(game, seat, Move::Play { card, colour: card.colour().unwrap_or(Colour::Blue), swap_with: None })
}

fn make(game: &mut Uno, seat: Seat, chosen: Move) -> Result<Vec<Event>, Rejected> {
    game.act(seat, Action::Move(chosen))
}

/// Whose turn it is, and how many cards each seat holds.
fn state(game: &Uno) -> (Seat, Vec<usize>) {
    let sight = game.view().sight;
    (sight.table.turn, sight.counts[..sight.table.seats].to_vec())
}

fn objection(game: &Uno, seat: Seat, name: &str) -> Option<Objection> {
    game.view_for(seat).sight.objection(held(game, seat, name))
}
