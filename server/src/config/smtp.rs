//! The mail settings, checked as a whole. No error here repeats the URL, which holds a password.

use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use lettre::message::Mailbox;
use percent_encoding::percent_decode_str;
use url::Url;

use super::{Shared, non_blank};

pub struct MailSettings {
    pub relay: Relay,
    pub from: Mailbox,
    pub owner: Mailbox,
    pub ehlo_name: Option<String>,
    pub deadline: Duration,
}

pub struct Relay {
    pub host: String,
    pub port: u16,
    pub security: Security,
    /// User and password.
    pub login: Option<(String, String)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Security {
    Tls,
    StartTls,
    Plain,
}

impl Shared {
    /// `None` when no mail server is set.
    pub fn mail(&self) -> Result<Option<MailSettings>> {
        let from = non_blank(&self.mail_from).map(|text| mailbox("--mail-from", text)).transpose()?;
        let owner = non_blank(&self.owner_email).map(|text| mailbox("--owner-email", text)).transpose()?;
        let Some(url) = non_blank(&self.smtp_url) else { return Ok(None) };
        Ok(Some(MailSettings {
            relay: relay(url, self.smtp_allow_plain)?,
            from: from.context("--smtp-url needs --mail-from, the address that mail is sent from")?,
            owner: owner.context("--smtp-url needs --owner-email, the address that gets the feedback")?,
            ehlo_name: self.smtp_ehlo_name.clone(),
            deadline: self.smtp_timeout,
        }))
    }
}

fn mailbox(flag: &str, text: &str) -> Result<Mailbox> {
    let (name, address) = text.strip_suffix('>').and_then(|text| text.rsplit_once('<')).unwrap_or(("", text));
    let name = name.trim().trim_matches('"');
    let address = app::feedback::mailable(address.trim()).unwrap_or_else(|| address.into()).parse().ok();
    let address = address.filter(|_| !name.contains(char::is_control));
    let address = address.with_context(|| format!("{flag} must be an email address, but it is '{text}'"))?;
    Ok(Mailbox::new((!name.is_empty()).then(|| name.into()), address))
}

fn relay(text: &str, allow_plain: bool) -> Result<Relay> {
    const SHAPE: &str = "--smtp-url must be like smtps://USER:PASSWORD@HOST or smtp://USER:PASSWORD@HOST:587, \
                         with any / ? # or % in the password percent-encoded";
    let url = Url::parse(text).ok().context(SHAPE)?;
    ensure!(matches!(url.path(), "" | "/") && url.fragment().is_none(), SHAPE);
    let host = url.host_str().context(SHAPE)?.trim_matches(['[', ']']).to_ascii_lowercase();
    let is_loopback = super::values::is_loopback(&host);
    let security = match (url.scheme(), url.query()) {
        ("smtps", None) => Security::Tls,
        ("smtp", None) if is_loopback || allow_plain => Security::Plain,
        ("smtp", None | Some("tls=required")) => Security::StartTls,
        ("smtp" | "smtps", _) => bail!("the only option that --smtp-url takes is smtp://…?tls=required"),
        _ => bail!(SHAPE),
    };
    let usual_port = match security {
        Security::Tls => 465,
        Security::StartTls => 587,
        Security::Plain => 25,
    };
    let decode = |text| percent_decode_str(text).decode_utf8_lossy().into_owned();
    let login = match (url.username(), url.password()) {
        ("", None) => None,
        (user, Some(password)) if !user.is_empty() => Some((decode(user), decode(password))),
        _ => bail!("--smtp-url needs both a user and a password, or neither"),
    };
    Ok(Relay { host, port: url.port().unwrap_or(usual_port), security, login })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn mail_is_encrypted_unless_it_stays_on_the_machine_or_the_owner_says_otherwise() {
        for (url, allow_plain, security, port) in [
            ("smtps://mail.example", false, Security::Tls, 465),
            ("SMTP://Mail.Example", false, Security::StartTls, 587),
            ("smtp://localhost.example:25", false, Security::StartTls, 25),
            ("smtp://mail.example", true, Security::Plain, 25),
            ("smtp://mail.example?tls=required", true, Security::StartTls, 587),
            ("smtp://127.0.0.1:1025", false, Security::Plain, 1025),
            ("smtp://[::1]:1025", false, Security::Plain, 1025),
            ("smtp://LocalHost?tls=required", false, Security::StartTls, 587),
        ] {
            let relay = relay(url, allow_plain).unwrap();
            assert_eq!((relay.security, relay.port), (security, port), "{url}");
        }
    }

    #[test]
    fn a_login_is_decoded_and_may_be_an_address() {
        let login = relay("smtps://ann@example.org:p%2Fw d@mail.example", false).unwrap().login;
        assert_eq!(login, Some(("ann@example.org".into(), "p/w d".into())));
    }

    #[test]
    fn a_wrong_url_is_refused_without_being_repeated() {
        for url in [
            "secret",
            "http://a:secret@b",
            "smtp://a:secret/x@b",
            "smtp://a:1#secret@b",
            "smtp://secret@b",
            "smtp://a:secret@b?tls=no",
        ] {
            assert!(!format!("{:#}", relay(url, false).err().unwrap()).contains("secret"));
        }
    }

    #[test]
    fn a_mailbox_may_have_a_name_and_an_international_domain() {
        let mailbox = mailbox("--mail-from", "\"Parlour, Zürich\" <post@bücher.example>").unwrap();
        assert_eq!(mailbox.name.as_deref(), Some("Parlour, Zürich"));
        assert_eq!(mailbox.email.to_string(), "post@xn--bcher-kva.example");
    }
}
