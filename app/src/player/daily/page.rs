//! A day's deal of each game: today's, or one from the calendar.

use games::daily::{Day, Moment, Streak};
use games::each_game;
use games::records::DailyResult;

use super::calendar::Calendar;
use super::day_share::summary;
use crate::catalogue::{side_by_side, t};
use crate::hub::{TileFace, Verb, tile};
use crate::links::today::{Days, deal_of, page_of, saved_attempt};
use crate::platform::{address, dates, device};
use crate::prelude::*;
use crate::stored::Storable;
use crate::stored::past_results;
use crate::ui::stars::star_row;
use crate::ui::{BackLink, Page, effect, on_mount, on_storage_change, use_minute};

#[component]
pub fn DailyPage() -> impl IntoView {
    let (now, days, picked) = (use_minute(), RwSignal::new(Days::default()), RwSignal::new(None::<Day>));
    let under_way = RwSignal::new(Vec::new());
    on_storage_change(move || {
        days.set(Days::read());
        under_way.set(each_game!(G => saved_attempt::<G>()).into());
    });
    let today = Memo::new(move |_| now.get().map(Moment::day));
    let past = Memo::new(move |_| picked.get().filter(|&day| Some(day) < today.get()));
    let day = Memo::new(move |_| past.get().or(today.get()));
    on_mount(move || picked.set(past_day_in_address()));
    // So that a reload and Back find the same day.
    effect(move || {
        if today.get().is_some() {
            address::show(&past.get().map_or("/daily".into(), page_of));
        }
    });

    let game_tile = move |(place, game): (usize, _)| {
        let result = Memo::new(move |_| days.read().on(day.get()?).nth(place)?.1);
        let face = move || {
            let is_saved =
                day.get().is_some_and(|day| under_way.read().get(place) == Some(&Some(day.seed())));
            let (text, verb) = standing(result.get(), is_saved, past.get().is_some());
            TileFace { text, verb, href: day.get().map(|day| deal_of(game, day)) }
        };
        tile(
            game,
            Signal::derive(face),
            changing(move || result.get().and_then(|result| result.stars).map(star_row).into_any()),
        )
    };
    let subtitle = move || match (past.get(), now.get()) {
        (Some(day), _) => dates::day(day),
        (None, now) => now.map_or_else(String::new, |now| streak_line(days.read().streak(now))),
    };
    let finished = move || day.get().filter(|&day| days.read().left(day).next().is_none());
    let partly_done =
        move || day.get().filter(|&day| (1..days.read().0.len()).contains(&days.read().left(day).count()));
    let countdown = move || {
        let now = now.get().filter(|now| finished() == Some(now.day()))?;
        let minutes = device::until_midnight(now) / 60_000;
        Some(t!(player::new_deals_in, hours = minutes / 60, minutes = minutes % 60))
    };
    view! {
        <Page title=t!(player::daily_deals) description=t!(player::daily_description) class="hub daily">
            <BackLink label=t!(common::all_games) href="/" />
            <header>
                <h1>{t!(player::daily_deals)}</h1>
                <p class="streak" data-testid="streak">{subtitle}</p>
            </header>
            {move || finished().map(|day| summary(day, &days.read()))}
            <ul class="tiles">{each_game!(G => G::LISTING).into_iter().enumerate().map(game_tile).collect_view()}</ul>
            {move || partly_done().map(|day| summary(day, &days.read()))}
            <p class="hint">{t!(player::daily_hint)} <span>{move || countdown().unwrap_or_default()}</span></p>
            <Calendar days today picked />
        </Page>
    }
}

fn past_day_in_address() -> Option<Day> {
    let (_, date) = address::parameters().into_iter().find(|parameter| parameter.0 == "day")?;
    Day::parse(&date).filter(|&day| day < device::moment().day())
}

fn standing(result: Option<DailyResult>, is_saved: bool, is_past: bool) -> (String, Verb) {
    match result.map(past_results::daily_sentence) {
        None if is_past => (t!(player::not_played).into(), Verb::Practise),
        None => (t!(player::not_played_yet).into(), Verb::Play),
        Some(None) if is_saved => (t!(player::under_way).into(), Verb::Continue),
        Some(None) => (t!(player::begun_elsewhere).into(), Verb::Practise),
        Some(Some(result)) => (result, Verb::Practise),
    }
}

fn streak_line(Streak { current, longest }: Streak) -> String {
    let now =
        if current == 0 { t!(player::start_a_streak).into() } else { t!(common::streak, days = current) };
    side_by_side(
        [now].into_iter().chain((longest > current).then(|| t!(player::best_streak, days = longest))),
    )
}
