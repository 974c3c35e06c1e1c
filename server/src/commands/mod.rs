//! One module for each command.

pub mod backup;
pub mod check_health;
pub mod check_rooms;
pub mod copy;
pub mod feedback;
pub mod mail_test;
pub mod serve;
