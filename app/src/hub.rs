//! The front page: a tile for each game.

use games::daily::{Moment, Streak};
use games::each_game;
use icondata_bs::{
    BsBalloonFill, BsBarChartFill, BsCalendarCheckFill, BsCollectionFill, BsDownload, BsGearFill,
    BsPeopleFill, BsPlayFill,
};

use crate::catalogue::t;
use crate::frames::use_has_save;
use crate::links::today::{Days, deal_of};
use crate::prelude::*;
use crate::site::has_rooms;
use crate::stored::Listing;
use crate::stored::Storable;
use crate::ui::{Dialog, DockLink, Icon, Page, markup, on_storage_change, use_minute};

/// For Safari, which has no prompt. The style sheet shows this device's steps.
#[component]
pub fn InstallSteps() -> impl IntoView {
    view! {
        <p class="steps-ios">{t!(common::install_on_ios)}</p>
        <p class="steps-mac">{t!(common::install_on_mac)}</p>
    }
}

#[component]
pub fn Hub() -> impl IntoView {
    let (explaining, now, days) = (RwSignal::new(false), use_minute(), RwSignal::new(Days::default()));
    on_storage_change(move || days.set(Days::read()));
    view! {
        <Page
            title=t!(common::hub_title)
            description=t!(common::hub_description)
            class="hub"
        >
            <header>
                <h1>{t!(common::parlour)}</h1>
                <p>{t!(common::hub_welcome)}</p>
            </header>
            <ul class="tiles">{each_game!(G => G::LISTING).into_iter().map(|game| game_tile(game, now, days)).collect_view()}</ul>
            {today(now, days)}
            <nav class="dock" aria-label=t!(common::more)>
                {has_rooms().then(|| view! { <DockLink label=t!(common::friends) icon=BsPeopleFill href="/room".into() /> })}
                <DockLink label=t!(common::decks) icon=BsCollectionFill href="/decks".into() />
                <DockLink label=t!(common::little_ones) icon=BsBalloonFill href="/little".into() />
                <DockLink label=t!(common::stats) icon=BsBarChartFill href="/stats".into() />
                <DockLink label=t!(common::settings) icon=BsGearFill href="/settings".into() />
            </nav>
            // `pwa.js` shows one of these, where the browser can install, and answers the first.
            <button type="button" class="dock-button install"><Icon icon=BsDownload />{t!(common::install)}</button>
            <button type="button" class="dock-button install-by-hand" on:click=move |_| explaining.set(true)>
                <Icon icon=BsDownload />{t!(common::install)}
            </button>
            <Dialog title=t!(common::install_parlour) open=explaining on_dismiss=move || explaining.set(false)><InstallSteps /></Dialog>
        </Page>
    }
}

fn today(now: ReadSignal<Option<Moment>>, days: RwSignal<Days>) -> impl IntoView {
    let count = move || {
        let (days, today) = (days.read(), now.get().unwrap_or_default().day());
        t!(common::deals_done, done = days.0.len() - days.left(today).count(), deals = days.0.len())
    };

    let is_awaited = move || {
        now.get().is_some_and(|now| days.read().0.iter().any(|game| days.read().awaits(game.0, now.day())))
    };
    let streak = move || match now.get().map(|now| days.read().streak(now)).unwrap_or_default() {
        Streak { current: days @ 1.., .. } => t!(common::streak, days),
        Streak { longest: 2.., .. } if is_awaited() => t!(common::streak_has_ended).into(),
        _ => t!(common::todays_deals).into(),
    };
    let next = move || now.get().map(|now| days.read().next(now.day()));
    view! {
        <section class="today" aria-label=t!(common::todays_deals)>
            <DockLink label=t!(common::daily) icon=BsCalendarCheckFill href="/daily".into() />
            <p><b data-testid="today">{count}</b> " " <span>{streak}</span></p>
            <a class="button small" class:primary=is_awaited href=move || next().map(|next| local(&next.1))>{move || next().map_or(t!(common::next_deal), |next| next.0).to_owned()}</a>
        </section>
    }
}

/// A saved game comes first, and then for a regular the deal that they have yet to play.
fn game_tile(game: &'static Listing, now: ReadSignal<Option<Moment>>, days: RwSignal<Days>) -> impl IntoView {
    let has_save = use_has_save(game);
    let face = move || {
        let (verb, href) = match now.get().map(Moment::day).filter(|&today| days.read().awaits(game, today)) {
            _ if has_save.get() => (Verb::Continue, game.path("/play")),
            Some(today) => (Verb::Daily, deal_of(game, today)),
            None => (Verb::Play, game.path("/play")),
        };
        TileFace { text: game.tagline().into(), verb, href: Some(href) }
    };
    let options = view! {
        <a class="link tile-options" href=local(&game.path("#options")) aria-label=t!(common::options_for, game = game.name())>{t!(common::options)}</a>
    };
    tile(game, Signal::derive(face), options.into_any())
}

/// What the button that opens a game offers.
#[derive(Clone, Copy)]
pub enum Verb {
    Play,
    Daily,
    Continue,
    Practise,
}

impl Verb {
    pub fn label(self) -> &'static str {
        match self {
            Self::Play => t!(common::play),
            Self::Daily => t!(common::daily),
            Self::Continue => t!(common::continue_game),
            Self::Practise => t!(common::practise),
        }
    }

    /// For a screen reader, which meets the button without its tile.
    pub fn full_name(self, game: &Listing) -> String {
        let game = game.name();
        match self {
            Self::Play => t!(common::play_named, game),
            Self::Daily => t!(common::daily_named, game),
            Self::Continue => t!(common::continue_named, game),
            Self::Practise => t!(common::practise_named, game),
        }
    }
}

#[derive(Clone)]
pub struct TileFace {
    pub text: String,
    pub verb: Verb,
    pub href: Option<String>,
}

/// The whole of it is one link, and `beside` goes next to that link's button.
pub fn tile(game: &'static Listing, face: Signal<TileFace>, beside: AnyView) -> impl IntoView {
    view! {
        <li class="tile" data-game=game.id>
            <div class="tile-art" aria-hidden="true" {..markup(game.art)}></div>
            <div class="tile-text">
                <h2>{game.name()}</h2>
                <p>{move || face.get().text}</p>
                <div class="tile-actions">
                    <a
                        class="button tile-play"
                        class:primary=move || !matches!(face.get().verb, Verb::Practise)
                        href=move || face.get().href.map(|href| local(&href))
                        aria-label=move || face.get().verb.full_name(game)
                    >
                        <Icon icon=BsPlayFill />
                        {move || face.get().verb.label()}
                    </a>
                    {beside}
                </div>
            </div>
        </li>
    }
}
