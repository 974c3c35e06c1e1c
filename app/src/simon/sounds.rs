//! Each event's sound and touch.

use games::Millis;
use games::simon::{Ending, Event, LONGEST_HOLD, Mode, Pad, View};

use crate::platform::audio::{self, Tone, Wave};
use crate::platform::device;

fn pad_tone(pad: Pad, mode: Mode, length: Millis) -> Tone {
    // The toy's four, and two more of its bugle's notes; otherwise a major chord.
    let (arcade, chord) = match pad {
        Pad::Red => (310.0, 330.0),
        Pad::Yellow => (252.0, 392.0),
        Pad::Green => (415.0, 523.0),
        Pad::Purple => (209.0, 262.0),
        Pad::Blue => (504.0, 659.0),
        Pad::Orange => (620.0, 784.0),
    };
    let seconds = length as f64 / 1_000.0;
    match mode {
        Mode::Arcade => Tone::new(Wave::Square, arcade, seconds).at_level(0.11),
        _ => Tone::new(Wave::Triangle, chord, seconds).at_level(0.3),
    }
}

pub fn play(event: &Event, view: &View) {
    let mode = view.settings.mode;
    match *event {
        Event::Flashed { pad, length } => audio::hold(pad_tone(pad, mode, length)),
        Event::Pressed(pad) => {
            audio::hold(pad_tone(pad, mode, LONGEST_HOLD));
            device::vibrate(10);
        }
        Event::Released => audio::let_go(),
        Event::Missed { .. } if view.little.is_some() => {
            audio::let_go();
            audio::play_tune(Tone::new(Wave::Sine, 0.0, 0.3), 0.18, &[294.0, 233.0]);
        }
        Event::Missed { .. } => {
            let pitch = if mode == Mode::Arcade { 42.0 } else { 98.0 };
            audio::let_go();
            audio::play(&[Tone::new(Wave::Sawtooth, pitch, 1.1).at_level(0.3)]);
            device::vibrate(80);
        }
        Event::Ended(ending) if ending.has_winner() => {
            let delay = if ending == Ending::GoalReached { 0.3 } else { 0.8 };
            audio::let_go();
            let flourish = Tone::new(Wave::Square, 0.0, 0.22).at_level(0.11).after(delay);
            audio::play_tune(
                flourish,
                0.11,
                &[209.0, 252.0, 310.0, 415.0, 310.0, 415.0, 504.0, 620.0, 830.0],
            );
        }
        _ => {}
    }
}
