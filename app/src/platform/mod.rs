//! The browser. Call these from effects and event handlers only: the server has none of it but `language` and
//! the numbers in `intl`.

pub mod address;
pub mod assets;
pub mod audio;
pub mod canvas;
pub mod database;
pub mod dates;
pub mod device;
pub mod files;
pub mod geometry;
pub mod intl;
pub mod keyboard;
pub mod language;
pub mod network;
pub mod notice;
pub mod paint;
pub mod photos;
pub mod remote;
pub mod sharing;
pub mod speech;
pub mod storage;
pub mod timer;
pub mod wake;
