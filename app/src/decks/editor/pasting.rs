//! The box that takes a list, typed, pasted or from a file.

use games::deck::{DeckId, LONGEST_TEXT, Side};
use games::save::Saved;
use leptos::ev;
use leptos::task::spawn_local;
use serde::{Deserialize, Serialize};
use web_sys::File;

use super::draft::Draft;
use super::{languages, list_files, reading};
use crate::catalogue::{all_of, sentences, t};
use crate::decks::lists::files::{NotAList, Sheet};
use crate::decks::lists::{self, Choices, Understood};
use crate::platform::device;
use crate::platform::storage::Slot;
use crate::prelude::*;
use crate::ui::{FileButton, Select, effect, memo};

/// Of the last decks that had anything in the box.
const UNADDED: Slot<Unadded> = Slot::new("parlour.scratch.deck-lists");
const MOST_UNADDED: usize = 3;

#[derive(Default, Serialize, Deserialize)]
struct Unadded(Vec<(DeckId, String, Choices)>);

impl Saved for Unadded {
    const VERSION: u32 = 1;
}

#[derive(Clone, Copy)]
pub struct Pasting {
    draft: Draft,
    text: RwSignal<String>,
    choices: RwSignal<Choices>,
    understood: Memo<Understood>,
    /// Of the last file.
    sheets: RwSignal<Vec<Sheet>>,
    is_reading: RwSignal<bool>,
    said: RwSignal<Result<String, String>>,
}

impl Pasting {
    pub fn new(draft: Draft) -> Self {
        let unadded = UNADDED
            .read()
            .unwrap_or_default()
            .0
            .into_iter()
            .find(|list| list.0 == draft.id)
            .unwrap_or_default();
        let (text, choices, vocabulary) =
            (RwSignal::new(unadded.1), RwSignal::new(unadded.2), languages::vocabulary());
        let understood = memo(move || match &*text.read() {
            text if text.len() > lists::LARGEST => Understood::default(),
            text => lists::read(&device::compose_accents(text), &choices.read(), &vocabulary, draft.room()),
        });
        effect(move || {
            let list = (draft.id, text.get(), choices.get());
            UNADDED.update(|Unadded(lists)| {
                lists.retain(|other| other.0 != draft.id);
                lists.extend((1..=lists::LARGEST).contains(&list.1.len()).then_some(list));
                lists.drain(..lists.len().saturating_sub(MOST_UNADDED));
            });
        });
        Self {
            draft,
            text,
            choices,
            understood,
            sheets: RwSignal::default(),
            is_reading: RwSignal::new(false),
            said: RwSignal::new(Ok(String::new())),
        }
    }

    /// What can't be used stays in the box.
    pub fn add(self) {
        let Understood { pairs, title, languages, left_over, separator, columns, lines, .. } =
            self.understood.get();
        let count = pairs.len();
        if count == 0 {
            return;
        }
        self.draft.begin(Some(self.text.get()));
        self.draft.add(pairs.into_iter().map(|pair| pair.map(Side::Text)).collect(), |deck| {
            if let Some(title) = title.filter(|_| deck.title.is_empty()) {
                deck.title = title.chars().take(LONGEST_TEXT).collect();
            }
            for (own, named) in deck.languages.iter_mut().zip(languages).filter(|(own, _)| own.is_empty()) {
                *own = named.unwrap_or_default();
            }
        });
        let left = lines.iter().filter(|line| line.remark.is_a_problem()).count();
        self.said.set(Ok(sentences(
            [t!(editor::added, count)]
                .into_iter()
                .chain((left > 0).then(|| t!(editor::left_in_the_box, count = left))),
        )));
        self.choices.set(match left {
            0 => Choices::default(),
            _ => Choices {
                separator: Some(separator),
                columns: Some(columns),
                has_heading: Some(false),
                ..Choices::default()
            },
        });
        self.text.set(left_over);
    }

    pub fn undo(self) {
        if let Some(pasted) = self.draft.undo() {
            self.show(pasted, Choices::default());
        }
    }

    fn show(self, text: String, choices: Choices) {
        self.said.set(Ok(String::new()));
        self.choices.set(choices);
        self.text.set(text);
    }

    fn show_sheet(self, sheet: Sheet) {
        self.show(sheet.text, Choices { is_a_table: sheet.is_a_table, ..Choices::default() });
    }

    /// The first takes the place of what is in the box, which undoing brings back.
    pub fn open(self, files: Vec<File>) {
        let mut files = files.into_iter();
        let Some(file) = files.next() else { return };
        let others: Vec<_> = files.map(|file| file.name()).collect();
        self.is_reading.set(true);
        spawn_local(async move {
            let sheets = list_files::read(&file).await;
            if self.is_reading.try_set(false).is_some() {
                return;
            }
            match sheets {
                Ok(sheets) => {
                    if !self.text.read_untracked().trim().is_empty() {
                        self.draft.begin(Some(self.text.get_untracked()));
                    }
                    self.show_sheet(sheets[0].clone());
                    self.sheets.set(sheets);
                    if !others.is_empty() {
                        self.said.set(Err(t!(editor::one_list_at_a_time, files = all_of(others))));
                    }
                }
                Err(reason) => self.said.set(Err(refusal(file.name(), reason))),
            }
        });
    }

    /// A press that comes while a file is being read is for that file.
    fn add_button(self) -> AnyView {
        let is_wanted = RwSignal::new(false);
        effect(move || {
            if is_wanted.get() && !self.is_reading.get() {
                is_wanted.set(false);
                untrack(|| self.add());
            }
        });
        let is_idle = move || !self.is_reading.get() && self.understood.read().pairs.is_empty();
        view! {
            <button type="button" class="button primary" aria-disabled=move || is_idle().then_some("true") on:click=move |_| is_wanted.set(true)>{t!(editor::add_pairs)}</button>
        }
    }

    fn sheet_choice(self) -> AnyView {
        let sheets = self.sheets.get();
        let choices: Vec<_> = sheets.iter().map(|sheet| (sheet.name.clone(), sheet.name.clone())).collect();
        let choose = move |name: String| {
            sheets.iter().filter(|sheet| sheet.name == name).for_each(|sheet| self.show_sheet(sheet.clone()))
        };
        (choices.len() > 1).then(|| view! { <Select label=t!(editor::sheet) chosen=choices[0].0.clone() choices on_choose=choose /> }).into_any()
    }

    pub fn view(self) -> AnyView {
        let type_in = move |event: ev::Event| {
            let text = event_target_value(&event);
            // What was chosen for one list doesn't hold for the next.
            let is_same_list = self
                .text
                .read()
                .lines()
                .filter(|line| !line.trim().is_empty())
                .take(20)
                .any(|line| text.contains(line));
            let is_typing = text.len().abs_diff(self.text.read().len()) < 8 && !text.is_empty();
            self.show(text, if is_same_list || is_typing { self.choices.get() } else { Choices::default() });
        };
        let problem = move || {
            self.said
                .get()
                .err()
                .or((self.text.read().len() > lists::LARGEST).then(|| t!(editor::paste_too_large).into()))
        };
        let status = move || {
            if self.is_reading.get() { Some(t!(editor::reading).into()) } else { self.said.get().ok() }
        };
        view! {
            <section class="stack" aria-label=t!(editor::from_a_list)>
                <div class="field">
                    <label for="paste">{t!(editor::paste_pairs)}</label>
                    <textarea id="paste" rows="4" dir="auto" wrap="off" autocapitalize="off" spellcheck="false" placeholder=t!(editor::paste_example) aria-describedby="paste-hint" prop:value=self.text on:input=type_in></textarea>
                    <p id="paste-hint" class="hint">{t!(editor::paste_hint)}</p>
                </div>
                <div class="ways">
                    <FileButton label=t!(editor::open_a_list) accept=".csv,.tsv,.txt,.xlsx,text/*" test_id="list-file" on_pick=move |files| self.open(files) />
                    {self.add_button()}
                </div>
                <p class="field-error" role="alert">{problem}</p>
                <p class="done-so-far" role="status">{status}</p>
                {changing(move || self.sheet_choice())}
                <Show when=move || !self.text.read().trim().is_empty() && self.text.read().len() <= lists::LARGEST>{reading::view(self.understood, self.choices)}</Show>
            </section>
        }
    }
}

fn refusal(file: String, reason: NotAList) -> String {
    match reason {
        NotAList::Empty => t!(editor::list_empty, file),
        NotAList::TooLarge => t!(editor::list_too_large, file),
        NotAList::Damaged => t!(editor::list_damaged, file),
        NotAList::OtherKind => t!(editor::list_other_kind, file),
        NotAList::OurOwn => t!(editor::list_is_a_deck, file),
        NotAList::NoConnection => t!(editor::needs_connection, files = file),
    }
}
