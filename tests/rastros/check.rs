//! `tool rastros check`.

use serde_json::json;

use crate::common::{Run, Scratch};
use crate::save;

fn check(after: &str, flags: &[&str]) -> Run {
    let scratch = Scratch::new();
    scratch.write("before", save("d4").replace('\n', "\r\n"));
    scratch.write("after", after);
    scratch.run(&[&["rastros", "check", "before", "after"], flags].concat())
}

#[test]
fn one_legal_move_in_the_exact_format_passes() {
    let run = check(&save("d4 c3"), &[]).succeeded();
    assert!(run.stdout.contains("player 2 played c3"));
}

#[test]
fn anything_else_names_the_line_or_the_move() {
    check(&save("d4 c3").replace("c3", "c3 "), &[]).refused("after: line 10");
    check(&save("d4 c3").replace("c3", "a1"), &[]).refused("the move to a1");
    check(&save("d4"), &[]).refused("no move was added");
}

#[test]
fn the_verdict_comes_as_json_too() {
    let run = check(&save("d4 c3"), &["--json"]).succeeded();
    let expected = json!({"valid": true, "move": "c3", "reason": null, "detail": null});
    assert_eq!(crate::json(&run), expected);
    let run = check(save("d4 c3").trim_end(), &["--json"]);
    assert_eq!(
        (run.code, &crate::json(&run)["reason"]),
        (1, &json!("bad-file"))
    );
}
