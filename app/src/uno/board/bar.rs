//! The buttons under the thumbs.

use games::uno::{Action, Move, Phase, UnoState, View};
use icondata_bs::{BsArrowsAngleExpand, BsList, BsSortNumericDown};

use crate::catalogue::t;
use crate::prelude::*;
use crate::table::Controls;
use crate::table::Table;
use crate::ui::{DockButton, Icon, MuteButton, PreferenceStore, announcer};
use crate::uno::board_state::BoardState;

pub fn draw(table: Table<UnoState>) {
    if table.peek(|view| view.drawn.is_none()) {
        table.send(Action::Move(Move::Draw));
    }
}

pub fn draw_or_pass(table: Table<UnoState>) {
    let has_drawn = table.peek(|view| view.drawn.is_some());
    table.send(Action::Move(if has_drawn { Move::Pass } else { Move::Draw }));
}

pub fn sort(preferences: PreferenceStore) {
    let by_number = !untrack(|| preferences.current().sort_by_number);
    preferences.change(|preferences| preferences.sort_by_number = by_number);
    announcer::say(if by_number { t!(uno::sorted_by_number) } else { t!(uno::sorted_by_colour) });
}

#[component]
pub fn Bar(table: Table<UnoState>, state: BoardState, open_menu: Callback<()>) -> impl IntoView {
    let preferences = PreferenceStore::get();
    let is_result_away = table.select(move |view| view.result.is_some() && state.is_result_away.get());
    let is_behind_curtain = Memo::new(move |_| state.curtain().is_some());
    let is_watching = table.select(|view| match view.viewer {
        Some(seat) => !view.table.is_in(seat) && view.result.is_none(),
        None => view.settings.is_apart(),
    });
    let may_hurry = table.select(View::may_hurry);
    let can_challenge = table.select(|view| view.moves.contains(&Move::Challenge));
    // It keeps clear of whatever ended the turn: the hand, the picker, Draw and Pass, and at times UNO!.
    let is_in_caption = Memo::new(move |_| is_behind_curtain.get() && state.is_thumb_on_bar.get_value());
    let show_cards = move || {
        view! {
            <button type="button" class="button primary go-on show-cards costly" aria-describedby="pass-to" on:click=move |_| state.controls.into_iter().for_each(Controls::lift_curtain)>
                {t!(uno::show_my_cards)}
            </button>
        }
    };
    let buttons = move || match (is_result_away.get(), is_behind_curtain.get()) {
        (true, _) => view! {
            <button type="button" class="button primary go-on" on:click=move |_| state.is_result_away.set(false)>{t!(uno::show_result)}</button>
        },
        (_, true) => view! { <span class="vacant"></span> {(!is_in_caption.get()).then(show_cards)} },
        _ if may_hurry.get() => view! {
            <button type="button" class="button primary go-on costly" on:click=move |_| table.send(Action::Hurry)>{t!(uno::skip_to_the_end)}</button>
        },
        _ if is_watching.get() => view! { <span class="vacant"></span> },
        _ => untrack(|| moves(table, state)),
    };
    let is_wide = move || preferences.current().wide_table;
    let widen = move |_| {
        let is_wide = !is_wide();
        preferences.change(|preferences| preferences.wide_table = is_wide);
    };
    let tools = move || {
        view! {
            <Show when=move || !is_result_away.get() && !is_behind_curtain.get() && !is_watching.get()>
                <DockButton label=t!(uno::sort) icon=BsSortNumericDown on_press=move || sort(preferences) />
            </Show>
            <button type="button" class="dock-button widen" aria-pressed=move || is_wide().to_string() on:click=widen>
                <Icon icon=BsArrowsAngleExpand />
                <span>{t!(uno::wide)}</span>
            </button>
            <MuteButton />
        }
    };
    view! {
        <Show when=is_in_caption>{show_cards()}</Show>
        <div class="action-bar">
            {buttons}
            // In the tools' room, so that Draw and UNO! stay put under a thumb.
            <Show when=can_challenge fallback=tools>
                <button
                    type="button"
                    class="button challenge-it costly"
                    class:hinted=move || is_hinted(state, &[Move::Challenge])
                    on:click=move |_| table.send(Action::Move(Move::Challenge))
                >
                    {t!(uno::challenge)}
                </button>
            </Show>
            <DockButton label=t!(common::menu) icon=BsList on_press=move || open_menu.run(()) />
        </div>
    }
}

fn is_hinted(state: BoardState, moves: &[Move]) -> bool {
    state.hint.get().is_some_and(|hint| moves.contains(&hint.chosen))
}

fn moves(table: Table<UnoState>, state: BoardState) -> AnyView {
    const DRAW_OR_PASS: [Move; 2] = [Move::Draw, Move::Pass];
    let can_draw = table.select(|view| DRAW_OR_PASS.iter().any(|one| view.moves.contains(one)));
    let must_draw = table.select(|view| view.moves == [Move::Draw]);
    // One button does both, so that the focus can stay on it for a whole game.
    let label = table.select(move |view| match view.table.phase {
        Phase::Drawn if view.is_turn() => t!(uno::pass).into(),
        Phase::Stack { cards, .. } if view.is_turn() => t!(uno::draw_count, count = cards),
        _ => t!(uno::draw).to_owned(),
    });
    let is_pass = table.select(|view| view.drawn.is_some());
    // Next move shares its button with UNO!, where one press too many costs nothing.
    let moves_bot =
        table.select(move |view| state.waiting_bot().is_some() && !view.is_turn() && !view.may_call);
    let (may_call, is_exposed) =
        (table.select(|view| view.may_call), table.select(|view| view.is_viewer_exposed()));
    let preferences = PreferenceStore::get();
    let shortcut = move |key| preferences.current().shortcuts.then_some(key);
    view! {
        <button
            type="button"
            class="button draw"
            class:primary=move || must_draw.get()
            class:costly=move || is_pass.get()
            class:hinted=move || is_hinted(state, &DRAW_OR_PASS)
            aria-disabled=move || (!can_draw.get()).to_string()
            aria-keyshortcuts=move || shortcut("D")
            on:click=move |_| draw_or_pass(table)
        >
            {move || label.get()}
        </button>
        <button
            type="button"
            class="button"
            class:call=move || !moves_bot.get()
            class:next-move=move || moves_bot.get()
            class:primary=move || moves_bot.get()
            class:timed=move || is_exposed.get()
            aria-disabled=move || (!may_call.get() && !moves_bot.get()).to_string()
            aria-keyshortcuts=move || shortcut(if moves_bot.get() { "N" } else { "U" })
            on:click=move |_| match state.controls.filter(|_| moves_bot.get()) { Some(controls) => controls.let_bot_move(), None => table.send(Action::Call) }
        >
            {move || if moves_bot.get() { t!(uno::next_move) } else { t!(uno::call) }}
        </button>
    }
}
