//! `tool rastros tournament`.

use std::fmt::Write;
use std::fs;
use std::process::Command;

use serde_json::json;
use tool::rastros::Game;

use crate::common::{Scratch, TOOL, as_people_save_it, fixture};
use crate::scripts::{self, FAIR};

const RUN: [&str; 3] = ["rastros", "tournament", "cup.toml"];

/// A tournament on the smallest board.
fn plan(keys: &str, bots: &[(&str, &str)]) -> String {
    let mut text = format!("size = 5\n{keys}\n");
    for (name, command) in bots {
        writeln!(text, "[[bots]]\nname = \"{name}\"\ncommand = \"{command}\"").unwrap();
    }
    text
}

#[test]
fn the_example_runs_with_no_outside_bot() {
    let scratch = Scratch::new();
    // A small board keeps the test quick, and no limit may hang on the speed of this build.
    let example = fs::read_to_string(fixture("rastros/tournament.toml")).unwrap();
    scratch.write(
        "cup.toml",
        format!(
            "size = 5\nwall = 60\n{}",
            example.replace("cpu = 1", "cpu = 60")
        ),
    );
    let run = scratch.run(&RUN).succeeded();
    assert_eq!(run.stdout.matches("had a bye").count(), 3);
    for expected in ["Quarter-finals\n", "Semi-finals\n", "Final\n", "Champion: "] {
        assert!(run.stdout.contains(expected), "{}", run.stdout);
    }
    assert!(run.stderr.contains("game 8: "));
    let game: Game = scratch.read("cup-games/game-0008.txt").parse().unwrap();
    assert!(game.position().outcome().is_some());
}

#[test]
fn a_round_robin_ends_in_a_table_with_the_best_first() {
    let scratch = Scratch::new();
    let bots = [("Idle\\u001b", "true"), ("Zé", FAIR), ("Lazy", "true")];
    scratch.write("cup.toml", plan("format = 'round-robin'\nseed = 1", &bots));
    let run = scratch.run(&[&RUN[..], &["--quiet"]].concat()).succeeded();
    let rows: Vec<String> = run
        .stdout
        .lines()
        .take(4)
        .map(|row| row.chars().take(50).collect())
        .collect();
    assert_eq!(
        rows,
        [
            "Place  Bot         Won  As 1  As 2  Lost  Forfeits",
            "    1  Zé            4     2     2     0         0",
            "    2  Idle\\u{1b}    1     0     1     3         3",
            "    2  Lazy          1     0     1     3         3",
        ]
    );
    assert!(run.stdout.ends_with("Champion: Zé\n") && run.stderr.is_empty());
}

#[test]
fn the_bracket_comes_as_json_however_the_file_was_saved() {
    for content in as_people_save_it(&plan("seed = 1", &[("Idle", "true"), ("Zé", FAIR)])) {
        let scratch = Scratch::new();
        scratch.write("cup.toml", content);
        let report = crate::json(&scratch.run(&[&RUN[..], &["--json"]].concat()).succeeded());
        let last = json!({"winner": "Zé", "loser": "Idle", "score": [1, 0], "games": [1]});
        assert_eq!(report["bracket"], json!([[last]]));
        assert_eq!(
            (&report["champions"], &report["seed"]),
            (&json!(["Zé"]), &json!("1"))
        );
    }
}

#[test]
fn killed_midway_it_resumes_without_replaying() {
    let scratch = Scratch::new();
    let stall = "if [ -e cup-games/game-0002.json -a ! -e stalled ]; then echo > stalled; exec sleep 60; fi";
    let bot = scripts::bot(&scratch, "bot.sh", &format!("{stall}\necho >> runs; move"));
    let keys = "format = 'round-robin'\nopenings = 2\nwall = 60";
    scratch.write(
        "cup.toml",
        plan(keys, &[("A", &bot), ("B", &bot), ("C", &bot)]),
    );
    let mut first_run = scripts::start(&scratch, &RUN);
    scripts::await_line(&scratch, "stalled");
    scratch.run(&RUN).refused("another run");
    first_run.kill().unwrap();
    first_run.wait().unwrap();

    let finished = || {
        ["1.txt", "1.json", "2.txt", "2.json"]
            .map(|end| scratch.read(&format!("cup-games/game-000{end}")))
    };
    let before = finished();
    let resumed = scratch
        .run(&[&RUN[..], &["--json", "--unconfined"]].concat())
        .succeeded();
    assert_eq!(finished(), before);
    assert_eq!(resumed.stderr.matches("played earlier").count(), 2);
    let report = crate::json(&resumed);
    let games = report["games"].as_array().unwrap();
    let moves: usize = games
        .iter()
        .map(|game| game["moves"].as_array().unwrap().len() - 2)
        .sum();
    assert_eq!((games.len(), scratch.read("runs").len()), (6, moves));
    assert_eq!(
        scratch.run(&[&RUN[..], &["--json"]].concat()).stdout,
        resumed.stdout
    );
}

#[test]
fn games_under_other_settings_or_damaged_ones_are_not_mixed_in() {
    let scratch = Scratch::new();
    let bots = [("A", "true"), ("B", "true")];
    scratch.write("cup.toml", plan("folder = 'out/cup'", &bots));
    scratch.run(&RUN).succeeded();
    scratch
        .run(&["rastros", "match", "true", "true", "--folder", "out/cup"])
        .refused("tournament's games");
    let result = scratch.read("out/cup/game-0001.json");
    for (damaged, naming) in [
        (&result[1..], "is damaged"),
        (&result.replace("\"A\"", "\"C\""), "game that is due"),
    ] {
        scratch.write("out/cup/game-0001.json", damaged);
        scratch.run(&RUN).refused(naming);
    }
    scratch.write("cup.toml", plan("folder = 'out/cup'\ncpu = 2", &bots));
    scratch.run(&RUN).refused("another value of cpu");
}

#[test]
fn a_bad_file_starts_nothing() {
    let scratch = Scratch::new();
    for (content, naming) in [
        (plan("cpu = 'fast'", &[]), "cup.toml: line 2"),
        (
            plan("", &[("A", "./a"), ("B", FAIR), ("C", "./c")]),
            "\ncannot start the bot \"C\"",
        ),
        ("#".repeat(2 << 20), "1 MiB"),
    ] {
        scratch.write("cup.toml", content);
        scratch.run(&RUN).refused(naming);
        assert!(!scratch.path("cup-games").exists());
    }
}

#[test]
fn files_that_are_not_ours_are_never_replaced() {
    let in_this_folder = ["rastros", "match", "true", "true", "--folder", "."];
    for (name, stops_a_tournament, stops_a_match) in [
        ("settings.json", true, false),
        ("game-0001.txt", true, true),
        ("game-0001.json", true, true),
        ("game-0009.txt", false, false),
        ("game-notes.txt", false, false),
        (".lock", false, false),
    ] {
        for (command, stops) in [
            (&RUN[..], stops_a_tournament),
            (&in_this_folder, stops_a_match),
        ] {
            let scratch = Scratch::new();
            scratch.write(
                "cup.toml",
                plan("folder = '.'", &[("A", "true"), ("B", "true")]),
            );
            scratch.write(name, r#"{"editor": "vim"}"#);
            let run = scratch.run(command);
            if stops {
                run.refused(name)
            } else {
                run.succeeded()
            };
            assert_eq!(scratch.read(name), r#"{"editor": "vim"}"#);
        }
    }
}

#[test]
fn a_tilde_in_the_folder_is_the_home_folder() {
    let scratch = Scratch::new();
    let bots = [("A", "true"), ("B", "true")];
    scratch.write("cup.toml", plan("folder = '~/games'", &bots));
    let mut command = Command::new(TOOL);
    command.args(RUN).current_dir(scratch.path(""));
    let output = command.env("HOME", scratch.path("home")).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    assert!(scratch.path("home/games/game-0001.txt").exists());
}
