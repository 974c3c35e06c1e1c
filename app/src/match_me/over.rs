//! The game-over page.

use games::Unit;
use games::match_me::{Hindsight, MatchMeState, Mode, Par, Pictures, Settings, Summary, Symbol};
use games::records::Report;

use super::{LISTING, symbols, words};
use crate::catalogue::{side_by_side, t};
use crate::frames::{BestLine, NextSteps, ResultHeading, over_page};
use crate::links::Link;
use crate::platform::intl;
use crate::prelude::*;
use crate::stored::Storable;
use crate::table::Names;
use crate::ui::stars::stars;
use crate::ui::{Confetti, Stat, markup};

#[component]
pub fn OverPage() -> impl IntoView {
    over_page::<MatchMeState>("match over", t!(match_me::over_title), t!(match_me::over_description), result)
}

fn result(Hindsight { outcome, report, missed, par, run, .. }: Hindsight) -> AnyView {
    let (settings, names) = (outcome.settings, Names::numbered(outcome.pairs.len()));
    let link = Link { run, ..Link::<MatchMeState>::new(Some(outcome.seed.clone()), settings) };
    let relaxed = has_lost_twice(&outcome)
        .then(|| Link::<MatchMeState>::new(None, Settings { relaxed: true, ..settings }).address());
    let is_party = matches!(settings.mode(), Mode::Party(_));
    let moves = is_party.then(|| t!(common::moves, count = outcome.moves));
    let played = side_by_side([words::category(settings.category())].into_iter().chain(moves));
    let together = is_party.then(|| party_share_line(&outcome, &report, &names));
    view! {
        {verdict(&outcome, report, par, played)}
        <div class="summary">
            {figures(&outcome, &names)}
            {(!is_party && !missed.is_empty()).then(|| seen_and_missed(settings.card_set, &missed))}
            {best_line(settings, report)}
            {relaxed.map(|href| view! { <a class="button" href=local(&href) prop:replace=true>{t!(match_me::without_the_clock)}</a> })}
            <NextSteps link report again_label=t!(match_me::replay) together />
        </div>
    }
}

/// `played` says what was.
pub fn verdict(outcome: &Summary, report: Report, par: Option<Par>, played: String) -> AnyView {
    let is_worth_confetti = match outcome.settings.mode() {
        Mode::Party(_) => outcome.leaders().len() == 1,
        _ => outcome.won && report.is_new_best(),
    };
    let (heading, stars) =
        (heading(outcome, &Names::numbered(outcome.pairs.len())), par.map(|par| against_par(outcome, par)));
    let face = if outcome.won { include_str!("smiley.svg") } else { include_str!("frown.svg") };
    view! {
        {is_worth_confetti.then(Confetti)}
        <ResultHeading heading settings=played seed=outcome.seed.clone() report stars><div {..markup(face)}></div></ResultHeading>
    }
}

pub fn best_line(settings: Settings, report: Report) -> AnyView {
    let best = match settings.mode() {
        Mode::Timed(_) => intl::number(report.best().mark.into()),
        _ => crate::stored::words::mark(report.best()),
    };
    view! { <BestLine report best /> }
}

fn has_lost_twice(outcome: &Summary) -> bool {
    let records = MatchMeState::RECORDS.read().unwrap_or_default();
    let losses =
        records.recent().iter().rev().take_while(|play| !play.score.won && play.score.unit == Unit::Points);
    !outcome.won && losses.count() >= 2
}

fn against_par(outcome: &Summary, par: Par) -> AnyView {
    let count = par.stars(outcome.won, outcome.moves);
    let most = par.limits()[usize::from(count > 1)];
    stars(count, t!(match_me::next_star, stars = count, par = par.0, most))
}

fn seen_and_missed(card_set: Pictures, missed: &[(Symbol, u32)]) -> AnyView {
    let pair = |&(symbol, count): &(Symbol, u32)| {
        let picture = symbols::picture(card_set, symbol);
        let name = t!(match_me::missed_times, picture = picture.name(), count);
        view! { <li><span role="img" aria-label=name data-times=(count > 1).then(|| count.to_string()) {..markup(picture.token())}></span></li> }
    };
    view! {
        <figure class="missed" data-testid="missed">
            <ul>{missed.iter().map(pair).collect_view()}</ul>
            <figcaption class="hint">{t!(match_me::seen_and_missed, count = missed.len())}</figcaption>
        </figure>
    }
}

fn heading(outcome: &Summary, names: &Names) -> String {
    match (outcome.settings.mode(), &outcome.leaders()[..]) {
        (Mode::Party(_), &[winner]) => t!(match_me::player_won, player = names.of(winner)),
        (Mode::Party(_), _) => t!(match_me::tie).into(),
        _ if outcome.won => t!(match_me::you_won).into(),
        _ => t!(match_me::you_lost).into(),
    }
}

fn party_share_line(outcome: &Summary, report: &Report, names: &Names) -> String {
    let leaders = outcome.leaders();
    let ((deal, game, date), count) =
        (crate::stored::words::deal(&LISTING, Some(&outcome.seed), report.daily), outcome.pairs[leaders[0]]);
    match leaders[..] {
        [winner] => t!(match_me::share_party_win, deal, game, date, player = names.of(winner), count),
        _ => t!(match_me::share_party_tie, deal, game, date, count),
    }
}

pub fn figures(outcome: &Summary, names: &Names) -> AnyView {
    let moves =
        view! { <Stat label=t!(match_me::moves_label) test_id="moves" value=outcome.moves.to_string() /> };
    match outcome.settings.mode() {
        Mode::Timed(_) => {
            let time_left = crate::stored::words::clock(outcome.seconds_left.unwrap_or(0));
            view! {
                <dl class="figures">
                    <Stat label=t!(common::score) test_id="score" value=intl::number(outcome.score.into()) />
                    {moves}
                    <Stat label=t!(match_me::time_left) test_id="time-left" value=time_left />
                </dl>
            }
        }
        Mode::Relaxed => {
            let pairs = outcome.pairs[0].to_string();
            view! { <dl class="figures">{moves} <Stat label=t!(match_me::pairs_label) test_id="pairs" value=pairs /></dl> }
        }
        Mode::Party(_) => {
            let leaders = outcome.leaders();
            let seat = |(player, &pairs): (usize, &u32)| {
                let leads = leaders.contains(&player);
                view! {
                    <li class:leader=leads>
                        <span>{names.of(player).name}</span>
                        " "
                        <b>{pairs.to_string()}</b>
                        " "
                        {leads.then(|| view! { <small>{if leaders.len() > 1 { t!(match_me::tied) } else { t!(match_me::winner) }}</small> })}
                    </li>
                }
            };
            let seats = outcome.pairs.iter().enumerate().map(seat).collect_view();
            view! { <ul class="seats" aria-label=t!(match_me::pairs_found)>{seats}</ul> }
        }
    }
}
