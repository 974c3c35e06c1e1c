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
pub(crate) use form::FormPage;
pub use form::Returned;
#[cfg(feature = "ssr")]
pub use receipt::{Receipt, name_in_english};
pub use send::SendFeedback;
#[cfg(feature = "ssr")]
pub use send::{Outbox, SharedOutbox};
pub(crate) use sent::SentPage;
pub use validation::{Draft, Feedback, Problems, mailable};
pub(crate) use waiting::{DRAFT, ORIGINAL, WAITING, send_waiting_when_online, watch as watch_waiting};
pub(crate) use withdrawn::WITHDRAWN;
