//! How Simon Says's settings, pads and endings are written.

use games::simon::{Ending, Mode, Pad, Settings, Speed, Stage, View};

use crate::catalogue::{side_by_side, t};
use crate::stored::words::Deal;
use crate::table::Names;

pub fn mode(mode: Mode) -> &'static str {
    match mode {
        Mode::Classic => t!(common::simon_classic),
        Mode::Arcade => t!(common::simon_arcade),
        Mode::NewestOnly => t!(common::simon_newest_only),
        Mode::Reverse => t!(common::simon_reverse),
        Mode::AddOne => t!(common::simon_add_one),
    }
}

pub fn mode_hint(mode: Mode) -> &'static str {
    match mode {
        Mode::Classic => t!(simon::classic_hint),
        Mode::Arcade => t!(simon::arcade_hint),
        Mode::NewestOnly => t!(simon::newest_only_hint),
        Mode::Reverse => t!(simon::reverse_hint),
        Mode::AddOne => t!(simon::add_one_hint),
    }
}

pub fn speed(speed: Speed) -> &'static str {
    match speed {
        Speed::Slow => t!(simon::slow),
        Speed::Normal => t!(simon::normal),
        Speed::Fast => t!(simon::fast),
    }
}

pub fn pad(pad: Pad) -> &'static str {
    match pad {
        Pad::Red => t!(simon::red),
        Pad::Yellow => t!(simon::yellow),
        Pad::Green => t!(simon::green),
        Pad::Purple => t!(simon::purple),
        Pad::Blue => t!(simon::blue),
        Pad::Orange => t!(simon::orange),
    }
}

pub fn settings(settings: &Settings) -> String {
    let mode = match settings.mode {
        Mode::Arcade => t!(simon::arcade_to, goal = settings.goal.signals()),
        other => mode(other).into(),
    };
    side_by_side([&mode, speed(settings.speed)])
}

pub fn ending(ending: Ending, names: &Names) -> String {
    match ending {
        Ending::Mistake => t!(simon::game_over).into(),
        Ending::TooSlow => t!(simon::too_slow).into(),
        Ending::GoalReached => t!(simon::you_beat_simon).into(),
        Ending::LastOneIn { player: winner } => t!(simon::wins, player = names.of(winner)),
    }
}

pub fn party_share_line(view: &View, (deal, game, date): Deal, names: &Names) -> Option<String> {
    let Stage::Over { ending: Ending::LastOneIn { player: winner }, .. } = view.stage else { return None };
    Some(t!(simon::share_party_win, deal, game, date, player = names.of(winner), level = view.level))
}

pub fn turn(view: &View, names: &Names) -> String {
    match view.settings.mode {
        Mode::AddOne => t!(simon::players_turn, player = names.of(view.turn)),
        Mode::Reverse => t!(simon::your_turn_backwards).into(),
        _ => t!(simon::your_turn).into(),
    }
}
