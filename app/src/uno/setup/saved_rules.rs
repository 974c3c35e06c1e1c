//! Sets of house rules that a family has named.

use games::save::Saved;
use games::uno::HouseRules;
use leptos::ev;
use serde::{Deserialize, Serialize};

use crate::catalogue::t;
use crate::platform::device;
use crate::platform::storage::Slot;
use crate::prelude::*;
use crate::ui::{Chip, announcer, effect, memo, on_storage_change};
use crate::uno::narration::words;
use crate::uno::seating::people::tidied;

pub const SAVED_RULES: Slot<SavedRules> = Slot::new("parlour.uno.house-rules");
pub const PRESETS: [HouseRules; 2] = [HouseRules::QUICK, HouseRules::OFFICIAL];
/// In characters.
const LONGEST_NAME: usize = 24;
/// That can be saved on one device. A backup may bring more.
const MOST: usize = 12;

/// No two have the same rules.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct SavedRules(Vec<Named>);

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Named {
    name: String,
    rules: HouseRules,
}

impl Saved for SavedRules {
    const VERSION: u32 = 1;
}

fn is_alike(one: &str, other: &str) -> bool {
    one.to_lowercase() == other.to_lowercase()
}

impl SavedRules {
    pub fn chips(&self) -> impl Iterator<Item = Chip<HouseRules>> {
        self.0.iter().map(|set| Chip::new(set.rules, set.name.clone()))
    }

    fn name_of(&self, rules: HouseRules) -> Option<String> {
        self.0.iter().find(|set| set.rules == rules).map(|set| set.name.clone())
    }

    /// Whether other rules have that name.
    fn is_taken(&self, name: &str, rules: HouseRules) -> bool {
        self.0.iter().any(|set| set.rules != rules && is_alike(&set.name, name))
    }

    fn forget(&mut self, rules: HouseRules) {
        self.0.retain(|set| set.rules != rules);
    }

    /// Rules that have a name are renamed. Returns what to tell the player.
    fn save(&mut self, typed: &str, rules: HouseRules) -> String {
        let (name, old_name) = (tidied(typed, LONGEST_NAME), self.name_of(rules));
        let is_a_presets = PRESETS.into_iter().any(|preset| is_alike(words::preset(preset), &name));
        match old_name {
            _ if name.is_empty() => t!(uno_setup::rules_need_a_name).into(),
            _ if is_a_presets || self.is_taken(&name, rules) => t!(uno_setup::rules_name_taken, name),
            None if self.0.len() >= MOST => t!(uno_setup::too_many_rules, count = MOST),
            _ => {
                self.forget(rules);
                self.0.push(Named { name: name.clone(), rules });
                t!(uno_setup::rules_saved, name)
            }
        }
    }

    /// Another's set is numbered if its name is taken.
    pub fn merge(&mut self, other: Self) {
        for Named { name, rules } in other.0 {
            let numbered = (2..).map(|number: usize| format!("{name} {number}"));
            let free = [name.clone()].into_iter().chain(numbered).find(|name| !self.is_taken(name, rules));
            self.0.extend(free.filter(|_| self.name_of(rules).is_none()).map(|name| Named { name, rules }));
        }
    }
}

/// One signal for all of a page's controls, so that each sees what another saves.
pub fn provide_saved_rules() {
    let saved = RwSignal::new(SavedRules::default());
    on_storage_change(move || saved.set(SAVED_RULES.read().unwrap_or_default()));
    provide_context(saved);
}

pub fn use_saved_rules() -> RwSignal<SavedRules> {
    expect_context()
}

#[component]
pub fn NameForm(rules: Signal<HouseRules>) -> impl IntoView {
    let (saved, typed, outcome) =
        (use_saved_rules(), RwSignal::new(String::new()), RwSignal::new(String::new()));
    let name = memo(move || saved.read().name_of(rules.get()));
    effect(move || {
        rules.track();
        outcome.set(String::new());
        typed.set(name.get_untracked().unwrap_or_else(|| typed.get_untracked()));
    });
    let change = move |change: &dyn Fn(&mut SavedRules) -> String| {
        let (told, now) = SAVED_RULES.update(|sets| (change(sets), sets.clone()));
        announcer::say(&told);
        outcome.set(told);
        saved.set(now);
    };
    let save = move |event: ev::SubmitEvent| {
        event.prevent_default();
        change(&|sets| sets.save(&device::compose_accents(&typed.get()), rules.get()));
    };
    // The rules stay chosen and the name stays typed, so Save undoes it.
    let delete = move |_| {
        typed.set(name.get().unwrap_or_default());
        change(&|sets| {
            sets.forget(rules.get());
            t!(uno_setup::rules_deleted).into()
        });
        device::focus(".rules-name input");
    };
    view! {
        <Show when=move || !PRESETS.contains(&rules.get()) fallback=|| view! { <p class="hint whole-row">{t!(uno_setup::rules_can_be_saved)}</p> }>
            <form class="rules-name whole-row" on:submit=save>
                <label class="field">
                    {t!(uno_setup::rules_name)}
                    <input type="text" dir="auto" autocomplete="off" maxlength=LONGEST_NAME.to_string() prop:value=move || typed.get() on:input=move |event| typed.set(event_target_value(&event)) />
                </label>
                <div class="row">
                    <button type="submit" class="button small">{t!(uno_setup::save_rules)}</button>
                    <button type="button" class="button small" disabled=move || name.read().is_none() on:click=delete>{t!(uno_setup::delete_rules)}</button>
                </div>
                <p class="hint" data-testid="rules-outcome">{move || outcome.get()}</p>
            </form>
        </Show>
    }
}

#[cfg(test)]
mod tests {
    use games::save::decode;
    use games::uno::Length;

    use super::*;

    const SEVERAL: HouseRules = HouseRules { several: true, ..HouseRules::QUICK };
    const TEAMS: HouseRules = HouseRules { teams: true, ..HouseRules::QUICK };

    fn names(saved: &SavedRules) -> Vec<&str> {
        saved.0.iter().map(|set| set.name.as_str()).collect()
    }

    #[test]
    fn a_set_is_renamed_and_never_overwritten() {
        let mut saved = SavedRules::default();
        saved.save("Ours", SEVERAL);
        assert_eq!(saved.save("  Gran’s \t way ", SEVERAL), "Saved as “Gran’s way”, under Rules.");
        assert_eq!(saved.save("Gran’s way", TEAMS), "Other rules are called “Gran’s way”.");
        assert_eq!(saved.save("GRAN’S WAY", TEAMS), "Other rules are called “GRAN’S WAY”.");
        assert_eq!(saved.save("quick", TEAMS), "Other rules are called “quick”.");
        assert_eq!(saved.save(" ", TEAMS), "Type a name first.");
        assert_eq!((names(&saved), saved.name_of(TEAMS)), (vec!["Gran’s way"], None));
    }

    #[test]
    fn a_merge_loses_no_set_and_doubles_none() {
        let [mut own, mut other] = [(); 2].map(|()| SavedRules::default());
        own.save("Ours", SEVERAL);
        other.save("Ours", TEAMS);
        other.save("Theirs", SEVERAL);
        (0..2).for_each(|_| own.merge(other.clone()));
        assert_eq!(names(&own), ["Ours", "Ours 2"]);
    }

    #[test]
    fn version_1_opens() {
        let saved: SavedRules =
            decode(include_str!("../../../games/tests/fixtures/uno.house-rules-1.json")).unwrap();
        let rules = HouseRules { several: true, ..TEAMS }.with_match_length(Some(Length::Rounds(3)));
        assert_eq!(saved.name_of(rules).as_deref(), Some("Sunday"));
    }
}
