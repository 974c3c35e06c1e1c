//! The controls that choose house rules.

use games::uno::{HouseRules, Stacking};

use super::links::{SWITCHES, Switch, lengths};
use super::saved_rules::{NameForm, PRESETS, use_saved_rules};
use crate::catalogue::t;
use crate::prelude::*;
use crate::ui::{Chip, Chips, Toggle};
use crate::uno::narration::words;

/// The two presets, and the sets that have been saved on this device.
#[component]
pub fn Presets(rules: Signal<HouseRules>, on_change: Callback<HouseRules>) -> impl IntoView {
    let saved = use_saved_rules();
    let chips = move || {
        let presets = PRESETS.map(|rules| Chip::new(rules, words::preset(rules)));
        let choices: Vec<_> = presets.into_iter().chain(saved.read().chips()).collect();
        view! { <Chips name="rules" legend=t!(uno_setup::preset) choices chosen=move || rules.get() on_choose=move |rules| on_change.run(rules) /> }
    };
    changing(move || {
        saved.track();
        changing(move || untrack(chips))
    })
}

#[component]
pub fn RuleSwitches(rules: Signal<HouseRules>, on_change: Callback<HouseRules>) -> impl IntoView {
    let switch = move |Switch { label, meaning, field, .. }| {
        let change = move |on| {
            let (before, mut changed) = (rules.get_untracked(), rules.get_untracked());
            *field(&mut changed) = on;
            on_change.run(reconciled(before, changed));
        };
        view! {
            <div class="explained">
                <Toggle label=label() on=Signal::derive(move || *field(&mut rules.get())) on_change=change />
                <p class="hint">{meaning()}</p>
            </div>
        }
    };
    view! {
        <details class="whole-row">
            <summary>{t!(uno::house_rules)}</summary>
            <div class="switches">
                <div class="whole-row">
                    <Chips
                        name="length"
                        legend=t!(uno_setup::length)
                        choices={lengths().map(|length| Chip::new(length, words::length(length))).collect::<Vec<_>>()}
                        chosen=move || rules.get().match_length()
                        on_choose=move |length| on_change.run(rules.get_untracked().with_match_length(length))
                    />
                </div>
                <Chips
                    name="stacking"
                    legend=t!(uno_setup::stacking)
                    choices=Stacking::ALL.map(|stacking| Chip::new(stacking, stacking_name(stacking)))
                    chosen=move || rules.get().stacking
                    on_choose=move |stacking| on_change.run(HouseRules { stacking, ..rules.get_untracked() })
                />
                {SWITCHES.map(switch)}
                <p class="hint whole-row">{t!(uno::partners_or_play_on)}</p>
                <NameForm rules />
            </div>
        </details>
    }
}

/// The switch that has just been turned on wins: open hands bring partners, and partners and playing on end each other.
fn reconciled(before: HouseRules, changed: HouseRules) -> HouseRules {
    let (opens_hands, plays_on) =
        (changed.open_hands && !before.open_hands, changed.play_on && !before.play_on);
    let teams = (changed.teams || opens_hands) && !plays_on;
    HouseRules {
        teams,
        open_hands: changed.open_hands && teams,
        play_on: changed.play_on && !teams,
        ..changed
    }
}

pub fn stacking_name(stacking: Stacking) -> &'static str {
    match stacking {
        Stacking::Off => t!(uno_setup::stacking_off),
        Stacking::SameType => t!(uno_setup::stacking_same),
        Stacking::Mixed => t!(uno_setup::stacking_mixed),
    }
}
