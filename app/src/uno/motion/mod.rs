//! What moves over the table.

pub mod flights;
pub mod stamps;
