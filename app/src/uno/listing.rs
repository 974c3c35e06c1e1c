//! UNO as the hub sees it.

use crate::catalogue::t;
use crate::stored::{Listing, storage_keys};

pub const LISTING: Listing = Listing {
    id: "uno",
    name: || t!(common::uno_name),
    tagline: || t!(common::uno_tagline),
    art: include_str!("art.svg"),
    keys: storage_keys!("uno"),
};
