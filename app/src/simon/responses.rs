//! The board's response to each event: sound, touch, words and passing effects.

use games::records::Category;
use games::simon::{Event, SimonState, Stage, View};
use leptos::prelude::*;

use super::board_state::BoardState;
use super::{sounds, words};
use crate::catalogue::{list, sentences, t};
use crate::platform::audio;
use crate::table::Stakes;
use crate::table::{Names, Table};
use crate::ui::{announcer, effect};

pub fn connect(
    table: Table<SimonState>,
    state: BoardState,
    to_beat: Signal<u32>,
    stakes: Option<Stakes<SimonState>>,
) {
    effect(move || {
        table.deal_number();
        state.celebrating.set(false);
    });
    effect(move || {
        if state.is_paused() {
            audio::let_go();
        }
    });
    on_cleanup(audio::let_go);

    table.on_events(move |events| {
        let (view, names) = (table.peek(Clone::clone), table.names());
        let is_new_best = view.score > to_beat.get_untracked();
        announcer::say_all(events.iter().filter_map(|event| phrase(event, &view, &names, is_new_best)));
        for event in events {
            sounds::play(&event, &view);
            match event {
                // Added and not said afresh, which would cut off a sequence still being read out.
                Event::TurnBegan => {
                    announcer::add(&t!(common::caption_read_out, caption = words::turn(&view, &names)))
                }
                Event::Pressed(pad) | Event::PressedWrong(pad) => {
                    state.last_press.update(|last| *last = Some((pad, last.map_or(0, |last| last.1 + 1))));
                    if matches!(view.stage, Stage::Input { .. }) {
                        announcer::say("");
                    }
                }
                Event::Missed { .. } => {
                    state.mistakes.update(|count| *count = Some(count.map_or(0, |count| count + 1)))
                }
                Event::Ended(ending) => {
                    if let Some(verdict) = stakes.and_then(Stakes::occasion) {
                        announcer::add(&verdict);
                    }
                    // Where there is a goal, falling short of it is a loss, whatever the score.
                    let is_record = is_new_best && to_beat.get_untracked() > 0;
                    state
                        .celebrating
                        .set(ending.has_winner() || is_record && !view.settings.category().can_be_won());
                }
                _ => {}
            }
        }
    });
}

fn phrase(event: &Event, view: &View, names: &Names, is_new_best: bool) -> Option<String> {
    Some(match *event {
        // One message, read at the listener's own rate. A message for each flash would be cut off
        // by the next.
        Event::Playback(ref pads) => {
            let pads = list(pads.iter().map(|&pad| words::pad(pad)));
            match view.replaying {
                true => t!(simon::replay_playback, pads),
                false => t!(simon::playback, level = view.level, pads),
            }
        }
        Event::AddNow => t!(simon::add_a_pad).into(),
        Event::Missed { right } => t!(simon::right_pad, pad = words::pad(right)),
        Event::PlayerOut(out) => t!(simon::is_out, player = names.of(out)),
        Event::Ended(ending) => sentences([
            words::ending(ending, names),
            t!(simon::final_score, score = view.score, record = is_new_best),
        ]),
        Event::Flashed { .. }
        | Event::TurnBegan
        | Event::Pressed(_)
        | Event::PressedWrong(_)
        | Event::Released => return None,
    })
}
