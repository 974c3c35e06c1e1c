//! Turns what happens into sound, touch, words and passing effects.

use games::uno::{Action, Card, Cause, Event, HOST, Rank, Uno};
use leptos::prelude::*;

use super::motion::{DECK, Motion, seat_selector};
use super::{bar, hand, words};
use crate::driver::Driver;
use crate::platform::audio::{self, Tone, Wave};
use crate::platform::device;
use crate::ui::{PreferenceStore, after_render, announcer, effect};

/// What the table shows for a moment. None of it decides anything.
#[derive(Clone, Copy, Default)]
pub struct Effects {
    pub motion: Motion,
    /// The card that is shaking its head.
    pub refused: RwSignal<Option<Card>>,
    pub reason: RwSignal<Option<String>>,
}

impl Effects {
    pub fn refuse(self, card: Option<Card>, reason: String) {
        announcer::say(&reason);
        self.refused.set(card);
        self.reason.set(Some(reason));
        audio::play(&[Tone::new(Wave::Square, 140.0, 0.12).at_level(0.08)]);
    }
}

pub fn connect(driver: Driver<Uno>, effects: Effects) {
    let tell = move |events: &[Event]| {
        // First, since it measures the page, which any change would have to be laid out for.
        for &event in events {
            sound(event);
            show(event, effects.motion, driver.peek(|view| view.sight.table.seats));
        }
        // Others' turns go without saying: their move follows in a moment.
        let prompt = driver
            .peek(|view| (!view.moves.is_empty() || view.exposed.is_some()).then(|| bar::prompt(view) + "."));
        announcer::say_all(events.iter().filter_map(|&event| words::event(event)).chain(prompt));
        effects.reason.set(None);
    };
    driver.on_events(move |events| tell(&events));

    // A new game's deal comes with the game, and not as events.
    effect(move || {
        if driver.deal_number() > 0 && !untrack(|| driver.is_paused()) {
            let opening = driver.peek(|view| view.recent.clone());
            after_render(move || {
                if effects.reason.try_get_untracked().is_some() {
                    tell(&opening);
                }
            });
        }
    });

    let (exposed, preferences) = (driver.select(|view| view.exposed), PreferenceStore::get());
    effect(move || {
        if let Some(seat) =
            exposed.get().filter(|_| preferences.current().automatic_uno && !driver.is_paused())
        {
            untrack(|| driver.act(if seat == HOST { Action::Call } else { Action::Catch }));
        }
    });
}

fn show(event: Event, motion: Motion, seats: usize) {
    match event {
        Event::Dealt { .. } => {
            motion.slap_from(DECK);
            (0..seats).for_each(|seat| motion.send(DECK, &seat_selector(seat), 7));
        }
        Event::Played { seat: HOST, card, .. } => motion.slap_from(&hand::selector(card)),
        Event::Played { seat, .. } => motion.slap_from(&seat_selector(seat)),
        Event::Drew { seat, count, .. } => motion.send(DECK, &seat_selector(seat), count.into()),
        Event::Gave { seat, to, .. } => motion.send(&seat_selector(seat), &seat_selector(to), 3),
        Event::Refilled => motion.send(".discard", DECK, 5),
        _ => {}
    }
}

fn sound(event: Event) {
    let tune = |wave, length, step, pitches: &[f32]| {
        let level = if wave == Wave::Triangle || wave == Wave::Sine { 0.26 } else { 0.16 };
        audio::play_tune(Tone::new(wave, 0.0, length).at_level(level).after(0.06), step, pitches);
    };
    match event {
        Event::Dealt { .. } => {
            tune(Wave::Triangle, 0.05, 0.07, &[900.0, 820.0, 940.0, 860.0, 980.0, 900.0, 1020.0])
        }
        Event::Played { seat, card, .. } => {
            // Softer under a special card's tune, which it would drown.
            let slap = if matches!(card.rank(), Rank::Number(_)) { 0.4 } else { 0.15 };
            audio::play(&[Tone::new(Wave::Triangle, 520.0, 0.1).sliding_to(130.0).at_level(slap)]);
            if seat == HOST {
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
        Event::Drew { seat, .. } => {
            audio::play(&[Tone::new(Wave::Sawtooth, 220.0, 0.4).sliding_to(98.0).at_level(0.12).after(0.1)]);
            if seat == HOST {
                device::vibrate(50);
            }
        }
        Event::Called { .. } => tune(Wave::Square, 0.22, 0.14, &[587.0, 880.0]),
        Event::Exposed { .. } => tune(Wave::Sine, 0.11, 0.13, &[1400.0, 1400.0, 1400.0]),
        Event::Swapped { .. } | Event::Rotated { .. } => {
            tune(Wave::Triangle, 0.12, 0.08, &[349.0, 698.0, 349.0, 698.0])
        }
        Event::Won { seat: HOST, .. } => {
            tune(Wave::Triangle, 0.4, 0.13, &[523.0, 659.0, 784.0, 1047.0, 784.0, 1047.0])
        }
        Event::Won { .. } => tune(Wave::Triangle, 0.4, 0.2, &[392.0, 370.0, 349.0, 262.0]),
        _ => {}
    }
}
