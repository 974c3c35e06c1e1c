use super::files::read_text;
use super::*;

const PETS: [[&str; 2]; 3] = [["dog", "perro"], ["cat", "gato"], ["bird", "pájaro"]];

fn vocabulary() -> Vocabulary {
    Vocabulary {
        headings: ["term", "definition", "front", "back", "word", "side"].map(Into::into).into(),
        languages: [("english", "en"), ("spanish", "es")]
            .map(|(name, code)| (name.into(), code.into()))
            .into(),
    }
}

fn with(text: &str, choices: Choices) -> Understood {
    read(text, &choices, &vocabulary(), 200)
}

fn understood(text: &str) -> Understood {
    with(text, Choices::default())
}

fn pairs(text: &str) -> Vec<[String; 2]> {
    understood(text).pairs
}

fn remarks(text: &str) -> Vec<(usize, Remark)> {
    understood(text).lines.into_iter().map(|line| (line.number, line.remark)).collect()
}

#[test]
fn separators_titles_headings_empty_rows_spaces_and_line_ends_change_nothing() {
    for separator in ["\t", ",", ", ", ";", " ; ", "=", " = ", " - ", " – ", "\u{a0}— ", ": ", "，", "، "]
    {
        let heading = format!("TERM{separator}Definition\n");
        let padded_title = format!("Week 3{separator}\n");
        for top in [
            "",
            "Week 3\n",
            "\n\nMy words:\n\n",
            &heading,
            &format!("Week 3\n\n{heading}"),
            &padded_title,
            &format!("Pets - week 3, Ms Day\n\n{heading}"),
        ] {
            for (before, after) in [
                ("", "\n"),
                ("  ", " \n"),
                ("", "\n\n"),
                ("", &format!("\n{separator}\n")),
                ("• ", "\n"),
                ("12. ", "\n"),
            ] {
                for end in ["\n", "\r\n", "\r"] {
                    let body =
                        PETS.map(|[one, other]| format!("{before}{one}{separator}{other}{after}")).concat();
                    let text = format!("\u{feff}{top}{body}").replace('\n', end);
                    let found = understood(&text);
                    assert_eq!(found.pairs, PETS, "{text:?}");
                    assert_eq!(found.left_over, "", "{text:?}");
                }
            }
        }
    }
}

#[test]
fn a_title_and_the_headings_languages_are_taken() {
    let found = understood("# Pets:\nEnglish\tSPANISH\ndog\tperro\ncat\tgato");
    assert_eq!(
        (found.title.unwrap().as_str(), found.languages),
        ("Pets", ["en", "es"].map(|code| Some(code.into())))
    );
}

#[test]
fn a_pair_that_looks_like_headings_is_named_and_can_be_kept() {
    let text = "front,back\nup,down\nin,out";
    assert_eq!(remarks(text), [(1, Remark::Heading)]);
    assert_eq!(with(text, Choices { has_heading: Some(false), ..Choices::default() }).pairs.len(), 3);
    assert_eq!(
        [
            pairs("front 1,back 1\nfront 2,back 2").len(),
            pairs("Front,Back\nfront1,back1\nfront2,back2").len()
        ],
        [2, 2]
    );
    assert_eq!(pairs("up,down\nfront,back\nin,out").len(), 3);
    assert_eq!(
        with("Tier,Laut\nHund,wau", Choices { has_heading: Some(true), ..Choices::default() }).pairs,
        [["Hund", "wau"]]
    );
}

#[test]
fn one_word_a_line_makes_like_pairs() {
    let words = ["ice cream", "dog", "cat", "fox"];
    for text in [
        "ice cream\ndog\ncat\nfox",
        "Spelling words\nice cream\ndog\n\ncat\nfox",
        "Week 3\n\nWord\nice cream,\ndog,\ncat,\nfox,",
        "ice cream, dog, cat, fox",
        "\tice cream\n\tdog\n\tcat\n\tfox",
        "\"ice cream\"\n\"dog\"\n\"cat\"\n\"fox\"",
    ] {
        assert_eq!(pairs(text), words.map(|word| [word; 2]), "{text:?}");
    }
    assert_eq!(pairs("well-known\nyes, please\nno\nmaybe")[..2], [["well-known"; 2], ["yes, please"; 2]]);
}

#[test]
fn bare_dashes_runs_of_spaces_and_markdown_tables_are_pairs_too() {
    for text in [
        "dog-perro\ncat-gato\nbird-pájaro",
        "dog- perro\ncat - gato\nbird–pájaro",
        "Week 3\ndog     perro\ncat     gato\nbird  pájaro",
        "| Animal | Bicho |\n|:--|---|\n| dog | perro |\n| cat | gato |\n| bird | pájaro |",
    ] {
        assert_eq!(pairs(text), PETS, "{text:?}");
    }
    assert!(understood("part-time\nself-made").is_ambiguous);
    assert_eq!(pairs("t-shirt - camiseta\ncat - gato")[0], ["t-shirt", "camiseta"]);
}

#[test]
fn sums_keep_their_signs() {
    assert_eq!(pairs("5 - 3 = 2\n1,5 + 1 = 2,5\n2+2=4"), [["5 - 3", "2"], ["1,5 + 1", "2,5"], ["2+2", "4"]]);
    assert_eq!(
        pairs("Sum\tTotal\n2 + 2 =\t4\n=1+1\t2\n-3 - 1\t-4"),
        [["2 + 2 =", "4"], ["=1+1", "2"], ["-3 - 1", "-4"]]
    );
    assert_eq!(pairs("2 + 2 = ?,4\n3 + 3 = ?,6"), [["2 + 2 = ?", "4"], ["3 + 3 = ?", "6"]]);
    assert_eq!(pairs("1.\terste\n2.\tzweite"), [["1.", "erste"], ["2.", "zweite"]]);
    assert_eq!(pairs("1. = first\n2. = second")[0], ["1.", "first"]);
}

#[test]
fn where_two_separators_would_do_it_says_so_and_takes_the_chosen_one() {
    let text = "5 - 3,2\n9 - 1,8";
    assert!(understood(text).is_ambiguous && !understood("dog,perro\ncat,gato").is_ambiguous);
    for choices in [
        Choices { separator: Some(Separator::Comma), ..Choices::default() },
        Choices { is_a_table: true, ..Choices::default() },
    ] {
        assert_eq!(with(text, choices).pairs, [["5 - 3", "2"], ["9 - 1", "8"]]);
    }
}

#[test]
fn of_more_columns_it_takes_the_first_two_that_say_something() {
    let text = "No.;Word;Side 2;Notes\n1;dog;perro;m.\n2;cat;gato;\n3;bird;pájaro;";
    assert!(understood(text).is_ambiguous);
    assert_eq!(pairs(text), PETS);
    assert_eq!(
        with(text, Choices { columns: Some([2, 1]), ..Choices::default() }).pairs[0],
        ["perro", "dog"]
    );
    assert_eq!(pairs(",dog,perro,\n,cat,gato,\n,bird,pájaro,"), PETS);
}

#[test]
fn csvs_quotes_are_read_and_quizlets_are_text() {
    assert_eq!(
        pairs("\"yes, please\",\"\"\"sí\"\"\"\n\"two\nlines\" ,b"),
        [["yes, please", "\"sí\""], ["two lines", "b"]]
    );
    assert_eq!(
        pairs("\"Hi\" he said\thola\n\"open\tabierto\ncat\tgato"),
        [["\"Hi\" he said", "hola"], ["\"open", "abierto"], ["cat", "gato"]]
    );
    assert_eq!(remarks("\"a\nb\",c\n\nd,e\nalone"), [(5, Remark::OneSide)]);
}

#[test]
fn quizlets_own_separators_are_read() {
    for text in [
        "dog,perro;cat,gato;bird,pájaro;",
        "dog\tperro;cat\tgato;bird\tpájaro",
        "dog - perro; cat - gato; bird - pájaro",
    ] {
        assert_eq!(pairs(text), PETS, "{text:?}");
    }
    let own = Choices {
        separator: Some(Separator::Other("::".into())),
        between_pairs: "||".into(),
        ..Choices::default()
    };
    assert_eq!(with("dog::perro||cat::gato||bird::pájaro", own).pairs, PETS);
}

#[test]
fn a_line_that_is_split_by_a_guess_is_named() {
    let guessed = |line, sides: [&str; 2]| (line, Remark::Guessed(sides.map(Into::into)));
    assert_eq!(
        remarks("dog,perro\nto be,ser, estar\ncat = gato\nfox,zorro"),
        [guessed(2, ["to be", "ser, estar"]), guessed(3, ["cat", "gato"])]
    );
    assert_eq!(pairs("dog - perro\ncat = gato\nbird, pájaro"), PETS);
}

#[test]
fn ankis_notes_lose_their_header_other_columns_and_markup() {
    let text = "#separator:tab\n#html:true\n#guid column:1\n#notetype column:2\n#deck column:3\n#tags column:6\n\
        \"a#1\"\tBasic\tSpanish::Pets\t<b>d</b>og[sound:dog.mp3]\t<div>perro</div>\tpets\n\
        b2\tBasic\tSpanish::Pets\t\"<span class=\"\"x\"\">cat</span>\"\tgato&nbsp;\t\n\
        c3\tBasic\tSpanish::Pets\t<img src=fox.jpg>\tzorro\t\n\
        d4\tBasic\tSpanish::Pets\t1 &lt; 2<br>yes\tp&aacute;jaro\t";
    let found = understood(text);
    assert_eq!(found.pairs, [PETS[0], PETS[1], ["1 < 2 yes", "pájaro"]]);
    assert_eq!((found.title.as_deref(), remarks(text)), (Some("Pets"), vec![(9, Remark::OneSide)]));
    assert_eq!(pairs(&found.left_over.replace("<img src=fox.jpg>", "fox")), [["fox", "zorro"]]);
    assert_eq!(pairs("#separator:Pipe\n#html:false\nfront|<b>\nback|b"), [["front", "<b>"], ["back", "b"]]);
    assert_eq!(pairs("<b>\tbold\n<i>\titalic")[0], ["<b>", "bold"]);
}

#[test]
fn what_cannot_be_used_is_named_and_left_over() {
    let text = format!("dog\tperro\nthe rest of it\n\tgato\n{}\tx\ncat\tgato\nfox\tzorro", "é".repeat(121));
    let found = read(&text, &Choices::default(), &vocabulary(), 2);
    let problems: Vec<_> = found.lines.into_iter().map(|line| (line.number, line.remark)).collect();
    assert_eq!(
        problems,
        [(2, Remark::OneSide), (3, Remark::OneSide), (4, Remark::TooLong), (6, Remark::NoRoom)]
    );
    assert_eq!((found.pairs.len(), found.left_over.lines().count()), (2, 4));
}

#[test]
fn text_is_read_as_spreadsheets_save_it() {
    let text = "dog;perro\r\ncat;gato\r\nbird;pájaro\r\n";
    let utf16: Vec<_> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let windows: Vec<_> = text.chars().map(|letter| letter as u8).collect();
    for bytes in [text.as_bytes(), format!("\u{feff}sep=;\r\n{text}").as_bytes(), &utf16, &windows] {
        assert_eq!(pairs(&read_text(bytes).unwrap()[0].text), PETS);
    }
    assert_eq!(read_text(b"year;a\xf1o\r\nboy;ni\xf1o\r\n").unwrap()[0].text, "year;año\r\nboy;niño\r\n");
    assert_eq!(read_text(b"\xd0\xcf\x11\xe0\0\0"), Err(files::NotAList::OtherKind));
}

#[test]
fn a_workbooks_sheets_are_read_as_they_are_shown() {
    let sheets = workbook::read(include_bytes!("../../../../end2end/support/lists/week.xlsx")).unwrap();
    assert_eq!(sheets.iter().map(|sheet| sheet.name.as_str()).collect::<Vec<_>>(), ["Words", "Sums"]);
    assert_eq!(
        (pairs(&sheets[0].text), remarks(&sheets[0].text)),
        (PETS.map(|pair| pair.map(Into::into)).into(), vec![(2, Remark::Title), (4, Remark::Heading)])
    );
    assert_eq!(
        pairs(&sheets[1].text),
        [["2 + 2", "4"], ["0.1 + 0.2", "0.3"], ["half past one", "1:30"], ["\"New Year\"", "2027-01-01"]]
    );
    assert_eq!(workbook::read(b"PK\x03\x04 cut"), Err(files::NotAList::Damaged));
}

#[cfg(not(target_arch = "wasm32"))]
proptest::proptest! {
    #![proptest_config(proptest::test_runner::Config {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1), cases: 2_000, failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn no_word_is_dropped_in_silence(text in "([ \t,;=\"\n]|\n| - |1\\. |é|Term|w[0-9]{6}){0,30}") {
        let found = understood(&text);
        let told = format!("{:?} {:?}", found.pairs, found.lines);
        for word in text.match_indices('w').map(|(place, _)| &text[place..place + 7]) {
            proptest::prop_assert!(told.contains(word) || found.is_ambiguous && found.examples.len() > 2, "{word}: {found:?}");
        }
    }
}
