//! The shape of the hand that a move leaves.

use super::{After, Position, Row, share};
use crate::uno::sight::followers;
use crate::uno::{Cards, Colour, Move, Rank, Tableau};

/// The features of its cards, which can't be known of a hand that comes by a swap.
const OF_ITS_CARDS: usize = 48;
const OF_ITS_GROUPS: usize = 10;

impl Position<'_> {
    pub(super) fn own_hand(&self, row: &mut Row, after: &After) {
        let following = followers(after.table.top, after.table.colour);
        row.hand_size(after.count);
        row.put([4.0 * share(Cards::of_colour(after.table.colour), self.unseen)]);
        row.put([3.0 * share(following, self.unseen), 8.0 * share(Cards::WILDS, self.unseen)]);
        let Some(hand) = after.hand else { return row.skip(OF_ITS_CARDS) };
        kinds(row, hand, &after.table);
        self.suits(row, hand, after);
        self.for_house_rules(row, hand, &after.table);
    }

    fn suits(&self, row: &mut Row, hand: Cards, after: &After) {
        let After { table, others, .. } = after;
        let (suits, in_force) =
            (Colour::ALL.map(|colour| hand & Cards::of_colour(colour)), table.colour as usize);
        let (plain, skips) =
            (hand - Cards::WILDS, Cards::of_rank(Rank::Skip) | Cards::of_rank(Rank::Reverse));
        // The cards that this hand could answer, and those of its own that lead to another colour.
        let (mut answered, mut bridges) = (Cards::NONE, Cards::NONE);
        for (card, colour) in plain.iter().filter_map(|card| Some((card, card.colour()?))) {
            answered = answered | followers(card, colour);
            if (Cards::of_rank(card.rank()) - Cards::of_colour(colour)).meets(hand) {
                bridges = bridges | card;
            }
        }
        let held = || suits.iter().filter(|suit| !suit.is_empty());
        let longest = held().map(|suit| suit.len()).max().unwrap_or(0);
        let in_a_row = plays_in_a_row(hand, table);
        let counts = [
            held().count(),
            held().filter(|suit| !suit.meets(bridges)).count(),
            held().filter(|&&suit| (suit - skips).is_empty()).count(),
            held().filter(|suit| suit.len() == 1).count(),
            longest.min(8),
            in_a_row,
        ];
        row.put(counts.map(|count| count as f32 / 2.0));
        row.sizes([bridges, bridges & suits[in_force]]);
        row.flags([in_a_row >= hand.len(), in_a_row + 1 >= hand.len(), suits[in_force].len() == longest]);

        let (next, previous) = (others[0], others[others.len() - 1]);
        let following = followers(table.top, table.colour);
        row.put([share(answered, self.unseen & following), share(answered, self.unseen)]);
        row.put([
            next.careful.share(answered, following),
            previous.careful.share(answered, Cards::ALL - Cards::WILDS),
        ]);

        // How well this hand's colours are ones that the next seat lacks, and that many cards are left of.
        let mean = |of: &dyn Fn(usize) -> f32| {
            (0..4).map(|suit| suits[suit].len() as f32 * of(suit)).sum::<f32>() / plain.len().max(1) as f32
        };
        let least_held = (0..4).filter(|&suit| !suits[suit].is_empty()).map(|suit| next.colours[suit]);
        row.put([mean(&|suit| 1.0 - next.colours[suit]), 1.0 - least_held.fold(1.0, f32::min)]);
        row.put([mean(&|suit| 4.0 * share(Cards::of_colour(Colour::ALL[suit]), self.unseen))]);
        row.put([mean(&|suit| others.iter().map(|other| other.leanings[suit]).sum())]);
    }

    fn for_house_rules(&self, row: &mut Row, hand: Cards, table: &Tableau) {
        let (rules, following) = (table.rules, followers(table.top, table.colour));
        let swapping = if rules.seven_zero { hand } else { Cards::NONE };
        let [sevens, zeros] = [7, 0].map(|number| swapping & Cards::of_rank(Rank::Number(number)));
        row.sizes([sevens, zeros, (sevens | zeros) & following]);

        let jumping = if rules.jump_in { hand } else { Cards::NONE };
        let twins =
            jumping.iter().fold(Cards::NONE, |twins, card| twins | (card.copies() - card)) - Cards::WILDS;
        row.sizes([twins & hand, twins & self.unseen]);
        let on_top = if rules.jump_in { table.top.copies() - Cards::WILDS } else { Cards::NONE };
        row.flags([on_top.meets(hand), on_top.meets(self.unseen)]);
    }
}

/// Where several are played at once, a hand is as far from empty as it has ranks.
pub(super) fn groups(row: &mut Row, after: &After, chosen: Move) {
    let (is_on, more) = (after.table.rules.several, chosen.cards().len().saturating_sub(1) as f32);
    let is_penalty =
        chosen.card().is_some_and(|card| matches!(card.rank(), Rank::DrawTwo | Rank::WildDrawFour));
    row.put([f32::from(is_on), more / 2.0, more * f32::from(is_penalty)]);
    let Some(hand) = after.hand.filter(|_| is_on) else { return row.skip(OF_ITS_GROUPS) };
    let (mut groups, mut left) = (Vec::new(), hand);
    while let Some(card) = left.iter().next() {
        left = left - *groups.push_mut(hand & Cards::of_rank(card.rank()));
    }
    let following = followers(after.table.top, after.table.colour) | Cards::WILDS;
    let plain = groups.iter().filter(|group| !group.meets(Cards::WILDS));
    row.hand_size(groups.len());
    row.flags([plain.clone().count() == 1, plain.clone().count() == 2]);
    let largest = |fits: Cards| {
        plain
            .clone()
            .copied()
            .filter(|group| group.meets(fits))
            .max_by_key(|group| group.len())
            .unwrap_or_default()
    };
    row.sizes([largest(Cards::ALL), largest(following)]);
    row.put([plain.clone().filter(|group| group.len() > 1).count() as f32 / 2.0]);
}

fn kinds(row: &mut Row, hand: Cards, table: &Tableau) {
    let (plain, of) = (hand - Cards::WILDS, |rank| hand & Cards::of_rank(rank));
    let (in_force, following) = (Cards::of_colour(table.colour), followers(table.top, table.colour));
    row.flags([plain.is_empty(), plain.len() == 1, plain.len() == 2, hand != plain]);
    row.sizes([Rank::Wild, Rank::WildDrawFour, Rank::DrawTwo, Rank::Skip, Rank::Reverse].map(of));
    row.flags([Rank::WildDrawFour, Rank::DrawTwo].map(|rank| !of(rank).is_empty()));
    row.sizes([hand, of(Rank::Skip), of(Rank::Reverse), of(Rank::DrawTwo)].map(|cards| cards & in_force));
    row.sizes([hand & (following - in_force)]);
    row.flags([in_force, following, Cards::of_rank(table.top.rank())].map(|cards| hand.meets(cards)));
    row.flags([
        (hand & in_force).len() == 1,
        !plain.is_empty() && (plain - in_force).is_empty(),
        hand.is_empty(),
    ]);
}

/// How many cards this hand could lay down in one turn. With two seats, Skip and Reverse chain.
fn plays_in_a_row(hand: Cards, table: &Tableau) -> usize {
    fn longest(hand: Cards, following: Cards, links: Cards, depth: usize) -> usize {
        let chains = (hand & following & links).iter().filter(|_| depth > 0).filter_map(|card| {
            Some(1 + longest(hand - card, followers(card, card.colour()?), links, depth - 1))
        });
        chains.max().unwrap_or(hand.meets(following | Cards::WILDS).into())
    }
    let links = Cards::of_rank(Rank::Skip) | Cards::of_rank(Rank::Reverse) | Cards::of_rank(Rank::DrawTwo);
    longest(hand, followers(table.top, table.colour), links, if table.seats_in() == 2 { 3 } else { 0 })
}
