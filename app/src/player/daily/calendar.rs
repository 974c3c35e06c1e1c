//! Past days and their stars, a month at a time.

use games::daily::Day;
use icondata_bs::{BsCaretLeftFill, BsCaretRightFill, BsCheckLg};

use crate::catalogue::t;
use crate::links::today::Days;
use crate::platform::{dates, device};
use crate::prelude::*;
use crate::ui::stars::star;
use crate::ui::{Icon, markup};

fn place_in_week(day: Day) -> u8 {
    let days_before_monday = match t!(common::first_weekday) {
        "saturday" => 2,
        "sunday" => 1,
        _ => 0,
    };
    (day.of_week() + days_before_monday) % 7
}

#[component]
pub fn Calendar(
    days: RwSignal<Days>,
    today: Memo<Option<Day>>,
    picked: RwSignal<Option<Day>>,
) -> impl IntoView {
    let turned_to = RwSignal::new(None::<Day>);
    let first = Memo::new(move |_| turned_to.get().or(picked.get()).or(today.get()).map(Day::first_of_month));
    let turner = move |label: &'static str, icon, by: i64| {
        let target = move || {
            first
                .get()
                .map(|first| first.plus(by).first_of_month())
                .filter(|&first| Some(first) <= today.get())
        };
        view! {
            <button type="button" class="dock-button" aria-label=label aria-disabled=move || target().is_none().then_some("true") on:click=move |_| turned_to.set(target().or(first.get()))>
                <Icon icon />
            </button>
        }
    };
    let month = move || {
        let (first, today) = (first.get()?, today.get()?);
        let start = first.plus(-i64::from(place_in_week(first)));
        let cell = |day: Day| match day.first_of_month() == first {
            false => view! { <span></span> },
            true if day > today => {
                view! { <span class="to-come" aria-hidden="true" data-date=day.of_month().to_string()></span> }
            }
            true => date(day, &days.read(), today, picked),
        };
        let names = (0..7)
            .map(|day| view! { <small aria-hidden="true">{dates::weekday(start.plus(day))}</small> })
            .collect_view();
        Some(view! { {names} {(0..42).map(|day| cell(start.plus(day))).collect_view()} })
    };
    view! {
        <section class="calendar" aria-label=t!(player::past_days)>
            <header>
                {turner(t!(player::earlier_month), BsCaretLeftFill, -1)}
                <h2 aria-live="polite">{move || first.get().map_or_else(|| t!(player::past_days).into(), dates::month)}</h2>
                {turner(t!(player::later_month), BsCaretRightFill, 31)}
            </header>
            <div class="dates">{month}</div>
        </section>
    }
}

fn date(day: Day, days: &Days, today: Day, picked: RwSignal<Option<Day>>) -> AnyView {
    let results: Vec<_> = days.on(day).filter_map(|(_, result)| result).collect();
    let (date, stars) =
        (dates::day(day), results.iter().filter_map(|result| result.stars).reduce(u8::saturating_add));
    let (name, mark) = match stars {
        Some(count) => (
            t!(player::day_with_stars, date, count),
            view! { <span {..markup(star(count > 0))}></span> {count.to_string()} },
        ),
        None if results.is_empty() => (t!(player::day_not_played, date), ().into_any()),
        None => (t!(player::day_played, date), view! { <Icon icon=BsCheckLg /> }),
    };
    let pick = move |_| {
        picked.set(Some(day));
        device::focus(".tile-play");
        device::reveal("main > header");
    };
    view! {
        <button
            type="button"
            class:played=!results.is_empty()
            aria-label=name
            aria-current=(day == today).then_some("date")
            aria-pressed=move || (picked.get().unwrap_or(today) == day).to_string()
            on:click=pick
        >
            {day.of_month().to_string()}
            <small aria-hidden="true">{mark}</small>
        </button>
    }
}
