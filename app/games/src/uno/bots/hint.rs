//! Hard's move from a player's seat, and one true thing that speaks for it.

use serde::{Deserialize, Serialize};

use super::swaps::{giver, swap_gain};
use super::{Memory, hard};
use crate::uno::{Card, Cards, Colour, Move, Rank, Sight, View};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    pub chosen: Move,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    LastCard,
    NothingToPlay,
    PassesTheStackOn,
    /// Of a challenge, which costs two more cards if it is wrong and saves four if it is right; or of a bluff.
    WorthTheRisk,
    SmallerHand,
    /// The hand that comes is no smaller. It has this many cards.
    OtherHand(u8),
    /// The next player is down to this many cards.
    StopsNextPlayer(u8),
    ShedsPoints,
    PlayAgain,
    NextDrewOn(Colour),
    /// Every other colour is shorter in the hand that is left.
    LongestColour(Colour),
    KeepsWild,
    /// By drawing or passing.
    KeepsCards,
    LastOfColour(Colour),
    /// This many cards of the colour are left to follow with.
    LeavesColour(Colour, u8),
    ChangesColour,
}

impl Hint {
    /// The hint that the viewer has asked for, if any.
    pub fn for_view(view: &View) -> Option<Self> {
        let sight = view.sight().filter(|_| view.wants_hint && view.is_turn())?;
        Some(Self::new(&sight, &Memory::of(sight.seat, view)))
    }

    /// It must be the seat's turn.
    pub fn new(sight: &Sight, memory: &Memory) -> Self {
        let chosen = hard::choose(sight, memory);
        Self { chosen, reason: reason_for(chosen, sight, memory) }
    }
}

fn reason_for(chosen: Move, sight: &Sight, memory: &Memory) -> Reason {
    match chosen {
        Move::Challenge => Reason::WorthTheRisk,
        Move::Draw | Move::Pass if sight.playable().is_empty() => Reason::NothingToPlay,
        Move::Draw | Move::Pass if sight.playable().meets(Cards::WILDS) => Reason::KeepsWild,
        Move::Draw | Move::Pass => Reason::KeepsCards,
        Move::Name(colour) => for_colour(sight.hand, colour).unwrap_or(Reason::ChangesColour),
        Move::Play { card, .. } if sight.hand.len() > 1 && sight.bluffs().contains(card) => {
            Reason::WorthTheRisk
        }
        Move::Play { .. } if swap_gain(sight, chosen) > 0 => Reason::SmallerHand,
        Move::Play { .. } if let Some(seat) = giver(sight, chosen) => {
            Reason::OtherHand(sight.counts[seat] as u8)
        }
        Move::Play { card, colour, .. } => for_play(sight, memory, card, colour),
    }
}

fn for_play(sight: &Sight, memory: &Memory, card: Card, colour: Colour) -> Reason {
    let (rest, next) = (sight.hand - card, sight.table.after(sight.seat));
    let skips = matches!(card.rank(), Rank::Skip | Rank::Reverse);
    let attacks = skips || matches!(card.rank(), Rank::DrawTwo | Rank::WildDrawFour);
    let spares_a_wild = sight.playable().meets(rest & Cards::WILDS) && card.colour().is_some();
    [
        rest.is_empty().then_some(Reason::LastCard),
        (sight.table.stack() > 0).then_some(Reason::PassesTheStackOn),
        (attacks && sight.counts[next] <= 2).then_some(Reason::StopsNextPlayer(sight.counts[next] as u8)),
        (is_about_to_lose(sight) && card.points() >= 20).then_some(Reason::ShedsPoints),
        (skips && sight.table.seats == 2).then_some(Reason::PlayAgain),
        (!attacks && memory.drew_on[next] == Some(colour)).then_some(Reason::NextDrewOn(colour)),
        for_colour(rest, colour).filter(|reason| matches!(reason, Reason::LongestColour(_))),
        spares_a_wild.then_some(Reason::KeepsWild),
        for_colour(rest, colour),
        card.colour().map(Reason::LastOfColour),
    ]
    .into_iter()
    .flatten()
    .next()
    .unwrap_or(Reason::ChangesColour)
}

/// In a match, where the cards left in hand are the winner's points.
fn is_about_to_lose(sight: &Sight) -> bool {
    let is_nearly_out = |seat| sight.counts[seat] <= 2 && sight.hand.len() >= sight.counts[seat] + 3;
    sight.table.rules.to_500 && sight.opponents().any(is_nearly_out)
}

fn for_colour(hand: Cards, colour: Colour) -> Option<Reason> {
    let length = |colour| (hand & Cards::of_colour(colour)).len();
    match length(colour) {
        0 => None,
        own @ 2.. if Colour::ALL.into_iter().all(|other| other == colour || length(other) < own) => {
            Some(Reason::LongestColour(colour))
        }
        own => Some(Reason::LeavesColour(colour, own as u8)),
    }
}
