//! `POST /api/feedback`: what the server function needs around it. Leptos checks no origin, gives
//! every error status 500, and loses a plain form's fields.

use std::net::SocketAddr;
use std::sync::Arc;

use app::Language;
use app::feedback::{Accepted, Draft, Refusal, Returned, SharedOutbox};
use axum::Json;
use axum::body::{Body, Bytes, HttpBody, to_bytes};
use axum::extract::{ConnectInfo, Request, State};
use axum::http::request::Parts;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Redirect, Response};
use leptos::prelude::provide_context;
use leptos_axum::handle_server_fns_with_context;
use url::form_urlencoded;

use super::crowd::Crowd;
use super::limited_outbox::ClientOutbox;
use super::pages::wants_page;
use super::{ClientPolicy, LimitedOutbox, Pages};

const LARGEST_BODY: usize = 128 * 1024;
/// Costs no more memory than its connection does.
const SMALL_BODY: u64 = 8 * 1024;
/// How many larger ones may be arriving at once.
pub const MOST_LARGE_BODIES: usize = 128;

#[derive(Clone)]
pub struct Endpoint {
    pub outbox: Arc<LimitedOutbox>,
    pub clients: Arc<ClientPolicy>,
    pub pages: Arc<Pages>,
    pub large_bodies: Arc<Crowd>,
}

#[derive(Default)]
struct Form {
    draft: Draft,
    honeypot: String,
    /// The server function's client can name one only in a field.
    language: String,
}

impl Form {
    fn encode(&self) -> String {
        let Self { draft: Draft { name, email, message }, honeypot, language } = self;
        let fields = [
            ("name", name),
            ("email", email),
            ("message", message),
            ("website", honeypot),
            ("language", language),
        ];
        form_urlencoded::Serializer::new(String::new()).extend_pairs(fields).finish()
    }
}

pub async fn receive(
    State(endpoint): State<Endpoint>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    request: Request,
) -> Response {
    let Endpoint { outbox, clients, pages, large_bodies } = endpoint;
    let (request, body) = request.into_parts();
    let language = language_of(&request);
    let (draft, answer) = match read(&request.headers, body, &large_bodies).await {
        Ok(Form { draft, .. }) if !clients.allows_origin(peer.ip(), &request.headers) => {
            tracing::warn!("feedback refused: it came from another origin; behind a proxy, set --public-url");
            (draft, Err(Refusal::ForeignOrigin))
        }
        Ok(mut form) => {
            if clients.limits.no_honeypot {
                form.honeypot.clear();
            }
            let outbox = ClientOutbox { outbox, client: clients.client(peer.ip(), &request.headers) };
            // The body has been read. It goes on without unknown fields, since Leptos's parser would
            // refuse a form over an odd one.
            let screened = Request::from_parts(request.clone(), Body::from(form.encode()));
            (form.draft, run_server_function(screened, Arc::new(outbox), language).await)
        }
        Err(refusal) => (Draft::default(), Err(refusal)),
    };

    let wants_page = wants_page(&request.headers);
    match answer {
        Ok(accepted) if wants_page => {
            Redirect::to(&language.address(&accepted.confirmation())).into_response()
        }
        Ok(accepted) => Json(accepted).into_response(),
        Err(refusal) => {
            let status = status(&refusal);
            let retry_after = match refusal {
                Refusal::TooMany { retry_after } => Some([(header::RETRY_AFTER, retry_after)]),
                _ => None,
            };
            let body = if wants_page {
                pages.refused_form(language, request, Returned { draft, refusal }).await
            } else {
                Json(refusal).into_response()
            };
            (status, retry_after, body).into_response()
        }
    }
}

/// For a refused form that is reloaded.
pub async fn back_to_form(request: Parts) -> Redirect {
    Redirect::to(&language_of(&request).address("/feedback"))
}

fn language_of(request: &Parts) -> Language {
    let mut query = form_urlencoded::parse(request.uri.query().unwrap_or_default().as_bytes());
    let in_query = query.find(|(name, _)| name == "language").map(|(_, tag)| tag);
    let in_header = request.headers.get(header::CONTENT_LANGUAGE).and_then(|tag| tag.to_str().ok());
    let tag = in_query.as_deref().or(in_header).unwrap_or_default().trim().to_ascii_lowercase();
    tag.split('-').next().and_then(Language::from_code).unwrap_or(Language::ENGLISH)
}

async fn collect(body: Body, large_bodies: &Arc<Crowd>) -> Result<Bytes, Refusal> {
    // A declared length is refused before any of the body is waited for.
    if body.size_hint().lower() > LARGEST_BODY as u64 {
        return Err(Refusal::TooLarge);
    }
    let is_small = body.size_hint().upper().is_some_and(|length| length <= SMALL_BODY);
    let whole = to_bytes(body, LARGEST_BODY);
    let bytes = if is_small {
        whole.await
    } else {
        large_bodies.enter().await.until_dismissed(whole).await.ok_or(Refusal::TimedOut)?
    };
    bytes.map_err(|_| Refusal::TooLarge)
}

async fn read(headers: &HeaderMap, body: Body, large_bodies: &Arc<Crowd>) -> Result<Form, Refusal> {
    let bytes = collect(body, large_bodies).await?;
    let content_type = headers.get(header::CONTENT_TYPE).and_then(|value| value.to_str().ok());
    let content_type = content_type.unwrap_or_default().to_ascii_lowercase();
    let is_form = content_type.is_empty() || content_type.starts_with("application/x-www-form-urlencoded");
    // Decoding anything but UTF-8 would store question marks and call it a success.
    if !is_form || percent_encoding::percent_decode(&bytes).decode_utf8().is_err() {
        return Err(Refusal::Malformed);
    }
    let mut form = Form::default();
    for (name, value) in form_urlencoded::parse(&bytes) {
        match &*name {
            "name" => form.draft.name = value.into(),
            "email" => form.draft.email = value.into(),
            "message" => form.draft.message = value.into(),
            "website" => form.honeypot = value.into(),
            "language" => form.language = value.into(),
            _ => {}
        }
    }
    Ok(form)
}

async fn run_server_function(
    request: Request,
    outbox: SharedOutbox,
    language: Language,
) -> Result<Accepted, Refusal> {
    let context = move || {
        provide_context(outbox.clone());
        provide_context(language);
    };
    let response = handle_server_fns_with_context(context, request).await;
    // Only the body tells: Leptos answers a browser's own form with a redirect, whatever the outcome.
    let json = to_bytes(response.into_response().into_body(), usize::MAX).await.unwrap_or_default();
    let answer = serde_json::from_slice(&json).map(Ok).or_else(|_| serde_json::from_slice(&json).map(Err));
    answer.expect("the server function answers in JSON")
}

fn status(refusal: &Refusal) -> StatusCode {
    match refusal {
        Refusal::Invalid(_) => StatusCode::UNPROCESSABLE_ENTITY,
        Refusal::Malformed | Refusal::Honeypot => StatusCode::BAD_REQUEST,
        Refusal::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
        Refusal::ForeignOrigin => StatusCode::FORBIDDEN,
        Refusal::TooMany { .. } => StatusCode::TOO_MANY_REQUESTS,
        Refusal::OutboxFull
        | Refusal::NoMailbox
        | Refusal::NotStored
        | Refusal::Unreachable
        | Refusal::TimedOut => StatusCode::SERVICE_UNAVAILABLE,
    }
}
