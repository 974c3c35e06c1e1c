//! Putting a photo or a built-in picture on one side of a pair.

use games::deck::Side;
use games::match_me::{Pictures, Symbol};
use icondata_bs::BsImages;

use super::draft::Draft;
use super::photos::Photos;
use crate::catalogue::t;
use crate::decks::face::{name, small_card};
use crate::prelude::*;
use crate::ui::{Dialog, FileButton};

/// `choosing` has the pair's key, and the side.
pub fn dialog(draft: Draft, photos: Photos, choosing: RwSignal<Option<(u32, usize)>>) -> AnyView {
    let place = move || choosing.get_untracked().and_then(|(key, side)| Some((draft.place_of(key)?, side)));
    let choose = move |chosen: Side| {
        if let Some((place, side)) = place() {
            draft.change(|deck| deck.pairs[place][side] = chosen);
        }
        choosing.set(None);
    };
    let picture = move |side: Side| {
        let (label, card) = (name(&side), small_card(&side, ""));
        view! { <button type="button" aria-label=label on:click=move |_| choose(side.clone())>{card}</button> }
    };
    let content = move || {
        let all = Pictures::ALL
            .iter()
            .flat_map(|&set| Symbol::pictures().map(move |symbol| Side::Picture(set, symbol)));
        let has_text = place()
            .is_some_and(|(place, side)| matches!(draft.deck.read().pairs[place][side], Side::Text(_)));
        view! {
            <div class="ways">
                <FileButton label=t!(editor::choose_a_photo) icon=BsImages accept="image/*" test_id="photo-file" on_pick=move |files| photos.add(files, choosing.write().take()) />
                {(!has_text).then(|| view! { <button type="button" class="button" on:click=move |_| choose(Side::default())>{t!(editor::use_text)}</button> })}
            </div>
            <p class="hint">{t!(editor::photos_stay)}</p>
            <div class="dialog-scroll pictures" role="group" aria-label=t!(editor::pictures)>{all.map(picture).collect_view()}</div>
        }
    };
    view! {
        <Dialog title=t!(editor::photo_or_picture) open=Signal::derive(move || choosing.read().is_some()) on_dismiss=move || choosing.set(None)>{content()}</Dialog>
    }
}
