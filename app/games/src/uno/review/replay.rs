//! A round's positions, had again by putting its events back through the rules.

use serde::{Deserialize, Serialize};

use crate::Seed;
use crate::model::{Control, Logged, Random, Rules};
use crate::random::Stream;
use crate::uno::round::Dealer;
use crate::uno::sight::followers;
use crate::uno::{
    Card, Cards, Cause, Event, HouseRules, Level, Move, Rank, Round, RoundResult, Seat, SeatView, Setup,
    UnoState,
};

/// All that a review needs. It has no seed, so in a match it gives away nothing of the rounds to come.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub(in crate::uno) setup: Setup,
    /// From 1.
    pub(in crate::uno) number: u32,
    pub(in crate::uno) history: Vec<Event>,
    /// As they were at the end.
    pub(in crate::uno) hands: Vec<Cards>,
    /// As [`RoundResult`] has them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(in crate::uno) unchosen: Vec<usize>,
}

impl Record {
    /// None until the round is over.
    pub fn of(view: &SeatView) -> Option<Self> {
        let RoundResult { hands, unchosen, .. } = view.result.clone()?;
        Some(Self {
            setup: view.settings,
            number: view.round,
            history: view.history.clone(),
            hands,
            unchosen,
        })
    }

    fn dealt_hands(&self) -> Option<Vec<Cards>> {
        let mut hands = self.hands.clone();
        for event in self.history.iter().rev() {
            match *event {
                Event::Played { seat, card, .. } => *hands.get_mut(seat)? = *hands.get(seat)? | card,
                Event::Drew { seat, cards, .. } => *hands.get_mut(seat)? = *hands.get(seat)? - cards,
                Event::Gave { seat, cards, .. } => *hands.get_mut(seat)? = cards,
                _ => {}
            }
        }
        Some(hands)
    }
}

/// The table after the deal, a move or a fine.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    pub(in crate::uno) round: Round,
    /// What led here, if it was a move.
    pub moved: Option<(Seat, Move)>,
    /// How much of the history has happened, and how many cards have been drawn.
    pub(super) told: usize,
    drawn: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    pub(in crate::uno) record: Record,
    pub(in crate::uno) frames: Vec<Frame>,
    /// In the order in which they came off the deck.
    draws: Vec<Card>,
}

impl Replay {
    /// None if the rules wouldn't have played it so.
    pub fn new(record: Record) -> Option<Self> {
        let (seats, hands) = (record.setup.seats().len(), record.dealt_hands()?);
        let &Event::Dealt { top } = record.history.first()? else { return None };
        let first = record.number.checked_sub(1)? as usize % seats;
        let mut round = Round::laid_out(record.setup.rules_in_play(), hands, top, first);
        round.check().ok().filter(|()| round.table.seats == seats)?;

        let mut replay = Self { record, frames: Vec::new(), draws: Vec::new() };
        replay.take(&mut round, None, Round::open)?;
        while round.winner().is_none() {
            let coming = &replay.record.history[replay.frames.last()?.told..];
            match cause_of(coming)? {
                (seat, Some(chosen)) if seat < seats && round.seen_from(seat).moves().contains(&chosen) => {
                    // Among people a drawn card waits for its pass, and someone may jump in first.
                    let mut later = coming
                        .iter()
                        .filter(|event| !matches!(event, Event::Refilled | Event::Called { .. }));
                    let passes = later.nth(1) == Some(&Event::Passed { seat });
                    replay.take(&mut round, Some((seat, chosen)), |round, dealer| {
                        round.apply(seat, chosen, dealer);
                        if passes {
                            round.pass_if_stuck(dealer);
                        }
                    })?
                }
                (seat, None) if seat < seats => replay
                    .take(&mut round, None, |round, dealer| round.give(seat, 2, Cause::NoCall, dealer))?,
                _ => return None,
            }
        }
        Some(replay)
    }

    /// Makes one change with the cards that were really drawn, and checks that the same things come of it.
    fn take(
        &mut self,
        round: &mut Round,
        moved: Option<(Seat, Move)>,
        change: impl FnOnce(&mut Round, &mut Dealer),
    ) -> Option<()> {
        let mut told = self.frames.last().map_or(0, |frame| frame.told);
        let next_draw = next_draw(round, &self.record.history[told..]);
        round.stock = next_draw.iter().rev().copied().collect();
        let (random, mut events) = (&mut Random::new(&Seed::default(), Stream::Deal), Vec::new());
        change(round, &mut Dealer { random, events: &mut events });
        self.draws.extend(&next_draw[..next_draw.len() - std::mem::take(&mut round.stock).len()]);

        let is_of_a_call = |event: &&Event| matches!(event, Event::Called { .. } | Event::Exposed { .. });
        for event in events {
            (self.record.history.get(told)? == &event).then_some(())?;
            told += 1 + self.record.history[told + 1..].iter().take_while(is_of_a_call).count();
        }
        self.frames.push(Frame { round: round.clone(), moved, told, drawn: self.draws.len() });
        Some(())
    }

    /// The deal first, and the end last.
    pub fn frames(&self) -> &[Frame] {
        &self.frames
    }

    pub fn setup(&self) -> Setup {
        self.record.setup
    }

    /// What happened between the frame before and this one.
    pub fn events(&self, frame: usize) -> &[Event] {
        let from = frame.checked_sub(1).map_or(0, |before| self.frames[before].told);
        &self.record.history[from..self.frames[frame].told]
    }

    /// Whether the move after this frame was made for a person, and not by them.
    pub(super) fn is_unchosen(&self, frame: usize) -> bool {
        self.record.unchosen.contains(&self.frames[frame].told)
    }

    /// Each seat's.
    pub fn hands(&self, frame: usize) -> &[Cards] {
        &self.frames[frame].round.hands
    }

    fn state(&self, frame: usize, setup: Setup, seed: Seed) -> UnoState {
        let Frame { round, told, drawn, .. } = &self.frames[frame];
        let mut round =
            Round { stock: self.draws[*drawn..].iter().rev().copied().collect(), ..round.clone() };
        round.table.rules = setup.rules_in_play();
        UnoState::arranged(setup, seed, round, self.record.history[..*told].to_vec(), self.record.number)
    }

    pub fn view(&self, frame: usize, seat: Seat) -> SeatView {
        self.state(frame, self.record.setup, Seed::default()).view(Some(seat))
    }

    /// One round that goes on from a frame, with the deck in the same order as far as that is known. Medium bots
    /// have the seats of any other people.
    pub fn again(&self, frame: usize, seat: Seat, seed: Seed) -> Logged<UnoState> {
        let control = |(place, &level)| if place == seat { Control::Person } else { Control::Bot(level) };
        let seats: Vec<Control> = self.levels().iter().enumerate().map(control).collect();
        let rules = HouseRules { to_500: false, ..self.record.setup.rules_in_play() };
        let setup = Setup::new(&seats, rules).expect("as many seats as before");
        Logged::from_snapshot(self.state(frame, setup, seed), 0)
    }

    /// How each seat is taken to play.
    pub(super) fn levels(&self) -> Vec<Level> {
        let level =
            |control: &Control| if let Control::Bot(level) = *control { level } else { Level::Medium };
        self.record.setup.seats().iter().map(level).collect()
    }
}

/// The move that these events begin with, or with none, the seat that was fined.
fn cause_of(events: &[Event]) -> Option<(Seat, Option<Move>)> {
    let mut events = events.iter().skip_while(|&&event| event == Event::Refilled);
    Some(match *events.next()? {
        Event::Played { seat, card, colour, .. } => {
            let swap_with =
                if let Some(&Event::Swapped { with, .. }) = events.next() { Some(with) } else { None };
            (seat, Some(Move::Play { card, colour, swap_with }))
        }
        Event::Drew { seat, cause: Cause::NoCall, .. } => (seat, None),
        Event::Drew { seat, .. } => (seat, Some(Move::Draw)),
        Event::Passed { seat } => (seat, Some(Move::Pass)),
        Event::Challenged { seat, .. } => (seat, Some(Move::Challenge)),
        Event::Named { seat, colour } => (seat, Some(Move::Name(colour))),
        _ => return None,
    })
}

/// An event has them as a set. Those from before a refill came first, and whatever ended a long draw came last.
fn next_draw(round: &Round, events: &[Event]) -> Vec<Card> {
    let drawn = events
        .iter()
        .find_map(|event| if let Event::Drew { cards, .. } = event { Some(*cards) } else { None });
    let fitting = followers(round.table.top, round.table.colour) | Cards::of_rank(Rank::Wild);
    let draw_fours = Cards::of_rank(Rank::WildDrawFour);
    let parts = [drawn.unwrap_or_default() & round.deck, drawn.unwrap_or_default() - round.deck];
    let in_order = |cards: Cards| [cards - fitting - draw_fours, cards & draw_fours, cards & fitting];
    parts.into_iter().flat_map(in_order).flat_map(Cards::iter).collect()
}
