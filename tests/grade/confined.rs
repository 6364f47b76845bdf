//! What a confined program can and cannot do. Each test aims it only at files, listeners and
//! processes that the test has set up.

use std::fs::{self, File};
use std::net::TcpListener;
use std::os::unix::fs::symlink;
use std::os::unix::process::CommandExt;
use std::process::{Command, Output};

use nix::libc;
use serde_json::{Value, json};

use crate::common::{Scratch, TOOL};
use crate::{assert_names, assert_passes, card, listing, put};

/// The command that grades the folder `class` by the shell command `build` and then `./lab`.
fn grader(scratch: &Scratch, build: &str) -> Command {
    let mut command = Command::new(TOOL);
    command.args(["wordsearch", "grade", "./lab", "--class", "class", "--json"]);
    command
        .args(["--build", build])
        .current_dir(scratch.path(""));
    command
}

/// The rows of the table that `command` prints.
fn rows(command: &mut Command) -> Value {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{output:?}");
    serde_json::from_slice::<Value>(&output.stdout).unwrap()["students"].take()
}

/// Which of the shell `commands` succeed for the student `ana`, as 1 and 0. They run as her build,
/// which is confined like her program, and runs only once. `$TOP` is the marker's folder.
fn succeeding(scratch: &Scratch, commands: &[&str], adjust: impl Fn(&mut Command)) -> String {
    let tries = commands.iter().map(|command| {
        format!("if ({command}) >/dev/null 2>&1; then printf 1; else printf 0; fi\n")
    });
    let (top, tries) = (scratch.path(""), tries.collect::<Vec<_>>().concat());
    let script = format!("TOP='{}'\n{tries}exit 1", top.display());
    put(scratch, "class/ana/try.sh", script);
    let mut command = grader(scratch, "sh try.sh");
    adjust(&mut command);
    let rows = rows(&mut command);
    let said = rows[0]["fix_first"].as_str().unwrap();
    said.trim_start_matches("exited with 1: ").to_owned()
}

/// A marker's folder with a classmate, a note, some evidence and a home.
fn marker() -> Scratch {
    let scratch = Scratch::new();
    for name in [
        "class/rui/lab",
        "notes",
        "report-card/old",
        "home/key",
        "data/words",
    ] {
        put(&scratch, name, "private");
    }
    scratch
}

#[test]
fn it_writes_only_in_its_copy_and_its_temporary_folder() {
    let scratch = marker();
    put(&scratch, "class/ana/own", "mine");
    let commands = [
        "echo > own && mkdir d && mv own d/",
        "echo > $TMPDIR/a && [ $HOME = $TMPDIR ] && mv $TMPDIR/a .",
        "f=/dev/shm/tool-test-$$; echo > $f && rm $f",
        "echo > $TOP/class/ana/own",
        "echo > $TOP/class/rui/lab",
        "echo > $TOP/stray",
        "rm $TOP/notes",
        "ln $TOP/notes hard",
        "echo > ../stray",
    ];
    assert_eq!(succeeding(&scratch, &commands, |_| {}), "111000000");
    assert_eq!(listing(&scratch, "class/ana"), ["own", "try.sh"]);
    assert_eq!(scratch.read("class/ana/own"), "mine");
}

#[test]
fn it_reads_nothing_private_even_under_an_allowed_folder() {
    let scratch = marker();
    let commands = [
        "cat $TOP/data/words",
        "cat $TOP/notes",
        "cat $TOP/class/rui/lab",
        "cat $TOP/report-card/old",
        "cat $TOP/home/key",
        "ls $TOP/class",
    ];
    let with = |flags: &[&str]| {
        succeeding(&scratch, &commands, |command| {
            command.env("HOME", scratch.path("home")).args(flags);
        })
    };
    assert_eq!(with(&[]), "000000");
    assert_eq!(with(&["--allow", "data"]), "100000");
    assert_eq!(with(&["--allow", "."]), "110000");
    assert_eq!(with(&["--unconfined"]), "111111");
    let missing = scratch.run(&["wordsearch", "grade", "true", "--allow", "date"]);
    assert!(missing.code == 2 && missing.stderr.contains("no date"));
}

#[test]
fn it_reads_what_interpreters_need_in_the_home_folder_and_nothing_beside_that() {
    let scratch = marker();
    let files = [
        ".local/bin/program",
        ".local/lib/python3.12/site-packages/module.py",
        ".pyenv/shims/python9",
        ".pyenv/versions/9/lib/os.py",
        "venv/lib/module.py",
        ".local/share/keyring",
        ".cargo/credentials.toml",
        "venv/notes",
    ];
    for name in files
        .iter()
        .chain(&[".cargo/bin/cargo", "venv/bin/activate"])
    {
        put(&scratch, &format!("home/{name}"), "");
    }
    let commands = files.map(|name| format!("cat $TOP/home/{name}"));
    let home = scratch.path("home");
    let folders = [
        ".local/bin",
        ".cargo/bin",
        ".pyenv/shims",
        "",
        "/usr/bin",
        "/bin",
    ];
    let path = std::env::join_paths(folders.map(|folder| home.join(folder))).unwrap();
    let got = succeeding(
        &scratch,
        &commands.each_ref().map(String::as_str),
        |command| {
            command.env("HOME", &home).env("PATH", &path);
            command.env("VIRTUAL_ENV", home.join("venv"));
        },
    );
    assert_eq!(got, "11111000");
}

#[test]
fn it_gets_only_the_listed_variables() {
    let commands = [
        "[ $LC_TIME = C ] && [ $PASSED = yes ]",
        "[ \"$MARKER_NOTE\" ]",
        "grep -q MARKER_NOTE /proc/$PPID/environ",
    ];
    let got = succeeding(&marker(), &commands, |command| {
        command.envs([("LC_TIME", "C"), ("PASSED", "yes"), ("MARKER_NOTE", "x")]);
        command.args(["--env", "PASSED"]);
    });
    assert_eq!(got, "100");
}

#[test]
fn a_link_brings_in_nothing_from_outside() {
    let scratch = marker();
    put(&scratch, "class/ana/own", "mine");
    for (name, target) in [
        ("inner", scratch.path("class/ana/own")),
        ("note", scratch.path("notes")),
        ("rui", "../rui".into()),
    ] {
        symlink(target, scratch.path("class/ana").join(name)).unwrap();
    }
    let commands = ["echo new > inner; grep new own", "cat note", "cat rui/lab"];
    for flags in [&[][..], &["--unconfined"]] {
        let got = succeeding(&scratch, &commands, |command| _ = command.args(flags));
        assert_eq!(got, "100");
    }
    assert_eq!(scratch.read("class/ana/own"), "mine");
    assert!(
        scratch
            .read("report-card/ana/card.txt")
            .contains("left out \"note\"")
    );
    let alone = scratch.run(&["wordsearch", "grade", "sh class/ana/note"]);
    assert!(!scratch.read("report-card/ana/card.txt").contains("private"));
    assert!(alone.stdout.contains("left out \"note\""), "{alone:?}");
}

/// The version of Landlock that this kernel has.
fn landlock_version() -> libc::c_long {
    // SAFETY: with these arguments the call only returns a number.
    unsafe { libc::syscall(libc::SYS_landlock_create_ruleset, 0_usize, 0_usize, 1_u32) }
}

#[test]
fn it_reaches_no_listener_and_no_other_process_where_the_kernel_can_enforce_that() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = listener.local_addr().unwrap().port();
    let mut bystander = Command::new("sleep").arg("600").spawn().unwrap();
    let commands = [
        &format!("bash -c ': > /dev/tcp/127.0.0.1/{port}'"),
        &format!("kill -CONT {}", bystander.id()),
        "sleep 60 & kill $!",
    ];
    let confined = succeeding(&marker(), &commands, |_| {});
    let unconfined = succeeding(&marker(), &commands, |command| {
        _ = command.arg("--unconfined");
    });
    bystander.kill().and_then(|()| bystander.wait()).unwrap();
    let expected = match landlock_version() {
        ..4 => "111",
        4..6 => "011",
        _ => "001",
    };
    assert_eq!([confined, unconfined], [expected, "111"]);
}

#[test]
fn large_files_and_many_processes_are_stopped() {
    let scratch = Scratch::new();
    // The files are holes, which take no room.
    for (name, script) in [
        ("one file", "exec truncate -s 65M big"),
        ("many files", "truncate -s 60M a b c d e; sleep 30"),
        ("forks", "for n in $(seq 300); do sleep 30 & done; wait"),
    ] {
        put(&scratch, &format!("class/{name}/try.sh"), script);
    }
    let rows = rows(&mut grader(&scratch, "exec sh try.sh"));
    let flood = "wrote far more than any answer needs";
    assert_eq!(
        json!([0, 1, 2].map(|row| &rows[row]["fix_first"])),
        json!(["had more than 256 processes at once", flood, flood])
    );
}

#[test]
fn whatever_a_program_does_costs_only_its_own_row() {
    let scratch = marker();
    fs::remove_dir_all(scratch.path("class/rui")).unwrap();
    let output = "$(sed -n 's/^OUTPUT_FILE=//p' $1)";
    let notes = scratch.path("notes").display().to_string();
    for (name, script) in [
        (
            "folder",
            format!("mkdir -p {output}/x; rm $1; mkdir $1; chmod 0 {output} . .."),
        ),
        ("large", String::new()),
        (
            "link",
            format!("ln -sf '{notes}' {output}; ln -sf '{notes}' $1"),
        ),
        ("parent", "kill -KILL $PPID".into()),
        ("pipe", format!("mkfifo {output}")),
    ] {
        put(&scratch, &format!("class/{name}/m.sh"), script);
    }
    let large = File::create(scratch.path("class/large/film")).unwrap();
    large.set_len(129 << 20).unwrap();
    // Unconfined, so that the worker that started the program can be killed on any kernel.
    let flags = ["--class", "class", "--unconfined", "--jobs", "1"];
    let rows = card(&scratch, "maze", "sh m.sh", &flags)["students"].take();
    assert_eq!(
        json!([0, 1, 2, 3, 4].map(|row| &rows[row]["status"])),
        json!(["graded", "too-large", "graded", "not-graded", "graded"])
    );
    assert_eq!(scratch.read("notes"), "private");
    assert!(!listing(&scratch, "report-card/link/case-0001-evidence").contains(&"out".into()));
}

#[test]
fn a_lone_program_gets_its_own_folder_and_the_card_names_the_confinement() {
    let scratch = marker();
    let notes = scratch.path("notes").display().to_string();
    put(
        &scratch,
        "ana/lab.sh",
        format!("cat '{notes}' && . ./rest.sh"),
    );
    let stopped = card(&scratch, "wordsearch", "sh ana/lab.sh", &[]);
    let note = stopped["notes"][0].as_str().unwrap();
    assert!(
        note.contains("probably stopped by the confinement"),
        "{note}"
    );

    // A folder that is too large to copy is read in place, and stays as it is.
    put(
        &scratch,
        "ana/lab.sh",
        "echo > lab.sh; echo > litter; . ./rest.sh",
    );
    put(&scratch, "ana/rest.sh", format!("exec '{TOOL}' wordsearch"));
    let large = File::create(scratch.path("ana/film")).unwrap();
    large.set_len(129 << 20).unwrap();
    assert_passes(&card(&scratch, "wordsearch", "sh ana/lab.sh", &[]));
    assert_eq!(listing(&scratch, "ana"), ["film", "lab.sh", "rest.sh"]);
}

#[test]
fn a_program_in_the_home_folder_gets_only_its_own_file() {
    let scratch = marker();
    put(&scratch, "home/lab.sh", "cat key");
    let mut command = Command::new(TOOL);
    command
        .args(["wordsearch", "grade", "sh ~/lab.sh"])
        .current_dir(scratch.path(""));
    let output = command.env("HOME", scratch.path("home")).output().unwrap();
    let card = String::from_utf8(output.stdout).unwrap();
    assert!(
        card.contains("no folder of its own") && !card.contains("private"),
        "{card}"
    );
}

/// Runs the tool as if the kernel had no Landlock.
fn without_landlock(scratch: &Scratch, arguments: &[&str]) -> Output {
    let step = |code: u32, skip_if_false, k| libc::sock_filter {
        code: code.try_into().unwrap(),
        jt: 0,
        jf: skip_if_false,
        k,
    };
    let call = libc::SYS_landlock_create_ruleset.try_into().unwrap();
    let refusal = libc::SECCOMP_RET_ERRNO | libc::ENOSYS.cast_unsigned();
    // A seccomp filter: load the number of the system call, and refuse only that one.
    let mut steps = [
        step(libc::BPF_LD | libc::BPF_W | libc::BPF_ABS, 0, 0),
        step(libc::BPF_JMP | libc::BPF_JEQ | libc::BPF_K, 1, call),
        step(libc::BPF_RET, 0, refusal),
        step(libc::BPF_RET, 0, libc::SECCOMP_RET_ALLOW),
    ];
    let install = move || {
        let filter = libc::sock_fprog {
            len: 4,
            filter: steps.as_mut_ptr(),
        };
        nix::sys::prctl::set_no_new_privs()?;
        let mode = libc::c_ulong::from(libc::SECCOMP_MODE_FILTER);
        // SAFETY: the filter and its steps outlive the call.
        let result = unsafe { libc::prctl(libc::PR_SET_SECCOMP, mode, &raw const filter) };
        Ok(nix::errno::Errno::result(result).map(drop)?)
    };
    let mut command = Command::new(TOOL);
    // SAFETY: `install` makes only system calls, which are safe between fork and exec.
    unsafe { command.pre_exec(install) };
    command
        .args(arguments)
        .current_dir(scratch.path(""))
        .output()
        .unwrap()
}

#[test]
fn without_landlock_a_class_is_refused_and_a_named_program_runs() {
    let scratch = marker();
    scratch.write("cup.toml", "bots_in = 'class'");
    let class = ["wordsearch", "grade", "./lab", "--class", "class"];
    for arguments in [&class[..], &["rastros", "tournament", "cup.toml"]] {
        let output = without_landlock(&scratch, arguments);
        let message = String::from_utf8(output.stderr).unwrap();
        let is_named = |remedy| message.contains(remedy);
        assert!(
            ["WSL", "container", "--unconfined"]
                .into_iter()
                .all(is_named),
            "{message}"
        );
        assert_eq!(output.status.code(), Some(1));
    }
    let unconfined = [&class[..], &["--unconfined"]].concat();
    for arguments in [&unconfined[..], &["wordsearch", "grade", "true"]] {
        assert!(without_landlock(&scratch, arguments).status.success());
    }
}

#[test]
fn a_program_may_reopen_its_terminal_and_its_input() {
    let scratch = Scratch::new();
    let script = "echo one > /dev/stdout && stty size < /dev/tty > /dev/tty";
    put(&scratch, "ana/m.sh", script);
    assert_names(&card(&scratch, "maze", "sh ana/m.sh", &[]), "170 320");
    put(
        &scratch,
        "ana/lab.sh",
        format!("'{TOOL}' wordsearch < /dev/stdin > /dev/stdout"),
    );
    assert_passes(&card(
        &scratch,
        "wordsearch",
        "sh ana/lab.sh",
        &["--folder", "lab"],
    ));
}

#[test]
#[ignore = "needs Python, gcc, make and Java"]
fn the_courses_languages_work() {
    let scratch = marker();
    for (name, content) in [
        (
            "Makefile",
            "hello: hello.c\n\tgcc -O1 hello.c -o hello -lm\n",
        ),
        (
            "hello.c",
            "#include <stdio.h>\nint main(void) { return puts(\"hi\") < 0; }",
        ),
        (
            "Hello.java",
            "class Hello { public static void main(String[] words) throws Exception {
                java.io.File.createTempFile(\"hello\", null); } }",
        ),
        (
            "pool.py",
            "import multiprocessing as m
if __name__ == '__main__':
    with m.Pool(2) as pool, m.Manager() as manager:
        assert pool.map(abs, manager.list([-1])) == [1]",
        ),
    ] {
        put(&scratch, &format!("class/ana/{name}"), content);
    }
    let commands = [
        "make && ./hello",
        "javac Hello.java && java Hello",
        "python3 pool.py",
        "python3 -c 'import curses; curses.setupterm(\"xterm-256color\")'",
        "python3 -m venv --without-pip v && v/bin/python -c pass",
    ];
    assert_eq!(succeeding(&scratch, &commands, |_| {}), "11111");
}

#[test]
#[ignore = "needs unshare, and the right to make a namespace"]
fn without_proc_a_busy_program_is_not_taken_for_an_idle_one() {
    let scratch = Scratch::new();
    // In its first run it works in silence for twice as long as an idle program is waited for.
    let script = format!(
        "[ -e once ] && exit; echo > once; timeout 1 sh -c 'while :; do :; done'\n\
         exec '{TOOL}' maze $1 --quiet"
    );
    put(&scratch, "ana/m.sh", script);
    let mut command = Command::new("unshare");
    command.args([
        "-rm",
        "sh",
        "-c",
        "mount -t tmpfs none /proc && exec \"$@\"",
        "sh",
        TOOL,
    ]);
    command.args(["maze", "grade", "sh ana/m.sh", "--wall", "5", "--json"]);
    let output = command.current_dir(scratch.path("")).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    let card: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(card["cases"][0]["passed"], true, "{}", card["cases"][0]);
}
