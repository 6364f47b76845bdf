//! What every command shares: help, exit codes, and limits on input.

mod common;

use std::fs;

use common::Scratch;

/// `command` and every command under it, as its help lists them.
fn commands_from(command: Vec<String>) -> Vec<(Vec<String>, String)> {
    let words: Vec<&str> = command
        .iter()
        .map(String::as_str)
        .chain(["--help"])
        .collect();
    let help = Scratch::new().run(&words).succeeded().stdout;
    let listed = help
        .split("Commands:\n")
        .nth(1)
        .unwrap_or("")
        .lines()
        .take_while(|line| !line.is_empty());
    let names = listed
        .filter(|line| !line.starts_with("   "))
        .filter_map(|line| line.split_whitespace().next());
    let mut all: Vec<_> = names
        .filter(|&name| name != "help")
        .flat_map(|name| commands_from([&command[..], &[name.to_owned()]].concat()))
        .collect();
    all.push((command, help));
    all
}

#[test]
fn every_command_has_an_example_and_a_manual_page() {
    let scratch = Scratch::new();
    scratch.run(&["manual", "man/man1"]).succeeded();
    let commands = commands_from(Vec::new());
    assert!(commands.len() > 15);
    for (command, help) in commands {
        assert!(help.contains("Example"), "{command:?}");
        let name = [&["tool".to_owned()], &command[..]].concat().join("-");
        assert!(
            scratch
                .read(&format!("man/man1/{name}.1"))
                .contains(".SH SYNOPSIS")
        );
    }
}

#[test]
fn completions_know_the_commands() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        let script = Scratch::new()
            .run(&["completions", shell])
            .succeeded()
            .stdout;
        assert!(
            script.contains("rastros-bot") && script.contains("ignore-accents"),
            "{shell}"
        );
    }
}

#[test]
fn wrong_arguments_exit_with_2() {
    for arguments in [
        &[][..],
        &["sudoku"],
        &["maze"],
        &["rastros-bot", "in"],
        &["wordsearch", "--fast"],
    ] {
        let run = Scratch::new().run(arguments);
        assert!(
            run.code == 2 && run.stdout.is_empty() && !run.stderr.is_empty(),
            "{run:?}"
        );
    }
}

#[test]
fn wrong_arguments_cannot_steer_the_terminal() {
    let text = "\x1b[2J\x07\u{202e}";
    for before in [&[][..], &["completions"], &["rastros", "--size"]] {
        let run = Scratch::new().run(&[before, &[text]].concat());
        assert_eq!(run.code, 2);
        assert!(run.stderr.contains(r"\u{1b}[2J\u{7}\u{202e}"), "{run:?}");
        assert!(!run.stderr.contains(['\x1b', '\x07', '\u{202e}']));
    }
}

/// Each command that reads a file, with the words that go before and after its name.
const READERS: [(&[&str], &[&str]); 8] = [
    (&["wordsearch"], &[]),
    (&["wordsearch", "generate"], &[]),
    (&["maze"], &[]),
    (&["maze", "check"], &[]),
    (&["maze", "show"], &[]),
    (&["rastros"], &[]),
    (&["rastros-bot"], &["out"]),
    (&["rastros", "tournament"], &[]),
];

#[test]
fn every_reader_names_a_file_that_it_cannot_use() {
    let scratch = Scratch::new();
    fs::create_dir(scratch.path("folder")).unwrap();
    scratch.write("picture", b"\x89PNG\r\n\x1a\n\0\0\0\r");
    scratch.write("escapes", "\x1b[2J\x07=\x1b]0;title\x07\n");
    for (before, after) in READERS {
        for name in ["absent", "folder", "picture", "escapes"] {
            let run = scratch
                .run(&[before, &[name], after].concat())
                .refused(name);
            assert!(
                !(run.stdout + &run.stderr).contains(['\x1b', '\x07']),
                "{before:?}"
            );
        }
    }
}

#[test]
fn encoding_holds_for_mazes_and_shapes() {
    let scratch = Scratch::new();
    let unmarked = |text: &str| {
        text.encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect::<Vec<_>>()
    };
    scratch.write("maze.txt", unmarked("d53\nd56\n\n0,0\n0,1\nEESWW\n"));
    scratch.write("shape.txt", unmarked("###\n###\n"));
    let flag = ["--encoding", "utf-16le"];
    for command in [
        &["maze", "check", "maze.txt"][..],
        &["maze", "show", "maze.txt", "--export", "maze.json"],
        &["maze", "generate", "--shape", "shape.txt"],
    ] {
        assert_eq!(scratch.run(command).code, 1, "{command:?}");
        scratch.run(&[command, &flag].concat()).succeeded();
    }
}

#[test]
fn only_commands_that_read_text_take_encoding() {
    let scratch = Scratch::new();
    let shows = |command: &[&str]| {
        let help = scratch.run(&[command, &["--help"]].concat()).succeeded();
        help.stdout.contains("--encoding")
    };
    assert!(shows(&["wordsearch"]) && shows(&["maze", "show"]) && shows(&["rastros-bot"]));
    for command in [
        &["rastros", "solve", "--size", "5"][..],
        &["rastros", "generate", "--win-in", "1"],
        &["completions", "bash"],
    ] {
        assert!(!shows(command), "{command:?}");
        let run = scratch.run(&[command, &["--encoding", "latin1"]].concat());
        assert_eq!(run.code, 2, "{command:?}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_maze_too_large_for_the_memory_is_an_error_on_every_grid() {
    for (grid, size) in [
        ("square", "2000"),
        ("hex", "2000"),
        ("triangle", "2000"),
        ("round", "1000"),
    ] {
        let run = std::process::Command::new("sh")
            .args(["-c", "ulimit -v 200000; exec \"$@\"", "sh", common::TOOL])
            .args(["maze", "generate", "--json", "--grid", grid, "--size", size])
            .output()
            .unwrap();
        let message = String::from_utf8(run.stderr).unwrap();
        assert!(
            run.status.code() == Some(1) && message.contains("not enough memory"),
            "{message}"
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn endless_input_is_refused_under_a_memory_cap() {
    for (before, after) in READERS {
        let run = std::process::Command::new("sh")
            .args(["-c", "ulimit -v 2097152; exec \"$@\"", "sh", common::TOOL])
            .args([before, &["/dev/zero"], after].concat())
            .output()
            .unwrap();
        let message = String::from_utf8(run.stderr).unwrap();
        assert!(
            run.status.code() == Some(1) && message.contains("the limit is"),
            "{before:?}: {message}"
        );
    }
}
