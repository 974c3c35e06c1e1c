//! What a round's history comes to, for those who looked away.

use games::model::{Control, Seat};
use games::uno::{Card, Cause, Colour, Event, Rank, View};

/// How a seat's last turn went.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Turn {
    Played(Card, Colour),
    Drew(u8),
    Skipped,
}

fn turn_of(seat: Seat, event: &Event) -> Option<Turn> {
    match *event {
        Event::Played { seat: who, card, colour, .. } if who == seat => Some(Turn::Played(card, colour)),
        Event::Drew { seat: who, count, cause, .. } if who == seat && cause != Cause::NoCall => {
            Some(Turn::Drew(count))
        }
        Event::Skipped { seat: who } if who == seat => Some(Turn::Skipped),
        _ => None,
    }
}

pub fn last_turn(history: &[Event], seat: Seat) -> Option<Turn> {
    history.iter().rev().find_map(|event| turn_of(seat, event))
}

/// All that followed the seat's last move. What was done to it since, as by a Skip, is part of that.
pub fn since_move(history: &[Event], seat: Seat) -> &[Event] {
    let is_own = |event: &Event| match *event {
        Event::Played { seat: who, .. }
        | Event::Passed { seat: who }
        | Event::Challenged { seat: who, .. } => who == seat,
        _ => false,
    };
    &history[history.iter().rposition(is_own).map_or(0, |place| place + 1)..]
}

/// Whether any person has played or drawn by choice in this game.
pub fn has_moved(view: &View) -> bool {
    let is_persons = |event: &Event| match *event {
        Event::Played { seat, .. } | Event::Drew { seat, cause: Cause::Choice, .. } => {
            view.seats[seat].control == Control::Person
        }
        _ => false,
    };
    view.round > 1 || view.history.iter().any(is_persons)
}

/// The move that was made last, and what it led to.
pub fn latest_move(history: &[Event]) -> &[Event] {
    let starts_a_move = |event: &Event| {
        matches!(
            event,
            Event::Played { together: false, .. }
                | Event::Challenged { .. }
                | Event::Drew { cause: Cause::Choice | Cause::NoCall, .. }
        )
    };
    &history[history.iter().rposition(starts_a_move).unwrap_or(0)..]
}

/// The cards of the move that was made last, from the bottom up.
pub fn latest_cards(history: &[Event]) -> impl Iterator<Item = Card> {
    latest_move(history).iter().filter_map(|event| match *event {
        Event::Played { card, .. } => Some(card),
        _ => None,
    })
}

/// How many cards were last drawn at once.
pub fn latest_draw(history: &[Event]) -> u8 {
    let count = |event: &Event| if let Event::Drew { count, .. } = *event { Some(count) } else { None };
    history.iter().rev().find_map(count).unwrap_or(0)
}

/// What a stack of this height stood at before, latest first.
pub fn stack_before(history: &[Event], mut height: u8) -> impl Iterator<Item = u8> {
    let added = history.iter().rev().filter_map(|event| match event {
        Event::Played { card, .. } => Some(if card.rank() == Rank::WildDrawFour { 4 } else { 2 }),
        _ => None,
    });
    added.map_while(move |cards| {
        height = height.saturating_sub(cards);
        (height > 0).then_some(height)
    })
}

#[cfg(test)]
mod tests {
    use games::uno::Cards;

    use super::*;

    fn played(seat: Seat, id: u8) -> Event {
        Event::Played {
            seat,
            card: id.try_into().unwrap(),
            colour: Colour::Red,
            jumped_in: false,
            together: false,
        }
    }

    #[test]
    fn a_fine_is_no_turn_and_a_skip_is_no_move() {
        let fine = Event::Drew { seat: 0, count: 2, cards: Cards::NONE, cause: Cause::NoCall };
        let history = [played(0, 1), fine, played(1, 19), Event::Skipped { seat: 2 }];
        assert_eq!(last_turn(&history, 0), Some(Turn::Played(1.try_into().unwrap(), Colour::Red)));
        assert_eq!([2, 3].map(|seat| last_turn(&history, seat)), [Some(Turn::Skipped), None]);
        assert_eq!([0, 1, 2].map(|seat| since_move(&history, seat).len()), [3, 1, 4]);
    }

    #[test]
    fn a_stack_is_traced_back_to_its_first_card() {
        let history = [played(2, 1), played(0, 23), played(1, 24), played(2, 104)];
        assert_eq!(stack_before(&history, 8).collect::<Vec<_>>(), [4, 2]);
    }
}
