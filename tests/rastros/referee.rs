//! `tool rastros match`: every way of losing, and what a bot may not get away with.

use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::Command;

use nix::sys::signal::Signal;
use serde_json::{Value, json};

use crate::common::{Scratch, TOOL};
use crate::save;
use crate::scripts::{self, FAIR};

/// One short game of the bot that runs `body`, as player 1, against a fair one.
fn game_of(scratch: &Scratch, body: &str, flags: &[&str]) -> Value {
    let bot = scripts::bot(scratch, "bot.sh", body);
    let arguments = [
        "rastros", "match", &bot, FAIR, "--games", "1", "--size", "5", "--json",
    ];
    let run = scratch.run(&[&arguments, flags].concat()).succeeded();
    assert_eq!(run.stderr, "");
    crate::json(&run)["games"][0].take()
}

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

#[test]
fn a_bot_that_cannot_start_is_an_error_before_the_first_game() {
    let scratch = Scratch::new();
    let witness = scripts::bot(&scratch, "witness.sh", "touch ran; move");
    scratch.write("plain", "#!/bin/sh\n");
    scripts::program(&scratch, "windows", "#!/bin/sh\r\n");
    scripts::program(&scratch, "foreign", "MZ");
    scripts::program(&scratch, "orphan", "#!/usr/bin/env no-such-language\n");
    scripts::program(&scratch, "mac", b"\xcf\xfa\xed\xfe");
    for (name, first_line) in [
        ("empty", "#!"),
        ("bare", "#!sh"),
        ("moved", "#!/no/such/sh -e"),
        ("marked", "\u{feff}#!/bin/sh"),
        ("split", "#!/usr/bin/env -S no-such-language -u"),
    ] {
        scripts::program(&scratch, name, format!("{first_line}\n"));
    }
    for (command, naming) in [
        #[cfg(target_os = "linux")]
        ("./mac", "Mach-O"),
        ("./empty", "#! line is empty"),
        ("./bare", "needs a whole path"),
        ("./moved", "\"/no/such/sh\", which is not installed"),
        ("./marked", "byte order mark"),
        ("./split", "no-such-language"),
        ("./absent", "no such file"),
        ("witness.sh", "write ./witness.sh"),
        ("./plain", "chmod +x"),
        ("./windows", "LF line ends"),
        ("./foreign", "not a program for this system"),
        ("./orphan", "no-such-language"),
        ("'unclosed", "quote"),
        ("", "empty"),
    ] {
        scratch
            .run(&["rastros", "match", &witness, command])
            .refused(naming);
    }
    assert!(!scratch.path("ran").exists());
}

#[test]
fn sides_alternate_over_shared_openings_and_the_games_are_saved() {
    let scratch = Scratch::new();
    let weak = "tool rastros-bot --level 1 --seed 1";
    let flags = [
        "--games",
        "3",
        "--openings",
        "3",
        "--seed",
        "5",
        "--folder",
        "games",
        "--json",
    ];
    let run = scratch.run(&[&["rastros", "match", FAIR, weak], &flags[..]].concat());
    let report = crate::json(&run.succeeded());
    let games = report["games"].as_array().unwrap();
    let firsts: Vec<&Value> = games.iter().map(|game| &game["first"]).collect();
    assert_eq!(firsts, [FAIR, weak, FAIR]);
    let moves =
        |game: usize| serde_json::from_value::<Vec<String>>(games[game]["moves"].clone()).unwrap();
    assert_eq!(moves(0)[..3], moves(1)[..3]);
    assert_ne!(moves(0)[..3], moves(2)[..3]);
    assert_eq!(
        scratch.read("games/game-0003.txt"),
        save(&moves(2).join(" "))
    );
    let wins = games.iter().filter(|game| game["winner"] == FAIR).count();
    assert_eq!(
        (&report["totals"][0]["wins"], &report["totals"][1]["losses"]),
        (&json!(wins), &json!(wins))
    );
    assert!(report["totals"][0]["cpu"]["max_seconds"].as_f64().unwrap() > 0.0);
}

#[test]
fn the_text_report_has_the_score_the_reasons_and_the_cpu() {
    let run = Scratch::new()
        .run(&["rastros", "match", FAIR, "true"])
        .succeeded();
    for expected in [
        "CPU mean",
        "Endings: 2 bad-file\n",
        "true lost 2 games by bad-file.\n  Game 1, in round 1, wrote no OUT file\n",
        &format!("Score: 2-0, won by {FAIR}\n"),
        "won 100% of its games (95% interval: 34% to 100%).\n",
    ] {
        assert!(run.stdout.contains(expected), "{}", run.stdout);
    }
}

#[test]
fn senseless_numbers_exit_with_2() {
    for flags in [
        ["--games", "0"],
        ["--openings", "33"],
        ["--cpu", "inf"],
        ["--memory", "0"],
    ] {
        let run = Scratch::new().run(&[&["rastros", "match", FAIR, FAIR], &flags[..]].concat());
        assert!(run.code == 2 && run.stderr.contains(flags[0]), "{run:?}");
    }
}

#[test]
fn a_second_match_in_a_folder_warns_and_leaves_no_stale_game() {
    let scratch = Scratch::new();
    let play = |games| {
        let arguments = [
            "rastros", "match", "true", "true", "--folder", "out", "--quiet", "--games", games,
        ];
        scratch.run(&arguments).succeeded().stderr
    };
    assert_eq!(play("3"), "");
    assert!(play("1").starts_with("warning: removing 3 games"));
    let mut names = std::fs::read_dir(scratch.path("out")).unwrap().flatten();
    assert!(names.all(|entry| entry.file_name().to_string_lossy().starts_with("game-0001")));
    assert!(scratch.path("out/game-0001.txt").exists());
}

#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[test]
fn a_program_built_for_another_machine_is_named() {
    let scratch = Scratch::new();
    let native = std::fs::read("/bin/sh").unwrap();
    let patched = |offset: usize, byte: u8| {
        let mut program = native.clone();
        program[offset] = byte;
        program
    };
    let loader = native
        .windows(4)
        .position(|bytes| bytes == b"/ld-")
        .unwrap();
    let (arm, naming) = if cfg!(target_arch = "aarch64") {
        (62, "x86-64")
    } else {
        (183, "ARM")
    };
    for (program, naming) in [
        (patched(18, arm), naming),
        (patched(16, 1), "object file"),
        (patched(loader + 1, b'X'), "needs the loader"),
        (native[..40].to_vec(), "cut short"),
    ] {
        scripts::program(&scratch, "bot", program);
        scratch
            .run(&["rastros", "match", FAIR, "./bot"])
            .refused(naming);
    }
}

#[test]
fn a_tilde_is_the_home_folder() {
    let scratch = Scratch::new();
    scripts::bot(&scratch, "bot.sh", "move");
    let mut command = Command::new(TOOL);
    command.args([
        "rastros",
        "match",
        "~/bot.sh",
        "sh ~/bot.sh",
        "--size",
        "5",
        "--json",
    ]);
    let output = command.env("HOME", scratch.path("")).output().unwrap();
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert!(
        report["games"]
            .as_array()
            .unwrap()
            .iter()
            .all(|game| game["detail"].is_null())
    );
}

#[cfg(target_os = "linux")]
#[test]
fn the_cpu_of_children_counts_when_nobody_waits_for_them() {
    // A shell always waits. Each child stays far below the limit, and is gone before the next.
    let forgetful = "exec perl -e '$SIG{CHLD} = q(IGNORE); for (1..200) { \
                     fork or do { 1 while (times)[0] + (times)[1] < 0.02; exit }; wait }'";
    if Command::new("perl").arg("-v").output().is_ok() {
        assert_loses(
            forgetful,
            &["--cpu", "0.3", "--wall", "60"],
            "cpu-limit",
            "0.3 s",
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn waiting_for_a_core_is_not_being_late() {
    // Four of these share a core, so each takes twice its time on the clock to use up its CPU.
    let scratch = Scratch::new();
    let bot = scripts::bot(&scratch, "bot.sh", "while :; do :; done");
    let on_one_core = |arguments: &[&str]| {
        let mut command = Command::new("taskset");
        command
            .args(["-c", "0"])
            .args(arguments)
            .current_dir(scratch.path(""));
        command
    };
    if !on_one_core(&["true"])
        .status()
        .is_ok_and(|status| status.success())
    {
        return;
    }
    let limits = [
        "--cpu", "0.1", "--wall", "0.2", "--games", "4", "--jobs", "4", "--json",
    ];
    let arguments = [&[TOOL, "rastros", "match", &bot, &bot], &limits[..]].concat();
    let report: Value =
        serde_json::from_slice(&on_one_core(&arguments).output().unwrap().stdout).unwrap();
    assert_eq!(report["reasons"], json!({"cpu-limit": 4}));
}

#[test]
fn inexact_files_are_reported_without_strict() {
    let scratch = Scratch::new();
    let bot = scripts::bot(&scratch, "bot.sh", "move; echo >> $OUT; echo >> runs");
    let run = scratch
        .run(&["rastros", "match", &bot, FAIR, "--size", "5"])
        .succeeded();
    let files = scratch.read("runs").len();
    let expected = format!(
        "{bot} wrote {files} inexact files; under strict rules each would be a forfeit.\n  \
         Game 1, in round 1, line 8: end the file after the last move's line\n"
    );
    assert!(run.stdout.contains(&expected), "{run:?}");
    assert_eq!(run.stdout.matches("inexact").count(), 1);
}

#[test]
fn a_forfeit_leaves_evidence_that_runs_it_again() {
    let scratch = Scratch::new();
    let body = "seq 5000; echo \"lost $RASTROS_SEED\" >&2; echo oops > \"$OUT\"; exit 3";
    game_of(&scratch, body, &["--folder", "my games", "--seed", "it's"]);
    let evidence = |name: &str| scratch.read(&format!("my games/game-0001-evidence/{name}"));
    assert_eq!(evidence("in"), scratch.read("my games/game-0001.txt"));
    assert_eq!(
        ["out", "stderr", "status"].map(evidence),
        ["oops\n", "lost it's/1\n", "exited with 3\n"]
    );
    assert!(evidence("stdout").ends_with("4999\n5000\n") && evidence("stdout").len() == 4096);

    let script = scratch.path("my games/game-0001-evidence/rerun.sh");
    let again = Command::new("sh").arg(script).output().unwrap();
    assert_eq!(
        (again.status.code(), &again.stderr[..]),
        (Some(3), &b"lost it's/1\n"[..])
    );
    assert!(again.stdout.ends_with(b"5000\noops\n"));

    let fair = [
        "rastros", "match", FAIR, FAIR, "--folder", "my games", "--size", "5",
    ];
    scratch.run(&fair).succeeded();
    assert!(!scratch.path("my games/game-0001-evidence").exists());
}

#[test]
fn the_seed_fixes_levels_that_have_none_and_differs_from_game_to_game() {
    let moves = |seed| {
        let level = "tool rastros-bot --level 1";
        let run = Scratch::new().run(&["rastros", "match", level, level, "--seed", seed, "--json"]);
        let report = crate::json(&run.succeeded());
        [0, 1].map(|game| report["games"][game]["moves"].clone())
    };
    let games = moves("1");
    assert_eq!(games, moves("1"));
    assert_ne!(games, moves("2"));
    assert_ne!(games[0], games[1]);
}

#[test]
fn an_interrupt_prints_the_score_so_far() {
    let scratch = Scratch::new();
    let stall = "[ -e out/game-0002.json ] && echo > stalled && exec sleep 600";
    let bot = scripts::bot(&scratch, "bot.sh", stall);
    let flags = ["--games", "9", "--wall", "600", "--folder", "out"];
    let referee = scripts::start(
        &scratch,
        &[&["rastros", "match", FAIR, &bot], &flags[..]].concat(),
    );
    scripts::await_line(&scratch, "stalled");
    // Tests that a shell put in the background ignore SIGINT, and so would the referee.
    scripts::send(Signal::SIGTERM, &referee);
    let output = referee.wait_with_output().unwrap();
    let text = String::from_utf8(output.stdout).unwrap();
    assert!(
        text.contains("Interrupted after 2 games.\n\nScore: 2-0 so far\n"),
        "{text}"
    );
    assert_eq!(output.status.signal(), Some(Signal::SIGTERM as i32));
}

#[test]
fn a_review_names_the_bots_and_does_not_blame_them_for_the_opening() {
    let scratch = Scratch::new();
    let flags = ["--folder", "out", "--openings", "4", "--seed", "1"];
    game_of(&scratch, "move", &flags);
    let review = |flags: &[&str]| {
        scratch.run(&[&["rastros", "review", "out/game-0001.txt"], flags].concat())
    };
    let report = crate::json(&review(&["--json"]));
    let is_opening = [0, 3, 4].map(|index| report["moves"][index]["verdict"] == "opening");
    assert_eq!(
        (is_opening, &report["players"]),
        ([true, true, false], &json!(["sh bot.sh", FAIR]))
    );
    let text = review(&[]).stdout;
    assert!(
        text.starts_with(&format!("Player 1 is sh bot.sh.\nPlayer 2 is {FAIR}.\n")),
        "{text}"
    );
    assert!(
        !text.contains("Round 1:") && !text.contains("Round 2:"),
        "{text}"
    );

    scratch.write("out/game-0001.txt", "c2 d1");
    assert!(crate::json(&review(&["--json", "--size", "5"]))["players"].is_null());
}
