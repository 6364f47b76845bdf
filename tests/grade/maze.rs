//! `tool maze grade`.

use std::fs;

use serde_json::Value;

use crate::common::{Scratch, TOOL, fixture};
use crate::{assert_names, assert_passes, card, failures, listing, python, rerun};

/// The card of the Python student, whose folder must stay as it was.
fn card_of_student(switches: &str, flags: &[&str]) -> Value {
    let scratch = Scratch::new();
    fs::create_dir(scratch.path("ana")).unwrap();
    fs::copy(
        fixture("grade/a_maze_ing.py"),
        scratch.path("ana/student.py"),
    )
    .unwrap();
    scratch.write("ana/a_maze_ing.py", "import student");
    scratch.write("ana/mine.txt", "mine");
    let command = format!("{} {switches}", python("ana/a_maze_ing.py"));
    let card = card(&scratch, "maze", &command, flags);
    assert_eq!(
        listing(&scratch, "ana"),
        ["a_maze_ing.py", "mine.txt", "student.py"]
    );
    assert_eq!(scratch.read("ana/mine.txt"), "mine");
    card
}

#[test]
fn a_failure_leaves_its_picture_and_the_students_files_alone() {
    let scratch = Scratch::new();
    let script = format!(
        "[ -t 0 ] && echo > litter\n'{TOOL}' maze $1 --quiet || exit\n\
         grep -q ENTRY=3,0 $1 && sed '1s/^./0/' maze.txt > new && mv new maze.txt"
    );
    for (name, content) in [
        ("a.sh", &*script),
        ("config.txt", "mine"),
        ("maze.txt", "mine"),
    ] {
        scratch.write(name, content);
    }
    let card = card(&scratch, "maze", "sh a.sh", &[]);
    assert_names(&card, "the border is open");
    let case = failures(&card)[0];
    assert_eq!(card["failed"], 1, "{card}");
    assert!(card["notes"][0].as_str().unwrap().contains("as it should"));
    assert!(rerun(&scratch, case).contains("Its maze is in"));
    let evidence = |name| scratch.read(&format!("{}/{name}", case["evidence"].as_str().unwrap()));
    assert!(
        evidence("config.txt").contains("ENTRY=3,0") && evidence("faults.svg").contains("<svg")
    );
    assert!(evidence("out").starts_with('0') && evidence("again").starts_with('0'));
    assert_eq!(
        listing(&scratch, ""),
        ["a.sh", "config.txt", "maze.txt", "report-card"]
    );
    assert_eq!(
        ["config.txt", "maze.txt"].map(|name| scratch.read(name)),
        ["mine"; 2]
    );
}

#[test]
fn when_no_file_comes_the_card_shows_the_screen() {
    let scratch = Scratch::new();
    scratch.write(
        "a.sh",
        "printf '\\033[2J\\033[1mPress\\033[CEnter'; read key",
    );
    let flags = ["--cpu", "0.1", "--wall", "2"];
    let card = scratch
        .run(&[&["maze", "grade", "sh a.sh"], &flags[..]].concat())
        .succeeded()
        .stdout;
    for expected in [
        "The screen said\n",
        "  Press Enter\n",
        "--keys",
        "0 of 5  not run\n",
    ] {
        assert!(card.contains(expected), "{expected}\n{card}");
    }
    assert!(card.ends_with("  sh report-card/case-0001-evidence/rerun.sh\n"));
}

#[test]
fn a_program_that_refuses_everything_earns_nothing() {
    let card = card(
        &Scratch::new(),
        "maze",
        "sh -c 'echo no module named mazegen'",
        &[],
    );
    assert_names(&card, "no module named mazegen");
    assert_eq!(card["passed"], 0);
}

#[test]
fn a_file_that_grows_for_ever_is_tried_only_four_times() {
    let card = card(
        &Scratch::new(),
        "maze",
        "sh -c 'while printf %099999d 0; do sleep 0.01; done > maze.txt'",
        &[],
    );
    assert_names(&card, "floods");
    assert!(failures(&card)[4]["slip"].is_null());
}

#[test]
#[ignore = "waits for each full screen"]
fn our_own_generator_passes() {
    assert_passes(&card(&Scratch::new(), "maze", "tool maze", &["--strict"]));
}

#[test]
#[ignore = "needs Python"]
fn right_programs_pass_in_any_style() {
    for style in ["menu,bare", "curses,beside,exit-0", "window,animated"] {
        assert_passes(&card_of_student(style, &[]));
    }
    assert_passes(&card_of_student("key", &["--keys", "x\\ng"]));
}

#[test]
#[ignore = "needs Python"]
fn a_right_program_may_pause_in_its_file_and_never_rest() {
    assert_passes(&card_of_student("pieces,restless", &[]));
}

#[test]
#[ignore = "needs Python"]
fn each_planted_mistake_is_named() {
    for (switch, mistake) in [
        ("hole", "border is open"),
        ("one-sided", "one side only"),
        ("halls", "3x3"),
        ("dead-ends", "dead end"),
        ("always-perfect", "not the one asked for"),
        ("no-42", "42 is missing"),
        ("too-small", "too small for the 42"),
        ("depth-first", "breadth-first"),
        ("reversed", "path is reversed"),
        ("row-column", "row,column"),
        ("recursion", "RecursionError"),
        ("comments", "reads comments"),
        ("fixed-config", "ignores its argument"),
        ("append", "older file"),
        ("default", "accepts a bad config"),
        ("negative", "accepts a bad config"),
        ("same-ends", "accepts a bad config"),
        ("traceback", "ends in a traceback"),
        ("mute", "no message"),
    ] {
        assert_names(&card_of_student(switch, &[]), mistake);
    }
}

#[test]
#[ignore = "needs Python"]
fn each_mistake_that_keeps_us_waiting_is_named() {
    for (switch, mistake) in [
        ("own-name,menu", "ignores OUTPUT_FILE"),
        ("no-path,menu", "format is wrong"),
        ("stays", "does not end after an error"),
    ] {
        assert_names(&card_of_student(switch, &["--cpu", "2"]), mistake);
    }
}
