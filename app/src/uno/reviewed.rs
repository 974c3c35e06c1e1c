//! The round that the review page opens, and the link that hands it over.

use games::save::{self, LoadError, Saved};
use games::uno::Seat;
use games::uno::review::Record;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::LISTING;
use super::seating::people::People;
use crate::catalogue::t;
use crate::platform::address;
use crate::platform::storage::Slot;
use crate::prelude::*;
use crate::table::Names;

/// While it is empty, the page opens the last game that was finished here.
pub const REVIEWED: Slot<Reviewed> = Slot::new("parlour.scratch.review");

/// A room passes its record on unread.
#[derive(Clone, Serialize, Deserialize)]
pub struct Reviewed<R = Record> {
    pub record: R,
    /// One for each seat.
    pub names: Vec<String>,
    /// Of a room's players, who aren't the people of this device.
    #[serde(default)]
    pub people: Option<People>,
    /// The reader's. People who share a device, and spectators, have none.
    pub seat: Option<Seat>,
    /// The path of the page that led here.
    pub from: String,
}

impl Saved for Reviewed {
    const VERSION: u32 = 2;

    fn upgrade(_version: u32, data: &Value) -> Result<Self, LoadError> {
        Ok(Self {
            record: Record::from_version_1(&data["record"])?,
            names: save::read(&data["names"])?,
            people: None,
            seat: save::read(&data["seat"])?,
            from: save::read(&data["from"])?,
        })
    }

    fn is_valid(&self) -> bool {
        (self.from.starts_with("/uno/") || self.from.starts_with("/room/"))
            && self.people.iter().all(People::is_valid)
    }
}

impl<R> Reviewed<R> {
    pub fn new(record: R, names: &Names, from: String) -> Self {
        let seat = names.0.iter().position(|person| person.is_reader);
        let names = names.0.iter().map(|person| person.name.clone()).collect();
        Self { record, names, people: None, seat, from }
    }
}

/// Nothing without a record.
pub fn review_link(record: Option<Record>, names: Names) -> Option<AnyView> {
    let record = record?;
    let hand_over = move |_| REVIEWED.replace(Some(&Reviewed::new(record.clone(), &names, address::path())));
    Some(view! { <a class="button" href=review_address() on:click=hand_over>{t!(uno::review)}</a> })
}

pub fn review_address() -> String {
    local(&LISTING.path("/review"))
}

#[cfg(test)]
mod tests {
    use games::uno::review::Replay;

    use super::*;

    #[test]
    fn each_version_opens_for_review() {
        let fixtures = [
            include_str!("../../games/tests/fixtures/scratch.review-1.json"),
            include_str!("../../games/tests/fixtures/scratch.review-2.json"),
        ];
        let [first, second] = fixtures.map(|text| {
            let Reviewed { record, names, seat, from, .. } = save::decode(text).unwrap();
            (Replay::new(&record).unwrap().frames().len(), names, seat, from)
        });
        assert_eq!(first, second);
        assert_eq!((first.0 > 2, first.2), (true, Some(0)));
    }
}
