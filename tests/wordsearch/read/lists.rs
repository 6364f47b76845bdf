//! Files of words, as teachers write them.

use tool::internal::wordsearch::read_word_list;
use tool::wordsearch::{Puzzle, ReadWarning};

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
fn summary(text: &str) -> String {
    let list = match read_word_list(text, None) {
        Ok(list) => list,
        Err(error) => return error.to_string(),
    };
    let title = list
        .title
        .as_ref()
        .map(|title| format!("[{title}] "))
        .unwrap_or_default();
    let warnings = format!(" ({})", kinds(&list.warnings)).replace(" ()", "");
    let mut reading = Puzzle::read("a\n0").unwrap();
    list.replace_in(&mut reading);
    let words = reading.puzzle.words().zip(reading.puzzle.clues());
    let words: Vec<_> = words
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
        ("E. coli\nyeast\nmould", "E. coli|mould|yeast"),
        ("10:30\nnoon\ndawn", "10:30|dawn|noon"),
        ("key\nanswer\nnotes\nsolution", "answer|key|notes|solution"),
    ]);
}

#[test]
fn clues_are_kept_in_every_form() {
    let texts = [
        "bee: makes honey\nowl: hunts at night",
        "bee:makes honey\n\nowl:hunts at night",
        "bee - makes honey\nowl – hunts at night",
        "bee—makes honey\nowl = hunts at night",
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
