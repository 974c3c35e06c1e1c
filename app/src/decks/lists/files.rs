//! A list in a text file, and what any file can turn out to be.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use super::LARGEST;

#[derive(Clone, Debug, PartialEq)]
pub struct Sheet {
    /// A text file has one, without a name.
    pub name: String,
    pub text: String,
    pub is_a_table: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NotAList {
    Empty,
    TooLarge,
    Damaged,
    /// Neither text nor `.xlsx`.
    OtherKind,
    /// A deck's own file, or a backup.
    OurOwn,
    NoConnection,
}

pub fn read_text(bytes: &[u8]) -> Result<Vec<Sheet>, NotAList> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let (text, ..) = detector.guess(None, Utf8Detection::Allow).decode(bytes);
    if text.contains('\0') || text.starts_with("%PDF") || text.starts_with("{\\rtf") {
        Err(NotAList::OtherKind)
    } else if text.contains("\"parlour_backup\"") {
        Err(NotAList::OurOwn)
    } else if text.len() > LARGEST {
        Err(NotAList::TooLarge)
    } else {
        Ok(vec![Sheet { name: String::new(), text: text.into(), is_a_table: false }])
    }
}
