//! The owner's links in the footer.

use anyhow::{Context, Result, ensure};
use app::site::SocialLink;
use icondata_bs as icons;

use super::values::web_url;

/// More don't fit beside the footer's other links on the narrowest phone.
const MOST_LINKS: usize = 5;

static KNOWN_SITES: [(&str, &str, icondata_core::Icon); 15] = [
    ("bsky.app", "Bluesky", icons::BsBluesky),
    ("discord.com", "Discord", icons::BsDiscord),
    ("discord.gg", "Discord", icons::BsDiscord),
    ("facebook.com", "Facebook", icons::BsFacebook),
    ("github.com", "GitHub", icons::BsGithub),
    ("instagram.com", "Instagram", icons::BsInstagram),
    ("linkedin.com", "LinkedIn", icons::BsLinkedin),
    ("mastodon.social", "Mastodon", icons::BsMastodon),
    ("reddit.com", "Reddit", icons::BsReddit),
    ("t.me", "Telegram", icons::BsTelegram),
    ("tiktok.com", "TikTok", icons::BsTiktok),
    ("twitch.tv", "Twitch", icons::BsTwitch),
    ("twitter.com", "X", icons::BsTwitterX),
    ("x.com", "X", icons::BsTwitterX),
    ("youtube.com", "YouTube", icons::BsYoutube),
];

pub fn links(values: &[String]) -> Result<Vec<SocialLink>> {
    let texts =
        values.iter().flat_map(|value| value.split(',')).map(str::trim).filter(|text| !text.is_empty());
    let links = texts.map(link).collect::<Result<Vec<_>>>()?;
    ensure!(
        links.len() <= MOST_LINKS,
        "the footer has room for {MOST_LINKS} links, but --social-link gives {}",
        links.len()
    );
    Ok(links)
}

fn link(text: &str) -> Result<SocialLink> {
    let labelled =
        || text.split_once('=').and_then(|(label, url)| Some((label.trim(), web_url(url.trim())?)));
    let (label, url) = (web_url(text).map(|url| ("", url)).or_else(labelled)).with_context(|| {
        format!("--social-link must be a web address or LABEL=ADDRESS, but it is '{text}'")
    })?;
    let host = url.host_str().unwrap_or_default().trim_start_matches("www.");
    let known = KNOWN_SITES.iter().find(|(site, name, _)| *site == host || name.eq_ignore_ascii_case(label));
    let (name, icon) = known.map_or((host, icons::BsLink45deg), |&(_, name, icon)| (name, icon));
    let label = if label.is_empty() { name } else { label };
    Ok(SocialLink { label: label.into(), icon: icon.data.into(), url: url.into() })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_is_named_by_its_label_its_site_or_its_host() {
        let values = [
            "https://www.github.com/ann, Mastodon = https://toot.example/@ann".into(),
            "https://a.example/?b=c".into(),
        ];
        let links = links(&values).unwrap();
        assert_eq!(
            links.iter().map(|link| &link.label).collect::<Vec<_>>(),
            ["GitHub", "Mastodon", "a.example"]
        );
        assert_eq!(links[1].icon, icons::BsMastodon.data);
        assert_eq!(links[2].url, "https://a.example/?b=c");
    }

    #[test]
    fn only_web_addresses_are_links() {
        assert!(
            ["javascript:alert(1)", "Me=javascript:alert(1)", "github"]
                .iter()
                .all(|text| link(text).is_err())
        );
    }
}
