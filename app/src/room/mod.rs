//! Online rooms: their pages, and a table that is backed by a socket.

mod afterwards;
mod attention;
mod awake;
mod clock;
mod code_form;
mod door;
mod entrance;
mod games;
mod invitation;
mod line;
mod lobby;
mod menu;
mod page;
mod people;
mod racers;
mod reactions;
mod session;
mod stored;
mod table;
mod waiting;
mod words;

pub use entrance::EntrancePage;
pub use page::RoomPage;
