//! The two promises: what a release printed for its seeds and for the files that it stored.
//!
//! Each release has a transcript in `fixtures/released/`, named for its commit. To fill one in, list
//! its commands, and run this test with `RECORD` set to the transcript's name.

mod common;

use std::fmt::Write;
use std::fs;

use common::{Scratch, fixture};
use serde_json::Value;

/// Whether `now` has all of `then`. Fields may be added, and messages reworded.
fn has_all(now: &Value, then: &Value) -> bool {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => then.iter().all(|(key, then)| {
            (now.get(key)).is_some_and(|now| key == "message" || has_all(now, then))
        }),
        (Value::Array(now), Value::Array(then)) => {
            now.len() == then.len() && now.iter().zip(then).all(|(now, then)| has_all(now, then))
        }
        _ => now == then,
    }
}

/// What `command` prints, and its exit code unless that is 0.
fn output(scratch: &Scratch, command: &str) -> String {
    if let Some(name) = command.strip_prefix("cat ") {
        return scratch.read(name);
    }
    let run = scratch.run(&command.split(' ').collect::<Vec<_>>());
    match run.code {
        0 => run.stdout,
        code => format!("{}exit {code}\n", run.stdout),
    }
}

/// The JSON in `output` and the exit code after it, if it is JSON.
fn as_json(output: &str) -> Option<(Value, &str)> {
    let (json, code) = output.rsplit_once("\nexit ").unwrap_or((output, ""));
    Some((serde_json::from_str(json).ok()?, code.trim()))
}

#[test]
fn every_release_still_gets_its_results() {
    let scratch = Scratch::new();
    let mut transcripts = Vec::new();
    for entry in fs::read_dir(fixture("released")).unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        let text = fs::read_to_string(fixture(&format!("released/{name}"))).unwrap();
        scratch.write(&name, &text);
        transcripts.extend(text.starts_with("$ ").then_some((name, text)));
    }
    assert!(!transcripts.is_empty());
    for (name, transcript) in transcripts {
        let is_recording = std::env::var("RECORD").is_ok_and(|wanted| wanted == name);
        let mut recorded = String::new();
        for step in transcript["$ ".len()..].split("\n$ ") {
            let (command, then) = step.split_once('\n').unwrap_or((step, ""));
            let now = output(&scratch, command);
            let is_kept = match as_json(&now).zip(as_json(then)) {
                Some((now, then)) => has_all(&now.0, &then.0) && now.1 == then.1,
                None => now.trim_end() == then.trim_end(),
            };
            assert!(
                is_kept || is_recording,
                "{name}: {command} now gives\n{now}"
            );
            write!(recorded, "$ {command}\n{now}").unwrap();
        }
        if is_recording {
            fs::write(fixture(&format!("released/{name}")), recorded).unwrap();
        }
    }
}
