//! `parlour mail-test`

use anyhow::{Context, Result, bail};

use crate::config::Shared;
use crate::mail::{Courier, compose};
use crate::outbox::Attempt;

pub async fn run(shared: &Shared) -> Result<()> {
    let settings =
        shared.mail()?.context("no mail server is set: give --smtp-url, --mail-from and --owner-email")?;
    let relay = format!("{}:{}", settings.relay.host, settings.relay.port);
    let courier = Courier::new(settings)?;
    match courier.send(compose::test(&courier.settings)?).await {
        Attempt::Sent => println!("{relay} accepted a test mail for {}.", courier.settings.owner.email),
        Attempt::Deferred(reason) | Attempt::Refused(reason) => {
            bail!("{relay} didn't take the test mail: {reason}")
        }
    }
    Ok(())
}
