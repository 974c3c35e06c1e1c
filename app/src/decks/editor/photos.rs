//! Adding photos, one after another, so that no more than one is ever in memory at its full size.

use std::collections::VecDeque;

use games::deck::{MOST_PAIRS, Side};
use icondata_bs::{BsCameraFill, BsImages};
use leptos::task::spawn_local;
use web_sys::File;

use super::draft::Draft;
use crate::catalogue::{all_of, t};
use crate::platform::photos::{Failure, shrink};
use crate::platform::{device, files, notice};
use crate::prelude::*;
use crate::stored::decks::photos::{self, LONGEST, MOST_PHOTOS, Photo};
use crate::ui::{FileButton, after_render};

/// In megabytes.
const LARGEST_FILE: u32 = 50;

/// A pair's key and a side of it. Without one, a photo becomes a new pair.
type Target = Option<(u32, usize)>;

#[derive(Clone, Copy, PartialEq)]
enum Refusal {
    Unreadable,
    TooLarge,
    NoConnection,
    DeckFull,
    DeviceFull,
}

#[derive(Clone, Copy)]
pub struct Photos {
    draft: Draft,
    /// The first is being worked on.
    waiting: StoredValue<VecDeque<(File, Target)>, LocalStorage>,
    left: RwSignal<usize>,
    refused: RwSignal<Vec<(Refusal, Vec<String>)>>,
}

impl Photos {
    pub fn new(draft: Draft) -> Self {
        let this = Self {
            draft,
            waiting: StoredValue::new_local(VecDeque::new()),
            left: RwSignal::new(0),
            refused: RwSignal::default(),
        };
        on_cleanup(move || {
            if let Some(count @ 1..) = this.left.try_get_untracked() {
                notice::say(t!(editor::photos_left_out, count));
            }
        });
        this
    }

    pub fn add(self, files: Vec<File>, target: Target) {
        let is_idle = self.waiting.read_value().is_empty();
        self.waiting.write_value().extend(files.into_iter().map(|file| (file, target)));
        self.left.set(self.waiting.read_value().len());
        if is_idle && self.left.get_untracked() > 0 {
            self.refused.set(Vec::new());
            spawn_local(self.work());
        }
    }

    async fn work(self) {
        let (mut stored, mut has_begun) = (photos::count().await, false);
        while let Some((file, target)) =
            self.waiting.try_with_value(|waiting| waiting.front().cloned()).flatten()
        {
            let side = self.card_of(&file, target, stored).await;
            if self.waiting.try_update_value(VecDeque::pop_front).is_none() {
                return;
            }
            *self.left.write() -= 1;
            match untrack(|| side.and_then(|side| self.place(side, target, &mut has_begun))) {
                Ok(()) => stored += 1,
                Err(refusal) => self.refuse(refusal, file.name()),
            }
        }
    }

    async fn card_of(self, file: &File, target: Target, stored: usize) -> Result<Side, Refusal> {
        if target.is_none() && untrack(|| self.draft.room()) == 0 {
            return Err(Refusal::DeckFull);
        } else if stored >= MOST_PHOTOS {
            return Err(Refusal::DeviceFull);
        } else if files::size(file) > f64::from(LARGEST_FILE) * 1e6 {
            return Err(Refusal::TooLarge);
        }
        shrink(file, LONGEST).await.map(|jpeg| Photo(jpeg).into_side()).map_err(|failure| match failure {
            Failure::Unreadable => Refusal::Unreadable,
            Failure::NoConnection => Refusal::NoConnection,
        })
    }

    /// New pairs that came together are undone together. What was typed on a side becomes its photo's description.
    fn place(self, photo: Side, target: Target, has_begun: &mut bool) -> Result<(), Refusal> {
        let draft = self.draft;
        if let Some((place, side)) = target.and_then(|(key, side)| Some((draft.place_of(key)?, side))) {
            draft.change(|deck| {
                deck.pairs[place][side] = photo.with_words(deck.pairs[place][side].words().into())
            });
        } else if draft.room() == 0 {
            return Err(Refusal::DeckFull);
        } else {
            if !std::mem::replace(has_begun, true) {
                draft.begin(None);
            }
            draft.add(vec![[photo, Side::default()]], |_| ());
        }
        Ok(())
    }

    fn refuse(self, refusal: Refusal, name: String) {
        self.refused.update(|refused| match refused.iter_mut().find(|known| known.0 == refusal) {
            Some((_, names)) => names.push(name),
            None => refused.push((refusal, vec![name])),
        });
        after_render(|| device::reveal("#photo-problems"));
    }

    pub fn view(self) -> AnyView {
        let line = |(refusal, names): (Refusal, Vec<String>)| {
            let files = all_of(names);
            let text = match refusal {
                Refusal::Unreadable => t!(editor::photo_unreadable, files),
                Refusal::TooLarge => t!(editor::photo_too_large, files, most = LARGEST_FILE),
                Refusal::NoConnection => t!(editor::needs_connection, files),
                Refusal::DeckFull => t!(editor::photo_deck_full, files, most = MOST_PAIRS),
                Refusal::DeviceFull => t!(editor::photo_device_full, files, most = MOST_PHOTOS),
            };
            view! { <p class="field-error">{text}</p> }
        };
        let add = move |files| self.add(files, None);
        view! {
            <section class="stack" aria-label=t!(editor::add_photos)>
                <div class="ways">
                    <FileButton label=t!(editor::add_photos) icon=BsImages accept="image/*" test_id="photo-files" takes_several=true on_pick=add />
                    <FileButton label=t!(editor::take_a_photo) icon=BsCameraFill accept="image/*" test_id="camera" is_camera=true on_pick=add />
                </div>
                <p class="hint">{t!(editor::photos_stay)}</p>
                <p class="done-so-far" role="status">{move || Some(self.left.get()).filter(|&count| count > 0).map(|count| t!(editor::photos_to_go, count))}</p>
                <div id="photo-problems" role="alert">{move || self.refused.get().into_iter().map(line).collect_view()}</div>
            </section>
        }
    }
}
