//! Each game's own options. Their words come with that game's kit.

use games::uno::Level;
use rooms::Game;

use crate::catalogue::t;
use crate::match_me::options::DifficultyChips;
use crate::prelude::*;
use crate::room::connection::session::Session;
use crate::simon::options::{PadChips, SpeedChips};
use crate::ui::{Chip, Chips, memo};
use crate::uno::narration::words;
use crate::uno::setup::options::{Presets, RuleSwitches};
use crate::uno::setup::saved_rules::provide_saved_rules;

pub fn of(game: Game, session: Session) -> AnyView {
    match game {
        Game::MatchMe => match_me(session),
        Game::Simon => simon(session),
        Game::Uno => uno(session),
    }
}

fn match_me(session: Session) -> AnyView {
    view! {
        <DifficultyChips chosen=move || session.choice().match_me.difficulty on_choose=move |one| session.choose(|choice| choice.match_me.difficulty = one) />
        {super::decks::card_chips(session)}
    }
}

fn simon(session: Session) -> AnyView {
    view! {
        <SpeedChips chosen=move || session.choice().simon.speed on_choose=move |one| session.choose(|choice| choice.simon.speed = one) />
        <PadChips chosen=move || session.choice().simon.pads on_choose=move |one| session.choose(|choice| choice.simon.pads = one) />
    }
}

fn uno(session: Session) -> AnyView {
    let rules = Signal::from(memo(move || session.choice().uno.rules));
    let on_change = Callback::new(move |rules| session.choose(|choice| choice.uno.rules = rules));
    provide_saved_rules();
    view! {
        <Presets rules on_change />
        <Show when={session.select(|view| view.bots > 0)}>
            <Chips
                name="level"
                legend=t!(room::bots_level)
                choices=Level::ALL.map(|level| Chip::new(level, words::level(level)))
                chosen=move || session.choice().uno.level
                on_choose=move |level| session.choose(|choice| choice.uno.level = level)
            />
        </Show>
        <RuleSwitches rules on_change />
        <Show when=move || rules.get().teams>{super::teams::arrangement(session)}</Show>
    }
}
