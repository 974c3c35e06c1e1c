//! Reads a list as people paste or save it, and says what became of every line.

mod anki;
pub mod files;
mod headings;
mod rows;
mod separator;
#[cfg(test)]
mod tests;
pub mod workbook;

use games::deck::LONGEST_TEXT;

use self::anki::Notes;
pub use self::headings::Vocabulary;
use self::rows::Row;
pub use self::separator::Separator;

/// In bytes of text.
pub const LARGEST: usize = 1_000_000;

/// What the reader has been told. It works out the rest.
#[derive(Clone, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Choices {
    pub separator: Option<Separator>,
    /// What ends a pair, besides the end of a line.
    pub between_pairs: String,
    pub columns: Option<[usize; 2]>,
    /// Whether the row that would be the first pair is a heading.
    pub has_heading: Option<bool>,
    /// A spreadsheet saved it, so a tab, a semicolon or a comma comes before any other separator.
    pub is_a_table: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Remark {
    Title,
    Heading,
    /// Above the list, and not its first line.
    Preamble,
    OneSide,
    TooLong,
    NoRoom,
    /// It is a pair, but it might have been split elsewhere.
    Guessed([String; 2]),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    /// From 1.
    pub number: usize,
    /// As it was given.
    pub text: String,
    pub remark: Remark,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Understood {
    pub pairs: Vec<[String; 2]>,
    pub title: Option<String>,
    /// Their codes, if the heading names them.
    pub languages: [Option<String>; 2],
    /// Every line that has anything on it, and isn't plainly a pair.
    pub lines: Vec<Line>,
    pub separator: Separator,
    pub columns: [usize; 2],
    /// Something from each column.
    pub examples: Vec<String>,
    pub has_heading: bool,
    /// Whether another separator, or other columns, would do as well.
    pub is_ambiguous: bool,
    /// The lines that couldn't be used, as a list that is read in the same way.
    pub left_over: String,
}

impl Remark {
    pub fn is_a_problem(&self) -> bool {
        matches!(self, Self::OneSide | Self::TooLong | Self::NoRoom)
    }
}

/// `room` is for so many pairs.
pub fn read(text: &str, choices: &Choices, vocabulary: &Vocabulary, room: usize) -> Understood {
    let mut text = text
        .trim_start_matches('\u{feff}')
        .replace("\r\n", "\n")
        .replace(['\r', '\u{2028}', '\u{2029}'], "\n");
    if !choices.between_pairs.is_empty() {
        text = text.replace(&choices.between_pairs, "\n");
    }
    let (notes, text) = Notes::take_from(&text);
    let table = rows::of_markdown(&text);
    let has_heading = choices.has_heading.or(notes.is_anki.then_some(false)).or(table.as_ref().map(|_| true));
    let mut text = rows::without_bullets(table.as_ref().unwrap_or(&text));
    let told = choices.separator.clone().or(notes.separator.clone());
    let (mut separator, mut is_in_doubt) =
        told.clone().map_or_else(|| separator::guess(&text, choices.is_a_table), |told| (told, false));
    let may_be_aligned = told.as_ref().map_or(!Separator::USUAL.contains(&separator), |told| {
        *told == Separator::Tab && !text.contains('\t')
    });
    if let Some(aligned) = rows::of_aligned(&text).filter(|_| may_be_aligned) {
        (text, separator, is_in_doubt) = (aligned, Separator::Tab, false);
    }
    let mut rows = rows::split(&text, &separator);
    if let Some(on_one_line) = rows::of_one_line(&rows, told.is_none()) {
        return read(
            &on_one_line,
            &Choices { between_pairs: String::new(), ..choices.clone() },
            vocabulary,
            room,
        );
    }
    let title = notes.title(&rows);
    rows.iter_mut().for_each(|row| notes.clean(row));

    let mut understood = Understood { separator, title, is_ambiguous: is_in_doubt, ..Understood::default() };
    let top = headings::find(&rows, &understood.separator, has_heading, vocabulary);
    let (above, body) = rows.split_at(top.body);
    let columns = rows::columns(body, &understood.separator);
    understood.columns = choices.columns.unwrap_or(columns.chosen);
    understood.is_ambiguous |= columns.is_in_doubt;
    understood.examples = columns.examples;
    understood.take_top(above, top.has_heading, vocabulary);
    let has_more_columns = understood.examples.len() > 2;
    body.iter().for_each(|row| understood.take_pair(row, has_more_columns, room));
    if !understood.left_over.is_empty() {
        understood.left_over.insert_str(0, &notes.header);
    }
    understood
}

impl Understood {
    fn note(&mut self, row: &Row, remark: Remark) {
        if remark.is_a_problem() {
            self.left_over.extend([row.text.as_str(), "\n"]);
        }
        self.lines.push(Line { number: row.line, text: row.text.clone(), remark });
    }

    fn take_top(&mut self, rows: &[Row], has_heading: bool, vocabulary: &Vocabulary) {
        self.has_heading = has_heading;
        for (place, row) in rows.iter().enumerate() {
            if has_heading && place == rows.len() - 1 {
                self.languages = self.columns.map(|column| vocabulary.language(row.cell(column)));
                self.note(row, Remark::Heading);
            } else if self.title.is_none() {
                self.title = Some(headings::as_title(row));
                self.note(row, Remark::Title);
            } else {
                self.note(row, Remark::Preamble);
            }
        }
    }

    fn take_pair(&mut self, row: &Row, has_more_columns: bool, room: usize) {
        let mut pair = self.columns.map(|column| row.cell(column).to_owned());
        let guess = if has_more_columns { None } else { row.split_otherwise(&self.separator) };
        if let Some(sides) = &guess {
            pair = self.columns.map(|column| sides[column.min(1)].clone());
        }
        if pair.iter().any(String::is_empty) {
            self.note(row, Remark::OneSide);
        } else if pair.iter().any(|side| side.chars().count() > LONGEST_TEXT) {
            self.note(row, Remark::TooLong);
        } else if self.pairs.len() >= room {
            self.note(row, Remark::NoRoom);
        } else {
            if guess.is_some() {
                self.note(row, Remark::Guessed(pair.clone()));
            }
            self.pairs.push(pair);
        }
    }
}
