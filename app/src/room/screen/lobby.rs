//! Between games, on a big screen. It never scrolls, so the host's choices are in dialogs.

use crate::catalogue::t;
use crate::platform::audio::{self, Tone, Wave};
use crate::prelude::*;
use crate::room::as_host::{AsHost, Part};
use crate::room::connection::session::Session;
use crate::room::games::Kits;
use crate::room::invitation::Invitation;
use crate::room::lobby::{bots, next_game, options, rules, start_buttons};
use crate::room::people::People;
use crate::room::reactions::Bubble;
use crate::room::settings::{LeaveButton, Settings};
use crate::room::waiting::{Wait, WaitNote};
use crate::ui::{Dialog, MuteButton, Page, effect, memo};

const WELCOME: Tone = Tone::new(Wave::Sine, 520.0, 0.18).sliding_to(880.0);

pub fn lobby(session: Session, kits: Kits) -> AnyView {
    let (count, bots) = (session.select(|view| view.members.len()), bots(session, kits));
    let crowd = memo(move || match count.get() + bots.read().len() {
        ..=6 => "few",
        7..=12 => "some",
        _ => "many",
    });
    let mut before = count.get_untracked();
    effect(move || {
        if std::mem::replace(&mut before, count.get()) < before {
            audio::play(&[WELCOME]);
        }
    });
    let (is_host, choosing, menu_open) =
        (session.select(|view| view.is_host()), RwSignal::new(false), RwSignal::new(false));
    view! {
        <Page title=t!(screen::title) description=t!(room::description) class="room big-lobby" footer=false>
            <section class="way-in" aria-labelledby="way-in">
                <h2 id="way-in">{t!(screen::scan_to_join)}</h2>
                <Invitation code=session.code />
            </section>
            <header>
                <div>{next_game(session)}</div>
                <p class="head-count" data-testid="head-count">{move || t!(screen::people, count = count.get())}</p>
            </header>
            <div class="crowd" data-crowd=move || crowd.get()>
                <People session bots />
                {rules(session, kits)}
            </div>
            <p class="aside" data-testid="aside">{move || session.aside()}</p>
            <div class="controls">
                {start_buttons(session)}
                <Show when=is_host><button type="button" class="button" on:click=move |_| choosing.set(true)>{t!(screen::choose_the_game)}</button></Show>
                <button type="button" class="button" on:click=move |_| menu_open.set(true)>{t!(common::menu)}</button>
                <MuteButton />
            </div>
            <Dialog title=t!(screen::choose_the_game) class="choosing" open=Signal::derive(move || choosing.get() && is_host.get()) on_dismiss=move || choosing.set(false)>
                <div class="dialog-scroll">{options(session, kits)}</div>
                <button type="button" class="button primary" on:click=move |_| choosing.set(false)>{t!(screen::done)}</button>
            </Dialog>
            <Dialog title=t!(room::menu_title) class="room-menu" open=menu_open on_dismiss=move || menu_open.set(false)>
                <WaitNote session wait=|_| Wait::default() with_remarks=true />
                <div class="dialog-scroll">
                    <Settings session />
                    <AsHost session part=Part::People(bots) />
                </div>
                <div class="ways-out"><LeaveButton session class="button" /></div>
            </Dialog>
            <Bubble session />
        </Page>
    }
}
