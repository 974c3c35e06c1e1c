//! The options that a start page and a room both offer.

use games::simon::{PadCount, Speed};

use super::words;
use crate::catalogue::t;
use crate::prelude::*;
use crate::ui::{Chip, Chips};

#[component]
pub fn SpeedChips(
    chosen: impl Fn() -> Speed + Send + Sync + 'static,
    on_choose: impl Fn(Speed) + Send + Sync + 'static,
) -> impl IntoView {
    let choices = Speed::ALL.map(|speed| Chip::new(speed, words::speed(speed)));
    view! { <Chips name="speed" legend=t!(simon::speed) choices chosen on_choose /> }
}

#[component]
pub fn PadChips(
    chosen: impl Fn() -> PadCount + Send + Sync + 'static,
    on_choose: impl Fn(PadCount) + Send + Sync + 'static,
) -> impl IntoView {
    let choices = [Chip::new(PadCount::Four, t!(simon::four)), Chip::new(PadCount::Six, t!(simon::six))];
    view! { <Chips name="pads" legend=t!(simon::pads) choices chosen on_choose /> }
}
