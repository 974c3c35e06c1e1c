//! What a seat can work out about the other hands from what it has seen.

use super::belief::Belief;
use crate::uno::sight::followers;
use crate::uno::{Card, Cards, Cause, Colour, Event, MOST_SEATS, Rank, Seat, View};

/// What one hidden card may be, on two readings of its holder's play.
#[derive(Clone, Copy, Debug)]
struct Hidden([Cards; 2]);

#[derive(Clone, Copy)]
pub enum Reading {
    /// Whoever draws had nothing to play.
    Draws,
    /// And whoever plays a wild had nothing else.
    DrawsAndWilds,
}

#[derive(Clone, Debug)]
pub struct Memory {
    seat: Seat,
    seats: usize,
    hands: [Vec<Hidden>; MOST_SEATS],
    is_out: [bool; MOST_SEATS],
    top: Option<(Card, Colour)>,
    pile: Cards,
    /// The colour in force before the top card.
    pub(super) colour_before: Option<Colour>,
    /// The colour that each seat last drew on, until it plays that colour or takes more cards.
    pub(in crate::uno) drew_on: [Option<Colour>; MOST_SEATS],
    /// Cards played that the first reading had ruled out. People draw by choice, too.
    pub(super) surprises: [u32; MOST_SEATS],
    /// Challenges that each seat has been through: found bluffing, and found honest.
    pub(super) challenges: [(u32, u32); MOST_SEATS],
    /// Cards played that only the second reading had ruled out, as by those who spend their wilds early.
    pub(super) loose_wilds: u32,
    /// For each seat and colour: more for having changed to it, and less for having changed from it.
    pub(super) leanings: [[f32; 4]; MOST_SEATS],
    /// The colour that each seat last named, until it plays or draws again.
    pub(super) named: [Option<Colour>; MOST_SEATS],
    /// Plays and draws so far.
    pub(super) moves: u32,
    just_drew: bool,
}

impl Memory {
    pub fn new(seat: Seat, seats: usize) -> Self {
        Self {
            seat,
            seats,
            hands: std::array::from_fn(|place| vec![Hidden([Cards::ALL; 2]); 7 * usize::from(place < seats)]),
            is_out: [false; MOST_SEATS],
            top: None,
            pile: Cards::NONE,
            colour_before: None,
            drew_on: [None; MOST_SEATS],
            surprises: [0; MOST_SEATS],
            challenges: [(0, 0); MOST_SEATS],
            loose_wilds: 0,
            leanings: [[0.0; 4]; MOST_SEATS],
            named: [None; MOST_SEATS],
            moves: 0,
            just_drew: false,
        }
    }

    pub(super) fn of(seat: Seat, view: &View) -> Self {
        let mut memory = Self::new(seat, view.seats.len());
        view.history.iter().for_each(|&event| memory.observe(event));
        memory
    }

    pub fn observe(&mut self, event: Event) {
        let just_drew = std::mem::take(&mut self.just_drew);
        match event {
            Event::Dealt { top } => self.lay(top, top.colour().unwrap_or(Colour::Red)),
            Event::Named { colour, .. } => self.top = self.top.map(|(card, _)| (card, colour)),
            Event::Played { seat, card, colour, together: true, .. } => {
                self.take_from(seat, card, false);
                let before = self.colour_before;
                self.note_colour(seat, card, colour, false);
                self.lay(card, colour);
                self.colour_before = before;
            }
            Event::Played { seat, card, colour, jumped_in, .. } => {
                self.played(seat, card, just_drew && !jumped_in);
                self.note_colour(seat, card, colour, just_drew);
                self.moves += 1;
                self.lay(card, colour);
            }
            Event::Drew { seat, count, cause, .. } => self.drew(seat, count, cause),
            Event::Passed { seat } => self.rule_out(seat, self.playable(), 0),
            Event::Refilled => self.pile = self.top.map_or(Cards::NONE, |(card, _)| card.into()),
            Event::Swapped { seat, with } => {
                self.hands.swap(seat, with);
                self.forget_habits();
            }
            Event::Rotated { clockwise } => {
                let mut still_in: Vec<_> = (0..self.seats).filter(|&seat| !self.is_out[seat]).collect();
                if !clockwise {
                    still_in.reverse();
                }
                still_in.iter().skip(1).for_each(|&seat| self.hands.swap(still_in[0], seat));
                self.forget_habits();
            }
            Event::WentOut { seat, .. } => self.is_out[seat] = true,
            Event::Gave { seat, to, cards } if seat == self.seat => self.know(to, cards),
            Event::Challenged { seat, suspect, bluffed, hand } => {
                let (bluffs, honest) = &mut self.challenges[suspect];
                *if bluffed { bluffs } else { honest } += 1;
                if seat == self.seat {
                    self.know(suspect, hand);
                }
            }
            _ => {}
        }
    }

    /// The `unseen` cards that each of a seat's cards may be.
    pub(in crate::uno) fn possible(
        &self,
        seat: Seat,
        unseen: Cards,
        reading: Reading,
    ) -> impl Iterator<Item = Cards> {
        let may_be = move |hidden: &Hidden| hidden.0[reading as usize] & unseen;
        self.hands[seat].iter().map(may_be).map(move |cards| if cards.is_empty() { unseen } else { cards })
    }

    pub(super) fn belief(&self, seat: Seat, unseen: Cards, reading: Reading) -> Belief {
        Belief::new(self.possible(seat, unseen, reading))
    }

    /// What a seat's play said of a hand that it no longer has.
    fn forget_habits(&mut self) {
        (self.drew_on, self.named) = ([None; MOST_SEATS], [None; MOST_SEATS]);
        self.leanings = [[0.0; 4]; MOST_SEATS];
    }

    fn note_colour(&mut self, seat: Seat, card: Card, colour: Colour, just_drew: bool) {
        let (before, leanings) = (self.top.map_or(colour, |(_, before)| before), &mut self.leanings[seat]);
        self.named[seat] = card.colour().is_none().then_some(colour);
        match card.colour() {
            None => leanings[colour as usize] = 1.0,
            Some(_) if just_drew => {}
            Some(_) if before == colour => leanings[colour as usize] *= 0.5,
            Some(_) => {
                leanings[colour as usize] = 0.5 * leanings[colour as usize] + 0.25;
                leanings[before as usize] = 0.5 * leanings[before as usize] - 0.5;
            }
        }
    }

    fn followers(&self) -> Cards {
        self.top.map_or(Cards::NONE, |(card, colour)| followers(card, colour))
    }

    fn playable(&self) -> Cards {
        self.followers() | Cards::WILDS
    }

    fn lay(&mut self, card: Card, colour: Colour) {
        self.colour_before = self.top.replace((card, colour)).map(|(_, colour)| colour);
        self.pile = self.pile | card;
    }

    /// For this reading and the bolder one after it.
    fn rule_out(&mut self, seat: Seat, cards: Cards, from_reading: usize) {
        for may_be in self.hands[seat].iter_mut().flat_map(|hidden| &mut hidden.0[from_reading..]) {
            *may_be = Some(*may_be - cards).filter(|rest| !rest.is_empty()).unwrap_or(*may_be);
        }
    }

    fn know(&mut self, seat: Seat, cards: Cards) {
        self.hands[seat] = cards.iter().map(|card| Hidden([card.into(); 2])).collect();
    }

    fn drew(&mut self, seat: Seat, count: u8, cause: Cause) {
        let fresh = Hidden([Cards::ALL - self.pile; 2]);
        let by_choice = cause == Cause::Choice;
        let last = u8::from(by_choice && count > 0);
        self.hands[seat].extend((last..count).map(|_| fresh));
        match (cause, self.top) {
            (Cause::Choice, _) => self.rule_out(seat, self.playable(), 0),
            // Whoever takes a stack had nothing to add to it, if stacking is on at all.
            (Cause::DrawCard, Some((card, _))) => {
                let held = self.hands[seat].len() - usize::from(count);
                for hidden in &mut self.hands[seat][..held] {
                    hidden.0[1] = hidden.0[1] - Cards::of_rank(card.rank());
                }
            }
            _ => {}
        }
        self.hands[seat].extend((0..last).map(|_| fresh));
        self.drew_on[seat] = self.top.map(|(_, colour)| colour).filter(|_| by_choice);
        self.just_drew = by_choice;
        self.named[seat].take_if(|_| by_choice);
        self.leanings[seat].iter_mut().for_each(|leaning| *leaning *= 0.75);
        self.moves += 1;
    }

    fn take_from(&mut self, seat: Seat, card: Card, just_drew: bool) {
        let hand = &mut self.hands[seat];
        let narrowest = |reading: usize| {
            let fitting = (0..hand.len()).filter(|&place| hand[place].0[reading].contains(card));
            fitting.min_by_key(|&place| hand[place].0[0].len())
        };
        let (bold, careful) = (narrowest(1), narrowest(0));
        self.loose_wilds += u32::from(seat != self.seat && !just_drew && bold.is_none() && careful.is_some());
        match if just_drew { hand.len().checked_sub(1) } else { bold.or(careful) } {
            Some(place) => drop(hand.remove(place)),
            None => {
                hand.pop();
                hand.fill(Hidden([Cards::ALL - self.pile; 2]));
                self.surprises[seat] += 1;
            }
        }
    }

    fn played(&mut self, seat: Seat, card: Card, just_drew: bool) {
        self.take_from(seat, card, just_drew);
        if just_drew {
            return;
        }
        self.drew_on[seat].take_if(|colour| card.colour() == Some(*colour));
        let is_stacking = self.top.is_some_and(|(top, _)| top.rank() == Rank::WildDrawFour);
        match (card.rank(), self.top) {
            (Rank::WildDrawFour, Some((_, colour))) if !is_stacking => {
                self.rule_out(seat, Cards::of_colour(colour), 0);
                self.rule_out(seat, self.followers(), 1);
            }
            (Rank::Wild, _) => self.rule_out(seat, self.followers(), 1),
            _ => {}
        }
    }
}
