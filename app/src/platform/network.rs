//! This site's server, by request or by WebSocket.

use js_sys::Array;
use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{MessageEvent, RequestInit, Response, WebSocket};

use super::sharing::origin;

/// It tells the server what this site is called, which a proxy may hide. The server then lets a socket in too.
fn request(method: &str) -> RequestInit {
    let (request, header) = (RequestInit::new(), Array::of2(&"x-page-origin".into(), &origin().into()));
    request.set_method(method);
    request.set_headers(&Array::of1(&header));
    request
}

/// The answer's status and text. `None` if there was none.
pub async fn post(path: &str, body: &str) -> Option<(u16, String)> {
    let request = request("POST");
    request.set_body(&body.into());
    let response: Response =
        JsFuture::from(window().fetch_with_str_and_init(path, &request)).await.ok()?.unchecked_into();
    Some((response.status(), JsFuture::from(response.text().ok()?).await.ok()?.as_string()?))
}

/// Whether the server itself answers. The service worker leaves a `HEAD` alone.
pub async fn is_server_up() -> bool {
    let answer = JsFuture::from(window().fetch_with_str_and_init("/icon.svg", &request("HEAD"))).await;
    // A proxy answers for a server that has stopped.
    answer.is_ok_and(|response| response.unchecked_into::<Response>().status() < 500)
}

pub enum SocketEvent {
    Opened,
    Message(String),
    Closed,
}

/// Closes when it is dropped, and is not heard from again.
pub struct Socket {
    socket: WebSocket,
    _listener: Closure<dyn Fn(MessageEvent)>,
}

impl Socket {
    pub fn open(path: &str, on_event: impl Fn(SocketEvent) + 'static) -> Option<Self> {
        let socket = WebSocket::new(&(origin().replacen("http", "ws", 1) + path)).ok()?;
        let listener = Closure::<dyn Fn(MessageEvent)>::new(move |event: MessageEvent| {
            on_event(match event.type_().as_str() {
                "open" => SocketEvent::Opened,
                "message" => SocketEvent::Message(event.data().as_string().unwrap_or_default()),
                _ => SocketEvent::Closed,
            });
        });
        listen(&socket, Some(listener.as_ref().unchecked_ref()));
        Some(Self { socket, _listener: listener })
    }

    fn is_open(&self) -> bool {
        self.socket.ready_state() == WebSocket::OPEN
    }

    /// Does nothing unless it is open.
    pub fn send(&self, text: &str) {
        if self.is_open() {
            let _ = self.socket.send_with_str(text);
        }
    }
}

fn listen(socket: &WebSocket, listener: Option<&js_sys::Function>) {
    socket.set_onopen(listener);
    socket.set_onmessage(listener);
    socket.set_onclose(listener);
}

impl Drop for Socket {
    fn drop(&mut self) {
        listen(&self.socket, None);
        let _ = self.socket.close();
    }
}
