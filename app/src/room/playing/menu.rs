//! A game's menu. The game goes on behind it.

use crate::catalogue::t;
use crate::prelude::*;
use crate::room::as_host::{AsHost, Part};
use crate::room::connection::session::Session;
use crate::room::invitation::Invitation;
use crate::room::people::{Bots, People};
use crate::room::rules::{Rulebook, Rules};
use crate::room::settings::{LeaveButton, Settings};
use crate::room::waiting::{Wait, WaitNote};
use crate::ui::Dialog;

/// `children` are the game's own controls.
#[component]
pub fn Menu(session: Session, open: RwSignal<bool>, book: Rulebook, children: ChildrenFn) -> impl IntoView {
    let goes_on = session.select_game(|game| !game.paused && game.winners.is_none());
    let people = move || view! { <AsHost session part=Part::People(Bots::default()) others=move || view! { <People session /> } /> };
    // A long list would bury the rest.
    let is_crowd = move || session.peek(|view| view.members.len() > 10);
    view! {
        <Dialog title=t!(room::menu_title) class="room-menu" open on_dismiss=move || open.set(false)>
            <WaitNote session wait=Wait::for_a_move with_remarks=true />
            <div class="dialog-scroll">
                <Show when=goes_on><p class="hint">{t!(room::game_goes_on)}</p></Show>
                {(!is_crowd()).then(people)}
                <Rules session book />
                <Invitation code=session.code />
                {children()}
                <Settings session />
                {is_crowd().then(people)}
            </div>
            <div class="ways-out">
                <AsHost session part=Part::GameButtons(open) />
                <LeaveButton session class="button" />
            </div>
        </Dialog>
    }
}
