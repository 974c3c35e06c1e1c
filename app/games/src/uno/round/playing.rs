//! What a play does. The effects of several cards add up, but hands move only once.

use super::{Dealer, Round, TALLEST_STACK};
use crate::model::Seat;
use crate::uno::{Card, Cards, Cause, Colour, Event, Phase, Rank, Stacking, Tableau};

impl Round {
    /// One of `under` that fits goes first, and `card` last.
    pub(super) fn lay(&mut self, seat: Seat, under: Cards, card: Card, colour: Colour, dealer: &mut Dealer) {
        let (sight, jumped_in) = (self.seen_from(seat), seat != self.table.turn);
        let first = (under & sight.playable()).iter().next();
        let in_order =
            first.into_iter().chain(under.iter().filter(|&other| Some(other) != first)).chain([card]);
        for (place, card) in in_order.enumerate() {
            let colour = card.colour().unwrap_or(colour);
            dealer.events.push(Event::Played { seat, card, colour, jumped_in, together: place > 0 });
        }
        self.bluffed = sight.bluffs().contains(card);
        self.hands[seat] = self.hands[seat] - under - card;
        let only_goes_round = self.table.phase == Phase::Drawn && self.is_drawn_dry();
        self.idle_turns = if only_goes_round { self.idle_turns + 1 } else { 0 };
        let discards = self.table.discards | self.table.top | under;
        self.table = Tableau { top: card, discards, colour, turn: seat, ..self.table };
    }

    /// Of `count` cards like the top one.
    pub(super) fn take_effect(
        &mut self,
        seat: Seat,
        count: usize,
        swap_with: Option<Seat>,
        dealer: &mut Dealer,
    ) {
        let (rules, rank, stack) = (self.table.rules, self.table.top.rank(), self.table.stack());
        let (is_out, others) = (self.hands[seat].is_empty(), self.table.seats_in() - 1);
        let ends = is_out && (!rules.play_on || others == 1);
        if is_out && rules.play_on {
            dealer.events.push(Event::WentOut { seat, place: self.give_a_place(seat) });
        }
        if rank == Rank::Reverse && !ends {
            (0..count).for_each(|_| self.reverse(dealer));
        }
        self.next_turn();
        match rank {
            Rank::DrawTwo | Rank::WildDrawFour => {
                let is_four = rank == Rank::WildDrawFour;
                let cards = (stack + count as u8 * if is_four { 4 } else { 2 }).min(TALLEST_STACK);
                let suspect = (rules.challenges && is_four && stack == 0 && !is_out).then_some(seat);
                if ends || rules.stacking == Stacking::Off && suspect.is_none() {
                    self.take_and_miss_turn(cards, Cause::DrawCard, dealer);
                } else {
                    self.table.phase = Phase::Stack { cards, suspect };
                }
            }
            _ if ends => {}
            Rank::Skip => (0..count.min(others)).for_each(|_| self.skip(dealer)),
            Rank::Reverse if others == 1 => self.skip(dealer),
            Rank::Number(0) if rules.seven_zero && !is_out => {
                let table = self.table;
                dealer.events.push(Event::Rotated { clockwise: table.clockwise });
                self.move_hands(|from| if table.is_in(from) { table.after(from) } else { from }, dealer);
            }
            _ => swap_with.into_iter().for_each(|with| self.swap(seat, with, dealer)),
        }
        if ends {
            self.end(seat, false, dealer);
        }
    }

    fn swap(&mut self, seat: Seat, with: Seat, dealer: &mut Dealer) {
        dealer.events.push(Event::Swapped { seat, with });
        self.move_hands(|from| if [seat, with].contains(&from) { seat + with - from } else { from }, dealer);
    }

    fn move_hands(&mut self, destination: impl Fn(Seat) -> Seat, dealer: &mut Dealer) {
        let before = self.hands.clone();
        for (seat, &cards) in before.iter().enumerate() {
            let to = destination(seat);
            if to != seat {
                self.hands[to] = cards;
                dealer.events.push(Event::Gave { seat, to, cards });
            }
        }
    }
}
