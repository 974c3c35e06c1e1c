//! The turn's clock. Its place also says when the line is down, and gives a seat back.

use icondata_bs::{BsHandIndexThumbFill, BsHourglassSplit, BsWifiOff};
use rooms::Command;

use crate::catalogue::t;
use crate::platform::audio::{self, Tone, Wave};
use crate::platform::device;
use crate::prelude::*;
use crate::room::connection::session::Session;
use crate::room::waiting::{is_viewer_awaited, seconds_left, turn_time_left};
use crate::ui::{Icon, announcer, effect, memo};

/// With this many seconds left, whoever is awaited is warned.
const URGENT: u32 = 10;
const BEEP: Tone = Tone::new(Wave::Sine, 880.0, 0.12);

#[component]
pub fn Clock(session: Session) -> impl IntoView {
    let (seconds, is_own) = (
        seconds_left(session, turn_time_left),
        session.select_game(|game| is_viewer_awaited(game) || game.ends_in.is_some() && game.mark.is_none()),
    );
    let is_urgent = memo(move || is_own.get() && seconds.get().is_some_and(|left| left <= URGENT));
    effect(move || {
        if is_urgent.get() {
            announcer::add(&t!(room::seconds_left, seconds = seconds.get_untracked().unwrap_or(URGENT)));
            audio::call_out(&[BEEP, BEEP.after(0.16)]);
            device::vibrate(40);
        }
    });
    let is_stood_in = session.select_game(|game| game.is_viewer_stood_in());
    let (has_turns, has_limit) = session.peek(|view| {
        view.game.as_ref().map_or((true, false), |game| (game.kind.has_turns(), game.ends_in.is_some()))
    });
    let label = if has_turns { t!(room::time_for_a_turn) } else { t!(room::time_limit) };
    let face = move || seconds.get().map_or("–".into(), crate::stored::words::clock);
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
            <div class="turn-clock" class:urgent=move || is_urgent.get() class:idle=move || seconds.get().is_none() class:absent={!has_turns && !has_limit}>
                <Icon icon=BsHourglassSplit />
                <span role="timer" translate="no" aria-label=label>{face}</span>
            </div>
        },
    })
}
