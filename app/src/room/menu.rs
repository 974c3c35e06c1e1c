//! The room's own controls, in the lobby and in a game's menu.

use rooms::{Command, TurnClock};

use super::connection::session::Session;
use super::connection::stored::SEATS;
use super::invitation::Invitation;
use super::people::People;
use super::waiting::{Wait, WaitNote};
use super::words;
use crate::catalogue::t;
use crate::prelude::*;
use crate::ui::{Chip, Chips, Confirm, Dialog, LanguageLink, Toggle};

/// Around the room's settings. The browser would show a change in one that can't be sent.
#[component]
pub fn OnTheLine(session: Session, children: Children) -> impl IntoView {
    let check = move |click: leptos::ev::MouseEvent| {
        if event_target::<web_sys::Element>(&click).tag_name() == "INPUT" && !session.check_line() {
            click.prevent_default();
        }
    };
    view! { <div class="on-the-line" on:click=check>{children()}</div> }
}

#[component]
pub fn ClockChips(session: Session) -> impl IntoView {
    view! {
        <Chips
            name="clock"
            legend=t!(room::time_for_a_turn)
            choices=TurnClock::ALL.map(|clock| Chip::new(clock, words::clock(clock)))
            chosen=move || session.choice().clock
            on_choose=move |clock| session.choose(|choice| choice.clock = clock)
        />
    }
}

#[component]
pub fn RoomToggles(session: Session) -> impl IntoView {
    let (is_host, is_locked) = (session.select(|view| view.is_host()), session.select(|view| view.locked));
    let mute = move |hidden| {
        SEATS.update(|seats| seats.hides_reactions = hidden);
        session.hides_reactions.set(hidden);
    };
    view! {
        <Show when=is_host>
            <OnTheLine session>
                <Toggle label=t!(room::lock_the_room) on=is_locked.into() on_change=move |locked| session.ask(Command::Lock(locked)) />
            </OnTheLine>
        </Show>
        <Toggle label=t!(room::mute_reactions) on=session.hides_reactions.into() on_change=mute />
        <LanguageLink />
    }
}

#[component]
pub fn LeaveButton(session: Session, class: &'static str) -> impl IntoView {
    let asking = RwSignal::new(false);
    view! {
        <button type="button" class=class on:click=move |_| asking.set(true)>{t!(room::leave)}</button>
        <Confirm
            title=t!(room::leave_title)
            cost=t!(room::leave_cost)
            asking
            keep_label=t!(room::stay)
            go_label=t!(room::leave_the_room)
            on_go=move || session.leave()
        />
    }
}

/// The game goes on behind it. `children` are the game's own controls.
#[component]
pub fn Menu(session: Session, open: RwSignal<bool>, children: ChildrenFn) -> impl IntoView {
    let (is_host, asking) = (session.select(|view| view.is_host()), RwSignal::new(false));
    let game = session.select_game(|game| (game.number, game.kind));
    view! {
        <Dialog title=t!(room::menu_title) class="room-menu" open on_dismiss=move || open.set(false)>
            <WaitNote session wait=Wait::for_a_move with_remarks=true />
            <div class="dialog-scroll">
                <p class="hint">{t!(room::game_goes_on)}</p>
                <People session is_managed=true />
                <Invitation code=session.code />
                <Show when=move || is_host.get() && game.get().1.has_turns()><OnTheLine session><ClockChips session /></OnTheLine></Show>
                <RoomToggles session />
                {children()}
            </div>
            <div class="row">
                <Show when=is_host>
                    <button type="button" class="button" on:click=move |_| asking.set(true)>{t!(room::end_game)}</button>
                </Show>
                <LeaveButton session class="button" />
            </div>
        </Dialog>
        <Confirm
            title=t!(room::end_title)
            cost=t!(room::end_cost)
            asking
            keep_label=t!(room::play_on)
            go_label=t!(room::end_the_game)
            on_go=move || session.ask(Command::EndGame(game.get_untracked().0))
        />
    }
}
