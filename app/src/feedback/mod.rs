//! The feedback form, its validation and its server function.

mod answer;
mod form;
#[cfg(feature = "ssr")]
mod receipt;
mod send;
mod sent;
mod submission;
mod validation;
mod waiting;
mod withdrawn;

pub use answer::{Accepted, Refusal};
pub use form::Returned;
#[cfg(feature = "ssr")]
pub use receipt::{Receipt, name_in_english};
pub use send::SendFeedback;
#[cfg(feature = "ssr")]
pub use send::{Outbox, SharedOutbox};
pub use validation::{Draft, Feedback, Problems, mailable};
pub(crate) use waiting::{DRAFT, ORIGINAL, WAITING, is_any_waiting, watch as watch_waiting};
pub(crate) use withdrawn::WITHDRAWN;

use crate::prelude::{AnyView, IntoAny};

/// Each of its pages, by its path.
pub(crate) fn page(path: &str) -> Option<AnyView> {
    Some(match path {
        "/feedback" => form::FormPage().into_any(),
        "/feedback/sent" => sent::SentPage().into_any(),
        _ => return None,
    })
}
