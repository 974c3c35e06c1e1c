//! The start page's seats: how many, who has each, and the people's names and faces.

use games::model::{Control, Seat};
use games::uno::{HouseRules, Level, MOST_SEATS, Settings, UnoState};

use super::links::seats_for_partners;
use crate::catalogue::t;
use crate::frames::Remembered;
use crate::platform::device;
use crate::prelude::*;
use crate::ui::{Chip, Chips, changing_markup, memo, on_storage_change};
use crate::uno::narration::words;
use crate::uno::seating::badges;
use crate::uno::seating::cast::{self, Part};
use crate::uno::seating::mood::Mood;
use crate::uno::seating::people::{self, LONGEST_NAME, PEOPLE, People};
use crate::uno::slugs;

fn reseat(settings: Remembered<UnoState>, change: impl FnOnce(&mut Vec<Control>)) {
    settings.change(|settings| {
        let mut seats = settings.seats().to_vec();
        change(&mut seats);
        *settings = Settings::new(&seats, settings.rules).unwrap_or(*settings);
    });
}

fn resize(settings: Remembered<UnoState>, count: usize) {
    let level = settings.get().levels().last().unwrap_or_default();
    reseat(settings, |seats| seats.resize(count, Control::Bot(level)));
}

/// With as many more bots as partners then need.
pub fn set_rules(settings: Remembered<UnoState>, rules: HouseRules) {
    let before = settings.get();
    settings.change(|settings| settings.rules = rules);
    if rules.teams && !before.rules.teams {
        resize(settings, seats_for_partners(before.seats().len()));
    }
}

#[component]
pub fn Opponents(settings: Remembered<UnoState>) -> impl IntoView {
    let set_level = move |level: Option<Level>| {
        let bot = Control::Bot(level.unwrap_or_default());
        reseat(settings, |seats| {
            seats.iter_mut().filter(|seat| **seat != Control::Person).for_each(|seat| *seat = bot)
        });
    };
    view! {
        <div class="table-size">
            <Chips
                name="opponents"
                legend=t!(uno_setup::opponents)
                choices={(1..MOST_SEATS).map(|count| Chip::new(count, count.to_string())).collect::<Vec<_>>()}
                chosen=move || settings.get().seats().len() - 1
                on_choose=move |others| resize(settings, others + 1)
            />
        </div>
        <Show when={move || settings.get().bots() > 0}>
            <Chips
                name="level"
                legend=t!(uno_setup::level)
                choices=Level::ALL.map(|level| Chip::new(Some(level), t!(uno_setup::level_choice, level = slugs::level(level))))
                chosen=move || settings.get().level()
                on_choose=set_level
            />
        </Show>
    }
}

#[component]
pub fn Lineup(settings: Remembered<UnoState>) -> impl IntoView {
    let people = RwSignal::new(People::default());
    on_storage_change(move || people.set(PEOPLE.read().unwrap_or_default()));
    let keys = move || (0..settings.get().seats().len() as u32).collect::<Vec<_>>();
    view! {
        <details class="whole-row">
            <summary>{t!(uno_setup::lineup)}</summary>
            <p class="hint">{t!(uno_setup::lineup_hint)}</p>
            <ol class="lineup"><For keys item=move |seat: u32| row(settings, people, seat as usize) /></ol>
        </details>
    }
}

fn row(settings: Remembered<UnoState>, people: RwSignal<People>, seat: Seat) -> AnyView {
    let (part, number) = (memo(move || Part::at(&settings.get(), seat)), seat + 1);
    let portrait = move || changing_markup(move || part.get().face(&people.read()).drawn(Mood::Calm));
    let change = move |change: &dyn Fn(&mut People)| {
        people.set(PEOPLE.update(|people| {
            change(people);
            people.clone()
        }));
    };
    let person = move |person: usize| {
        let face = move || {
            t!(
                uno_setup::face,
                number,
                face = people.read().profile(person).face + 1,
                faces = crate::ui::faces::FACES.len()
            )
        };
        let rename = move |event| {
            change(&|people| people.rename(person, &device::compose_accents(&event_target_value(&event))))
        };
        view! {
            <button type="button" class="portrait" {..portrait()} aria-label=face on:click=move |_| change(&|people| people.next_face(person))></button>
            <input
                type="text"
                dir="auto"
                autocomplete="off"
                maxlength=LONGEST_NAME.to_string()
                aria-label=t!(uno_setup::name_at, number)
                placeholder=people::number(person)
                // The attribute, which leaves alone what is being typed.
                value=move || people.read().profile(person).name
                on:input=rename
            />
        }
    };
    let holder = move || {
        let part = part.get();
        // Built anew, so that one person's typing never shows as another's.
        changing(move || match part {
            Part::Person(index) => person(index),
            Part::Bot(_) => {
                let name = move || cast::names_of(&settings.get(), &people.read()).of(seat).name;
                view! { <span class="portrait" aria-hidden="true" {..portrait()}></span><b>{name}</b> }
            }
        })
    };
    let option = move |control: Control| {
        let is_chosen = move || settings.get().seats().get(seat) == Some(&control);
        view! { <option value=slugs::control(control) selected=is_chosen prop:selected=is_chosen>{words::control(control)}</option> }
    };
    let hand_over = move |event| {
        let control = slugs::control_named(&event_target_value(&event)).unwrap_or(Control::Person);
        reseat(settings, |seats| seats.iter_mut().skip(seat).take(1).for_each(|seat| *seat = control));
    };
    let team = changing_markup(move || {
        let settings = settings.get();
        badges::team(settings.rules_in_play().teams, settings.seats().len(), seat)
    });
    view! {
        <li class="field">
            {holder}
            <span class="team-mark" {..team}></span>
            // The first seat is always a person's.
            {(seat > 0).then(|| view! {
                <select aria-label=t!(uno_setup::who_has, number) on:change=hand_over>{slugs::CONTROLS.into_iter().map(option).collect_view()}</select>
            })}
        </li>
    }
}
