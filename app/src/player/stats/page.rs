//! What the records hold, game by game.

use games::Score;
use games::daily::{Moment, Streak};
use games::each_game;
use games::records::{Category, Trend};

use super::chart::chart;
use super::ladder::ladder;
use crate::catalogue::t;
use crate::hub::Verb;
use crate::platform::device;
use crate::prelude::*;
use crate::stored::online::{ONLINE_RESULTS, fetch_missed_results};
use crate::stored::{Ladder, Listing, Storable, words};
use crate::ui::stars::star;
use crate::ui::{BackLink, Page, Stat, markup, on_mount, on_storage_change, use_minute};

/// One game's records, with nothing left of its types.
#[derive(Clone)]
struct Summary {
    game: &'static Listing,
    rows: Vec<Row>,
    /// The way of playing that was played last, and its scores.
    recent: Option<(String, Vec<Score>)>,
    trend: Option<Trend>,
    climb: Option<Ladder>,
    wins_in_a_row: Streak,
    days: Streak,
    /// Played and won.
    online: (usize, usize),
}

#[derive(Clone)]
struct Row {
    name: String,
    played: u32,
    /// None in a mode that has no goal.
    won: Option<u32>,
    best: Score,
}

impl Summary {
    fn of<G: Storable>() -> Self {
        let records = G::RECORDS.read().unwrap_or_default();
        let rows = records.totals().into_iter().map(|total| Row {
            name: G::category_name(total.category),
            played: total.played,
            won: total.category.can_be_won().then_some(total.won),
            best: total.best,
        });
        Self {
            game: G::LISTING,
            rows: rows.collect(),
            recent: records.latest_scores().map(|(category, scores)| (G::category_name(category), scores)),
            trend: records.trend(),
            climb: G::ladder(&records),
            wins_in_a_row: Streak { current: records.run(), longest: records.longest_run() },
            days: Streak::of(records.attempts().to_vec(), device::moment()),
            online: ONLINE_RESULTS.read().unwrap_or_default().played_and_won(G::LISTING.id),
        }
    }
}

#[component]
pub fn StatsPage() -> impl IntoView {
    let summaries = RwSignal::new(Vec::new());
    let read = move || summaries.set(each_game!(G => Summary::of::<G>()).into());
    on_storage_change(read);
    on_mount(move || fetch_missed_results(read));
    let now = use_minute();
    let today = Memo::new(move |_| now.get().map(Moment::day));
    Effect::watch(move || today.get(), move |_, _, _| read(), false);
    let is_empty = move || {
        !summaries.read().is_empty()
            && summaries.read().iter().all(|summary| summary.rows.is_empty() && summary.online.0 == 0)
    };
    view! {
        <Page title=t!(player::your_stats) description=t!(player::stats_description) class="reading player" footer=false>
            <BackLink label=t!(common::all_games) href="/" />
            <h1>{t!(player::your_stats)}</h1>
            <p class="hint">{t!(player::stats_hint)}</p>
            {move || is_empty().then(|| view! { <p class="welcome">{t!(player::clean_slate)}</p> })}
            {move || summaries.get().into_iter().map(section).collect_view()}
        </Page>
    }
}

fn section(summary: Summary) -> impl IntoView {
    let (game, (played, won)) = (summary.game, summary.online);
    let verb = if game.has_save() { Verb::Continue } else { Verb::Play };
    let has_records = !summary.rows.is_empty();
    view! {
        <section class="panel" aria-label=game.name() data-game=game.id>
            <header>
                <div class="tile-art" aria-hidden="true" {..markup(game.art)}></div>
                <h2>{game.name()}</h2>
                <a class="button small" class:primary=!has_records href=local(&game.path("/play")) aria-label=verb.full_name(game)>{verb.label()}</a>
            </header>
            {if has_records { details(summary).into_any() } else { view! { <p class="hint">{game.tagline()}</p> } }}
            {(played > 0).then(|| view! { <p data-testid="online">{t!(player::online_tally, played, won)}</p> })}
        </section>
    }
}

fn progress(Trend { games, lately, before, .. }: Trend) -> AnyView {
    // One star either way is chance.
    let way = if lately.abs_diff(before) <= 1 {
        "steady"
    } else if lately > before {
        "up"
    } else {
        "down"
    };
    view! { <p class="trend" data-testid="trend"><span aria-hidden="true" {..markup(star(true))}></span>{t!(player::trend, way, lately, before, games)}</p> }
}

fn details(Summary { rows, recent, trend, climb, wins_in_a_row, days, .. }: Summary) -> impl IntoView {
    let sum = |of: fn(&Row) -> u32| rows.iter().map(|row| u64::from(of(row))).sum::<u64>().to_string();
    let has_goal = rows.iter().any(|row| row.won.is_some());
    let won = sum(|row| row.won.unwrap_or(0));
    let longest = match has_goal {
        true => t!(player::longest_streaks, wins = wins_in_a_row.longest, days = days.longest),
        false => t!(player::longest_streak, days = days.longest),
    };
    let columns = [
        Some(t!(common::settings)),
        Some(t!(player::played)),
        has_goal.then_some(t!(player::won)),
        Some(t!(player::best)),
    ]
    .into_iter()
    .flatten();
    let row = |row: &Row| {
        view! {
            <tr>
                <th scope="row">{row.name.clone()}</th>
                <td>{row.played.to_string()}</td>
                {has_goal.then(|| view! { <td>{row.won.map_or("–".into(), |won| won.to_string())}</td> })}
                <td>{if row.best.mark > 0 { words::mark(row.best) } else { "–".into() }}</td>
            </tr>
        }
    };
    view! {
        <dl class="figures">
            <Stat label=t!(player::played) test_id="played" value=sum(|row| row.played) />
            {has_goal.then(|| view! {
                <Stat label=t!(player::won) test_id="won" value=won />
                <Stat label=t!(player::win_streak) test_id="win-streak" value=wins_in_a_row.current.to_string() />
            })}
            <Stat label=t!(player::daily_streak) test_id="daily-streak" value=days.current.to_string() />
        </dl>
        {(wins_in_a_row.longest > 0 || days.longest > 0).then(|| view! { <p class="hint">{longest}</p> })}
        {climb.map(ladder)}
        {trend.map(progress)}
        {recent.and_then(chart)}
        <div class="prose">
            <table>
                <thead><tr>{columns.map(|name| view! { <th scope="col">{name}</th> }).collect_view()}</tr></thead>
                <tbody>{rows.iter().map(row).collect_view()}</tbody>
            </table>
        </div>
    }
}
