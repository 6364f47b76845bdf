//! `tool wordsearch grade`.

use serde_json::Value;

use crate::common::{Scratch, TOOL, as_people_save_it, fixture};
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

/// A test in the lab's format, and its right output.
const TEST: [&str; 2] = ["a b\nc d\n1\nab\n", "a b\n. .\nab: 1\n"];

#[test]
fn a_courses_own_tests_are_read_however_they_were_saved() {
    let scratch = Scratch::new();
    std::fs::create_dir(scratch.path("aux")).unwrap();
    let [inputs, results] = TEST.map(as_people_save_it);
    for (number, (input, result)) in (1..).zip(inputs.into_iter().zip(results)) {
        scratch.write(&format!("aux/arq{number}.in"), input);
        scratch.write(&format!("aux/arq{number}.res"), result);
    }
    scratch.write("aux/arq10.in", TEST[0]);
    scratch.write("aux/arq10.res", TEST[1].replace('1', "2"));
    scratch.write("aux/README", "");
    // This program ends its lines as on Windows.
    scratch.write(
        "lab.sh",
        format!("'{TOOL}' wordsearch | awk '{{ print $0 \"\\r\" }}'"),
    );
    let card = card(&scratch, "wordsearch", "sh lab.sh", &["--tests", "aux"]);
    assert_eq!([&card["passed"], &card["failed"]], [6, 1]);
    assert_eq!(card["cases"][6]["name"], "arq10.in");
    assert!(rerun(&scratch, &card["cases"][6]).ends_with("< ab: 2\n---\n> ab: 1\n"));
}

#[test]
fn a_folder_of_tests_must_hold_pairs() {
    let scratch = Scratch::new();
    let run = |folder| scratch.run(&["wordsearch", "grade", "true", "--tests", folder]);
    run("aux").refused("cannot read the folder aux");
    run(".").refused("holds no test");
    scratch.write("arq1.in", TEST[0]);
    run(".").refused("arq1.res is missing");
    scratch.write("arq1.res", "\n");
    run(".").refused("arq1.res is empty");
    scratch.write("arq1.res", "a".repeat(70_000));
    run(".").refused("64 KiB");
}
