//! A button that picks files. The real control lies over its picture.

use web_sys::File;

use super::Icon;
use crate::platform::files;
use crate::prelude::*;

#[component]
pub fn FileButton(
    label: &'static str,
    #[prop(default = icondata_bs::BsFolder2Open)] icon: icondata_core::Icon,
    accept: &'static str,
    test_id: &'static str,
    #[prop(optional)] takes_several: bool,
    /// Whether it goes straight to the camera.
    #[prop(optional)]
    is_camera: bool,
    #[prop(into)] on_pick: Callback<(Vec<File>,)>,
) -> impl IntoView {
    view! {
        <label class="button file-button" class:camera=is_camera>
            <Icon icon />
            {label}
            <input
                type="file"
                accept=accept
                multiple=takes_several
                capture=is_camera.then_some("environment")
                title=label
                data-testid=test_id
                on:change=move |event| on_pick.run((files::picked(&event),))
            />
        </label>
    }
}
