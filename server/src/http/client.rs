//! Who is asking, and from which site's page.

use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::sync::{Arc, Mutex};
use std::time::Instant;

use axum::extract::{ConnectInfo, Request, State};
use axum::http::{HeaderMap, HeaderValue, header};

use crate::config::Limits;
use crate::rate_limit::{MOST_CLIENTS, RateLimit};
use crate::sync::lock;

/// A host name's longest, with a scheme and a port.
pub const LONGEST_ORIGIN: usize = 270;
/// In which Parlour's own pages give their origin.
const PAGE_ORIGIN: &str = "x-page-origin";
const MOST_ORIGINS_OF_A_CLIENT: usize = 4;

#[derive(Clone)]
pub struct ClientPolicy {
    pub public_url: Option<String>,
    /// `None` trusts those with private addresses.
    trusted_proxies: Option<u32>,
    pub limits: Limits,
    /// What each client's pages have said that this site is called.
    page_origins: Arc<Mutex<RateLimit<HeaderValue>>>,
}

fn is_private(address: IpAddr) -> bool {
    match address {
        IpAddr::V4(address) => address.is_loopback() || address.is_private() || address.is_link_local(),
        IpAddr::V6(address) => {
            address.is_loopback() || address.is_unique_local() || address.is_unicast_link_local()
        }
    }
}

/// The nearest first, because a client can write anything to the left of its own. `None` for one that is no address.
fn hops<'a>(headers: &'a HeaderMap, name: &'static str) -> impl Iterator<Item = Option<IpAddr>> + 'a {
    let lines = headers.get_all(name).into_iter().map(|line| line.as_bytes());
    lines.flat_map(|line| line.split(|&byte| byte == b',')).rev().map(|hop| {
        let hop = str::from_utf8(hop).ok()?.trim();
        let address = hop.parse().or_else(|_| hop.parse().map(|socket: SocketAddr| socket.ip()));
        address.ok().map(|address| address.to_canonical())
    })
}

/// A proxy may hide the site's name, and Chromium says nothing of a socket's site. But only a page of this site can
/// send a header of its own making: another's would have to ask first. So a page's word stands for its own client.
pub async fn note_page_origin(
    State(policy): State<ClientPolicy>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    request: Request,
) -> Request {
    let headers = request.headers();
    if let Some(origin) = headers.get(PAGE_ORIGIN).filter(|origin| origin.len() <= LONGEST_ORIGIN)
        // A copy, or it would keep its whole request in memory.
        && let Ok(origin) = HeaderValue::from_bytes(origin.as_bytes())
    {
        lock(&policy.page_origins).admit_once(policy.client(peer.ip(), headers), origin, Instant::now());
    }
    request
}

impl ClientPolicy {
    pub fn new(public_url: Option<String>, trusted_proxies: Option<u32>, limits: Limits) -> Self {
        let page_origins = Arc::new(Mutex::new(RateLimit::new(MOST_ORIGINS_OF_A_CLIENT, MOST_CLIENTS)));
        Self { public_url, trusted_proxies, limits, page_origins }
    }

    /// An IPv6 client is its /64, because it can pick any address inside that.
    pub fn client(&self, peer: IpAddr, headers: &HeaderMap) -> IpAddr {
        let peer = peer.to_canonical();
        let address = match self.trusted_proxies {
            Some(0) => peer,
            Some(count) => hops(headers, "x-forwarded-for").nth(count as usize - 1).flatten().unwrap_or(peer),
            None => {
                let name =
                    if headers.contains_key("x-forwarded-for") { "x-forwarded-for" } else { "x-real-ip" };
                let hops = hops(headers, name).map_while(|hop| hop);
                hops.fold(peer, |speaker, named| if is_private(speaker) { named } else { speaker })
            }
        };
        match address {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        }
    }

    /// A request without `Origin` is a script's and not a page's, so it passes.
    pub fn allows_origin(&self, peer: IpAddr, headers: &HeaderMap) -> bool {
        let Some(given) = headers.get(header::ORIGIN) else { return true };
        let origin = given.to_str().unwrap_or_default();
        let is_this_host = |(_, host): (&str, &str)| {
            let mut ours = ["host", "x-forwarded-host"].into_iter().filter_map(|name| headers.get(name));
            ours.any(|ours| ours.as_bytes().eq_ignore_ascii_case(host.as_bytes()))
        };
        self.limits.allow_any_origin
            // The browser's own word, for when a proxy has rewritten `Host`. A page can't forge it.
            || headers.get("sec-fetch-site").is_some_and(|site| site == "same-origin")
            || self.public_url.as_deref() == Some(origin)
            || origin.split_once("://").is_some_and(is_this_host)
            || lock(&self.page_origins).has_counted(self.client(peer, headers), given, Instant::now())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::config::Serve;

    const PEER: IpAddr = IpAddr::V4(std::net::Ipv4Addr::LOCALHOST);

    fn policy(trusted_proxies: impl Into<Option<u32>>) -> ClientPolicy {
        ClientPolicy::new(
            Some("https://games.example".into()),
            trusted_proxies.into(),
            Serve::defaults().limits,
        )
    }

    fn headers(pairs: &[(&'static str, &str)]) -> HeaderMap {
        pairs.iter().map(|&(name, value)| (name.parse().unwrap(), value.parse().unwrap())).collect()
    }

    #[test]
    fn only_trusted_hops_name_the_client() {
        let forwarded =
            headers(&[("x-forwarded-for", "192.0.2.1, 192.0.2.2:80"), ("x-forwarded-for", "192.0.2.3")]);
        let client = |hops: u32| policy(hops).client([127, 0, 0, 1].into(), &forwarded).to_string();
        assert_eq!([0, 1, 2, 4].map(client), ["127.0.0.1", "192.0.2.3", "192.0.2.2", "127.0.0.1"]);
    }

    #[test]
    fn by_default_only_a_private_peer_is_believed() {
        for (peer, name, hops, client) in [
            ("127.0.0.1", "x-forwarded-for", "192.0.2.1", "192.0.2.1"),
            ("::ffff:10.0.0.2", "x-forwarded-for", "192.0.2.9, 192.0.2.1, 172.17.0.1", "192.0.2.1"),
            ("fd00::1", "x-forwarded-for", "192.168.1.5", "192.168.1.5"),
            ("127.0.0.1", "x-forwarded-for", "192.0.2.9, unknown", "127.0.0.1"),
            ("127.0.0.1", "x-real-ip", "192.0.2.1", "192.0.2.1"),
            ("192.0.2.7", "x-forwarded-for", "10.0.0.1, 192.0.2.1", "192.0.2.7"),
            ("192.0.2.7", "x-real-ip", "192.0.2.1", "192.0.2.7"),
        ] {
            assert_eq!(
                policy(None).client(peer.parse().unwrap(), &headers(&[(name, hops)])).to_string(),
                client
            );
        }
    }

    #[tokio::test]
    async fn a_pages_word_for_its_origin_stands_only_for_its_own_client() {
        let (policy, socket) =
            (policy(None), headers(&[("host", "127.0.0.1:3000"), ("origin", "https://a.example")]));
        let probe =
            Request::builder().header(PAGE_ORIGIN, "https://a.example").body(Default::default()).unwrap();
        assert!(!policy.allows_origin(PEER, &socket));
        note_page_origin(State(policy.clone()), ConnectInfo((PEER, 1).into()), probe).await;
        assert_eq!(
            [PEER, [192, 0, 2, 1].into()].map(|peer| policy.allows_origin(peer, &socket)),
            [true, false]
        );
    }

    #[test]
    fn an_ipv6_client_is_its_network_and_a_mapped_one_is_ipv4() {
        let client = |peer: &str| policy(0).client(peer.parse().unwrap(), &HeaderMap::new()).to_string();
        assert_eq!(["2001:db8:0:1:2:3:4:5", "::ffff:192.0.2.1"].map(client), ["2001:db8:0:1::", "192.0.2.1"]);
    }

    #[test]
    fn a_page_must_be_ours() {
        let allows = |origin| {
            policy(0).allows_origin(PEER, &headers(&[("host", "localhost:3000"), ("origin", origin)]))
        };
        assert_eq!(["http://localhost:3000", "https://games.example"].map(allows), [true; 2]);
        assert_eq!(["null", "http://localhost:3001", "https://games.example.net"].map(allows), [false; 3]);
        assert!(policy(0).allows_origin(PEER, &HeaderMap::new()));
        let proxied = |site| {
            policy(0)
                .allows_origin(PEER, &headers(&[("origin", "https://a.example"), ("sec-fetch-site", site)]))
        };
        assert_eq!(["same-origin", "same-site", "cross-site"].map(proxied), [true, false, false]);
    }
}
