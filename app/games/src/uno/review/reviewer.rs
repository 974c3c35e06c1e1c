//! One seat's round, judged a little at a time so that a page can stay awake meanwhile.

use std::cmp::Ordering;

use super::{Judgement, Replay};
use crate::Seed;
use crate::uno::arena::{Arena, Player};
use crate::uno::bots::Memory;
use crate::uno::{Cause, Event, Level, Seat};

/// How many deals the usual chance at a table is the mean of.
const USUAL_DEALS: usize = 96;
/// A start is good or bad if its odds of winning differ from the usual ones by this factor.
const CLEAR_ODDS: f32 = 1.2;

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// Each of the seat's moves, with the frame that it was made in.
    pub moves: Vec<(usize, Judgement)>,
    /// The chance that a deal gives at this table, on average.
    pub usual: f32,
    /// See [`Round::success_of`](crate::uno::Round::success_of).
    pub success: f32,
    /// How many of the moves a stand-in or a room's clock made. They aren't held against the player.
    pub unchosen: usize,
}

impl Review {
    pub fn percent(chance: f32) -> i32 {
        (100.0 * chance).round() as i32
    }

    pub fn won(&self) -> bool {
        self.success == 1.0
    }

    /// Whether the chance at the seat's first move was clearly above the usual one, or below it.
    pub fn start(&self) -> Ordering {
        let first = self.moves.first().map_or(self.usual, |(_, first)| first.chance);
        let is_above = |one: f32, other: f32| one * (1.0 - other) > CLEAR_ODDS * other * (1.0 - one);
        is_above(first, self.usual).cmp(&is_above(self.usual, first))
    }
}

/// Up to three of the costliest slips, in the order of play.
pub fn turning_points(moves: &[(usize, Judgement)]) -> Vec<(usize, Judgement)> {
    let mut slips: Vec<_> = moves.iter().copied().filter(|(_, one)| one.slip.is_some()).collect();
    while slips.len() > 3 {
        let cost = |place: &usize| slips[*place].1.slip.map_or(0.0, |(_, cost)| cost);
        let least = (0..slips.len()).min_by(|one, other| cost(one).total_cmp(&cost(other)));
        slips.remove(least.unwrap_or(0));
    }
    slips
}

pub struct Reviewer {
    replay: Replay,
    seat: Seat,
    against: Vec<Level>,
    memory: Memory,
    frame: usize,
    moves: Vec<(usize, Judgement)>,
    /// The chance at the first move of each other deal that has been tried.
    deals: Vec<f32>,
}

impl Reviewer {
    pub fn new(replay: Replay, seat: Seat) -> Self {
        let (levels, table) = (replay.levels(), replay.frames()[0].round.table);
        let against = (0..table.seats)
            .filter(|&other| !table.are_on_a_side(seat, other))
            .map(|other| levels[other])
            .collect();
        let memory = Memory::new(seat, table.seats);
        Self { replay, seat, against, memory, frame: 0, moves: Vec::new(), deals: Vec::new() }
    }

    /// Judges one frame or one deal. Gives the review once there are none left.
    pub fn step(&mut self) -> Option<Review> {
        if self.frame + 1 < self.replay.frames().len() {
            self.judge_frame();
        } else if self.deals.len() < USUAL_DEALS {
            self.deals.push(self.chance_of_another_deal());
        } else {
            let success = self.replay.frames()[self.frame].round.success_of(self.seat);
            let usual = self.deals.iter().sum::<f32>() / USUAL_DEALS as f32;
            let unchosen = self.moves.iter().filter(|&&(frame, _)| self.replay.is_unchosen(frame)).count();
            return Some(Review { moves: self.moves.clone(), usual, success, unchosen });
        }
        None
    }

    /// Only the moves, and all at once.
    pub fn judgements(mut self) -> Vec<(usize, Judgement)> {
        (1..self.replay.frames().len()).for_each(|_| self.judge_frame());
        self.moves
    }

    fn judge_frame(&mut self) {
        let (frames, frame, seat) = (self.replay.frames(), self.frame, self.seat);
        self.replay.events(frame).iter().for_each(|event| self.memory.observe(event.seen_by(seat)));
        if let Some((_, played)) = frames[frame + 1].moved.filter(|&(mover, _)| mover == seat) {
            let is_fine = |event: &Event| matches!(*event, Event::Drew { seat: who, cause: Cause::NoCall, .. } if who == seat);
            let was_fined = frame + 2 < frames.len() && self.replay.events(frame + 2).iter().any(is_fine);
            let sight = frames[frame].round.seen_from(seat);
            let judgement = Judgement::new(&sight, &self.memory, &self.against, played, was_fined);
            self.moves
                .push((frame, if self.replay.is_unchosen(frame) { judgement.unchosen() } else { judgement }));
        }
        self.frame += 1;
    }

    /// From each place in the order of play in turn, since who starts is luck too.
    fn chance_of_another_deal(&self) -> f32 {
        let (seats, deal) = (self.replay.settings().seats().len(), self.deals.len());
        let (rules, seat) = (self.replay.settings().rules_in_play(), deal % seats);
        let mut arena =
            Arena::new(rules, vec![Player::Rule; seats], &Seed::of_lower_case(&format!("usual/{deal}")));
        while let Some(other) = arena.mover().filter(|&mover| mover != seat) {
            let chosen = arena.choice_of(other);
            arena.make(other, chosen);
        }
        let (sight, memory) = arena.knowledge(seat);
        let any_move = sight.moves().pop();
        any_move.map_or(0.0, |played| Judgement::new(&sight, memory, &self.against, played, false).chance)
    }
}
