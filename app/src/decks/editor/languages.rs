//! What holds for all the first sides, and all the second: their language, and their back.

use super::draft::Draft;
use crate::catalogue::t;
use crate::decks::lists::Vocabulary;
use crate::platform::intl;
use crate::platform::language::Language;
use crate::prelude::*;
use crate::ui::{Select, Toggle, memo};

/// Those that devices commonly have a voice for, and those that schools teach.
const CODES: &str = "af am ar bg bn ca cs cy da de el en es et eu fa fi fil fr ga gl gu he hi hr hu hy id is it ja ka kn ko la lt \
    lv ml mr ms nb ne nl pa pl pt ro ru sk sl sq sr sv sw ta te th tr uk ur vi zh zu";

/// A language is known by its name in the page's language, in English and in itself.
pub fn vocabulary() -> Vocabulary {
    let names = |code: &'static str| {
        [Language::current().code(), "en", code]
            .map(|locale| (intl::language_name_in(locale, code).to_lowercase(), code.into()))
    };
    Vocabulary {
        headings: t!(editor::headings_everywhere)
            .iter()
            .flat_map(|words| words.split('|'))
            .map(str::to_lowercase)
            .collect(),
        languages: CODES.split(' ').flat_map(names).collect(),
    }
}

pub fn options(draft: Draft) -> AnyView {
    let mut choices: Vec<(String, String)> = vec![(String::new(), t!(editor::no_language).into())];
    let own = draft.deck.read_untracked().languages.clone();
    for code in CODES.split(' ').chain(own.iter().map(String::as_str)) {
        if choices.iter().all(|choice| choice.0 != code) {
            let name = intl::language_name(code);
            let place = choices[1..].partition_point(|choice| intl::comes_before(&choice.1, &name));
            choices.insert(1 + place, (code.into(), name));
        }
    }
    let language = |label, side: usize| {
        let chosen = memo(move || draft.deck.read().languages[side].clone());
        view! { <Select label choices=choices.clone() chosen on_choose=move |code| draft.change(|deck| deck.languages[side] = code) /> }
    };
    view! {
        <div class="deck-options">
            {language(t!(decks::first_language), 0)}
            {language(t!(decks::second_language), 1)}
            <p class="hint">{t!(editor::language_hint)}</p>
            <Toggle label=t!(editor::two_backs) on=Signal::derive(move || draft.deck.read().two_backs) on_change=move |on| draft.change(|deck| deck.two_backs = on) />
        </div>
    }
}
