//! What the player must settle before play goes on.

use games::Seed;
use games::save::LoadError;

use crate::catalogue::{sentences, t};
use crate::links::invitation::Offer;
use crate::platform::device;
use crate::prelude::*;
use crate::stored::Listing;
use crate::ui::{Dialog, after_render, markup};

#[derive(Clone, PartialEq)]
pub enum Question {
    UnreadableSave(LoadError),
    BadLink(String),
    /// The address and seed of a link without its closing marks, and with them.
    WhichSeed([(String, Seed); 2]),
    /// A link asks for one game while another is saved.
    LinkOrSave,
    /// An ordinary game is about to be dealt while a challenge waits.
    Challenge(Offer),
    /// Another tab has saved over this game.
    ThisOrSave,
    EndedElsewhere,
}

#[derive(Clone)]
pub enum Answer {
    /// Opens the page's game again, now that the obstacle has gone.
    Proceed,
    Follow(String),
    AsAsked,
    WithoutChallenge,
    WithoutLink,
    KeepThis,
}

struct Wording {
    title: &'static str,
    text: String,
    /// The first is the one that loses nothing.
    answers: Vec<(String, Answer)>,
}

fn wording(question: Question, has_save: bool, ends_daily: bool) -> Wording {
    let cost = |usual| if ends_daily { t!(common::replace_daily_cost) } else { usual };
    let answer = |label: &str, answer| (label.to_owned(), answer);
    let continue_saved = answer(t!(common::continue_saved_game), Answer::WithoutLink);
    let (title, text, answers) = match question {
        Question::UnreadableSave(error) => {
            let text = match error {
                LoadError::Damaged => t!(common::save_is_damaged),
                LoadError::Newer => t!(common::save_is_newer),
            };
            (
                t!(common::unreadable_save_title),
                text.into(),
                vec![answer(t!(common::new_game), Answer::Proceed)],
            )
        }
        Question::BadLink(problem) => {
            let cost = has_save.then(|| cost(t!(common::bad_link_cost)).into());
            let answers = has_save
                .then_some(continue_saved)
                .into_iter()
                .chain([answer(t!(common::new_game), Answer::AsAsked)]);
            (t!(common::bad_link_title), sentences([problem].into_iter().chain(cost)), answers.collect())
        }
        Question::WhichSeed(choices) => (
            t!(common::which_deal_title),
            t!(common::which_deal_text).into(),
            choices
                .map(|(link, seed)| (t!(common::deal_seed, seed = seed.as_str()), Answer::Follow(link)))
                .into(),
        ),
        Question::LinkOrSave => (
            t!(common::under_way_title),
            cost(t!(common::under_way_text)).into(),
            vec![continue_saved, answer(t!(common::start_the_new_game), Answer::AsAsked)],
        ),
        Question::Challenge(Offer { address, stakes }) => (
            t!(common::challenge_title),
            stakes,
            vec![
                answer(t!(common::play_the_challenge), Answer::Follow(address)),
                answer(t!(common::skip_the_challenge), Answer::WithoutChallenge),
            ],
        ),
        Question::ThisOrSave => (
            t!(common::other_tab_title),
            if ends_daily { t!(common::other_tab_daily_text) } else { t!(common::other_tab_text) }.into(),
            vec![
                answer(t!(common::use_the_newer_game), Answer::WithoutLink),
                answer(t!(common::keep_this_game), Answer::KeepThis),
            ],
        ),
        Question::EndedElsewhere => (
            t!(common::ended_title),
            t!(common::ended_text).into(),
            vec![if has_save { continue_saved } else { answer(t!(common::new_game), Answer::WithoutLink) }],
        ),
    };
    Wording { title, text, answers }
}

/// `ends_daily` tells whether the answer that replaces the save would end a daily attempt.
pub fn dialog(
    question: RwSignal<Option<Question>>,
    game: &'static Listing,
    ends_daily: Callback<(), bool>,
    on_answer: Callback<Answer>,
) -> impl IntoView {
    let wording = move || Some(wording(question.get()?, game.has_save(), ends_daily.run(())));
    let title = Signal::derive(move || wording().map_or("", |wording| wording.title).to_owned());
    let choose = move |answer: Answer| {
        on_answer.run(answer);
        // Nothing had the focus before a question that came with the page, and another may follow.
        after_render(|| {
            after_render(|| {
                device::focus(".pause-panel button, main [tabindex='0']");
                device::focus(".question .primary");
            })
        });
    };
    let button = move |(place, (label, answer)): (usize, (String, Answer))| {
        view! { <button type="button" class="button" class:primary=place == 0 on:click=move |_| choose(answer.clone())>{label}</button> }
    };
    let on_escape =
        move || untrack(wording).into_iter().for_each(|mut wording| choose(wording.answers.remove(0).1));
    view! {
        <noscript {..markup(t!(common::needs_javascript_html))}></noscript>
        <Dialog title class="question" on_escape open=Signal::derive(move || question.read().is_some())>
            {move || wording().map(|Wording { text, answers, .. }| view! {
                <p>{text}</p>
                <div class="stack">{answers.into_iter().enumerate().map(button).collect_view()}</div>
            })}
        </Dialog>
    }
}
