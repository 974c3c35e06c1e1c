//! The feedback form, its validation and its server function.

mod answer;
mod form;
mod send;
mod sent;
mod validation;
mod waiting;

pub use answer::{Accepted, Refusal};
pub use form::Returned;
pub(crate) use form::{DRAFT, FormPage};
pub use send::SendFeedback;
#[cfg(feature = "ssr")]
pub use send::{Outbox, SharedOutbox};
pub(crate) use sent::SentPage;
pub use validation::{Draft, Feedback, Problems, mailable};
pub(crate) use waiting::{WAITING, send_waiting_when_online};
