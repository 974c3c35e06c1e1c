//! The pictures on the cards. Each has an outline of its own, so that none is told by colour.

use games::match_me::{Pictures, Symbol};

use super::animals::ANIMALS;
use super::picture::Picture;
use crate::catalogue::t;

pub fn picture(card_set: Pictures, symbol: Symbol) -> &'static Picture {
    match card_set {
        Pictures::Snacks => &SNACKS[symbol.index()],
        Pictures::Animals => &ANIMALS[symbol.index()],
        Pictures::Treasures => &TREASURES[symbol.index()],
    }
}

// Saves and seeds refer to pictures by their place, so the order of each set is fixed.

const TREASURES: [Picture; Pictures::SYMBOLS] = [
    Picture {
        name: || t!(match_me::rocket),
        shapes: r##"<g transform="rotate(45 32 32)"><path d="M26 48h12q0 10-6 17-6-7-6-17" fill="#f5b40a"/><path d="M22 30 11 44v9l13-6h16l13 6v-9L42 30" fill="#2f6fe4"/><path d="M32-2q19 17 9 51H23Q13 15 32-2" fill="#e5484d"/><circle cx="32" cy="22" r="6.5" fill="#fff"/><circle cx="32" cy="22" r="4" fill="#2f6fe4"/></g>"##,
    },
    Picture {
        name: || t!(match_me::star),
        shapes: r##"<path d="m32 6 8 17 18 3-13 13 3 18-16-9-16 9 3-18L6 26l18-3z" fill="#f5b40a" stroke="#f5b40a" stroke-width="5"/>"##,
    },
    Picture {
        name: || t!(match_me::moon),
        shapes: r##"<path d="M31 5a27 27 0 1 0 27 34A22 22 0 0 1 31 5" fill="#8647d6"/><path d="m47 10 2 6 6 2-6 2-2 6-2-6-6-2 6-2" fill="#f5b40a"/>"##,
    },
    Picture {
        name: || t!(match_me::sun),
        shapes: r##"<circle cx="32" cy="32" r="14" fill="#f2760c"/><path d="M32 4v7m0 42v7M4 32h7m42 0h7M12 12l5 5m30 30 5 5M12 52l5-5m30-30 5-5" fill="none" stroke="#f2760c" stroke-width="5"/>"##,
    },
    Picture {
        name: || t!(match_me::heart),
        shapes: r##"<path d="M32 58C12 44 4 34 4 23a15 15 0 0 1 28-7 15 15 0 0 1 28 7c0 11-8 21-28 35" fill="#e9589c"/><path d="M12 23a7 7 0 0 1 6-7" fill="none" stroke="#fff" stroke-width="3"/>"##,
    },
    Picture {
        name: || t!(match_me::anchor),
        shapes: r##"<path d="M32 18v39M21 26h22M9 39q4 18 23 18t23-18M5 45l4-7 8 4m42 3-4-7-8 4M32 18a6.5 6.5 0 1 1 .1 0" fill="none" stroke="#27304d" stroke-width="5.5"/>"##,
    },
    Picture {
        name: || t!(match_me::key),
        shapes: r##"<path d="M29 35 55 9m-3 4 7 7M44 21l6 6M19 33a12 12 0 1 0 .1 0" fill="none" stroke="#9a5b2e" stroke-width="7"/>"##,
    },
    Picture {
        name: || t!(match_me::crown),
        shapes: r##"<path d="M12 46 7 20l14 11 11-18 11 18 14-11-5 26z" fill="#f5b40a" stroke="#f5b40a" stroke-width="3"/><path d="M12 53h40" fill="none" stroke="#f2760c" stroke-width="7"/><path d="M6 17h.1M32 10h.1M58 17h.1" fill="none" stroke="#e5484d" stroke-width="8"/><path d="m32 30 5 6-5 6-5-6" fill="#e5484d"/>"##,
    },
    Picture {
        name: || t!(match_me::bell),
        shapes: r##"<circle cx="32" cy="53" r="7" fill="#9a5b2e"/><path d="M32 7v4" fill="none" stroke="#9a5b2e" stroke-width="7"/><path d="M8 49q7-7 7-20a17 18 0 0 1 34 0q0 13 7 20z" fill="#0f9fa8" stroke="#0f9fa8" stroke-width="3"/><path d="M22 28q0-7 5-10" fill="none" stroke="#fff" stroke-width="3"/>"##,
    },
    Picture {
        name: || t!(match_me::umbrella),
        shapes: r##"<path d="M32 5v47a7 7 0 0 1-14 0" fill="none" stroke="#27304d" stroke-width="4.5"/><path d="M3 35a29 27 0 0 1 58 0q-9-7-19 0-10-7-20 0-10-7-19 0" fill="#2f6fe4"/><path d="M32 8q11 9 10 27-10-7-20 0-1-18 10-27" fill="#7db4ff"/>"##,
    },
    Picture {
        name: || t!(match_me::balloon),
        shapes: r##"<path d="M32 46q-6 6 0 9t-2 7" fill="none" stroke="#27304d" stroke-width="2.5"/><path d="M32 2c11 0 18 8 18 18S41 41 34 43l3 6H27l3-6c-7-2-16-13-16-23S21 2 32 2" fill="#e5484d"/><path d="M21 19q0-7 7-10" fill="none" stroke="#fff" stroke-width="3"/>"##,
    },
    Picture {
        name: || t!(match_me::lightning),
        shapes: r##"<path d="M37 4 12 36h17l-4 24 27-35H34z" fill="#8647d6" stroke="#8647d6" stroke-width="3"/>"##,
    },
    Picture {
        name: || t!(match_me::sailboat),
        shapes: r##"<path d="M34 3q19 15 22 37H34" fill="#e5484d"/><path d="M29 13v27H9" fill="#f5b40a"/><path d="M5 46h54L49 58H15z" fill="#2f6fe4" stroke="#2f6fe4" stroke-width="3"/>"##,
    },
    Picture {
        name: || t!(match_me::house),
        shapes: r##"<path d="M13 30 32 13l19 17v28H13" fill="#f2760c"/><path d="M26 58V44a6 6 0 0 1 12 0v14" fill="#27304d"/><path d="M6 32 32 8l26 24" fill="none" stroke="#9a5b2e" stroke-width="7"/><circle cx="32" cy="28" r="4" fill="#fff"/>"##,
    },
    Picture {
        name: || t!(match_me::tree),
        shapes: r##"<path d="M27 48h10v13H27" fill="#9a5b2e"/><path d="M32 4 46 21h-6l12 14h-7l12 14H7l12-14h-7l12-14h-6z" fill="#2f9e55" stroke="#2f9e55" stroke-width="3"/>"##,
    },
    Picture {
        name: || t!(match_me::fish),
        shapes: r##"<path d="M22 18 35 8l4 14M44 32l17-15q-5 15 0 30" fill="#2f6fe4"/><path d="M2 32q11-17 26-16 13 1 22 16-9 15-22 16Q13 49 2 32" fill="#0f9fa8"/><circle cx="16" cy="28" r="4" fill="#fff"/><circle cx="15.5" cy="28" r="2" fill="#27304d"/><path d="M27 24q5 8 0 16" fill="none" stroke="#fff" stroke-width="2.5"/>"##,
    },
    Picture {
        name: || t!(match_me::flower),
        shapes: r##"<path d="M32 15h.1M48 27h.1M42 46h.1M22 46h.1M16 27h.1" fill="none" stroke="#e9589c" stroke-width="23"/><circle cx="32" cy="32" r="11" fill="#fff"/><circle cx="32" cy="32" r="8" fill="#f5b40a"/>"##,
    },
    Picture {
        name: || t!(match_me::gem),
        shapes: r##"<path d="M16 10h32l13 16-29 32L3 26" fill="#2f6fe4"/><path d="M3 26h58L48 10H16" fill="#5cb3ff"/><path d="M20 26 32 10l12 16" fill="#bfe3ff"/><path d="M20 26h24L32 58" fill="#3f92f5"/>"##,
    },
];

const SNACKS: [Picture; Pictures::SYMBOLS] = [
    Picture {
        name: || t!(match_me::apple),
        shapes: r##"<path d="M32 19q0-8-4-13" fill="none" stroke="#9a5b2e" stroke-width="4"/><path d="M34 14q2-11 15-10-1 11-15 10" fill="#2f9e55"/><path d="M32 19c12-7 25 0 24 15S44 63 32 58C20 63 9 49 8 34s12-22 24-15" fill="#e5484d"/><path d="M16 33q0-6 5-8" fill="none" stroke="#fff" stroke-width="3"/>"##,
    },
    Picture {
        name: || t!(match_me::banana),
        shapes: r##"<path d="M47 10q14 12 7 28C46 57 18 61 4 45l1-4c22 5 40-5 38-29" fill="#f5b40a"/><path d="M12 47q30 6 38-20" fill="none" stroke="#d98b06" stroke-width="2"/><path d="m45 11-1-6M5 43h.1" fill="none" stroke="#9a5b2e" stroke-width="6"/>"##,
    },
    Picture {
        name: || t!(match_me::cherries),
        shapes: r##"<path d="M18 40Q24 18 38 7q0 18 8 34" fill="none" stroke="#2f9e55" stroke-width="3.5"/><path d="M38 7q13-5 21 7-14 4-21-7" fill="#2f9e55"/><circle cx="17" cy="46" r="13" fill="#c2204a"/><circle cx="47" cy="48" r="13" fill="#c2204a"/><path d="M12 42h.1M42 44h.1" fill="none" stroke="#fff" stroke-width="4"/>"##,
    },
    Picture {
        name: || t!(match_me::watermelon),
        shapes: r##"<g transform="rotate(-20 32 32)"><path d="M2 22h60a30 30 0 0 1-60 0" fill="#2f9e55"/><path d="M7 22h50a25 25 0 0 1-50 0" fill="#d9f5c4"/><path d="M9 22h46a23 22 0 0 1-46 0" fill="#f2546b"/><path d="m20 29-1 2m13 3v3m12-8 1 2M32 26v1" fill="none" stroke="#27304d" stroke-width="3"/></g>"##,
    },
    Picture {
        name: || t!(match_me::pear),
        shapes: r##"<path d="M32 13q0-6 4-9" fill="none" stroke="#9a5b2e" stroke-width="4"/><path d="M32 11c12 0 9 14 16 22 10 13 1 28-16 28S6 46 16 33c7-8 4-22 16-22" fill="#7fb52a"/><path d="M19 45q0-4 3-8" fill="none" stroke="#fff" stroke-width="3"/>"##,
    },
    Picture {
        name: || t!(match_me::carrot),
        shapes: r##"<path d="m43 21 3-16m-3 16L56 8M43 21l16-3" fill="none" stroke="#2f9e55" stroke-width="6"/><path d="M28 18c9-8 26 9 18 18C36 46 8 62 5 59s13-31 23-41" fill="#f2760c"/><path d="m24 27 6 5m2 11-4-4m-12 2 4 4" fill="none" stroke="#b84d05" stroke-width="2.5"/>"##,
    },
    Picture {
        name: || t!(match_me::ice_cream),
        shapes: r##"<path d="M19 33h26L32 61z" fill="#e3a857" stroke="#e3a857" stroke-width="2"/><path d="m24 38 12 13m4-13L28 51" fill="none" stroke="#9a5b2e" stroke-width="2"/><circle cx="32" cy="18" r="15" fill="#e9589c"/><path d="M20 30h.1M32 32h.1M44 30h.1" fill="none" stroke="#e9589c" stroke-width="12"/><path d="M24 16q1-5 6-7" fill="none" stroke="#fff" stroke-width="3"/>"##,
    },
    Picture {
        name: || t!(match_me::cupcake),
        shapes: r##"<path d="M12 38h40l-6 21H18z" fill="#0f9fa8" stroke="#0f9fa8" stroke-width="3"/><path d="m23 43 2 13m7-13v13m9-13-2 13" fill="none" stroke="#fff" stroke-width="2"/><path d="M14 34h36" fill="none" stroke="#8647d6" stroke-width="13"/><path d="M23 23h18" fill="none" stroke="#a974ee" stroke-width="13"/><circle cx="32" cy="11" r="6" fill="#e5484d"/>"##,
    },
    Picture {
        name: || t!(match_me::pizza),
        shapes: r##"<path d="M10 16h44L32 60z" fill="#f5b40a" stroke="#f5b40a" stroke-width="3"/><path d="M9 14q23-11 46 0" fill="none" stroke="#9a5b2e" stroke-width="9"/><path d="M24 24h.1M39 27h.1M31 41h.1" fill="none" stroke="#e5484d" stroke-width="9"/>"##,
    },
    Picture {
        name: || t!(match_me::doughnut),
        shapes: r##"<path d="M32 13a19 19 0 1 0 .1 0" fill="none" stroke="#e3a857" stroke-width="20"/><path d="M32 14a17.5 17.5 0 1 0 .1 0" fill="none" stroke="#7a4222" stroke-width="15"/><path d="m23 17 3-2m20 11 2 3M17 37l-1-3m21 14 3-1" fill="none" stroke="#fff" stroke-width="3"/><path d="m37 15 3 2M16 25l2-2m29 16-1 2M24 46l3 2" fill="none" stroke="#f5b40a" stroke-width="3"/>"##,
    },
    Picture {
        name: || t!(match_me::mushroom),
        shapes: r##"<path d="M24 34h16l4 20q0 6-12 6t-12-6" fill="#e3a857"/><path d="M4 33a28 28 0 0 1 56 0q0 5-6 5H10q-6 0-6-5" fill="#e5484d"/><path d="M17 26h.1M32 15h.1M45 27h.1" fill="none" stroke="#fff" stroke-width="9"/>"##,
    },
    Picture {
        name: || t!(match_me::grapes),
        shapes: r##"<path d="M32 16V5" fill="none" stroke="#9a5b2e" stroke-width="4"/><path d="M34 12q6-12 19-7-5 11-19 7" fill="#2f9e55"/><path d="M16 24h.1M32 23h.1M48 24h.1M24 38h.1M40 38h.1M32 53h.1" fill="none" stroke="#8647d6" stroke-width="16"/><path d="M14 22h.1M30 21h.1M46 22h.1M22 36h.1M38 36h.1M30 51h.1" fill="none" stroke="#d9c2fa" stroke-width="3"/>"##,
    },
    Picture {
        name: || t!(match_me::strawberry),
        shapes: r##"<path d="M32 15c14-4 25 1 23 14S40 61 32 61 11 42 9 29s9-18 23-14" fill="#e9589c"/><path d="m32 4 3 8 14-1-8 6 2 6-11-4-11 4 2-6-8-6 14 1z" fill="#2f9e55" stroke="#2f9e55" stroke-width="2"/><path d="M19 30v2m13-3v2m13-1v2M25 40v2m14-2v2m-7 8v2" fill="none" stroke="#fff" stroke-width="3"/>"##,
    },
    Picture {
        name: || t!(match_me::fried_egg),
        shapes: r##"<path d="M30 6c12-2 13 8 21 12s9 18 2 24-6 16-19 16-12-7-21-11S3 30 10 24 18 8 30 6" fill="#fff" stroke="#8a93a8" stroke-width="3"/><circle cx="32" cy="32" r="12" fill="#f5b40a"/><path d="M26 30q1-4 5-5" fill="none" stroke="#fff" stroke-width="2.5"/>"##,
    },
    Picture {
        name: || t!(match_me::cheese),
        shapes: r##"<path d="M5 30 42 11q14 5 17 19z" fill="#ffd75e" stroke="#ffd75e" stroke-width="3"/><path d="M5 31h54v22H5z" fill="#f5b40a" stroke="#f5b40a" stroke-width="3"/><path d="M17 42h.1M48 39h.1" fill="none" stroke="#c47a05" stroke-width="9"/><path d="M33 46h.1M32 36h.1" fill="none" stroke="#c47a05" stroke-width="5"/>"##,
    },
    Picture {
        name: || t!(match_me::sweet),
        shapes: r##"<g transform="rotate(-30 32 32)"><path d="M20 32 3 21q4 11 0 22zm24 0 17-11q-4 11 0 22z" fill="#0f9fa8" stroke="#0f9fa8" stroke-width="2"/><circle cx="32" cy="32" r="15" fill="#2f6fe4"/><path d="m25 24 2 17m8-19 3 17" fill="none" stroke="#fff" stroke-width="3.5"/></g>"##,
    },
    Picture {
        name: || t!(match_me::teacup),
        shapes: r##"<path d="M47 30h4a8 8 0 0 1 0 16h-8" fill="none" stroke="#2f6fe4" stroke-width="4.5"/><path d="M8 24h41v11a20 19 0 0 1-41 0" fill="#2f6fe4"/><path d="M7 57h44" fill="none" stroke="#27304d" stroke-width="5"/><path d="M21 17q-4-4 0-7t0-6m14 13q-4-4 0-7t0-6" fill="none" stroke="#8a93a8" stroke-width="3"/>"##,
    },
    Picture {
        name: || t!(match_me::lollipop),
        shapes: r##"<path d="M32 40v20" fill="none" stroke="#9a5b2e" stroke-width="5"/><circle cx="32" cy="23" r="21" fill="#2f9e55"/><path d="M32 23a3 3 0 0 1 6 0 7 7 0 0 1-14 0 11 11 0 0 1 22 0 14 15 0 0 1-14 15" fill="none" stroke="#fff" stroke-width="3.5"/>"##,
    },
];

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn no_two_pictures_share_a_name_or_a_drawing() {
        let all = || TREASURES.iter().chain(&SNACKS);
        assert_eq!(all().map(Picture::name).collect::<BTreeSet<_>>().len(), 36);
        assert_eq!(all().map(|picture| picture.shapes).collect::<BTreeSet<_>>().len(), 36);
    }
}
