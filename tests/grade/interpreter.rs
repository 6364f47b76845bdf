//! `tool rastros grade --interpreter`. Its student writes C, whose compiler Rust needs anyway.

use std::process::Command;

use serde_json::{Value, json};

use crate::common::{Scratch, fixture};
use crate::{assert_names, assert_passes, card, failures, listing, rerun};

/// A folder with the student's program in it.
fn student() -> Scratch {
    let scratch = Scratch::new();
    let mut compile = Command::new("cc");
    compile
        .arg(fixture("grade/jogo.c"))
        .arg("-o")
        .arg(scratch.path("jogo"));
    assert!(compile.status().unwrap().success());
    scratch
}

fn card_of(scratch: &Scratch, switches: &str, flags: &[&str]) -> Value {
    let flags = [&["--interpreter"], flags].concat();
    card(scratch, "rastros", &format!("./jogo {switches}"), &flags)
}

#[test]
fn right_programs_pass_in_any_style() {
    let scratch = student();
    for style in ["", "framed leaves", "quiet only-shows restarts", "asks"] {
        assert_passes(&card_of(&scratch, style, &[]));
    }
    let bare = card_of(&scratch, "bare", &[]);
    assert_passes(&bare);
    assert!(bare["notes"][0].as_str().unwrap().contains("no newline"));
    assert_names(&card_of(&scratch, "bare", &["--strict"]), "with a newline");
}

#[test]
fn each_planted_mistake_is_named_and_costs_only_its_own_cases() {
    let scratch = student();
    for (switch, mistake, max_failed) in [
        ("no-row-1", "legal move is refused", 8),
        ("far", "too far", 10),
        ("trail", "onto the trail", 7),
        ("off-board", "off the board", 3),
        ("upside-down", "saved board is wrong", 44),
        ("no-blank", "one blank line", 5),
        ("space", "remove the space", 3),
        ("zero-ten", "instead of \"010: ", 2),
        ("append", "second gr", 1),
        ("drops-half", "wrong after ler", 1),
        ("keeps-old", "some of the old game", 1),
        ("no-null-test", "missing file", 2),
        ("movs-whole", "movs does not print", 1),
        ("pos-in-moves", "pos does not show", 5),
        ("pos-forgets", "cannot go forward", 1),
        ("jog-stays", "jog does not", 4),
        ("stays", "Q does not end", 1),
        ("double-free", "Q does not end", 1),
        ("plays-on", "goal is not handled", 3),
        ("closed-goal", "goal is not handled", 3),
        ("no-block", "no move is left", 2),
    ] {
        let card = card_of(&scratch, switch, &[]);
        assert_names(&card, mistake);
        assert!(
            failures(&card).len() <= max_failed,
            "{switch}: {}",
            card["failed"]
        );
    }
}

#[test]
fn a_failure_leaves_what_was_typed_and_saved() {
    let scratch = student();
    let card = card_of(&scratch, "drops-half", &[]);
    let case = failures(&card)[0];
    let folder = case["evidence"].as_str().unwrap();
    assert_eq!(
        listing(&scratch, folder),
        [
            "expected", "given", "in", "out", "rerun.sh", "status", "stdout"
        ]
    );
    assert!(rerun(&scratch, case).contains(&scratch.read(&format!("{folder}/out"))));
    assert_eq!(listing(&scratch, ""), ["jogo", "report-card"]);
    assert_eq!(card["hand_in"], json!(["grupo.txt"]));
}

#[test]
fn a_program_that_saves_nothing_earns_nothing() {
    let card = card(&Scratch::new(), "rastros", "cat", &["--interpreter"]);
    assert_names(&card, "gr writes no file");
    assert_eq!(card["passed"], 0);
}
