//! Starting a bot, and saying why one cannot start.

use std::process::Command;

use serde_json::Value;

use crate::common::{Scratch, TOOL};
use crate::scripts;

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
            .run(&["rastros", "match", &witness, command, "--unconfined"])
            .refused(naming);
    }
    assert!(!scratch.path("ran").exists());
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
            .run(&["rastros", "match", scripts::FAIR, "./bot"])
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
