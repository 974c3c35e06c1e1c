//! A round that is over: replayed, and judged by what its player could know at each move.

mod choices;
mod grade;
mod judging;
mod migration;
mod record;
mod replay;
mod reviewer;
mod rival;

pub use choices::Choices;
pub use grade::{Grade, Grader};
pub use judging::{Judgement, Slip};
pub use record::Record;
pub use replay::{Frame, Replay};
pub use reviewer::{Review, Reviewer, turning_points};
pub use rival::Rival;
