//! What the referee itself costs: games side by side, and a report card.

use std::io::{self, Write};
use std::process::Command;
use std::time::{Duration, Instant};

use serde_json::Value;

const TOOL: &str = env!("CARGO_BIN_EXE_tool");

/// Prints how much faster one match is with two jobs than with one. It needs two idle cores.
pub(crate) fn jobs() {
    const TARGET: f64 = 1.7;
    let bot = "tool rastros-bot";
    let play = |jobs| {
        let flags = ["--games", "40", "--openings", "6", "--seed", "1"];
        let (report, time) = run(&[&["match", bot, bot, "--jobs", jobs], &flags[..]].concat());
        let games = report["games"].as_array().unwrap().iter();
        let moves: Vec<Value> = games.map(|game| game["moves"].clone()).collect();
        (moves, time)
    };
    let mut best = [Duration::MAX; 2];
    for _ in 0..3 {
        let (alone, together) = (play("1"), play("2"));
        assert_eq!(alone.0, together.0, "the games differ");
        best = [best[0].min(alone.1), best[1].min(together.1)];
    }
    let [one, two] = best.map(|time| time.as_secs_f64());
    println!(
        "40 games of the engine against itself\n  1 job {one:.1} s, 2 jobs {two:.1} s: {:.2} times as \
         fast (target {TARGET})",
        one / two
    );
}

/// Prints what a report card says of some levels, and how long it would take at a second a move.
pub(crate) fn grade() {
    let mut out = io::stdout();
    writeln!(out, "Report cards").unwrap();
    let folder = concat!(env!("CARGO_TARGET_TMPDIR"), "/report-card");
    for level in [1, 3, 5] {
        let bot = format!("tool rastros-bot --level {level}");
        let (card, time) = run(&["grade", &bot, "--seed", "1", "--folder", folder]);
        let [moves, own] = ["moves", "total_seconds"].map(|key| card["cpu"][key].as_f64().unwrap());
        let overhead = time.as_secs_f64() - own;
        writeln!(
            out,
            "  level {level} keeps {} of {}; {moves} moves and {overhead:.0} s besides: {:.1} minutes \
             at 1 s a move",
            card["kept"],
            card["positions"],
            (moves + overhead) / 60.0
        )
        .unwrap();
    }
}

/// The JSON of `tool rastros` with `arguments`, and its time on the clock.
pub(crate) fn run(arguments: &[&str]) -> (Value, Duration) {
    let started = Instant::now();
    let mut command = Command::new(TOOL);
    let run = command
        .arg("rastros")
        .args(arguments)
        .arg("--json")
        .output()
        .unwrap();
    assert!(
        run.status.success(),
        "{}",
        String::from_utf8_lossy(&run.stderr)
    );
    (
        serde_json::from_slice(&run.stdout).unwrap(),
        started.elapsed(),
    )
}
