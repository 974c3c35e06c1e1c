//! Hands one mail to the relay.

use anyhow::{Context, Result};
use lettre::transport::smtp::authentication::Credentials;
use lettre::transport::smtp::client::{Tls, TlsParameters};
use lettre::{AsyncSmtpTransport, AsyncTransport, Message, Tokio1Executor};

use crate::config::{MailSettings, Security};
use crate::outbox::Attempt;

/// These refuse our login and not the mail, which should go out once the owner mends the settings.
const LOGIN_CODES: [u16; 4] = [530, 534, 535, 538];

pub struct Courier {
    pub settings: MailSettings,
    /// lettre is built without its pool, so a connection cut off by the deadline is never reused.
    transport: AsyncSmtpTransport<Tokio1Executor>,
}

impl Courier {
    pub fn new(settings: MailSettings) -> Result<Self> {
        let relay = &settings.relay;
        let parameters = || TlsParameters::new(relay.host.clone()).context("can't set up TLS for --smtp-url");
        let tls = match relay.security {
            Security::Tls => Tls::Wrapper(parameters()?),
            Security::StartTls => Tls::Required(parameters()?),
            Security::Plain => Tls::None,
        };
        let mut builder =
            AsyncSmtpTransport::<Tokio1Executor>::builder_dangerous(&relay.host).port(relay.port).tls(tls);
        if let Some((user, password)) = relay.login.clone() {
            builder = builder.credentials(Credentials::new(user, password));
        }
        Ok(Self { transport: builder.build(), settings })
    }

    pub async fn send(&self, message: Message) -> Attempt {
        let deadline = self.settings.deadline;
        // lettre's own timeout covers only connecting.
        match tokio::time::timeout(deadline, self.transport.send(message)).await {
            Ok(Ok(_)) => Attempt::Sent,
            Err(_) => {
                Attempt::Deferred(format!("the mail server didn't finish within {} s", deadline.as_secs()))
            }
            Ok(Err(error)) => {
                let is_login = error.status().is_some_and(|code| LOGIN_CODES.contains(&code.into()));
                let reason = error.to_string();
                // lettre has no kind of its own for an address that this relay can't carry.
                if error.is_permanent() && !is_login || reason.contains("SMTPUTF8") {
                    Attempt::Refused(reason)
                } else {
                    Attempt::Deferred(reason)
                }
            }
        }
    }
}
