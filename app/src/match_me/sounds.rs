//! Each event's sound and touch.

use games::match_me::Event;

use crate::platform::audio::{self, Tone, Wave};
use crate::platform::device;

pub fn play(event: Event) {
    match event {
        Event::Flipped { .. } => audio::play(&[Tone::new(Wave::Triangle, 380.0, 0.09).sliding_to(720.0)]),
        Event::Matched { .. } => {
            audio::play_tune(Tone::new(Wave::Sine, 0.0, 0.3).after(0.06), 0.09, &[784.0, 1175.0]);
            device::vibrate(15);
        }
        Event::Missed => {
            audio::play(&[Tone::new(Wave::Sine, 260.0, 0.16).sliding_to(200.0).after(0.12).at_level(0.14)]);
        }
        Event::Bonus { on: true } => {
            let sparkle = Tone::new(Wave::Triangle, 0.0, 0.14).at_level(0.16);
            audio::play_tune(sparkle, 0.05, &[1047.0, 1319.0, 1568.0, 2093.0]);
        }
        Event::Tick { .. } => audio::play(&[Tone::new(Wave::Square, 1000.0, 0.05).at_level(0.1)]),
        Event::Won => {
            let fanfare = Tone::new(Wave::Triangle, 0.0, 0.45).after(0.3);
            audio::play_tune(fanfare, 0.12, &[523.0, 659.0, 784.0, 1047.0, 1319.0]);
        }
        Event::Lost => {
            audio::play_tune(Tone::new(Wave::Triangle, 0.0, 0.45), 0.2, &[392.0, 330.0, 262.0, 196.0]);
            device::vibrate(60);
        }
        Event::Bonus { on: false } | Event::TurnPassed { .. } => {}
    }
}
