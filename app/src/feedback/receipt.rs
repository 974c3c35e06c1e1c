//! The words of the mail that a visitor is sent, and what the owner is told of their language.

use crate::catalogue::t;
use crate::platform::language::Language;

/// It has nothing that the visitor typed, or anyone could use the form to mail anyone anything.
pub struct Receipt {
    pub subject: String,
    pub text: String,
}

impl Receipt {
    pub fn new(reference: &str, language: Language) -> Self {
        language.speak(|| Self {
            subject: t!(server::receipt_subject, reference),
            text: t!(server::receipt_text, reference) + "\n",
        })
    }
}

/// For the owner's copy.
pub fn name_in_english(language: Language) -> &'static str {
    language.speak(|| t!(server::name_in_english))
}
