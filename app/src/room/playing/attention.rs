//! Calls a player back to a tab that is hidden, since a room's game doesn't wait.

use leptos::ev;

use crate::catalogue::t;
use crate::platform::audio::{self, Tone, Wave};
use crate::platform::device;
use crate::prelude::*;
use crate::room::connection::session::Session;
use crate::room::wire::GameView;
use crate::ui::{after_render, effect, memo, use_listener};

const CHIME: [Tone; 2] = [Tone::new(Wave::Sine, 660.0, 0.2), Tone::new(Wave::Sine, 990.0, 0.35).after(0.16)];

/// In a race it is always everyone's turn, and at Simon Says a turn begins with the show.
fn is_viewer_wanted(game: &GameView) -> bool {
    let Some(seat) = game.seat.filter(|_| game.mark.is_none() && !game.paused) else { return false };
    let is_shown = game.scene.showing.is_some() && game.scene.whose == seat;
    game.seats[seat].awaited || is_shown || !game.kind.has_turns()
}

pub fn call_when_hidden(session: Session) {
    let is_wanted = session.select_game(is_viewer_wanted);
    effect(move || {
        if is_wanted.get() && device::is_hidden() {
            audio::call_out(&CHIME);
        }
    });

    let is_hidden = RwSignal::new(device::is_hidden());
    use_listener(ev::visibilitychange, move |_| is_hidden.set(device::is_hidden()));
    let is_called = memo(move || is_wanted.get() && is_hidden.get());
    effect(move || {
        if is_called.get() {
            mark_title();
        }
    });
}

/// Until the calling effect runs again, or goes.
fn mark_title() {
    let titles = StoredValue::new(None);
    // A page that has only just come has yet to set its own.
    after_render(move || {
        let plain = document().title();
        let marked = t!(room::your_turn_title, title = plain.clone());
        if titles.try_set_value(Some((plain, marked.clone()))).is_none() {
            document().set_title(&marked);
        }
    });
    on_cleanup(move || {
        if let Some((plain, marked)) = titles.try_get_value().flatten()
            && document().title() == marked
        {
            document().set_title(&plain);
        }
    });
}
