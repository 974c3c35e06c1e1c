//! Keeps the screen on through a game, and while one is about to begin. A big screen is always on.

use games::Millis;
use leptos::ev;
use leptos::task::spawn_local;

use super::connection::session::{Session, Status};
use crate::platform::device;
use crate::platform::timer::Timer;
use crate::platform::wake::WakeLock;
use crate::prelude::*;
use crate::ui::{effect, set_if_changed, use_listener};

/// After a tap, for a game to begin. Safari gives a page its first lock only just after a tap, and a guest makes
/// none as a game begins: so it is taken while they wait.
const EXPECTANT: Millis = 180_000;

pub fn keep_awake(session: Session) {
    let has_tapped = RwSignal::new(false);
    let is_wanted = session.select(move |view| match &view.game {
        _ if session.status.get() != Status::Inside => false,
        _ if session.is_screen => true,
        Some(game) if game.winners.is_none() => true,
        Some(_) => has_tapped.get() && view.member(view.you).is_some_and(|you| you.wants_rematch),
        None => has_tapped.get(),
    });
    let lock = StoredValue::new_local(None);
    let follow = move || {
        let should_hold = move || is_wanted.try_get_untracked() == Some(true) && !device::is_hidden();
        if !should_hold() {
            lock.set_value(None);
        } else if lock.read_value().is_none() {
            spawn_local(async move {
                if let Some(taken) = WakeLock::take().await.filter(|_| should_hold()) {
                    lock.set_value(Some(taken));
                }
            });
        }
    };
    effect(move || {
        is_wanted.with(|_| ());
        follow();
    });
    use_listener(ev::visibilitychange, move |_| follow());

    let timer = StoredValue::new(None);
    let on_tap = move || {
        let next = Timer::after(EXPECTANT, move || _ = has_tapped.try_set(false));
        timer.write_value().replace(next).into_iter().for_each(Timer::cancel);
        set_if_changed(has_tapped, true);
        follow();
    };
    use_listener(ev::pointerup, move |_| on_tap());
    use_listener(ev::keydown, move |_| on_tap());
    // An on-screen keyboard's Go may send no key.
    use_listener(ev::submit, move |_| on_tap());
}
