//! `--export`: the pictures, and the files that it must not replace.

use std::fs;
use std::io::Cursor;

use tool::Direction::{East, South};
use tool::maze::MazeGenerator;

use crate::common::Scratch;
use crate::{CONFIG, known_maze, with_config};

type Rgb = [u8; 3];

const FLOOR: Rgb = [255, 255, 255];
const WALL: Rgb = [28, 33, 48];
const PATTERN: Rgb = [94, 129, 244];
const PATH: Rgb = [245, 158, 11];
const ENTRY: Rgb = [22, 163, 74];
const EXIT: Rgb = [190, 18, 60];

/// The rows of pixels in the PNG called `name`.
fn pixels(scratch: &Scratch, name: &str) -> Vec<Vec<Rgb>> {
    let mut decoder = png::Decoder::new(Cursor::new(fs::read(scratch.path(name)).unwrap()));
    decoder.set_transformations(png::Transformations::EXPAND);
    let mut reader = decoder.read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut bytes).unwrap();
    let rows = bytes.chunks(frame.line_size);
    rows.map(|row| row.as_chunks().0.to_vec()).collect()
}

#[test]
fn a_png_shows_every_wall_and_the_path_at_both_ends_of_the_scale() {
    // The width; then the pixels from cell to cell, and to the middle of the first.
    for (width, pitch, first) in [(20, 32, 34), (2100, 2, 1)] {
        let maze = MazeGenerator::new(width, 15).seed(42).generate().unwrap();
        let scratch = Scratch::new();
        scratch.write("maze.txt", maze.to_hex());
        let show = [
            "maze",
            "show",
            "maze.txt",
            "--export",
            "maze.PNG",
            "--solution",
        ];
        assert_eq!(scratch.run(&show).succeeded().stdout, "");
        let pixels = pixels(&scratch, "maze.PNG");
        let mut path_cells = 0;
        for (x, y) in (0..15).flat_map(|y| (0..width).map(move |x| (x, y))) {
            let (column, row) = (first + x * pitch, first + y * pitch);
            let middle = pixels[row][column];
            assert_eq!(middle == PATTERN, maze.walls((x, y)) == Some(15));
            assert_eq!(middle == ENTRY, maze.entry() == (x, y).into());
            assert_eq!(middle == EXIT, maze.exit() == (x, y).into());
            path_cells += usize::from(middle == PATH);
            let sides = [
                pixels[row][column + pitch / 2],
                pixels[row + pitch / 2][column],
            ];
            for (way, ink) in [East, South].into_iter().zip(sides) {
                let inks = if maze.is_open((x, y), way) {
                    [FLOOR, PATH]
                } else {
                    [WALL, PATTERN]
                };
                assert!(inks.contains(&ink), "{way} of {x},{y} is {ink:?}");
            }
        }
        assert_eq!(path_cells, maze.path().len() - 1);
    }
}

#[test]
fn each_format_draws_the_path_only_on_request() {
    for (name, start) in [
        ("m.png", &b"\x89PNG"[..]),
        ("m.svg", b"<"),
        ("m.pdf", b"%PDF"),
    ] {
        let scratch = with_config(CONFIG);
        let picture = |more: &[&str]| {
            let run = scratch.run(&[&["maze", "config.txt", "--export", name], more].concat());
            assert!(
                run.stdout.is_empty() && run.stderr.contains("seed 42"),
                "{run:?}"
            );
            fs::read(scratch.path(name)).unwrap()
        };
        let (solved, unsolved) = (picture(&["--solution"]), picture(&[]));
        assert!(solved.starts_with(start) && solved != unsolved);
        assert_eq!(scratch.read("maze.txt"), known_maze());
        if name == "m.png" {
            assert!(!pixels(&scratch, name).concat().contains(&PATH));
        }
    }
}

#[test]
fn any_seed_can_stand_in_a_caption() {
    let scratch = with_config(CONFIG);
    for name in ["m.svg", "m.pdf"] {
        scratch
            .run(&["maze", "config.txt", "--seed", "<b>迷路", "--export", name])
            .succeeded();
    }
    let svg = scratch.read("m.svg");
    assert!(svg.contains("迷路") && !svg.contains("<b>"));
}

#[test]
fn a_pdf_names_its_file_in_every_letter_that_the_font_has() {
    let scratch = Scratch::new();
    // The title repeats the caption, as UTF-16 in hex digits.
    let lukasz = b"01410075006B00610073007A";
    for (command, file) in [("show", "Łukasz.txt"), ("check", "Łukasz迷.txt")] {
        scratch.write(file, known_maze());
        scratch
            .run(&["maze", command, file, "--export", "m.pdf"])
            .succeeded();
        let pdf = fs::read(scratch.path("m.pdf")).unwrap();
        assert!(pdf.windows(lukasz.len()).any(|bytes| bytes == lukasz));
    }
}

#[test]
fn a_picture_that_cannot_be_written_stops_everything() {
    let sized = |width, height| CONFIG.replace("=20", width).replace("=15", height);
    for (config, name, naming) in [
        (
            CONFIG.replace("maze.txt", "m.svg"),
            "./m.svg",
            "would replace m.svg",
        ),
        (CONFIG.to_owned(), "nowhere/m.png", "nowhere"),
        (sized("=2001", "=2000"), "m.pdf", "export to a .png file"),
        (sized("=500000", "=15"), "m.png", "cells on a side"),
    ] {
        let scratch = with_config(&config);
        scratch
            .run(&["maze", "config.txt", "--export", name])
            .refused(naming);
        assert_eq!(fs::read_dir(scratch.path("")).unwrap().count(), 1);
    }

    let scratch = with_config(CONFIG);
    scratch.write("m.svg", known_maze());
    scratch
        .run(&["maze", "show", "m.svg", "--export", "m.svg"])
        .refused("would replace");
    assert_eq!(
        scratch
            .run(&["maze", "config.txt", "--export", "m.gif"])
            .code,
        2
    );
    assert_eq!(scratch.run(&["maze", "config.txt", "--solution"]).code, 2);
}

#[cfg(unix)]
#[test]
fn a_dangling_link_on_either_side_does_not_hide_the_output_file() {
    for (link, target) in [("m.svg", "maze.txt"), ("maze.txt", "m.svg")] {
        let scratch = with_config(CONFIG);
        std::os::unix::fs::symlink(target, scratch.path(link)).unwrap();
        let run = scratch.run(&["maze", "config.txt", "--export", "m.svg"]);
        run.refused("would replace maze.txt");
        assert!(!scratch.path(target).exists());
    }
}

#[test]
fn a_picture_too_long_for_viewers_is_written_with_a_warning() {
    for (width, name, warns) in [
        (16_383, "m.png", false),
        (16_384, "m.png", true),
        (8190, "m.svg", false),
        (8191, "m.svg", true),
    ] {
        let scratch = Scratch::new();
        let maze = MazeGenerator::new(width, 2)
            .perfect(true)
            .seed(1)
            .generate();
        scratch.write("maze.txt", maze.unwrap().to_hex());
        let run = scratch.run(&["maze", "show", "maze.txt", "--export", name]);
        assert_eq!(run.succeeded().stderr.contains("32767"), warns, "{width}");
        assert!(scratch.path(name).exists());
    }
}
