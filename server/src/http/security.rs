//! The security headers.

use std::sync::Arc;

use app::Language;
use axum::extract::State;
use axum::http::{HeaderMap, HeaderName, HeaderValue, Uri, header};
use axum::response::Response;
use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};

use super::Pages;
use super::offline::PAGES;
use super::resource::FOR_GOOD;

const NO_FRAMES: &str = "; frame-ancestors 'none'";

pub fn headers(pages: &Pages, public_url: Option<&str>) -> HeaderMap {
    let allow = |text: &&str| format!(" 'sha256-{}'", BASE64_STANDARD.encode(Sha256::digest(text)));
    let [scripts, styles] = [pages.inline_scripts(), pages.inline_styles()]
        .map(|texts| texts.iter().map(allow).collect::<String>());
    // `make dev` adds a script that reloads the page, told by a socket.
    let (scripts, reload) =
        if super::bundle::is_developing() { (" 'unsafe-inline'".into(), " ws:") } else { (scripts, "") };
    let policy = format!(
        "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'{scripts}; style-src 'self'{styles}; \
         img-src 'self' data:; connect-src 'self'{reload}; object-src 'none'; base-uri 'none'; form-action 'self'{NO_FRAMES}"
    );
    // No opener policy: it has Chromium start a process before the first paint, and there is no cookie, login
    // or window message here for it to protect.
    let always = [
        ("content-security-policy", policy.as_str()),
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

pub async fn add(State(headers): State<Arc<HeaderMap>>, address: Uri, mut response: Response) -> Response {
    // The rest govern documents and workers. On these files they would only cost every visitor bytes.
    // The file of pages is the exception: the worker gives its headers to each page.
    let is_asset = response.headers().get(header::CACHE_CONTROL).is_some_and(|caching| caching == FOR_GOOD)
        && !address.path().contains(PAGES);
    let wanted = headers.iter().filter(|(name, _)| !is_asset || *name == header::X_CONTENT_TYPE_OPTIONS);
    response.headers_mut().extend(wanted.map(|(name, value)| (name.clone(), value.clone())));
    if Language::split(address.path()).1 == app::routes::EMBEDDABLE {
        allow_frames(response.headers_mut());
    }
    response
}

fn allow_frames(headers: &mut HeaderMap) {
    headers.remove(header::X_FRAME_OPTIONS);
    if let Some(policy) = headers.get_mut(header::CONTENT_SECURITY_POLICY) {
        let open = policy.as_bytes().strip_suffix(NO_FRAMES.as_bytes()).expect("it comes last");
        *policy = HeaderValue::from_bytes(open).expect("plain ASCII");
    }
}
