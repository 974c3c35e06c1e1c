//! Turns what happens into sound, touch, words and passing effects.

use games::match_me::{CardSet, Event, MatchMe, SECONDS_PER_MATCH};
use leptos::prelude::*;

use super::{LISTING, symbols};
use crate::driver::Driver;
use crate::platform::audio::{self, Tone, Wave};
use crate::platform::{address, device};
use crate::ui::{announcer, effect, player_name};

/// What the board shows for a moment. None of it decides anything.
#[derive(Clone, Copy, Default)]
pub struct Effects {
    /// Cards, and the points that rise from them.
    pub rewards: RwSignal<Vec<(usize, u32)>>,
    pub ending: RwSignal<Option<&'static str>>,
}

pub fn connect(driver: Driver<MatchMe>, effects: Effects) {
    effect(move || {
        driver.deal_number();
        effects.rewards.set(Vec::new());
        if effects.ending.get_untracked().is_some() {
            effects.ending.set(None);
            address::show(&LISTING.path("/play"));
        }
    });
    driver.on_events(move |events| {
        let card_set = driver.peek(|view| view.settings.card_set);
        announcer::say_all(events.iter().filter_map(|&event| phrase(event, card_set)));
        for event in events {
            sound(event);
            match event {
                Event::Matched { card, points: Some(points) } => effects.rewards.write().push((card, points)),
                Event::Won | Event::Lost => {
                    effects.ending.set(Some(if event == Event::Won { "won" } else { "lost" }));
                    // So that a reload during the last flip finds the result.
                    address::show(&LISTING.path("/over"));
                }
                _ => {}
            }
        }
    });
}

fn phrase(event: Event, card_set: CardSet) -> Option<String> {
    Some(match event {
        Event::Flipped { symbol, .. } => format!("{}.", symbols::picture(card_set, symbol).name),
        Event::Matched { points: Some(points), .. } => {
            format!("Match! {points} points and {SECONDS_PER_MATCH} seconds.")
        }
        Event::Matched { points: None, .. } => "Match!".into(),
        Event::Missed => "No match.".into(),
        Event::TurnPassed { to } => format!("{}’s turn.", player_name(to)),
        Event::Bonus { on: true } => "Double points!".into(),
        Event::Bonus { on: false } => "Normal points.".into(),
        Event::Tick { seconds_left: 5 } => "5 seconds left.".into(),
        Event::Tick { .. } => return None,
        Event::Won => "All pairs found.".into(),
        Event::Lost => "Time is up.".into(),
    })
}

fn sound(event: Event) {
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
