//! A page's stay in a room, and the socket under it.

mod line;
pub mod session;
pub mod stored;
