//! Where the server listens.

use std::net::{Ipv4Addr, SocketAddr};

use anyhow::{Result, anyhow, ensure};
use clap::Args;
use clap::builder::BoolishValueParser;

use super::values::{self, variable};

const USUAL_PORT: u16 = 3000;

#[derive(Args)]
pub struct Listening {
    /// Address and port to listen on; port 0 picks a free one [default: 0.0.0.0:$PORT if PORT is set, or else
    /// 127.0.0.1:3000]
    #[arg(long, env = "PARLOUR_LISTEN", value_parser = values::listen_address, value_name = "ADDRESS:PORT")]
    listen: Option<SocketAddr>,

    /// Serve the phones on this computer's network, and print the address that they can reach, with its QR code
    #[arg(long, env = "PARLOUR_HOME_NETWORK", value_parser = BoolishValueParser::new())]
    pub home_network: bool,
}

impl Listening {
    pub fn address(&self) -> Result<SocketAddr> {
        self.address_with(variable("PORT").as_deref())
    }

    /// Hosting platforms give a `port`, and expect it to be served on every interface.
    fn address_with(&self, port: Option<&str>) -> Result<SocketAddr> {
        if let Some(address) = self.listen {
            ensure!(
                !(self.home_network && address.ip().is_loopback()),
                "no phone can reach {address}, so with --home-network use --listen 0.0.0.0:{}, or leave it out",
                address.port()
            );
            return Ok(address);
        }
        let parse = |text: &str| {
            text.parse().map_err(|_| anyhow!("PORT must be a number up to 65535, but it is '{text}'"))
        };
        let host =
            if port.is_some() || self.home_network { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST };
        Ok((host, port.map_or(Ok(USUAL_PORT), parse)?).into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn address(listen: Option<&str>, home_network: bool, port: Option<&str>) -> String {
        let listening = Listening { listen: listen.map(|text| text.parse().unwrap()), home_network };
        listening.address_with(port).map_or_else(|error| error.to_string(), |address| address.to_string())
    }

    #[test]
    fn a_given_address_comes_before_a_platforms_port() {
        assert_eq!(address(None, false, None), "127.0.0.1:3000");
        assert_eq!(address(None, false, Some("8080")), "0.0.0.0:8080");
        assert_eq!(address(Some("127.0.0.1:81"), false, Some("web")), "127.0.0.1:81");
        assert!(address(None, false, Some("web")).starts_with("PORT must be"));
    }

    #[test]
    fn the_home_network_needs_an_address_that_it_can_reach() {
        assert_eq!(address(None, true, None), "0.0.0.0:3000");
        assert!(address(Some("127.0.0.1:81"), true, None).contains("--listen 0.0.0.0:81"));
    }
}
