//! Choosing cards to play together. The room, or the rules, hear of it only once they are played.

use games::uno::{Action, Card, Cards, Move, UnoState, View};
use leptos::prelude::*;

use crate::catalogue::t;
use crate::table::Table;
use crate::ui::{announcer, effect, set_if_changed};
use crate::uno::narration::words;

/// The cards that can be played now, and have others to go with them.
pub fn openers(view: &View) -> Cards {
    let Some(sight) = view.sight().filter(|_| view.choosing.is_none()) else { return Cards::NONE };
    let singles = view.moves.iter().filter_map(|chosen| chosen.card());
    singles.filter(|&card| !sight.mates(card).is_empty()).fold(Cards::NONE, |cards, card| cards | card)
}

#[derive(Clone, Copy)]
pub struct Several {
    /// In the order in which they will be laid. `None` while a tap plays a card.
    chosen: RwSignal<Option<Vec<Card>>>,
    /// Of the chosen cards, while a colour or a hand is picked for them.
    pub plays: RwSignal<Vec<Move>>,
}

impl Several {
    pub fn new(table: Table<UnoState>) -> Self {
        let several = Self { chosen: RwSignal::new(None), plays: RwSignal::new(Vec::new()) };
        let position = table.select(|view| (view.hand, view.table.top, openers(view)));
        effect(move || {
            position.with(|_| ());
            several.stop();
        });
        several
    }

    pub fn is_on(self) -> bool {
        self.chosen.read().is_some()
    }

    pub fn count(self) -> usize {
        self.chosen.read().as_ref().map_or(0, Vec::len)
    }

    /// From 1, for a chosen card.
    pub fn place_of(self, card: Card) -> Option<usize> {
        Some(1 + self.chosen.read().as_ref()?.iter().position(|&other| other == card)?)
    }

    /// The cards that a tap chooses or puts back. `None` while a tap plays a card.
    pub fn offered(self, view: &View) -> Option<Cards> {
        Some(match self.chosen.read().as_ref()?.first() {
            Some(&first) => view.sight()?.mates(first) | first,
            None => openers(view),
        })
    }

    pub fn stop(self) {
        set_if_changed(self.chosen, None);
        set_if_changed(self.plays, Vec::new());
    }

    pub fn cancel(self) {
        self.stop();
        announcer::say(t!(uno::one_card_again));
    }

    /// Returns why it can't begin, if so.
    pub fn switch(self, table: Table<UnoState>) -> Result<(), &'static str> {
        if untrack(|| self.is_on()) {
            self.cancel();
        } else if table.peek(openers).is_empty() {
            return Err(if table.peek(View::is_turn) {
                t!(uno::nothing_goes_together)
            } else {
                t!(uno::not_your_turn)
            });
        } else {
            self.chosen.set(Some(Vec::new()));
            announcer::say_all(
                [t!(uno::last_sets_the_colour).into(), words::playable(table.peek(openers))].into_iter(),
            );
        }
        Ok(())
    }

    /// The rest are put back with the first, since they may not fit the pile without it.
    pub fn tap(self, table: Table<UnoState>, card: Card) -> Result<(), &'static str> {
        let offered = table.peek(|view| untrack(|| self.offered(view))).unwrap_or_default();
        let mut chosen = self.chosen.get_untracked().unwrap_or_default();
        match chosen.iter().position(|&other| other == card) {
            Some(0) => chosen.clear(),
            Some(place) => _ = chosen.remove(place),
            None if offered.contains(card) => chosen.push(card),
            None if chosen.is_empty() => return Err(t!(uno::begin_with_a_lit_card)),
            None => return Err(t!(uno::only_alike_together)),
        }
        announcer::say(&t!(uno::cards_chosen, count = chosen.len()));
        self.chosen.set(Some(chosen));
        set_if_changed(self.plays, Vec::new());
        Ok(())
    }

    pub fn play(self, table: Table<UnoState>) {
        let (mut under, sight) = (self.chosen.get_untracked().unwrap_or_default(), table.peek(View::sight));
        let Some((last, sight)) = under.pop().zip(sight) else { return };
        match sight.plays_over(under.into(), last).collect::<Vec<_>>()[..] {
            [only] => table.send(Action::Move(only)),
            ref plays => self.plays.set(plays.to_vec()),
        }
    }
}
