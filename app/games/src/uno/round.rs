//! One round's cards, with no time and no UNO call.

mod ending;
mod playing;

use serde::{Deserialize, Serialize};

use super::sight::{counts, followers};
use super::{Card, Cards, Cause, Colour, Event, HouseRules, MOST_SEATS, Move, Phase, Rank, Sight, Tableau};
use crate::model::{Flaw, Seat, Viewer};
use crate::random::Random;

const FIRST_HAND: u8 = 7;
const LITTLE_HAND: usize = 5;
/// More cards than there are to draw.
const TALLEST_STACK: u8 = 108;
/// With nearly every card in a hand, a few can go round for ever. No round can without refilling the deck.
pub(super) const MOST_REFILLS: u32 = 200;

/// The deck is a set, and a draw takes any of its cards at random. That is a shuffle made one card
/// at a time, and leaves no order to be saved or leaked.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    pub(super) table: Tableau,
    /// One for each seat. Saves of version 1 always have four.
    pub(super) hands: Vec<Cards>,
    pub(super) deck: Cards,
    pub(super) drawn: Option<Card>,
    /// Whether the Draw Four that is open to challenge was a bluff.
    pub(super) bluffed: bool,
    /// Turns in a row on which nothing could be drawn, or the only card to draw was played straight back.
    pub(super) idle_turns: usize,
    #[serde(default)]
    pub(super) refills: u32,
    /// Cards that come off the deck before any other, the last of them first: in a lesson, a replay, or a deal
    /// that is tried again.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) stock: Vec<Card>,
    /// A child's round has number cards only and no call, and a drawn card fits if any in the deck would.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) is_little: bool,
}

/// Where a round gets its luck and tells what happens.
pub struct Dealer<'a> {
    pub random: &'a mut Random,
    pub events: &'a mut Vec<Event>,
}

impl Dealer<'_> {
    pub(super) fn pick(&mut self, cards: Cards) -> Option<Card> {
        (!cards.is_empty()).then(|| cards.iter().nth(self.random.below(cards.len() as u32) as usize))?
    }
}

impl Round {
    /// `first` sits to the dealer's left.
    pub(super) fn deal(rules: HouseRules, seats: usize, first: Seat, dealer: &mut Dealer) -> Self {
        let mut deck = Cards::ALL;
        let mut take = |but_not: Cards| {
            let card = dealer.pick(deck - but_not).expect("a deal leaves most of the deck");
            deck = deck - card;
            card
        };
        let mut hand = || (0..FIRST_HAND).fold(Cards::NONE, |hand, _| hand | take(Cards::NONE));
        let hands = (0..seats).map(|_| hand()).collect();
        let top = take(Cards::of_rank(Rank::WildDrawFour));
        let mut round = Self::laid_out(rules, hands, top, first);
        round.open(dealer);
        round
    }

    /// For two.
    pub(super) fn little(rules: HouseRules, dealer: &mut Dealer) -> Self {
        let mut cards: Vec<Card> = Cards::numbers().into();
        dealer.random.shuffle(&mut cards);
        let hands = cards[1..].chunks(LITTLE_HAND).take(2).map(|hand| hand.to_vec().into()).collect();
        let laid_out = Self::laid_out(rules, hands, cards[0], 0);
        let mut round = Self { deck: laid_out.deck & Cards::numbers(), is_little: true, ..laid_out };
        round.open(dealer);
        round
    }

    /// With every other card in the deck, and before the top card has taken effect.
    pub(super) fn laid_out(rules: HouseRules, hands: Vec<Cards>, top: Card, first: Seat) -> Self {
        let deck = hands.iter().fold(Cards::ALL - top, |deck, &hand| deck - hand);
        let colour = top.colour().unwrap_or(Colour::Red);
        let table = Tableau {
            rules,
            seats: hands.len(),
            top,
            discards: Cards::NONE,
            colour,
            turn: first,
            clockwise: true,
            phase: Phase::Turn,
            places: [0; MOST_SEATS],
        };
        Self {
            table,
            hands,
            deck,
            drawn: None,
            bluffed: false,
            idle_turns: 0,
            refills: 0,
            stock: Vec::new(),
            is_little: false,
        }
    }

    pub(super) fn open(&mut self, dealer: &mut Dealer) {
        let top = self.table.top;
        dealer.events.push(Event::Dealt { top });
        match top.rank() {
            Rank::Skip => self.skip(dealer),
            Rank::Reverse => {
                self.reverse(dealer);
                self.next_turn();
            }
            Rank::DrawTwo => self.take_and_miss_turn(2, Cause::DrawCard, dealer),
            Rank::Wild => self.table.phase = Phase::Naming,
            Rank::Number(_) | Rank::WildDrawFour => {}
        }
    }

    pub fn table_seen_by(&self, viewer: Viewer) -> Tableau {
        let is_hidden = self.table.phase == Phase::Drawn && viewer != Some(self.table.turn);
        Tableau { phase: if is_hidden { Phase::Turn } else { self.table.phase }, ..self.table }
    }

    pub fn seen_from(&self, seat: Seat) -> Sight {
        Sight {
            table: self.table_seen_by(Some(seat)),
            seat,
            hand: self.hands.get(seat).copied().unwrap_or_default(),
            drawn: self.drawn.filter(|_| seat == self.table.turn),
            partners_hand: self
                .table
                .partner_of(seat)
                .filter(|_| self.table.rules.open_hands)
                .map_or(Cards::NONE, |partner| self.hands[partner]),
            counts: counts(self.hands.iter().map(|hand| hand.len())),
            deck: self.deck.len(),
        }
    }

    pub fn winner(&self) -> Option<Seat> {
        match self.table.phase {
            Phase::Over { winner } => Some(winner),
            _ => None,
        }
    }

    /// The move must be one that the seat's sight offers.
    pub(super) fn apply(&mut self, seat: Seat, chosen: Move, dealer: &mut Dealer) {
        match (chosen, self.table.phase) {
            (Move::Play { card, colour, swap_with, under }, _) => {
                self.lay(seat, under, card, colour, dealer);
                self.take_effect(seat, under.len() + 1, swap_with, dealer);
            }
            (Move::Draw, Phase::Stack { cards, .. }) => {
                self.take_and_miss_turn(cards, Cause::DrawCard, dealer)
            }
            (Move::Draw, _) => self.draw_by_choice(dealer),
            (Move::Pass, _) => self.pass(dealer),
            (Move::Challenge, Phase::Stack { suspect: Some(suspect), .. }) => self.challenge(suspect, dealer),
            (Move::Challenge, _) => unreachable!("only a suspect can be challenged"),
            (Move::Name(colour), _) => {
                (self.table.colour, self.table.phase) = (colour, Phase::Turn);
                dealer.events.push(Event::Named { seat, colour });
            }
        }
        if self.refills >= MOST_REFILLS && self.winner().is_none() {
            self.end_blocked(dealer);
        }
    }

    /// Ends the turn of a seat whose drawn card doesn't fit. Whoever watches learns that it didn't.
    pub(super) fn pass_if_stuck(&mut self, dealer: &mut Dealer) {
        if self.table.phase == Phase::Drawn && self.seen_from(self.table.turn).playable().is_empty() {
            self.pass(dealer);
        }
    }

    fn draw_by_choice(&mut self, dealer: &mut Dealer) {
        let seat = self.table.turn;
        self.table.phase = Phase::Drawn;
        let mut cards = Cards::NONE;
        while let Some(card) = self.draw_one(seat, dealer) {
            (cards, self.drawn) = (cards | card, Some(card));
            if !self.table.rules.draw_until_playable || !self.seen_from(seat).playable().is_empty() {
                break;
            }
        }
        dealer.events.push(Event::Drew { seat, count: cards.len() as u8, cards, cause: Cause::Choice });
        self.idle_turns = match cards.len() {
            0 => self.table.seats_in().min(self.idle_turns + 1),
            1 if self.is_drawn_dry() => self.idle_turns,
            _ => 0,
        };
        if cards.is_empty() {
            self.pass(dealer);
        }
        if self.idle_turns >= self.table.seats_in() {
            self.end_blocked(dealer);
        }
    }

    fn is_drawn_dry(&self) -> bool {
        self.deck.is_empty() && self.table.discards.is_empty()
    }

    fn challenge(&mut self, suspect: Seat, dealer: &mut Dealer) {
        let (seat, bluffed, cards) = (self.table.turn, self.bluffed, self.table.stack());
        dealer.events.push(Event::Challenged { seat, suspect, bluffed, hand: self.hands[suspect] });
        if bluffed {
            self.give(suspect, cards, Cause::Challenge, dealer);
            self.table.phase = Phase::Turn;
        } else {
            self.take_and_miss_turn(cards + 2, Cause::Challenge, dealer);
        }
    }

    /// As many of `count` cards as there are.
    pub(super) fn give(&mut self, seat: Seat, count: u8, cause: Cause, dealer: &mut Dealer) {
        let cards = (0..count)
            .filter_map(|_| self.draw_one(seat, dealer))
            .fold(Cards::NONE, |cards, card| cards | card);
        dealer.events.push(Event::Drew { seat, count: cards.len() as u8, cards, cause });
    }

    fn draw_one(&mut self, seat: Seat, dealer: &mut Dealer) -> Option<Card> {
        if self.deck.is_empty() && !self.table.discards.is_empty() {
            self.deck = std::mem::take(&mut self.table.discards);
            self.refills = self.refills.saturating_add(1);
            dealer.events.push(Event::Refilled);
        }
        if self.deck.is_empty() {
            return None;
        }
        let stocked = std::iter::from_fn(|| self.stock.pop()).find(|&card| self.deck.contains(card));
        let fitting = self.deck & followers(self.table.top, self.table.colour);
        let card = stocked.or_else(|| {
            dealer.pick(if self.is_little && !fitting.is_empty() { fitting } else { self.deck })
        })?;
        self.deck = self.deck - card;
        self.hands[seat] = self.hands[seat] | card;
        Some(card)
    }

    fn take_and_miss_turn(&mut self, count: u8, cause: Cause, dealer: &mut Dealer) {
        self.give(self.table.turn, count, cause, dealer);
        self.next_turn();
    }

    fn pass(&mut self, dealer: &mut Dealer) {
        dealer.events.push(Event::Passed { seat: self.table.turn });
        self.next_turn();
    }

    fn skip(&mut self, dealer: &mut Dealer) {
        dealer.events.push(Event::Skipped { seat: self.table.turn });
        self.next_turn();
    }

    fn reverse(&mut self, dealer: &mut Dealer) {
        self.table.clockwise = !self.table.clockwise;
        dealer.events.push(Event::Reversed);
    }

    fn next_turn(&mut self) {
        self.table.turn = self.table.after(self.table.turn);
        (self.table.phase, self.drawn) = (Phase::Turn, None);
    }

    pub(super) fn check(&self) -> Result<(), Flaw> {
        let Tableau { seats, turn, top, discards, colour, phase, .. } = self.table;
        let places = || self.hands.iter().copied().chain([self.deck, discards, top.into()]);
        let in_play = if self.is_little { Cards::numbers() } else { Cards::ALL };
        let each_card_once = places().map(Cards::len).sum::<usize>() == in_play.len()
            && places().fold(Cards::NONE, |all, cards| all | cards) == in_play;
        let phase_fits = match phase {
            Phase::Naming => top.rank() == Rank::Wild,
            Phase::Turn => true,
            Phase::Drawn => {
                self.hands.get(turn).zip(self.drawn).is_some_and(|(hand, card)| hand.contains(card))
            }
            Phase::Stack { cards, suspect } => {
                matches!(top.rank(), Rank::DrawTwo | Rank::WildDrawFour)
                    && (2..=TALLEST_STACK).contains(&cards)
                    && suspect.is_none_or(|seat| seat < seats)
            }
            Phase::Over { winner } => winner < seats,
        };
        Flaw::Seats.unless((2..=MOST_SEATS).contains(&seats) && self.hands.len() == seats)?;
        Flaw::Pieces.unless(each_card_once && top.colour().is_none_or(|own| own == colour))?;
        Flaw::Turn.unless(turn < seats && self.idle_turns <= seats)?;
        Flaw::Phase.unless(phase_fits)?;
        Flaw::Phase.unless(self.are_places_sound())
    }
}
