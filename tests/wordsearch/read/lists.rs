//! Files of words, as teachers write them.

use tool::wordsearch::{Accents, Puzzle, ReadWarning};
use tool::wordsearch::{ListOptions, WordList};

use crate::common::Scratch;

/// The kinds of `warnings`, between spaces.
pub(super) fn kinds(warnings: &[ReadWarning]) -> String {
    let kind = |warning| {
        serde_json::to_value(warning).unwrap()["kind"]
            .as_str()
            .unwrap()
            .to_owned()
    };
    warnings.iter().map(kind).collect::<Vec<_>>().join(" ")
}

/// The list in `text` as `[title] word=clue|word (warnings)`.
/// Any flags stand before a line `--`, as in `column=2;clues=1`.
fn summary(text: &str) -> String {
    let (flags, text) = text.split_once("\n--\n").unwrap_or(("", text));
    let flag = |name| {
        flags
            .split(';')
            .find_map(|flag: &str| flag.strip_prefix(name))
            .map(String::from)
    };
    let mut options = ListOptions::default();
    (options.column, options.clues) = (flag("column="), flag("clues="));
    options.literal = flags == "literal";
    let list = match options.read(text) {
        Ok(list) => list,
        Err(error) => return error.to_string(),
    };
    let title = list
        .title
        .as_ref()
        .map(|title| format!("[{title}] "))
        .unwrap_or_default();
    let warnings = format!(" ({})", kinds(&list.warnings)).replace(" ()", "");
    let words: Vec<_> = list
        .entries()
        .map(|(word, clue)| clue.map_or(word.into(), |clue| format!("{word}={clue}")))
        .collect();
    format!("{title}{}{warnings}", words.join("|"))
}

/// Checks the summary of each text, and shows all that differ.
fn check<'a>(cases: impl IntoIterator<Item = (&'a str, &'a str)>) {
    let wrong = cases
        .into_iter()
        .filter(|(text, expected)| summary(text) != *expected);
    let wrong: Vec<_> = wrong
        .map(|(text, _)| format!("{text:?}: {}", summary(text)))
        .collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn a_line_is_one_word_with_its_spaces_and_punctuation() {
    check([
        (
            "Puss in Boots\nThe Ugly Duckling",
            "Puss in Boots|The Ugly Duckling (spaces-join)",
        ),
        (
            "Cape Town,\nSão Tomé e Príncipe",
            "Cape Town|São Tomé e Príncipe (spaces-join)",
        ),
        (
            "1. Puss in Boots\n2. Snow White",
            "Puss in Boots|Snow White",
        ),
        (
            "sol\nWell done!\n¿qué?\nR&D\nlua",
            "lua|¿qué?|R&D|sol|Well done!",
        ),
        ("Hello, world!\nsol\nlua", "Hello, world!|lua|sol"),
        ("\"Lima, Peru\"\nOslo\nRome", "Lima, Peru|Oslo|Rome"),
        (
            "Lima, Peru\nOslo\nRome",
            "Lima|Oslo|Peru|Rome (commas-separate)",
        ),
        ("say \"hi\"\nsol\nlua", "lua|say \"hi\"|sol"),
        (
            "Good morning\nYes, please\nThank you",
            "Good morning|Thank you|Yes, please (spaces-join spaces-join)",
        ),
        (
            "ant,formiga\nbee,abelha\nowl,mocho",
            "abelha|ant|bee|formiga|mocho|owl (commas-separate)",
        ),
        (
            "ant,\"red, big\"\n\"a, b\",bee",
            "a, b|ant|bee|red, big (commas-separate)",
        ),
        ("E. coli\nyeast\nmould", "E. coli|mould|yeast"),
        ("10:30\nnoon\ndawn", "10:30|dawn|noon"),
        ("key\nanswer\nnotes\nsolution", "answer|key|notes|solution"),
    ]);
}

#[test]
fn a_programs_words_and_clues_are_taken_as_they_are() {
    let list = WordList::new([("Title: owl", ""), ("bee, wasp", "# stings")]).unwrap();
    let expected = [("bee, wasp", Some("# stings")), ("Title: owl", None)];
    assert!(list.entries().eq(expected));
    let long = WordList::new([("ant", ""), ("bee", &"z".repeat(1001))]);
    assert_eq!(long.unwrap_err().line(), Some(2));
}

#[test]
fn clues_are_kept_in_every_form() {
    let texts = [
        "bee: makes honey\nowl: hunts at night",
        "bee:makes honey\n\nowl:hunts at night",
        "bee - makes honey\nowl – hunts at night",
        "bee—makes honey\nowl = hunts at night",
        "bee\u{a0}-\u{a0}makes honey\nowl\u{a0}-\u{a0}hunts\u{a0}at night",
        "bee (makes honey)\nowl (hunts at night)",
        "1. bee: makes honey\n2. owl: hunts at night",
        "- **bee**: makes honey\n- **owl**: hunts at night",
        "2\nbee: makes honey\nowl: hunts at night",
        "Words:\nbee: makes honey\nowl: hunts at night",
        "word: clue\nbee: makes honey\nowl: hunts at night",
        "Word - Definition\nbee - makes honey\nowl - hunts at night",
        "word,clue\nbee,makes honey\nowl,hunts at night",
        "\"Word\",\"Hint\"\n\"bee\",\"makes honey\"\n\"owl\",\"hunts at night\"",
        "Palavra;Dica;\nbee;makes honey;\n;;\nowl;hunts at night;",
        "Definição\tTermo\nmakes honey\tbee\nhunts at night\towl",
        "id,word,level,clue\n1,bee,2,makes honey\n2,owl,1,hunts at night",
        "| Word | Clue |\n|---|---|\n| bee | makes honey |\n| owl | hunts at night |",
        "Word    Clue\nbee     makes honey\nowl     hunts at night",
        "word,clue\nbee,\"makes\nhoney\"\nowl,hunts at night",
        "makes honey: bee\nhunts at night: owl",
        r#"[{"word": "bee", "clue": "makes honey"}, {"word": "owl", "clue": "hunts at night"}]"#,
        r#"{"bee": "makes honey", "owl": "hunts at night"}"#,
        "words = [('bee', 'makes honey'),\n ('owl', 'hunts at night')]",
    ];
    check(texts.map(|text| (text, "bee=makes honey|owl=hunts at night")));
    check([
        (
            "bee,makes honey\nowl,hunts at night",
            "bee=makes honey|owl=hunts at night (clues)",
        ),
        (
            "bee\tsmall, and makes honey\nowl\ta bird",
            "bee=small, and makes honey|owl=a bird (clues)",
        ),
        (
            "word,clue\nbee,small, busy\nowl,\"wise, old\"\nant",
            "ant|bee=small, busy|owl=wise, old",
        ),
        (
            "bee: small, makes honey\nowl: a bird",
            "bee=small, makes honey|owl=a bird",
        ),
        (
            "name: what you are called\nsword: a weapon\nlist: a series",
            "list=a series|name=what you are called|sword=a weapon",
        ),
        (
            "ant\nbee: makes honey\nowl",
            "ant|bee=makes honey|owl (clues)",
        ),
        ("bee: makes honey", "bee=makes honey"),
        (
            "Bee: Makes honey.\nOwl: Hunts at night, and sleeps by day.",
            "Bee=Makes honey.|Owl=Hunts at night, and sleeps by day.",
        ),
        ("word,category\nbee,insect\nowl,bird", "bee|owl"),
        (
            "Pets: cat, dog\nBirds: owl, hen",
            "cat|dog|hen|owl (groups)",
        ),
        (
            "sea lion, cat\nowl, polar bear",
            "cat|owl|polar bear|sea lion",
        ),
    ]);
}

#[test]
fn numbers_bullets_and_conjunctions_are_no_words() {
    let texts = [
        "1 ant\n2 bee\n3 owl",
        "1 - ant\n2 - bee\n3 - owl",
        "1: ant\n2: bee\n3: owl",
        "(1) ant\n(2) bee\n(3) owl",
        "1,ant\n2,bee\n3,owl",
        "a) ant\nb) bee\nc) owl",
        "◦ ant\n\u{f0b7}\tbee\n[x] owl",
        "ant,12\nbee,7\nowl,3",
        "ant, bee, and owl.",
        "ant; bee;\nowl",
        "ant • bee • owl",
        "1. ant   2. bee\n3. owl",
        "'ant', 'bee', 'owl'",
        "[\"ant\", \"bee\", \"owl\"]",
        "{\"size\": 9, \"words\": [\"ant\", \"bee\", \"owl\"], \"tags\": [\"wild\"]}",
        "\u{200f}ant\u{200f}\n\u{2066}bee\u{2069}\nowl",
    ];
    check(texts.map(|text| (text, "ant|bee|owl")));
    check([
        ("anta, boto e onça", "anta|boto|onça (conjunction)"),
        ("2048\n512\n64", "2048|512|64"),
        ("1066\n1492", "1066|1492"),
        ("12, 34, 56", "12|34|56"),
        ("1984\nDune\nEmma", "1984|Dune|Emma"),
        ("Dune, 1984, Emma", "1984|Dune|Emma"),
        ("2\n64\n512", "512|64 (bare-heading)"),
    ]);
}

#[test]
fn titles_and_notes_are_told_from_words() {
    check([
        ("Unit 4 words\n1. ant\n2. bee", "[Unit 4 words] ant|bee"),
        (
            "Spelling words: week 3\nant\nbee",
            "[Spelling words: week 3] ant|bee",
        ),
        (
            "Insects\n2\nant\nbee\nNote: hard",
            "[Insects] ant|bee (left-out)",
        ),
        ("Insects\n- ant\n- bee", "[Insects] ant|bee"),
        (
            "Insects\nName: ____\n• ant\n• bee\nHave fun",
            "[Insects] ant|bee|Have fun (title-as-word)",
        ),
        (
            "Small animals\nant, bee, owl",
            "[Small animals] ant|bee|owl",
        ),
        (
            "Insects\nant: digs\nbee: flies",
            "[Insects] ant=digs|bee=flies",
        ),
        (
            "Title: Insects\nant: digs\nbee: flies",
            "[Insects] ant=digs|bee=flies",
        ),
        ("Insects,\n,\nword,clue\nant,digs", "[Insects] ant=digs"),
        (
            "Club: Nature\nTerm: Spring\nant\nbee\nwasp",
            "[Club: Nature] ant|bee|wasp (left-out)",
        ),
        ("Word\nant\nbee", "[Word] ant|bee"),
        ("word\nant\nbee", "ant|bee|word (title-as-word)"),
        (
            "Small animals\nant\nbee\nowl",
            "ant|bee|owl|Small animals (title-as-word)",
        ),
        ("Insects\nant\nbee", "ant|bee|Insects (title-as-word)"),
        ("INSECTS\nAnt\nBee", "Ant|Bee|INSECTS (title-as-word)"),
        ("stag beetle\nant\nbee", "ant|bee|stag beetle"),
        ("Insects\n\nAnt\nBee", "Ant|Bee|Insects (title-as-word)"),
        ("Ant\nBee\nPrinted: May", "Ant|Bee (left-out)"),
        ("ant\nbee\nNote: hard ones\nowl", "ant|bee|owl (left-out)"),
        ("ant\n\nbee\n\nkey\n\nowl", "ant|bee|key|owl"),
        (
            "ant\nbee\n\nGood luck!",
            "ant|bee|Good luck! (title-as-word)",
        ),
        (
            "ant\nbee\nLearn these for the test on Friday.",
            "ant|bee (left-out)",
        ),
        ("ant\nbee\n\nNotes:\nbring a pen", "ant|bee|bring a pen"),
    ]);
}

#[test]
fn a_line_that_could_be_a_word_is_kept() {
    check([
        (
            "about\nagain\n\nBonus words:\nbeautiful",
            "about|again|beautiful",
        ),
        (
            "1. about\n2. again\n\nChallenge words:\n3. eight",
            "about|again|eight",
        ),
        ("Acid\nBase\n\nSolution\nSalt", "Acid|Base|Salt|Solution"),
        (
            "key: opens a lock\nbell: rings",
            "bell=rings|key=opens a lock",
        ),
        (
            "Teacher: helps you\nPen: writes",
            "Pen=writes|Teacher=helps you",
        ),
        (
            "Teacher: Ana\n\nInk: is blue\nPen: writes",
            "[Teacher: Ana] Ink=is blue|Pen=writes",
        ),
        (
            "Fig\nLime\nCherry: a red fruit",
            "Cherry=a red fruit|Fig|Lime (clues)",
        ),
    ]);
}

#[test]
fn a_clue_is_the_rest_of_its_line() {
    check([
        (
            "brave (adj.) - bold, firm\nleap (v.) - jump",
            "brave=(adj.) bold, firm|leap=(v.) jump",
        ),
        (
            "sharp: the # sign\nflat: lower (a bit)",
            "flat=lower (a bit)|sharp=the # sign",
        ),
        (
            "- **root:** drinks\n- **leaf:** is green",
            "leaf=is green|root=drinks",
        ),
        ("word,clue\ncasa;house\nperro;dog", "casa=house|perro=dog"),
        ("word,clue\nbee,\"says \"\"buzz\"\"\"", "bee=says \"buzz\""),
        (
            "老虎：住在森林，喜欢吃肉。\n金鱼：会游。",
            "老虎=住在森林，喜欢吃肉。|金鱼=会游。",
        ),
        (
            "学校（がっこう）\n先生（せんせい）",
            "先生=せんせい|学校=がっこう",
        ),
        ("1、苹果\n2、香蕉", "苹果|香蕉"),
        ("1. cat   3. hen\n2. dog   4. cow", "cat|cow|dog|hen"),
    ]);
}

#[test]
fn the_advice_of_each_warning_settles_its_doubt() {
    let (pairs, named) = (
        "casa\thouse\nmesa\ttable",
        "French;English\nchat;cat\nchien;dog",
    );
    let flagged = |flags, text| format!("{flags}\n--\n{text}");
    check([
        (pairs, "casa|house|mesa|table (separates)"),
        (&flagged("column=1;clues=2", pairs), "casa=house|mesa=table"),
        (&flagged("column=2", pairs), "house|table"),
        (
            &flagged("column=english;clues=1", named),
            "cat=chat|dog=chien",
        ),
        ("column=2\n--\ncat,ship\nhat,\n,shop", "ship|shop"),
        (
            "column=1;clues=2\n--\nbee,small, busy\nowl,wise",
            "bee=small, busy|owl=wise",
        ),
        (
            "column=fr;clues=en\n--\n[{\"en\": \"cat\", \"fr\": \"chat\"}]",
            "chat=cat",
        ),
        (
            "literal\n--\nLima, Peru\nTitle: none\n1 fish",
            "1 fish|Lima, Peru|Title: none",
        ),
        ("column=FRANCÊS\n--\n[{\"francês\": \"chat\"}]", "chat"),
        ("literal\n--\ncow, pig and hen", "cow, pig and hen"),
        ("Words:\n2\n64\n512", "2|512|64"),
        ("Title: Insects\nant\nbee", "[Insects] ant|bee"),
        ("ant\nbee\n\n# Good luck!", "ant|bee"),
        (
            "big - large, huge\nsmall - tiny, little",
            "big=large, huge|small=tiny, little",
        ),
    ]);
}

#[test]
fn what_is_no_list_is_refused_by_its_cause() {
    let long = format!("ant\nbee: {}", "z".repeat(1001));
    for (text, said) in [
        ("{\\rtf1\\ansi\nsun\\\nmoon}", "this is RTF, not plain text"),
        ("<!DOCTYPE html>\n<p>sun", "this is HTML"),
        (
            "[{\"en\": \"cat\"},\n{\"en\": \"dog\"}]",
            "line 2: the key \"en\"",
        ),
        (
            "{\"name\": \"Pets\", \"items\": [\"cat\", \"dog\"]}",
            "the key \"name\"",
        ),
        (
            "column=Verb\n--\nNoun,Level\ncat,1",
            "no column \"Verb\"; give one of \"Noun\", \"Level\"",
        ),
        ("column=3\n--\ncat,dog", "no column \"3\""),
        (&long, "line 2: the clue is too long"),
    ] {
        assert!(summary(text).contains(said), "{text:?}: {}", summary(text));
    }
}

#[test]
fn themes_come_from_a_column_or_from_sections() {
    let themes = |text: &str| {
        let list: WordList = text.parse().unwrap();
        let themes = list.themes.iter().map(|it| {
            (
                it.title.clone().unwrap(),
                it.words().collect::<Vec<_>>().join(" "),
            )
        });
        themes
            .map(|(title, words)| format!("{title}: {words}"))
            .collect::<Vec<_>>()
    };
    for text in [
        "theme,word\nSea,cod\nFarm,cow\nSea,eel\nFarm,pig",
        "Tema;Palavra;Dica\nSea;cod;a fish\n;eel;long\nFarm;cow;\n;pig;pink",
        "theme,words\nSea,\"cod, eel\"\nFarm,\"cow, pig\"",
        "Sea,Farm\ncod,cow\neel,\n,pig",
        "Sea:\ncod\neel\nFarm:\ncow\npig",
        "# Animals\n## Sea\n- cod\n- eel\n\n## Farm\n- cow\n- pig",
        "[Sea]\ncod\neel\n[Farm]\ncow\npig",
        "Sea: cod, eel\nFarm: cow, pig",
        "Sea\ncod\neel\n\nFarm\ncow\npig",
        "Sea\n1. cod\n2. eel\n\nFarm\n1. cow\n2. pig",
        "Title: Sea\ncod\neel\n\nTitle: Farm\ncow\npig",
    ] {
        assert_eq!(themes(text), ["Sea: cod eel", "Farm: cow pig"], "{text:?}");
    }
    for text in [
        "cod\neel\n\nBonus words:\ncow",
        "Title: Sea\ncod\neel",
        "cod,cow\neel,pig",
        "1,Cod\n2,Eel\n3,Ray\nLima,Peru",
    ] {
        assert!(themes(text).is_empty(), "{text:?}");
    }
}

#[test]
fn the_command_says_what_it_took_and_names_the_real_lines() {
    let said = |text: &str, flags: &[&str]| {
        let arguments = [&["wordsearch", "generate", "-", "--seed", "1"], flags].concat();
        Scratch::new().pipe(&arguments, text).stderr
    };
    assert_eq!(
        said(
            "Title: Bugs\nmoth: flies\nant: digs\nbee\nwasp: stings",
            &[]
        ),
        "standard input: took 4 words and 3 clues: \"moth\", \"ant\", \"bee\", ... (title \"Bugs\")\n"
    );
    assert!(
        said("Oslo\nLima; Peru\nRome\nBern\nRiga\nCali; Colombia", &[])
            .contains("the semicolons on lines 2 and 6 as")
    );
    assert!(said("ant - digs\nbee - flies\nLima, Peru", &[]).contains("the commas on line 3"));
    assert!(said("Sea:\ncod\nFarm:\ncow", &[]).contains("`tool book`"));
    assert!(
        said("ねこ\n～かい\nいぬ\n1+1", &["--pick", "1"])
            .contains("line 2: \"～かい\" cannot go in a grid, nor can line 4")
    );
}

#[test]
fn a_kannada_conjunct_fills_one_cell_and_is_still_found_in_two() {
    let puzzle = Puzzle::new(["ಪಕ್ಷಿ"], ["ಪಕ್ಷಿ"]).unwrap();
    let parted: Puzzle = "ಪ ಕ್ ಷಿ\n1\nಪಕ್ಷಿ".parse().unwrap();
    assert_eq!((puzzle.width(), parted.width()), (2, 3));
    for puzzle in [puzzle, parted] {
        assert!(puzzle.solve(Accents::Match).counts().eq([("ಪಕ್ಷಿ", 1)]));
    }
}
