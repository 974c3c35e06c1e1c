//! The few fixed things that people can say.

use icondata_bs::{
    BsEmojiDizzyFill, BsEmojiLaughingFill, BsEmojiSmile, BsEmojiSurpriseFill, BsHandThumbsUpFill,
    BsHeartFill, BsStarFill,
};
use rooms::{MemberId, Reaction};

use super::connection::session::Session;
use super::words;
use crate::catalogue::t;
use crate::platform::geometry;
use crate::prelude::*;
use crate::ui::{Dialog, DockButton, Icon};

fn icon(reaction: Reaction) -> icondata_core::Icon {
    match reaction {
        Reaction::WellPlayed => BsHandThumbsUpFill,
        Reaction::Laugh => BsEmojiLaughingFill,
        Reaction::Wow => BsEmojiSurpriseFill,
        Reaction::Oops => BsEmojiDizzyFill,
        Reaction::Love => BsHeartFill,
        Reaction::GoodGame => BsStarFill,
    }
}

#[component]
pub fn ReactButton(session: Session) -> impl IntoView {
    let (open, may_react) =
        (RwSignal::new(false), session.select(move |view| view.reactions && !session.is_screen));
    let choice = move |reaction| {
        let send = move || {
            open.set(false);
            session.react(reaction);
        };
        view! { <DockButton label=words::reaction(reaction) icon=icon(reaction) on_press=send /> }
    };
    view! {
        <Show when=may_react><DockButton label=t!(room::react) icon=BsEmojiSmile on_press=move || open.set(true) /></Show>
        <Dialog title=t!(room::react) class="reactions" open=Signal::derive(move || open.get() && may_react.get()) on_dismiss=move || open.set(false)>
            <div class="reaction-choices">{Reaction::ALL.into_iter().map(choice).collect_view()}</div>
        </Dialog>
    }
}

/// At the sender's seat. A watcher has none, and is only quoted.
fn bubble(session: Session, member: MemberId, reaction: Reaction) -> Option<AnyView> {
    let place = session.peek(|view| match &view.game {
        Some(game) => game.seat_of(member).map(|seat| format!("[data-seat='{seat}']")),
        None => Some(format!("[data-member='{member}'] .avatar")),
    });
    let (across, down) = geometry::centre(&place?)?;
    let [across, down] = [across, down].map(|length| format!("{}px", length as i32));
    Some(view! {
        <div class="reaction" aria-hidden="true" style:left=across style:top=down on:animationend=move |_| session.reaction.set(None)>
            <Icon icon=icon(reaction) />
        </div>
    })
}

#[component]
pub fn Bubble(session: Session) -> impl IntoView {
    changing(move || {
        let latest = session.reaction.get();
        // Built anew for each, so that it swells again.
        changing(move || {
            latest.and_then(|(_, member, reaction)| bubble(session, member, reaction)).into_any()
        })
    })
}
