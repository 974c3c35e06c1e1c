//! The headers on every response.

use std::collections::BTreeSet;
use std::sync::Arc;

use axum::extract::State;
use axum::http::{HeaderMap, HeaderName, HeaderValue};
use axum::response::Response;
use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};

pub fn headers(inline_scripts: BTreeSet<&str>, public_url: Option<&str>) -> HeaderMap {
    let allow = |script: &&str| format!(" 'sha256-{}'", BASE64_STANDARD.encode(Sha256::digest(script)));
    let scripts: String = inline_scripts.iter().map(allow).collect();
    let reload = if super::is_developing() { " ws:" } else { "" };
    let policy = format!(
        "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'{scripts}; connect-src 'self'{reload}; \
         object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    );
    let always = [
        ("content-security-policy", policy.as_str()),
        ("cross-origin-opener-policy", "same-origin"),
        ("permissions-policy", "camera=(), geolocation=(), microphone=()"),
        // Not `no-referrer`, which makes our own form post with `Origin: null`.
        ("referrer-policy", "same-origin"),
        ("x-content-type-options", "nosniff"),
        ("x-frame-options", "DENY"),
    ];
    let is_https = public_url.is_some_and(|url| url.starts_with("https:"));
    (always.into_iter().chain(is_https.then_some(("strict-transport-security", "max-age=31536000"))))
        .map(|(name, value)| {
            (HeaderName::from_static(name), HeaderValue::from_str(value).expect("plain ASCII"))
        })
        .collect()
}

pub async fn add(State(headers): State<Arc<HeaderMap>>, mut response: Response) -> Response {
    response.headers_mut().extend(headers.iter().map(|(name, value)| (name.clone(), value.clone())));
    response
}
