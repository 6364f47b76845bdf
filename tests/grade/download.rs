//! A class as it is downloaded: Moodle's zip, a folder of zips, or a folder of programs.

use std::io::{Cursor, Write};

use serde_json::{Value, json};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::common::{Scratch, TOOL};
use crate::{card, listing, put};

/// An archive of `files`.
fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        archive
            .start_file(*name, SimpleFileOptions::default())
            .unwrap();
        archive.write_all(content).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// The columns `keys` of each student of `class`. No card is made, which keeps this quick: the
/// build prints the program that was found, and fails, so `fix_first` ends with that program.
fn table(scratch: &Scratch, class: &str, keys: &[&str]) -> Value {
    let flags = ["--class", class, "--build", "cat lab.c && false"];
    let report = card(scratch, "wordsearch", "./lab", &flags);
    let cell = |row: &Value, key: &str| match row[key].as_str() {
        Some(text) => json!(text.trim_start_matches("exited with 1: ")),
        None => row[key].clone(),
    };
    let rows = report["students"].as_array().unwrap().iter();
    rows.map(|row| keys.iter().map(|key| cell(row, key)).collect::<Value>())
        .collect()
}

#[test]
fn a_moodle_zip_becomes_marks_in_one_command() {
    let scratch = Scratch::new();
    let right = format!("exec '{TOOL}' wordsearch\n");
    let inner = zip(&[("work/lab.sh", right.replace('\n', "\r\n").as_bytes())]);
    let class = zip(&[
        (
            "Zé Lima_1002_assignsubmission_file_/lab (1).sh",
            right.as_bytes(),
        ),
        ("Eva_007_assignsubmission_file_/work.zip", &inner),
        (
            "Rui_1004_assignsubmission_onlinetext_/onlinetext.html",
            b"Sorry",
        ),
    ]);
    scratch.write("class.zip", class);
    let command = [
        "wordsearch",
        "grade",
        "sh lab.sh",
        "--class",
        "class.zip",
        "--csv",
    ];
    let table = scratch.run(&command).succeeded().stdout;
    let rows: Vec<&str> = table.lines().skip(1).collect();
    // The shell takes Eva's CR for a part of the command.
    assert!(rows[0].starts_with("Eva,graded,0,"), "{table}");
    let end = r#",007,0,"unpacked ""work.zip""; looked in the folder ""work""",Zé Lima"#;
    assert!(rows[0].ends_with(end), "{table}");
    assert_eq!(
        rows[1..],
        [
            r#"Rui,cannot-start,,,"""lab.sh"": no such file",1004,,,"#,
            r#"Zé Lima,graded,51,0,,1002,100,"took ""lab (1).sh"" for ""lab.sh""",Eva"#,
        ]
    );
    assert!(
        scratch
            .read("report-card/Zé Lima/card.txt")
            .contains("Note: took")
    );
}

#[test]
fn each_of_moodles_ways_to_name_a_submission_gives_a_name_and_an_id() {
    let scratch = Scratch::new();
    let files: [(&str, &[u8]); 7] = [
        ("Ana_1_assignsubmission_file/lab.c", b"one"),
        (
            "Ana_1_assignsubmission_onlinetext/onlinetext.html",
            b"hello",
        ),
        ("Ana_2_assignsubmission_file_lab.c", b"two"),
        ("Ana_2_assignsubmission_file_my_notes.c", b"notes"),
        ("B_b_3_assignsubmission_file_\\lab.c", b"three"),
        ("__MACOSX/Ana_1_assignsubmission_file/._lab.c", b""),
        (".DS_Store", b""),
    ];
    scratch.write("class.zip", zip(&files));
    let wrapped = files.map(|(name, _)| format!("Lab 9/{name}"));
    let wrapped: Vec<_> = wrapped
        .iter()
        .zip(files)
        .map(|(name, file)| (&**name, file.1))
        .collect();
    scratch.write("wrapped.zip", zip(&wrapped));
    for (name, content) in files {
        put(
            &scratch,
            &format!("class/{}", name.replace('\\', "/")),
            content,
        );
    }
    for class in ["class.zip", "wrapped.zip", "class"] {
        assert_eq!(
            table(&scratch, class, &["student", "id", "fix_first"]),
            json!([
                ["Ana", "1", "one"],
                ["Ana", "2", "two"],
                ["B_b", "3", "three"]
            ])
        );
    }
    assert_eq!(listing(&scratch, "report-card"), ["Ana_1", "Ana_2", "B_b"]);
}

#[test]
fn every_program_of_a_flat_folder_gets_a_row() {
    let scratch = Scratch::new();
    for (name, content) in [("ana.c", "same"), ("eva.pdf", ""), ("rui.C", "same")] {
        put(&scratch, &format!("class/{name}"), content);
    }
    assert_eq!(
        table(&scratch, "class", &["student", "notes", "same_as"]),
        json!([
            ["ana", ["took \"ana.c\" for \"lab.c\""], ["rui"]],
            ["eva", [], []],
            ["rui", ["took \"rui.C\" for \"lab.c\""], ["ana"]],
        ])
    );
}

#[test]
fn a_program_is_found_only_where_there_is_no_doubt() {
    let scratch = Scratch::new();
    let nested = zip(&[(
        "in.zip",
        &zip(&[("a/b/lab.c", b"deep"), ("a/report.pdf", b"")]),
    )]);
    put(&scratch, "class/a.ZIP", nested);
    for (name, content) in [
        ("b/lab (1).c", "numbered"),
        ("b/util.c", ""),
        ("c/lab (1).c", ""),
        ("c/lab (2).c", ""),
        ("d/setup.c", ""),
        ("d/src/lab.c", "below"),
        ("d.zip", "unpacked already"),
        ("marks.csv", "the teacher's"),
    ] {
        put(&scratch, &format!("class/{name}"), content);
    }
    let missing = "cat: lab.c: No such file or directory";
    assert_eq!(
        table(&scratch, "class", &["student", "fix_first"]),
        json!([
            ["a", "deep"],
            ["b", "numbered"],
            ["c", missing],
            ["d", "below"]
        ])
    );
}

/// `archive`, whose one file claims to unpack to `size` bytes.
fn claiming(mut archive: Vec<u8>, size: u32) -> Vec<u8> {
    for (header, offset) in [(b"PK\x03\x04", 22), (b"PK\x01\x02", 24)] {
        let start = archive.windows(4).position(|it| it == header).unwrap() + offset;
        archive[start..start + 4].copy_from_slice(&size.to_le_bytes());
    }
    archive
}

#[test]
fn a_bad_archive_costs_one_row_and_writes_nothing_outside() {
    let scratch = Scratch::new();
    let (stray, plain) = (scratch.path("stray"), zip(&[("lab.c", &[b'x'; 9000])]));
    let climbing = format!("{}{}", "../".repeat(20), stray.display());
    let paths = zip(&[
        (&climbing, b""),
        (stray.to_str().unwrap(), b""),
        ("lab.c", b"fine"),
    ]);
    scratch.write("notes", "private");
    let mut link = ZipWriter::new(Cursor::new(Vec::new()));
    let notes = scratch.path("notes").display().to_string();
    link.add_symlink("lab.c", notes, SimpleFileOptions::default())
        .unwrap();
    for (name, content) in [
        ("1 paths.zip", paths),
        ("2 link.zip", link.finish().unwrap().into_inner()),
        ("3 huge.zip", claiming(plain.clone(), 200 << 20)),
        ("4 liar.zip", claiming(plain.clone(), 10)),
        ("5 cut.zip", plain[..40].to_vec()),
        ("6 clash.zip", zip(&[("a", b""), ("a/b", b"")])),
        ("7 other.rar", Vec::new()),
    ] {
        put(&scratch, &format!("class/{name}"), content);
    }
    let rows = table(&scratch, "class", &["status", "fix_first"]);
    let expected = [
        ("build-failed", "fine"),
        ("build-failed", "No such file"),
        ("too-large", "128 MiB"),
        ("cannot-start", "cannot be unpacked"),
        ("cannot-start", "cannot be unpacked"),
        ("cannot-start", "cannot be unpacked"),
        ("cannot-start", "is not a zip"),
    ];
    for (index, (status, naming)) in expected.into_iter().enumerate() {
        let row = &rows[index];
        assert!(
            row[0] == status && row[1].as_str().unwrap().contains(naming),
            "{row}"
        );
    }
    assert!(!stray.exists());
    let command = ["wordsearch", "grade", "./lab", "--class", "class/5 cut.zip"];
    scratch
        .run(&command)
        .refused("--class: \"5 cut.zip\" cannot be unpacked");
}
