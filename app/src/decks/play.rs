//! A deck's page: its game, and then that game's result.

use games::deck::Deck;
use games::model::Rules;
use icondata_bs::{BsArrowCounterclockwise, BsList};

use super::cards::{DeckCards, is_speech_on};
use super::games::{Deal, Dealt, Games, Manner};
use super::menu::menu;
use super::opening::{Opened, title_of, with_deck};
use super::{result, ways};
use crate::catalogue::{side_by_side, t};
use crate::match_me::board::{Board, TAB_STOP};
use crate::match_me::board_state::BoardState;
use crate::match_me::hud::{Bonus, Hud};
use crate::match_me::{late_taps, responses, words};
use crate::platform::{address, device};
use crate::prelude::*;
use crate::stored::decks::OPTIONS;
use crate::table::{BotsMay, PauseButton, PausePanel, Stakes, side_table_from};
use crate::ui::{Confirm, DockButton, MuteButton, Page, effect, memo};

const MANNER: Manner = Manner { key: "parlour.scratch.deck-games", has_records: true, wanted };
/// In characters. Two texts that are longer need more than the title's room to be shown larger.
const WORDY: usize = 24;

fn wanted(deck: &Deck) -> Deal {
    let options = OPTIONS.read().unwrap_or_default();
    let is_timed = options.timed && options.players.count() == 1;
    Deal { pairs: options.pairs_of(deck.pairs.len()), players: options.players, is_timed }
}

/// Of a game that is over. It is left on its step of the history, where a reload then finds the result.
fn mark_of(dealt: &Dealt) -> Option<u32> {
    dealt.report.map(|_| dealt.game.state().seed().fingerprint())
}

pub fn page() -> AnyView {
    with_deck(t!(decks::play_title), t!(decks::play_description), game_or_result)
}

fn game_or_result(opened: Opened) -> AnyView {
    let games = Games::new(opened, MANNER);
    let ended = RwSignal::new(
        games.kept().filter(|dealt| address::mark().is_some_and(|mark| mark_of(dealt) == Some(mark))),
    );
    let again = Callback::new(move |()| ended.set(None));
    changing(move || {
        let dealt = ended.get();
        changing(move || {
            untrack(|| match dealt.clone() {
                Some(dealt) => result::page(games.opened.get_value(), &dealt, again),
                None => table(games, Callback::new(move |()| ended.set(games.current.get_untracked()))),
            })
        })
    })
}

fn table(games: Games, on_finale: Callback<()>) -> AnyView {
    let (table, controls) = side_table_from(games, BotsMay::NotWait);
    let state = BoardState::with(controls);
    let cards = DeckCards::lay_on(state, games.shown.into(), is_speech_on);
    responses::connect(table, state);
    late_taps::refuse(table, state);
    effect(move || games.current.read().iter().filter_map(mark_of).for_each(address::set_mark));

    let is_under_way =
        memo(move || games.current.read().iter().any(|dealt| dealt.game.state().is_under_way()));
    let is_wordy = memo(move || {
        let current = games.current.read();
        current
            .iter()
            .flat_map(|dealt| dealt.spread.pairs())
            .flatten()
            .any(|side| side.words().chars().count() > WORDY)
    });
    let (menu_open, asking) = (RwSignal::new(false), RwSignal::new(false));
    let open = move |dialog: RwSignal<bool>| {
        if is_under_way.get() && !controls.is_paused() {
            controls.pause();
        }
        dialog.set(true);
    };
    let restart = move || if is_under_way.get() { open(asking) } else { controls.restart() };
    let played = table.select(|view| {
        side_by_side([
            t!(common::mark, unit = "pairs", count = view.cards.len() / 2),
            words::mode(view.settings.mode()),
        ])
    });
    let opened = games.opened.get_value();
    view! {
        <Page title=t!(decks::play_title) description=t!(decks::play_description) class="match play with-deck" footer=!device::is_framed()>
            <header class="game-title" class:wordy=move || is_wordy.get()>
                <h1 dir="auto" translate="no">{title_of(&opened.deck)}</h1>
                <p>{move || played.get()}</p>
                {cards.closer(table, state)}
            </header>
            <Hud table stakes=Stakes::none() />
            <Bonus table />
            <div class="table">
                <Show when={move || table.deal_number() > 0}><Board table state on_finale /></Show>
                <PausePanel controls resume_at=TAB_STOP />
            </div>
            <div class="dock">
                <DockButton label=t!(common::menu) icon=BsList on_press=move || open(menu_open) />
                <DockButton label=t!(common::restart) icon=BsArrowCounterclockwise on_press=restart />
                <PauseButton controls />
                <MuteButton />
                {ways::keep(&opened, "dock-button")}
            </div>
            {menu(games, controls, menu_open, is_under_way)}
            <Confirm
                title=t!(common::restart_title)
                cost=t!(common::restart_cost)
                asking
                keep_label=t!(common::keep_playing)
                go_label=t!(common::restart)
                on_keep=move || controls.resume()
                on_go=move || controls.restart()
            />
        </Page>
    }
}
