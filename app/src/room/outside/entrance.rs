//! The page that takes a typed code, or makes a room. With `?new=GAME` it makes one at once.
//! `&deck=here` or `&deck=screen` makes it for the deck that is waiting: on a screen, for a race.

use games::save;
use leptos::task::spawn_local;
use rooms::{Code, Kind, Made, NewRoom};
use serde_json::Value;

use super::code_form::CodeForm;
use crate::catalogue::t;
use crate::platform::{address, network, remote};
use crate::prelude::*;
use crate::room::connection::stored::{
    SEATS, fresh_token, latest_room, latest_screen_room, note_screen_room,
};
use crate::stored::decks::{FOR_A_ROOM, ForARoom};
use crate::ui::{BackLink, FieldError, Page, on_mount};

async fn make_room(kind: Kind, screen: bool) -> Result<Code, &'static str> {
    let token = fresh_token();
    let body =
        serde_json::to_string(&NewRoom { kind, token: Some(token.clone()), screen }).expect("plain data");
    let answer = network::post("/api/rooms", &body)
        .await
        .and_then(|(_, text)| text.parse::<Value>().ok())
        .unwrap_or_default();
    let Made { code } = save::read(&answer).map_err(|_| match answer["refused"].as_str() {
        Some("too_many_rooms") => t!(hosting::too_many_rooms),
        Some(_) => t!(hosting::server_full),
        None => t!(hosting::cannot_make),
    })?;
    SEATS.update(|seats| seats.token(code, token));
    if screen {
        note_screen_room(code);
    }
    send_deck_to(code);
    Ok(code)
}

fn send_deck_to(code: Code) {
    if let Some(waiting) = FOR_A_ROOM.read().filter(|_| address::parameter("deck").is_some()) {
        FOR_A_ROOM.write(&ForARoom { code: Some(code), ..waiting });
    }
}

#[component]
pub fn EntrancePage() -> impl IntoView {
    let (is_making, failure, latest) = (RwSignal::new(false), RwSignal::new(None), RwSignal::new(None));
    // A television comes here to make its room.
    on_mount(remote::listen);
    let is_for_a_screen = || address::parameter("deck").is_some_and(|place| place == "screen");
    let wanted = move || {
        let game = address::parameter("new")?;
        if is_for_a_screen() {
            return Some(Kind::Race);
        }
        Some(
            Kind::ALL
                .into_iter()
                .find(|kind| kind.game().id().eq_ignore_ascii_case(&game))
                .unwrap_or_default(),
        )
    };
    let make = move |as_screen: bool| {
        if is_making.get_untracked() {
            return;
        }
        is_making.set(true);
        failure.set(None);
        let wanted = wanted();
        spawn_local(async move {
            let path = |code: Code| if as_screen { code.screen_path() } else { code.path() };
            match make_room(wanted.unwrap_or_default(), as_screen).await.map(path) {
                _ if is_making.try_set(false).is_some() => {}
                // Or Back would make another.
                Ok(path) if wanted.is_some() => address::redirect(&path),
                Ok(path) => address::go(&path),
                Err(reason) => failure.set(Some(reason.to_owned())),
            }
        });
    };
    // A code that was submitted before the page came alive is in its address.
    let refused = RwSignal::new(None);
    let screen_room = RwSignal::new(None);
    on_mount(move || match (wanted(), address::parameter("code")) {
        // A class may be waiting in it.
        (Some(_), _) if is_for_a_screen() && latest_screen_room().is_some() => {
            screen_room.set(latest_screen_room())
        }
        (Some(_), _) => make(is_for_a_screen()),
        (None, Some(typed)) => match typed.parse::<Code>() {
            Ok(code) => address::redirect(&code.path()),
            Err(_) => refused.set(Some(typed)),
        },
        (None, None) => {
            screen_room.set(latest_screen_room());
            latest.set(latest_room().filter(|_| latest_screen_room().is_none()));
        }
    });
    view! {
        <Page title=t!(common::play_with_friends) description=t!(room::description) class="room porch">
            <BackLink label=t!(common::all_games) href="/" />
            <h1>{t!(common::play_with_friends)}</h1>
            <p class="hint">{t!(hosting::entrance_hint)}</p>
            {move || screen_room.get().map(|code: Code| view! {
                <a class="button primary large" href=local(&code.screen_path()) on:click=move |_| send_deck_to(code)>{t!(hosting::back_to_room, code = code.spaced())}</a>
            })}
            <button type="button" class="button large" class:primary=move || screen_room.read().is_none() aria-disabled=move || is_making.get().then_some("true") on:click=move |_| make(false)>
                {move || if is_making.get() { t!(hosting::making_a_room) } else { t!(hosting::make_a_room) }}
            </button>
            <button type="button" class="button" aria-disabled=move || is_making.get().then_some("true") aria-describedby="screen-hint" on:click=move |_| make(true)>
                {t!(hosting::start_on_a_screen)}
            </button>
            <p id="screen-hint" class="hint">{t!(hosting::screen_hint)}</p>
            <FieldError id="failure" message=failure.into() />
            <CodeForm refused on_code=|code: Code| address::go(&code.path()) />
            {move || latest.get().map(|code: Code| view! { <a class="link back" href=local(&code.path())>{t!(hosting::back_to_room, code = code.spaced())}</a> })}
        </Page>
    }
}
