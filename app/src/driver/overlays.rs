//! What a player sees of the driver: the pause, and its questions.

use games::save::LoadError;
use icondata_bs::{BsPauseFill, BsPlayFill};
use leptos::prelude::*;

use super::runner::Question;
use super::{Driver, Playable};
use crate::platform::device;
use crate::ui::{Dialog, DockButton, Icon, after_render, announcer, effect};

#[component]
pub fn PauseButton<G: Playable>(
    driver: Driver<G>,
    #[prop(optional, into)] unavailable: Signal<bool>,
) -> impl IntoView {
    let disabled = Signal::derive(move || driver.is_paused() || unavailable.get());
    view! { <DockButton label="Pause" icon=BsPauseFill disabled on_press=move || driver.pause() /> }
}

/// Covers the board while the game is paused, and leaves the dock in reach.
#[component]
pub fn PausePanel<G: Playable>(
    driver: Driver<G>,
    /// Selects what gets the focus when play goes on.
    resume_at: &'static str,
) -> impl IntoView {
    let mut was_paused = false;
    effect(move || {
        let paused = driver.is_paused();
        if paused {
            announcer::say("");
            after_render(|| device::focus(".pause-panel button"));
        } else if was_paused {
            after_render(move || device::focus(resume_at));
        }
        was_paused = paused;
    });
    view! {
        <Show when=move || driver.is_paused()>
            <section class="pause-panel" aria-labelledby="pause-title">
                <h2 id="pause-title">"Paused"</h2>
                <button type="button" class="button primary large" on:click=move |_| driver.resume()>
                    <Icon icon=BsPlayFill />
                    "Resume"
                </button>
            </section>
        </Show>
    }
}

struct Wording {
    title: &'static str,
    text: String,
    /// The first is the one that loses nothing.
    answers: Vec<(&'static str, Answer)>,
}

#[derive(Clone, Copy)]
enum Answer {
    AsAsked,
    WithoutLink,
    KeepThis,
}

fn wording(question: Question, has_save: bool) -> Wording {
    let continue_saved = ("Continue saved game", Answer::WithoutLink);
    let (title, text, answers) = match question {
        Question::UnreadableSave(error) => {
            let text = match error {
                LoadError::Damaged => "It is damaged. It has been kept aside, not erased.",
                LoadError::Newer => {
                    "It comes from a newer release of Parlour, and is kept for that. A new game here won’t be saved."
                }
            };
            ("Your saved game couldn’t be opened", text.into(), vec![("New game", Answer::AsAsked)])
        }
        Question::BadLink(problem) => {
            let cost = if has_save { " A new game replaces your saved one." } else { "" };
            let answers =
                has_save.then_some(continue_saved).into_iter().chain([("New game", Answer::AsAsked)]);
            ("This link doesn’t work", problem + cost, answers.collect())
        }
        Question::LinkOrSave => (
            "You have a game under way",
            "Starting this one will replace it.".into(),
            vec![continue_saved, ("Start the new game", Answer::AsAsked)],
        ),
        Question::ThisOrSave => (
            "Another tab has a newer game",
            "Only one can be kept.".into(),
            vec![("Use the newer game", Answer::WithoutLink), ("Keep this game", Answer::KeepThis)],
        ),
        Question::EndedElsewhere => (
            "This game has ended",
            "It was finished or replaced in another tab.".into(),
            vec![if has_save { continue_saved } else { ("New game", Answer::WithoutLink) }],
        ),
    };
    Wording { title, text, answers }
}

#[component]
pub fn Questions<G: Playable>(driver: Driver<G>) -> impl IntoView {
    let on_answer = Callback::new(move |answer| match answer {
        Answer::AsAsked => driver.deal_as_asked(),
        Answer::WithoutLink => driver.open_without_link(),
        Answer::KeepThis => driver.keep_this_game(),
    });
    question_dialog(driver.question, G::LISTING, on_answer)
}

fn question_dialog(
    question: RwSignal<Option<Question>>,
    game: &'static super::Listing,
    on_answer: Callback<Answer>,
) -> impl IntoView {
    let wording = move || Some(wording(question.get()?, game.has_save()));
    let title = Signal::derive(move || wording().map_or("", |wording| wording.title).to_owned());
    let button = move |(place, (label, answer)): (usize, (&'static str, Answer))| {
        let choose = move |_| {
            on_answer.run(answer);
            // Nothing had the focus before a question that came with the page.
            after_render(|| after_render(|| device::focus(".pause-panel button, main [tabindex='0']")));
        };
        view! { <button type="button" class="button" class:primary=place == 0 on:click=choose>{label}</button> }
    };
    view! {
        <noscript inner_html=r#"<p class="notice">The games need JavaScript. The rules and the feedback form work without it.</p>"#></noscript>
        <Dialog title open=Signal::derive(move || question.read().is_some())>
            {move || wording().map(|Wording { text, answers, .. }| view! {
                <p>{text}</p>
                <div class="stack">{answers.into_iter().enumerate().map(button).collect_view()}</div>
            })}
        </Dialog>
    }
}
