//! The pages that both commands export.

use std::fs;

use crate::common::{Scratch, fixture, streams};

#[test]
fn a_generated_pdf_has_the_puzzle_and_then_the_answers() {
    let (scratch, words) = (Scratch::new(), fixture("wordsearch/words.txt"));
    let flags = [
        "--seed",
        "1",
        "--title",
        "Животные",
        "--export",
        "class.PDF",
    ];
    let run = scratch.run(&[&["wordsearch", "generate", &words], &flags[..]].concat());
    assert!(run.succeeded().stdout.ends_with("tucano\n"));
    let streams = streams(&fs::read(scratch.path("class.PDF")).unwrap());
    // A loop is four curves.
    let loops = |page: usize| streams[page].matches(" c\n").count() / 4;
    assert_eq!((loops(0), loops(1)), (0, 16));
    assert!(streams.concat().contains("> <0416>") && streams.concat().contains("> <00C7>"));
}

#[test]
fn a_letter_of_the_grid_that_no_font_has_is_shown_in_its_word() {
    let puzzle = "Pets\n\nc a t\nd \u{10fffd} g\n\ncat\nd\u{10fffd}g\n";
    let run = Scratch::new().pipe(&["wordsearch", "--export", "pets.pdf"], puzzle);
    run.refused("(U+10FFFD), which is in \"D\u{10fffd}G\"");
}

#[test]
fn a_letter_that_no_font_has_keeps_the_old_pdf_and_goes_to_svg() {
    let scratch = Scratch::new();
    let puzzle = "<Дом> & \u{10fffd}\n\nд о м\nк о т\n\nдом\nлес\n";
    scratch.write("old.pdf", "old");
    let run = scratch.pipe(&["wordsearch", "--export", "old.pdf"], puzzle);
    assert_eq!(run.refused("U+10FFFD").refused("--font").stdout, "");
    assert_eq!(scratch.read("old.pdf"), "old");

    let run = scratch.pipe(&["wordsearch", "--export", "new.svg"], puzzle);
    assert!(run.succeeded().stdout.ends_with("дом: 1\nлес: 0\n"));
    let svg = scratch.read("new.svg");
    assert!(svg.contains(">&lt;Дом&gt; &amp; ") && svg.contains(">К</text>"));
}

#[test]
fn a_bad_destination_is_refused_before_any_work() {
    let scratch = Scratch::new();
    scratch.write("puzzle.svg", "a b\n0\n");
    let export = |to| scratch.run(&["wordsearch", "puzzle.svg", "--export", to]);
    export("./puzzle.svg").refused("would replace puzzle.svg");
    export("missing/a.svg").refused("folder missing does not exist");
    assert_eq!(export("a.png").code, 2);
    assert_eq!(scratch.read("puzzle.svg"), "a b\n0\n");
}

#[test]
fn an_empty_title_leaves_every_size_a_number() {
    let scratch = Scratch::new();
    let flags = [
        "wordsearch",
        "generate",
        "-",
        "--title",
        "",
        "--export",
        "a.svg",
    ];
    scratch.pipe(&flags, "sol\nlua\n").succeeded();
    let svg = scratch.read("a.svg");
    assert!(!svg.contains("inf") && !svg.contains("NaN"), "{svg}");
}

#[test]
fn each_puzzle_of_a_series_is_made_again_alone_by_its_seed() {
    let (scratch, words) = (Scratch::new(), fixture("wordsearch/words.txt"));
    let generate = |flags: &[&str]| {
        scratch
            .run(&[&["wordsearch", "generate", &words], flags].concat())
            .succeeded()
    };
    let json = generate(&["--seed", "natal", "--count", "3", "--json"]).stdout;
    let json: serde_json::Value = serde_json::from_str(&json).unwrap();
    assert_eq!(json["puzzles"][0]["seed"], "natal");
    let alone = |puzzle: &serde_json::Value| {
        let file = generate(&["--seed", puzzle["seed"].as_str().unwrap()]).stdout;
        assert_eq!(puzzle["file"], file);
        file
    };
    let files: Vec<_> = json["puzzles"]
        .as_array()
        .unwrap()
        .iter()
        .map(alone)
        .collect();
    assert!(files[0] != files[1] && files[1] != files[2]);
    assert_eq!(
        generate(&["--seed", "natal", "--count", "3"]).stdout,
        files.join("\n")
    );
}

#[test]
fn a_booklet_heeds_its_flags_and_refuses_bad_ones() {
    let scratch = Scratch::new();
    scratch.write("words.txt", "sol\nlua\n");
    let generate = |flags: &str| {
        let words: Vec<_> = "wordsearch generate words.txt"
            .split(' ')
            .chain(flags.split(' '))
            .collect();
        scratch.run(&words)
    };
    let run = generate(
        "--count 5 --per-page 2 --answers none --paper 6x9in --seed \u{10fffd} --export a.pdf",
    );
    assert!(run.stdout.is_empty() && run.succeeded().stderr.contains("5 puzzles on 3 pages"));
    let file = fs::read(scratch.path("a.pdf")).unwrap();
    assert!(String::from_utf8_lossy(&file).contains("[0 0 432 648]"));

    generate("--lang es --name-line --export a.svg").succeeded();
    assert!(scratch.read("a.svg").contains(">Nombre<"));
    assert!(
        generate("--paper a5")
            .succeeded()
            .stderr
            .contains("--paper shows only")
    );
    generate("--font words.txt --export b.pdf").refused("words.txt: this font cannot be used");
    for flags in [
        "--count 0",
        "--count 1001",
        "--per-page 3",
        "--paper 6x9",
        "--lang fr",
    ] {
        assert_eq!(generate(flags).code, 2, "{flags}");
    }
}
