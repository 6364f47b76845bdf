//! What every command shares: help, exit codes, limits, and output that cannot be written.

mod common;

use std::fs;
use std::process::{Command, Stdio};

use common::{Scratch, TOOL, fixture};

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

/// Each command that reads a file, with the words that go before and after its name.
const READERS: [(&[&str], &[&str]); 9] = [
    (&["wordsearch"], &[]),
    (&["wordsearch", "generate"], &[]),
    (&["maze"], &[]),
    (&["maze", "check"], &[]),
    (&["maze", "show"], &[]),
    (&["rastros"], &[]),
    (&["rastros-bot"], &["out"]),
    (&["rastros", "tournament"], &[]),
    (&["rastros", "book", "verify"], &[]),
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

#[cfg(target_os = "linux")]
#[test]
fn endless_input_is_refused_under_a_memory_cap() {
    for (before, after) in READERS {
        let run = Command::new("sh")
            .args(["-c", "ulimit -v 2097152; exec \"$@\"", "sh", TOOL])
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

/// Runs each of some commands that print, with standard output sent to `stdout`.
fn printing_to(stdout: impl Fn() -> Stdio) -> Vec<(Option<i32>, String)> {
    let scratch = Scratch::new();
    scratch.write("config.txt", include_str!("../config.txt"));
    scratch.write("commands", "d4\nmovs\n");
    let puzzle = fixture("wordsearch/arq1.in");
    let commands: [&[&str]; 6] = [
        &["wordsearch", &puzzle],
        &["maze", "config.txt", "--seed", "1"],
        &["maze", "check", "maze.txt", "--json"],
        &["rastros"],
        &["rastros", "solve", "--size", "5"],
        &["completions", "bash"],
    ];
    let run = |arguments: &&[&str]| {
        let run = Command::new(TOOL)
            .current_dir(scratch.path(""))
            .args(*arguments)
            .stdin(fs::File::open(scratch.path("commands")).unwrap())
            .stdout(stdout())
            .output()
            .unwrap();
        (run.status.code(), String::from_utf8(run.stderr).unwrap())
    };
    commands.iter().map(run).collect()
}

#[test]
fn a_closed_pipe_ends_quietly() {
    for ending in printing_to(|| std::io::pipe().unwrap().1.into()) {
        assert_eq!(ending, (Some(0), String::new()));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    let full = || {
        fs::OpenOptions::new()
            .write(true)
            .open("/dev/full")
            .unwrap()
            .into()
    };
    for (code, message) in printing_to(full) {
        assert!(
            code == Some(1) && message.contains("No space left"),
            "{message}"
        );
    }
}

#[cfg(unix)]
#[test]
fn a_process_killed_while_writing_leaves_the_old_file() {
    let scratch = Scratch::new();
    scratch.write("maze.txt", "kept");
    scratch.write(
        "config.txt",
        include_str!("../config.txt").replace("WIDTH=20", "WIDTH=2000"),
    );
    // A limit on the size of files ends the process with a signal partway through the write.
    let run = Command::new("sh")
        .current_dir(scratch.path(""))
        .args([
            "-c",
            "ulimit -c 0; ulimit -f 8; exec \"$0\" maze config.txt --quiet",
            TOOL,
        ])
        .output()
        .unwrap();
    assert!(!run.status.success());
    assert_eq!(scratch.read("maze.txt"), "kept");
}
