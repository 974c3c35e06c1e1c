//! The title screen and its options.

use games::uno::UnoState;

use super::instructions::instructions;
use crate::catalogue::t;
use crate::frames::{Entrance, Remembered, StartScreen};
use crate::prelude::*;
use crate::ui::{AutoCallToggle, Page, on_storage_change};
use crate::uno::board::dialogs::WaitToggle;
use crate::uno::board::firsts;
use crate::uno::narration::words;
use crate::uno::setup::lineup::{Lineup, Opponents, set_rules};
use crate::uno::setup::options::{Presets, RuleSwitches};
use crate::uno::setup::saved_rules::provide_saved_rules;

#[component]
pub fn StartPage() -> impl IntoView {
    let settings = Remembered::<UnoState>::new();
    let rules = Signal::derive(move || settings.get().rules);
    let on_change = Callback::new(move |rules| set_rules(settings, rules));
    provide_saved_rules();
    let is_newcomer = RwSignal::new(false);
    on_storage_change(move || is_newcomer.set(firsts::is_newcomer()));
    let offer = move || view! { <Show when=is_newcomer>{firsts::learn_link()}</Show> };
    view! {
        <Page
            title=t!(common::uno_name)
            description=t!(uno_setup::description)
            class="uno start"
        >
            <StartScreen entrance={Entrance::to::<UnoState>()} is_online=true instructions offer=offer>
                <Opponents settings=settings />
                {move || words::dropped_rule(settings.get()).map(|note| view! { <p class="occasion whole-row">{note}</p> })}
                <Presets rules on_change />
                <Lineup settings=settings />
                <RuleSwitches rules on_change />
                <AutoCallToggle />
                <WaitToggle />
            </StartScreen>
        </Page>
    }
}
