//! Choosing a table, on the start page or by a link.

pub mod lineup;
pub mod links;
pub mod options;
pub mod saved_rules;
