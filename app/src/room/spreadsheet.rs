//! A room's results as CSV.

use rooms::{Mark, Missed, Standing, Standings};

use super::words;
use crate::Language;
use crate::catalogue::t;
use crate::decks::face;

/// It begins with a byte order mark, without which a spreadsheet doesn't take it for UTF-8.
pub fn spreadsheet(games: &[Standings], language: Language, decimal_comma: bool) -> String {
    let (between_cells, point) = if decimal_comma { (b';', ',') } else { (b',', '.') };
    let mut writer = csv::WriterBuilder::new()
        .delimiter(between_cells)
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from("\u{feff}"));
    language.speak(|| {
        let rows =
            games.iter().flat_map(|game| game.players.iter().map(move |player| row(game, player, point)));
        [headings()]
            .into_iter()
            .chain(rows)
            .chain(most_missed(games))
            .for_each(|row| writer.write_record(row).expect("rows of one length"));
    });
    String::from_utf8(writer.into_inner().expect("it is only in memory")).expect("text")
}

fn headings() -> [String; 10] {
    [
        t!(server::column_number),
        t!(server::column_game),
        t!(server::column_place),
        t!(server::column_name),
        t!(server::column_pairs),
        t!(server::column_moves),
        t!(server::column_par),
        t!(server::column_seconds),
        t!(server::column_level),
        t!(server::column_points),
    ]
    .map(Into::into)
}

fn row(game: &Standings, player: &Standing, point: char) -> [String; 10] {
    fn cell(figure: Option<impl ToString>) -> String {
        figure.map(|figure| figure.to_string()).unwrap_or_default()
    }
    let Mark { place, pairs, moves, par, time, level, points } = player.mark;
    [
        game.game.to_string(),
        words::kind(game.kind),
        cell(place),
        player.name.as_deref().map_or(t!(room::is_bot).into(), as_text),
        cell(pairs),
        cell(moves),
        cell(par),
        cell(time.map(|time| format!("{}{point}{}", time / 1_000, time / 100 % 10))),
        cell(level),
        cell(points),
    ]
}

/// A second table, under an empty row, if any game was played with a deck.
fn most_missed(games: &[Standings]) -> Vec<[String; 10]> {
    let padded =
        |cells: [String; 5]| std::array::from_fn(|column| cells.get(column).cloned().unwrap_or_default());
    let row = |game: &Standings, Missed { pair, count }: &Missed| {
        let [first, second] = pair.each_ref().map(|side| as_text(&face::name(side)));
        padded([game.game.to_string(), words::kind(game.kind), count.to_string(), first, second])
    };
    let rows: Vec<_> =
        games.iter().flat_map(|game| game.missed.iter().map(|missed| row(game, missed))).collect();
    let headings = [
        t!(server::column_number),
        t!(server::column_game),
        t!(server::column_missed),
        t!(server::column_first_side),
        t!(server::column_second_side),
    ];
    if rows.is_empty() {
        rows
    } else {
        [Default::default(), padded(headings.map(Into::into))].into_iter().chain(rows).collect()
    }
}

/// A spreadsheet would run `=1+1`, and make a date of `3-4`. It does neither after an apostrophe.
fn as_text(name: &str) -> String {
    let could_be_more = |first: char| {
        let first = games::typed::to_ascii(first);
        first.is_ascii() && !first.is_ascii_alphabetic()
    };
    if name.starts_with(could_be_more) { format!("'{name}") } else { name.into() }
}

#[cfg(test)]
mod tests {
    use rooms::Kind;

    use super::*;

    fn race_of(names: &[&str]) -> [Standings; 1] {
        let mark = Mark {
            place: Some(1),
            pairs: Some(8),
            moves: Some(14),
            par: Some(12),
            time: Some(41_270),
            ..Mark::default()
        };
        let players =
            names.iter().map(|&name| Standing { member: None, name: Some(name.into()), mark }).collect();
        [Standings { game: 2, kind: Kind::Race, players, missed: Vec::new() }]
    }

    #[test]
    fn it_follows_the_hosts_language_and_the_way_that_their_device_writes_numbers() {
        assert_eq!(
            spreadsheet(&race_of(&["Zoë, B"]), Language::ENGLISH, false),
            "\u{feff}Number,Game,Place,Name,Pairs,Moves,Par,Seconds,Level,Points\r\n2,Match Me: Race,1,\"Zoë, B\",8,14,12,41.2,,\r\n"
        );
        let german = spreadsheet(&race_of(&["a;\"b"]), Language::from_code("de").unwrap(), true);
        assert!(
            german.contains(";Platz;") && german.ends_with(";1;\"a;\"\"b\";8;14;12;41,2;;\r\n"),
            "{german}"
        );
    }

    #[test]
    fn the_pairs_that_were_missed_most_follow_as_text() {
        let mut games = race_of(&["Al"]);
        games[0].missed.push(Missed {
            pair: ["=2+2", "four"].map(|text| games::deck::Side::Text(text.into())),
            count: 3,
        });
        let text = spreadsheet(&games, Language::ENGLISH, false);
        let table = ",,,,,,,,,\r\nNumber,Game,Missed,First side,Second side,,,,,\r\n2,Match Me: Race,3,'=2+2,four,,,,,\r\n";
        assert!(text.ends_with(table), "{text}");
    }

    #[test]
    fn a_name_stays_text() {
        let guarded = ["=1+1", "+1", "-Al", "@Al", "＝1+1", "3-4", "007", "٣"];
        assert_eq!(guarded.map(as_text), guarded.map(|name| format!("'{name}")));
        let plain = ["Al=1", "ليلى", "小明", "Émile", "🙂"];
        assert_eq!(plain.map(as_text), plain);
    }
}
