//! A match: rounds, the time that bots take, and the UNO call.

mod hosted;

use serde::{Deserialize, Serialize};

use super::bots::{self, Hint, Memory};
use super::round::Dealer;
use super::{Card, Cards, Cause, Event, Move, Reveal, Round, RoundResult, Seat, Settings, View};
use crate::random::{Random, Stream};
use crate::{Millis, Rejected, Seed};

/// The seat of whoever holds the device. The others are bots'.
pub const HOST: Seat = 0;
pub const MATCH_POINTS: u32 = 500;
/// Time to see the cards dealt.
const DEALING: Millis = 900;
/// A jump-in comes this much sooner than a move, and slowly enough for a person to get in first.
const JUMP_IN_LEAD: Millis = 100;
const RECENT_EVENTS: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Move(Move),
    /// Takes up a card that needs a colour or a hand picked. Bots wait meanwhile.
    Choose(Card),
    /// Puts that card back.
    Cancel,
    Call,
    Catch,
    /// Goes on from a revealed hand, or to the next round.
    Continue,
    /// Asks what Hard would do, which marks the match as hinted.
    Hint,
}

/// What play is waiting for, besides the next move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Wait {
    Nothing,
    Choice { seat: Seat, card: Card },
    Call { seat: Seat },
    Reveal { seat: Seat, reveal: Reveal },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Uno {
    settings: Settings,
    seed: Seed,
    /// How far the streams for dealing and for bots have been read.
    pub(super) streams: [u32; 2],
    now: Millis,
    /// Deadlines count from here.
    since: Millis,
    pub(super) round: Round,
    round_number: u32,
    pub(super) scores: Vec<u32>,
    called: Vec<bool>,
    wait: Wait,
    /// Of this round, with nothing hidden.
    pub(super) history: Vec<Event>,
    touched: bool,
    hinted: bool,
    hint: Option<Hint>,
}

impl Uno {
    fn seats(&self) -> usize {
        self.settings.opponents.count() + 1
    }

    /// Whether the host has done anything yet.
    pub fn is_touched(&self) -> bool {
        self.touched
    }

    pub fn view_for(&self, seat: Seat) -> View {
        let recent = &self.history[self.history.len().saturating_sub(RECENT_EVENTS)..];
        View {
            settings: self.settings,
            sight: self.round.sight(seat),
            moves: self.moves(seat),
            choosing: match self.wait {
                Wait::Choice { seat: chooser, card } if chooser == seat => Some(card),
                _ => None,
            },
            may_call: self.may_call(seat),
            called: self.called.clone(),
            exposed: self.exposed(),
            reveal: match self.wait {
                Wait::Reveal { seat: challenger, reveal } if challenger == seat => Some(reveal),
                _ => None,
            },
            hint: self.hint.filter(|_| seat == HOST),
            hinted: self.hinted,
            round: self.round_number,
            scores: self.scores.clone(),
            result: self.round.winner().map(|winner| RoundResult {
                winner,
                points: self.round.points_for(winner),
                hands: self.round.hands[..self.seats()].to_vec(),
                ends_match: self.match_winner().is_some(),
            }),
            recent: recent.iter().map(|event| event.seen_by(seat)).collect(),
        }
    }

    /// Acts for any seat. The events have nothing hidden: pass each through [`Event::seen_by`].
    pub fn act(&mut self, seat: Seat, action: Action) -> Result<Vec<Event>, Rejected> {
        let mut events = Vec::new();
        match (action, self.wait) {
            _ if seat >= self.seats() => return Err(Rejected),
            (Action::Move(chosen), _) if self.moves(seat).contains(&chosen) => {
                self.make(seat, chosen, &mut events)
            }
            (Action::Choose(card), Wait::Nothing | Wait::Call { .. })
                if self.round.sight(seat).playable().contains(card) && !self.moves(seat).is_empty() =>
            {
                self.wait_for(Wait::Choice { seat, card });
            }
            (Action::Cancel, Wait::Choice { seat: waiting, .. })
            | (Action::Continue, Wait::Reveal { seat: waiting, .. })
                if waiting == seat =>
            {
                self.wait_for(Wait::Nothing);
            }
            (Action::Call, _) if self.may_call(seat) => self.call(seat, &mut events),
            (Action::Catch, Wait::Call { seat: caught }) if caught != seat => self.fine(caught, &mut events),
            (Action::Continue, _) if self.round.winner().is_some() && self.match_winner().is_none() => {
                self.next_round(&mut events);
            }
            (Action::Hint, Wait::Nothing) if seat == HOST && self.round.sight(seat).is_turn() => {
                self.hint = Some(bots::hint(&self.round.sight(seat), &self.memory(seat)));
                self.hinted = true;
            }
            _ => return Err(Rejected),
        }
        self.touched |= seat == HOST;
        self.history.extend(&events);
        Ok(events)
    }

    fn moves(&self, seat: Seat) -> Vec<Move> {
        let sight = self.round.sight(seat);
        match self.wait {
            Wait::Nothing => sight.moves(),
            Wait::Choice { seat: chooser, card } if chooser == seat => sight.plays(card).collect(),
            // A bot's slip doesn't hold up a person who would rather play on.
            Wait::Call { seat: exposed } if seat == HOST && exposed != HOST => sight.moves(),
            _ => Vec::new(),
        }
    }

    fn exposed(&self) -> Option<Seat> {
        match self.wait {
            Wait::Call { seat } => Some(seat),
            _ => None,
        }
    }

    fn may_call(&self, seat: Seat) -> bool {
        let sight = self.round.sight(seat);
        !self.called[seat] && (self.exposed() == Some(seat) || sight.is_turn() && sight.hand.len() == 2)
    }

    fn match_winner(&self) -> Option<Seat> {
        self.round
            .winner()
            .filter(|&winner| !self.settings.rules.to_500 || self.scores[winner] >= MATCH_POINTS)
    }

    fn wait_for(&mut self, wait: Wait) {
        (self.wait, self.since) = (wait, self.now);
    }

    fn with_random<T>(&mut self, stream: Stream, work: impl FnOnce(&mut Self, &mut Random) -> T) -> T {
        let slot = usize::from(stream == Stream::Bots);
        let mut random = Random::resumed(&self.seed, stream, self.streams[slot]);
        let result = work(self, &mut random);
        self.streams[slot] = random.position();
        result
    }

    /// Changes the round, and brings the calls up to date with what that did to the hands.
    fn deal_with(&mut self, events: &mut Vec<Event>, change: impl FnOnce(&mut Round, &mut Dealer)) {
        self.with_random(Stream::Deal, |game, random| {
            change(&mut game.round, &mut Dealer { random, events })
        });
        for event in events {
            match *event {
                Event::Drew { seat, count: 1.., .. } => self.called[seat] = false,
                Event::Gave { to, cards, .. } => self.called[to] = cards.len() == 1,
                _ => {}
            }
        }
        self.hint = None;
        self.wait_for(Wait::Nothing);
    }

    fn make(&mut self, seat: Seat, chosen: Move, events: &mut Vec<Event>) {
        self.deal_with(events, |round, dealer| round.apply(seat, chosen, dealer).expect("an offered move"));
        if let Some(winner) = self.round.winner() {
            self.scores[winner] = self.scores[winner].saturating_add(self.round.points_for(winner));
        } else if let Some(&Event::Challenged { seat: HOST, suspect, bluffed, hand }) = events.first() {
            let colour = self.memory(seat).colour_before.unwrap_or(self.round.table.colour);
            let reveal = Reveal { suspect, bluffed, colour, hand: hand - self.drawn_since_last_play() };
            self.wait_for(Wait::Reveal { seat, reveal });
        } else if matches!(chosen, Move::Play { .. })
            && self.round.hands[seat].len() == 1
            && !self.called[seat]
        {
            let forgetfulness = self.settings.level.forgetfulness();
            if seat == HOST || self.with_random(Stream::Bots, |_, random| random.below(100) < forgetfulness) {
                self.wait_for(Wait::Call { seat });
                events.push(Event::Exposed { seat });
            } else {
                self.call(seat, events);
            }
        }
    }

    /// As for a forgotten call. These cards have no bearing on a bluff.
    fn drawn_since_last_play(&self) -> Cards {
        let since = self.history.iter().rev().take_while(|event| !matches!(event, Event::Played { .. }));
        since.fold(Cards::NONE, |drawn, event| match *event {
            Event::Drew { cards, .. } => drawn | cards,
            _ => drawn,
        })
    }

    fn call(&mut self, seat: Seat, events: &mut Vec<Event>) {
        self.called[seat] = true;
        events.push(Event::Called { seat });
        if self.exposed() == Some(seat) {
            self.wait_for(Wait::Nothing);
        }
    }

    fn fine(&mut self, seat: Seat, events: &mut Vec<Event>) {
        self.deal_with(events, |round, dealer| round.give(seat, 2, Cause::NoCall, dealer));
    }

    fn next_round(&mut self, events: &mut Vec<Event>) {
        let (rules, seats) = (self.settings.rules, self.seats());
        let first = (HOST + self.round_number as usize % seats) % seats;
        self.deal_with(events, |round, dealer| *round = Round::deal(rules, seats, first, dealer));
        self.round_number = self.round_number.saturating_add(1);
        self.called.fill(false);
        self.history.clear();
        self.since = self.now + DEALING;
    }

    fn memory(&self, seat: Seat) -> Memory {
        let mut memory = Memory::new(seat, self.seats());
        self.history.iter().for_each(|event| memory.observe(event.seen_by(seat)));
        memory
    }

    /// The bot that moves next if nobody else does, and after how long.
    fn next_bot(&self) -> Option<(Seat, Millis)> {
        let pause = self.settings.level.pause();
        let sights = || (0..self.seats()).filter(|&seat| seat != HOST).map(|seat| self.round.sight(seat));
        let jumper = sights().find(|sight| bots::jumps_in(self.settings.level, sight));
        (jumper.map(|sight| (sight.seat, pause - JUMP_IN_LEAD)))
            .or_else(|| sights().find(|sight| sight.is_turn()).map(|sight| (sight.seat, pause)))
    }

    fn on_deadline(&mut self, events: &mut Vec<Event>) {
        match (self.wait, self.next_bot()) {
            (Wait::Call { seat: HOST }, _) => {
                self.fine(HOST, events);
                self.history.extend(&*events);
            }
            (Wait::Call { .. }, _) => self.wait_for(Wait::Nothing),
            (_, Some((seat, _))) => {
                let chosen = self.bot_move(seat);
                events
                    .extend(self.act(seat, Action::Move(chosen)).expect("bots pick from the offered moves"));
                // A pause before keeping a drawn card would give away that it was playable.
                if self.round.sight(seat).drawn.is_some() && self.clone().bot_move(seat) == Move::Pass {
                    events.extend(self.act(seat, Action::Move(Move::Pass)).expect("the bot's own choice"));
                }
            }
            (_, None) => {}
        }
    }

    pub(super) fn bot_move(&mut self, seat: Seat) -> Move {
        let (level, sight, memory) = (self.settings.level, self.round.sight(seat), self.memory(seat));
        self.with_random(Stream::Bots, |_, random| bots::choose(level, &sight, &memory, random))
    }
}
