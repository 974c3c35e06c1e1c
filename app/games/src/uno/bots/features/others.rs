//! What the other seats are likely to be able to do about a move.

use super::{After, Row};
use crate::uno::bots::Memory;
use crate::uno::bots::belief::Belief;
use crate::uno::bots::memory::Reading;
use crate::uno::sight::followers;
use crate::uno::{Cards, Colour, Rank, Seat, Sight};

const OF_A_NEIGHBOUR: usize = 19;
const OF_A_PARTNER: usize = 8;

/// Another seat's hand, as far as the mover can tell.
#[derive(Default)]
pub struct Other {
    count: usize,
    /// On each of the memory's two readings.
    pub careful: Belief,
    bold: Belief,
    /// The chance that it holds each.
    pub colours: [f32; 4],
    pub leanings: [f32; 4],
    named: Option<Colour>,
    surprises: u32,
}

impl Other {
    pub fn at(seat: Seat, sight: &Sight, memory: &Memory) -> Self {
        let careful = memory.belief(seat, sight.unseen(), Reading::Draws);
        Self {
            count: sight.counts[seat],
            colours: careful.colours(),
            careful,
            bold: memory.belief(seat, sight.unseen(), Reading::DrawsAndWilds),
            leanings: memory.leanings[seat],
            named: memory.named[seat],
            surprises: memory.surprises[seat],
        }
    }

    /// A partner's that can be seen, or the mover's own when it is given away.
    pub fn holding(hand: Cards) -> Self {
        let known = || Belief::new(hand.iter().map(Cards::from));
        Self {
            count: hand.len(),
            colours: known().colours(),
            careful: known(),
            bold: known(),
            ..Self::default()
        }
    }
}

impl After<'_> {
    pub(super) fn others(&self, row: &mut Row) {
        let others = &self.others[..];
        self.neighbour(row, others.first().copied());
        self.neighbour(row, others.get(1).copied());
        self.neighbour(row, others[1..].last().copied());

        let (colour, playable) =
            (self.table.colour as usize, followers(self.table.top, self.table.colour) | Cards::WILDS);
        let (place, leader) =
            others.iter().enumerate().min_by_key(|(_, other)| other.count).expect("two seats");
        let moving = &others[self.skipped..];
        let goes_out = |other: &&Other| if other.count == 1 { other.careful.chance(playable) } else { 0.0 };
        row.hand_size(leader.count);
        row.put([
            leader.colours[colour],
            place as f32 / 4.0,
            (self.count.min(24) as f32 - leader.count as f32) / 8.0,
        ]);
        row.flags([place < self.skipped, place == self.skipped]);
        row.put(moving.first().map_or([0.0; 2], |mover| [mover.careful.chance(playable), goes_out(mover)]));
        let mean = |of: &dyn Fn(&Other) -> f32| {
            others.iter().map(|other| of(other)).sum::<f32>() / others.len() as f32
        };
        row.put([moving.iter().map(goes_out).sum(), mean(&|other| other.colours[colour])]);
        row.put([
            mean(&|other| other.count.min(24) as f32 / 8.0),
            mean(&|other| other.surprises.min(2) as f32),
        ]);
        row.put([others.iter().map(|other| 1.0 / other.count.max(1) as f32).sum::<f32>() / 2.0]);
        row.put([others.iter().filter(|other| other.count <= 2).count() as f32 / 2.0]);
    }

    pub(super) fn partner(&self, row: &mut Row) {
        self.neighbour(row, self.partner.map(|partner| partner.0));
        let Some((partner, wait)) = self.partner else { return row.skip(OF_A_PARTNER) };
        let can_play = partner.careful.chance(followers(self.table.top, self.table.colour) | Cards::WILDS);
        let goes_out = can_play * f32::from(partner.count == 1);
        row.flags([true, self.table.rules.open_hands, wait == 0, wait == 1, partner.count < self.count]);
        row.put([goes_out, goes_out * f32::from(wait == 0), can_play * f32::from(wait == 0)]);
    }

    fn neighbour(&self, row: &mut Row, other: Option<&Other>) {
        let Some(Other { count, careful, bold, colours, leanings, named, .. }) = other else {
            return row.skip(OF_A_NEIGHBOUR);
        };
        let (top, colour) = (self.table.top, self.table.colour);
        let (following, draw_twos) = (followers(top, colour), Cards::of_rank(Rank::DrawTwo));
        let is_stuck = 1.0 - careful.chance(following | Cards::WILDS);
        row.hand_size(*count);
        row.put([is_stuck, is_stuck * f32::from(*count == 1), is_stuck * f32::from(*count == 2)]);
        row.put([1.0 - colours[colour as usize], 1.0 - bold.chance(following)]);
        row.put([careful.chance(Cards::WILDS), bold.chance(Cards::of_rank(top.rank()))]);
        row.put([careful.chance(following & draw_twos), bold.chance(draw_twos)]);
        row.put([
            careful.share(Cards::of_colour(colour), Cards::ALL),
            1.0 - colours.iter().copied().fold(1.0, f32::min),
        ]);
        row.put([leanings[colour as usize]]);
        row.flags([*named == Some(colour), named.is_some_and(|named| named != colour)]);
    }
}
