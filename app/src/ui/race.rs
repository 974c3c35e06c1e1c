//! The player's progress beside that of whoever sent the challenge.

use crate::catalogue::t;
use crate::prelude::*;

/// For inside a `<dl>`. Each is out of `most`.
pub fn race(own: Signal<u32>, theirs: Signal<u32>, most: Signal<u32>) -> AnyView {
    let lane = move |count: Signal<u32>, test_id: &'static str| {
        let share = move || (count.get().saturating_mul(100) / most.get().max(1)).to_string();
        view! { <dd data-testid=test_id style=("--share", share)>{move || count.get().to_string()}</dd> }
    };
    view! {
        <div class="lanes" data-testid="race">
            <dt>{t!(common::race_you)}</dt>
            {lane(own, "yours")}
            <dt>{t!(common::race_them)}</dt>
            {lane(theirs, "theirs")}
        </div>
    }
}
