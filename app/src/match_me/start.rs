//! The start page and its options.

use games::match_me::{MatchMeState, StartingTime};
use leptos::ev;

use super::instructions::instructions;
use super::options::{CardSetChips, ClockChips, DifficultyChips, PlayersChips};
use super::words;
use crate::catalogue::t;
use crate::frames::{Entrance, Remembered, StartScreen};
use crate::platform::device;
use crate::prelude::*;
use crate::ui::{FieldError, Page, after_render, on_mount};

/// The field with its label and its message.
const TIME_FIELD: &str = ".own-time";

#[component]
pub fn StartPage() -> impl IntoView {
    let settings = Remembered::<MatchMeState>::new();
    let time_problem = RwSignal::new(None);
    let is_solo = move || settings.get().players.count() == 1;
    let is_timed = Memo::new(move |_| is_solo() && !settings.get().relaxed);
    let check_time = move |event: ev::MouseEvent| {
        if is_timed.get() && time_problem.read().is_some() {
            event.prevent_default();
            device::find(".fold").inspect(|options| _ = options.set_attribute("open", ""));
            device::focus("#own-time");
            device::reveal(TIME_FIELD);
        }
    };
    let own_cards = || view! { <a class="button learn" href=local("/decks")>{t!(match_me::own_cards)}</a> };
    view! {
        <Page
            title=t!(common::match_name)
            description=t!(match_me::description)
            class="match start"
        >
            <StartScreen entrance={Entrance::to::<MatchMeState>()} is_online=true instructions before_start=check_time offer=own_cards>
                <DifficultyChips
                    chosen=move || settings.get().difficulty
                    on_choose=move |difficulty| settings.change(|settings| settings.difficulty = difficulty)
                />
                <PlayersChips
                    chosen=move || settings.get().players
                    on_choose=move |players| settings.change(|settings| settings.players = players)
                />
                <CardSetChips
                    chosen=move || settings.get().card_set
                    on_choose=move |card_set| settings.change(|settings| settings.card_set = card_set)
                />
                <ClockChips is_solo is_timed on_choose=Callback::new(move |is_timed: bool| settings.change(|settings| settings.relaxed = !is_timed)) />
                <Show when=move || is_timed.get()>
                    <TimeField settings problem=time_problem />
                </Show>
            </StartScreen>
        </Page>
    }
}

#[component]
fn TimeField(settings: Remembered<MatchMeState>, problem: RwSignal<Option<String>>) -> impl IntoView {
    let text = RwSignal::new(String::new());
    on_mount(move || {
        problem.set(None);
        text.set(settings.get().own_time.map(|time| time.seconds().to_string()).unwrap_or_default());
    });
    let read = move |event| {
        let typed = event_target_value(&event);
        let time =
            Some(typed.trim()).filter(|typed| !typed.is_empty()).map(str::parse::<StartingTime>).transpose();
        problem.set(time.err().map(|error| words::time_problem(error).into()));
        // A refused time falls back to the usual one, not to whatever digits were typed on the way.
        settings.change(|settings| settings.own_time = time.ok().flatten());
        text.set(typed);
        after_render(|| device::reveal(TIME_FIELD));
    };
    let start_on_enter = |event: ev::KeyboardEvent| {
        if let Some(start) = device::find("#start").filter(|_| event.key() == "Enter") {
            // Or the same press would answer the question that Start may ask.
            event.prevent_default();
            start.click();
        }
    };
    view! {
        <div class="field inline own-time">
            <label for="own-time">{t!(match_me::starting_time)}</label>
            <input
                id="own-time"
                type="text"
                inputmode="numeric"
                enterkeyhint="go"
                autocomplete="off"
                placeholder=move || settings.get().difficulty.starting_time().seconds().to_string()
                aria-describedby="own-time-error"
                aria-invalid=move || problem.read().is_some().to_string()
                prop:value=move || text.get()
                on:input=read
                on:keydown=start_on_enter
            />
            <FieldError id="own-time-error" message=problem.into() />
        </div>
    }
}
