//! The host's controls.

mod decks;
mod download;
mod game_options;
mod names;
mod options;
mod people;
mod screens;
mod settings;
mod teams;

use super::as_host::Part;
use super::connection::session::Session;
use crate::prelude::AnyView;

pub fn part(session: Session, part: Part) -> AnyView {
    match part {
        Part::People(bots) => people::managed(session, bots),
        Part::StartButtons => options::start_buttons(session),
        Part::Options(game) => options::options(session, game),
        Part::Settings => settings::settings(session),
        Part::GameButtons(menu_open) => settings::game_buttons(session, menu_open),
        Part::Download => download::button(session),
    }
}
