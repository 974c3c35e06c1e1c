//! Simon Says as the hub sees it.

use crate::catalogue::t;
use crate::stored::{Listing, storage_keys};

pub const LISTING: Listing = Listing {
    id: "simon",
    name: || t!(common::simon_name),
    tagline: || t!(common::simon_tagline),
    art: include_str!("art.svg"),
    keys: storage_keys!("simon"),
};
