//! Whom a room is waiting for, and for how much longer.

use games::Millis;
use icondata_bs::BsHourglassSplit;

use super::connection::session::Session;
use super::wire::{GameView, RoomView};
use super::words::waiting_for;
use crate::catalogue::t;
use crate::platform::device;
use crate::prelude::*;
use crate::stored::words::clock;
use crate::ui::{Icon, memo, use_interval};

#[derive(Default)]
pub struct Wait {
    pub text: String,
    pub time_left: Option<Millis>,
}

/// Counts down from what the latest view says.
pub fn seconds_left(
    session: Session,
    time_left: impl Fn(&RoomView) -> Option<Millis> + Send + Sync + 'static,
) -> Memo<Option<u32>> {
    let end = session.select(move |view| Some(session.view_came_at.get_value() + time_left(view)?));
    let tick = Trigger::new();
    use_interval(250, move || tick.notify());
    memo(move || {
        tick.track();
        Some(end.get()?.saturating_sub(device::now()).div_ceil(1_000) as u32)
    })
}

/// The viewer's own clock, or else the next to run out. A race has one for all.
pub fn turn_time_left(view: &RoomView) -> Option<Millis> {
    let game = view.game.as_ref()?;
    // Between UNO's rounds.
    if game.record.is_some() {
        return break_time_left(game);
    }
    let own = game.seat.and_then(|seat| game.seats[seat].time_left);
    own.or(game.ends_in.filter(|_| !game.is_held()))
        .or_else(|| game.seats.iter().filter_map(|seat| seat.time_left).min())
}

/// Until the last clock runs out.
pub fn break_time_left(game: &GameView) -> Option<Millis> {
    game.seats.iter().filter_map(|seat| seat.time_left).max()
}

pub fn is_viewer_awaited(game: &GameView) -> bool {
    game.seat.is_some_and(|seat| game.seats[seat].awaited)
}

pub fn others_awaited(game: &GameView) -> Option<String> {
    let others = game.seats.iter().enumerate().filter(|&(seat, one)| one.awaited && game.seat != Some(seat));
    waiting_for(others.filter_map(|(_, one)| one.name.clone()).collect(), false)
}

impl Wait {
    pub fn for_the_host(view: &RoomView) -> Self {
        let (host, time_left) = (view.member(view.host).map(|host| host.name.clone()), view.host_time_left);
        let text = match (host, time_left) {
            // Their buttons are on their way, or nobody has come yet.
            _ if view.is_host() || view.host == 0 => String::new(),
            (Some(name), Some(_)) => t!(room::host_is_away, name),
            (Some(name), None) => t!(room::waiting_for_host, name),
            (None, Some(_)) => t!(room::screen_is_away).into(),
            (None, None) => t!(room::waiting_for_screen).into(),
        };
        Self { text, time_left }
    }

    pub fn through_a_pause(view: &RoomView) -> Self {
        match view.host_time_left {
            Some(_) => Self::for_the_host(view),
            None if view.is_host() => Self { text: t!(room::paused_by_you).into(), time_left: None },
            None => Self { text: t!(room::paused_for_all).into(), time_left: None },
        }
    }

    pub fn for_a_move(view: &RoomView) -> Self {
        let text = view.game.as_ref().and_then(|game| match is_viewer_awaited(game) {
            true => Some(t!(room::waiting_for_you).into()),
            false => others_awaited(game),
        });
        Self { text: text.unwrap_or_default(), time_left: turn_time_left(view) }
    }

    pub fn for_the_next_round(view: &RoomView) -> Self {
        let Some(game) = &view.game else { return Self::default() };
        let text = others_awaited(game)
            .or_else(|| is_viewer_awaited(game).then(|| t!(room::waiting_for_you).into()));
        Self { text: text.unwrap_or_default(), time_left: break_time_left(game) }
    }

    pub fn for_a_rematch(view: &RoomView) -> Self {
        // A screen can't ask, so it goes by whether anyone has.
        let has_asked = view
            .member(view.you)
            .map_or_else(|| view.members.iter().any(|one| one.wants_rematch), |you| you.wants_rematch);
        match &view.rematch {
            Some(_) if view.next_seats() < 2 => {
                Self { text: t!(room::too_few_for_rematch).into(), time_left: None }
            }
            Some(rematch) if has_asked => {
                let names = rematch.waits_for.iter().map(|&id| view.name_of(id)).collect();
                let text = waiting_for(names, rematch.time_left.is_some()).unwrap_or_default();
                Self { text, time_left: rematch.time_left }
            }
            _ => Self::default(),
        }
    }
}

#[component]
pub fn WaitNote(
    session: Session,
    wait: fn(&RoomView) -> Wait,
    /// In a dialog, which hides the place where the room makes its remarks.
    #[prop(optional)]
    with_remarks: bool,
) -> impl IntoView {
    let text = session.select(move |view| wait(view).text);
    let seconds = seconds_left(session, move |view| wait(view).time_left);
    let remark = memo(move || with_remarks.then(|| session.aside()).flatten());
    let timer = move || {
        view! {
            <Icon icon=BsHourglassSplit />
            <span role="timer" translate="no" aria-label=t!(room::time_left_to_wait)>{move || seconds.get().map(clock)}</span>
        }
    };
    view! {
        <div class="wait-note">
            <p role="status" class:remark=move || remark.read().is_some()>{move || remark.get().unwrap_or_else(|| text.get())}</p>
            <Show when=Signal::derive(move || seconds.get().is_some() && session.is_live.get())>{timer()}</Show>
        </div>
    }
}
