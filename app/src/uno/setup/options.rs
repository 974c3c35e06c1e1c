//! The controls that choose house rules.

use games::uno::{HouseRules, Stacking};

use super::links::{SWITCHES, Switch};
use crate::catalogue::t;
use crate::prelude::*;
use crate::ui::{Chip, Chips, Toggle};
use crate::uno::narration::words;

#[component]
pub fn Presets(rules: Signal<HouseRules>, on_change: Callback<HouseRules>) -> impl IntoView {
    view! {
        <Chips
            name="rules"
            legend=t!(uno::preset)
            choices=[HouseRules::QUICK, HouseRules::OFFICIAL].map(|rules| Chip::new(rules, words::preset(rules)))
            chosen=move || rules.get()
            on_choose=move |rules| on_change.run(rules)
        />
    }
}

#[component]
pub fn RuleSwitches(rules: Signal<HouseRules>, on_change: Callback<HouseRules>) -> impl IntoView {
    let switch = move |Switch { label, field, .. }| {
        let change = move |on| {
            let mut changed = rules.get_untracked();
            *field(&mut changed) = on;
            on_change.run(changed);
        };
        view! { <Toggle label=label() on=Signal::derive(move || *field(&mut rules.get())) on_change=change /> }
    };
    view! {
        <details class="whole-row">
            <summary>{t!(uno::house_rules)}</summary>
            <div class="switches">
                <Chips
                    name="stacking"
                    legend=t!(uno::stacking)
                    choices=Stacking::ALL.map(|stacking| Chip::new(stacking, stacking_name(stacking)))
                    chosen=move || rules.get().stacking
                    on_choose=move |stacking| on_change.run(HouseRules { stacking, ..rules.get_untracked() })
                />
                {SWITCHES.map(switch)}
            </div>
        </details>
    }
}

pub fn stacking_name(stacking: Stacking) -> &'static str {
    match stacking {
        Stacking::Off => t!(uno::stacking_off),
        Stacking::SameType => t!(uno::stacking_same),
        Stacking::Mixed => t!(uno::stacking_mixed),
    }
}
