//! The address at which the phones in the house reach this computer.

use std::io::IsTerminal;
use std::net::{IpAddr, SocketAddr};

use anyhow::{Context, Result};
use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;

use crate::terminal;

pub struct HomeNetwork {
    /// The likeliest one.
    pub url: String,
    others: Vec<String>,
}

impl HomeNetwork {
    pub fn find(listening: SocketAddr) -> Result<Self> {
        let interfaces = if_addrs::get_if_addrs().context("this computer's addresses can't be listed")?;
        let reachable =
            interfaces.iter().filter(|one| one.is_oper_up() && !one.is_loopback() && !one.is_link_local());
        let mut addresses: Vec<_> = match listening.ip() {
            any if any.is_unspecified() => reachable.map(|one| one.ip()).filter(IpAddr::is_ipv4).collect(),
            chosen => vec![chosen],
        };
        addresses.sort_by_key(|&address| unlikeliness(address));
        let mut urls = addresses
            .into_iter()
            .map(|address| format!("http://{}", SocketAddr::new(address, listening.port())));
        let url = urls
            .next()
            .context("this computer is on no network, so join the Wi-Fi before using --home-network")?;
        Ok(Self { url, others: urls.collect() })
    }

    pub fn tell(&self) {
        // Black on white, whatever the terminal's own colours are.
        let (ink, plain) =
            if std::io::stdout().is_terminal() { ("\x1b[30;107m", "\x1b[0m") } else { ("", "") };
        let code = QrCode::new(&self.url).expect("a short address").render::<Dense1x2>().build();
        code.lines().for_each(|line| terminal::draw(&format!("{ink}{line}{plain}")));
        terminal::say(&format!("Phones on this network can scan that, or open {}", self.url));
        if !self.others.is_empty() {
            let others = self.others.join(", ");
            terminal::say(&format!(
                "If that fails, start again with --listen and another of this computer's addresses: {others}"
            ));
        }
    }
}

/// Home routers give out 192.168, and some of them 10. The other private range is mostly containers', and the rest VPNs'.
fn unlikeliness(address: IpAddr) -> u8 {
    match address {
        IpAddr::V4(address) if address.is_private() => match address.octets()[0] {
            192 => 0,
            10 => 1,
            _ => 2,
        },
        _ => 3,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_home_routers_address_comes_before_a_containers_or_a_vpns() {
        let addresses = ["192.168.1.20", "10.0.0.7", "172.17.0.1", "100.64.0.3"];
        assert!(
            addresses.map(|text| unlikeliness(text.parse().unwrap())).is_sorted_by(|one, other| one < other)
        );
    }

    #[test]
    fn an_address_that_was_chosen_is_the_only_one() {
        let home = HomeNetwork::find("10.0.0.7:8080".parse().unwrap()).unwrap();
        assert_eq!((home.url.as_str(), home.others.len()), ("http://10.0.0.7:8080", 0));
    }
}
