//! The table, whatever backs it, and what is said and asked at it.

mod bar;
pub mod caption;
pub mod curtain;
pub mod dialogs;
pub mod felt;
mod finale;
pub mod firsts;
mod keys;
mod picker;
mod piles;
mod responses;
pub mod result;
mod seats;
mod shelf;
pub mod stage;
pub mod standings;
pub mod warming;
