//! One puzzle in many layouts, the mistakes that must be named, and texts that must not panic.

mod decorated;
mod lists;
mod round_trip;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tool::internal::wordsearch::{WordSource, read_puzzle, read_word_list};
use tool::wordsearch::ListOptions;
use tool::wordsearch::{Accents, Puzzle, ReadWarning, Reading};

const PACKED: &str = "gatoxrep\nbuvedina\nesclhfut\nobolqzwo\n";
const WORDS: &str = "gato\nlobo\nmel\npato\n";

/// The grid's rows with `between` their letters.
fn grid(between: &str) -> String {
    let row = |row: &str| {
        row.chars()
            .map(String::from)
            .collect::<Vec<_>>()
            .join(between)
            + "\n"
    };
    PACKED.lines().map(row).collect()
}

/// `layout` with `SPACED`, `PACKED` and `LIST` filled in.
fn filled(layout: &str) -> String {
    layout
        .replace("SPACED", &grid(" "))
        .replace("PACKED", PACKED)
        .replace("LIST", WORDS)
}

fn read(layout: &str) -> Reading {
    Puzzle::read(&filled(layout)).unwrap_or_else(|error| panic!("{layout:?}: {error}"))
}

fn written(puzzle: &Puzzle) -> String {
    let mut text = Vec::new();
    puzzle.write(&mut text).unwrap();
    String::from_utf8(text).unwrap()
}

/// The kinds of `warnings`, between spaces.
fn kinds(warnings: &[ReadWarning]) -> String {
    let kind = |warning| {
        serde_json::to_value(warning).unwrap()["kind"]
            .as_str()
            .map(String::from)
    };
    warnings
        .iter()
        .filter_map(kind)
        .collect::<Vec<_>>()
        .join(" ")
}

fn words(layout: &str) -> String {
    read(layout).puzzle.words().collect::<Vec<_>>().join("|")
}

#[track_caller]
fn assert_is_the_puzzle(reading: &Reading, layout: &str) {
    assert_eq!(
        written(&reading.puzzle).to_lowercase(),
        filled("SPACED4\nLIST"),
        "{layout:?}"
    );
}

#[test]
fn clear_layouts_read_alike_and_without_doubt() {
    let quoted = grid("\",\"").replace('\n', "\"\n\"");
    let layouts = [
        "SPACED4\nLIST",
        "SPACEDLIST",
        "SPACED\n4 words\nLIST",
        "SPACED4\ngato, lobo, mel, pato",
        "SPACED4\nWords:\nLIST",
        "PACKED\nLIST",
        "PACKEDLIST",
        "LISTPACKED",
        "SPACED\ngato lobo mel pato",
        "SPACED\ngato,lobo\nmel,pato",
        "Z O O\n\nSPACED\nLIST",
        "PACKED4\nLIST",
        "PACKED# words\nLIST",
        "PACKEDWords: gato, lobo, mel, pato.",
        "8 4\nPACKEDLIST",
        "4x8\nSPACEDLIST",
        "4\n8\nSPACED4\nLIST",
        "LIST\nPACKED",
        "4\nLISTSPACED",
        "LIST8 4\nPACKED",
        "gato;lobo;mel;pato\nSPACED",
        "Words to find:\nLIST\nGrid:\nPACKED",
        "Animais\n\nLIST\nSPACED",
        "Animais do quintal\nPACKED\nWORD BANK\nLIST",
        "Title: Animals\n=====\nSPACED\nPalavras (4): gato; lobo\nmel; pato",
        "Word search: week 3\n\nSPACED\nPets: gato, lobo\nOthers: mel, pato",
        "SPACED\n1. gato\n2) lobo\n- mel # honey\n• pato",
        "SPACED\ngato    lobo\nmel     pato",
        "```\n1 2 3 4 5 6 7 8\nSPACED```\nLIST",
        &format!("{}\nLIST", PACKED.to_uppercase()),
        &format!("sep=;\n{};;;\ngato;lobo;;\nmel;pato;;", grid(";")),
        &format!("{}\nLIST", grid("\t").replace('\n', "\t\t\n")),
        &format!("{}\nLIST", grid(", ")),
        &format!("{}\nLIST", grid(" | ")),
        &format!("{}\nLIST", grid("\u{a0}")),
        &format!("\"{quoted}gato\"\n\"lobo\",\"mel\",\"pato\""),
        &format!("{}LIST", grid(" ").replace('\n', "\n\n")),
        &format!("{}LIST", PACKED.replace('\n', "\n\n")),
    ];
    for layout in layouts {
        let is_lab = Puzzle::read(&filled(layout)).is_ok_and(|it| it.is_lab);
        assert_eq!(is_lab, layout == "SPACED4\nLIST", "{layout:?}");
    }
    decorated::check(&layouts, "");
}

#[test]
fn doubtful_layouts_take_the_likely_reading_and_name_the_lines() {
    for (layout, doubt) in [
        (
            "SPACED\nLIST\ng a t o x r e p",
            "left out \"g a t o x r e p\" (line 11)",
        ),
        (
            "Animals\nBy Ana\n\nSPACED\nLIST",
            "left out \"By Ana\" (line 2)",
        ),
        (
            "LIST\nSPACED\nGood luck!",
            "left out \"Good luck!\" (line 11)",
        ),
        (
            "gatoxrep\n\nbuvedina\nesclhfut\nobolqzwo\n\nLIST",
            "above line 3",
        ),
    ] {
        let reading = read(layout);
        assert_is_the_puzzle(&reading, layout);
        let doubts: Vec<_> = reading
            .warnings
            .iter()
            .map(ReadWarning::to_string)
            .collect();
        assert!(
            doubts.iter().any(|said| said.contains(doubt)),
            "{layout:?}: {doubts:?}"
        );
    }
}

#[test]
fn words_as_long_as_a_row_are_told_from_rows() {
    let (rows, list) = ("gxoq\nazbw\ntkov\nojly\n", "gato\nlobo\npato\nurso\n");
    for layout in [
        format!("{rows}\n{list}"),
        format!("{list}\n{rows}"),
        format!("{rows}{list}"),
        format!("4 4\n{rows}{list}"),
        format!("{}urso\npato\nlobo\ngato", rows.to_uppercase()),
        format!("Zoos\n{rows}Words:\n{list}"),
    ] {
        let text = written(&read(&layout).puzzle).to_lowercase();
        assert_eq!(
            text,
            format!("g x o q\na z b w\nt k o v\no j l y\n4\n{list}"),
            "{layout:?}"
        );
    }
    let doubt = read(&format!("{rows}\nanta\npuma\nurso\n")).warnings[0].to_string();
    assert!(doubt.contains("took lines 1-4 as the grid, but it could be lines 6-8"));
    assert_eq!(read(&format!("Grid:\n{rows}Words:\n{list}")).warnings, []);
    assert_eq!(kinds(&read("PACKEDurso\nLIST").warnings), "unclear-edge");
    assert_eq!(words("PACKED\nelefante"), "elefante");
    assert_eq!(words("PACKED\nelefante\ngato"), "elefante|gato");
}

#[test]
fn a_count_does_not_make_a_grid_of_words_that_are_not_found() {
    assert_eq!(words("PACKED1\nurso"), "urso");
    assert_eq!(words("PACKED3\nurso\nanta\npuma"), "anta|puma|urso");
    assert_eq!(words("gatoxrep\n1\nurso"), "urso");
    assert_eq!(words("urso\nanta\n4\nPACKED"), "anta|urso");
}

#[test]
fn spaces_join_a_word_that_stands_in_the_grid_or_in_a_counted_list() {
    assert_eq!(words("SPACED\nga to\nlo bo"), "ga to|lo bo");
    assert_eq!(words("SPACED\nsea lion\ngato\nlobo"), "gato|lobo|sea lion");
    assert_eq!(words("SPACED1\ngato lobo pato"), "gato lobo pato");
    assert_eq!(words("PACKED2\ngato lobo"), "gato|lobo");
    assert_eq!(words("SPACED3\nword list\n1984\na"), "1984|a|word list");
    assert_eq!(words("SPACED\nwords\ngato"), "gato|words");
}

#[test]
fn a_grid_may_be_one_cell_wide_or_high_and_have_no_words() {
    for (text, size) in [
        ("a\n0", (1, 1)),
        ("a\nb\nc\n1\nb", (1, 3)),
        ("g a t o\n\ngato\nlobo", (4, 1)),
    ] {
        let puzzle = read(text).puzzle;
        assert_eq!((puzzle.width(), puzzle.height()), size, "{text:?}");
    }
}

#[test]
fn mistakes_are_refused_with_their_line() {
    for (layout, said) in [
        ("", "the input is empty"),
        ("# nothing\n", "the input is empty"),
        (
            "a b c\nd e\nf g h\n1\nab",
            "line 2: this row has 2 letters, but the row on line 1 has 3",
        ),
        ("a b\nc d e\nf g h\n1\nab", "line 1: this row has 2"),
        ("a b c\nd\n1\nab", "line 2: this row has 1 letter,"),
        ("a b c\nd\ne f g\n\nab", "line 2: this row has 1 letter,"),
        ("a,b,c\nd,,f\ng,h,i\n\nab", "line 2: this row has 2"),
        (
            "a b c\nd ef\ng h i\n1\nab",
            "line 2: \"ef\" is not a single letter",
        ),
        ("a b c\ndef\n1\nab", "line 2: \"def\" is not"),
        ("SPACEDa b c de f g h\n\nLIST", "line 5: \"de\" is not"),
        (
            "g a t o x  gato\no b o l q  lobo\n\ngato\nlobo",
            "line 1: \"gato\" is not",
        ),
        ("a \u{1b} c\n1\nab", "line 1: \"\\u{1b}\" is not"),
        (
            "gatoxrep\nbuvedin\nesclhfut\nobolqzwo\n\nLIST",
            "line 2: this row has 7",
        ),
        (
            "gatoxrep\nbuvedina\nesclhfut\nobolqzw\n\nLIST",
            "line 4: this row has 7",
        ),
        (
            "gatoxrep\nbuvedina\nesclhfu\nobolqzwo\nLIST",
            "line 3: this row has 7",
        ),
        (
            "SPACED5\nLIST",
            "line 5: the number of words is given as 5, but the list has 4",
        ),
        ("SPACED2\nsea lion", "given as 2, but the list has 1"),
        ("SPACED0\nLIST", "given as 0"),
        (
            "SPACED99999999999999999999999\nLIST",
            "given as 99999999999999999999999,",
        ),
        (
            "8 5\nSPACEDLIST",
            "line 1: \"8 5\" does not fit the grid on lines 2-5",
        ),
        ("9\nSPACEDLIST", "line 1: \"9\" does not fit"),
        ("SPACED", "found a grid on lines 1-4 but no words"),
        ("PACKED", "but no words"),
        ("LIST", "found no grid"),
        ("Just some prose.\nNothing more here.", "found no grid"),
    ] {
        let message = match Puzzle::read(&filled(layout)) {
            Ok(reading) => format!("read as {reading}"),
            Err(error) => error.to_string(),
        };
        assert!(message.contains(said), "{layout:?}: {message}");
    }
}

#[test]
fn a_row_of_digits_in_the_labs_format_is_a_row() {
    let text = "1 2 3 4\na b c d\n2\n234\nab\n";
    assert_eq!(written(&read(text).puzzle), text);
    assert_eq!(
        written(&read("2 2\na b\nc d\n1\nab").puzzle),
        "a b\nc d\n1\nab\n"
    );
}

#[test]
fn a_column_of_digits_ends_where_it_was_written_to() {
    let puzzle = Puzzle::new(["7", "3", "2"], ["7", "32"]).unwrap();
    assert_eq!(written(&puzzle), "7\n3\n2\n2\n32\n7\n");
    let puzzle = Puzzle::new(["7", "4", "2"], ["7", "42"]).unwrap();
    assert_eq!(written(&puzzle), "7\n4\n2\n\n2\n42\n7\n");
    assert_eq!(written(&puzzle).parse::<Puzzle>().unwrap().height(), 3);
}

#[test]
fn letters_match_by_full_case_folding() {
    for (row, word, accents, count) in [
        ("sofia", "soﬁa", Accents::Match, 1),
        ("soﬁa", "SOFIA", Accents::Match, 1),
        ("große", "GROSSE", Accents::Match, 1),
        ("GROSSEß", "große", Accents::Match, 1),
        ("maßemasse", "Maße", Accents::Match, 1),
        ("μs", "µſ", Accents::Match, 1),
        (
            "lobo",
            "\u{2067}l\u{200d}o\u{34f}b\u{fe0f}o\u{61c}",
            Accents::Match,
            1,
        ),
        ("میرود", "می\u{200c}رود", Accents::Match, 1),
        ("می\u{200c}رود", "میرود", Accents::Match, 1),
        ("sœur", "soeur", Accents::Match, 0),
        ("sœur", "soeur", Accents::Ignore, 1),
        ("CAESAR", "Cæsar", Accents::Ignore, 1),
    ] {
        let puzzle = Puzzle::new([row], [word]).unwrap();
        let solution = puzzle.solve(accents);
        assert_eq!(
            solution.counts().next().unwrap().1,
            count,
            "{word} in {row}"
        );
        assert_eq!(
            solution.occurrences().unwrap().len(),
            count,
            "{word} in {row}"
        );
    }
    let endless = format!("a b\n2\nab\na{}", "\u{301}".repeat(2000));
    assert_eq!(Puzzle::read(&endless).unwrap_err().line(), Some(4));
}

#[test]
fn a_puzzle_is_made_from_rows_and_words() {
    let puzzle = Puzzle::new(PACKED.lines(), WORDS.lines()).unwrap();
    assert_eq!(written(&puzzle), filled("SPACED4\nLIST"));
    let error = Puzzle::new(["a b", "c"], ["ab"]).unwrap_err();
    let data =
        serde_json::json!({"kind": "ragged", "line": 2, "letters": 1, "model": 1, "width": 2});
    assert_eq!(serde_json::to_value(error).unwrap(), data);
    assert!(Puzzle::new([""], ["ab"]).is_err());
}

/// A few of the pieces that texts are made of, in any order.
fn scraps() -> impl Strategy<Value = String> {
    const PIECES: &[&str] = &[
        "\n",
        "\n",
        "\n",
        "\n\n",
        " ",
        ",",
        "\t",
        "\"",
        ":",
        "#",
        "a",
        "a b",
        "a b c\n",
        "abc\n",
        "ABC\n",
        "Abc\n",
        "ç",
        "\u{301}",
        "\u{1b}",
        "\0",
        "-",
        "0",
        "1",
        "3",
        "3 3",
        "Words:",
        "words",
        "Grid:\n",
        "SPACED",
        "PACKED",
        "LIST",
        "[",
        "]",
        "'",
        "{",
        "}",
        ".",
        "*",
        "  ",
        "\n  ",
        "1 ",
        "\n2 ",
        "word,clue\n",
        "Key:\n",
        " - ",
        "(",
        "│",
    ];
    prop::collection::vec(prop::sample::select(PIECES), 0..14)
        .prop_map(|pieces| filled(&pieces.concat()))
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 150,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn what_is_written_reads_back_the_same(
        width in 1..7_usize,
        letters in prop::collection::vec("[aBçж語ß😀]|कि", 6..37),
        words in prop::collection::vec("[aBçж語ß😀]([- ]?[aBçж語ß😀]){0,4}", 0..5),
    ) {
        let rows = letters.chunks_exact(width).map(<[_]>::concat);
        let text = written(&Puzzle::new(rows, words).unwrap());
        prop_assert_eq!(written(&text.parse().unwrap()), text);
    }

    #[test]
    fn no_text_makes_the_reader_panic(text in scraps()) {
        for source in [WordSource::SameText, WordSource::OtherFile] {
            let puzzle = read_puzzle(&text, source, &ListOptions::default()).ok().map(|reading| reading.puzzle);
            let _ = read_word_list(&text, &ListOptions::default(), puzzle.as_ref());
            let _ = ListOptions::default().table(&text);
            if let Some(solution) = puzzle.as_ref().map(|puzzle| puzzle.solve(Accents::Match)) {
                let total: usize = solution.counts().map(|(_, count)| count).sum();
                prop_assert_eq!(solution.occurrences().unwrap().len(), total);
            }
        }
    }
}

#[test]
fn a_kannada_conjunct_fills_one_cell_and_is_still_found_in_two() {
    let puzzle = Puzzle::new(["ಪಕ್ಷಿ"], ["ಪಕ್ಷಿ"]).unwrap();
    let parted: Puzzle = "ಪ ಕ್ ಷಿ\n1\nಪಕ್ಷಿ".parse().unwrap();
    assert_eq!((puzzle.width(), parted.width()), (2, 3));
    for puzzle in [puzzle, parted] {
        assert!(puzzle.solve(Accents::Match).counts().eq([("ಪಕ್ಷಿ", 1)]));
    }
}
