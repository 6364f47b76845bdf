//! The pages of a book that have no puzzle: its copyright page, its contents and its prose.

use serde_json::json;
use tool::picture::LayoutWarning;

use crate::books::{book, each, made};

const MAZE: &str = "[[chapter]]\npuzzle = 'maze'\nlevel = 1\n";

#[test]
fn the_back_of_the_title_page_has_the_copyright_the_isbn_and_the_seed() {
    let keys = "copyright = \"© Ana\\nAll rights reserved\"\nisbn = 9780306406157";
    let (_, pages) = made(&format!("{keys}\n{MAZE}"));
    let origin = format!("Made with tool {}, seed 1", env!("CARGO_PKG_VERSION"));
    for line in [
        "© Ana",
        "All rights reserved",
        "ISBN 9780306406157",
        &origin,
    ] {
        assert!(pages[1].contains(&format!(">{line}<")), "{line}");
    }
    assert!(made(MAZE).1[1].contains(&origin));
}

#[test]
fn a_mistyped_isbn_is_pointed_out() {
    for (isbn, is_sound) in [
        ("978-0-306-40615-7", true),
        ("ISBN-13: 978 0 306 40615 7", true),
        ("0-8044-2957-X", true),
        ("978-0-306-40625-7", false),
        ("978-0-306-40615", false),
    ] {
        let book = book(&format!("isbn = '{isbn}'\n{MAZE}")).unwrap();
        let warning = (!is_sound).then(|| LayoutWarning::BadIsbn { isbn: isbn.into() });
        assert_eq!(book.lay_out().unwrap().warnings(), Vec::from_iter(warning));
    }
}

#[test]
fn the_contents_can_be_left_out() {
    let (json, pages) = made(&format!("contents = false\n{MAZE}"));
    assert!(!pages.concat().contains(">Contents<"));
    assert_eq!(each(&json, "page"), json!([4]));
}

#[test]
fn prose_takes_pages_of_its_own_and_changes_no_puzzle() {
    let wrapped = "This line was wrapped by hand in an editor, because it is so\nlong.";
    let text = format!("{wrapped}\n\n{}The end.", "A line.\n".repeat(60));
    let (json, pages) = made(&format!(
        "[[chapter]]\ntext = 'This book belongs to'\ndrawing = 'rocket'\n\
         [[chapter]]\ntitle = 'Welcome'\ntext = '''{text}'''\n{MAZE}"
    ));
    assert!(pages[2].contains(">Welcome<") && pages[4].contains(">This book belongs to<"));
    assert!(pages[5].contains("it is so long.<") && pages[6].contains(">The end.<"));
    assert_eq!(pages.concat().matches(">A line.<").count(), 60);
    assert_eq!(each(&json, "file"), each(&made(MAZE).0, "file"));
}
