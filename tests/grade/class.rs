//! `--class`, `--build`, `--jobs` and `--csv`.

use std::fs;

use serde_json::json;

use crate::common::{Scratch, TOOL};
use crate::{card, listing};

/// A class in which each student has the `build.sh` that is given.
fn class(students: &[(&str, &str)]) -> Scratch {
    let scratch = Scratch::new();
    for (name, build) in students {
        fs::create_dir_all(scratch.path("class").join(name)).unwrap();
        scratch.write(&format!("class/{name}/build.sh"), build);
    }
    scratch
}

const FLAGS: [&str; 8] = [
    "--class",
    "class",
    "--build",
    "sh build.sh",
    "--jobs",
    "3",
    "--build-wall",
    "1",
];

#[test]
fn every_student_gets_a_row_whatever_goes_wrong() {
    let right = format!("ln -sf '{TOOL}' lab");
    let scratch = class(&[
        ("=Ana", &right),
        (
            "broken",
            "echo cc lab.c; echo 'lab.c:3: error: no ;' >&2; echo more >&2; exit 2",
        ),
        ("empty", ""),
        ("slow", "sleep 60"),
        (".git", ""),
    ]);
    scratch.write("class/late.zip", "PK");
    fs::create_dir_all(scratch.path("report-card/broken/case-0001-evidence")).unwrap();
    let command = ["wordsearch", "grade", "./lab wordsearch", "--seed", "1"];
    let table = scratch
        .run(&[&command[..], &FLAGS, &["--csv"]].concat())
        .succeeded();
    assert_eq!(
        table.stdout,
        "student,status,passed,failed,fix_first\n\
         '=Ana,graded,51,0,\n\
         broken,build-failed,,,exited with 2: lab.c:3: error: no ;\n\
         empty,cannot-start,,,\"\"\"./lab\"\": no such file; check its name and folder\"\n\
         slow,build-failed,,,still running after 1 s\n"
    );
    assert_eq!(listing(&scratch, "report-card/broken"), ["card.txt"]);
    assert!(table.stderr.contains("late.zip is an unopened archive"));
    assert_eq!(
        listing(&scratch, "report-card"),
        ["=Ana", "broken", "empty", "slow"]
    );
    assert!(
        scratch
            .read("report-card/=Ana/card.txt")
            .contains("Passed 51 of 51")
    );
    assert!(
        scratch
            .read("report-card/broken/card.txt")
            .ends_with("no ;\nmore\n")
    );
}

#[test]
fn the_other_two_courses_have_a_class_too() {
    let scratch = class(&[("Zé", "echo exit > a.sh"), ("rui", "exit 1"), ("tó", "")]);
    let report = card(
        &scratch,
        "rastros",
        "sh a.sh",
        &[&FLAGS[..], &["--size", "5"]].concat(),
    );
    let [ze, rui] = [0, 1].map(|row| &report["students"][row]);
    assert_eq!(
        json!([ze["student"], ze["card"]["kept"], rui["status"]]),
        json!(["Zé", 0, "build-failed"])
    );
    assert_eq!(
        ze["card"]["mistakes"][0]["save"],
        "report-card/Zé/forfeit-0001.txt"
    );

    let table = scratch
        .run(&[&["maze", "grade", "sh a.sh"], &FLAGS[..]].concat())
        .succeeded()
        .stdout;
    let rows = "Student  Status        Passed  Failed  Fix first\n\
                Zé       graded             0      53  it ends without a word or a file\n\
                rui      build-failed                  exited with 1\n\
                tó       cannot-start                  \"a.sh\": no such file\n";
    assert!(table.starts_with(rows), "{table}");
}

#[test]
fn what_is_not_a_class_or_not_our_card_is_refused() {
    let scratch = class(&[("ana", "")]);
    let run = |flags: &[&str]| scratch.run(&[&["wordsearch", "grade", "./lab"], flags].concat());
    run(&["--class", "klass"]).refused("klass of --class");
    run(&["--class", "class/ana"]).refused("no subfolder");
    run(&["--build", "echo oops; exit 3"]).refused("build failed: exited with 3: oops");
    assert_eq!(run(&["--jobs", "0"]).code, 2);
    scratch.write("class/ana/card.txt", "mine");
    run(&["--class", "class", "--folder", "class"]).refused("card.txt is in the way");
    assert_eq!(scratch.read("class/ana/card.txt"), "mine");
}
