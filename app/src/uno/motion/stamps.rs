//! What is stamped on a seat, or washes over the table, as it happens. Each goes by itself.

use games::uno::{Cause, Colour, Event, Rank, Seat};
use icondata_bs::{BsArrowLeftRight, BsCheckLg, BsLightningFill, BsTrophyFill, BsXLg};

use crate::catalogue::t;
use crate::prelude::*;
use crate::ui::{Icon, markup};
use crate::uno::seating::ring::Ring;
use crate::uno::{art, slugs};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Stamp {
    Skipped,
    Reversed,
    Took(u8),
    Called,
    Caught,
    Bluffed,
    Honest,
    Swapped,
    JumpedIn,
    Together(usize),
    WentOut,
    Flood(Colour),
}

/// In a step's events, with the seat where each happens.
fn moments_in(events: &[Event]) -> Vec<(Seat, Stamp)> {
    let mut stamps = Vec::new();
    for run in events.chunk_by(|_, next| matches!(next, Event::Played { together: true, .. })) {
        match run[0] {
            Event::Played { seat, card, colour, jumped_in, .. } => {
                stamps.extend(jumped_in.then_some((seat, Stamp::JumpedIn)));
                stamps.extend(card.colour().is_none().then_some((seat, Stamp::Flood(colour))));
                stamps.extend(match run.len() {
                    1 => (card.rank() == Rank::Reverse).then_some((seat, Stamp::Reversed)),
                    count => Some((seat, Stamp::Together(count))),
                });
            }
            Event::WentOut { seat, .. } => stamps.push((seat, Stamp::WentOut)),
            Event::Named { seat, colour } => stamps.push((seat, Stamp::Flood(colour))),
            Event::Skipped { seat } => stamps.push((seat, Stamp::Skipped)),
            Event::Drew { seat, count, cause, .. } if cause != Cause::Choice || count > 1 => {
                stamps.extend((cause == Cause::NoCall).then_some((seat, Stamp::Caught)));
                stamps.push((seat, Stamp::Took(count)));
            }
            Event::Called { seat } => stamps.push((seat, Stamp::Called)),
            Event::Challenged { suspect, bluffed, .. } => {
                stamps.push((suspect, if bluffed { Stamp::Bluffed } else { Stamp::Honest }))
            }
            Event::Gave { to, .. } => stamps.push((to, Stamp::Swapped)),
            _ => {}
        }
    }
    stamps
}

#[derive(Clone, Copy, Default)]
pub struct StampList {
    showing: RwSignal<Vec<(u32, Seat, Stamp)>>,
    begun: StoredValue<u32>,
}

impl StampList {
    pub fn show(self, events: &[Event]) {
        for (seat, moment) in moments_in(events) {
            self.begun.update_value(|id| *id = id.wrapping_add(1));
            self.showing.write().push((self.begun.get_value(), seat, moment));
        }
    }

    pub fn clear(self) {
        self.showing.write().clear();
    }
}

/// For the eyes only: the announcer tells the same.
#[component]
pub fn Stamps(stamps: StampList, ring: Ring) -> impl IntoView {
    let keys = move || stamps.showing.read().iter().map(|shown| shown.0).collect::<Vec<_>>();
    let item = move |id: u32| {
        let showing = stamps.showing.read_untracked();
        let &(_, seat, moment) = showing.iter().find(|shown| shown.0 == id).expect("a key's moment");
        let picture = |picture| view! { <span {..markup(picture)}></span> };
        let verdict = |icon, words: &'static str| view! { <span><Icon icon />{words}</span> };
        let (class, content) = match moment {
            Stamp::Skipped => ("stamp skip", picture(art::sign(Rank::Skip))),
            Stamp::Reversed => ("stamp turn", picture(art::sign(Rank::Reverse))),
            Stamp::Took(count) => ("stamp took", view! { <span>{format!("+{count}")}</span> }),
            Stamp::Called => ("stamp bubble", view! { <span>{t!(uno::call)}</span> }),
            Stamp::Caught => ("stamp ruling", verdict(BsXLg, t!(uno::caught))),
            Stamp::Bluffed => ("stamp ruling", verdict(BsXLg, t!(uno::bluff_stamp))),
            Stamp::Honest => ("stamp ruling fair", verdict(BsCheckLg, t!(uno::fair_stamp))),
            Stamp::Swapped => ("stamp turn", verdict(BsArrowLeftRight, "")),
            Stamp::JumpedIn => ("stamp jump", verdict(BsLightningFill, "")),
            Stamp::Together(count) => ("stamp bubble", view! { <span>{format!("×{count}")}</span> }),
            Stamp::WentOut => ("stamp ruling fair", verdict(BsTrophyFill, t!(uno::out_stamp))),
            Stamp::Flood(_) => ("flood", view! { <span></span> }),
        };
        view! {
            <div
                class=class
                data-at=seat.to_string()
                data-colour=if let Stamp::Flood(colour) = moment { Some(slugs::colour(colour)) } else { None }
                data-spot=ring.spot(seat)
                on:animationend=move |event| if event.target() == event.current_target() {
                    stamps.showing.write().retain(|shown| shown.0 != id);
                }
            >
                {content}
            </div>
        }
    };
    view! { <div class="moments" aria-hidden="true"><For keys item /></div> }
}
