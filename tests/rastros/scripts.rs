//! Small bots written in shell, and ways to watch them.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::Duration;

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use serde_json::Value;

use crate::common::{Scratch, TOOL};

/// A quick bot that keeps the rules.
pub(crate) const FAIR: &str = "tool rastros-bot --level 2 --seed 1";

/// Writes a bot that runs `body`, where `move` makes a good move. Returns its command line.
///
/// It starts in `scratch`, and not in its copy. Under `--unconfined` it can leave files there.
pub(crate) fn bot(scratch: &Scratch, name: &str, body: &str) -> String {
    let good_move = format!("'{TOOL}' rastros-bot --level 1 --seed 1 \"$IN\" \"$OUT\"");
    let enter = format!("cd '{}'", scratch.path("").display());
    let script = format!("#!/bin/sh\nIN=$1 OUT=$2\n{enter}\nmove() {{ {good_move}; }}\n{body}\n");
    program(scratch, name, script);
    format!("sh {name}")
}

/// Writes an executable file.
pub(crate) fn program(scratch: &Scratch, name: &str, content: impl AsRef<[u8]>) {
    // Through `cp`: a file that we wrote could not be executed while another test's fork holds it.
    scratch.write(".draft", content);
    let copy = Command::new("cp")
        .args([".draft", name].map(|name| scratch.path(name)))
        .status();
    assert!(copy.unwrap().success());
    fs::set_permissions(scratch.path(name), Permissions::from_mode(0o755)).unwrap();
}

/// One short game of the bot that runs `body`, as player 1, against a fair one.
pub(crate) fn game_of(scratch: &Scratch, body: &str, flags: &[&str]) -> Value {
    let bot = bot(scratch, "bot.sh", body);
    let arguments = [
        "rastros", "match", &bot, FAIR, "--games", "1", "--size", "5", "--json",
    ];
    let run = scratch.run(&[&arguments, flags].concat()).succeeded();
    assert_eq!(run.stderr, "");
    crate::json(&run)["games"][0].take()
}

/// Starts the tool without waiting for it. It plays one game at a time, unconfined.
pub(crate) fn start(scratch: &Scratch, arguments: &[&str]) -> Child {
    let mut command = Command::new(TOOL);
    command
        .args(arguments)
        .args(["--jobs", "1", "--unconfined"]);
    command.current_dir(scratch.path(""));
    command
        .env("TMPDIR", scratch.path(""))
        .stdout(Stdio::piped())
        .stderr(Stdio::null());
    command.spawn().unwrap()
}

/// Waits for a bot to write a whole line to the file `name`, and returns it.
pub(crate) fn await_line(scratch: &Scratch, name: &str) -> String {
    for _ in 0..6000 {
        match fs::read_to_string(scratch.path(name)) {
            Ok(text) if text.ends_with('\n') => return text.trim().to_owned(),
            _ => thread::sleep(Duration::from_millis(10)),
        }
    }
    panic!("no bot wrote {name}");
}

/// Sends `signal` to a process that a test started.
pub(crate) fn send(signal: Signal, child: &Child) {
    kill(Pid::from_raw(child.id().cast_signed()), signal).unwrap();
}

/// Whether the process with this id exists.
#[cfg(target_os = "linux")]
pub(crate) fn exists(id: &str) -> bool {
    kill(Pid::from_raw(id.parse().unwrap()), None).is_ok()
}
