//! A move and the position that it leads to, as the numbers that Hard's networks read.

mod others;
mod own_hand;

use others::Other;

use super::Memory;
use super::options::order_after;
use super::swaps::{giver, swap_gain};
use crate::uno::{Card, Cards, Move, Phase, Rank, Seat, Sight, Stacking, Tableau};

pub const COUNT: usize = 210;
pub type Features = [f32; COUNT];

/// What is the same for every move of one decision.
pub struct Position<'a> {
    sight: &'a Sight,
    memory: &'a Memory,
    unseen: Cards,
    /// One for each seat. The mover's own is empty, and so is that of one that is out.
    others: Vec<Other>,
}

/// Features in the making.
struct Row(Features, usize);

impl Row {
    fn put<const N: usize>(&mut self, values: [f32; N]) {
        self.0[self.1..self.1 + N].copy_from_slice(&values);
        self.1 += N;
    }

    fn flags<const N: usize>(&mut self, flags: [bool; N]) {
        self.put(flags.map(f32::from));
    }

    /// The last few cards matter far more than the first.
    fn hand_size(&mut self, count: usize) {
        self.flags([count == 1, count == 2, count == 3]);
        self.put([2.0 / (count + 1) as f32, count.min(24) as f32 / 8.0]);
    }

    fn sizes<const N: usize>(&mut self, sets: [Cards; N]) {
        self.put(sets.map(|cards| cards.len().min(8) as f32 / 2.0));
    }

    /// Leaves so many at 0.
    fn skip(&mut self, count: usize) {
        self.1 += count;
    }
}

/// How things stand once a move is made, as far as the mover can tell.
struct After<'a> {
    table: Tableau,
    /// None if it is given away.
    hand: Option<Cards>,
    count: usize,
    /// The opponents, in the order of play.
    others: Vec<&'a Other>,
    /// How many of those miss their turn.
    skipped: usize,
    /// With how many others move before it. That is all of them if it misses its turn.
    partner: Option<(&'a Other, usize)>,
}

impl<'a> Position<'a> {
    pub fn new(sight: &'a Sight, memory: &'a Memory) -> Self {
        let unseen = sight.unseen();
        let other = |seat| match seat {
            _ if seat == sight.seat || !sight.table.is_in(seat) => Other::default(),
            _ if Some(seat) == sight.partner() && !sight.partners_hand.is_empty() => {
                Other::holding(sight.partners_hand)
            }
            _ => Other::at(seat, sight, memory),
        };
        Self { sight, memory, unseen, others: (0..sight.table.seats).map(other).collect() }
    }

    pub fn features(&self, chosen: Move) -> Features {
        let Sight { table: before, hand, seat: me, counts, .. } = *self.sight;
        let (card, colour) = match chosen {
            Move::Play { card, colour, .. } => (Some(card), colour),
            Move::Name(colour) => (None, colour),
            _ => (None, before.colour),
        };
        let (rank, rest) = (card.map(Card::rank), hand - chosen.cards());
        let (order, missing) = order_after(self.sight, chosen);
        let table = Tableau { top: card.unwrap_or(before.top), colour, ..before };

        let giver = giver(self.sight, chosen);
        let given = giver.map(|_| Other::holding(rest));
        // Whose hand a seat has afterwards.
        let source = |seat: Seat| match (giver, rank) {
            (Some(_), Some(Rank::Number(0))) => table.before(seat),
            (Some(giver), _) if giver == seat => me,
            _ => seat,
        };
        let partner = self.sight.partner();
        let place = order.iter().position(|&seat| Some(seat) == partner);
        let holder =
            |seat| given.as_ref().filter(|_| source(seat) == me).unwrap_or(&self.others[source(seat)]);
        let taken = if chosen == Move::Draw { before.stack().into() } else { 0 };
        let after = After {
            table,
            hand: giver.is_none().then_some(rest),
            count: giver.map_or(rest.len() + taken, |seat| counts[seat]),
            others: order.iter().copied().filter(|&seat| Some(seat) != partner).map(holder).collect(),
            skipped: missing - usize::from(place.is_some_and(|place| place < missing)),
            partner: place
                .map(|place| (holder(order[place]), place.checked_sub(missing).unwrap_or(order.len()))),
        };

        let mut row = Row([0.0; COUNT], 0);
        self.table(&mut row);
        self.own_move(&mut row, chosen, card, &after);
        self.own_hand(&mut row, &after);
        after.others(&mut row);
        after.partner(&mut row);
        self.stakes(&mut row);
        own_hand::groups(&mut row, &after, chosen);
        debug_assert_eq!(row.1, COUNT);
        row.0
    }

    fn table(&self, row: &mut Row) {
        let table @ Tableau { rules, phase, .. } = self.sight.table;
        let seats = table.seats_in();
        row.flags([seats == 2, seats == 3, seats == 4]);
        row.flags([rules.stacking == Stacking::Off, rules.stacking == Stacking::Mixed, rules.challenges]);
        row.flags([rules.seven_zero, rules.jump_in, rules.draw_until_playable, rules.must_play]);
        row.flags([phase == Phase::Drawn, table.stack() > 0, self.sight.deck < 10]);
        row.put([seats.saturating_sub(4) as f32 / 4.0, self.memory.moves.min(160) as f32 / 80.0]);
        row.put([self.memory.loose_wilds.min(2) as f32]);
    }

    fn stakes(&self, row: &mut Row) {
        let table = self.sight.table;
        row.flags([table.rules.is_match, table.rules.play_on && table.seats_in() > 2]);
        row.put([(table.seats - table.seats_in()).min(4) as f32 / 4.0]);
    }

    fn own_move(&self, row: &mut Row, chosen: Move, card: Option<Card>, after: &After) {
        let (before, rank) = (self.sight.table, card.map(Card::rank));
        let kinds = [Rank::Skip, Rank::Reverse, Rank::DrawTwo, Rank::Wild, Rank::WildDrawFour];
        row.flags(kinds.map(|kind| rank == Some(kind)));
        row.flags([
            chosen == Move::Draw && before.stack() == 0,
            chosen == Move::Pass,
            chosen == Move::Challenge,
        ]);
        row.flags([
            after.table.colour != before.colour,
            after.skipped > 0 && after.skipped == after.others.len(),
            after.hand.is_none(),
        ]);
        let stack = f32::from(before.stack().min(16)) / 4.0;
        row.put(if card.is_some() { [stack, 0.0] } else { [0.0, stack] });
        row.put([swap_gain(self.sight, chosen).clamp(-12, 12) as f32 / 4.0]);

        let is_bluff = card.is_some_and(|card| self.sight.bluffs().contains(card));
        let is_open = before.rules.challenges && rank == Some(Rank::WildDrawFour) && before.stack() == 0;
        let (caught, cleared) = self.memory.challenges[self.sight.seat];
        row.flags([is_bluff, is_bluff && after.count >= 6, is_open && caught + cleared > 0]);
        row.put(if chosen == Move::Challenge { self.grounds_for_a_challenge() } else { [0.0; 3] });
    }

    /// How likely the suspect's hand was to hold the colour, and how often it was found bluffing, and honest.
    fn grounds_for_a_challenge(&self) -> [f32; 3] {
        let (Phase::Stack { suspect: Some(suspect), .. }, Some(colour)) =
            (self.sight.table.phase, self.memory.colour_before)
        else {
            return [0.0; 3];
        };
        let other_colour = share(Cards::ALL - Cards::of_colour(colour), self.unseen);
        let lacked_it = (0..self.sight.counts[suspect]).fold(1.0, |chance, _| chance * other_colour);
        let (bluffs, honest) = self.memory.challenges[suspect];
        [1.0 - lacked_it, bluffs.min(2) as f32, honest.min(2) as f32]
    }
}

fn share(part: Cards, whole: Cards) -> f32 {
    (part & whole).len() as f32 / whole.len().max(1) as f32
}
