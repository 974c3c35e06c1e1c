//! What one move was worth. Only a seat's sight and its memory come in here, so no hidden card can.

use crate::uno::bots::features::Position;
use crate::uno::bots::{Hint, Memory, value, with_several};
use crate::uno::{Level, Move, Sight};

/// A move is a slip if it cuts the odds of winning by this share, divided by the number of seats. One move
/// decides less at a larger table; and odds, unlike the chance, still tell moves apart for a player who is far behind.
const NOISE: f32 = 0.4;
/// Plays that are closer than this are as good as each other, so to pick one is no real choice.
const ALIKE: f32 = NOISE / 4.0;
/// How many pairs of cards a fine is imagined with.
const FINES: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Judgement {
    /// From 0 to 1, with the hint's move: of the side's winning the round, or where play goes on, the share of the others
    /// that the seat can expect to finish ahead of.
    pub chance: f32,
    pub played: Move,
    /// The move that Hint would have given.
    pub hint: Hint,
    /// With the chance that it cost. Of two, the costlier.
    pub slip: Option<(Slip, f32)>,
    /// It was a slip, or a play where another would have been worse. So drawing and passing earn no credit.
    pub is_real_choice: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    WorseMove,
    /// Which cost two cards.
    NoCall,
}

impl Judgement {
    /// `against` has the level that each opponent is taken to play at.
    pub fn new(sight: &Sight, memory: &Memory, against: &[Level], played: Move, was_fined: bool) -> Self {
        let chance_after =
            |sight: &Sight, chosen| value::chance(&Position::new(sight, memory).features(chosen), against);
        let hint = Hint::instead_of(played, sight, memory);
        let chance = chance_after(sight, hint.chosen);
        let wins = played.cards() == sight.hand;
        let reach = value::within_reach(&sight.table);
        let left = if wins { 1.0 } else { chance_after(sight, played) };
        let after_fine =
            || fined(sight).map(|sight| chance_after(&sight, played)).sum::<f32>() / FINES as f32;
        let falls_by = |share: f32, before: f32, after: f32| {
            before * (1.0 - after) > (1.0 + share / sight.table.seats_in() as f32) * after * (1.0 - before)
        };
        let slip_from = |slip, share, before, after| {
            falls_by(share, before, after).then_some((slip, reach * (before - after)))
        };
        let no_call = was_fined.then(|| slip_from(Slip::NoCall, NOISE, left, after_fine())).flatten();
        // To put a play off costs little each time, but a whole round can go that way.
        let puts_off = matches!(played, Move::Draw | Move::Pass) && hint.chosen.card().is_some();
        let slips = [slip_from(Slip::WorseMove, if puts_off { 0.0 } else { NOISE }, chance, left), no_call];
        let slip = slips.into_iter().flatten().max_by(|one, other| one.1.total_cmp(&other.1));
        let is_worse_play =
            |other: Move| other.card().is_some() && falls_by(ALIKE, left, chance_after(sight, other));
        let is_real_choice = slip.is_some()
            || !wins && played.card().is_some() && with_several(sight).into_iter().any(is_worse_play);
        Self { chance: reach * chance, played, hint, slip, is_real_choice }
    }

    /// The same position, when a stand-in or a clock made the move.
    pub(super) fn unchosen(self) -> Self {
        Self { slip: None, is_real_choice: false, ..self }
    }
}

/// The sight with two more cards in the hand, for pairs from all through the unseen ones.
fn fined(sight: &Sight) -> impl Iterator<Item = Sight> {
    let unseen: Vec<_> = sight.unseen().into();
    let card = move |place: usize| unseen[place % (2 * FINES) * unseen.len() / (2 * FINES)];
    (0..FINES).map(move |fine| Sight { hand: sight.hand | card(2 * fine) | card(10 * fine + 7), ..*sight })
}
