//! The browser. Call these from effects and event handlers only: the server has none of it.

pub mod audio;
pub mod device;
pub mod notice;
pub mod storage;
