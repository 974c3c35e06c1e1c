//! The parts of a game-over page.

use games::Seed;
use games::records::Report;
use icondata_bs::BsTrophyFill;

use crate::catalogue::t;
use crate::links::Linkable;
use crate::links::today::{self, DailyOffer};
use crate::links::{Link, ShareButton, next_daily};
use crate::platform::{address, device};
use crate::prelude::*;
use crate::stored::{Listing, Storable, result_mark};
use crate::ui::{Icon, Page, after_render, on_mount};

/// Shows the last game that was finished on this device. It leads to the start page if there is none, or if
/// this step of the history was an earlier game's.
pub fn over_page<G: Linkable>(
    class: &'static str,
    title: &'static str,
    description: &'static str,
    result: fn(G::LastGame) -> AnyView,
) -> impl IntoView {
    let game = G::LISTING;
    let is_found = RwSignal::new(false);
    on_mount(move || match G::LAST_GAME.read() {
        Some(_) if result_mark::is_here(game) => {
            result_mark::leave(game);
            is_found.set(true);
            after_render(|| device::focus("main h1"));
        }
        _ => address::redirect(&game.path("")),
    });
    let awaiting = move || {
        view! {
            <div class="awaiting-result">
                <h1>{t!(common::game_over)}</h1>
                <a class="button" href=local(&game.path(""))>{t!(common::back_to_game, game = game.name())}</a>
            </div>
        }
    };
    view! {
        <Page title description class>
            {move || is_found.get().then(|| G::LAST_GAME.read()).flatten().map_or_else(awaiting, result)}
        </Page>
    }
}

/// The heading, under the picture that is given as children.
#[component]
pub fn ResultHeading(
    heading: String,
    /// What was played.
    settings: String,
    seed: Seed,
    report: Report,
    #[prop(optional)] with_hints: bool,
    stars: Option<AnyView>,
    children: Children,
) -> impl IntoView {
    view! {
        <header class="verdict">
            <div class="verdict-face" aria-hidden="true">{children()}</div>
            <h1>{heading}</h1>
            <p>{settings}</p>
            {today::verdict(&seed, &report, with_hints).map(|verdict| view! { <p class="occasion" data-testid="occasion">{verdict}</p> })}
            {stars}
        </header>
    }
}

/// Nothing until somebody has scored. `best` is the record as it is written.
#[component]
pub fn BestLine(report: Report, best: String) -> impl IntoView {
    let is_new = report.is_new_best();
    let beaten = report.previous_best.filter(|&previous| is_new && previous > 0);
    (report.best().mark > 0).then(|| {
        view! {
            <p class="best" class:beaten=is_new>
                <Icon icon=BsTrophyFill />
                {if is_new { t!(common::new_best) } else { t!(common::best) }}
                " "
                <b data-testid="best">{best}</b>
                {beaten.map(|previous| view! { <small>" " {t!(common::previous_best, previous)}</small> })}
            </p>
        }
    })
}

/// How the game that has just been finished stands among the latest with the same settings.
pub fn among_own<G: Storable>(report: Report) -> AnyView {
    let rank = G::RECORDS.read().and_then(|records| records.rank_of_latest(report.score));
    rank.map(|[place, games]| view! { <p class="hint" data-testid="rank">{t!(common::among_own, place, games)}</p> }).into_any()
}

pub fn daily_offer(game: &Listing, report: Report) -> AnyView {
    let offer = |DailyOffer { href, streak }| {
        view! {
            <a class="button challenge whole" href=local(&href)>
                {t!(common::play_todays_deal)}
                {streak.map(|days| view! { <small>{t!(common::keeps_streak, days)}</small> })}
            </a>
        }
    };
    DailyOffer::take(game, &report).map(offer).into_any()
}

#[component]
pub fn NextSteps<G: Linkable>(
    /// To the deal that was played.
    link: Link<G>,
    report: Report,
    #[prop(default = t!(common::play_again))] again_label: &'static str,
    #[prop(optional)] with_hints: bool,
    /// See [`ShareButton`].
    #[prop(default = None)]
    together: Option<String>,
) -> impl IntoView {
    let again = Link::<G>::new(None, link.settings.clone()).address();
    let next = next_daily(link.seed.as_ref(), &report);
    let is_last = next.is_none();
    view! {
        {among_own::<G>(report)}
        <div class="stack">
            {daily_offer(G::LISTING, report)}
            {next.map(|(label, href)| view! { <a class="button primary large" href=local(&href)>{label}</a> })}
            <div class="row">
                <a class="button" class:primary=is_last class:large=is_last href=local(&again) prop:replace=true>{again_label}</a>
                <ShareButton link report class="button" with_hints together />
            </div>
            <div class="row">
                <a class="button" href=local(&G::LISTING.path("#options"))>{t!(common::options)}</a>
                <a class="button" href=local("/")>{t!(common::all_games)}</a>
            </div>
        </div>
    }
}
