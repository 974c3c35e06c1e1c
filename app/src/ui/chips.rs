//! One choice among a few, as radio buttons that look like chips.

use crate::prelude::*;

pub struct Chip<T> {
    value: T,
    label: String,
    detail: Option<String>,
}

impl<T> Chip<T> {
    pub fn new(value: T, label: impl Into<String>) -> Self {
        Self { value, label: label.into(), detail: None }
    }

    pub fn with_detail(self, detail: impl Into<String>) -> Self {
        Self { detail: Some(detail.into()), ..self }
    }
}

#[component]
pub fn Chips<T: Copy + PartialEq + Send + Sync + 'static>(
    /// A slug for the group.
    name: &'static str,
    legend: &'static str,
    #[prop(into)] choices: Vec<Chip<T>>,
    chosen: impl Fn() -> T + Send + Sync + 'static,
    on_choose: impl Fn(T) + Send + Sync + 'static,
) -> impl IntoView {
    // The markup deals in places, so that it is compiled once and not for every `T`.
    let (values, labels): (Vec<T>, _) =
        choices.into_iter().map(|choice| (choice.value, (choice.label, choice.detail))).unzip();
    let values = StoredValue::new(values);
    let place = Signal::derive(move || values.read_value().iter().position(|value| *value == chosen()));
    chips(
        name,
        legend,
        labels,
        place,
        Callback::new(move |place: usize| on_choose(values.read_value()[place])),
    )
}

fn chips(
    name: &'static str,
    legend: &'static str,
    labels: Vec<(String, Option<String>)>,
    chosen: Signal<Option<usize>>,
    on_choose: Callback<usize>,
) -> impl IntoView {
    let chip = move |(place, (label, detail)): (usize, (String, Option<String>))| {
        let checked = move || chosen.get() == Some(place);
        view! {
            <label class="chip">
                <input type="radio" name=name checked=checked prop:checked=checked on:change=move |_| on_choose.run(place) />
                <span>{label} {detail.map(|detail| view! { " " <small dir="auto">{detail}</small> })}</span>
            </label>
        }
    };
    view! {
        <fieldset class="chips">
            <legend>{legend}</legend>
            <div>{labels.into_iter().enumerate().map(chip).collect_view()}</div>
        </fieldset>
    }
}
