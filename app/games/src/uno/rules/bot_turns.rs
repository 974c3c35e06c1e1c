//! When a bot moves, and with what view.

use super::UnoState;
use crate::model::{Control, Level, Millis, Rules, Seat};
use crate::random::Random;
use crate::uno::bots::{self, Bots};
use crate::uno::{Action, Move};

/// A jump-in comes this much sooner than a move, and slowly enough for a person to get in first.
const JUMP_IN_LEAD: Millis = 100;

#[derive(Clone, Copy)]
pub struct BotTurn {
    seat: Seat,
    level: Level,
    pub pause: Millis,
}

impl UnoState {
    /// The bot that moves next if nobody else does.
    pub(super) fn next_bot(&self) -> Option<BotTurn> {
        let is_choosing = self.players.iter().any(|player| player.choosing.is_some());
        if is_choosing || self.exposure.is_some() || self.reveal.is_some() || self.match_winner().is_some() {
            return None;
        }
        let turns = || {
            self.players.iter().enumerate().filter_map(|(seat, player)| match player.control {
                Control::Bot(level) => Some(BotTurn { seat, level, pause: level.pause() }),
                _ => None,
            })
        };
        if self.round.winner().is_some() {
            return turns().next().filter(|_| self.are_people_ready());
        }
        let jumper = turns().find(|turn| bots::jumps_in(turn.level, &self.round.seen_from(turn.seat)));
        (jumper.map(|turn| BotTurn { pause: turn.pause - JUMP_IN_LEAD, ..turn }))
            .or_else(|| turns().find(|turn| turn.seat == self.round.table.turn))
    }
}

impl BotTurn {
    pub fn actions(self, game: &UnoState, bots: &Bots, random: &mut Random) -> Vec<(Seat, Action)> {
        let Self { seat, level, .. } = self;
        let action = bots.act(level, &game.view(Some(seat)), random);
        let mut actions = vec![(seat, action)];
        // A pause before keeping a drawn card would give away that it was playable.
        if action == Action::Move(Move::Draw) {
            let (mut after, pass) = (game.clone(), Action::Move(Move::Pass));
            after.act(seat, action).expect("an offered move");
            let view = after.view(Some(seat));
            // Against a child it keeps whatever it draws.
            if view.drawn.is_some()
                && (game.round.is_little || bots.act(level, &view, &mut random.clone()) == pass)
            {
                actions.push((seat, pass));
            }
        }
        actions
    }
}
