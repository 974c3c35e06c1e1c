//! Settings as people type them.

use std::net::{Ipv4Addr, SocketAddr};
use std::ops::RangeInclusive;
use std::time::Duration;

use anyhow::{Result, bail};
use url::{Host, Url};

pub fn non_blank(value: &Option<String>) -> Option<&str> {
    value.as_deref().map(str::trim).filter(|text| !text.is_empty())
}

/// One of those that hosting platforms set, which have no flag.
pub fn variable(name: &str) -> Option<String> {
    non_blank(&std::env::var(name).ok()).map(String::from)
}

pub fn count(range: RangeInclusive<u32>) -> impl Fn(&str) -> Result<u32, String> + Clone {
    move |text| {
        let number = text.trim().parse().ok().filter(|number| range.contains(number));
        number.ok_or_else(|| format!("use a whole number from {} to {}", range.start(), range.end()))
    }
}

pub fn seconds(range: RangeInclusive<u32>) -> impl Fn(&str) -> Result<Duration, String> + Clone {
    let count = count(range);
    move |text| Ok(Duration::from_secs(count(text)?.into()))
}

/// A host name that means something to other machines, in ASCII.
pub fn full_name(text: &str) -> Result<String, &'static str> {
    let is_label = |label: &str| {
        !label.is_empty() && label.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
    };
    let is_full = |name: &str| {
        name.rsplit_once('.').is_some_and(|(_, top)| !["local", "localdomain", "localhost"].contains(&top))
    };
    match Host::parse(text.trim().trim_end_matches('.')) {
        Ok(Host::Domain(name)) if is_full(&name) && name.split('.').all(is_label) => Ok(name),
        _ => Err("use a full host name, such as games.example.org"),
    }
}

pub fn listen_address(text: &str) -> Result<SocketAddr, &'static str> {
    let text = text.trim().to_ascii_lowercase();
    let port = text.strip_prefix("localhost:").unwrap_or(&text).parse::<u16>();
    (port.map(|port| (Ipv4Addr::LOCALHOST, port).into()))
        .or_else(|_| text.parse())
        .map_err(|_| "use an IP address and a port, such as 127.0.0.1:3000 or [::]:8080")
}

pub fn web_url(text: &str) -> Option<Url> {
    Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https"))
}

/// The origin, since the site can't be served under a path.
pub fn public_url(text: &str) -> Result<String> {
    match web_url(text) {
        Some(url) if url.path() == "/" && url.query().is_none() => Ok(url.origin().ascii_serialization()),
        _ => bail!("--public-url must be like https://games.example.org, with no path, but it is '{text}'"),
    }
}

/// Whether a connection to this host stays on the machine, and so needs no TLS.
pub fn is_loopback(host: &str) -> bool {
    host == "localhost" || host.parse::<std::net::IpAddr>().is_ok_and(|ip| ip.is_loopback())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_listen_address_may_be_a_port_or_name_localhost() {
        for text in ["8080", " LocalHost:8080\r\n", "127.0.0.1:8080"] {
            assert_eq!(listen_address(text).unwrap().to_string(), "127.0.0.1:8080");
        }
        assert!(
            ["", "127.0.0.1", "70000", "example.org:80"].iter().all(|text| listen_address(text).is_err())
        );
    }

    #[test]
    fn only_a_name_that_other_machines_can_use_is_full() {
        assert_eq!(full_name(" Spiele.Bücher.example. ").unwrap(), "spiele.xn--bcher-kva.example");
        for text in
            ["", "vm", "vm.", "Anns-Mac.local", "localhost.localdomain", "192.0.2.1", "a_b.example", "a..b"]
        {
            assert!(full_name(text).is_err(), "{text}");
        }
    }

    #[test]
    fn a_public_url_becomes_its_origin() {
        assert_eq!(
            public_url("HTTPS://Spiele.Bücher.example:443/").unwrap(),
            "https://spiele.xn--bcher-kva.example"
        );
        assert!(
            ["example.org", "ftp://example.org", "https://example.org/games"]
                .iter()
                .all(|text| public_url(text).is_err())
        );
    }
}
