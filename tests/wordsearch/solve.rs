//! Solving: the lab's output, the other reports, and bad input.

use std::fs;

use serde_json::json;

use crate::common::{Run, Scratch, as_people_save_it, fixture};

const ANSWER: &str = "\
g a t o . . . p
. . . . . . . a
. . . . . . . t
o b o l . . . o
gato: 1
lobo: 1
pato: 1
";

fn solve(flags: &[&str], input: impl AsRef<[u8]>) -> Run {
    Scratch::new().pipe(&[&["wordsearch"], flags].concat(), input)
}

#[test]
fn the_labs_layout_is_solved_silently_however_it_was_saved() {
    let path = fixture("wordsearch/arq1.in");
    let mut runs = vec![solve(&[&path], "")];
    let variants = as_people_save_it(&fs::read_to_string(path).unwrap());
    runs.extend(variants.into_iter().map(|input| solve(&[], input)));
    for run in runs.into_iter().map(Run::succeeded) {
        assert_eq!((run.stdout.as_str(), run.stderr.as_str()), (ANSWER, ""));
    }
}

#[test]
fn palindromes_count_twice_and_single_letters_once() {
    let run = solve(&[], "o v o\nx x o\n4\novo\no\nzero\novo\n");
    assert_eq!(run.stdout, "o v o\n. . o\no: 3\novo: 2\nzero: 0\n");
}

#[test]
fn another_layout_says_what_was_read() {
    let run = solve(&[&fixture("wordsearch/spreadsheet.csv")], "").succeeded();
    assert_eq!(run.stdout.to_lowercase(), ANSWER);
    let said =
        "8x4 grid, 3 words (grid on lines 3-6, words on line 9, title \"Bichos do quintal\")\n";
    assert!(run.stderr.ends_with(said), "{run:?}");
}

#[test]
fn words_may_come_from_their_own_file() {
    let scratch = Scratch::new();
    scratch.write("words.txt", "Words: pato, gato, lobo");
    let flags = ["wordsearch", "--words", "words.txt"];
    let grid = "gatoxrep\nbuvedina\nesclhfut\nobolqzwo\n";
    assert_eq!(scratch.pipe(&flags, grid).stdout, ANSWER);
    let replaced = scratch.pipe(&flags, format!("{grid}1\nurso\n"));
    assert_eq!(replaced.stdout, ANSWER);
    assert!(replaced.stderr.contains("replaces the words on line 6"));
    scratch.write("words.txt", "2\ngato\n");
    let miscounted = scratch.pipe(&flags, grid).stderr;
    assert!(miscounted.contains("words.txt: left out \"2\" (line 1)"));
    solve(&["--words", "-"], grid).refused("cannot both");
}

#[test]
fn spelling_is_matched_as_a_person_reads_it() {
    let run = solve(
        &[],
        "M A C\u{327} Ã D Á G U A\n3\nMac\u{327}a\u{303}\nd’água\nmaçã\n",
    );
    assert_eq!(run.stdout, "M A Ç Ã D Á G U A\nd’água: 1\nMaçã: 1\n");
    let legacy = solve(&[], b"m a \xe7 \xe3\n1\nma\xe7\xe3\n");
    assert_eq!(legacy.stdout, "m a ç ã\nmaçã: 1\n");
    assert!(
        solve(&[], "S T R A S S E\n1\nStraße")
            .stdout
            .ends_with(": 1\n")
    );
    assert_eq!(
        solve(&[], "कि ता ब 語\n1\nकिताब").stdout,
        "कि ता ब .\nकिताब: 1\n"
    );
}

#[test]
fn a_guessed_encoding_is_said_and_can_be_overridden() {
    let russian = b"\xea \xee \xf8 \xea \xe0\n2\n\xea\xee\xf8\xea\xe0\n\xf1\xee\xe1\xe0\xea\xe0\n";
    let run = solve(&[], russian);
    assert_eq!(run.stdout, "к о ш к а\nкошка: 1\nсобака: 0\n");
    assert!(run.stderr.contains("read as windows-1251") && run.stderr.contains("--encoding"));
    let run = solve(&["--encoding", "macintosh"], b"p \x8b o\n1\np\x8bo\n");
    assert_eq!((&*run.stdout, &*run.stderr), ("p ã o\npão: 1\n", ""));
    assert_eq!(solve(&["--encoding", "morse"], "").code, 2);
}

#[test]
fn accents_count_unless_they_are_ignored() {
    for (grid, word) in [("m a c a", "maçã"), ("m a ç ã", "maca")] {
        let input = format!("{grid}\n2\n{word}\npão\n");
        let strict = solve(&[], &input);
        assert!(strict.stdout.contains(&format!("{word}: 0")));
        assert_eq!(
            strict.stderr,
            format!("hint: --ignore-accents would find \"{word}\"\n")
        );
        let lax = solve(&["--ignore-accents"], &input);
        assert_eq!(
            (lax.stdout, lax.stderr),
            (format!("{grid}\n{word}: 1\npão: 0\n"), String::new())
        );
    }
    let both = solve(&["--ignore-accents", "--positions"], "a v o\n2\navô\navó\n");
    assert_eq!(both.stdout.matches("(E)").count(), 2);
}

#[test]
fn each_report_tells_where_the_words_are() {
    let input = "o i l\nx o a\ns ! m\n2\nsol\nrio\n";
    let positions = "rio: not found\nsol: row 3, column 1 to row 1, column 3 (NE)\n";
    assert_eq!(solve(&["--positions"], input).stdout, positions);
    assert_eq!(solve(&["--leftover"], input).stdout, "oixa!m\n");
    assert_eq!(
        solve(&["--leftover", "--positions"], input).stdout,
        format!("{positions}oixa!m\n")
    );

    let coloured = solve(&["--color"], input).stdout;
    assert!(coloured.starts_with("o i \x1b["), "{coloured:?}");
    let plain = anstream::adapter::strip_str(&coloured).to_string();
    assert_eq!(plain, "o i l\nx o a\ns ! m\nrio: 0\nsol: 1\n");

    let report: serde_json::Value =
        serde_json::from_str(&solve(&["--json"], input).stdout).unwrap();
    let sol = json!({"first": {"row": 3, "column": 1}, "last": {"row": 1, "column": 3}, "direction": "NE"});
    let words = json!([
        {"word": "rio", "count": 0, "occurrences": []},
        {"word": "sol", "count": 1, "occurrences": [sol]},
    ]);
    assert_eq!(
        report,
        json!({"width": 3, "height": 3, "words": words, "leftover": "oixa!m"})
    );
    assert_eq!(solve(&["--json", "--color"], input).code, 2);
}

#[test]
fn too_many_occurrences_are_counted_but_not_listed() {
    let words: Vec<_> = (2..42).map(|length| "a".repeat(length)).collect();
    let input = format!(
        "{}40\n{}",
        format!("{}\n", "a ".repeat(250)).repeat(250),
        words.join("\n")
    );
    assert!(solve(&[], &input).stdout.contains("\naa: 497004\n"));
    solve(&["--json"], &input).refused("too many to list");
}

#[test]
fn bad_input_names_the_file_and_the_line() {
    solve(&[], "").refused("standard input: the input is empty");
    solve(&[], "a b c\nd e\n1\nab\n").refused("standard input: line 2");
    solve(&[], "a b\n3\nab\n").refused("given as 3, but the list has 1");
    solve(&[], "a b\0").refused("not a text file");
    solve(&["missing.in"], "").refused("missing.in: no such file");
    let scratch = Scratch::new();
    let huge = fs::File::create(scratch.path("huge.in")).unwrap();
    huge.set_len((256 << 20) + 1).unwrap();
    scratch.run(&["wordsearch", "huge.in"]).refused("256 MiB");
}

#[test]
fn control_characters_never_reach_the_terminal() {
    for flags in [&[][..], &["--positions"], &["--json"]] {
        let run = solve(flags, "Title\x1b[2J here\na b\n\nab\nc\x1b[2Jd\n").succeeded();
        assert!(!format!("{}{}", run.stdout, run.stderr).contains('\x1b'));
    }
}
