//! Writing and delivering mail.

pub mod compose;
mod courier;
pub mod worker;

pub use courier::Courier;
