//! Today's deal of each game.

use games::daily::{Attempt, Moment, Streak};
use games::match_me::MatchMe;
use games::simon::Simon;
use games::uno::Uno;
use leptos::prelude::*;

use crate::driver::{Listing, Playable, words};
use crate::hub::{TileFace, tile};
use crate::platform::device;
use crate::ui::{BackLink, Page, on_storage_change, use_interval};

const GAMES: [&Listing; 3] = [MatchMe::LISTING, Simon::LISTING, Uno::LISTING];

fn attempts<G: Playable>() -> Vec<Attempt> {
    G::RECORDS.read().unwrap_or_default().attempts().to_vec()
}

#[component]
pub fn DailyPage() -> impl IntoView {
    // To the minute, and unknown on the server.
    let now = RwSignal::new(None::<Moment>);
    let played = RwSignal::new([const { Vec::new() }; 3]);
    let tick = move || {
        let moment = device::moment();
        let minute = Some(Moment { time: moment.time - moment.time.rem_euclid(60_000), ..moment });
        if now.get_untracked() != minute {
            now.set(minute);
        }
    };
    on_storage_change(move || {
        played.set([attempts::<MatchMe>(), attempts::<Simon>(), attempts::<Uno>()]);
        tick();
    });
    use_interval(1_000, tick);

    let game_tile = move |(place, game): (usize, _)| {
        tile(game, Signal::derive(move || face(game, &played.get()[place], now.get())), ().into_any())
    };
    let streak =
        move || now.get().map_or_else(String::new, |now| streak_line(Streak::of(played.get().concat(), now)));
    let countdown = move || {
        now.get().map_or_else(String::new, |now| {
            let minutes = now.until_tomorrow() / 60_000;
            format!("New deals in {} h {} min", minutes / 60, minutes % 60)
        })
    };
    view! {
        <Page title="Daily deals" description="One deal of each game a day, the same for everyone. Keep your streak going." class="hub daily">
            <BackLink label="All games" href="/" />
            <header>
                <h1>"Daily deals"</h1>
                <p class="streak" data-testid="streak">{streak}</p>
            </header>
            <ul class="tiles">{GAMES.into_iter().enumerate().map(game_tile).collect_view()}</ul>
            <p class="hint">"The same for everyone. Your first attempt counts, even if you restart it." <span>{countdown}</span></p>
        </Page>
    }
}

fn face(game: &Listing, attempts: &[Attempt], now: Option<Moment>) -> TileFace {
    let today = now.map(Moment::day);
    let (text, verb) = match attempts.iter().rev().find(|attempt| Some(attempt.dealt.day()) == today) {
        None => ("Not played yet.".into(), "Play"),
        Some(Attempt { score: None, .. }) => ("Under way.".into(), "Continue"),
        Some(&Attempt { score: Some(score), .. }) => (format!("You {}.", words::result(score)), "Practise"),
    };
    TileFace { text, verb, href: today.map(|day| game.path("/play?seed=") + day.seed().as_str()) }
}

fn streak_line(Streak { current, longest }: Streak) -> String {
    let best = if longest > current { format!(" · best {longest}") } else { String::new() };
    if current == 0 { format!("Start a streak today{best}") } else { format!("{current}-day streak{best}") }
}
