//! The coach's pages: a guided hand, the review of a round, and practice from any point of it.

mod board;
mod chances;
mod goes_on;
mod lesson;
mod practice;
mod review;
mod study;
mod verdict;

pub use lesson::LessonPage;
pub use practice::PracticePage;
pub use review::ReviewPage;
