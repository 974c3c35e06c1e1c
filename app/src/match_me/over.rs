//! The game-over page.

use games::match_me::{Mode, Outcome, Report};
use icondata_bs::BsTrophyFill;
use leptos::prelude::*;

use super::playable::{LAST_RESULT, link_query};
use super::{LISTING, words};
use crate::platform::device;
use crate::ui::{Confetti, Icon, Page, Stat, after_render, on_mount, player_name, use_redirect};

#[component]
pub fn OverPage() -> impl IntoView {
    let report = RwSignal::new(None);
    let redirect = use_redirect();
    on_mount(move || match LAST_RESULT.read() {
        Some(stored) => {
            report.set(Some(stored));
            after_render(|| device::focus("main h1"));
        }
        None => redirect.run(LISTING.path("")),
    });
    view! {
        <Page title="Match Me result" description="How your last game of Match Me went." class="match over">
            {move || match report.get() {
                Some(report) => result(report).into_any(),
                None => view! {
                    <div class="awaiting-result">
                        <h1>"Game over"</h1>
                        <a class="button" href=LISTING.path("")>"Back to Match Me"</a>
                    </div>
                }.into_any(),
            }}
        </Page>
    }
}

fn result(report: Report) -> impl IntoView {
    let (best, is_new_best) = (report.best(), report.is_new_best());
    let Report { outcome, previous_best } = report;
    let settings = outcome.settings;
    let with_unit = |mark: u32| match settings.mode() {
        Mode::Timed(_) => mark.to_string(),
        Mode::Relaxed => format!("{mark} moves"),
        Mode::Party(_) => format!("{mark} pairs"),
    };
    let face = if outcome.won { include_str!("smiley.svg") } else { include_str!("frown.svg") };
    view! {
        {is_new_best.then(Confetti)}
        <header class="verdict">
            <div class="verdict-face" aria-hidden="true" inner_html=face></div>
            <h1>{heading(&outcome)}</h1>
            <p>{words::settings(&settings)} {matches!(settings.mode(), Mode::Party(_)).then(|| format!(" · {} moves", outcome.moves))}</p>
        </header>
        <div class="summary">
            {figures(&outcome)}
            <p class="best" class:beaten=is_new_best>
                <Icon icon=BsTrophyFill />
                {if is_new_best { "New best! " } else { "Best: " }}
                <b data-testid="best">{with_unit(best)}</b>
                {previous_best.filter(|_| is_new_best).map(|previous| view! { <small>{format!(" was {previous}")}</small> })}
            </p>
            <div class="stack">
                <a class="button primary large" href=LISTING.path(&format!("/play?{}", link_query(&settings)))>"Replay"</a>
                <div class="row">
                    <a class="button" href=LISTING.path("")>"Options"</a>
                    <a class="button" href="/">"All games"</a>
                </div>
            </div>
        </div>
    }
}

fn heading(outcome: &Outcome) -> String {
    match (outcome.settings.mode(), &outcome.leaders()[..]) {
        (Mode::Party(_), &[winner]) => format!("{} Won :)", player_name(winner)),
        (Mode::Party(_), _) => "It’s a Tie!".into(),
        _ if outcome.won => "You Won :)".into(),
        _ => "You Lost :(".into(),
    }
}

fn figures(outcome: &Outcome) -> AnyView {
    let moves = view! { <Stat label="Moves" test_id="moves" value=outcome.moves.to_string() /> };
    match outcome.settings.mode() {
        Mode::Timed(_) => {
            let time_left = words::clock(outcome.seconds_left.unwrap_or(0));
            view! {
                <dl class="figures">
                    <Stat label="Score" test_id="score" value=outcome.score.to_string() />
                    {moves}
                    <Stat label="Time left" test_id="time-left" value=time_left />
                </dl>
            }
            .into_any()
        }
        Mode::Relaxed => {
            let pairs = outcome.pairs[0].to_string();
            view! { <dl class="figures">{moves} <Stat label="Pairs" test_id="pairs" value=pairs /></dl> }
                .into_any()
        }
        Mode::Party(_) => {
            let leaders = outcome.leaders();
            let seat = |(player, &pairs): (usize, &u32)| {
                let leads = leaders.contains(&player);
                view! {
                    <li class:leader=leads>
                        <span>{player_name(player)}</span>
                        " "
                        <b>{pairs}</b>
                        " "
                        {leads.then(|| view! { <small>{if leaders.len() > 1 { "Tied" } else { "Winner" }}</small> })}
                    </li>
                }
            };
            let seats = outcome.pairs.iter().enumerate().map(seat).collect_view();
            view! { <ul class="seats" aria-label="Pairs found">{seats}</ul> }.into_any()
        }
    }
}
