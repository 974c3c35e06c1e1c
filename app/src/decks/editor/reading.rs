//! What was understood of a list, and the ways to have it read otherwise.

use games::deck::{LONGEST_TEXT, MOST_PAIRS, tidy};

use crate::catalogue::t;
use crate::decks::lists::{Choices, Line, Remark, Separator, Understood};
use crate::prelude::*;
use crate::ui::{Select, Toggle, effect, memo};

const MOST_PAIRS_SHOWN: usize = 4;
/// Those that can't be used all stay in the box.
const MOST_LINES_NAMED: usize = 20;

pub fn view(understood: Memo<Understood>, choices: RwSignal<Choices>) -> AnyView {
    let pairs = move || {
        let found = understood.read();
        let pair = |[first, second]: [String; 2]| view! { <li><span dir="auto">{first}</span> " " <span dir="auto">{second}</span></li> };
        let more = found.pairs.len().checked_sub(MOST_PAIRS_SHOWN).filter(|&count| count > 0);
        view! {
            <ul class="pair-lines" translate="no">{found.pairs.iter().take(MOST_PAIRS_SHOWN).cloned().map(pair).collect_view()}</ul>
            {more.map(|count| view! { <p class="hint">{t!(editor::and_more, count)}</p> })}
        }
    };
    let is_open = RwSignal::new(false);
    effect(move || {
        if understood.with(|found| found.is_ambiguous || found.has_heading) {
            is_open.set(true);
        }
    });
    view! {
        <div class="understood" data-testid="understood">
            <p role="status"><b>{move || t!(editor::understood, count = understood.read().pairs.len())}</b></p>
            <Show when=move || understood.read().separator == Separator::Nothing><p class="hint">{t!(editor::like_pairs)}</p></Show>
            {changing(pairs)}
            {changing(move || named(&understood.read().lines))}
            <details open=move || is_open.get()>
                <summary>{move || if understood.read().is_ambiguous { t!(editor::is_ambiguous) } else { t!(editor::read_otherwise) }}</summary>
                {controls(understood, choices)}
            </details>
        </div>
    }
}

fn shortened(text: &str) -> String {
    let text = tidy(text);
    text.char_indices().nth(40).map_or(text.clone(), |(end, _)| format!("{}…", &text[..end]))
}

/// Those that find no room follow one another, and so have one line between them.
fn named(lines: &[Line]) -> AnyView {
    let beyond = lines.iter().filter(|line| line.remark == Remark::NoRoom).count();
    let first_beyond = lines.iter().position(|line| line.remark == Remark::NoRoom);
    let lines: Vec<_> = lines
        .iter()
        .enumerate()
        .filter(|&(place, line)| line.remark != Remark::NoRoom || Some(place) == first_beyond)
        .map(|line| line.1)
        .collect();
    let (problems, others): (Vec<_>, Vec<_>) = lines.into_iter().partition(|line| line.remark.is_a_problem());
    let more = (problems.len() + others.len()).saturating_sub(MOST_LINES_NAMED);
    let line = |Line { number, text, remark }: &Line| {
        let (number, text) = (*number, shortened(text));
        let words = match remark {
            Remark::Title => t!(editor::line_title, number, text),
            Remark::Heading => t!(editor::line_heading, number, text),
            Remark::Preamble => t!(editor::line_above, number, text),
            Remark::OneSide => t!(editor::line_one_side, number, text),
            Remark::TooLong => t!(editor::line_too_long, number, text, most = LONGEST_TEXT),
            Remark::NoRoom => t!(editor::line_no_room, number, count = beyond, most = MOST_PAIRS),
            Remark::Guessed([first, second]) => {
                t!(editor::line_guessed, number, first = shortened(first), second = shortened(second))
            }
        };
        view! { <li class=if remark.is_a_problem() { "field-error" } else { "hint" }>{words}</li> }
    };
    view! {
        <ul class="remarks">
            {problems.into_iter().chain(others).take(MOST_LINES_NAMED).map(line).collect_view()}
            {(more > 0).then(|| view! { <li class="hint">{t!(editor::and_more, count = more)}</li> })}
        </ul>
    }
}

fn separators() -> [(Separator, &'static str); 8] {
    [
        (Separator::Tab, t!(editor::tab)),
        (Separator::Comma, t!(editor::comma)),
        (Separator::Semicolon, t!(editor::semicolon)),
        (Separator::Equals, t!(editor::equals)),
        (Separator::Dash, t!(editor::dash)),
        (Separator::Colon, t!(editor::colon)),
        (Separator::Nothing, t!(editor::nothing)),
        (Separator::Other(String::new()), t!(editor::other)),
    ]
}

fn text_field(label: &'static str, value: Signal<String>, on_type: impl Fn(String) + 'static) -> AnyView {
    view! {
        <label class="field">
            <span>{label}</span>
            <input autocapitalize="off" maxlength="20" prop:value=value on:input=move |event| on_type(event_target_value(&event)) />
        </label>
    }
}

fn controls(understood: Memo<Understood>, choices: RwSignal<Choices>) -> AnyView {
    let own = memo(move || {
        if let Separator::Other(text) = &understood.read().separator { Some(text.clone()) } else { None }
    });
    let chosen = move || {
        separators()
            .iter()
            .position(|one| one.0 == understood.read().separator)
            .unwrap_or(separators().len() - 1)
            .to_string()
    };
    let split_at = move |separator| {
        choices.update(|choices| (choices.separator, choices.columns) = (Some(separator), None))
    };
    let names =
        separators().into_iter().enumerate().map(|(place, one)| (place.to_string(), one.1.into())).collect();
    let examples = memo(move || understood.read().examples.clone());
    let column = move |label, side: usize| {
        let name = |(place, example): (usize, &String)| {
            (place.to_string(), t!(editor::column, number = place + 1, example = shortened(example)))
        };
        let choose = move |place: String| {
            let mut columns = understood.read().columns;
            columns[side] = place.parse().unwrap_or_default();
            choices.write().columns = Some(columns);
        };
        let chosen = Signal::derive(move || understood.read().columns[side].to_string());
        view! { <Select label choices=examples.read().iter().enumerate().map(name).collect() chosen on_choose=choose /> }
    };
    view! {
        <div class="deck-options">
            <Select label=t!(editor::between_sides) choices=names chosen=Signal::derive(chosen) on_choose=move |place: String| split_at(separators()[place.parse().unwrap_or(0)].0.clone()) />
            <Show when=move || own.read().is_some()>
                {text_field(t!(editor::own_separator), Signal::derive(move || own.get().unwrap_or_default()), move |text| split_at(Separator::Other(text)))}
            </Show>
            {text_field(t!(editor::between_pairs), Signal::derive(move || choices.read().between_pairs.clone()), move |text| choices.write().between_pairs = text)}
            {changing(move || (examples.read().len() > 1).then(|| [column(t!(editor::first_side), 0), column(t!(editor::second_side), 1)]).into_any())}
            <Toggle label=t!(editor::has_heading) on=Signal::derive(move || understood.read().has_heading) on_change=move |on| choices.write().has_heading = Some(on) />
        </div>
    }
}
