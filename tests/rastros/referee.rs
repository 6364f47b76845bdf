//! `tool rastros match`: every way of losing, and what a bot may not get away with.

use std::path::Path;

use serde_json::json;

use crate::common::Scratch;
use crate::scripts::{FAIR, game_of};

#[track_caller]
pub(crate) fn assert_loses(body: &str, flags: &[&str], reason: &str, naming: &str) {
    let game = game_of(&Scratch::new(), body, flags);
    assert_eq!(
        (&game["reason"], &game["winner"]),
        (&json!(reason), &json!(FAIR)),
        "{game}"
    );
    assert_eq!(
        (&game["winning_side"], &game["moves"]),
        (&json!(2), &json!([]))
    );
    assert!(game["detail"].as_str().unwrap().contains(naming), "{game}");
}

#[track_caller]
pub(crate) fn assert_plays_on(scratch: &Scratch, body: &str) {
    let game = game_of(scratch, body, &["--cpu", "10", "--unconfined"]);
    assert!(
        game["reason"] == "goal" || game["reason"] == "blocked",
        "{game}"
    );
    assert!(game["detail"].is_null());
}

#[test]
fn a_save_that_is_not_one_move_on_is_an_illegal_move() {
    for (body, naming) in [
        ("cp $IN $OUT", "no move was added"),
        ("cp $IN $OUT; echo '01: a5' >> $OUT", "a5 is not next to"),
        ("move; cp $OUT $IN; move", "2 moves were added"),
    ] {
        assert_loses(body, &[], "illegal-move", naming);
    }
}

#[test]
fn anything_but_a_save_is_a_bad_file() {
    for (body, naming) in [
        (
            "echo 'out of ideas' >&2",
            "no OUT file; its last message: out of ideas",
        ),
        ("echo hello > $OUT", "line 1"),
        ("head -c 70000 /dev/zero > $OUT", "64 KiB"),
        ("mkfifo $OUT", "no OUT file"),
        ("mkdir $OUT", "no OUT file"),
        (
            "move; mv $OUT $OUT.real; ln -s $OUT.real $OUT",
            "no OUT file",
        ),
        (
            "move; d=${OUT%/*}; mv $d $d.real; ln -s $d.real $d",
            "no OUT file",
        ),
    ] {
        assert_loses(body, &[], "bad-file", naming);
    }
}

#[test]
fn an_inexact_answer_loses_only_under_strict_and_is_never_passed_on() {
    let scratch = Scratch::new();
    let shouting = "cat $IN >> seen; move; tr a-h A-H < $OUT > $IN; mv $IN $OUT";
    assert_plays_on(&scratch, shouting);
    assert!(!scratch.read("seen").contains(char::is_uppercase));
    assert_loses(
        shouting,
        &["--strict", "--unconfined"],
        "bad-file",
        "not exact",
    );
}

#[test]
fn spinning_passes_the_cpu_limit() {
    let flags = ["--cpu", "0.05", "--wall", "60"];
    assert_loses("move; while :; do :; done", &flags, "cpu-limit", "0.05 s");
}

#[test]
fn sleeping_passes_the_wall_limit() {
    assert_loses("sleep 60", &["--cpu", "0.1"], "wall-limit", "0.5 s");
}

#[test]
fn hoarding_passes_the_memory_limit() {
    let hoard = "dd if=/dev/zero bs=64000000 count=1 | sleep 5";
    assert_loses(
        hoard,
        &["--memory", "40", "--cpu", "10"],
        "memory-limit",
        "40 MiB",
    );
}

#[test]
fn a_signal_is_a_crash_even_after_a_good_move() {
    assert_loses("move; kill -SEGV $$", &[], "crash", "SIGSEGV");
}

#[test]
fn exit_codes_floods_and_reading_the_keyboard_do_no_harm() {
    let flood = "head -c 5000000 /dev/zero; head -c 5000000 /dev/zero >&2; move";
    for body in ["move; exit 1", flood, "cat; move"] {
        assert_plays_on(&Scratch::new(), body);
    }
    assert_loses(
        "yes >&2",
        &["--cpu", "0.05", "--wall", "60"],
        "cpu-limit",
        "message: y",
    );
}

#[test]
fn each_move_gets_absolute_paths_in_a_fresh_folder() {
    let scratch = Scratch::new();
    assert_plays_on(
        &scratch,
        "dirname $IN >> folders; ls $(dirname $OUT) >> files; move",
    );
    let folders = scratch.read("folders");
    let distinct: std::collections::BTreeSet<&Path> = folders.lines().map(Path::new).collect();
    assert_eq!(scratch.read("files"), "in\n".repeat(distinct.len()));
    assert!(
        distinct
            .iter()
            .all(|folder| folder.is_absolute() && !folder.exists())
    );
}
