//! Opening a list's file. Each kind has a reader that is fetched only for such a file.

use web_sys::File;

use crate::decks::lists::files::{NotAList, Sheet, read_text};
use crate::decks::lists::{LARGEST, workbook};
use crate::loading;
use crate::platform::files::{self, NotRead};

/// In bytes.
const LARGEST_FILE: usize = 10_000_000;

type Reader = fn(&[u8]) -> Result<Vec<Sheet>, NotAList>;

#[leptos::lazy]
fn text_reader() -> Reader {
    loading::builds_on(super::page);
    read_text
}

#[leptos::lazy]
fn sheet_reader() -> Reader {
    loading::builds_on(super::page);
    workbook::read
}

/// At least one.
pub async fn read(file: &File) -> Result<Vec<Sheet>, NotAList> {
    let bytes = files::read(file, LARGEST_FILE).await.map_err(|error| match error {
        NotRead::TooLarge => NotAList::TooLarge,
        NotRead::Failed => NotAList::Damaged,
    })?;
    let reader = match bytes.starts_with(b"PK\x03\x04") {
        true if loading::fetch("sheet_reader", &[]).await => sheet_reader().await,
        // UTF-16 takes two bytes for a letter.
        false if bytes.len() > 2 * LARGEST => return Err(NotAList::TooLarge),
        false if loading::fetch("text_reader", &[]).await => text_reader().await,
        _ => return Err(NotAList::NoConnection),
    };
    let mut sheets = reader(&bytes)?;
    sheets.retain(|sheet| !sheet.text.trim().is_empty());
    sheets.first_mut().ok_or(NotAList::Empty)?.is_a_table |= file.name().to_ascii_lowercase().ends_with("sv");
    Ok(sheets)
}
