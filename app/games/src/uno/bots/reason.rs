//! Why one move is better than another. The network gives no reasons, so this names the first fact in a fixed list
//! that is true of the one and false of the other.

use super::Memory;
use super::options::{CLOSE, hits_partner, order_after};
use super::swaps::giver;
use crate::uno::sight::followers;
use crate::uno::{Card, Cards, Colour, Move, Rank, Seat, Sight};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    NothingToPlay,
    OnlyMove,
    LastCard,
    /// The other move takes the hand or the turn of a partner who is about to go out.
    SparesPartner,
    /// Of a challenge, which costs two more cards if it is wrong and saves four if it is right.
    WorthTheRisk,
    Bluff,
    /// It is neither a challenge nor a bluff.
    TakesNoRisk,
    PassesTheStackOn,
    /// It swaps for a hand of only this many cards.
    SmallerHand(usize),
    KeepsOwnHand,
    /// The next player is down to this many cards.
    StopsNextPlayer(usize),
    /// The partner, who is down to this many cards, moves next.
    PartnerIsNext(usize),
    SpendsNoWild,
    PlayAgain,
    ShedsACard,
    /// More at once than the other move.
    ShedsSeveral,
    /// This card, or its copy, stays in the hand.
    Saves(Card),
    /// More of the cards that are left can be played with another.
    RestGoTogether,
    /// The colour will be one that the next player last drew on.
    NextDrewOn(Colour),
    /// The colour will be the longest in the hand that is left.
    LongestColour(Colour),
    /// This many cards of the colour are left to follow with.
    LeavesColour(Colour, usize),
    /// The next player is given this many to draw.
    MakesNextDraw(u8),
    SkipsNext,
    /// Who holds more cards than whoever would have been next.
    TurnGoesTo(Seat),
    /// A card of this colour stays in the hand.
    KeepsColour(Colour),
    /// The cards that are left go on more of those that are yet to be seen.
    RestFitsMore,
    /// Fewer of the cards that are yet to be seen go on the pile.
    HarderToFollow,
    NoSimpleOne,
}

/// A difference of fewer unseen cards is too slight to be a reason.
const TELLING: usize = 2;

/// What a seat can foresee of a move.
struct After {
    card: Option<Card>,
    laid: usize,
    /// Of the cards that it holds now. None are left after a swap.
    kept: Cards,
    /// The size of the hand that a swap brings.
    swapped_for: Option<usize>,
    top: Card,
    colour: Colour,
    /// Who has to answer it.
    next: Seat,
    plays_again: bool,
    is_bluff: bool,
    is_challenge: bool,
}

impl After {
    fn new(chosen: Move, sight: &Sight) -> Self {
        let (table, card, giver) = (sight.table, chosen.card(), giver(sight, chosen));
        let (order, missing) = order_after(sight, chosen);
        let is_penalty = card.is_some_and(|card| matches!(card.rank(), Rank::DrawTwo | Rank::WildDrawFour));
        Self {
            card,
            laid: chosen.cards().len(),
            kept: if giver.is_some() { Cards::NONE } else { sight.hand - chosen.cards() },
            swapped_for: giver.map(|seat| sight.counts[seat]),
            top: card.unwrap_or(table.top),
            colour: match chosen {
                Move::Play { colour, .. } | Move::Name(colour) => colour,
                _ => table.colour,
            },
            next: order.get(if is_penalty { 0 } else { missing }).copied().unwrap_or(sight.seat),
            plays_again: !is_penalty && missing == order.len(),
            is_bluff: card.is_some_and(|card| sight.bluffs().contains(card)),
            is_challenge: chosen == Move::Challenge,
        }
    }

    fn plays(&self, rank: Rank) -> bool {
        self.card.is_some_and(|card| card.rank() == rank)
    }

    fn penalty(&self) -> u8 {
        self.laid as u8
            * (2 * u8::from(self.plays(Rank::DrawTwo)) + 4 * u8::from(self.plays(Rank::WildDrawFour)))
    }

    fn attacks(&self) -> bool {
        self.penalty() > 0
            || self.plays(Rank::Skip)
            || self.plays(Rank::Reverse) && (self.laid % 2 == 1 || self.plays_again)
    }

    fn kept_in(&self, colour: Colour) -> usize {
        (self.kept & Cards::of_colour(colour)).len()
    }

    fn kept_with_a_mate(&self) -> usize {
        self.kept.iter().filter(|card| (self.kept & Cards::of_rank(card.rank())).len() > 1).count()
    }

    fn is_in_longest_colour(&self) -> bool {
        let own = self.kept_in(self.colour);
        own >= 2 && Colour::ALL.into_iter().all(|other| other == self.colour || self.kept_in(other) < own)
    }

    /// The cards that a kept one goes on, wilds aside.
    fn reach(&self) -> Cards {
        let fitting = self.kept.iter().filter_map(|card| Some(followers(card, card.colour()?)));
        fitting.fold(Cards::NONE, |reach, cards| reach | cards)
    }
}

impl Reason {
    /// Both moves must be the sight's.
    pub fn between(better: Move, other: Move, sight: &Sight, memory: &Memory) -> Self {
        let (this, that) = (After::new(better, sight), After::new(other, sight));
        let only = |is_true_of: &dyn Fn(&After) -> bool| is_true_of(&this) && !is_true_of(&that);
        let gain = |measure: &dyn Fn(&After) -> usize| measure(&this).saturating_sub(measure(&that));

        let (seats, unseen) = (sight.table.seats_in(), sight.unseen());
        let (colour, next_holds) = (this.colour, sight.counts[sight.table.after(sight.seat)]);
        let (changes_colour, plays) = (colour != that.colour, only(&|after| after.card.is_some()));
        let keeps_hands = this.swapped_for.or(that.swapped_for).is_none();
        let are_plain_plays = [&this, &that].iter().all(|after| after.card.is_some() && after.penalty() == 0);
        let size = |after: &After| after.swapped_for.unwrap_or(after.kept.len());
        let saved = that.card.filter(|card| only(&|after| after.kept.meets(card.copies())));
        let kept_colour = Colour::ALL.into_iter().find(|&colour| only(&|after| after.kept_in(colour) > 0));
        let answers = |after: &After| (followers(after.top, after.colour) & unseen).len();

        let is_own_side = |after: &After| sight.table.are_on_a_side(sight.seat, after.next);

        let facts = [
            only(&|after| after.laid == sight.hand.len()).then_some(Self::LastCard),
            (hits_partner(sight, other) && !hits_partner(sight, better)).then_some(Self::SparesPartner),
            only(&|after| after.is_challenge).then_some(Self::WorthTheRisk),
            only(&|after| after.is_bluff).then_some(Self::Bluff),
            (plays && sight.table.stack() > 0).then_some(Self::PassesTheStackOn),
            only(&|after| !after.is_bluff && !after.is_challenge).then_some(Self::TakesNoRisk),
            this.swapped_for.filter(|&cards| cards < size(&that)).map(Self::SmallerHand),
            only(&|after| after.swapped_for.is_none()).then_some(Self::KeepsOwnHand),
            (next_holds <= CLOSE && only(&After::attacks)).then_some(Self::StopsNextPlayer(next_holds)),
            sight
                .partner()
                .filter(|&partner| {
                    keeps_hands && sight.counts[partner] <= CLOSE && only(&|after| after.next == partner)
                })
                .map(|partner| Self::PartnerIsNext(sight.counts[partner])),
            (keeps_hands && only(&|after| after.card.is_none_or(|card| card.colour().is_some())))
                .then_some(Self::SpendsNoWild),
            (that.penalty() == 0 && only(&|after| after.plays_again)).then_some(Self::PlayAgain),
            (keeps_hands && this.laid > that.laid.max(1)).then_some(Self::ShedsSeveral),
            (plays && keeps_hands).then_some(Self::ShedsACard),
            saved.filter(|card| !Cards::numbers().contains(*card)).map(Self::Saves),
            (sight.table.rules.several
                && keeps_hands
                && this.card.is_some()
                && gain(&After::kept_with_a_mate) > 0)
                .then_some(Self::RestGoTogether),
            (changes_colour
                && this.card.is_some()
                && !this.attacks()
                && !is_own_side(&this)
                && memory.drew_on[this.next] == Some(colour))
            .then_some(Self::NextDrewOn(colour)),
            (changes_colour && only(&After::is_in_longest_colour)).then_some(Self::LongestColour(colour)),
            (keeps_hands
                && this.card.is_some() == that.card.is_some()
                && gain(&|after| after.kept_in(after.colour)) > 0)
                .then_some(Self::LeavesColour(colour, this.kept_in(colour))),
            (this.penalty() > that.penalty()).then_some(Self::MakesNextDraw(this.penalty())),
            (seats > 2 && are_plain_plays && only(&|after| after.plays(Rank::Skip)))
                .then_some(Self::SkipsNext),
            (seats > 2
                && keeps_hands
                && are_plain_plays
                && !is_own_side(&this)
                && !is_own_side(&that)
                && gain(&|after| sight.counts[after.next]) > 0)
                .then_some(Self::TurnGoesTo(this.next)),
            kept_colour.map(Self::KeepsColour),
            (gain(&|after| (after.reach() & unseen).len()) >= TELLING).then_some(Self::RestFitsMore),
            (answers(&that) >= answers(&this) + TELLING).then_some(Self::HarderToFollow),
        ];
        facts.into_iter().flatten().next().unwrap_or(Self::NoSimpleOne)
    }
}
