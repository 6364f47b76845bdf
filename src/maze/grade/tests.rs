//! The configs, and the reading of files and screens.

use super::*;
use crate::maze::MazeGenerator;

#[test]
fn a_seed_fixes_the_configs() {
    // What a seed gives is promised for good.
    let cases = cases(&1.into());
    let ends = |place: usize| cases[place].config.lines().collect::<Vec<_>>()[2..4].join(" ");
    assert_eq!(
        [1, 12].map(ends),
        ["ENTRY=20,12 EXIT=0,5", "ENTRY=27,6 EXIT=16,1"]
    );
}

#[test]
fn a_file_is_whole_only_with_all_of_its_path() {
    let file = MazeGenerator::new(5, 4)
        .seed(1)
        .generate()
        .unwrap()
        .to_hex();
    for length in 0..=file.len() {
        assert_eq!(
            is_whole(&file.as_bytes()[..length]),
            length + 1 >= file.len(),
            "{length}"
        );
    }
    assert!(is_whole(b"ff\r\n\r\n(0, 0)\r\n(1, 0)\r\nright\r\n"));
}

#[test]
fn a_screen_keeps_its_words_and_loses_its_codes_and_drawings() {
    let sent = "\x1b]0;title\x07\x1b(0lqqk\x1b(B\x1b[1;31mError\x1b[m:\x1b[3Cno\x1b[5;1H+-- E --+\r\nmenu\rmenu\x1b[é";
    assert_eq!(screen_text(sent.as_bytes()), "Error: no\nmenu\n");
}
