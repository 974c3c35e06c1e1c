//! What comes back from sending feedback.

use leptos::server_fn::codec::JsonEncoding;
use leptos::server_fn::error::{FromServerFnError, ServerFnErrorErr};
use serde::{Deserialize, Serialize};

use super::Problems;
use crate::catalogue::t;

/// The message is on the server's disk.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Accepted {
    pub reference: String,
    /// Whether the visitor will be sent a receipt.
    pub receipt: bool,
}

impl Accepted {
    /// From the query of that page. Anyone can write one, so it gives nothing that isn't shaped like
    /// `7K2M-9QXD`.
    pub fn from_query(parameters: &[(String, String)]) -> Option<Self> {
        let get =
            |wanted| parameters.iter().find(|(name, _)| name == wanted).map(|(_, value)| value.as_str());
        let is_half = |half: &str| {
            half.len() == 4 && half.bytes().all(|byte| byte.is_ascii_digit() || byte.is_ascii_uppercase())
        };
        let reference = get("reference")?;
        let (first, second) = reference.split_once('-')?;
        (is_half(first) && is_half(second))
            .then(|| Self { reference: reference.into(), receipt: get("receipt") == Some("yes") })
    }

    /// The address of the page that confirms it.
    pub fn confirmation(&self) -> String {
        let receipt = if self.receipt { "&receipt=yes" } else { "" };
        format!("/feedback/sent?reference={}{receipt}", self.reference)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub enum Refusal {
    #[error("{}", t!(feedback::refused_invalid))]
    Invalid(Problems),
    #[error("{}", t!(feedback::refused_malformed))]
    Malformed,
    #[error("{}", t!(feedback::refused_too_large))]
    TooLarge,
    #[error("{}", t!(feedback::refused_honeypot))]
    Honeypot,
    #[error("{}", t!(feedback::refused_foreign_origin))]
    ForeignOrigin,
    #[error("{}", t!(feedback::refused_too_many, minutes = retry_after.div_ceil(60)))]
    TooMany { retry_after: u64 },
    #[error("{}", t!(feedback::refused_outbox_full))]
    OutboxFull,
    #[error("{}", t!(feedback::refused_no_mailbox))]
    NoMailbox,
    #[error("{}", t!(feedback::refused_not_stored))]
    NotStored,
    #[error("{}", t!(feedback::refused_unreachable))]
    Unreachable,
    #[error("{}", t!(feedback::refused_timed_out))]
    TimedOut,
}

impl FromServerFnError for Refusal {
    type Encoder = JsonEncoding;

    fn from_server_fn_error(_error: ServerFnErrorErr) -> Self {
        // In the browser, an answer that can't be read is a proxy's or a captive portal's.
        if cfg!(feature = "ssr") { Self::Malformed } else { Self::Unreachable }
    }
}
