//! `--class`, `--build`, `--jobs` and `--csv`.

use std::fs;

use serde_json::json;

use crate::common::{Scratch, TOOL};
use crate::{assert_names, card, listing, put, rerun};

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
    fs::create_dir_all(scratch.path("report-card/broken/case-0001-evidence")).unwrap();
    let command = ["wordsearch", "grade", "./lab wordsearch", "--seed", "1"];
    let table = scratch
        .run(&[&command[..], &FLAGS, &["--csv"]].concat())
        .succeeded();
    assert_eq!(
        table.stdout,
        "student,status,passed,failed,fix_first,id,mark,notes,same_as\n\
         '=Ana,graded,51,0,,,100,,\n\
         broken,build-failed,,,exited with 2: lab.c:3: error: no ;,,,,\n\
         empty,cannot-start,,,\"\"\"./lab\"\": no such file; check its name and folder\",,,,\n\
         slow,build-failed,,,still running after 1 s,,,,\n"
    );
    assert_eq!(listing(&scratch, "report-card/broken"), ["card.txt"]);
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

    let maze = [&["maze", "grade", "sh a.sh"], &FLAGS[..]].concat();
    scratch
        .run(&maze)
        .refused("the card of a Rastros bot program");
    let table = scratch
        .run(&[&maze[..], &["--folder", "mazes"]].concat())
        .succeeded()
        .stdout;
    let rows = "Student  Status        Mark  Passed  Failed  Fix first\n\
                Zé       graded           0       0      ";
    let others = "\nrui      build-failed                        exited with 1\n\
                  tó       cannot-start                        \"a.sh\": no such file\n";
    assert!(table.contains(others), "{table}");
    assert!(table.starts_with(rows), "{table}");
}

#[test]
fn what_is_not_a_class_or_not_our_card_is_refused() {
    let scratch = class(&[("ana", "")]);
    let run = |flags: &[&str]| scratch.run(&[&["wordsearch", "grade", "./lab"], flags].concat());
    run(&["--class", "klass"]).refused("klass of --class");
    fs::create_dir(scratch.path("empty")).unwrap();
    run(&["--class", "empty"]).refused("holds no submission");
    run(&["--build", "echo oops; exit 3"]).refused("build failed: exited with 3: oops");
    assert_eq!(run(&["--jobs", "0"]).code, 2);
    scratch.write("class/ana/card.txt", "mine");
    run(&["--class", "class", "--folder", "class"]).refused("card.txt is in the way");
    assert_eq!(scratch.read("class/ana/card.txt"), "mine");
}

#[test]
fn the_evidence_of_another_course_is_not_replaced() {
    let scratch = Scratch::new();
    card(&scratch, "wordsearch", "true", &[]);
    let before = scratch.read("report-card/case-0001-evidence/in");
    let maze = || scratch.run(&["maze", "grade", "true"]);
    maze().refused("report-card holds the card of a word search program");
    // A stored folder may lack the file that names its course.
    fs::remove_file(scratch.path("report-card/.course")).unwrap();
    maze().refused("report-card holds the card of a word search program");
    assert_eq!(scratch.read("report-card/case-0001-evidence/in"), before);
    card(&scratch, "wordsearch", "true", &[]);
}

#[test]
fn a_program_that_only_waits_is_cut_short() {
    let scratch = Scratch::new();
    let flags = ["--card-wall", "0.3", "--wall", "600", "--size", "5"];
    let bot = card(&scratch, "rastros", "sh -c 'sleep 600'", &flags);
    assert!(bot["notes"][0].as_str().unwrap().contains("0.3 s in all"));
    assert_eq!(bot["mistakes"][0]["reason"], "wall-limit");

    // No single run is too long here.
    put(
        &scratch,
        "ana/lab.sh",
        format!("sleep 0.2; exec '{TOOL}' wordsearch"),
    );
    let lab = card(
        &scratch,
        "wordsearch",
        "sh ana/lab.sh",
        &["--card-wall", "1"],
    );
    assert!(lab["passed"].as_u64() < Some(51));
    assert_names(&lab, "--card-wall");
}

#[test]
fn the_evidence_works_beside_the_students_folder_and_names_nothing_of_the_markers() {
    let scratch = Scratch::new();
    put(
        &scratch,
        "class/Ana Lima/work/source",
        "echo \"$PWD/lab.sh\" >&2; echo mine",
    );
    let marker = scratch.path("").canonicalize().unwrap();
    let folder = marker.join("report-card");
    let flags = [
        "--class",
        "class",
        "--build",
        "cp source lab.sh",
        "--folder",
        folder.to_str().unwrap(),
    ];
    card(&scratch, "wordsearch", "sh lab.sh", &flags);
    let evidence = "report-card/Ana Lima/case-0001-evidence";
    assert_eq!(scratch.read(&format!("{evidence}/stderr")), "lab.sh\n");
    for name in [
        &format!("{evidence}/rerun.sh"),
        "report-card/Ana Lima/card.txt",
    ] {
        assert!(
            !scratch.read(name).contains(marker.to_str().unwrap()),
            "{name}"
        );
    }

    let home = Scratch::new();
    fs::rename(scratch.path("class/Ana Lima/work"), home.path("my lab")).unwrap();
    fs::rename(scratch.path("report-card/Ana Lima"), home.path("feedback")).unwrap();
    let again = rerun(&home, &json!({"evidence": "feedback/case-0001-evidence"}));
    assert!(again.starts_with("mine\n"), "{again}");
    assert_eq!(listing(&home, "my lab"), ["source"]);
}
