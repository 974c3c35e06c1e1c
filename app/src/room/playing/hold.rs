//! While a game stands still: the host's pause, and the countdown after which everyone begins together.

use rooms::Command;

use crate::catalogue::t;
use crate::platform::audio::{self, Tone, Wave};
use crate::prelude::*;
use crate::room::connection::session::Session;
use crate::room::waiting::{Wait, WaitNote, seconds_left};
use crate::ui::{Dialog, announcer, effect, memo};

/// It hides the game. Put it after the game's own dialogs, so that it opens over them.
#[component]
pub fn Pause(session: Session, menu_open: RwSignal<bool>) -> impl IntoView {
    let (is_paused, is_host) =
        (session.select_game(|game| game.paused), session.select(|view| view.is_host()));
    effect(move || {
        if is_paused.get() {
            menu_open.set(false);
        }
    });
    view! {
        <Dialog title=t!(common::paused) class="paused" open=is_paused on_escape=move || menu_open.set(true)>
            <WaitNote session wait=Wait::through_a_pause with_remarks=true />
            <div class="stack">
                <Show when=is_host>
                    <button type="button" class="button primary costly" on:click=move |_| session.ask(Command::Pause(false))>{t!(common::resume)}</button>
                </Show>
                <button type="button" class="button" on:click=move |_| menu_open.set(true)>{t!(common::menu)}</button>
            </div>
        </Dialog>
    }
}

/// It covers the element that it is in.
#[component]
pub fn Countdown(session: Session) -> impl IntoView {
    let seconds = seconds_left(session, |view| view.game.as_ref()?.starts_in);
    let count = memo(move || seconds.get().map(|seconds| seconds.max(1)));
    let mut has_counted = false;
    effect(move || {
        let count = count.get();
        if count.is_some() {
            audio::play(&[Tone::new(Wave::Triangle, 520.0, 0.15)]);
        }
        match (std::mem::replace(&mut has_counted, count.is_some()), count) {
            (false, Some(_)) => announcer::add(t!(room::get_ready)),
            // At Simon Says the first pad is the signal, and another sound would pass for one.
            (true, None)
                if session
                    .peek(|view| view.game.iter().any(|game| !game.paused && !game.kind.has_turns())) =>
            {
                audio::play(&[Tone::new(Wave::Triangle, 1040.0, 0.4)]);
                announcer::add(t!(room::go));
            }
            _ => {}
        }
    });
    changing(move || {
        let face = |count: u32| {
            view! {
                <div class="countdown" data-testid="countdown"><p>{t!(room::get_ready)}</p><b>{count.to_string()}</b></div>
            }
        };
        count.get().map(face).into_any()
    })
}
