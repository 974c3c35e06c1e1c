//! What stands above a list: its title, and the headings of its columns.

use super::Separator;
use super::rows::Row;

/// A heading is looked for among so many rows.
const TOP: usize = 5;

/// In lower case.
#[derive(Default)]
pub struct Vocabulary {
    /// What people call a column, such as `term`.
    pub headings: Vec<String>,
    /// Each name, with its code.
    pub languages: Vec<(String, String)>,
}

/// As in `Side 1` or `Word (Spanish):`, without what follows the word.
fn bare(cell: &str) -> String {
    let word = cell.split(['(', '（']).next().unwrap_or_default();
    let word =
        word.trim_matches(|letter: char| letter.is_ascii_digit() || " #:.*".contains(letter)).to_lowercase();
    word.strip_suffix(" a").or(word.strip_suffix(" b")).unwrap_or(&word).into()
}

impl Vocabulary {
    pub fn language(&self, cell: &str) -> Option<String> {
        let word = bare(cell);
        self.languages.iter().find(|known| known.0 == word).map(|known| known.1.clone())
    }

    fn is_heading(&self, cell: &str) -> bool {
        let word = bare(cell);
        self.language(cell).is_some()
            || self.headings.iter().any(|known| *known == word || word.strip_suffix('s') == Some(known))
    }

    fn count_in(&self, row: &Row) -> usize {
        row.cells.iter().filter(|cell| self.is_heading(cell)).count()
    }
}

pub struct Top {
    /// The place of the first row below it.
    pub body: usize,
    /// Whether its last row is the columns' headings.
    pub has_heading: bool,
}

pub fn as_title(row: &Row) -> String {
    let text = if row.filled() > 1 { games::deck::tidy(&row.text) } else { row.cells.concat() };
    text.trim_start_matches(['#', ' ']).trim_end_matches([':', '：', ',', ';', ' ']).into()
}

/// `told` is whether there are headings.
pub fn find(rows: &[Row], separator: &Separator, told: Option<bool>, vocabulary: &Vocabulary) -> Top {
    let top = &rows[..rows.len().saturating_sub(1).min(TOP)];
    if *separator == Separator::Nothing {
        return above_words(rows, top, told, vocabulary);
    }
    // As in `dog- perro`, above pairs whose dashes have both their spaces.
    let lacks_a_space = |row: &Row| {
        *separator == Separator::Dash && ["- ", " -"].iter().any(|dash| row.cells.concat().contains(dash))
    };
    let is_title = |row: &&Row| row.filled() < 2 && !is_half_a_pair(row, rows) && !lacks_a_space(row);
    let first = top.iter().take_while(is_title).count();
    // A title can have the separator in it.
    let is_heading = |place: usize| {
        let is_apart = place == first
            || rows[place].line > rows[place - 1].line + 1
            || rows[place].cells.len() != rows[place - 1].cells.len();
        // As in `Question 1`, `Question 2`.
        let is_one_of_a_series = rows[place].text.contains(char::is_numeric)
            && rows[place + 1]
                .cells
                .iter()
                .map(|cell| bare(cell))
                .eq(rows[place].cells.iter().map(|cell| bare(cell)));
        is_apart && !is_one_of_a_series && vocabulary.count_in(&rows[place]) > 1
    };
    let found = (first..top.len())
        .find(|&place| is_heading(place))
        .or(is_above_numbers(&rows[first..]).then_some(first));
    match told.unwrap_or(found.is_some()) {
        true if !rows.is_empty() => Top { body: found.unwrap_or(first) + 1, has_heading: true },
        _ => Top { body: first, has_heading: false },
    }
}

/// A title is in the list's first column, or to the left of it.
fn is_half_a_pair(row: &Row, rows: &[Row]) -> bool {
    let first_column = |row: &Row| row.cells.iter().position(|cell| !cell.is_empty());
    first_column(row) > rows.iter().filter(|row| row.filled() > 1).map(first_column).min().flatten()
}

/// Whether the first row has no digit, and all the others have one in each of their cells.
fn is_above_numbers(rows: &[Row]) -> bool {
    let has_digit = |cell: &String| cell.contains(char::is_numeric);
    rows.len() > 3
        && !rows[0].cells.iter().any(has_digit)
        && rows[1..].iter().all(|row| row.cells.iter().all(|cell| cell.is_empty() || has_digit(cell)))
}

/// Any line could be a word of the list, so one is left out only for a good reason.
fn above_words(rows: &[Row], top: &[Row], told: Option<bool>, vocabulary: &Vocabulary) -> Top {
    let words = |row: &Row| row.cells[0].split(' ').count();
    let is_title = |&(place, row): &(usize, &Row)| {
        let (text, below) = (&row.cells[0], &rows[place + 1..]);
        let is_longer = words(row) > 1
            && 2 * below.iter().filter(|other| words(other) < words(row)).count() > below.len();
        let is_set_apart =
            below[0].line > row.line + 1 && below.windows(2).any(|two| two[1].line == two[0].line + 1);
        let is_dated =
            text.contains(char::is_numeric) && !below[below.len() - 1].cells[0].contains(char::is_numeric);
        text.starts_with("# ")
            || text.ends_with([':', '：'])
            || is_longer
                && (is_set_apart || is_dated || text.split(' ').any(|word| vocabulary.is_heading(word)))
    };
    let first = top.iter().enumerate().take_while(is_title).count();
    // `word` may well be one of the words, and a heading has a capital that they lack.
    let is_heading = |row: &Row| {
        vocabulary.count_in(row) == 1
            && row.cells[0].starts_with(char::is_uppercase)
            && vocabulary.count_in(&rows[first + 1]) == 0
    };
    let has_heading = told.unwrap_or(top.get(first).is_some_and(is_heading)) && first < rows.len();
    Top { body: first + usize::from(has_heading), has_heading }
}
