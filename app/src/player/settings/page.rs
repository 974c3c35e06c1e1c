//! Preferences, installing, and the way to a backup.

use games::Pace;

use super::transfer::Transfer;
use crate::catalogue::t;
use crate::hub::InstallSteps;
use crate::platform::audio::{self, Tone, Wave};
use crate::platform::device;
use crate::prelude::*;
use crate::ui::{
    AutoCallToggle, BackLink, Chip, Chips, LanguageLink, Page, PreferenceStore, PreferenceToggle,
    ShortcutsToggle, on_mount,
};

#[component]
pub fn SettingsPage() -> impl IntoView {
    let preferences = PreferenceStore::get();
    // A choice made before the page can store it would be lost without a word.
    let waiting = RwSignal::new(true);
    let has_haptics = RwSignal::new(true);
    on_mount(move || {
        waiting.set(false);
        has_haptics.set(device::has_haptics());
    });
    view! {
        <Page title=t!(common::settings) description=t!(player::settings_description) class="reading player" footer=false>
            <BackLink label=t!(common::all_games) href="/" />
            <h1>{t!(common::settings)}</h1>
            <div class="panel"><LanguageLink /></div>
            <fieldset class="panel" disabled=waiting>
                <legend>{t!(player::sound_and_touch)}</legend>
                <Volume />
                <PreferenceToggle label=t!(common::mute) field=|preferences| &mut preferences.muted />
                <div class="haptics" hidden=move || !has_haptics.get()>
                    <PreferenceToggle label=t!(player::haptics) field=|preferences| &mut preferences.haptics />
                </div>
            </fieldset>
            <fieldset class="panel" disabled=waiting>
                <legend>{t!(player::play_settings)}</legend>
                <PreferenceToggle label=t!(player::reduce_motion) field=|preferences| &mut preferences.reduced_motion />
                <ShortcutsToggle />
                <AutoCallToggle />
                <Chips
                    name="pace"
                    legend=t!(player::game_pace)
                    choices=[
                        Chip::new(Some(Pace::Slow), t!(player::slow)),
                        Chip::new(Some(Pace::Normal), t!(player::normal)),
                        Chip::new(Some(Pace::Fast), t!(player::fast)),
                        Chip::new(None, t!(player::wait_for_me)),
                    ]
                    chosen=move || Some(preferences.current().pace).filter(|_| !preferences.current().wait_for_me)
                    on_choose=move |pace| preferences.change(|preferences| {
                        (preferences.pace, preferences.wait_for_me) = (pace.unwrap_or_default(), pace.is_none());
                    })
                />
                <p class="hint">{t!(player::pace_hint)}</p>
            </fieldset>
            <fieldset class="panel" id="keeping" disabled=waiting>
                <legend>{t!(player::your_data)}</legend>
                <Transfer />
            </fieldset>
            <section class="panel" aria-label=t!(common::install)>
                <h2>{t!(common::install)}</h2>
                <p class="hint">{t!(player::install_hint)}</p>
                <p class="offline-ready occasion">{t!(player::offline_ready)}</p>
                <InstallSteps />
                <button type="button" class="button install">{t!(common::install_parlour)}</button>
            </section>
        </Page>
    }
}

#[component]
fn Volume() -> impl IntoView {
    let preferences = PreferenceStore::get();
    let set = move |event| {
        let volume = event_target_value(&event).parse().unwrap_or(100);
        preferences.change(|preferences| preferences.volume = volume);
    };
    view! {
        <label class="toggle slider">
            {t!(player::volume)}
            <input
                type="range" min="0" max="100" step="5" value="100"
                prop:value=move || preferences.current().volume.to_string()
                on:input=set
                on:change=|_| audio::play(&[Tone::new(Wave::Sine, 784.0, 0.3)])
            />
        </label>
    }
}
