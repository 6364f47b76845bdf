//! Puzzles with numbers, frames, brackets and answers round them.

use tool::internal::wordsearch::{WordSource, read_puzzle};
use tool::wordsearch::ListOptions;
use tool::wordsearch::Puzzle;

use super::{PACKED, filled, grid, kinds, written};

/// Each of `rows` put in the place of `ROW` in `pattern`, with its number in that of `N`.
fn each(rows: &str, pattern: &str) -> String {
    let line = |(row, number): (&str, usize)| {
        pattern
            .replace('N', &number.to_string())
            .replace("ROW", row)
            + "\n"
    };
    rows.lines().zip(1..).map(line).collect()
}

/// Checks that each layout is the one puzzle, with these kinds of `warnings`.
pub(super) fn check(layouts: &[&str], warnings: &str) {
    let fault = |layout: &&str| match Puzzle::read(&filled(layout)) {
        Ok(read) if written(&read.puzzle).to_lowercase() != filled("SPACED4\nLIST") => {
            Some(format!("{layout:?}: {:?}", written(&read.puzzle)))
        }
        Ok(read) => {
            (kinds(&read.warnings) != warnings).then(|| format!("{layout:?}: {:?}", read.warnings))
        }
        Err(error) => Some(format!("{layout:?}: {error}")),
    };
    let faults: Vec<_> = layouts.iter().filter_map(fault).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn numbers_and_frames_are_no_cells() {
    let spaced = grid(" ");
    let border = "* ".repeat(10);
    for rows in [
        each(&spaced, "N ROW"),
        each(&spaced, "0N | ROW |"),
        each(&spaced, "N. ROW"),
        each(&spaced, "N: ROW"),
        each(&spaced, "ROW N"),
        each(&spaced, "N ROW N"),
        each(&grid(","), "N,ROW"),
        each(PACKED, "N ROW"),
        each(PACKED, "N) ROW"),
        format!("  1 2 3 4 5 6 7 8\n{}", each(&spaced, "N ROW")),
        format!("  12345678\n{}", each(PACKED, "N ROW")),
        format!(
            "  A B C D E F G H\n  ---------------\n{}",
            each(&spaced, "N ROW")
        ),
        format!(
            "  1 2 3 4 5 6 7 8\n{}",
            each(&spaced, "N ROW")
                .replace('1', "A")
                .replace('2', "B")
                .replace('3', "C")
                .replace('4', "D")
        ),
        each(PACKED, "ROW-"),
        each(PACKED, "ROW$"),
        each(PACKED, "'ROW',"),
        each(PACKED, "> ROW"),
        each(&spaced, "ROW /"),
        each(&spaced, "ROW\\\\"),
        each(&spaced, "[ROW]"),
        each(&grid("]["), "[ROW]"),
        format!("{border}\n{}{border}\n", each(&spaced, "* ROW *")),
        format!("┌───┐\n{}└───┘\n", each(&grid("│"), "│ROW│")),
    ] {
        let lists = ["\nLIST", "4\nLIST", "\n1. gato\n2. lobo\n3. mel\n4. pato"];
        check(
            &lists
                .map(|list| format!("{rows}{list}"))
                .each_ref()
                .map(String::as_str),
            "",
        );
    }
}

#[test]
fn bracketed_lists_are_rows_and_words() {
    let cells = format!("[{}]", each(&grid("', '"), "['ROW'],")).replace(",\n]", "]");
    let json = cells.replace('\'', "\"");
    let (rows, words) = (
        format!("{:?}", PACKED.lines().collect::<Vec<_>>()),
        r#"["gato", "lobo", "mel", "pato"]"#,
    );
    let placed = r#"[{"word": "gato", "start": [0, 0]}, {"word": "lobo"}, {"word": "mel"}, {"word": "pato"}]"#;
    check(
        &[
            &format!("{cells}\n\nLIST"),
            &format!("{}\n{words}", cells.replace(',', "")),
            &format!("grid = {cells}\nwords = {words}"),
            &format!("const board = {rows};\nconst wordList = {words};"),
            &format!("{}LIST", each(&grid(", "), "[ROW]")),
            &format!("SPACED\nWords: {words}"),
            &format!(
                r#"{{"words": {words}, "puzzle": {}}}"#,
                json.replace('\n', "")
            ),
            &format!(
                r#"{{"title": "Zoo", "size": 8, "grid": {rows}, "words": {placed}, "solution": {json}}}"#
            ),
            &format!(r#"{{"id": "x1", "puzzle": {{"grid": {PACKED:?}, "palavras": {words}}}}}"#),
            &format!(
                r#"{{"grid": {rows}, "words": {{"gato": [0, 0], "lobo": [3, 3], "mel": [1, 1], "pato": [0, 7]}}}}"#
            ),
            &format!(r#"{{"data": {json}, "targets": {words}}}"#),
            &format!(
                "grid:\n{}words:\n  - gato\n  - lobo\n  - mel\n  - pato",
                each(PACKED, "  - ROW")
            ),
        ],
        "",
    );
    let error = Puzzle::read("{\"grid\": [\"ab\",\n\"cd\"").unwrap_err();
    assert!(
        error
            .to_string()
            .starts_with("line 2: the list that opens on line 1"),
        "{error}"
    );
}

#[test]
fn clues_beside_a_grid_are_no_words() {
    check(
        &[
            "SPACED4\ngato: mia\nlobo: uiva\nmel: doce\npato: nada",
            "PACKED\ngato - mia\nlobo - uiva, e morde\nmel - doce\npato - nada",
            "word,clue\ngato,mia\nlobo,uiva\nmel,doce\npato,nada\n\nSPACED",
            "SPACED\ngato, lobo, mel e pato.",
        ],
        "",
    );
}

#[test]
fn answers_and_notes_are_left_out_with_a_warning() {
    check(
        &[
            "SPACED\nLIST\nAnswer key\ngato E (1, 1)\nlobo W (4, 4)",
            "SPACED4\nLIST\nSolution:\nSPACED",
            "SPACED\nLIST\nAnswer Key (*Secret Words): gato E @ (1, 1), *lobo W @ (4, 4)",
            "SPACED\nLIST\nAnswer Key (*Secret Words):\ngato E @ (1, 1)",
            "PACKED\nLIST\n## Answers\n\nPACKED",
            "PACKED\nWords: gato, lobo, mel, pato\nGabarito: gato, linha 1",
            "SPACED\nLIST\nNote: words may run backwards, or up",
            "SPACED\nLIST\nWords can go in any direction.\nHave fun!",
            "SPACED\ngato, lobo, mel, pato\n* Words can go E, NE, and S.\n* No two of them ever cross.",
            "SPACED\nLIST\nMade with https://example.org",
            "SPACED\nCircle each of these in the grid above.\nLIST",
        ],
        "left-out",
    );
    check(
        &["SPACED\nAnswers:\nLIST", "Zoo\nSPACED\nAnswers:\nLIST"],
        "",
    );
}

#[test]
fn instructions_above_a_grid_do_not_end_the_puzzle() {
    let text = filled("Zoo\n\nInstructions: circle them\n\nPACKED");
    assert_eq!(
        read_puzzle(&text, WordSource::OtherFile, &ListOptions::default())
            .unwrap()
            .puzzle
            .height(),
        4
    );
}

#[test]
fn several_puzzles_are_refused() {
    let json = format!(
        r#"{{"grid": {:?}, "words": ["gato"]}}"#,
        PACKED.lines().collect::<Vec<_>>()
    );
    for layout in [
        "SPACED4\nLISTSPACED4\nLIST",
        "SPACED4\nLIST\ns o l\nl u a\n2\nsol\nlua",
        "Puzzle 1\nPACKED\nLIST\nPuzzle 2\nsolxq\nluazw\nmarky\n\nsol\nlua",
        "LIST\nPACKED\nLIST\nPACKED",
        "SPACED\nWords: gato\n\nAnswers: gato E\n\nSPACED\nWords: lobo\n\nAnswers: lobo W",
        &format!("[{json},\n{json}]"),
    ] {
        let said = Puzzle::read(&filled(layout))
            .map_or_else(|error| error.to_string(), |read| read.to_string());
        assert!(said.contains("several puzzles"), "{layout:?}: {said}");
    }
}

#[test]
fn digits_and_marks_that_are_cells_stay() {
    for text in ["1 2 3 4\n5 6 7 a\n1\n4a\n", "a ! b\nc d e\n1\na!b\n"] {
        let loose = text.replace("\n1\n", "\n\nWords: ");
        for text_read in [text, &loose] {
            let puzzle: Puzzle = text_read.parse().unwrap();
            assert_eq!(written(&puzzle), text, "{text_read:?}");
            assert!(
                puzzle
                    .solve(<_>::default())
                    .counts()
                    .all(|(_, count)| count == 1),
                "{text_read:?}"
            );
        }
    }
}

#[test]
fn a_long_column_is_read_in_any_layout() {
    let column = "a\nb\nc\n".repeat(2_000);
    for text in [
        format!("{column}1\nabc"),
        format!("Tall\n{column}\nWords: abc"),
    ] {
        let puzzle: Puzzle = text.parse().unwrap();
        assert!(puzzle.solve(<_>::default()).counts().eq([("abc", 2_000)]));
    }
}

#[test]
fn dots_and_blanks_are_the_outside_of_a_shape() {
    let dotted = ". l . z .\ns u s o l\n. a q k .\n. . w . .\n";
    let expected = format!("{dotted}2\nlua\nsol\n");
    let blank = dotted.replace('.', " ");
    for rows in [
        dotted.to_owned(),
        dotted.replace(' ', ""),
        blank.clone(),
        each(&blank, "    ROW"),
        dotted.replace(' ', "  ").replace('.', " "),
        dotted.replace(' ', "").replace('.', " "),
        dotted.replace(' ', ",").replace('.', ""),
        dotted.replace(' ', "\t").replace('.', ""),
        format!(
            "[{}]\n",
            each(&dotted.replace(' ', "','").replace('.', " "), "['ROW'],")
        )
        .replace(",\n]", "]"),
    ] {
        for list in ["2\nlua\nsol", "\nlua\nsol", "Words: lua, sol"] {
            let read = Puzzle::read(&format!("{rows}{list}"))
                .unwrap_or_else(|error| panic!("{rows}{list}: {error}"));
            assert_eq!(
                (written(&read.puzzle), kinds(&read.warnings)),
                (expected.clone(), String::new()),
                "{rows}{list}"
            );
        }
    }
    assert!(Puzzle::read(&expected).unwrap().is_lab);

    let read = |text: &str| {
        Puzzle::read(text)
            .map(|read| (written(&read.puzzle), kinds(&read.warnings)))
            .unwrap()
    };
    assert_eq!(
        read("....\n.so.\n.ol.\n\nso").0,
        ". . . .\n. s o .\n. o l .\n1\nso\n"
    );
    let triangle = (
        "s . . .\no x . .\nl y z .\nq w k j\n1\nsol\n".into(),
        "blanks-as-shape".into(),
    );
    assert_eq!(read("s\no x\nl y z\nq w k j\n\nsol"), triangle);
}

#[test]
fn a_line_that_looks_like_a_title_is_a_word_if_it_stands_in_the_grid() {
    assert_eq!(
        super::words("SPACED\nBichos\nlobo\nmel\npato"),
        "lobo|mel|pato"
    );
    assert_eq!(
        super::words("SPACED\nGato\nlobo\nmel\npato"),
        "Gato|lobo|mel|pato"
    );
}

#[test]
fn a_list_beside_the_grid_is_read() {
    let sheet = |pattern: &str, beside: [&str; 4]| {
        let rows = grid(",");
        let rows = rows.lines().zip(beside);
        rows.map(|(row, words)| pattern.replace("ROW", row).replace("SIDE", words))
            .collect::<String>()
    };
    let words = ["gato", "lobo", "mel", "pato"];
    check(
        &[
            &sheet("ROW,,SIDE\n", words),
            &sheet("ROW,SIDE\n", words).replace(',', "\t"),
            &sheet("SIDE,,ROW\n", words).replace(',', ";"),
            &sheet("ROW,,SIDE\n", ["gato,lobo", "mel,pato", ",", ","]),
            &format!(
                "Zoo,,,,,,,,,\n{},,,,,,,,,pato",
                sheet("ROW,,SIDE\n", ["Words:", "gato", "lobo", "mel"])
            ),
            &format!(
                ",,,,,,,,,Word,Clue\n{}",
                sheet("ROW,,SIDE,an animal\n", words)
            ),
        ],
        "",
    );
}

#[test]
fn a_spreadsheets_error_is_no_comment() {
    let text = filled("SPACED\nLIST").replacen("b u", "#N/A u", 1);
    let error = Puzzle::read(&text).unwrap_err().to_string();
    assert!(
        error.starts_with("line 2: \"#N/A\" is a spreadsheet's error"),
        "{error}"
    );
}
