//! What stands around any game's board: its title, the pause and the restart.

use icondata_bs::{BsArrowCounterclockwise, BsPauseFill, BsPlayFill};

use super::Playable;
use super::{Controls, Stakes};
use crate::catalogue::t;
use crate::platform::device;
use crate::prelude::*;
use crate::ui::{DockButton, Icon, after_render, announcer, effect};

#[component]
pub fn PauseButton(controls: Controls, #[prop(optional, into)] unavailable: Signal<bool>) -> impl IntoView {
    let disabled = Signal::derive(move || controls.is_paused() || unavailable.get());
    view! { <DockButton label=t!(common::pause) icon=BsPauseFill disabled on_press=move || controls.pause() /> }
}

#[component]
pub fn RestartButton(controls: Controls) -> impl IntoView {
    view! { <DockButton label=t!(common::restart) icon=BsArrowCounterclockwise on_press=move || controls.restart() /> }
}

/// Covers the board while the game is paused, and leaves the dock in reach.
#[component]
pub fn PausePanel(
    controls: Controls,
    /// Selects what gets the focus when play goes on.
    resume_at: &'static str,
) -> impl IntoView {
    let mut was_paused = false;
    effect(move || {
        let paused = controls.is_paused();
        if paused {
            announcer::say("");
            after_render(|| device::focus(".pause-panel button"));
        } else if was_paused {
            after_render(move || device::focus(resume_at));
        }
        was_paused = paused;
    });
    view! {
        <Show when=move || controls.is_paused()>
            <section class="pause-panel" aria-labelledby="pause-title">
                <h2 id="pause-title">{t!(common::paused)}</h2>
                <button type="button" class="button primary large" on:click=move |_| controls.resume()>
                    <Icon icon=BsPlayFill />
                    {t!(common::resume)}
                </button>
            </section>
        </Show>
    }
}

/// The game's name, what is at stake if more than usual, and its settings.
#[component]
pub fn GameTitle<G: Playable>(stakes: Stakes<G>, #[prop(into)] settings: Signal<String>) -> impl IntoView {
    view! {
        <header class="game-title">
            <h1>{G::LISTING.name()}</h1>
            <p>{move || stakes.occasion().map(|occasion| view! { <span>{occasion}</span> " · " })} <span>{move || settings.get()}</span></p>
        </header>
    }
}
