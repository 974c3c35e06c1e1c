//! The coach's pages: a guided hand, the review of a round, and practice from any point of it.

mod board;
mod chances;
mod goes_on;
mod lesson;
mod practice;
mod review;
mod study;
mod verdict;

use crate::prelude::{AnyView, IntoAny};

/// Each of them, by its path.
pub fn page(path: &str) -> Option<AnyView> {
    Some(match path {
        "/uno/learn" => lesson::LessonPage().into_any(),
        "/uno/review" => review::ReviewPage().into_any(),
        "/uno/practice" => practice::PracticePage().into_any(),
        _ => return None,
    })
}
