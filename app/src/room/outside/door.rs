//! Giving a name, and choosing a face.

use leptos::{ev, html};
use rooms::{Code, Face};

use crate::catalogue::t;
use crate::platform::device;
use crate::platform::language::Language;
use crate::prelude::*;
use crate::room::connection::session::{Doorway, Session};
use crate::room::connection::stored::SEATS;
use crate::room::people::portrait;
use crate::room::words;
use crate::ui::{BackLink, FieldError, Page, after_render, globe, on_mount};

#[component]
pub fn Door(session: Session, doorway: Doorway) -> impl IntoView {
    let (field, seats) = (NodeRef::<html::Input>::new(), SEATS.read().unwrap_or_default());
    let face = RwSignal::new(seats.face);
    on_mount(|| after_render(|| device::focus("#name")));
    let join = move |submit: ev::SubmitEvent| {
        submit.prevent_default();
        session.join(field.get().map(|field| field.value()).unwrap_or_default(), face.get_untracked());
    };
    let name_field = move || {
        view! {
            <label for="name">{t!(room::your_name)}</label>
            <input
                id="name"
                dir="auto"
                autocomplete="nickname"
                enterkeyhint="go"
                maxlength="200"
                value=seats.name
                aria-describedby="name-problem name-hint"
                aria-invalid=move || session.name_problem.read().is_some().then_some("true")
                node_ref=field
                // A change of language loads the page anew.
                on:input=move |typed| SEATS.update(|seats| seats.name = event_target_value(&typed))
            />
        }
    };
    view! {
        <Page title=t!(common::play_with_friends) description=t!(room::description) class="room porch">
            <BackLink label=t!(common::all_games) href="/" />
            {own_language(session.code)}
            <h1>{t!(room::pull_up_a_chair)}</h1>
            <p class="hint">{t!(room::door_hint, game = words::game(doorway.kind), code = session.code.spaced())}</p>
            <form class="card-form" novalidate on:submit=join>
                <div class="field">
                    {(!doorway.made_up_names).then(name_field)}
                    <FieldError id="name-problem" message=Signal::derive(move || session.name_problem.get().or_else(|| session.aside())) />
                </div>
                {faces(face)}
                <button type="submit" class="button primary large">{t!(room::join)}</button>
                <p id="name-hint" class="hint">{if doorway.made_up_names { t!(room::name_is_made_up) } else { t!(room::name_hint) }}</p>
            </form>
            <a class="button as-screen" href=local(&session.code.screen_path())>{t!(room::use_as_screen)}</a>
        </Page>
    }
}

fn faces(chosen: RwSignal<Option<Face>>) -> AnyView {
    let one = |face: Face| {
        let choose = move |_| {
            chosen.set(Some(face));
            SEATS.update(|seats| seats.face = Some(face));
        };
        view! {
            <label class="chip">
                <input type="radio" name="face" aria-label=t!(room::face_number, number = face.index() + 1) checked={chosen.get_untracked() == Some(face)} on:change=choose />
                {portrait(face)}
            </label>
        }
    };
    view! {
        <fieldset class="chips faces">
            <legend>{t!(room::your_face)}</legend>
            <div>{(0..Face::COUNT).map(Face::nth).map(one).collect_view()}</div>
        </fieldset>
    }
}

/// In the words of the offer that `public/inline/language.js` has marked. That script also follows the link.
fn own_language(code: Code) -> Option<AnyView> {
    let offer = device::find("#offers > [data-wanted] a")?;
    let language = Language::from_code(&offer.get_attribute("hreflang")?)?;
    Some(view! {
        <a class="button own-language" href=language.address(&code.path()) hreflang=language.code() lang=language.code()>
            {globe()}
            {offer.text_content()}
        </a>
    })
}
