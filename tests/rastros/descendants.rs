//! What the referee sees only on Linux: a bot's descendants, and its waits for a core.

use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::Command;

use nix::sys::signal::Signal;
use serde_json::{Value, json};

use crate::common::{Scratch, TOOL};
use crate::referee::{assert_loses, assert_plays_on};
use crate::scripts::{self, FAIR};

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
fn pages_that_forks_share_count_once() {
    // Twenty subshells share 4 MB of text, and twenty copies of dd hold 4 MB each.
    let flags = ["--memory", "50", "--cpu", "10"];
    let share = "x=$(printf %4000000s); for n in $(seq 20); do (sleep 0.3; :) & done; wait";
    assert_loses(share, &flags, "bad-file", "no OUT file");
    let own = "for n in $(seq 20); do dd if=/dev/zero bs=4000000 count=1 | sleep 9 & done; wait";
    assert_loses(own, &flags, "memory-limit", "50 MiB");
}

#[test]
fn no_child_outlives_its_move() {
    let scratch = Scratch::new();
    let body = "for id in $(cat ids); do kill -0 $id && exit; done\n\
                sleep 60 & echo $! >> ids; setsid sleep 60 & echo $! >> ids; move";
    assert_plays_on(&scratch, body);
    let ids = scratch.read("ids");
    assert!(ids.lines().count() >= 2 && !ids.lines().any(scripts::exists));
}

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
