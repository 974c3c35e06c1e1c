//! The server function behind `POST /api/feedback`.

use leptos::prelude::*;

use super::{Accepted, Refusal};

/// Where valid feedback goes. The server provides one as context, for the client that is asking.
#[cfg(feature = "ssr")]
pub trait Outbox: Send + Sync {
    /// Succeeds only once the message is safely stored. The same message again gets the same answer.
    fn submit(
        &self,
        feedback: super::Feedback,
    ) -> std::pin::Pin<Box<dyn Future<Output = Result<Accepted, Refusal>> + Send>>;
}

#[cfg(feature = "ssr")]
pub type SharedOutbox = std::sync::Arc<dyn Outbox>;

#[server(prefix = "/api", endpoint = "feedback")]
pub async fn send_feedback(
    #[server(default)] name: String,
    #[server(default)] email: String,
    #[server(default)] message: String,
    #[server(default)] website: String,
    #[server(default)] language: String,
) -> Result<Accepted, Refusal> {
    if let Some(language) = crate::platform::language::Language::from_code(&language) {
        provide_context(language);
    }
    if !website.trim().is_empty() {
        return Err(Refusal::Honeypot);
    }
    let feedback = super::Draft { name, email, message }.validate().map_err(Refusal::Invalid)?;
    expect_context::<SharedOutbox>().submit(feedback).await
}
