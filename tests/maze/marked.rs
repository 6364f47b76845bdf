//! Faults marked on a maze: by `check --export`, by `show`, and for a second front end.

use serde_json::json;

use crate::check::{CHECK, class};
use crate::common::Scratch;
use crate::with_config;

/// The tiles of the PNG that `check` draws of `maze`, with a letter for the ink in each one's middle.
fn marked(maze: &str, flags: &[&str]) -> Vec<String> {
    let scratch = with_config("PERFECT=True\n");
    scratch.write("maze.txt", maze);
    let run = scratch.run(&[CHECK, &["--export", "m.png"], flags].concat());
    assert_eq!(run.code, 1, "{run:?}");
    let file = std::io::Cursor::new(std::fs::read(scratch.path("m.png")).unwrap());
    let mut reader = png::Decoder::new(file).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut pixels).unwrap();
    // A tile is 16 pixels, after a margin of one, and a byte holds two pixels.
    let middles = |side: u32| (18..side as usize - 16).step_by(16);
    let ink = |x: usize, y: usize| pixels[y * frame.line_size + x / 2] >> 4;
    let letter = |x, y| char::from(b" #4.SE@~!X"[usize::from(ink(x, y))]);
    let row = |y| middles(frame.width).map(|x| letter(x, y)).collect();
    middles(frame.height).map(row).collect()
}

#[test]
fn the_picture_marks_each_fault_and_the_path_up_to_its_bad_step() {
    assert_eq!(
        marked("d453\nd557\n\n0,0\n3,1\nEESE\n", &[]),
        [
            "###!#####",
            "#S...X  #",
            "#####!#!#",
            "#~~~~~~E#",
            "#########"
        ]
    );
    assert_eq!(
        marked("9157\n8457\nc557\n\n0,0\n9,9\n", &[]),
        [
            "#########",
            "#S!    !#",
            "# # #####",
            "#      !#",
            "# #######",
            "#      !#",
            "#########"
        ]
    );
    assert_eq!(
        marked("913\nc46\n\n0,0\n2,1\nS\n", &["--config", "config.txt"]),
        ["#######", "#S! ! #", "#.# # #", "#X   E#", "#######"]
    );
}

#[test]
fn the_picture_takes_one_file_and_replaces_no_input() {
    let scratch = class();
    let export =
        |files: &[&str], name| scratch.run(&[&["maze", "check", "--export", name], files].concat());
    export(&["bo.txt"], "bo.svg").refused("border");
    assert!(
        scratch
            .read("bo.svg")
            .contains("cell 0,0: the north border is open")
    );
    export(&["ana.txt"], "ana.pdf").succeeded();
    assert_eq!(export(&["ana.txt", "bo.txt"], "all.svg").code, 2);
    assert_eq!(export(&["ana.txt"], "ana.csv").code, 2);
    export(&["bo.svg"], "bo.svg").refused("would replace");
    export(&["bo.svg"], "none.svg").refused("no grid to draw");
}

#[test]
fn show_marks_the_bad_step() {
    let scratch = Scratch::new();
    scratch.write("maze.txt", "bd53\nc556\n\n0,0\n3,1\nSENE\n");
    let run = scratch.run(&["maze", "show", "maze.txt"]).succeeded();
    assert!(run.stderr.contains("step 3 (N) from 1,1"), "{run:?}");
    assert_eq!(run.stdout.matches('X').count(), 1);
}

#[test]
fn a_second_front_end_gets_findings_as_data_and_an_svg() {
    use tool::internal::maze::marked_svg;
    use tool::maze::{Criteria, check_file};
    let criteria: Criteria = serde_json::from_str(r#"{"strict": true}"#).unwrap();
    for (file, kind, has_picture) in [
        ("913\nc46\n\n0,0\n2,1\nEES", "no-final-newline", true),
        ("913\nc46\n\n0,0\n2,1\nEXS\n", "bad-letter", true),
        ("913\nc4\n", "uneven-row", true),
        ("hello", "bad-digit", false),
        ("\0", "binary", false),
    ] {
        let report = json!(check_file(file.into(), &criteria));
        assert_eq!(report["rules"][0]["faults"][0]["kind"], kind);
        let svg = marked_svg(file.into(), &criteria, "");
        assert_eq!(svg.is_some_and(|svg| svg.contains("<svg")), has_picture);
    }
}

#[test]
fn a_path_that_is_too_long_shows_a_shorter_one_and_where_it_left_it() {
    let picture = marked("d1553\nfc556\n\n0,0\n4,0\nESEEEN\n", &["--min-loops", "1"]);
    assert_eq!(picture[1], "#S.!~~~~~E#");
}
