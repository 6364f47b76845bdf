//! `tool book`, and the pages of its books. `shop.py` checks the PDFs themselves.

use serde_json::{Value, json};
use tool::book::{Book, BookError};
use tool::picture::Fonts;

use crate::common::{Run, Scratch, as_people_save_it};
use crate::pictures::{is_grey, numbers};

/// A chapter of each kind.
const MIXED: &str = r#"
[[chapter]]
puzzle = "wordsearch"
word_list = "Farm: cow, pig, horse\nSea: crab, whale, seal"
level = "1-2"
[[chapter]]
title = "Twists"
puzzle = "maze"
count = 4
level = "1-2"
grid = ["square", "hex", "round"]
[[chapter]]
puzzle = "rastros"
level = 1
"#;

/// The book of `text`, which names no file. Its seed is 1 unless it has its own.
pub(crate) fn book(text: &str) -> Result<Book, BookError> {
    let mut no_files = |path: &str| Err(path.to_owned());
    Book::generate(text, &mut no_files, Fonts::default(), &1.into(), |_, _| ())
}

/// The JSON of the book of `text`, and the SVG of each page.
pub(crate) fn made(text: &str) -> (Value, Vec<String>) {
    let book = book(text).unwrap();
    let pages = book.lay_out().unwrap();
    (
        json!(book.json(&pages)),
        (0..pages.pages())
            .map(|page| pages.page_svg(page))
            .collect(),
    )
}

/// Runs `tool book` on `text`, which stands in a folder of its own.
fn run(scratch: &Scratch, text: impl AsRef<[u8]>, flags: &[&str]) -> Run {
    std::fs::create_dir_all(scratch.path("in/themes")).unwrap();
    scratch.write("in/book.toml", text);
    scratch.run(&[&["book", "in/book.toml"], flags].concat())
}

/// The JSON of the book of `text`.
fn listed(scratch: &Scratch, text: impl AsRef<[u8]>) -> Value {
    serde_json::from_str(&run(scratch, text, &["--json"]).succeeded().stdout).unwrap()
}

/// This `field` of each puzzle.
pub(crate) fn each(book: &Value, field: &str) -> Value {
    book["puzzles"]
        .as_array()
        .unwrap()
        .iter()
        .map(|puzzle| puzzle[field].clone())
        .collect()
}

#[test]
fn every_page_number_is_true_and_the_print_is_large_enough() {
    for (keys, least) in [("", 7.0), ("large_print = true", 16.0)] {
        let (json, pages) = made(&format!(
            "title = 'Fun'\nauthor = 'Ana'\npaper = '6x9in'\n{keys}{MIXED}"
        ));
        assert!(pages.len() % 2 == 0 && pages[0].contains(">Fun<") && pages[0].contains(">Ana<"));
        let page = |number: &Value| &pages[usize::try_from(number.as_u64().unwrap()).unwrap() - 1];
        for puzzle in json["puzzles"].as_array().unwrap() {
            let (here, there) = (&puzzle["page"], &puzzle["answer_page"]);
            for text in [format!(">{here}<"), format!("on page {there}<")] {
                assert!(page(here).contains(&text), "{text}");
            }
            assert!(page(there).contains(&format!(">page {here}<")));
            assert!(!page(here).contains(puzzle["seed"].as_str().unwrap()));
        }
        let after_sea = pages[2].split_once(">Sea<").unwrap().1;
        assert!(
            after_sea
                .lines()
                .nth(2)
                .unwrap()
                .contains(&format!(">{}<", json["puzzles"][1]["page"]))
        );
        let all = pages.concat();
        assert!(is_grey(&all) && all.matches(">How to play<").count() == 3);
        assert!(all.contains(">2. Sea<") && all.contains(">3. Twists<"));
        let before_answers = pages.iter().take_while(|page| !page.contains(">page "));
        assert!(
            numbers(&before_answers.cloned().collect::<String>(), "font-size")
                .iter()
                .all(|&pixels| pixels * 0.75 >= least)
        );
        assert!(
            numbers(&all, "stroke-width")
                .iter()
                .all(|&pixels| pixels * 0.75 >= 0.75)
        );
    }
    assert!(!is_grey(
        &made("color = true\n[[chapter]]\npuzzle = 'maze'\nsize = 4")
            .1
            .concat()
    ));
}

#[test]
fn the_inner_margin_is_mirrored_and_grows_with_the_book() {
    for (count, spine) in [(2, 0.375), (150, 0.5)] {
        let pages = made(&format!("answers = 'none'\npaper = 'a6'\n[[chapter]]\npuzzle = 'maze'\nsize = 5\ncount = {count}")).1;
        // The last text of a page stands at its inner margin.
        let inner = |page: &String| numbers(page, "x").pop().unwrap() / 96.0;
        let (odd, even) = (inner(&pages[4]), 105.0 / 25.4 - inner(&pages[5]));
        assert!(
            (odd - even).abs() < 0.01 && (0.15..0.25).contains(&(odd - spine)),
            "{odd} {even}"
        );
    }
}

#[test]
fn a_seed_keeps_its_book_and_a_puzzles_seed_makes_it_again() {
    let scratch = Scratch::new();
    let book = listed(&scratch, format!("seed = 3{MIXED}"));
    let seeds = "3602330799 3057799388 7528926340 2615721106 3964507076 1511464620 6059449784";
    assert_eq!(each(&book, "seed"), seeds.split(' ').collect::<Value>());
    assert_eq!(each(&book, "level"), json!([1, 2, 1, 1, 2, 2, 1]));
    assert_eq!(book["puzzles"][1]["rows"][0], "b e k b q c m s q");
    for (index, command) in [
        (5, "maze generate --level 2 --size 9x11"),
        (6, "rastros generate --level 1"),
    ] {
        let puzzle = &book["puzzles"][index];
        let words: Vec<_> = command
            .split(' ')
            .chain(["--seed", puzzle["seed"].as_str().unwrap()])
            .collect();
        assert_eq!(scratch.run(&words).stdout, puzzle["file"]);
    }
    let text = "seed = 3\ntitle = 'Verão'\n[[chapter]]\npuzzle = 'maze'\nsize = 4\n";
    let clean = listed(&scratch, text);
    for saved in as_people_save_it(text) {
        assert_eq!(listed(&scratch, saved), clean);
    }
}

#[test]
fn themes_come_from_a_folder_a_column_or_sections() {
    let scratch = Scratch::new();
    let titles = |words: &str| {
        each(
            &listed(
                &scratch,
                format!("[[chapter]]\npuzzle = 'wordsearch'\nwords = {words}"),
            ),
            "title",
        )
    };
    run(
        &scratch,
        "[[chapter]]\npuzzle = 'wordsearch'\nwords = 'themes'",
        &["--json"],
    )
    .refused("no list of words");
    scratch.write("in/themes/week_10.txt", "cat\ndog\n");
    scratch.write("in/themes/Week_2.txt", "Title: Birds\n\nowl\nhen\n");
    scratch.write("in/themes/.DS_Store", "\0\0");
    assert_eq!(titles("'themes'"), json!(["Birds", "week 10"]));
    for table in [
        "theme,word\nFarm,cow\nSea,crab\nFarm,pig\nSea,seal\n",
        "Farm,Sea\ncow,crab\npig,seal\nhen,eel\n",
        "Farm:\ncow\npig\n\nSea:\ncrab\nseal\n",
    ] {
        scratch.write("in/all.csv", table);
        assert_eq!(titles("'all.csv'"), json!(["Farm", "Sea"]), "{table}");
    }
    assert_eq!(
        titles("['all.csv', 'themes/week_10.txt']"),
        json!(["Farm", "Sea", "week 10"])
    );
}

#[test]
fn picked_words_are_dealt_without_repeats_into_grids_of_one_size() {
    let words = "ant bee cow dog eel fox gnu hen hippopotamus".replace(' ', "\\n");
    let (book, _) = made(&format!(
        "[[chapter]]\npuzzle = 'wordsearch'\nword_list = \"{words}\"\npick = 3\ncount = 3\nlevel = 2"
    ));
    let files = each(&book, "file").to_string().to_lowercase();
    assert!(
        words
            .split("\\n")
            .all(|word| files.matches(&format!("\\n{word}\\n")).count() == 1),
        "{files}"
    );
    let rows = each(&book, "rows");
    let size = |rows: &Value| {
        (
            rows.as_array().unwrap().len(),
            rows[0].as_str().unwrap().len(),
        )
    };
    assert!(
        rows.as_array()
            .unwrap()
            .iter()
            .all(|grid| size(grid) == size(&rows[0]))
    );
}

#[test]
fn an_error_names_its_chapter_and_line_and_leaves_the_old_pdf() {
    let scratch = Scratch::new();
    scratch.write("old.pdf", "old");
    let refused = |text: &str, naming: &str| {
        run(&scratch, text, &["--export", "old.pdf"]).refused(naming);
    };
    let first = "[[chapter]]\npuzzle = 'maze'\nsize = 4\n[[chapter]]\n";
    for (keys, naming) in [
        (
            "puzzle = 'maze'\nsise = 3",
            "line 6: chapter 2: there is no key \"sise\"; the keys here are puzzle, title",
        ),
        (
            "puzzle = 'rastros'\nshape = 'heart'",
            "line 6: chapter 2: there is no key \"shape\"",
        ),
        (
            "puzzle = 'maze'\npaper = 'a5'",
            "line 6: chapter 2: paper holds for the whole book",
        ),
        (
            "puzzle = 'maze'\ncount = 1\ngrid = ['hex', 'cube']",
            "line 7: chapter 2: grid: ",
        ),
        (
            "puzzle = 'maze'\ngrid = []",
            "line 6: chapter 2: grid: the list is empty",
        ),
        (
            "puzzle = 'maze'\nlevel = '5-1'",
            "line 6: chapter 2: level: ",
        ),
        ("puzzle = 'maze'\ncount = 0", "line 6: chapter 2: count: "),
        (
            "puzzle = 'maze'\ncount = 1000",
            "line 4: chapter 2: a book holds up to 1000",
        ),
        (
            "puzzle = 'maze'\ncount = 20\nsize = 2000",
            "line 4: chapter 2: so many puzzles",
        ),
        (
            "puzzle = 'maze'\nshape = 'hart'",
            "line 6: chapter 2: shape: ",
        ),
        ("puzzle = 'sudoku'", "line 5: chapter 2: say which puzzle"),
        (
            "puzzle = 'rastros'\nlevel = 1\nwin-in = 2",
            "line 4: chapter 2: level N",
        ),
        (
            "puzzle = 'wordsearch'",
            "line 4: chapter 2: give one of these keys: theme",
        ),
        (
            "puzzle = 'wordsearch'\nwords = 'gone.txt'",
            "line 6: chapter 2: in",
        ),
        (
            "puzzle = 'wordsearch'\nwords = '../old.pdf'",
            "would replace",
        ),
        (
            "puzzle = 'wordsearch'\nsize = 4\nword_list = \"Pets: cat, dog, rat\\nZoo: elephant, ox, yak\"",
            "line 7: chapter 2: word_list: theme \"Zoo\": ",
        ),
        (
            "puzzle = 'wordsearch'\nsize = 99\nword_list = 'cat'",
            "line 6: chapter 2: a grid of this size does not fit",
        ),
        (
            "puzzle = 'maze'\nsize = 2000",
            "line 6: chapter 2: the cells would be at most 0.1 mm",
        ),
        (
            "puzzle = 'maze'\nsize = 160\nper_page = 4",
            "line 6: chapter 2: the cells would",
        ),
        (
            "text = 'Hello'\ncount = 2",
            "line 6: chapter 2: there is no key \"count\"",
        ),
        (
            "text = 'Hello'\ndrawing = 'rocet'",
            "line 6: chapter 2: drawing: ",
        ),
        ("puzzle = maze", "line 5: this is not TOML"),
    ] {
        refused(&format!("{first}{keys}"), naming);
    }
    assert_eq!(scratch.read("old.pdf"), "old");
}

#[test]
fn an_error_outside_the_chapters_names_its_cause() {
    let scratch = Scratch::new();
    let refused = |text: &str, naming: &str| run(&scratch, text, &["--json"]).refused(naming);
    refused("titel = 'x'", "line 1: there is no key \"titel\"");
    refused(
        "large_print = 'yes'",
        "line 1: large_print: write true or false",
    );
    refused("[chapter]\npuzzle = 'maze'", "[[chapter]]");
    refused("title = “Fun”", "straight quotes");
    refused("title\u{a0}= 'Fun'", "no-break space");
    refused("", "no chapter");
    refused("[[chapter]]\ntext = 'Hello'", "only text");
    refused(
        "answers_per_page = 3",
        "line 1: answers_per_page: give 1, 2, 4, 6 or 9",
    );
}

#[test]
fn a_book_becomes_a_pdf_with_bookmarks() {
    let scratch = Scratch::new();
    let made = run(
        &scratch,
        "seed = 1\n[[chapter]]\npuzzle = 'maze'",
        &["--export", "b.pdf"],
    );
    assert_eq!(
        (&*made.stdout, &*made.stderr),
        ("", "b.pdf: 1 puzzle on 8 pages\n")
    );
    let file = std::fs::read(scratch.path("b.pdf")).unwrap();
    assert!(String::from_utf8_lossy(&file).contains("/Title (Maze 1)"));
    for entry in ["/Lang (en)", "/TrimBox [0 0 595.2"] {
        assert!(String::from_utf8_lossy(&file).contains(entry), "{entry}");
    }
}
