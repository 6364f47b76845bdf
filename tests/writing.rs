//! Output that cannot be written, and files that must be written with care.
#![cfg(target_os = "linux")]

mod common;

use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
use std::os::unix::process::CommandExt;
use std::process::{Command, Output, Stdio};

use common::{Scratch, TOOL, fixture};

/// A user who owns nothing.
const NOBODY: u32 = 65534;

/// A scratch folder with a `config.txt` for a maze of `width` that goes to `output_file`.
fn with_config(width: usize, output_file: &str) -> Scratch {
    let scratch = Scratch::new();
    let size = format!("WIDTH={width}\nHEIGHT=15\nENTRY=0,0\nEXIT=19,14\n");
    let rest = format!("OUTPUT_FILE={output_file}\nPERFECT=True\nSEED=1\n");
    scratch.write("config.txt", size + &rest);
    scratch
}

/// A shell that runs `script` in `scratch`, with the binary as `$0`.
fn shell(scratch: &Scratch, script: &str) -> Command {
    let mut shell = Command::new("sh");
    shell
        .current_dir(scratch.path(""))
        .args(["-c", script, TOOL]);
    shell
}

fn closed_pipe() -> Stdio {
    std::io::pipe().unwrap().1.into()
}

fn is_root(scratch: &Scratch) -> bool {
    fs::metadata(scratch.path("")).unwrap().uid() == 0
}

/// Runs each of some commands that print, with standard output sent to `stdout`.
fn printing_to(stdout: impl Fn() -> Stdio) -> Vec<(Option<i32>, String)> {
    let scratch = Scratch::new();
    scratch.write("config.txt", include_str!("../config.txt"));
    let puzzle = fixture("wordsearch/arq1.in");
    let commands: [&[&str]; 8] = [
        &["wordsearch", &puzzle],
        &["maze", "config.txt", "--seed", "1"],
        &["maze", "check", "maze.txt", "--json"],
        &["rastros"],
        &["rastros", "solve", "--size", "5"],
        &["completions", "bash"],
        &["maze", "--help"],
        &["--version"],
    ];
    let run = |arguments: &&[&str]| {
        let typed = if arguments[0] == "maze" {
            "2\n"
        } else {
            "d4\nmovs\n"
        };
        scratch.write("commands", typed);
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
    for ending in printing_to(closed_pipe) {
        assert_eq!(ending, (Some(0), String::new()));
    }
}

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

#[test]
fn a_closed_pipe_keeps_the_work_and_the_verdict() {
    let scratch = with_config(20, "/dev/stdout");
    let unread = |script| {
        shell(&scratch, script)
            .stdout(closed_pipe())
            .output()
            .unwrap()
    };
    assert!(
        unread(r"printf 'e4\nmovs\ngr game\n' | $0 rastros")
            .status
            .success()
    );
    assert!(scratch.read("game").ends_with("01: e4\n"));
    assert_eq!(
        unread("$0 rastros check game game --json").status.code(),
        Some(1)
    );
    assert!(
        unread("$0 maze config.txt --export maze.svg")
            .status
            .success()
    );
    assert!(scratch.read("maze.svg").contains("</svg>"));
}

#[test]
fn endless_commands_stop_when_nobody_reads_the_answers() {
    let scratch = Scratch::new();
    let mut shell = shell(&scratch, "(echo d4; yes movs) | $0 rastros");
    let Output { status, stderr, .. } = shell.stdout(closed_pipe()).output().unwrap();
    assert!(status.success() && String::from_utf8(stderr).unwrap().contains("nobody reads"));
}

#[test]
fn a_process_killed_while_writing_leaves_the_old_file_and_no_other() {
    let scratch = with_config(2000, "maze.txt");
    scratch.write("maze.txt", "kept");
    // A limit on the size of files ends the process with a signal partway through the write.
    let script = "ulimit -c 0; ulimit -f 8; exec $0 maze config.txt --quiet";
    assert!(!shell(&scratch, script).output().unwrap().status.success());
    assert_eq!(scratch.read("maze.txt"), "kept");
    assert_eq!(fs::read_dir(scratch.path("")).unwrap().count(), 2);
}

#[test]
fn a_descriptor_is_written_where_it_stands() {
    for name in ["/dev/fd/3", "/proc/self/fd/3", "link"] {
        let scratch = with_config(20, name);
        let script = "ln -s /dev/fd/3 link
            { echo before >&3; $0 maze config.txt --quiet; echo after >&3; } 3>log";
        assert!(shell(&scratch, script).status().unwrap().success());
        let log = scratch.read("log");
        assert!(
            log.starts_with("before\n") && log.ends_with("\nafter\n"),
            "{log}"
        );
        assert_eq!(log.lines().count(), 1 + 15 + 4 + 1);
    }
}

#[test]
fn a_writable_file_is_written_where_it_cannot_be_replaced() {
    // A read-only folder, and a sticky one.
    for mode in [0o555, 0o1777] {
        let scratch = with_config(2000, "maze.txt");
        let set_mode = |name, mode| {
            fs::set_permissions(scratch.path(name), Permissions::from_mode(mode)).unwrap();
        };
        scratch.write("maze.txt", "kept");
        // Another user may not be able to reach the build folder. A child makes the copy, since a
        // file that any thread of ours has open for writing cannot be run.
        assert!(shell(&scratch, "cp $0 tool").status().unwrap().success());
        set_mode("maze.txt", 0o666);
        set_mode("", mode);
        let succeeds = |limit| {
            let script = format!("ulimit -c 0; ulimit -f {limit}; ./tool maze config.txt --quiet");
            let mut shell = shell(&scratch, &script);
            if is_root(&scratch) {
                shell.uid(NOBODY).gid(NOBODY);
            }
            shell.output().unwrap().status.success()
        };
        assert!(!succeeds("8") && scratch.read("maze.txt") == "kept");
        assert!(succeeds("unlimited") && scratch.read("maze.txt").len() > 15 * 2000);
        assert_eq!(fs::read_dir(scratch.path("")).unwrap().count(), 3);
        set_mode("", 0o700);
    }
}

#[test]
fn a_replaced_file_keeps_its_owner() {
    let scratch = with_config(20, "maze.txt");
    scratch.write("maze.txt", "old");
    if is_root(&scratch) {
        chown(scratch.path("maze.txt"), Some(NOBODY), Some(NOBODY)).unwrap();
    }
    let owner = || fs::metadata(scratch.path("maze.txt")).map(|file| (file.uid(), file.gid()));
    let before = owner().unwrap();
    scratch.run(&["maze", "config.txt", "--quiet"]).succeeded();
    assert!(owner().unwrap() == before && scratch.read("maze.txt") != "old");
}

/// The names in `scratch`, in order.
fn listing(scratch: &Scratch) -> String {
    let entries = fs::read_dir(scratch.path("")).unwrap();
    let mut names: Vec<_> = entries
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect();
    names.sort();
    names.join(" ")
}

#[test]
fn a_name_that_we_make_up_replaces_only_our_own_untouched_picture() {
    for extension in ["png", "svg"] {
        let scratch = Scratch::new();
        let (named, second) = (format!("trip.{extension}"), format!("trip-2.{extension}"));
        let export = || {
            scratch.run(&[
                "maze", "generate", "--level", "1", "--count", "2", "--bare", "--export", &named,
            ])
        };
        scratch.write(&second, "a photo");
        let refused = export();
        assert!(refused.code == 1 && refused.stderr.contains(&second));
        assert_eq!(
            (listing(&scratch), scratch.read(&second)),
            (second.clone(), "a photo".into())
        );

        fs::remove_file(scratch.path(&second)).unwrap();
        export().succeeded();
        export().succeeded();
        let mut edited = fs::read(scratch.path(&second)).unwrap();
        edited[50] ^= 1;
        scratch.write(&second, &edited);
        assert_eq!(export().code, 1);
        assert_eq!(fs::read(scratch.path(&second)).unwrap(), edited);
    }
}

#[test]
fn an_export_leaves_no_page_of_the_one_before() {
    let scratch = Scratch::new();
    let export = |flags: &str| {
        let command = format!("maze generate --level 1 --bare --export {flags}");
        scratch
            .run(&command.split(' ').collect::<Vec<_>>())
            .succeeded();
        listing(&scratch)
    };
    assert_eq!(export("x.svg --answers end"), "x-answers.svg x.svg");
    assert_eq!(export("x.svg --answers none"), "x.svg");
    // The user named this one, so it is no page of a series.
    export("y-7.svg --answers none");
    export("y.svg --count 3 --answers end");
    assert_eq!(
        export("y.svg --count 2 --answers none"),
        "x.svg y-1.svg y-2.svg y-7.svg"
    );
}

#[test]
fn a_table_with_accents_starts_with_a_byte_order_mark() {
    let scratch = Scratch::new();
    for (name, start) in [("ze.txt", "file,"), ("zé.txt", "\u{feff}file,")] {
        scratch.write(name, "D7\n\n0,0\n1,0\nE\n");
        let table = scratch.run(&["maze", "check", name, "--csv"]).stdout;
        assert!(table.starts_with(start), "{table}");
    }
}
