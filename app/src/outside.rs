//! What follows the app in every page, and is never hydrated. The scripts show each notice when it is due.

use icondata_bs::BsXLg;
use leptos::prelude::*;

use crate::catalogue::t;
use crate::platform::language::{Language, local};
use crate::ui::Icon;

/// `path` is the page's, without a prefix.
pub fn outside(path: &str) -> impl IntoView + use<> {
    view! {
        <div class="visually-hidden" aria-live="polite" data-testid="announcer"></div>
        <p id="unsupported" role="alert">{t!(server::unsupported)}</p>
        <div id="load-failure" class="notice" role="alert" hidden>
            <p>{t!(server::load_failure)}</p>
            <button type="button" class="button small">{t!(server::later)}</button>
            <button type="button" class="button small primary">{t!(server::reload)}</button>
        </div>
        {picker(path)}
        {offers(path)}
        <aside id="releases" aria-label=t!(server::updates) aria-live="polite">
            <div id="update" class="notice" hidden>
                <p>{t!(server::update_ready)}</p>
                <button type="button" class="button small" value="later">{t!(server::later)}</button>
                <button type="button" class="button small primary" value="now">{t!(server::update)}</button>
            </div>
            <div id="erasure" class="notice" hidden>
                <p>{t!(server::erasure)}</p>
                <button type="button" class="button small">{t!(server::understood)}</button>
                <a class="button small primary" href=local("/settings#keeping")>{t!(server::show_how)}</a>
            </div>
        </aside>
    }
}

/// Plain links, so that it works without JavaScript too, as the target of `#languages`.
fn picker(path: &str) -> impl IntoView + use<> {
    let link = |language: Language| {
        let (code, is_current) = (language.code(), language == Language::current());
        view! {
            <a class="button" href=language.address(path) hreflang=code lang=code aria-current=is_current.then_some("true")>
                {language.speak(|| t!(common::own_name))}
            </a>
        }
    };
    view! {
        <dialog id="languages" class="dialog" aria-label=t!(common::language)>
            <div class="dialog-panel">
                <header>
                    <h2>{t!(common::language)}</h2>
                    <a class="icon-button" href="#" aria-label=t!(common::close)><Icon icon=BsXLg /></a>
                </header>
                <div class="dialog-scroll">
                    <div class="languages" translate="no">{Language::all().map(link).collect_view()}</div>
                    <p class="field-error" role="alert" hidden>{t!(server::needs_a_connection)}</p>
                    <div class="stack change-anyway" tabindex="-1" hidden>
                        <b translate="no"></b>
                        <p>{t!(server::change_loses_progress)}</p>
                        <button type="button" class="button small">{t!(server::change_anyway)}</button>
                    </div>
                    <p class="hint">
                        {t!(server::model_translated)}
                        " "
                        <a class="link" href=local("/feedback")>{t!(server::suggest_a_correction)}</a>
                    </p>
                </div>
            </div>
        </dialog>
    }
}

/// Each in the language that it offers. The page is the same for everyone, so it has them all.
fn offers(path: &str) -> impl IntoView + use<> {
    let offer = |language: Language| {
        let [direction, offer, decline] =
            language.speak(|| [t!(common::direction), t!(server::offer), t!(server::decline)]);
        view! {
            <div class="notice" lang=language.code() dir=direction hidden>
                <p><a class="link" href=language.address(path) hreflang=language.code()>{offer}</a></p>
                <button type="button" class="icon-button" aria-label=decline><Icon icon=BsXLg /></button>
            </div>
        }
    };
    let others = Language::all().filter(|&language| language != Language::current());
    view! { <aside id="offers" aria-label=t!(common::language) aria-live="polite">{others.map(offer).collect_view()}</aside> }
}
