//! A backup that the player has picked.

use games::backup::{self, BackupError, Values};
use web_sys::File;

use crate::catalogue::t;
use crate::platform::files::{self, NotRead};
use crate::stored::decks::bundle::Bundle;
use crate::stored::decks::photos::MOST_PHOTOS;
use crate::stored::decks::shelf::MOST_DECKS;

/// Its decks, and the rest.
pub async fn read(file: &File) -> Result<(Bundle, Values), BackupError> {
    let bytes = files::read(file, backup::LARGEST).await.map_err(|error| match error {
        NotRead::TooLarge => BackupError::TooLarge,
        NotRead::Failed => BackupError::Unreadable,
    })?;
    let text = files::decode(&bytes, backup::encoding_of(&bytes));
    drop(bytes);
    let mut values = backup::parse(&text)?;
    Ok((Bundle::take_from(&mut values)?, values))
}

pub fn refusal(file: &str, error: BackupError) -> String {
    match error {
        BackupError::TooLarge => t!(importing::too_large, file),
        BackupError::Unreadable => t!(importing::unreadable, file),
        BackupError::Empty => t!(importing::empty, file),
        BackupError::Foreign => t!(importing::foreign, file),
        BackupError::Damaged(line) => t!(importing::damaged, file, line),
        BackupError::Newer => t!(importing::newer, file),
        BackupError::DamagedValue(key) => t!(importing::damaged_value, file, key),
    }
}

pub fn too_many(file: &str) -> String {
    t!(importing::too_many, file, decks = MOST_DECKS, photos = MOST_PHOTOS)
}
