//! What an import would do, shown before it does it.

use crate::backup::{Clash, Plan};
use crate::catalogue::t;
use crate::prelude::*;

/// `takes_from_file` has the ids of the games whose clash the player has settled for the file.
pub fn preview(plan: Signal<Plan>, takes_from_file: RwSignal<Vec<&'static str>>) -> impl IntoView {
    let clashes = plan.get_untracked().clashes;
    let has_nothing = clashes.is_empty() && !plan.read_untracked().changes_anything();
    let list = move |title: &'static str, of: fn(Plan) -> Vec<String>| {
        move || {
            let lines = of(plan.get());
            (!lines.is_empty()).then(|| {
                view! {
                    <p>{title}</p>
                    <ul>{lines.into_iter().map(|line| view! { <li>{line}</li> }).collect_view()}</ul>
                }
            })
        }
    };
    view! {
        <div class="dialog-scroll prose changes" tabindex="0" role="region" aria-label=t!(player::changes)>
            {has_nothing.then(|| view! { <p>{t!(player::nothing_to_add)}</p> })}
            {clashes.into_iter().map(|clash| choice(clash, takes_from_file)).collect_view()}
            {list(t!(player::will_replace), |plan| plan.replaced)}
            {list(t!(player::will_add), |plan| plan.additions)}
            {list(t!(player::will_keep), |plan| plan.kept)}
        </div>
    }
}

fn choice(
    Clash { game, name, here, in_file, warnings }: Clash,
    takes_from_file: RwSignal<Vec<&'static str>>,
) -> impl IntoView {
    let option = move |label: &'static str, progress: String, is_files: bool| {
        let choose = move |_| {
            takes_from_file.update(|games| {
                games.retain(|other| *other != game);
                games.extend(is_files.then_some(game));
            })
        };
        view! {
            <label class="chip">
                <input type="radio" name=game prop:checked=move || takes_from_file.read().contains(&game) == is_files on:change=choose />
                <span>{label} " " <small>{progress}</small></span>
            </label>
        }
    };
    view! {
        <fieldset class="chips clash">
            <legend>{t!(player::clash, game = name)}</legend>
            {warnings.into_iter().map(|warning| view! { <p class="hint">{warning}</p> }).collect_view()}
            <div>{option(t!(player::this_devices), here, false)} {option(t!(player::the_files), in_file, true)}</div>
        </fieldset>
    }
}
