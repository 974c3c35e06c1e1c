//! The words, figures and buttons around the pads.

use games::simon::{Action, Mode, Pad, Replays, SimonState, Stage, View, run};
use icondata_bs::{BsCalendarCheckFill, BsPlayFill};

use super::{LISTING, words};
use crate::catalogue::{sentences, side_by_side, t};
use crate::links::Link;
use crate::links::today::DailyOffer;
use crate::prelude::*;
use crate::table::Stakes;
use crate::table::{Names, Table};
use crate::ui::stars::stars;
use crate::ui::{DockLink, Icon, PreferenceStore, Stat, race};

#[component]
pub fn Scores(table: Table<SimonState>, stakes: Stakes<SimonState>, to_beat: Signal<u32>) -> impl IntoView {
    let score = table.select(|view| view.score);
    let high_score = Signal::derive(move || score.get().max(to_beat.get()).to_string());
    let is_beaten = move || (1..score.get()).contains(&to_beat.get());
    let their_mark = Memo::new(move |_| {
        let Link { seed, settings, to_beat, run: text } = stakes.challenge()?;
        to_beat.filter(|&mark| {
            text.zip(seed).is_some_and(|(text, seed)| run::adds_up(&text, settings, &seed, mark))
        })
    });
    let has_best = Memo::new(move |_| to_beat.get() > 0);
    let beside = move || match their_mark.get() {
        Some(mark) => race(score.into(), Signal::stored(mark), Signal::derive(move || score.get().max(mark))),
        None => has_best
            .get()
            .then(|| view! { <Stat label=t!(simon::high_score) test_id="high-score" value=high_score /> })
            .into_any(),
    };
    view! {
        <dl class="scores" class:beaten=is_beaten>
            <Stat label=t!(common::score) test_id="score" value=Signal::derive(move || score.get().to_string()) />
            {changing(beside)}
        </dl>
    }
}

/// For one player.
pub fn earned(view: &View) -> Option<AnyView> {
    let (count, scores) = (view.settings.stars(view.score)?, view.settings.star_scores()?);
    let least = scores[usize::from(count).min(2)];
    Some(stars(count, t!(simon::next_star, stars = count, least)))
}

#[component]
pub fn Status(table: Table<SimonState>) -> impl IntoView {
    let preferences = PreferenceStore::get();
    let line = table.select(move |view| status_line(view, &table.names(), preferences.current().shortcuts));
    let is_turn = table.select(|view| view.stage.awaits_a_press());
    view! { <p class="status" class:your-turn=move || is_turn.get() data-testid="status">{move || line.get()}</p> }
}

pub fn status_line(view: &View, names: &Names, any_key_starts: bool) -> String {
    let View { ref settings, level, turn, last_out, .. } = *view;
    let right_pad = view.missed.map(|pad| t!(simon::right_pad, pad = words::pad(pad)));
    match view.stage {
        _ if view.replaying => t!(simon::replaying).into(),
        Stage::Idle if any_key_starts => t!(simon::press_start_or_any_key).into(),
        Stage::Idle => t!(simon::press_start).into(),
        Stage::Showing if view.missed.is_some() => {
            let who = last_out
                .map_or(t!(simon::a_player_is_out).into(), |out| t!(simon::is_out, player = names.of(out)));
            sentences([who].into_iter().chain(right_pad))
        }
        Stage::Showing if settings.mode == Mode::AddOne => {
            t!(simon::watch_player, level, player = names.of(turn))
        }
        Stage::Showing => t!(simon::watch, level),
        Stage::Input { .. } => side_by_side([t!(simon::level_number, level), words::turn(view, names)]),
        Stage::Adding => t!(simon::player_adds, player = names.of(turn)),
        Stage::Over { ending, .. } => sentences([words::ending(ending, names)].into_iter().chain(right_pad)),
    }
}

/// Start and the replays between games, and the progress of the turn during one.
#[component]
pub fn Prompt(
    table: Table<SimonState>,
    stakes: Stakes<SimonState>,
    replays: Signal<Replays>,
    start: Callback<()>,
) -> impl IntoView {
    let is_between_games = table.select(|view| view.stage.is_between_games());
    let is_guarded = table.select(|view| matches!(view.stage, Stage::Over { guarded: true, .. }));
    let replay = move |label: &'static str, full_name: &'static str, which: fn(Replays) -> Vec<Pad>| {
        view! {
            <button
                type="button"
                class="dock-button"
                aria-label=full_name
                hidden=move || which(replays.get()).is_empty()
                disabled=move || is_guarded.get()
                on:click=move |_| table.send(Action::Replay(which(replays.get())))
            >
                <Icon icon=BsPlayFill />
                <span>{label}</span>
            </button>
        }
    };
    let start_button = move |class: &'static str, icon: Option<AnyView>| {
        view! {
            <button type="button" class=class aria-disabled=move || is_guarded.get().then_some("true") on:click=move |_| start.run(())>
                {icon}{t!(simon::start)}
            </button>
        }
    };
    let ways_on = move || match stakes.next_daily() {
        Some((label, href)) => view! {
            <a class="button primary large costly" href=local(&href)>{label}</a>
            {start_button("dock-button", Some(view! { <Icon icon=BsPlayFill /> }))}
        },
        None => view! {
            {start_button("button primary large", None)}
            {match stakes.ended().and_then(|(_, report)| DailyOffer::take(&LISTING, &report)) {
                Some(offer) => view! { <DockLink label=t!(common::daily) icon=BsCalendarCheckFill href=offer.href /> },
                None => replay(t!(simon::longest), t!(simon::replay_longest), |replays| replays.longest),
            }}
        },
    };
    view! {
        <div class="prompt">
            <Show when=move || is_between_games.get() fallback=move || progress(table)>
                {replay(t!(simon::last), t!(simon::replay_last), |replays| replays.last)}
                {changing(ways_on)}
            </Show>
        </div>
    }
}

fn progress(table: Table<SimonState>) -> impl IntoView {
    let level = table.select(|view| view.level);
    let done = table.select(View::repeated);
    let seats = table.select(|view| (view.turn, view.out.clone()));
    let seat = move |turn: usize, player: usize, out: bool| {
        view! {
            <li aria-current=(turn == player).then_some("true") class:out=out>
                {table.person(player).name}
                {out.then(|| view! { <span class="visually-hidden">" " {t!(simon::marked_out)}</span> })}
            </li>
        }
    };
    view! {
        <div class="turn-progress">
            <progress max=move || level.get().to_string() value=move || done.get().to_string() aria-label=t!(simon::pads_repeated)></progress>
            <p translate="no" data-testid="progress">{move || t!(simon::progress, done = done.get(), total = level.get())}</p>
            {move || {
                let (turn, out) = seats.get();
                let players = out.iter().enumerate().map(|(player, &out)| seat(turn, player, out)).collect_view();
                (out.len() > 1).then(|| view! { <ul class="players" aria-label=t!(common::players)>{players}</ul> })
            }}
        </div>
    }
}
