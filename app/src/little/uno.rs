//! UNO with five number cards and one gentle bot, or a grown-up. What can be played stands up, and with nothing to play the deck does.

use games::model::Logged;
use games::uno::{Action, Card, Move, UnoState, View};

use super::frame::Frame;
use super::together;
use crate::catalogue::t;
use crate::platform::device;
use crate::platform::storage::Slot;
use crate::prelude::*;
use crate::table::{BotsMay, Table, side_table};
use crate::ui::{after_render, announcer, changing_markup, markup, memo};
use crate::uno::art;
use crate::uno::card_list::{CardList, backs};
use crate::uno::discards::discards;
use crate::uno::hand::playable;
use crate::uno::narration::{sounds, words};
use crate::uno::seating::cast;

const TO_TAP: &str = ".table button[aria-disabled=false]";

fn save() -> Slot<Logged<UnoState>> {
    Slot::new(if together::is_on() {
        "parlour.scratch.little-uno-for-two"
    } else {
        "parlour.scratch.little-uno"
    })
}

fn bot_of(view: &View) -> usize {
    view.table.after(view.viewer.unwrap_or_default())
}

#[component]
pub fn UnoPage() -> impl IntoView {
    let (table, controls) = side_table(save, BotsMay::NotWait, || {
        Some(UnoState::little(together::is_on(), device::fresh_seed()))
    });
    table.on_events(move |events| {
        let (view, names) = (table.peek(Clone::clone), table.names());
        events.iter().for_each(|&event| sounds::play(event, &view));
        let wanted = view.is_turn().then(|| words::playable(playable(&view)));
        announcer::say_all(words::lines(&events, &names).into_iter().chain(wanted));
        after_render(|| {
            if device::find("dialog:modal").is_none() {
                device::focus(".table .pile-to-draw");
                device::focus(TO_TAP);
            }
        });
    });
    let is_dealt = Memo::new(move |_| table.deal_number() > 0 && !controls.is_paused());
    let ending = table.select(|view| Some(view.result.as_ref()?.winner == 0));
    view! {
        <Frame
            table
            controls
            title=t!(little::uno_title)
            description=t!(little::uno_description)
            class="uno play little"
            ending
            again=move || controls.restart()
            focus=TO_TAP
            status=move || view! { <Show when=is_dealt>{if table.peek(|view| view.settings.shares_device()) { both(table) } else { bot(table) }}</Show> }
        >
            <Show when=is_dealt><div class="small-table" translate="no">{piles(table)} {hand(table)}</div></Show>
        </Frame>
    }
}

fn bot(table: Table<UnoState>) -> AnyView {
    let (seat, settings) = table.peek(|view| (bot_of(view), view.settings));
    let (count, is_turn) =
        (table.select(move |view| view.seats[seat].cards), table.select(move |view| view.table.turn == seat));
    let backs = move || backs(count.get());
    view! {
        <div class="playmate" class:thinking=move || is_turn.get() role="img" aria-label=move || t!(uno::has_cards, player = table.person(seat), count = count.get())>
            {cast::portrait(&settings, &untrack(|| table.names()), seat)}
            <span class="its-cards" {..changing_markup(backs)}></span>
        </div>
    }
}

fn both(table: Table<UnoState>) -> AnyView {
    let (turn, cards) = (
        table.select(|view| view.result.as_ref().map_or(view.table.turn, |result| result.winner)),
        table.select(|view| [0, 1].map(|seat| view.seats[seat].cards)),
    );
    together::both(turn, cards, |count| t!(uno::holds, count))
}

fn piles(table: Table<UnoState>) -> AnyView {
    let must_draw = table.select(|view| view.moves == [Move::Draw]);
    let name = table.select(|view| words::discard(&view.table));
    // It comes from whoever has just played, and so not from whoever's turn it now is.
    let from = move || if table.peek(View::is_turn) { "0 -70%" } else { "0 70%" }.to_owned();
    view! {
        <div class="two-piles">
            <button
                type="button"
                class="pile-to-draw"
                aria-label=t!(uno::draw)
                aria-disabled=move || (!must_draw.get()).to_string()
                on:click=move |_| if must_draw.get() { table.send(Action::Move(Move::Draw)) }
                {..markup(art::back())}
            ></button>
            <div class="pile-to-match" role="img" data-testid="discard" aria-label=move || name.get()>{table.for_each_deal(move || discards(table, from))}</div>
        </div>
    }
}

fn hand(table: Table<UnoState>) -> AnyView {
    let cards = table.select(|view| view.hand);
    let card = move |card: Card| {
        let play = table.select(move |view| view.moves.iter().copied().find(|one| one.card() == Some(card)));
        let is_playable = memo(move || play.get().is_some());
        view! {
            <button
                type="button"
                aria-label=words::card(card)
                aria-disabled=move || (!is_playable.get()).to_string()
                on:click=move |_| play.get().into_iter().for_each(|chosen| table.send(Action::Move(chosen)))
                {..markup(art::face(card))}
            ></button>
        }
    };
    // When two play, the other's cards come under the finger that has just played.
    let holder = table.select(|view| view.viewer.filter(|_| view.settings.shares_device()));
    changing(move || {
        let holder = holder.get();
        changing(move || {
            view! {
                <div class="few-in-hand" class:costly=holder.is_some() data-seat=holder.map(|seat| seat.to_string()) role="group" data-testid="hand" aria-label=move || t!(uno::your_hand, count = cards.read().len())>
                    {table.for_each_deal(move || view! { <CardList cards card /> })}
                </div>
            }
        })
    })
}
