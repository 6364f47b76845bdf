//! How a book's pages decide its puzzles, and how the puzzles share those pages.

use serde_json::{Value, json};
use tool::picture::LayoutWarning;

use crate::books::{book, each, made};
use crate::pictures::numbers;

/// Twenty words of an ordinary length.
const WORDS: &str = "abacus, battery, bicycle, camera, compass, engine, laser, magnet, printing, \
    pulley, radar, radio, telephone, telescope, turbine, vaccine, wheel, zipper, kettle, lantern";

/// A book with these `keys`, and a chapter of word searches from `WORDS` with its `own` keys.
fn searches(keys: &str, own: &str) -> String {
    format!("{keys}\n[[chapter]]\npuzzle = 'wordsearch'\nword_list = '{WORDS}'\n{own}")
}

/// The page of `pages` whose number is in this `field` of `puzzle`.
fn page<'a>(pages: &'a [String], puzzle: &Value, field: &str) -> &'a str {
    &pages[usize::try_from(puzzle[field].as_u64().unwrap()).unwrap() - 1]
}

/// The line of `svg` that shows exactly `text`.
fn line_of<'a>(svg: &'a str, text: &str) -> Option<&'a str> {
    svg.lines().find(|line| line.contains(&format!(">{text}<")))
}

/// The size in points of `text` on the page `svg`.
fn points(svg: &str, text: &str) -> f64 {
    0.75 * numbers(line_of(svg, text).unwrap(), "font-size")[0]
}

#[test]
fn a_large_print_grid_shares_its_page_with_its_list() {
    for (paper, own, min_letters) in [
        ("8.5x11in", "", 20.0),
        ("8x10in", "", 20.0),
        ("8.5x11in", "size = 19", 16.0),
        ("6x9in", "pick = 12", 16.0),
    ] {
        let (json, pages) = made(&searches(
            &format!("large_print = true\npaper = '{paper}'"),
            own,
        ));
        let (puzzle, svg) = (
            &json["puzzles"][0],
            page(&pages, &json["puzzles"][0], "page"),
        );
        let letters = points(svg, "E");
        assert!(letters >= min_letters, "{letters} pt on {paper}");
        assert!(line_of(svg, "E").unwrap().contains("bold"));
        for word in puzzle["words"].as_array().unwrap() {
            let size = points(svg, &word["word"].as_str().unwrap().to_uppercase());
            assert!((16.0..=letters).contains(&size), "{size} pt on {paper}");
        }
    }
}

#[test]
fn a_list_with_no_room_takes_the_facing_page_whole_and_is_named() {
    let text = searches(
        "large_print = true\npaper = '6x9in'",
        "size = 15\ntitle = ['Tools']",
    );
    let (json, pages) = made(&text);
    let number = usize::try_from(json["puzzles"][0]["page"].as_u64().unwrap()).unwrap();
    assert_eq!(number % 2, 0, "a left-hand page");
    for word in WORDS.to_uppercase().split(", ") {
        assert!(line_of(&pages[number - 1], word).is_none());
        assert!(line_of(&pages[number], word).is_some());
    }
    let puzzles = vec!["1. Tools".to_owned()];
    let warnings = book(&text).unwrap().lay_out().unwrap().warnings();
    assert_eq!(warnings, [LayoutWarning::ListOnFacingPage { puzzles }]);

    let too_large = book(&text.replace("size = 15", "size = 17")).unwrap();
    assert!(
        too_large
            .lay_out()
            .err()
            .unwrap()
            .to_string()
            .contains("at 16 pt")
    );
}

#[test]
fn answers_are_as_many_to_a_page_as_can_be_read_or_as_asked() {
    let large = "large_print = true\npaper = 'letter'";
    let (json, pages) = made(&searches(large, "count = 4"));
    assert_eq!(each(&json, "answer_page"), json!([10, 10, 10, 10]));
    assert!(points(&pages[9], "E") >= 10.0);

    let mazes = "[[chapter]]\npuzzle = 'maze'\nlevel = 1\ncount = 10";
    for (keys, on_first_page) in [
        ("", 9),
        ("answers_per_page = 2", 2),
        ("answers_per_page = 6", 6),
    ] {
        let places = each(&made(&format!("{keys}\n{mazes}")).0, "answer_page");
        let first = places
            .as_array()
            .unwrap()
            .iter()
            .filter(|&it| *it == places[0]);
        assert_eq!(first.count(), on_first_page, "{keys}");
    }
    let crowded = book(&searches("answers_per_page = 9\npaper = 'a5'", "")).unwrap();
    let error = crowded.lay_out().err().unwrap().to_string();
    assert!(error.starts_with("line 1: answers_per_page: "), "{error}");
}

#[test]
fn a_footer_names_every_page_that_has_one_of_its_answers() {
    let text =
        "answers_per_page = 2\n[[chapter]]\npuzzle = 'maze'\nlevel = 1\ncount = 11\nper_page = 6";
    let (_, pages) = made(text);
    assert!(line_of(&pages[5], "Answers on pages 8, 9 and 10").is_some());
    assert!(line_of(&pages[6], "Answers on pages 11, 12 and 13").is_some());
    let (_, pages) = made(&text.replace("= 2", "= 9"));
    assert!(line_of(&pages[5], "Answers on page 8").is_some());
    assert!(line_of(&pages[6], "Answers on pages 8 and 9").is_some());
}

#[test]
fn a_maze_takes_the_proportions_of_its_space_and_keeps_its_cells() {
    let size = |keys: &str, own: &str| {
        let (json, _) = made(&format!(
            "{keys}\n[[chapter]]\npuzzle = 'maze'\nlevel = 2\n{own}"
        ));
        ["width", "height"].map(|side| json["puzzles"][0][side].as_u64().unwrap())
    };
    assert_eq!(size("paper = '6x9in'", ""), [9, 11]);
    assert_eq!(size("paper = '9x6in'", ""), [13, 8]);
    // At 11x9 the icons would stand beside the maze, and leave it small on an upright page.
    assert_eq!(size("paper = '8.5x11in'", "icons = 'auto'"), [10, 10]);
    assert_eq!(size("paper = '6x9in'", "size = 10"), [10, 10]);
    assert_eq!(size("paper = '6x9in'", "exit = '9,9'"), [10, 10]);
}

#[test]
fn titles_and_instructions_are_taken_in_turn() {
    let (json, pages) = made(
        "[[chapter]]\npuzzle = 'maze'\nlevel = 1\ntitle = ['Cave', 'Den', 'Nest']\ninstruction = ['Go!', 'Run!']",
    );
    assert_eq!(each(&json, "title"), json!(["Cave", "Den", "Nest"]));
    for (index, texts) in [["1. Cave", "Go!"], ["2. Den", "Run!"], ["3. Nest", "Go!"]]
        .iter()
        .enumerate()
    {
        let svg = page(&pages, &json["puzzles"][index], "page");
        assert!(
            texts.iter().all(|text| line_of(svg, text).is_some()),
            "{texts:?}"
        );
    }
}

#[test]
fn rastros_problems_go_four_to_a_page_where_that_can_be_read() {
    let chapter = "[[chapter]]\npuzzle = 'rastros'\nlevel = 1\ncount = 4";
    let (json, pages) = made(&format!("paper = '6x9in'\n{chapter}"));
    assert_eq!(each(&json, "page"), json!([6, 6, 6, 6]));
    let rules = pages[5]
        .lines()
        .find(|line| line.contains(">In turn"))
        .unwrap();
    assert!(0.75 * numbers(rules, "font-size")[0] >= 9.0);

    let places = each(
        &made(&format!("paper = '6x9in'\nlarge_print = true\n{chapter}")).0,
        "page",
    );
    assert_ne!(places[0], places[1]);

    let crowded = book(&format!("paper = 'a6'\n{chapter}\nper_page = 6")).unwrap();
    let warnings = crowded.lay_out().unwrap().warnings();
    assert!(matches!(warnings[..], [LayoutWarning::FewerPerPage { .. }]));
}

#[test]
fn a_books_messages_name_its_keys() {
    let error = book("[[chapter]]\npuzzle = 'maze'\nsize = '2x1'\ncount = 3")
        .err()
        .unwrap();
    assert!(
        error
            .to_string()
            .ends_with("lower count, or give a larger size"),
        "{error}"
    );
}
