//! Who sits at the table, and where.

pub mod badges;
pub mod cast;
pub mod mood;
pub mod people;
pub mod ring;
