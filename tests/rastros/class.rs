//! `tool rastros tournament` for a class: a folder of bots, and bots that come, go and change.

use std::fs;
use std::os::unix::fs::symlink;

use nix::sys::signal::Signal;
use serde_json::{Value, json};

use crate::common::{Run, Scratch, TOOL, fixture};
use crate::scripts::{self, FAIR};

const LEAGUE: &str =
    "format = 'round-robin'\nseed = 1\nopenings = 2\nsize = 5\ncpu = 10\nbots_in = 'class'\n";

/// A league of the folder `class`, which has a bot of each of `levels`.
fn league(levels: &[(&str, u8)]) -> Scratch {
    let scratch = Scratch::new();
    scratch.write("cup.toml", LEAGUE);
    fs::create_dir(scratch.path("class")).unwrap();
    for (name, level) in levels {
        hand_in(&scratch, name, *level);
    }
    scratch
}

/// Puts a bot of `level` at `name` in the class's folder.
fn hand_in(scratch: &Scratch, name: &str, level: u8) {
    let name = format!("class/{name}");
    fs::create_dir_all(scratch.path(&name).parent().unwrap()).unwrap();
    let script = format!("#!/bin/sh\nexec '{TOOL}' rastros-bot --level {level} \"$@\"\n");
    scripts::program(scratch, &name, script);
}

fn run(scratch: &Scratch, flags: &[&str]) -> Run {
    scratch.run(&[&["rastros", "tournament", "cup.toml"], flags].concat())
}

/// The games of a run with `--json`, without the CPU times, which vary.
fn games(run: &Run) -> Vec<Value> {
    let report = crate::json(run);
    let essence = |game: &Value| {
        json!(["number", "first", "second", "winner", "moves"].map(|key| &game[key]))
    };
    report["games"]
        .as_array()
        .unwrap()
        .iter()
        .map(essence)
        .collect()
}

/// How many games a run played, and how many it found played.
fn played_and_found(run: &Run) -> (usize, usize) {
    let found = run.stderr.matches("played earlier").count();
    (run.stderr.matches(" beat ").count() - found, found)
}

#[test]
fn a_folder_enters_its_bots_and_those_that_cannot_start_forfeit() {
    let scratch = league(&[("=Ana/engine", 3), ("rui.sh", 1), (".hidden", 1)]);
    scripts::program(
        &scratch,
        "class/=Ana/bot",
        "#!/bin/sh\nexec ./engine \"$@\"\n",
    );
    scratch.write("class/notes.txt", "not a bot");
    scratch.write("class/Eva.ZIP", "PK");
    scratch.write("class/no build.zip", "PK");
    scratch.write("class/forgot.py", "#!/bin/sh\n");
    fs::create_dir(scratch.path("class/no build")).unwrap();
    let table = run(&scratch, &["--csv"]).succeeded();
    for expected in [
        "\"no build\" cannot start, and forfeits: \"./bot\": no such file",
        "class/forgot.py is left out",
        "class/Eva.ZIP is an unopened archive",
        "; 1 of 6, about ",
    ] {
        assert!(table.stderr.contains(expected), "{table:?}");
    }
    assert_eq!(table.stderr.matches("archive").count(), 1);
    let rows: Vec<&str> = table.stdout.lines().collect();
    assert!(
        rows[0].starts_with("place,bot,wins,")
            && rows[0].ends_with(",vs =Ana,vs rui.sh,vs no build"),
        "{table:?}"
    );
    assert!(rows[1].starts_with("1,'=Ana,"), "{table:?}");
    assert_eq!(rows[3..], ["3,no build,0,4,0,0,4,0,0.000,0.000,0,0,"]);
    let text = run(&scratch, &[]).succeeded().stdout;
    assert!(
        text.contains("no build lost 4 games by cannot-start"),
        "{text}"
    );
    assert!(
        text.contains("No.  Bot       1  2  3\n") && text.contains("  3  no build  0  0  -\n"),
        "{text}"
    );
}

#[test]
fn a_bot_that_cannot_start_does_not_win_by_a_forfeit() {
    let scratch = league(&[]);
    scripts::program(&scratch, "class/idle", "#!/bin/sh\n");
    scripts::program(&scratch, "class/windows", "#!/bin/sh\r\n");
    let report = crate::json(&run(&scratch, &["--json"]).succeeded());
    assert_eq!(report["reasons"], json!({"cannot-start": 2}));
}

#[test]
fn a_folder_that_is_missing_empty_or_repeats_a_name_is_refused() {
    let scratch = league(&[("Ana", 1)]);
    run(&scratch, &[]).refused("at least 2 bots");
    scratch.write(
        "cup.toml",
        format!("{LEAGUE}bots = [{{name = 'Ana', command = 'true'}}]"),
    );
    run(&scratch, &[]).refused("two bots are called \"Ana\"");
    scratch.write("cup.toml", LEAGUE.replace("class", "klass"));
    run(&scratch, &[]).refused("klass of bots_in");
}

#[test]
fn games_side_by_side_have_the_same_results() {
    for format in ["'gauntlet'", "'knockout'", "'knockout'\ngames = 2"] {
        let [alone, together] = ["1", "3"].map(|jobs| {
            let scratch = league(&[("a", 1), ("b", 1), ("c", 1), ("d", 1)]);
            scratch.write(
                "cup.toml",
                LEAGUE
                    .replace("'round-robin'", format)
                    .replace("= 2\nsize", "= 10\nsize"),
            );
            games(&run(&scratch, &["--json", "--jobs", jobs]).succeeded())
        });
        assert_eq!(alone, together);
    }
}

#[test]
fn jobs_run_at_the_same_time() {
    let scratch = Scratch::new();
    let wait_for_two =
        "touch waiting-$$; until [ $(ls waiting-* | wc -l) -ge 2 ]; do sleep 0.05; done; move";
    let bot = scripts::bot(&scratch, "bot.sh", wait_for_two);
    let flags = [
        "--jobs",
        "2",
        "--size",
        "5",
        "--cpu",
        "10",
        "--json",
        "--unconfined",
    ];
    let run = scratch.run(&[&["rastros", "match", &bot, FAIR], &flags[..]].concat());
    assert_eq!(crate::json(&run.succeeded())["totals"][0]["forfeits"], 0);
}

#[test]
fn a_late_entrant_adds_only_its_own_games_and_one_that_leaves_takes_them_along() {
    let scratch = league(&[("b", 1), ("d", 2)]);
    let first = games(&run(&scratch, &["--json"]).succeeded());
    hand_in(&scratch, "a", 1);
    let second = run(&scratch, &["--json"]).succeeded();
    assert_eq!(
        (played_and_found(&second), &games(&second)[..2]),
        ((4, 2), &first[..])
    );
    fs::remove_file(scratch.path("class/b")).unwrap();
    let third = run(&scratch, &["--json"]).succeeded();
    assert_eq!(
        (played_and_found(&third), &games(&third)[..]),
        ((0, 2), &games(&second)[4..])
    );
    assert!(third.stderr.contains("\"b\" is no longer entered"));
}

#[test]
fn a_changed_bot_is_refused_until_its_games_are_played_again() {
    let scratch = league(&[("a", 1), ("b", 1), ("c d/bot", 1)]);
    run(&scratch, &[]).succeeded();
    hand_in(&scratch, "c d/bot", 3);
    for _ in 0..2 {
        let stale = run(&scratch, &[]).refused("add --replay 'c d'");
        assert!(stale.stderr.contains("\"c d\" has changed") && stale.stdout.is_empty());
    }
    assert_eq!(run(&scratch, &["--replay", "e"]).code, 2);
    assert_eq!(
        played_and_found(&run(&scratch, &["--replay", "c d"]).succeeded()),
        (4, 2)
    );
    assert!(!run(&scratch, &[]).succeeded().stderr.contains("warning"));

    // A file that the command does not name counts too, and every changed bot is named.
    scratch.write("class/c d/engine.py", "depth = 4");
    hand_in(&scratch, "a", 2);
    run(&scratch, &[]).refused("add --replay a --replay 'c d'");
}

#[test]
fn a_script_behind_an_interpreter_and_a_command_are_watched_too() {
    let scratch = Scratch::new();
    let enter = |command: &str| {
        let others = "{name = 'b', command = 'true'}, {name = 'c', command = 'true'}";
        scratch.write(
            "cup.toml",
            format!("seed = 1\nsize = 5\nbots = [{{name = 'a', command = '{command}'}}, {others}]"),
        );
    };
    enter(&scripts::bot(&scratch, "a.sh", "exit"));
    run(&scratch, &[]).succeeded();
    scripts::bot(&scratch, "a.sh", "move");
    run(&scratch, &[]).refused("\"a\" has changed");
    enter(FAIR);
    run(&scratch, &[]).refused("add --replay a");
    let replayed = run(&scratch, &["--replay", "a"]).succeeded();
    assert!(replayed.stdout.ends_with("Champion: a\n"), "{replayed:?}");
}

#[test]
fn a_gauntlet_sets_the_listed_bot_against_each_of_the_folder() {
    let scratch = league(&[("a", 1)]);
    fs::create_dir(scratch.path("class/b")).unwrap();
    symlink(TOOL, scratch.path("class/b/bot")).unwrap();
    let keys = LEAGUE.replace("round-robin", "gauntlet");
    scratch.write(
        "cup.toml",
        format!("{keys}bots = [{{name = 'z', command = 'true'}}]"),
    );
    let report = crate::json(&run(&scratch, &["--json"]).succeeded());
    let table = report["totals"].as_array().unwrap().iter();
    let table: Vec<Value> = table
        .map(|bot| json!([bot["place"], bot["bot"], bot["wins"]]))
        .collect();
    assert_eq!(json!(table), json!([[1, "a", 2], [1, "b", 2], [3, "z", 0]]));
    assert_eq!(
        report["score"],
        json!({"share": 0.0, "interval": [0.0, 0.4899]})
    );
}

#[test]
fn an_interrupted_league_prints_its_table_and_crowns_nobody() {
    let scratch = league(&[("a", 1), ("b", 1)]);
    scripts::program(
        &scratch,
        "class/c",
        format!(
            "#!/bin/sh\necho > '{}'; exec sleep 600\n",
            scratch.path("stalled").display()
        ),
    );
    let referee = scripts::start(&scratch, &["rastros", "tournament", "cup.toml"]);
    scripts::await_line(&scratch, "stalled");
    scripts::send(Signal::SIGTERM, &referee);
    let table = String::from_utf8(referee.wait_with_output().unwrap().stdout).unwrap();
    assert!(
        table.starts_with("Place") && table.ends_with("Interrupted after 2 games.\n"),
        "{table}"
    );
}

#[test]
fn a_folder_of_the_first_release_resumes_and_takes_a_late_entrant() {
    let scratch = Scratch::new();
    for file in fs::read_dir(fixture("rastros/league-1.0"))
        .unwrap()
        .flatten()
    {
        fs::copy(file.path(), scratch.path("").join(file.file_name())).unwrap();
    }
    let whole = run(&scratch, &["--json"]).succeeded();
    assert_eq!(played_and_found(&whole), (0, 6));
    assert!(!whole.stderr.contains("warning"), "{whole:?}");

    fs::remove_file(scratch.path("game-0005.json")).unwrap();
    let late = format!("bots = [{{ name = 'Zé', command = '{FAIR}' }},");
    scratch.write(
        "cup.toml",
        scratch.read("cup.toml").replace("bots = [", &late),
    );
    let grown = run(&scratch, &["--json"]).succeeded();
    assert_eq!(played_and_found(&grown), (7, 5));
    assert_eq!(games(&grown)[..6], games(&whole));
}

#[test]
fn bots_that_cannot_start_come_last_however_far_the_draw_takes_them() {
    for seed in 1..=6 {
        let scratch = league(&[]);
        scratch.write("cup.toml", format!("seed = {seed}\nbots_in = 'class'"));
        for name in ["c", "d"] {
            fs::create_dir(scratch.path("class").join(name)).unwrap();
        }
        if seed == 1 {
            let report = crate::json(&run(&scratch, &["--json"]).succeeded());
            assert!(report["champions"].is_null(), "{report}");
            fs::remove_dir_all(scratch.path("cup-games")).unwrap();
        }
        for name in ["class/a", "class/b"] {
            scripts::program(&scratch, name, "#!/bin/sh\n");
        }
        let table = run(&scratch, &["--csv"]).succeeded().stdout;
        let mut places: Vec<&str> = table.lines().skip(1).map(|row| &row[..3]).collect();
        places[2..].sort_unstable();
        assert!(
            places[1].starts_with("2,") && places[2..] == ["3,c", "3,d"],
            "{table}"
        );
    }
}

#[test]
fn a_bot_runs_in_its_dir_and_the_new_keys_are_rules() {
    let scratch = league(&[("ana/engine", 1)]);
    scripts::program(
        &scratch,
        "class/ana/bot",
        "#!/bin/sh\nexec ./engine \"$@\"\n",
    );
    let enter = |keys: &str, dir: &str| {
        let bots = format!(
            "{{name = 'a', command = './bot', dir = '{dir}'}}, {{name = 'b', command = 'sh bot', dir = 'class/ana'}}"
        );
        scratch.write("cup.toml", format!("size = 5\n{keys}\nbots = [{bots}]"));
        run(&scratch, &["--json"])
    };
    enter("", "class/eva").refused("no folder class/eva");
    let report = crate::json(&enter("", "class/ana").succeeded());
    assert!(report["games"][0]["detail"].is_null(), "{report}");
    enter("", "class/ana/.").refused("another command, dir or build");
    enter("same_openings = true", "class/ana").refused("another value of same_openings");
    scripts::program(&scratch, "class/ana/bot", "#!/bin/sh\n");
    enter("", "class/ana").refused("--replay a --replay b");
}

#[test]
fn a_disk_that_takes_no_answer_stops_the_run_and_stores_no_game() {
    let scratch = league(&[("b", 1)]);
    // To the referee this is a bot whose answer found no room.
    scripts::program(
        &scratch,
        "class/a",
        "#!/bin/sh\nhead -c 9000 /dev/zero > $2\n",
    );
    let limited = format!("trap '' XFSZ; ulimit -f 8; exec '{TOOL}' rastros tournament cup.toml");
    let mut shell = std::process::Command::new("sh");
    let output = shell
        .args(["-c", &limited])
        .current_dir(scratch.path(""))
        .output()
        .unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(
        output.status.code() == Some(1) && message.contains("make room"),
        "{message}"
    );
    assert_eq!(played_and_found(&run(&scratch, &[]).succeeded()), (2, 0));
}

#[test]
fn each_folder_is_built_once_in_a_copy_and_a_failed_build_forfeits() {
    let scratch = league(&[("ana/source", 1), ("rui/other", 1), ("lone", 1)]);
    // The bot differs from build to build, as a compiler's output may.
    let keys = format!("{LEAGUE}build = 'cp source bot && echo \"# $TMPDIR\" >> bot'");
    scratch.write("cup.toml", &keys);
    let first = run(&scratch, &["--json"]).succeeded();
    let warning = "\"rui\" cannot start, and forfeits: the build failed: exited with 1: cp:";
    assert!(first.stderr.contains(warning), "{first:?}");
    let totals = crate::json(&first)["totals"].take();
    assert_eq!(
        json!([0, 1, 2].map(|row| &totals[row]["forfeits"])),
        json!([0, 0, 4])
    );
    assert!(!scratch.path("class/ana/bot").exists());

    assert_eq!(played_and_found(&run(&scratch, &[]).succeeded()), (0, 6));
    hand_in(&scratch, "ana/source", 2);
    run(&scratch, &[]).refused("--replay ana");
    scratch.write("cup.toml", format!("{LEAGUE}build = 'make'"));
    run(&scratch, &[]).refused("another value of build");
}

#[test]
fn a_bot_cannot_borrow_a_rivals_and_one_that_deletes_itself_only_forfeits() {
    let scratch = league(&[("ana/bot", 1), ("eva/bot", 1), ("rui/bot", 1)]);
    let borrow = format!(
        "#!/bin/sh\nexec '{}' \"$@\"\n",
        scratch.path("class/ana/bot").display()
    );
    scripts::program(&scratch, "class/rui/bot", borrow);
    let vanish = scratch
        .read("class/eva/bot")
        .replace("exec", "rm bot; exec");
    scripts::program(&scratch, "class/eva/bot", vanish);
    let text = run(&scratch, &[]).succeeded().stdout;
    assert!(text.ends_with("Champion: ana\n"), "{text}");
    assert!(
        text.contains("probably stopped by the confinement"),
        "{text}"
    );
    assert!(text.contains("by cannot-start") && scratch.path("class/eva/bot").exists());
}
