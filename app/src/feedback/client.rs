//! The browser's client for the server function, which also says what language the page is in.

use futures::{Sink, Stream};
use leptos::server_fn::Bytes;
use leptos::server_fn::client::Client;
use leptos::server_fn::client::browser::BrowserClient;
use leptos::server_fn::request::browser::BrowserRequest;
use leptos::server_fn::response::browser::BrowserResponse;

use super::Refusal;
use crate::platform::language::Language;

/// By a header, since the server function's fields are those of the first release.
pub struct InLanguage;

impl Client<Refusal> for InLanguage {
    type Request = BrowserRequest;
    type Response = BrowserResponse;

    fn send(request: BrowserRequest) -> impl Future<Output = Result<BrowserResponse, Refusal>> + Send {
        request.headers().set("content-language", Language::current().code());
        <BrowserClient as Client<Refusal>>::send(request)
    }

    fn open_websocket(
        path: &str,
    ) -> impl Future<
        Output = Result<
            (impl Stream<Item = Result<Bytes, Bytes>> + Send + 'static, impl Sink<Bytes> + Send + 'static),
            Refusal,
        >,
    > + Send {
        <BrowserClient as Client<Refusal>>::open_websocket(path)
    }

    fn spawn(future: impl Future<Output = ()> + Send + 'static) {
        <BrowserClient as Client<Refusal>>::spawn(future);
    }
}
