//! The round that the review page opens, and the link that hands it over.

use games::save::Saved;
use games::uno::review::Record;
use games::uno::{Seat, SeatView};
use serde::{Deserialize, Serialize};

use super::LISTING;
use crate::catalogue::t;
use crate::platform::address;
use crate::platform::storage::Slot;
use crate::prelude::*;
use crate::table::Names;

/// While it is empty, the page opens the last game that was finished here.
pub const REVIEWED: Slot<Reviewed> = Slot::new("parlour.scratch.review");

#[derive(Clone, Serialize, Deserialize)]
pub struct Reviewed {
    pub record: Record,
    /// One for each seat.
    pub names: Vec<String>,
    /// The reader's. People who share a device, and spectators, have none.
    pub seat: Option<Seat>,
    /// The path of the page that led here.
    pub from: String,
}

impl Saved for Reviewed {
    const VERSION: u32 = 1;

    fn is_valid(&self) -> bool {
        self.from.starts_with("/uno/") || self.from.starts_with("/room/")
    }
}

impl Reviewed {
    /// None until the round is over.
    pub fn new(view: &SeatView, names: &Names, from: String) -> Option<Self> {
        let seat = names.0.iter().position(|person| person.is_reader);
        let names = names.0.iter().map(|person| person.name.clone()).collect();
        Some(Self { record: Record::of(view)?, names, seat, from })
    }
}

pub fn review_link(view: SeatView, names: Names) -> AnyView {
    // To leave a room's page would be to leave its seat to a bot.
    let target = view.settings.is_apart().then_some("_blank");
    let warning = target.map(|_| t!(common::opens_in_new_tab, label = t!(uno::review)));
    let hand_over = move |_| REVIEWED.replace(Reviewed::new(&view, &names, address::path()).as_ref());
    view! { <a class="button" href=local(&LISTING.path("/review")) target=target title=warning on:click=hand_over>{t!(uno::review)}</a> }
}
