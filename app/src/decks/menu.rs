//! The menu of a deck's game: its options, and what else can be done with the deck.

use games::deck::MOST_DEALT;
use games::match_me::Players;

use super::cards::speech_toggle;
use super::games::Games;
use super::ways;
use crate::catalogue::t;
use crate::match_me::options::{ClockChips, PlayersChips};
use crate::prelude::*;
use crate::stored::decks::{OPTIONS, Options};
use crate::table::Controls;
use crate::ui::{Chip, Chips, Dialog, memo};

/// In pairs. Each fills its rows.
const SIZES: [usize; 7] = [3, 4, 6, 8, 10, 12, MOST_DEALT];

/// For a deck of so many pairs. All of them are among the choices, if a board can hold them.
fn sizes(deck: usize) -> Vec<usize> {
    let mut sizes: Vec<_> = SIZES.into_iter().map(|size| size.min(deck)).collect();
    sizes.dedup();
    sizes
}

/// A change deals anew at once, unless that would cost the game.
pub fn menu(games: Games, controls: Controls, open: RwSignal<bool>, is_under_way: Memo<bool>) -> AnyView {
    let deal = RwSignal::new(games.wanted());
    let is_waiting = memo(move || games.current.read().iter().any(|dealt| dealt.deal != deal.get()));
    let change = move |change: &dyn Fn(&mut Options)| {
        OPTIONS.update(change);
        deal.set(games.wanted());
        if !is_under_way.get() {
            controls.restart();
        }
    };
    let start = move |_| {
        open.set(false);
        controls.restart();
    };
    let content = move || {
        let opened = games.opened.get_value();
        let choices: Vec<_> = sizes(opened.deck.pairs.len())
            .into_iter()
            .map(|size| Chip::new(size, size.to_string()))
            .collect();
        view! {
            <div class="dialog-scroll stack">
                {(choices.len() > 1).then(|| view! { <Chips name="pairs" legend=t!(match_me::pairs_label) choices chosen=move || deal.get().pairs on_choose=move |pairs| change(&|options| options.pairs = Some(pairs)) /> })}
                <PlayersChips chosen=move || deal.get().players on_choose=move |players| change(&|options| options.players = players) />
                <ClockChips
                    is_solo=Signal::derive(move || deal.get().players == Players::default())
                    is_timed=Signal::derive(move || deal.get().is_timed)
                    on_choose=Callback::new(move |timed| change(&|options| options.timed = timed))
                />
                {speech_toggle(&opened.deck.languages)}
                <Show when=is_waiting>
                    <p class="hint">{t!(decks::options_wait)}</p>
                    <button type="button" class="button danger" on:click=start>{t!(common::start_the_new_game)}</button>
                </Show>
                {ways::all(&opened)}
            </div>
        }
    };
    view! { <Dialog title=t!(common::menu) open on_dismiss=move || open.set(false)>{content()}</Dialog> }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_choices_end_with_the_whole_deck_or_the_largest_board() {
        assert_eq!([sizes(2), sizes(7), sizes(200)], [&[2][..], &[3, 4, 6, 7], &SIZES]);
    }
}
