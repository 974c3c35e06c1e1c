//! What the host sets for the whole room, and does to a game under way.

use rooms::Command;

use super::options::clock_chips;
use super::{download, names, screens};
use crate::catalogue::t;
use crate::prelude::*;
use crate::room::connection::session::Session;
use crate::room::settings::OnTheLine;
use crate::ui::{Confirm, Toggle};

pub fn settings(session: Session) -> AnyView {
    let (is_locked, has_reactions) =
        (session.select(|view| view.locked), session.select(|view| view.reactions));
    let has_turns = session.select_game(|game| game.kind.has_turns());
    view! {
        <OnTheLine session>
            <Toggle label=t!(hosting::lock_the_room) on=is_locked.into() on_change=move |locked| session.ask(Command::Lock(locked)) />
            <Toggle label=t!(hosting::allow_reactions) on=has_reactions.into() on_change=move |on| session.ask(Command::AllowReactions(on)) />
            <Show when=has_turns>{clock_chips(session)}</Show>
        </OnTheLine>
        <div class="hosts-buttons">{names::button(session)} {download::button(session)}</div>
        {screens::screens(session)}
    }
}

pub fn game_buttons(session: Session, menu_open: RwSignal<bool>) -> AnyView {
    let (number, is_paused) =
        (session.select_game(|game| game.number), session.select_game(|game| game.paused));
    let (is_under_way, asking) = (session.select_game(|game| game.winners.is_none()), RwSignal::new(false));
    let pause = move |_| {
        session.ask(Command::Pause(!is_paused.get_untracked()));
        menu_open.set(false);
    };
    view! {
        <Show when=is_under_way>
            <button type="button" class="button" autofocus=session.is_screen on:click=pause>{move || if is_paused.get() { t!(common::resume) } else { t!(common::pause) }}</button>
            <button type="button" class="button" on:click=move |_| asking.set(true)>{t!(hosting::end_game)}</button>
            <Confirm
                title=t!(hosting::end_title)
                cost=t!(hosting::end_cost)
                asking
                keep_label=t!(hosting::play_on)
                go_label=t!(hosting::end_the_game)
                on_go=move || session.ask(Command::EndGame(number.get_untracked()))
            />
        </Show>
    }
}
