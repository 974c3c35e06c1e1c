//! The turn's clock. Its place also says when the line is down, and gives a seat back.

use games::Millis;
use icondata_bs::{BsHandIndexThumbFill, BsHourglassSplit, BsWifiOff};
use rooms::Command;

use super::session::Session;
use crate::catalogue::t;
use crate::platform::audio::{self, Tone, Wave};
use crate::platform::device;
use crate::prelude::*;
use crate::ui::{Icon, announcer, effect, memo, use_interval};

/// With this many seconds left, whoever is awaited is warned.
const URGENT: Millis = 10;

#[component]
pub fn Clock(session: Session) -> impl IntoView {
    // The viewer's own, or else the next to run out.
    let running = session.select_game(move |game| {
        let own = game.seat.and_then(|seat| game.seats[seat].time_left);
        let left = own.or_else(|| game.seats.iter().filter_map(|seat| seat.time_left).min())?;
        Some((session.view_came_at.get_value() + left, own.is_some()))
    });
    let tick = Trigger::new();
    use_interval(250, move || tick.notify());
    let seconds = memo(move || {
        tick.track();
        running.get().map(|(end, _)| end.saturating_sub(device::now()).div_ceil(1_000))
    });
    let is_urgent = memo(move || {
        running.get().is_some_and(|clock| clock.1) && seconds.get().is_some_and(|left| left <= URGENT)
    });
    effect(move || {
        if is_urgent.get() {
            announcer::add(&t!(room::seconds_left, seconds = seconds.get_untracked().unwrap_or(URGENT)));
            audio::play_tune(Tone::new(Wave::Sine, 0.0, 0.12), 0.16, &[880.0, 880.0]);
            device::vibrate(40);
        }
    });
    let is_stood_in = session.select_game(|game| game.is_viewer_stood_in());
    let is_absent = session.peek(|view| view.game.as_ref().is_some_and(|game| !game.kind.has_turns()));
    let face = move || seconds.get().map_or("–".into(), |left| crate::table::words::clock(left as u32));
    changing(move || match (session.is_live.get(), is_stood_in.get()) {
        (false, _) => {
            view! { <div class="turn-clock urgent" role="img" aria-label=t!(room::reconnecting)><Icon icon=BsWifiOff /></div> }
        }
        (true, true) => view! {
            <button type="button" class="dock-button come-back" on:click=move |_| session.ask(Command::Return)>
                <Icon icon=BsHandIndexThumbFill />
                <span>{t!(room::i_am_back)}</span>
            </button>
        },
        (true, false) => view! {
            <div class="turn-clock" class:urgent=move || is_urgent.get() class:idle=move || seconds.get().is_none() class:absent=is_absent>
                <Icon icon=BsHourglassSplit />
                <span role="timer" translate="no" aria-label=t!(room::time_for_a_turn)>{face}</span>
            </div>
        },
    })
}
