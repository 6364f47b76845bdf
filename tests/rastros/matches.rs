//! `tool rastros match`: its games, its folder and its report.

use std::os::unix::process::ExitStatusExt;
use std::process::Command;

use nix::sys::signal::Signal;
use serde_json::{Value, json};

use crate::common::Scratch;
use crate::save;
use crate::scripts::{self, FAIR, game_of};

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
        "true lost 2 games by bad-file.\n  Game 1, in round 1: wrote no OUT file\n",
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

#[test]
fn inexact_files_are_reported_without_strict() {
    let scratch = Scratch::new();
    let bot = scripts::bot(&scratch, "bot.sh", "move; echo >> $OUT; echo >> runs");
    let run = scratch
        .run(&[
            "rastros",
            "match",
            &bot,
            FAIR,
            "--size",
            "5",
            "--unconfined",
        ])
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
        let run = Scratch::new().run(&[
            "rastros", "match", level, level, "--seed", seed, "--json", "--size", "5",
        ]);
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
