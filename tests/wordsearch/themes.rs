//! The built-in themes. `.ci/spell-themes` checks their spelling.

use std::collections::BTreeSet;

use serde_json::Value;
use tool::picture::{Drawing, Language};
use tool::wordsearch::{ListStyle, Options, Theme};
use tool::{Generate, Level};
use unicode_normalization::UnicodeNormalization;

use crate::common::Scratch;

const LANGUAGES: [Language; 2] = [Language::English, Language::Portuguese];
const RUDE: &str = include_str!("../../src/wordsearch/generate/rude_words.txt");

/// The letters of `word` in lower case, without accents.
fn bare(word: &str) -> String {
    let letters = word.nfd().filter(char::is_ascii_alphabetic);
    letters.collect::<String>().to_lowercase()
}

fn json(arguments: &[&str]) -> Value {
    let run = Scratch::new().run(&[&["wordsearch"], arguments, &["--json"]].concat());
    serde_json::from_str(&run.succeeded().stdout).unwrap()
}

#[test]
fn each_language_has_enough_themes_and_words() {
    for themes in LANGUAGES.map(Theme::all) {
        let words: BTreeSet<_> = themes.iter().flat_map(Theme::words).collect();
        assert!(themes.len() >= 120 && words.len() >= 2200);
        for theme in themes {
            assert!(theme.words().count() >= 24, "{}", theme.name);
        }
    }
}

#[test]
fn no_word_is_too_long_or_rude_or_inside_another_in_either_direction() {
    let rude = RUDE.lines().filter(|line| !line.starts_with('#'));
    let rude: BTreeSet<_> = rude.flat_map(str::split_whitespace).collect();
    for theme in LANGUAGES.into_iter().flat_map(Theme::all) {
        let words: Vec<_> = theme.words().map(bare).collect();
        let all = words.join(" ");
        for (typed, word) in theme.words().zip(&words) {
            let reverse: String = word.chars().rev().collect();
            let is_plain = typed
                .chars()
                .all(|it| it.is_alphabetic() || " -".contains(it));
            assert!(
                is_plain && (3..=14).contains(&typed.chars().count()),
                "{typed}"
            );
            assert!(!rude.contains(word.as_str()), "{typed}");
            let places = all.matches(word).count() + all.matches(&reverse).count();
            assert_eq!(places, 1, "{typed} in {}", theme.name);
        }
    }
}

#[test]
fn each_theme_is_found_by_its_name_and_its_title() {
    for language in LANGUAGES {
        let themes = Theme::all(language);
        for theme in themes.iter().step_by(9) {
            for name in [theme.name, theme.title] {
                assert_eq!(Theme::named(name, language).unwrap().name, theme.name);
            }
        }
        let names: BTreeSet<_> = themes.iter().map(|theme| theme.name).collect();
        let titles: BTreeSet<_> = themes.iter().map(|theme| theme.title).collect();
        assert_eq!([names.len(), titles.len()], [themes.len(); 2]);
    }
    assert_eq!(
        Theme::named("Farm", Language::Portuguese).unwrap().name,
        "fazenda"
    );
}

#[test]
fn a_childrens_theme_has_a_dozen_different_pictures() {
    let themes = LANGUAGES.into_iter().flat_map(Theme::all);
    for theme in themes.filter(|theme| theme.is_for_children) {
        let pictures = theme.entries().filter_map(|(_, picture)| picture);
        let pictures: Vec<_> = pictures.map(Drawing::emoji).collect();
        assert!(pictures.len() >= 12, "{}", theme.name);
        assert_eq!(BTreeSet::from_iter(&pictures).len(), pictures.len());
    }
}

#[test]
fn with_pictures_only_words_that_have_one_are_picked() {
    let mut options = Options::default();
    (options.theme, options.level) = (Some("farm".into()), Some(Level::One));
    options.list = Some(ListStyle::Pictures);
    let sheet = options.generate(&1.into()).unwrap();
    assert_eq!(
        sheet.words().iter().filter_map(|word| word.picture).count(),
        8
    );
    assert_eq!(sheet.theme().unwrap().title, "On the Farm");
}

#[test]
fn a_theme_gives_as_many_words_as_suit_the_level_unless_a_number_is_picked() {
    let counts = |flags: &[&str]| -> Vec<_> {
        let made = json(&[&["generate", "--theme", "baking", "--seed", "1"], flags].concat());
        let puzzles = made["puzzles"].as_array().unwrap().iter();
        puzzles
            .map(|it| it["words"].as_array().unwrap().len())
            .collect()
    };
    assert_eq!(
        counts(&["--level", "1-5", "--count", "5"]),
        [8, 10, 14, 16, 18]
    );
    assert_eq!(counts(&["--pick", "5"]), [5]);
}

#[test]
fn a_chapter_takes_a_name_or_a_list_or_a_group() {
    let made = |keys: &str| -> Vec<_> {
        let scratch = Scratch::new();
        scratch.write(
            "book.toml",
            format!("seed = 1\n[[chapter]]\npuzzle = 'wordsearch'\n{keys}"),
        );
        let run = scratch.run(&["book", "book.toml", "--json"]).succeeded();
        let book: Value = serde_json::from_str(&run.stdout).unwrap();
        let summary = |it: &Value| {
            let words = it["words"].as_array().unwrap().len();
            format!("{} {words}", it["title"].as_str().unwrap())
        };
        book["puzzles"]
            .as_array()
            .unwrap()
            .iter()
            .map(summary)
            .collect()
    };
    assert_eq!(made("theme = 'farm'"), ["On the Farm 14"]);
    assert_eq!(
        made("theme = ['pets', 'jazz']\nlevel = 1"),
        ["Pets 8", "All That Jazz 8"]
    );
    assert_eq!(
        made("theme = 'all'\ncount = 2\npick = 5"),
        ["Gardening 5", "Baking 5"]
    );
    assert_eq!(
        made("theme = 'children'\ncount = 1\nlevel = 2"),
        ["On the Farm 10"]
    );
    assert_eq!(
        made("theme = 'all'\ncount = 1\nlist = 'pictures'"),
        ["On the Farm 14"]
    );
}

#[test]
fn the_themes_are_listed() {
    let first = &json(&["themes", "--lang", "pt"])["themes"][0];
    assert_eq!(
        [&first["name"], &first["title"], &first["words"][0]],
        ["jardinagem", "Jardinagem", "adubo"]
    );
    let table = Scratch::new()
        .run(&["wordsearch", "themes"])
        .succeeded()
        .stdout;
    assert!(table.contains("On the Farm: cow, pig, sheep, ..."));
}

#[test]
fn a_theme_that_cannot_be_used_is_explained() {
    let run = |flags: &[&str]| Scratch::new().run(&[&["wordsearch", "generate"], flags].concat());
    run(&["--theme", "gardning"]).refused("the nearest are gardening,");
    run(&["--theme", "fazenda"]).refused("--lang pt");
    run(&["--theme", "farm", "--lang", "es"]).refused("en and pt");
    run(&["--theme", "farm", "--pick", "40"]).refused("--theme farm: cannot pick 40");
    run(&["--theme", "baking", "--list", "pictures"]).refused("a theme for children");
    assert_eq!(
        [run(&[]).code, run(&["--theme", "farm", "words.txt"]).code],
        [2, 2]
    );
}
