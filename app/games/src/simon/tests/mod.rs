mod classic;
mod modes;
mod properties;
mod seats;

use super::*;
use crate::contract::InTurn;
use crate::model::{Refusal, Rules};
use crate::{Millis, Seed};

fn started(settings: Settings, seed: &str) -> SimonState {
    let mut game = SimonState::deal(settings, Seed::new(seed));
    game.play(Action::Start).unwrap();
    game
}

fn in_mode(mode: Mode) -> SimonState {
    started(Settings { mode, ..Settings::default() }, "modes")
}

/// A pad seen lit, from one time to another.
type Flash = (Pad, Millis, Millis);

/// Watches the view, as a player would, until the playback is over.
fn watch_flashes(game: &mut SimonState) -> Vec<Flash> {
    let mut flashes = Vec::new();
    while game.view(None).stage == Stage::Showing || game.view(None).replaying {
        let (from, to) = (game.now(), game.next_deadline().unwrap());
        flashes.extend(game.view(None).lit.map(|pad| (pad, from, to)));
        game.advance(to);
    }
    flashes
}

fn watch(game: &mut SimonState) -> Vec<Pad> {
    watch_flashes(game).into_iter().map(|flash| flash.0).collect()
}

fn tap(game: &mut SimonState, pads: &[Pad]) -> Vec<Event> {
    let mut events = Vec::new();
    for &pad in pads {
        events.extend(game.play(Action::Press(pad)).unwrap());
        events.extend(game.play(Action::Release(pad)).unwrap_or_default());
    }
    events
}

/// Repeats what is shown, so many times. Returns the last sequence.
fn clear_levels(game: &mut SimonState, levels: usize) -> Vec<Pad> {
    (0..levels).fold(Vec::new(), |_, _| {
        let sequence = watch(game);
        tap(game, &sequence);
        sequence
    })
}

fn other_than(pad: Pad) -> Pad {
    if pad == Pad::Red { Pad::Green } else { Pad::Red }
}

fn slip(game: &mut SimonState) -> Vec<Event> {
    let right = watch(game)[0];
    let mut events = tap(game, &[other_than(right)]);
    assert_eq!(events.remove(0), Event::PressedWrong(other_than(right)));
    events
}
