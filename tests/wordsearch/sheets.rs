//! What `tool wordsearch generate` puts on a sheet: shapes, clues, messages and scripts.

use std::collections::BTreeSet;
use std::fs;

use serde_json::Value;
use tool::Generate;
use tool::picture::Drawing;
use tool::wordsearch::Options;

use crate::common::{Run, Scratch, fixture};

const FARM: &str = "cow\npig\nhen\ngoat\nsheep\nhorse\n";

fn generate(scratch: &Scratch, words: &str, flags: &[&str]) -> Run {
    scratch.pipe(&[&["wordsearch", "generate", "-"], flags].concat(), words)
}

/// The puzzles of `--json`.
pub(crate) fn puzzles(words: &str, flags: &[&str]) -> Vec<Value> {
    let run = generate(
        &Scratch::new(),
        words,
        &[flags, &["--seed", "1", "--json"]].concat(),
    );
    let json: Value = serde_json::from_str(&run.succeeded().stdout).unwrap();
    json["puzzles"].as_array().unwrap().clone()
}

/// The field `name` of each of a puzzle's words.
fn of_words<'a>(puzzle: &'a Value, name: &str) -> Vec<&'a Value> {
    puzzle["words"]
        .as_array()
        .unwrap()
        .iter()
        .map(|word| &word[name])
        .collect()
}

/// The texts of an exported SVG, in the order drawn.
pub(crate) fn texts(words: &str, flags: &[&str]) -> Vec<String> {
    let scratch = Scratch::new();
    generate(&scratch, words, &[flags, &["--export", "a.svg"]].concat()).succeeded();
    let svg = scratch.read("a.svg");
    let mut parts: Vec<_> = svg.split("</text>").collect();
    parts.pop();
    let text = |part: &str| part.rsplit('>').next().unwrap().replace('\u{a0}', " ");
    parts.into_iter().map(text).collect()
}

/// The letters of the puzzle's own grid, in the file's order.
fn shown(words: &str, flags: &[&str]) -> String {
    let texts = texts(words, &[flags, &["--answers", "none"]].concat());
    texts
        .into_iter()
        .filter(|text| text.chars().count() == 1)
        .collect()
}

#[test]
fn words_and_the_message_keep_inside_a_shape() {
    for shape in ["heart", "star", "circle"] {
        let puzzle = &puzzles(FARM, &["--shape", shape, "--message", "Well done"])[0];
        assert_eq!(of_words(puzzle, "count"), [1; 6]);
        assert!(puzzle["rows"][0].as_str().unwrap().starts_with(". "));
        let leftover = puzzle["leftover"].as_str().unwrap();
        assert!(leftover.starts_with("welldone") && !leftover.contains('.'));
    }
}

#[test]
fn a_shape_too_small_names_a_size_that_would_do() {
    let scratch = Scratch::new();
    scratch.write("plus.txt", ".#.\n###\n.#.\n");
    let flags = ["--shape", "plus.txt", "--seed", "1"];
    let fitted = generate(&scratch, "cow\nfox\n", &flags).succeeded().stdout;
    assert!(fitted.starts_with(". ") && fitted.lines().count() == 3 + 3);
    let error = generate(&scratch, FARM, &flags).refused("--size ").stderr;
    let size = error.split("--size ").nth(1).unwrap().split(' ').next();
    generate(
        &scratch,
        FARM,
        &[&flags[..], &["--size", size.unwrap()]].concat(),
    )
    .succeeded();
}

#[test]
fn each_puzzle_picks_its_own_words_and_its_seed_makes_it_again() {
    let book = puzzles(FARM, &["--pick", "3", "--count", "6"]);
    let lists = book
        .iter()
        .map(|puzzle| format!("{:?}", of_words(puzzle, "word")));
    assert!(lists.collect::<BTreeSet<_>>().len() > 2);
    for puzzle in &book {
        assert_eq!(of_words(puzzle, "count"), [1; 3]);
        let flags = ["--pick", "3", "--seed", puzzle["seed"].as_str().unwrap()];
        assert_eq!(
            puzzle["file"],
            generate(&Scratch::new(), FARM, &flags).stdout
        );
    }
    generate(&Scratch::new(), FARM, &["--pick", "7"]).refused("from a list of 6");
}

#[test]
fn a_grid_without_accents_keeps_them_in_its_list() {
    let flags = ["--ignore-accents", "--message", "É já"];
    let puzzle = &puzzles("maçã\navó\navô\ncœur\n", &flags)[0];
    assert!(puzzle["rows"].to_string().is_ascii());
    assert_eq!(of_words(puzzle, "word"), ["avó", "avô", "cœur", "maçã"]);
    assert_eq!(of_words(puzzle, "count"), [1; 4]);
    assert!(puzzle["leftover"].as_str().unwrap().starts_with("eja"));
}

#[test]
fn clues_and_blanks_give_nothing_away_until_the_answers() {
    let words = "cow: gives milk\nhen: lays eggs\n";
    let flags = ["--seed", "1", "--message", "So good!"];
    let sheet = texts(words, &[&flags[..], &["--answers", "none"]].concat()).join("|");
    assert!(sheet.contains("1. gives milk") && !sheet.contains("COW") && !sheet.contains("good"));
    assert_eq!(sheet.matches("___").count(), 6);
    let answers = texts(words, &flags).join("|");
    assert!(answers.contains("1. COW") && answers.contains("So good!"));
    assert_eq!(
        of_words(&puzzles(words, &[])[0], "clue"),
        ["gives milk", "lays eggs"]
    );
}

#[test]
fn the_list_flag_chooses_what_stands_under_the_grid() {
    let words = "cow: gives milk\nant: tiny worker\nhen: lays eggs\n";
    let sheet = |style| texts(words, &["--list", style, "--answers", "none"]).join("|");
    let (plain, clues, both, count) = (
        sheet("words"),
        sheet("clues"),
        sheet("both"),
        sheet("count"),
    );
    assert!(plain.contains("COW") && !plain.contains("milk"), "{plain}");
    assert!(
        !clues.contains("COW") && clues.contains("2. gives milk"),
        "{clues}"
    );
    // The first clue is not that of the bank's first word.
    assert!(
        both.contains("1. gives milk") && both.find("ANT") < both.find("COW"),
        "{both}"
    );
    assert!(
        count.contains("There are 3 words") && !count.contains("COW") && !count.contains("milk")
    );
    assert!(
        texts(words, &["--list", "count"]).contains(&"COW".to_owned()),
        "the answers name it"
    );
    for (style, lacking) in [
        ("clues", "no clues"),
        ("both", "no clues"),
        ("pictures", "no pictures"),
    ] {
        generate(&Scratch::new(), FARM, &["--list", style]).refused(lacking);
    }
}

#[test]
fn a_lists_emoji_are_its_pictures_and_a_word_without_one_is_named() {
    let (scratch, words) = (Scratch::new(), "🐄 cow\n🦋 butterfly\n🐖 pig\n");
    let run = generate(
        &scratch,
        words,
        &["--list", "pictures", "--export", "a.svg"],
    )
    .succeeded();
    assert!(
        run.stderr.contains("no picture for \"butterfly\";"),
        "{}",
        run.stderr
    );
    let mut options = Options::default();
    options.words = words.parse().unwrap();
    let sheet = options.generate(&1.into()).unwrap();
    let pictures = sheet
        .words()
        .iter()
        .map(|word| word.picture.map(Drawing::emoji));
    assert!(pictures.eq([None, Some("🐄"), Some("🐖")]));
}

#[test]
fn keep_order_leaves_the_list_unsorted_and_the_grid_the_same() {
    let (sorted, kept) = (&puzzles(FARM, &[])[0], &puzzles(FARM, &["--keep-order"])[0]);
    assert_eq!(of_words(kept, "word"), FARM.lines().collect::<Vec<_>>());
    assert_eq!(sorted["rows"], kept["rows"]);
    let sheet = texts(FARM, &["--keep-order", "--answers", "none"]).join("|");
    assert!(sheet.contains("COW|PIG|HEN|GOAT"), "{sheet}");
    let picked = &puzzles(FARM, &["--keep-order", "--pick", "4"])[0];
    let places = of_words(picked, "word").into_iter();
    assert!(
        places
            .map(|word| FARM.find(word.as_str().unwrap()))
            .is_sorted()
    );
}

#[test]
fn the_json_gives_each_words_own_place_among_its_occurrences() {
    let puzzle = &puzzles("edge\nhedge\n", &[])[0];
    assert_eq!(of_words(puzzle, "count"), [2, 1]);
    let [edge, hedge] = [0, 1].map(|index| &puzzle["words"][index]);
    assert!(
        edge["occurrences"]
            .as_array()
            .unwrap()
            .contains(&edge["place"])
    );
    assert_ne!(edge["place"]["last"], hedge["place"]["last"]);
}

#[test]
fn capitals_follow_the_language() {
    let row = |word: &str, flags: &[&str]| {
        let size = format!("{}x1", word.chars().count());
        shown(word, &[flags, &["--level", "2", "--size", &size]].concat())
    };
    assert_eq!(row("ışık", &[]), "IŞIK");
    assert_eq!(row("Iğdir", &[]), "IĞDİR");
    assert_eq!(row("KIRİ", &["--lowercase"]), "kıri");
    assert_eq!(row("lion", &[]), "LION");
    assert_eq!(row("Größe", &[]), "GRÖẞE");
    assert!(texts("Größe", &[]).contains(&"GRÖẞE".to_owned()));
    assert_eq!(row("ήλιος", &[]), "ΗΛΙΟΣ");
    assert_eq!(row("Maçã", &["--lowercase"]), "maçã");
}

#[test]
fn turkish_words_do_not_cross_at_two_different_capitals() {
    for seed in 0..10 {
        let flags = [
            "--no-filter",
            "--seed",
            &seed.to_string(),
            "--level",
            "2",
            "--size",
            "3",
        ];
        let grid = shown("KIZ\nDİL\n", &flags);
        let cells: Vec<_> = grid.chars().collect();
        let column = |x| cells[x..].iter().step_by(3).collect::<String>();
        let lines = format!("{grid} {} {} {}", column(0), column(1), column(2));
        assert!(lines.contains("KIZ") && lines.contains("DİL"), "{lines}");
    }
}

#[test]
fn a_right_to_left_word_starts_at_the_right() {
    let scratch = Scratch::new();
    let flags = ["--level", "2", "--size", "3x1", "--export", "a.svg"];
    assert!(
        generate(&scratch, "כלב", &flags)
            .stdout
            .starts_with("כ ל ב\n")
    );
    let svg = scratch.read("a.svg");
    let x = |letter: &str| -> f64 {
        let before = svg.split(&format!(">{letter}</text>")).next().unwrap();
        let value = before.rsplit(" x=\"").next().unwrap().split('"').next();
        value.unwrap().parse().unwrap()
    };
    assert!(x("כ") > x("ל") && x("ל") > x("ב"));
}

#[test]
fn shapes_and_picks_keep_their_seeds() {
    let words = fs::read_to_string(fixture("wordsearch/words.txt")).unwrap();
    for (name, flags) in [
        (
            "heart",
            &["--shape", "heart", "--message", "Muito bem!"][..],
        ),
        (
            "picked",
            &["--pick", "6", "--ignore-accents", "--count", "2"],
        ),
    ] {
        let expected = fs::read_to_string(fixture(&format!("wordsearch/seeds/{name}.in")));
        let run = generate(&Scratch::new(), &words, &[flags, &["--seed", "7"]].concat());
        assert_eq!(run.succeeded().stdout, expected.unwrap(), "{name}");
    }
}
