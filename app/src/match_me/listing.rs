//! Match Me as the hub sees it.

use crate::catalogue::t;
use crate::stored::{Listing, storage_keys};

pub const LISTING: Listing = Listing {
    id: "match",
    name: || t!(common::match_name),
    tagline: || t!(common::match_tagline),
    art: include_str!("art.svg"),
    keys: storage_keys!("match"),
};
