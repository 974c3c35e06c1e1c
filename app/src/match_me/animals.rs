//! The set that the youngest play with: few shapes, and a smile.

use games::match_me::Pictures;

use super::picture::Picture;
use crate::catalogue::t;

pub const ANIMALS: [Picture; Pictures::SYMBOLS] = [
    Picture {
        name: || t!(match_me::dog),
        shapes: r##"<ellipse cx="32" cy="34" rx="22" ry="23" fill="#d9a05b"/><path d="M17 12C3 12-2 36 5 44s14-12 15-28zm30 0c14 0 19 24 12 32s-14-12-15-28z" fill="#7a4a24"/><ellipse cx="32" cy="44" rx="12" ry="10" fill="#fff3df"/><path d="M28 47h8v7a4 4 0 0 1-8 0" fill="#e9589c"/><ellipse cx="32" cy="39" rx="5" ry="3.5" fill="#27304d"/><path d="M26 44q6 6 12 0" fill="none" stroke="#27304d" stroke-width="2.5"/><path d="M24 29h0m16 0h0" stroke="#27304d" stroke-width="5.5"/>"##,
    },
    Picture {
        name: || t!(match_me::cat),
        shapes: r##"<path d="M8 34 9 5l16 11h14L55 5l1 29c0 15-10 24-24 24S8 49 8 34" fill="#f2860c"/><path d="m13 12 8 6-7 5zm38 0-8 6 7 5zM28 39h8l-4 5z" fill="#ffd9c7"/><path d="M1 38l14 3M2 49l13-3m48-8-14 3m13 8-13-3M25 46q4 4 7-1 3 5 7 1" fill="none" stroke="#27304d" stroke-width="2.5"/><path d="M22 32h0m20 0h0" stroke="#27304d" stroke-width="5.5"/>"##,
    },
    Picture {
        name: || t!(match_me::pig),
        shapes: r##"<path d="M8 26 5 7l19 6zm48 0 3-19-19 6z" fill="#e06a9a"/><ellipse cx="32" cy="35" rx="26" ry="24" fill="#f7a1c0"/><ellipse cx="32" cy="40" rx="12" ry="8.5" fill="#e06a9a"/><path d="M28 39v2m8-2v2" stroke="#8a2450" stroke-width="3.5"/><path d="M21 27h0m22 0h0" stroke="#27304d" stroke-width="5.5"/><path d="M28 51q4 4 8 0" fill="none" stroke="#27304d" stroke-width="2.5"/>"##,
    },
    Picture {
        name: || t!(match_me::cow),
        shapes: r##"<path d="M19 14q-7-2-6-10m32 10q7-2 6-10" fill="none" stroke="#d9a05b" stroke-width="5"/><ellipse cx="8" cy="24" rx="8" ry="4.5" fill="#27304d"/><ellipse cx="56" cy="24" rx="8" ry="4.5" fill="#27304d"/><path d="M14 44V26a18 15 0 0 1 36 0v18" fill="#fff" stroke="#27304d" stroke-width="2"/><path d="M33 11q16 1 17 15-16 0-17-15" fill="#27304d"/><ellipse cx="32" cy="48" rx="21" ry="13" fill="#f7a1c0"/><path d="M25 45h0m14 0h0" stroke="#27304d" stroke-width="3.5"/><path d="M27 52q5 5 10 0" fill="none" stroke="#27304d" stroke-width="2.5"/><path d="M24 30h0m16 0h0" stroke="#27304d" stroke-width="5.5"/>"##,
    },
    Picture {
        name: || t!(match_me::sheep),
        shapes: r##"<path d="M32 14h0M17 19h0m30 0h0M12 33h0m40 0h0M17 47h0m30 0h0M32 50h0" stroke="#b9c4e0" stroke-width="23"/><ellipse cx="13" cy="31" rx="9" ry="4" fill="#5b4a63"/><ellipse cx="51" cy="31" rx="9" ry="4" fill="#5b4a63"/><ellipse cx="32" cy="36" rx="15" ry="18" fill="#5b4a63"/><path d="M25 19h14" stroke="#b9c4e0" stroke-width="11"/><path d="M26 33h0m12 0h0" stroke="#fff" stroke-width="5.5"/><path d="M27 43q5 5 10 0" fill="none" stroke="#fff" stroke-width="2.5"/>"##,
    },
    Picture {
        name: || t!(match_me::duck),
        shapes: r##"<path d="M4 30q10 6 22 5h26c6 26-46 34-48-5" fill="#f5b40a"/><ellipse cx="40" cy="21" rx="15" ry="15" fill="#f5b40a"/><path d="M52 19q12 0 11 5-3 6-13 4" fill="#e5531b"/><path d="M18 42q8 11 20 1" fill="none" stroke="#b97a0c" stroke-width="3"/><path d="M44 18h0" stroke="#27304d" stroke-width="5.5"/>"##,
    },
    Picture {
        name: || t!(match_me::frog),
        shapes: r##"<path d="M17 17h0m30 0h0" stroke="#3aa84a" stroke-width="22"/><ellipse cx="32" cy="39" rx="29" ry="19" fill="#3aa84a"/><path d="M17 17h0m30 0h0" stroke="#fff" stroke-width="14"/><path d="M17 17h0m30 0h0" stroke="#27304d" stroke-width="6.5"/><path d="M16 40q16 15 32 0" fill="none" stroke="#27304d" stroke-width="3"/><path d="M10 38h0m44 0h0" stroke="#f7a1c0" stroke-width="6"/>"##,
    },
    Picture {
        name: || t!(match_me::bee),
        shapes: r##"<ellipse cx="24" cy="15" rx="8" ry="12" fill="#a8d8f5"/><ellipse cx="38" cy="15" rx="8" ry="12" fill="#a8d8f5"/><path d="m0 40 10-5v10z" fill="#27304d"/><ellipse cx="33" cy="40" rx="26" ry="18" fill="#f5b40a"/><path d="M19 28v24m13-27v30" stroke="#27304d" stroke-width="6"/><path d="M49 25q1-8 7-9M45 45q5 5 10-1" fill="none" stroke="#27304d" stroke-width="2.5"/><path d="M49 36h0" stroke="#27304d" stroke-width="5.5"/>"##,
    },
    Picture {
        name: || t!(match_me::owl),
        shapes: r##"<path d="M9 4q10 8 23 8t23-8v34a23 23 0 0 1-46 0" fill="#8a5cc9"/><path d="M22 27h0m20 0h0" stroke="#fff" stroke-width="19"/><path d="M23 27h0m18 0h0" stroke="#27304d" stroke-width="8"/><path d="M27 35h10l-5 9z" fill="#f5b40a"/><path d="M20 48q3 4 6 0m3 3q3 4 6 0m3-3q3 4 6 0" fill="none" stroke="#fff" stroke-width="2"/>"##,
    },
    Picture {
        name: || t!(match_me::mouse),
        shapes: r##"<path d="M14 17h0m36 0h0" stroke="#8f98ad" stroke-width="27"/><path d="M14 17h0m36 0h0" stroke="#f7a1c0" stroke-width="16"/><path d="M12 37a20 18 0 0 1 40 0q-3 17-20 23-17-6-20-23" fill="#8f98ad"/><path d="M8 48l14 2m-11 8 12-5m33-5-14 2m11 8-12-5" fill="none" stroke="#27304d" stroke-width="1.8"/><path d="M32 53h0" stroke="#e9589c" stroke-width="8"/><path d="M24 37h0m16 0h0" stroke="#27304d" stroke-width="5.5"/>"##,
    },
    Picture {
        name: || t!(match_me::rabbit),
        shapes: r##"<path d="M23 28 19 7m22 21 4-21" fill="none" stroke="#c9a98c" stroke-width="13"/><path d="M22 23 19 8m23 15 3-15" fill="none" stroke="#f7a1c0" stroke-width="5"/><ellipse cx="32" cy="44" rx="21" ry="18" fill="#c9a98c"/><path d="M28.5 51h7v6h-7z" fill="#fff"/><ellipse cx="32" cy="46" rx="3.5" ry="2.5" fill="#e9589c"/><path d="M25 50q4 3 7-1 3 4 7 1" fill="none" stroke="#27304d" stroke-width="2"/><path d="M23 39h0m18 0h0" stroke="#27304d" stroke-width="5.5"/>"##,
    },
    Picture {
        name: || t!(match_me::bear),
        shapes: r##"<path d="M12 14h0m40 0h0" stroke="#8a5226" stroke-width="20"/><path d="M12 14h0m40 0h0" stroke="#e8bf8c" stroke-width="9"/><ellipse cx="32" cy="35" rx="26" ry="24" fill="#8a5226"/><ellipse cx="32" cy="43" rx="13" ry="11" fill="#e8bf8c"/><ellipse cx="32" cy="39" rx="5" ry="3.5" fill="#27304d"/><path d="M27 45q5 5 10 0" fill="none" stroke="#27304d" stroke-width="2.5"/><path d="M22 28h0m20 0h0" stroke="#27304d" stroke-width="5.5"/>"##,
    },
    Picture {
        name: || t!(match_me::lion),
        shapes: r##"<path d="m32 3 8 7 11-1 2 11 8 7-5 10 2 11-11 3-5 10-10-5-10 5-5-10-11-3 2-11-5-10 8-7 2-11 11 1z" fill="#c4560f" stroke="#c4560f" stroke-width="4"/><ellipse cx="32" cy="33" rx="19" ry="19" fill="#f8c85a"/><path d="M27 34h10l-5 6z" fill="#7a4a24"/><path d="M24 42q5 4 8-2 3 6 8 2" fill="none" stroke="#27304d" stroke-width="2.5"/><path d="M24 27h0m16 0h0" stroke="#27304d" stroke-width="5.5"/>"##,
    },
    Picture {
        name: || t!(match_me::elephant),
        shapes: r##"<ellipse cx="13" cy="27" rx="13" ry="18" fill="#6f93c4"/><ellipse cx="51" cy="27" rx="13" ry="18" fill="#6f93c4"/><ellipse cx="32" cy="26" rx="18" ry="19" fill="#93b4de"/><path d="M32 38v12q0 9 9 8l4-3" fill="none" stroke="#93b4de" stroke-width="11"/><path d="M29 42h6m-6 5h6" fill="none" stroke="#5877a6" stroke-width="2"/><path d="M24 25h0m16 0h0" stroke="#27304d" stroke-width="5.5"/>"##,
    },
    Picture {
        name: || t!(match_me::monkey),
        shapes: r##"<path d="M8 33h0m48 0h0" stroke="#6b4226" stroke-width="16"/><path d="M8 33h0m48 0h0" stroke="#f2c9a0" stroke-width="8"/><ellipse cx="32" cy="33" rx="22" ry="24" fill="#6b4226"/><path d="M32 10q0-7 6-7" fill="none" stroke="#6b4226" stroke-width="4"/><path d="M24 28h0m16 0h0" stroke="#f2c9a0" stroke-width="18"/><ellipse cx="32" cy="43" rx="16" ry="11" fill="#f2c9a0"/><path d="M30 38h0m4 0h0" stroke="#27304d" stroke-width="2.5"/><path d="M24 43q8 8 16 0" fill="none" stroke="#27304d" stroke-width="2.5"/><path d="M24 28h0m16 0h0" stroke="#27304d" stroke-width="5.5"/>"##,
    },
    Picture {
        name: || t!(match_me::turtle),
        shapes: r##"<path d="M14 44v8m22-8v8M3 44l6-2" stroke="#8cc63f" stroke-width="8"/><ellipse cx="53" cy="33" rx="10.5" ry="10" fill="#8cc63f"/><path d="M5 45a21 30 0 0 1 42 0z" fill="#1f7a52"/><path d="M19 25h14l4 10-4 9M19 25l-4 10 4 9M8 35h7m22 0h7" fill="none" stroke="#8cc63f" stroke-width="2.5"/><path d="M55 30h0" stroke="#27304d" stroke-width="4.5"/><path d="M54 37q3 2 6-1" fill="none" stroke="#27304d" stroke-width="2"/>"##,
    },
    Picture {
        name: || t!(match_me::whale),
        shapes: r##"<path d="M2 42c0-26 38-26 44-3q6 0 6-9l-7-8 9 2 9-5-2 11c0 34-59 38-59 12" fill="#2f6fe4"/><path d="M22 19q-1-10-8-9m8 9q1-10 8-9" fill="none" stroke="#5cc4ee" stroke-width="3.5"/><path d="M16 37h0" stroke="#fff" stroke-width="6"/><path d="M5 46q9 7 19 0" fill="none" stroke="#fff" stroke-width="2.5"/>"##,
    },
    Picture {
        name: || t!(match_me::crab),
        shapes: r##"<path d="M14 44 4 48m13 2-8 8m41-14 10 4m-13 2 8 8M14 36l-4-12m40 12 4-12M26 30v-9m12 9v-9" fill="none" stroke="#d9382e" stroke-width="4"/><path d="M8 5v10l8-7A10 10 0 1 1 8 5m48 0v10l-8-7a10 10 0 1 0 8-3" fill="#d9382e"/><ellipse cx="32" cy="42" rx="21" ry="14" fill="#d9382e"/><path d="M26 19h0m12 0h0" stroke="#d9382e" stroke-width="12"/><path d="M26 19h0m12 0h0" stroke="#fff" stroke-width="8.5"/><path d="M26 19h0m12 0h0" stroke="#27304d" stroke-width="4.5"/><path d="M24 41q8 8 16 0" fill="none" stroke="#fff" stroke-width="2.5"/>"##,
    },
];
