//! `tool wordsearch grade` and `tool maze grade`, and the class of all three `grade` commands.
//!
//! The tests whose students write Python are ignored: `cargo test --test grade -- --ignored`.
#![cfg(unix)]

#[path = "../common/mod.rs"]
mod common;

#[cfg(target_os = "linux")]
mod class;
#[cfg(target_os = "linux")]
mod confined;
#[cfg(target_os = "linux")]
mod download;
mod interpreter;
mod maze;
mod portuguese;
mod projects;
mod wordsearch;

use std::process::Command;

use common::Scratch;
use serde_json::Value;

/// The command that runs the Python file `path`. It avoids any wrapper round the interpreter, which
/// would take most of the time.
fn python(path: &str) -> String {
    let mut ask = Command::new("python3");
    let output = ask
        .args(["-c", "import sys; print(sys.executable)"])
        .output();
    let interpreter = String::from_utf8(output.unwrap().stdout).unwrap();
    format!("'{}' -S '{path}'", interpreter.trim())
}

/// The JSON of `tool COURSE grade PROGRAM`.
fn card(scratch: &Scratch, course: &str, program: &str, flags: &[&str]) -> Value {
    let arguments = [&[course, "grade", program, "--seed", "1", "--json"], flags].concat();
    serde_json::from_str(&scratch.run(&arguments).succeeded().stdout).unwrap()
}

/// The cases of `card` that failed.
fn failures(card: &Value) -> Vec<&Value> {
    let cases = card["cases"].as_array().unwrap();
    let failed: Vec<_> = cases
        .iter()
        .filter(|case| case["passed"] == false)
        .collect();
    assert!(cases.len() >= 20);
    assert_eq!(card["failed"], failed.len());
    assert_eq!(card["passed"], cases.len() - failed.len());
    failed
}

#[track_caller]
fn assert_passes(card: &Value) {
    assert_eq!(failures(card).first(), None, "{}", card["program"]);
    assert!(card["fix_first"].is_null());
}

#[track_caller]
fn assert_names(card: &Value, mistake: &str) {
    let named = card["fix_first"].as_str().unwrap_or_default();
    assert!(
        named.contains(mistake),
        "{}: {:?}",
        card["program"],
        failures(card).first()
    );
}

/// Writes the file `name`, and the folders on its path.
#[cfg(target_os = "linux")]
fn put(scratch: &Scratch, name: &str, content: impl AsRef<[u8]>) {
    std::fs::create_dir_all(scratch.path(name).parent().unwrap()).unwrap();
    scratch.write(name, content);
}

/// What the `rerun.sh` of `case` prints.
fn rerun(scratch: &Scratch, case: &Value) -> String {
    let script = scratch
        .path(case["evidence"].as_str().unwrap())
        .join("rerun.sh");
    String::from_utf8(Command::new("sh").arg(script).output().unwrap().stdout).unwrap()
}

/// The names in the folder `name`, in order, without the hidden ones.
fn listing(scratch: &Scratch, name: &str) -> Vec<String> {
    let entries = std::fs::read_dir(scratch.path(name)).unwrap().flatten();
    let mut names: Vec<_> = entries
        .map(|it| it.file_name().into_string().unwrap())
        .filter(|name| !name.starts_with('.'))
        .collect();
    names.sort();
    names
}
