//! The words and headers of each mail.

use anyhow::{Context, Result};
use app::Language;
use app::feedback::{Receipt, mailable, name_in_english};
use lettre::message::header::{ContentTransferEncoding, ContentType, HeaderName, HeaderValue};
use lettre::message::{Body, Mailbox, MessageBuilder};
use lettre::{Address, Message};

use crate::config::MailSettings;
use crate::outbox::{Job, Kind};
use crate::terminal;
use crate::time;

pub fn for_job(job: &Job, settings: &MailSettings) -> Result<Message> {
    let Job { reference, name, email, message, .. } = job;
    let visitor = mailable(email).and_then(|address| address.parse::<Address>().ok());
    // The owner may have removed it since.
    let language = Language::from_code(&job.language).unwrap_or(Language::ENGLISH);
    // The same on every attempt, so that a mail delivered twice shows once.
    let id = format!("{}.{reference}.{}", job.kind.name(), job.received_at);
    let start = headers(&id, settings);
    match job.kind {
        Kind::Owner => {
            let mut start = start.to(settings.owner.clone()).subject(format!("Parlour feedback {reference}"));
            // Mail programs would decode `=?…?=` in a name into any characters at all.
            let shown_name = (!name.contains("=?")).then(|| terminal::one_line(name));
            // A header that the relay may refuse must not cost the owner the message.
            if let Some(address) = visitor.filter(|address| address.user().is_ascii()) {
                start = start.reply_to(Mailbox::new(shown_name, address));
            }
            // The owner may read mail in a terminal. Marks that right-to-left writing uses stay.
            let message =
                terminal::escaped(message, |symbol| !symbol.is_control() || "\n\t".contains(symbol));
            let received = humantime::format_rfc3339_seconds(time::system_time(job.received_at));
            let language = name_in_english(language);
            let text = format!(
                "Name: {name}\nEmail: {email}\nReference: {reference}\nReceived: {received}\n\
                 Language: {language}\n\n{message}\n"
            );
            finish(start, "auto-generated", text)
        }
        Kind::Receipt => {
            let visitor = visitor.context("mail can't be addressed to this visitor")?;
            let Receipt { subject, text, .. } = Receipt::new(reference, language);
            finish(start.to(visitor.into()).subject(subject), "auto-replied", text)
        }
    }
}

pub fn test(settings: &MailSettings) -> Result<Message> {
    let id = format!("test.{}.{}", time::now(), std::process::id());
    let start = headers(&id, settings).to(settings.owner.clone()).subject("Parlour mail test");
    finish(start, "auto-generated", "Parlour's mail settings work. Feedback will arrive here.\n".into())
}

fn headers(id: &str, settings: &MailSettings) -> MessageBuilder {
    Message::builder()
        .from(settings.from.clone())
        .message_id(Some(format!("<{id}@{}>", settings.from.email.domain())))
}

fn finish(start: MessageBuilder, auto_submitted: &str, text: String) -> Result<Message> {
    // Encoded even when it is ASCII, so that no line is too long for a relay.
    let body = Body::new_with_encoding(text, ContentTransferEncoding::QuotedPrintable);
    let start = start
        .raw_header(HeaderValue::new(HeaderName::new_from_ascii_str("Auto-Submitted"), auto_submitted.into()))
        .header(lettre::message::header::MIME_VERSION_1_0)
        .header(ContentType::TEXT_PLAIN);
    Ok(start.body(body.ok().context("the text can't be encoded")?)?)
}
