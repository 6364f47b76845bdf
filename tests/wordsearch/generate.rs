//! `tool wordsearch generate`.

use std::fs;

use crate::common::{Run, Scratch, fixture};

fn generate(flags: &[&str]) -> Run {
    let words = fixture("wordsearch/words.txt");
    Scratch::new().run(&[&["wordsearch", "generate", &words], flags].concat())
}

/// A change that alters these files changes people's seeds, which the changelog must then say.
#[test]
fn seeds_keep_their_puzzles() {
    for (name, flags) in [
        ("wide", &["--seed", "natal", "--size", "20x14"][..]),
        (
            "message",
            &["--seed", "-1", "--level", "2", "--message", "Muito bem!"],
        ),
        ("tight", &["--seed", "7", "--level", "4", "--size", "10"]),
    ] {
        let expected = fs::read_to_string(fixture(&format!("wordsearch/seeds/{name}.in")));
        assert_eq!(
            generate(flags).succeeded().stdout,
            expected.unwrap(),
            "{name}"
        );
    }
}

#[test]
fn the_filter_keeps_what_it_does_to_a_seed() {
    let expected = fs::read_to_string(fixture("wordsearch/seeds/filtered.in")).unwrap();
    let flags = ["--seed", "7", "--size", "20", "--level", "4"];
    assert_eq!(generate(&flags).succeeded().stdout, expected);
    assert_ne!(
        generate(&[&flags[..], &["--no-filter"]].concat()).stdout,
        expected
    );
}

#[test]
fn a_file_adds_words_to_avoid() {
    let words = fixture("wordsearch/words.txt");
    let flags = [
        "wordsearch",
        "generate",
        &words,
        "--seed",
        "1",
        "--size",
        "20",
        "--avoid",
        "-",
    ];
    let has_pair = |avoided| {
        Scratch::new()
            .pipe(&flags, avoided)
            .succeeded()
            .stdout
            .contains("a a")
    };
    assert!(has_pair("zzz\n"));
    assert!(!has_pair("zzz\nAÁ\n"));
    let twice = ["wordsearch", "generate", "-", "--avoid", "-"];
    Scratch::new().pipe(&twice, "sol\n").refused("cannot both");
}

/// Where a letter ends in these scripts depends on Unicode's tables, which crates update.
#[test]
fn seeds_keep_their_puzzles_in_scripts_with_clusters() {
    for script in ["devanagari", "khmer", "thai"] {
        let file = |extension| fixture(&format!("wordsearch/seeds/{script}.{extension}"));
        let run = Scratch::new().run(&["wordsearch", "generate", &file("txt"), "--seed", "7"]);
        let expected = fs::read_to_string(file("in")).unwrap();
        assert_eq!(run.succeeded().stdout, expected, "{script}");
    }
}

#[test]
fn a_puzzle_pipes_into_the_solver() {
    let puzzle = generate(&["--seed", "1", "--size", "15x11", "--message", "Bom dia"]).stdout;
    let solved = Scratch::new().pipe(&["wordsearch"], &puzzle).succeeded();
    assert_eq!(solved.stderr, "");
    assert_eq!(solved.stdout.lines().count(), 11 + 16);
    assert_eq!(solved.stdout.matches(": 1\n").count(), 16);
    let leftover = Scratch::new().pipe(&["wordsearch", "--leftover"], &puzzle);
    assert!(leftover.stdout.starts_with("bomdia"));
}

#[test]
fn a_fresh_seed_is_shown_and_makes_the_puzzle_again() {
    let fresh = generate(&[]).succeeded();
    let seed = fresh.stderr.split_once("seed: ").unwrap().1.trim();
    let again = generate(&["--seed", seed]);
    assert!(again.stdout == fresh.stdout && !again.stderr.contains("seed"));
}

#[test]
fn what_cannot_be_made_is_explained() {
    let run = generate(&["--size", "8x8", "--seed", "1"]).refused("\"tartaruga\"");
    assert!(run.stdout.is_empty() && run.stderr.contains("grid would do"));
    for size in ["0x5", "5x", "2001", "big"] {
        assert_eq!(generate(&["--size", size]).code, 2);
    }
    let from = |words| Scratch::new().pipe(&["wordsearch", "generate", "-"], words);
    from("").refused("the list is empty");
    from("sol\n1+1\n").refused("standard input: line 2: \"1+1\" cannot go in a grid");
}
