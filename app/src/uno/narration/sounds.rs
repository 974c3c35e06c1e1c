//! Each event's sound and touch.

use games::uno::{Cause, Event, Rank, View};

use crate::platform::audio::{self, Tone, Wave};
use crate::platform::device;

const SLAP: Tone = Tone::new(Wave::Triangle, 520.0, 0.1).sliding_to(130.0);

pub fn play(event: Event, view: &View) {
    let viewer = view.viewer;
    let tune = |wave, length, step, pitches: &[f32]| {
        let level = if wave == Wave::Triangle || wave == Wave::Sine { 0.26 } else { 0.16 };
        audio::play_tune(Tone::new(wave, 0.0, length).at_level(level).after(0.06), step, pitches);
    };
    match event {
        Event::Dealt { .. } => {
            tune(Wave::Triangle, 0.05, 0.07, &[900.0, 820.0, 940.0, 860.0, 980.0, 900.0, 1020.0])
        }
        Event::Played { together: true, .. } => audio::play(&[SLAP.at_level(0.12).after(0.11)]),
        Event::Played { seat, card, .. } => {
            // Softer under a special card's tune, which it would drown.
            let slap = if matches!(card.rank(), Rank::Number(_)) { 0.4 } else { 0.15 };
            audio::play(&[SLAP.at_level(slap)]);
            if Some(seat) == viewer {
                device::vibrate(10);
            }
            match card.rank() {
                Rank::Number(_) => {}
                Rank::Skip => tune(Wave::Square, 0.09, 0.1, &[740.0, 494.0]),
                Rank::Reverse => tune(Wave::Sine, 0.1, 0.06, &[440.0, 587.0, 784.0, 587.0, 441.0]),
                Rank::DrawTwo => tune(Wave::Sawtooth, 0.1, 0.12, &[330.0, 392.0]),
                Rank::Wild => tune(Wave::Sine, 0.2, 0.06, &[659.0, 831.0, 988.0, 1319.0]),
                Rank::WildDrawFour => tune(Wave::Sawtooth, 0.1, 0.09, &[262.0, 311.0, 370.0, 440.0]),
            }
        }
        Event::Drew { cause: Cause::Choice, .. } => {
            audio::play(&[Tone::new(Wave::Sine, 620.0, 0.24).sliding_to(1500.0)])
        }
        Event::Drew { cause: Cause::NoCall, .. } => tune(Wave::Sawtooth, 0.16, 0.15, &[988.0, 247.0, 185.0]),
        Event::Challenged { bluffed: true, .. } => tune(Wave::Square, 0.1, 0.09, &[196.0, 196.0, 622.0]),
        Event::Challenged { .. } => tune(Wave::Sine, 0.16, 0.12, &[294.0, 440.0, 1175.0]),
        Event::Drew { seat, .. } => {
            audio::play(&[Tone::new(Wave::Sawtooth, 220.0, 0.4).sliding_to(98.0).at_level(0.12).after(0.1)]);
            if Some(seat) == viewer {
                device::vibrate(50);
            }
        }
        Event::Called { .. } => tune(Wave::Square, 0.22, 0.14, &[587.0, 880.0]),
        Event::Exposed { .. } => tune(Wave::Sine, 0.11, 0.13, &[1400.0, 1400.0, 1400.0]),
        Event::Swapped { .. } | Event::Rotated { .. } => {
            tune(Wave::Triangle, 0.12, 0.08, &[349.0, 698.0, 349.0, 698.0])
        }
        Event::WentOut { .. } if view.result.is_none() => {
            tune(Wave::Triangle, 0.25, 0.1, &[523.0, 784.0, 1047.0])
        }
        Event::Won { .. } if viewer.is_none_or(|viewer| view.winners().contains(&viewer)) => {
            tune(Wave::Triangle, 0.4, 0.13, &[523.0, 659.0, 784.0, 1047.0, 784.0, 1047.0])
        }
        Event::Won { .. } => tune(Wave::Triangle, 0.4, 0.2, &[392.0, 370.0, 349.0, 262.0]),
        _ => {}
    }
}
