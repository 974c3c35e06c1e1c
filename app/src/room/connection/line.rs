//! A socket that mends itself. It is never trusted to say that it is dead.

use std::rc::Rc;

use games::Millis;
use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;
use rooms::Request;

use crate::platform::device;
use crate::platform::network::{self, Socket, SocketEvent};
use crate::platform::timer::Timer;
use crate::ui::use_listener;

const HEARTBEAT: Millis = 5_000;
/// For a socket to open, or a ping to be answered.
const PATIENCE: Millis = 5_000;
/// The same, when a phone has just woken or changed its network.
const PROBE: Millis = 1_000;
/// With its jitter, this still has a seat back within two seconds of the server.
const LONGEST_BACKOFF: Millis = 1_200;
const JITTER: u32 = 300;

struct State {
    path: String,
    listener: Rc<dyn Fn(SocketEvent)>,
    socket: Option<Socket>,
    /// For whatever is next if nothing is heard: a ping, giving up, or another try.
    timer: Option<Timer>,
    failures: u32,
    is_wanted: bool,
}

#[derive(Clone, Copy)]
pub struct Line(StoredValue<State, LocalStorage>);

impl Line {
    pub fn new(path: String) -> Self {
        let state = State {
            path,
            listener: Rc::new(|_| ()),
            socket: None,
            timer: None,
            failures: 0,
            is_wanted: false,
        };
        let this = Self(StoredValue::new_local(state));
        use_listener(ev::online, move |_| this.probe());
        use_listener(ev::offline, move |_| this.probe());
        use_listener(ev::pageshow, move |_| this.probe());
        use_listener(ev::visibilitychange, move |_| {
            if !device::is_hidden() {
                this.probe();
            }
        });
        // An open socket would keep the page out of the back/forward cache.
        use_listener(ev::pagehide, move |_| this.hang_up());
        on_cleanup(move || this.stop());
        this
    }

    pub fn listen(self, listener: impl Fn(SocketEvent) + 'static) {
        self.0.write_value().listener = Rc::new(listener);
    }

    pub fn start(self) {
        self.0.write_value().is_wanted = true;
        self.connect();
    }

    pub fn stop(self) {
        self.0.try_update_value(|state| state.is_wanted = false);
        self.hang_up();
    }

    pub fn send(self, request: &Request) {
        if let Some(socket) = &self.0.read_value().socket {
            socket.send(&serde_json::to_string(request).expect("plain data"));
        }
    }

    /// Since the server last let a socket in.
    pub fn failures(self) -> u32 {
        self.0.read_value().failures
    }

    pub fn note_success(self) {
        self.0.write_value().failures = 0;
    }

    fn hang_up(self) {
        self.0.try_update_value(|state| {
            state.socket = None;
            state.timer.take().into_iter().for_each(Timer::cancel);
        });
    }

    fn after(self, wait: Millis, next: fn(Self)) {
        let earlier = self.0.write_value().timer.replace(Timer::after(wait, move || next(self)));
        earlier.into_iter().for_each(Timer::cancel);
    }

    fn tell(self, event: SocketEvent) {
        let listener = self.0.read_value().listener.clone();
        listener(event);
    }

    fn connect(self) {
        let socket = Socket::open(&self.0.read_value().path, move |event| match event {
            SocketEvent::Closed => self.give_up(),
            SocketEvent::Opened => self.tell(event),
            SocketEvent::Message(_) => {
                self.after(HEARTBEAT, |this| this.ping(PATIENCE));
                self.tell(event);
            }
        });
        self.0.write_value().socket = socket;
        self.after(PATIENCE, Self::give_up);
    }

    fn ping(self, patience: Millis) {
        self.send(&Request::Ping);
        self.after(patience, Self::give_up);
    }

    fn give_up(self) {
        self.hang_up();
        let failures = self.failures();
        self.0.write_value().failures = failures.saturating_add(1);
        let backoff = (Millis::from(failures) * 300).min(LONGEST_BACKOFF);
        let retry = if failures == 0 { Self::connect } else { Self::connect_if_up };
        self.after(backoff + Millis::from(device::random_number() % JITTER), retry);
        self.tell(SocketEvent::Closed);
    }

    /// Firefox holds a socket back for longer after each that has failed, up to a minute. A request costs nothing.
    fn connect_if_up(self) {
        self.after(PATIENCE, Self::give_up);
        let waiting = self.0.read_value().timer;
        spawn_local(async move {
            let is_up = network::is_server_up().await;
            match self.0.try_with_value(|state| state.timer == waiting) {
                Some(true) if is_up => self.connect(),
                Some(true) => self.give_up(),
                _ => {}
            }
        });
    }

    fn probe(self) {
        match self.0.with_value(|state| (state.is_wanted, state.socket.is_some())) {
            (false, _) => {}
            (true, true) => self.ping(PROBE),
            (true, false) => self.connect(),
        }
    }
}
