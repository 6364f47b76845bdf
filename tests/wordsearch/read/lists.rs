//! Files of words, as teachers keep them.

use std::io::{Cursor, Write};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};
use tool::internal::wordsearch::document_text;
use tool::wordsearch::{ListOptions, WordList};
use zip::write::SimpleFileOptions;

use crate::common::Scratch;

/// The cases, whose format the file explains.
const CASES: &str = include_str!("../../../fixtures/wordsearch/lists.txt");

/// The options in the braces after a case's `name`.
fn options_in(name: &str) -> ListOptions {
    let mut options = ListOptions::default();
    let given = name.split(['{', '}']).nth(1).unwrap_or("");
    for option in given.split_whitespace() {
        match option.split_once('=').unwrap_or((option, "")) {
            ("column", column) => options.column = Some(column.into()),
            ("clues", column) => options.clues = Some(column.into()),
            ("headings", value) => options.headings = value.parse().ok(),
            ("take", line) => options.take.push(line.parse().unwrap()),
            ("leave_out", line) => options.leave_out.push(line.parse().unwrap()),
            ("literal", _) => options.literal = true,
            ("book", _) => options.expects_themes = true,
            unknown => panic!("{unknown:?}"),
        }
    }
    options
}

/// The titles of the themes of `list`, between bars.
fn themes(list: &WordList) -> String {
    let titles = list
        .themes
        .iter()
        .filter_map(|theme| theme.title.as_deref());
    titles.collect::<Vec<_>>().join("|")
}

/// What `options` read in `text`, in the form of the `expected` line, if that is not the same.
fn difference(options: &ListOptions, text: &str, expected: &str) -> Option<String> {
    let sorted = |mut words: Vec<String>| {
        words.sort_unstable();
        words.join("|")
    };
    let list = match options.read(text) {
        Ok(list) => list,
        Err(error) => {
            let doubt = &serde_json::to_value(&error).unwrap()["doubt"];
            return (doubt.as_str() != expected.strip_prefix("? ").or(Some("")))
                .then(|| error.to_string());
        }
    };
    let entry = |(word, clue): (&str, Option<&str>)| match clue {
        Some(clue) if expected.contains('=') => format!("{word}={clue}"),
        _ => word.to_owned(),
    };
    let (got, expected) = match expected.split_once(": ") {
        Some(("title", title)) => (list.title.unwrap_or_default(), title.to_owned()),
        Some(("themes", titles)) => (themes(&list), titles.to_owned()),
        _ => {
            let words = expected
                .split('|')
                .map(|it| it.trim_end_matches('=').to_owned());
            (
                sorted(list.entries().map(entry).collect()),
                sorted(words.collect()),
            )
        }
    };
    (got != expected).then_some(got)
}

#[test]
fn each_list_gives_its_words_or_its_question() {
    let mut wrong = Vec::new();
    for case in CASES.replace('⇥', "\t").split("\n==> ").skip(1) {
        let (name, rest) = case.split_once('\n').unwrap();
        let (text, expected) = rest.split_once("\n=> ").unwrap();
        for expected in expected.trim_end().split("\n=> ") {
            let got = difference(&options_in(name), text, expected);
            wrong.extend(got.map(|got| format!("{name}: {got}")));
        }
    }
    assert!(wrong.is_empty(), "\n{}", wrong.join("\n"));
}

#[test]
fn every_answer_settles_its_question() {
    let (mut answered, cases) = (0, CASES.replace('⇥', "\t"));
    for case in cases.split("\n==> ").filter(|it| it.contains("\n=> ? ")) {
        let (name, rest) = case.split_once('\n').unwrap();
        let text = rest.split_once("\n=> ").unwrap().0;
        let error = serde_json::to_value(options_in(name).read(text).unwrap_err()).unwrap();
        for answer in error["answers"].as_array().unwrap() {
            let mut options = options_in(name);
            let number = |value: &Value| value.as_u64().map(|it| it.to_string());
            let lines = serde_json::from_value(answer["lines"].clone()).unwrap_or_default();
            (options.column, options.clues) = (number(&answer["column"]), number(&answer["clues"]));
            options.headings = answer["headings"].as_bool().or(options.headings);
            match answer["answer"].as_str().unwrap() {
                "all-cells" => options.column = Some("all".into()),
                "take" => options.take = lines,
                "leave-out" => options.leave_out = lines,
                kind => options.literal = kind == "literal",
            }
            assert!(
                options.table(text).unwrap().question.is_none(),
                "{name}: {answer}"
            );
            answered += 1;
        }
    }
    assert!(answered > 20);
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
fn what_is_no_list_is_refused_by_its_cause() {
    let long = format!("ant: digs\nbee: {}", "z".repeat(1001));
    for (name, text, said) in [
        (
            "",
            "{\\rtf1\\ansi\nsun\\\nmoon}",
            "this is RTF, not plain text",
        ),
        ("", "<!DOCTYPE html>\n<p>sun", "this is HTML"),
        (
            "",
            "\n[\"cat\",\n\"dog\" \"hen\"]",
            "line 3: the list that opens on line 2",
        ),
        ("", "word,clue", "the list is empty"),
        ("", "# none\n", "the list is empty"),
        ("", &long, "line 2: the clue is too long"),
        (
            "{column=Verb}",
            "Noun,Level\ncat,1",
            "no column \"Verb\"; give one of \"Noun\", \"Level\"",
        ),
        ("{column=3}", "cat,dog", "no column \"3\""),
        ("{column=2}", "cat\ndog", "no column \"2\""),
    ] {
        let error = options_in(name).read(text).unwrap_err().to_string();
        assert!(error.contains(said), "{text:?}: {error}");
    }
}

#[test]
fn the_table_shows_what_each_row_and_cell_was_taken_for() {
    let table = ListOptions::default().table("Bugs\nno,word,clue\n1,ant,digs\n2,,flies");
    let rows = &serde_json::to_value(table.unwrap()).unwrap()["rows"];
    let roles = |values: &Value| {
        let items = values.as_array().unwrap().iter();
        items.map(|it| it["role"].clone()).collect::<Value>()
    };
    assert_eq!(roles(rows), json!(["title", "header", "entry", "left-out"]));
    assert_eq!(roles(&rows[2]["cells"]), json!(["unused", "word", "clue"]));
}

/// What `tool wordsearch generate` says of the list `text`, and its exit code.
fn said(text: &str, flags: &[&str]) -> (String, i32) {
    let arguments = [&["wordsearch", "generate", "-", "--seed", "1"], flags].concat();
    let run = Scratch::new().pipe(&arguments, text);
    (run.stderr.replace("standard input: ", ""), run.code)
}

#[test]
fn the_command_says_what_it_took_and_quotes_what_it_left_out() {
    let (stderr, _) = said("Bugs\nword,clue\nmoth,flies\n,digs\nstag beetle,", &[]);
    let expected = "took 2 words and 1 clue: \"moth\", \"stag beetle\" (title \"Bugs\")\n\
        warning: left out \",digs\" (line 4)\n";
    assert_eq!(stderr, expected);
    let (stderr, _) = said("polar bear\nsea lion\nfox", &[]);
    assert_eq!(stderr.lines().count(), 1, "{stderr}");
}

#[test]
fn a_question_shows_the_columns_and_the_flags() {
    let (stderr, code) = said("go,went,gone\nsee,saw,seen", &[]);
    let expected = "error: which column holds the words?
          1    2     3
  line 1  go   went  gone
  line 2  see  saw   seen
Answer with one of these:
  --column 1    the words are in the column that starts with \"go\"
  --column 2    the words are in the column that starts with \"went\"
  --column 3    the words are in the column that starts with \"gone\"
  --column all  every cell is a word
";
    assert_eq!((&*stderr, code), (expected, 1));
}

#[test]
fn entries_that_no_grid_can_hold_are_named_one_by_one() {
    let list = "cat\n1+1\ndog\n2+2\nhen\n3+3\n".repeat(5);
    let (stderr, code) = said(&list, &[]);
    let expected =
        "line 2: \"1+1\" cannot go in a grid, nor can \"2+2\" (line 4), \"3+3\" (line 6)";
    assert!(
        code == 1 && stderr.contains(expected) && stderr.contains("(line 20) and 5 more"),
        "{stderr}"
    );
    let (stderr, code) = said(&list, &["--pick", "3"]);
    assert!(
        code == 0 && stderr.contains("left out \"1+1\" (line 2)"),
        "{stderr}"
    );
}

#[test]
fn an_emoji_is_its_entrys_picture_unless_it_is_a_bullet() {
    let pictures = |list: &str| {
        let arguments = ["wordsearch", "generate", "-", "--list", "pictures"];
        Scratch::new().pipe(&arguments, list).code == 0
    };
    assert!(pictures("🐄 zzz\nyyy 🐖"));
    assert!(!pictures("🐄 zzz\n🐄 yyy"));
}

#[test]
fn spreadsheets_and_documents_give_the_same_themes() {
    for kind in ["xlsx", "xls", "ods", "docx"] {
        let path = format!(
            "{}/fixtures/wordsearch/documents/themes.{kind}",
            env!("CARGO_MANIFEST_DIR")
        );
        let text = document_text(&std::fs::read(&path).unwrap())
            .unwrap()
            .unwrap();
        let words = "cod=fish & chips|eel=long|cow|pig|hen";
        for expected in [words, "themes: Sea|Farm"] {
            assert_eq!(
                difference(&ListOptions::default(), &text, expected),
                None,
                "{kind}: {text}"
            );
        }
        let scratch = Scratch::new();
        scratch.write(
            "book.toml",
            format!("[[chapter]]\npuzzle = 'wordsearch'\nwords = '{path}'"),
        );
        let run = scratch.run(&["book", "book.toml", "--json"]).succeeded();
        assert!(
            run.stderr.contains("took 5 words and 2 clues")
                && run.stderr.contains("\"Sea\", \"Farm\""),
            "{}",
            run.stderr
        );
    }
}

#[test]
fn a_document_that_is_damaged_or_unpacks_to_too_much_is_refused() {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    archive
        .start_file("word/document.xml", SimpleFileOptions::default())
        .unwrap();
    archive.write_all(b"<w:p><w:t>cat</w:t></w:p>").unwrap();
    let mut bytes = archive.finish().unwrap().into_inner();
    assert_eq!(document_text(&bytes).unwrap().unwrap(), "cat\n");
    let refusal = |bytes: &[u8]| document_text(bytes).unwrap_err().to_string();
    assert!(refusal(&bytes[..40]).contains("cannot read"));
    // The directory of the archive gives a part's unpacked size 24 bytes after this mark.
    let entry = bytes.windows(4).position(|it| it == b"PK\x01\x02").unwrap();
    bytes[entry + 24..entry + 28].copy_from_slice(&(65_u32 << 20).to_le_bytes());
    assert!(refusal(&bytes).contains("64 MiB"));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 100,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    /// Each list is a few lines of the cases, with some signs put in at any place.
    #[test]
    fn no_list_makes_the_reader_panic(
        start in 0..CASES.lines().count(),
        count in 1..12_usize,
        signs in prop::collection::vec((any::<prop::sample::Index>(), "[-\n\t ,;:|\"()\\[#*/.1é、🐄]{1,3}"), 0..6),
        name in prop::sample::select(&["", "{book}", "{column=all}", "{column=2}", "{clues=2 take=1}"][..]),
    ) {
        let lines = CASES.lines().skip(start).filter(|it| !it.starts_with('='));
        let mut text = lines.take(count).collect::<Vec<_>>().join("\n").replace('⇥', "\t");
        for (place, sign) in signs {
            text.insert_str(text.floor_char_boundary(place.index(text.len() + 1)), &sign);
        }
        let options = options_in(name);
        if let Ok(list) = options.read(&text) {
            prop_assert!(list.words().len() > 0);
            prop_assert!(options.table(&text).unwrap().question.is_none());
        }
    }
}
