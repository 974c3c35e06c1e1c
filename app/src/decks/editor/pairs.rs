//! The deck's pairs, each with its cards as they will be dealt.

use games::deck::{LONGEST_DRAFT, LONGEST_TEXT, MOST_PAIRS, Pair, Side, Unfit, as_dealt};
use icondata_bs::{BsImage, BsPlusLg, BsTrash3Fill};
use leptos::ev;

use super::draft::Draft;
use super::photos::Photos;
use super::picker;
use crate::catalogue::t;
use crate::decks::face::{name, small_card};
use crate::platform::{device, notice};
use crate::prelude::*;
use crate::ui::{Icon, after_render, announcer, memo};

pub fn list(draft: Draft, photos: Photos) -> AnyView {
    let choosing = RwSignal::new(None);
    view! {
        <h2 tabindex="-1">{move || t!(common::mark, unit = "pairs", count = draft.keys.read().len())}</h2>
        <ol class="pairs"><For keys=draft.keys item=move |key| row(draft, key, choosing) /></ol>
        <button type="button" id="add-a-pair" class="button" on:click=move |_| add_one(draft)><Icon icon=BsPlusLg />{t!(editor::add_a_pair)}</button>
        {picker::dialog(draft, photos, choosing)}
    }
}

fn focus_field(key: u32, side: usize) {
    after_render(move || device::focus(&format!("#side-{key}-{side}")));
}

fn add_one(draft: Draft) {
    if draft.room() == 0 {
        return notice::say(t!(editor::deck_full, most = MOST_PAIRS));
    }
    draft.begin(None);
    focus_field(draft.add(vec![Pair::default()], |_| ()), 0);
}

fn row(draft: Draft, key: u32, choosing: RwSignal<Option<(u32, usize)>>) -> AnyView {
    let number = memo(move || draft.place_of(key).map_or(0, |place| place + 1));
    let pair =
        memo(move || draft.deck.read().pairs.get(number.get().wrapping_sub(1)).cloned().unwrap_or_default());
    let problem = move || match as_dealt(&pair.read()).err()? {
        Unfit::Blank => {
            pair.read().iter().any(|side| !side.is_blank()).then(|| t!(editor::lacks_a_side).to_owned())
        }
        Unfit::TooLong => Some(t!(editor::too_long, most = LONGEST_TEXT)),
    };
    let remove = move |_| {
        let Some(place) = draft.place_of(key) else { return };
        draft.remove(place);
        announcer::say(&t!(editor::removed, number = place + 1));
        // Not on the next pair's own button, which a held key would press too.
        let next = draft.keys.read().get(place).map_or("#add-a-pair".into(), |next| format!("#pair-{next}"));
        after_render(move || device::focus(&next));
    };
    let side = |side: usize| {
        let card = memo(move || {
            let dealt = as_dealt(&pair.read()).unwrap_or_else(|_| pair.get());
            (dealt[side].clone(), draft.deck.read().languages[side].clone())
        });
        let type_in = move |event: ev::Event| {
            let Some(place) = draft.place_of(key) else { return };
            let words = event_target_value(&event).chars().take(LONGEST_DRAFT).collect();
            draft.type_in(Some((key, side)), |deck| {
                deck.pairs[place][side] = deck.pairs[place][side].with_words(words)
            });
        };
        let go_on = move |event: ev::KeyboardEvent| {
            if event.key() == "Enter" && !event.is_composing() {
                let next = draft.keys.read().get(number.get()).copied();
                match (side, next) {
                    (0, _) => focus_field(key, 1),
                    (_, Some(next)) => focus_field(next, 0),
                    (_, None) if pair.get() != Pair::default() => add_one(draft),
                    _ => {}
                }
            }
        };
        let hint = move || match &*pair.read() {
            pair if pair[side].photo().is_some() => Some(t!(editor::describe_the_photo)),
            pair => (!matches!(pair[1 - side], Side::Text(_))).then(|| t!(editor::same_or_a_word)),
        };
        view! {
            <div class="side field">
                <button type="button" aria-label=move || t!(editor::picture_for, number = number.get(), side = side + 1) on:click=move |_| choosing.set(Some((key, side)))>
                    {changing(move || card.with(|(side, language)| small_card(side, language)))}
                    <Icon icon=BsImage />
                </button>
                <input
                    id=format!("side-{key}-{side}")
                    type="text"
                    dir="auto"
                    autocomplete="off"
                    autocapitalize="off"
                    enterkeyhint="next"
                    lang=move || Some(card.read().1.clone()).filter(|language| !language.is_empty())
                    aria-label=move || t!(editor::side_of, number = number.get(), side = side + 1)
                    aria-describedby=format!("problem-{key}")
                    placeholder=hint
                    readonly=move || matches!(pair.read()[side], Side::Picture(..))
                    prop:value=move || name(&pair.read()[side])
                    on:input=type_in
                    on:keydown=go_on
                />
            </div>
        }
    };
    view! {
        <li id=format!("pair-{key}") data-testid="pair">
            {side(0)}
            {side(1)}
            <button type="button" class="icon-button" aria-label=move || t!(editor::remove, number = number.get()) on:click=remove><Icon icon=BsTrash3Fill /></button>
            <p id=format!("problem-{key}") class="field-error">{problem}</p>
        </li>
    }
}
