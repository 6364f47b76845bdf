//! `--lang pt`, and the language that the locale chooses.

use crate::card;
use crate::common::Scratch;

#[test]
fn no_card_or_table_keeps_a_word_of_english() {
    let scratch = Scratch::new();
    scratch.write(
        "a.sh",
        "echo 1; echo 1 > maze.txt; echo 1 > save1; echo 1 > \"${2:-x}\"",
    );
    for command in [
        &["wordsearch", "grade", "sh a.sh"][..],
        &["maze", "grade", "sh a.sh"],
        &["rastros", "grade", "sh a.sh", "--interpreter"],
        &["rastros", "grade", "sh a.sh", "--size", "5"],
        &["wordsearch", "grade", "./b", "--build", "true", "--csv"],
        &["wordsearch", "grade", "./b", "--build", "false", "--csv"],
    ] {
        let flags = ["--lang", "pt", "--seed", "1", "--folder", command[0]];
        let card = scratch.run(&[command, &flags].concat()).succeeded().stdout;
        let english = [
            "the", "it", "is", "of", "and", "not", "with", "file", "line", "cases",
        ];
        let mut words = card.split_whitespace().map(str::to_lowercase);
        assert_eq!(
            words.find(|word| english.contains(&&**word)),
            None,
            "{card}"
        );
        // The next card may be of another course.
        _ = std::fs::remove_dir_all(scratch.path(command[0]));
    }
}

#[test]
fn json_keeps_its_keys_and_names() {
    let card = card(&Scratch::new(), "wordsearch", "true", &["--lang", "pt"]);
    assert_eq!(
        [&card["status"], &card["cases"][0]["topic"]],
        ["graded", "Each direction"]
    );
    assert!(
        card["fix_first"]
            .as_str()
            .unwrap()
            .starts_with("o programa não imprime nada")
    );
    assert_eq!(card["cases"][0]["slip"], card["fix_first"]);
}

#[test]
#[cfg(target_os = "linux")]
fn the_locale_chooses_unless_the_flag_does() {
    let scratch = Scratch::new();
    for (locale, flags, heading) in [
        ("pt_BR.UTF-8", &[][..], "Boletim"),
        ("pt_PT.UTF-8", &["--lang", "en"], "Report card"),
        ("de_DE.UTF-8", &[], "Report card"),
    ] {
        let mut command = std::process::Command::new(crate::common::TOOL);
        command
            .args(["wordsearch", "grade", "/bin/true"])
            .args(flags);
        let output = command
            .env_clear()
            .env("LANG", locale)
            .current_dir(scratch.path(""))
            .output();
        assert!(
            output.unwrap().stdout.starts_with(heading.as_bytes()),
            "{locale}"
        );
    }
}
