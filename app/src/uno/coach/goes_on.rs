//! What a review says of the room that led to it, whose game goes on in another tab.

use crate::catalogue::t;
use crate::platform::device;
use crate::prelude::*;
use crate::stored::online::{Pace, ROOM_PLAY};
use crate::stored::words::clock;
use crate::ui::{memo, on_storage_change, set_if_changed, use_interval};

/// `path` is that of the room's page.
#[component]
pub fn GoesOn(path: String) -> impl IntoView {
    let (path, told, tick) = (StoredValue::new(path), RwSignal::new(None), Trigger::new());
    on_storage_change(move || {
        let play = ROOM_PLAY.read().filter(|play| play.path == *path.read_value());
        set_if_changed(told, play.map(|play| play.pace));
    });
    use_interval(250, move || tick.notify());
    let seconds = memo(move || {
        tick.track();
        let Pace::BetweenRounds(Some(end)) = told.get()? else { return None };
        Some(u32::try_from(end - device::moment().time).unwrap_or(0).div_ceil(1_000))
    });
    // A phone may have put the room's tab to sleep, so the time is watched from here.
    let pace = memo(move || if seconds.get() == Some(0) { Some(Pace::Playing) } else { told.get() });
    let text = move || {
        pace.get().map(|pace| match pace {
            Pace::BetweenRounds(Some(_)) => t!(coach::round_begins_in_time),
            Pace::BetweenRounds(None) => t!(coach::round_begins_when_ready),
            Pace::Playing => t!(coach::play_has_gone_on),
            Pace::YourTurn => t!(coach::your_turn_in_the_room),
        })
    };
    let timer = move || {
        let left = seconds.get().filter(|&left| left > 0)?;
        Some(view! { <b role="timer" translate="no">{clock(left)}</b> })
    };
    view! {
        <div class="goes-on" class:urgent=move || pace.get() == Some(Pace::YourTurn) hidden=move || pace.get().is_none() data-testid="goes-on">
            <p role="status">{text}</p>
            {timer}
        </div>
    }
}
