mod bots;
mod calling;
mod cards;
mod house_rules;
mod ladder;
mod lengths;
mod lesson;
mod partners;
mod playing_on;
mod reasons;
mod review;
mod self_play;
mod several_cards;
mod several_people;
mod shared_device;
mod sweep;

use super::*;
use crate::Seed;
use crate::model::{Control, Logged, Millis, Refusal, Rules, Verdict};
use crate::random::{Random, Stream};
use crate::uno::bots::{Bots, Hint};

const QUICK: HouseRules = HouseRules::QUICK;

const COMBINATIONS: usize = (4 * 3) << 7;

/// The switches' combination number `code`.
fn rules(code: usize) -> HouseRules {
    let [challenges, seven_zero, jump_in, draw_until_playable, must_play, is_match, several] =
        std::array::from_fn(|bit| code >> bit & 1 == 1);
    let (stacking, sides) = (Stacking::ALL[(code >> 7) % 3], (code >> 7) / 3);
    HouseRules {
        stacking,
        challenges,
        seven_zero,
        jump_in,
        draw_until_playable,
        must_play,
        is_match,
        length: Length::ALL[code % Length::ALL.len()],
        teams: sides == 1 || sides == 2,
        open_hands: sides == 2,
        play_on: sides == 3,
        several,
    }
}

/// The least number of seats, from this one up, at which all of these rules are in play.
fn seats_for(rules: HouseRules, least: usize) -> usize {
    let suits = |&seats: &usize| {
        let in_play = rules.at_a_table_of(seats);
        (in_play.teams, in_play.play_on) == (rules.teams, rules.play_on)
    };
    (least..).find(suits).unwrap()
}

fn is_exhaustive() -> bool {
    std::env::var_os("PARLOUR_EXHAUSTIVE").is_some()
}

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
    Settings::of(1, seats - 1, level, rules).unwrap()
}

/// A game at seat 0's turn with these hands and this top card. The rest is in the deck.
fn rigged(level: Level, rules: HouseRules, top: &str, hands: &[&str]) -> UnoState {
    arranged(settings(rules, hands.len(), level), top, hands)
}

fn arranged(setup: Settings, top: &str, hands: &[&str]) -> UnoState {
    let mut game = UnoState::deal(setup, Seed::new("rigged"));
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
        Tableau { top, colour, turn: 0, clockwise: true, phase: Phase::Turn, ..game.round.table };
    game.round.deck = deck;
    game.history = vec![Event::Dealt { top }];
    game
}

fn table(rules: HouseRules, top: &str, hands: &[&str]) -> UnoState {
    rigged(Level::Hard, rules, top, hands)
}

/// Leaves one copy of each of these in the deck, and moves the rest to the discards.
fn stock(game: &mut UnoState, names: &[&str]) {
    let spare = game.round.deck | game.round.table.discards;
    let deck =
        names.iter().map(|name| (spare & copies(name)).iter().next().unwrap()).collect::<Vec<_>>().into();
    (game.round.deck, game.round.table.discards) = (deck, spare - deck);
}

fn held(game: &UnoState, seat: Seat, name: &str) -> Card {
    (game.round.hands[seat] & copies(name)).iter().next().unwrap()
}

/// The play of these cards, with the last on top. A wild names blue.
fn play_of(game: &UnoState, seat: Seat, names: &str) -> Move {
    let mut hand = game.round.hands[seat];
    let mut take = |name| {
        let card = (hand & copies(name)).iter().next().unwrap();
        hand = hand - card;
        card
    };
    let mut under: Vec<Card> = names.split(' ').map(&mut take).collect();
    let card = under.pop().unwrap();
    Move::Play { card, colour: card.colour().unwrap_or(Colour::Blue), swap_with: None, under: under.into() }
}

fn play(game: &mut UnoState, seat: Seat, names: &str) -> Verdict<UnoState> {
    make(game, seat, play_of(game, seat, names))
}

/// What the table's level would do in this seat.
fn bot_move(game: &UnoState, seat: Seat) -> Move {
    let random = &mut Random::new(game.seed(), Stream::Bots);
    match Bots::default().act(game.settings().level().unwrap(), &game.view(Some(seat)), random) {
        Action::Move(chosen) | Action::MoveAndCall(chosen) => chosen,
        other => panic!("{other:?}"),
    }
}

fn scores(game: &UnoState) -> Vec<u32> {
    game.players.iter().map(|player| player.score).collect()
}

/// Bots' seats never forget the call here.
fn make(game: &mut UnoState, seat: Seat, chosen: Move) -> Verdict<UnoState> {
    let is_person = game.controls()[seat] == Control::Person;
    game.act(seat, if is_person { Action::Move(chosen) } else { Action::MoveAndCall(chosen) })
}

fn refused(why_not: WhyNot) -> Verdict<UnoState> {
    Err(Refusal::Rules(why_not))
}

/// With the bots playing.
fn run(game: &mut UnoState, to: Millis) -> Vec<Event> {
    let mut logged = Logged::from_snapshot(game.clone(), 0);
    let events = logged.advance(to, &Bots::default()).unconcealed();
    *game = logged.state().clone();
    events
}

/// Whose turn it is, and how many cards each seat holds.
fn state(game: &UnoState) -> (Seat, Vec<usize>) {
    let view = game.view(None);
    (view.table.turn, view.seats.iter().map(|seat| seat.cards).collect())
}

fn objection(game: &UnoState, seat: Seat, name: &str) -> Option<Objection> {
    game.round.seen_from(seat).objection(held(game, seat, name))
}
