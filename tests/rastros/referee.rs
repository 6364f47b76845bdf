//! `tool rastros match`: every way of losing, and what a bot may not get away with.

use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::Command;

use nix::sys::signal::Signal;
use serde_json::{Value, json};

use crate::common::{Scratch, TOOL};
use crate::scripts::{self, FAIR, game_of};

#[track_caller]
fn assert_loses(body: &str, flags: &[&str], reason: &str, naming: &str) {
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
fn assert_plays_on(scratch: &Scratch, body: &str) {
    let game = game_of(scratch, body, &["--cpu", "10"]);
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
    assert_loses(shouting, &["--strict"], "bad-file", "not exact");
}

#[test]
fn spinning_passes_the_cpu_limit() {
    let flags = ["--cpu", "0.05", "--wall", "60"];
    assert_loses("move; while :; do :; done", &flags, "cpu-limit", "0.05 s");
}

#[cfg(target_os = "linux")]
#[test]
fn the_cpu_of_children_counts_even_when_they_are_disowned() {
    let flags = ["--cpu", "0.05", "--wall", "60"];
    for body in [
        "while :; do :; done & wait",
        "(setsid sh -c 'while :; do :; done' &); sleep 60",
    ] {
        assert_loses(body, &flags, "cpu-limit", "0.05 s");
    }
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

#[cfg(target_os = "linux")]
#[test]
fn pages_that_forks_share_count_once() {
    // Twenty subshells share 4 MB of text, and twenty copies of dd hold 4 MB each.
    let flags = ["--memory", "50", "--cpu", "10"];
    let share = "x=$(printf %4000000s); for n in $(seq 20); do (sleep 0.3; :) & done; wait";
    assert_loses(share, &flags, "bad-file", "no OUT file");
    let own = "for n in $(seq 20); do dd if=/dev/zero bs=4000000 count=1 | sleep 9 & done; wait";
    assert_loses(own, &flags, "memory-limit", "50 MiB");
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

#[cfg(target_os = "linux")]
#[test]
fn no_child_outlives_its_move() {
    let scratch = Scratch::new();
    let body = "for id in $(cat ids); do kill -0 $id && exit; done\n\
                sleep 60 & echo $! >> ids; setsid sleep 60 & echo $! >> ids; move";
    assert_plays_on(&scratch, body);
    let ids = scratch.read("ids");
    assert!(ids.lines().count() >= 2 && !ids.lines().any(scripts::exists));
}

#[cfg(target_os = "linux")]
#[test]
fn an_interrupt_leaves_no_process_and_no_folder() {
    let scratch = Scratch::new();
    let bot = scripts::bot(&scratch, "bot.sh", "sleep 60 & echo $$ $! $IN > ids; wait");
    let mut referee = scripts::start(&scratch, &["rastros", "match", &bot, FAIR, "--wall", "60"]);
    let line = scripts::await_line(&scratch, "ids");
    scripts::send(Signal::SIGTERM, &referee);
    assert_eq!(
        referee.wait().unwrap().signal(),
        Some(Signal::SIGTERM as i32)
    );
    let words: Vec<&str> = line.splitn(3, ' ').collect();
    assert!(!scripts::exists(words[0]) && !scripts::exists(words[1]));
    assert!(!Path::new(words[2]).parent().unwrap().exists());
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

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs perl"]
fn the_cpu_of_children_counts_when_nobody_waits_for_them() {
    // A shell always waits. Each child stays far below the limit, and is gone before the next.
    let forgetful = "exec perl -e '$SIG{CHLD} = q(IGNORE); for (1..200) { \
                     fork or do { 1 while (times)[0] + (times)[1] < 0.02; exit }; wait }'";
    assert_loses(
        forgetful,
        &["--cpu", "0.3", "--wall", "60"],
        "cpu-limit",
        "0.3 s",
    );
}

#[cfg(target_os = "linux")]
#[test]
fn waiting_for_a_core_is_not_being_late() {
    // Four of these share a core, so each takes twice its time on the clock to use up its CPU.
    let scratch = Scratch::new();
    let bot = scripts::bot(&scratch, "bot.sh", "while :; do :; done");
    // A container may not have core 0, so take the first that we may use.
    let status = std::fs::read_to_string("/proc/self/status").unwrap();
    let (_, cores) = status.split_once("Cpus_allowed_list:").unwrap();
    let core = cores.trim().split(['-', ',', '\n']).next().unwrap();
    let limits = [
        "--cpu", "0.1", "--wall", "0.2", "--games", "4", "--jobs", "4", "--json",
    ];
    let mut command = Command::new("taskset");
    command
        .args(["-c", core, TOOL, "rastros", "match", &bot, &bot])
        .args(limits);
    let output = command.current_dir(scratch.path("")).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(report["reasons"], json!({"cpu-limit": 4}));
}
