//! Along the top of a big screen: the way in for a latecomer, and why there is no sound.

use icondata_bs::BsVolumeMuteFill;
use leptos::ev;

use crate::catalogue::t;
use crate::platform::{audio, device};
use crate::prelude::*;
use crate::room::connection::session::{Session, Status};
use crate::site::origin;
use crate::ui::{Icon, use_listener};

pub fn banner(session: Session) -> AnyView {
    let is_silent = RwSignal::new(!device::has_been_used());
    let unlock = move || {
        is_silent.set(!device::has_been_used());
        audio::prepare();
    };
    use_listener(ev::keyup, move |_| unlock());
    use_listener(ev::click, move |_| unlock());
    let (is_locked, is_in_game) =
        (session.select(|view| view.locked), session.select(|view| view.game.is_some()));
    let way_in = move || {
        let origin = origin();
        let address = [origin.split_once("://").unwrap_or_default().1, "/room"].concat();
        view! { <p>{t!(screen::join_at)} " " <bdi dir="ltr" translate="no">{address}</bdi> " " <bdi dir="ltr" translate="no"><b>{session.code.spaced()}</b></bdi></p> }
    };
    view! {
        <Show when=move || session.status.get() == Status::Inside>
            <header class="banner">
                <Show when=is_locked><p>{t!(room::locked_title)}</p></Show>
                <Show when=move || is_in_game.get() && !is_locked.get()>{way_in()}</Show>
                <Show when=is_silent><p class="silent"><Icon icon=BsVolumeMuteFill />{t!(screen::press_for_sound)}</p></Show>
            </header>
        </Show>
    }
}
