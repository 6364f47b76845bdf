//! The pages that both commands export.

use std::fs;

use crate::common::{Scratch, fixture};

/// What each page of a PDF draws.
fn pages(file: &[u8]) -> Vec<String> {
    let unpack = |start: usize| miniz_oxide::inflate::decompress_to_vec_zlib(&file[start + 8..]);
    memchr::memmem::find_iter(file, b"\nstream\n")
        .map(|start| String::from_utf8(unpack(start).unwrap()).unwrap())
        .collect()
}

#[test]
fn a_generated_pdf_has_the_puzzle_and_then_the_answers() {
    let (scratch, words) = (Scratch::new(), fixture("wordsearch/words.txt"));
    let flags = ["--seed", "1", "--title", "Animais", "--export", "class.PDF"];
    let run = scratch.run(&[&["wordsearch", "generate", &words], &flags[..]].concat());
    assert!(run.succeeded().stdout.ends_with("tucano\n"));
    let pages = pages(&fs::read(scratch.path("class.PDF")).unwrap());
    // A loop is four curves.
    let loops: Vec<_> = pages
        .iter()
        .map(|page| page.matches(" c\n").count() / 4)
        .collect();
    assert_eq!(loops, [0, 16]);
    for page in pages {
        for shown in ["(Animais) Tj", "(T) Tj", "<C7> Tj", "(beija-flor) Tj"] {
            assert!(page.contains(shown), "{shown}");
        }
    }
}

#[test]
fn a_script_that_the_pdf_lacks_goes_to_svg() {
    let scratch = Scratch::new();
    let puzzle = "<Дом> & co\n\nд о м\nк о т\n\nдом\nлес\n";
    scratch.write("old.pdf", "old");
    let run = scratch.pipe(&["wordsearch", "--export", "old.pdf"], puzzle);
    assert_eq!(run.refused(".svg").stdout, "");
    assert_eq!(scratch.read("old.pdf"), "old");

    let run = scratch.pipe(&["wordsearch", "--export", "new.svg"], puzzle);
    assert!(run.succeeded().stdout.ends_with("дом: 1\nлес: 0\n"));
    let svg = scratch.read("new.svg");
    assert!(svg.contains(">&lt;Дом&gt; &amp; co</text>") && svg.contains(">К</text>"));
    assert_eq!(svg.matches("stroke-linecap=\"round\"").count(), 1);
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
