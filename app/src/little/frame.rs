//! What stands around each of a child's games: the way home, the way on after a pause, and the end.

use icondata_bs::{BsArrowRepeat, BsPlayFill};

use super::home_link::home_link;
use super::sizes::Sizes;
use super::touch::SmallHands;
use super::{stickers, together};
use crate::catalogue::t;
use crate::platform::{device, speech};
use crate::prelude::*;
use crate::stored::STICKERS;
use crate::table::Controls;
use crate::table::Table;
use crate::table::Tabled;
use crate::ui::{Confetti, Dialog, Icon, Markup, MuteButton, Page, after_render, effect, markup, on_mount};

/// Covers the board.
pub fn go_button(label: &'static str, go: impl Fn() + 'static) -> AnyView {
    on_mount(|| after_render(|| device::focus(".go")));
    view! { <button type="button" class="button primary go" aria-label=label on:click=move |_| go()><Icon icon=BsPlayFill /></button> }
}

/// A game's sizes, and how each is offered.
#[derive(Clone, Copy)]
pub struct Growth {
    pub sizes: Sizes,
    pub label: fn(usize) -> String,
    pub picture: fn(usize) -> Markup,
}

impl Growth {
    pub fn button(self, size: usize, deal: Callback<()>) -> AnyView {
        let choose = move |_| {
            self.sizes.choose(size);
            deal.run(());
        };
        view! { <button type="button" class="button other-size" aria-label=(self.label)(size) {..markup((self.picture)(size))} on:click=choose></button> }
    }
}

#[component]
pub fn Frame<G: Tabled>(
    table: Table<G>,
    controls: Controls,
    title: &'static str,
    description: &'static str,
    class: &'static str,
    /// Once the game is over, whether it was won.
    ending: Memo<Option<bool>>,
    #[prop(optional)] growth: Option<Growth>,
    #[prop(into)] again: Callback<()>,
    /// Selects what has the focus while play goes on.
    focus: &'static str,
    /// Between the buttons.
    #[prop(optional, into)]
    status: ViewFn,
    children: Children,
) -> impl IntoView {
    on_mount(speech::prepare);
    let sticker = RwSignal::new(None);
    effect(move || {
        let won = ending.get() == Some(true);
        sticker.set(won.then(|| {
            STICKERS.update(|stickers| {
                stickers.add(device::random_number());
                stickers.count() - 1
            })
        }));
    });
    effect(move || {
        if table.deal_number() > 0 && !controls.is_paused() && device::has_been_used() {
            after_render(move || after_render(move || device::focus(&format!(".go, {focus}"))));
        }
    });
    effect(move || {
        if table.deal_number() > 0 && together::is_on() && untrack(|| table.names()).0.len() == 2 {
            table.names.set(together::names());
        }
    });
    let other_sizes = move || {
        let (growth, won) = (growth?, ending.get()?);
        Some(growth.sizes.offers(won).into_iter().map(|size| growth.button(size, again)).collect_view())
    };
    let heading = Signal::derive(move || {
        if ending.get() == Some(true) { t!(little::well_done) } else { t!(little::good_try) }.to_owned()
    });
    let children = children();
    view! {
        <Page title description class footer=false>
            <SmallHands>
                <h1 class="visually-hidden">{title}</h1>
                <header>{home_link()} <div class="how-it-stands">{status.run()}</div> <MuteButton /></header>
                <div class="table">
                    {children}
                    <Show when=move || controls.is_paused()>{go_button(t!(common::resume), move || controls.resume())}</Show>
                </div>
                <Dialog title=heading class="finale" open=Signal::derive(move || ending.get().is_some())>
                    {move || sticker.get().map(|number| view! {
                        <Confetti />
                        <a class="new-sticker" href=local("/little/stickers") aria-label=t!(little::new_sticker, animal = stickers::animal(number).name()) {..markup(stickers::sticker(number))}></a>
                    })}
                    <div class="ways-on">
                        {home_link()}
                        <button type="button" class="button primary" autofocus aria-label=t!(common::play_again) on:click=move |_| again.run(())>
                            <Icon icon=BsArrowRepeat />
                        </button>
                        {other_sizes}
                    </div>
                </Dialog>
            </SmallHands>
        </Page>
    }
}
