//! A round as version 1 of a stored review has it: its events and its last hands, with no log.

use serde::Deserialize;
use serde_json::Value;

use super::Record;
use crate::Seed;
use crate::model::{Input, Random, Rules};
use crate::random::Stream;
use crate::save::{self, LoadError};
use crate::uno::round::Dealer;
use crate::uno::sight::followers;
use crate::uno::{Action, Card, Cards, Event, Rank, Round, Seat, Settings, UnoState};

#[derive(Deserialize)]
struct Unlogged {
    setup: Settings,
    number: u32,
    history: Vec<Event>,
    hands: Vec<Cards>,
}

impl Record {
    pub fn from_version_1(data: &Value) -> Result<Self, LoadError> {
        save::read::<Unlogged>(data)?.record().ok_or(LoadError::Damaged)
    }
}

impl Unlogged {
    fn record(&self) -> Option<Record> {
        let mut game = self.deal()?;
        let mut record = Record::from(&game);
        while !game.is_between_rounds() {
            let coming = self.history.strip_prefix(&game.history[..])?;
            game.round.stock = next_draw(&game.round, coming);
            let stock = game.round.stock.clone();
            match cause_of(coming, &game) {
                Some((seat, action)) => {
                    game.act(seat, action).ok()?;
                    record.entries.push((game.now(), Input::Act(seat, action)));
                }
                // A call was neither made nor caught.
                None => _ = game.advance(game.next_deadline()?),
            }
            record.draws.extend(stock[game.round.stock.len()..].iter().rev());
        }
        Some(record)
    }

    fn deal(&self) -> Option<UnoState> {
        let mut hands = self.hands.clone();
        for event in self.history.iter().rev() {
            match *event {
                Event::Played { seat, card, .. } => *hands.get_mut(seat)? = *hands.get(seat)? | card,
                Event::Drew { seat, cards, .. } => *hands.get_mut(seat)? = *hands.get(seat)? - cards,
                Event::Gave { seat, cards, .. } => *hands.get_mut(seat)? = cards,
                _ => {}
            }
        }
        let &Event::Dealt { top } = self.history.first()? else { return None };
        let first = self.number.checked_sub(1)? as usize % self.setup.seats().len();
        let mut round = Round::laid_out(self.setup.rules_in_play(), hands, top, first);
        round.check().ok()?;
        round.stock = next_draw(&round, &self.history);
        let (random, mut events) = (&mut Random::new(&Seed::default(), Stream::Deal), Vec::new());
        round.open(&mut Dealer { random, events: &mut events });
        let game = UnoState::arranged(self.setup, Seed::default(), round, events, self.number);
        game.check().ok().map(|()| game)
    }
}

/// The action that these events begin with, found by trying each.
fn cause_of(coming: &[Event], game: &UnoState) -> Option<(Seat, Action)> {
    if let Some((challenger, _)) = game.reveal {
        return Some((challenger, Action::Continue));
    }
    let of_seat = |seat| {
        let moves = game.round.seen_from(seat).moves().into_iter();
        let moves = moves.flat_map(|chosen| [Action::Move(chosen), Action::MoveAndCall(chosen)]);
        moves.chain([Action::Call, Action::Catch]).map(move |action| (seat, action))
    };
    let fits =
        |&(seat, action): &_| game.clone().act(seat, action).is_ok_and(|events| coming.starts_with(&events));
    (0..game.players.len()).flat_map(of_seat).find(fits)
}

/// As a stock, with the last card first. Those from before a refill came first, and whatever ended a long draw last.
fn next_draw(round: &Round, events: &[Event]) -> Vec<Card> {
    let drawn = events
        .iter()
        .find_map(|event| if let Event::Drew { cards, .. } = event { Some(*cards) } else { None })
        .unwrap_or_default();
    let fitting = followers(round.table.top, round.table.colour) | Cards::of_rank(Rank::Wild);
    let draw_fours = Cards::of_rank(Rank::WildDrawFour);
    let last_first = |cards: Cards| [cards & fitting, cards & draw_fours, cards - fitting - draw_fours];
    [drawn - round.deck, drawn & round.deck].into_iter().flat_map(last_first).flat_map(Cards::iter).collect()
}
