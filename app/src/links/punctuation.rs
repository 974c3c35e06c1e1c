//! A link that has picked up the punctuation of the sentence that it stood in.

use games::daily;

use super::Linkable;
use super::{Link, Query};

const MARKS: &str = ".,;:!?)]}>'\"*_’”»…。、，！？）」।؟";

pub enum Reading<G: Linkable> {
    AsWritten(Option<Link<G>>),
    /// It only makes sense without the marks.
    Mended(Link<G>),
    /// Any text is a seed, so only the player can say whether the marks belong to it.
    Either {
        written: Link<G>,
        mended: Link<G>,
    },
}

/// The link's last parameter comes first.
pub fn read<G: Linkable>(parameters: &[(String, String)]) -> Result<Reading<G>, String> {
    let query = Query::of(parameters);
    let mut shortened = parameters.to_vec();
    // One mark at a time, since a checked seed may end in one of its own.
    let mut mended = std::iter::from_fn(|| {
        let value = &mut shortened.first_mut()?.1;
        value.pop().filter(|&last| MARKS.contains(last) && !value.is_empty())?;
        Some(Link::<G>::read(&Query::of(&shortened)).ok().flatten())
    })
    .flatten();
    Ok(match Link::<G>::read(&query) {
        Err(problem) => Reading::Mended(mended.next().ok_or(problem)?),
        Ok(Some(written)) if query.get("check").is_none() => match mended.last() {
            Some(mended) if mended.seed == written.seed => Reading::AsWritten(Some(written)),
            Some(mended) if mended.seed.as_ref().and_then(daily::date_of).is_some() => {
                Reading::Mended(mended)
            }
            Some(mended) => Reading::Either { written, mended },
            None => Reading::AsWritten(Some(written)),
        },
        Ok(link) => Reading::AsWritten(link),
    })
}

#[cfg(test)]
mod tests {
    use games::Seed;
    use games::uno::UnoState;

    use super::*;

    fn reading(query: &str) -> String {
        let pairs = query.rsplit('&').filter_map(|parameter| parameter.split_once('='));
        let parameters: Vec<_> = pairs.map(|(name, value)| (name.into(), value.into())).collect();
        let text = |link: Link<UnoState>| {
            format!("{} v {}", link.seed.unwrap_or_default().as_str(), link.settings.bots())
        };
        match read(&parameters) {
            Ok(Reading::AsWritten(link)) => link.map(text).unwrap_or_default(),
            Ok(Reading::Mended(link)) => format!("mended to {}", text(link)),
            Ok(Reading::Either { written, mended }) => format!("{} or {}", text(written), text(mended)),
            Err(problem) => problem,
        }
    }

    #[test]
    fn marks_are_dropped_where_they_can_only_be_a_sentences() {
        assert_eq!(reading("seed=picnic&bots=3)."), "mended to picnic v 3");
        assert_eq!(reading("seed=daily-2026-12-24”,"), "mended to daily-2026-12-24 v 2");
        assert_eq!(reading("seed=picnic&bots=17."), "Its “bots” must be one of: 1, 2, 3, 4, 5, 6, 7, 8, 9.");
    }

    #[test]
    fn a_seed_that_ends_in_marks_is_either_of_two() {
        assert_eq!(reading("seed=picnic!)。"), "picnic!)。 v 2 or picnic v 2");
        for (query, expected) in
            [("seed=yes!&bots=1", "yes! v 1"), ("seed=a&from=me.", "a v 2"), ("seed=?", "? v 2")]
        {
            assert_eq!(reading(query), expected);
        }
    }

    #[test]
    fn a_check_tells_a_seeds_own_marks_from_the_sentences() {
        let link = Link::<UnoState>::new(Some(Seed::new("go!")), Default::default());
        let query: Vec<_> = link.parameters().iter().map(|(name, value)| format!("{name}={value}")).collect();
        assert_eq!(reading(&query.join("&")), "go! v 2");
        assert_eq!(reading(&(query.join("&") + ").")), "mended to go! v 2");
    }
}
