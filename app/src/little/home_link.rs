//! The way back to the little ones' first page.

use icondata_bs::BsHouseFill;

use crate::catalogue::t;
use crate::prelude::*;
use crate::ui::Icon;

pub fn home_link() -> AnyView {
    view! { <a class="button round" href=local("/little") aria-label=t!(common::little_ones)><Icon icon=BsHouseFill /></a> }
}
