//! `tool wordsearch grade`.

use serde_json::Value;

use crate::common::{Scratch, TOOL, fixture};
use crate::{assert_names, assert_passes, card, failures, listing, python, rerun};

fn card_of_student(switches: &str) -> (Scratch, Value) {
    let command = format!("{} {switches}", python(&fixture("grade/lab09.py")));
    let scratch = Scratch::new();
    let card = card(&scratch, "wordsearch", &command, &[]);
    (scratch, card)
}

#[test]
fn a_failure_leaves_evidence_until_the_program_is_right() {
    let scratch = Scratch::new();
    scratch.write("lab.sh", format!("'{TOOL}' wordsearch | sed 's/: 8$/: 1/'"));
    let wrong = card(&scratch, "wordsearch", "sh lab.sh", &[]);
    assert_names(&wrong, "one occurrence for each first letter");
    let case = failures(&wrong)[0];
    let folder = case["evidence"].as_str().unwrap();
    assert_eq!(
        listing(&scratch, folder),
        ["expected", "in", "rerun.sh", "status", "stdout"]
    );
    assert!(
        scratch
            .read(&format!("{folder}/expected"))
            .ends_with(": 8\n")
    );
    assert!(rerun(&scratch, case).ends_with(": 1\n"));

    scratch.write(&format!("{folder}/notes"), "mine");
    assert_passes(&card(&scratch, "wordsearch", "tool wordsearch", &[]));
    assert_eq!(listing(&scratch, "report-card").len(), 1);
    assert_eq!(scratch.read(&format!("{folder}/notes")), "mine");
}

#[test]
fn a_program_that_never_ends_is_given_up_on() {
    for (program, mistake) in [
        ("sh -c 'while :; do :; done'", "runs too long"),
        ("sleep 60", "does not end in time"),
    ] {
        let card = card(&Scratch::new(), "wordsearch", program, &["--cpu", "0.05"]);
        assert_names(&card, mistake);
        assert!(
            failures(&card)[2..]
                .iter()
                .all(|case| case["slip"].is_null())
        );
    }
    let flood = card(&Scratch::new(), "wordsearch", "yes", &["--cpu", "0.2"]);
    assert_names(&flood, "floods");
    Scratch::new()
        .run(&["wordsearch", "grade", "./lab09"])
        .refused("no such file");
}

#[test]
#[ignore = "needs Python"]
fn right_programs_pass_in_any_style() {
    for style in ["", "reads-all palindromes-once", "until-eof chatty"] {
        assert_passes(&card_of_student(style).1);
    }
}

#[test]
#[ignore = "needs Python"]
fn each_planted_mistake_is_named() {
    for (switch, mistake) in [
        ("no-up-right", "misses words that run up-right;"),
        (
            "no-diagonals",
            "run down-right, down-left, up-left, up-right;",
        ),
        ("down-twice", "too often words that run down;"),
        ("negative", "wraps round"),
        ("top-left", "touch an edge"),
        ("last-row", "touch an edge"),
        ("unchecked", "IndexError"),
        ("cut-off", "runs off the grid"),
        ("square", "for a square"),
        ("last-letter", "near miss"),
        ("stuck", "first occurrence"),
        ("one-way", "each first letter"),
        ("no-overlap", "skips the letters"),
        ("uses-up", "serves only one word"),
        ("marks-first", "the grid is not"),
        ("adds-repeats", "counted twice"),
        ("prints-repeats", "more than once"),
        ("no-zeros", "left out"),
        ("one-digit", "left out"),
        ("unsorted", "alphabetical"),
        ("space", "spacing"),
        ("prompt", "more than the answer"),
        ("reads-on", "EOFError"),
    ] {
        let (scratch, card) = card_of_student(switch);
        assert_names(&card, mistake);
        let folder = failures(&card)[0]["evidence"].as_str().unwrap();
        let input = scratch.read(&format!("{folder}/in"));
        let rows = input.lines().filter(|line| line.contains(' '));
        let cells = rows.flat_map(|row| row.split(' ')).count();
        assert!(cells <= 12, "{switch}:\n{input}");
    }
}
