//! The cover: its measures, where its text stands, its keys, and the files of `--cover`.

use tool::book::{Book, BookError};
use tool::picture::Fonts;

use crate::common::Scratch;

/// A 6x9in book with these `keys`, whose `count` tiny mazes take a page each.
fn text(keys: &str, count: usize) -> String {
    let chapter = format!("[[chapter]]\npuzzle = 'maze'\nsize = 5\nlevel = 1\ncount = {count}");
    format!(
        "title = 'Twists'\nauthor = 'Ann Lee'\npaper = '6x9in'\nanswers = 'none'\nseed = 1\n{keys}\n{chapter}"
    )
}

/// A white PNG.
fn png(width: u32, height: u32) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_depth(png::BitDepth::One);
    let mut writer = encoder.write_header().unwrap();
    writer
        .write_image_data(&vec![255; (width.div_ceil(8) * height) as usize])
        .unwrap();
    writer.finish().unwrap();
    file
}

/// The book of `text`, in which any file is a PNG of the size in its name, such as `40x60.png`.
fn book(text: &str) -> Result<Book, BookError> {
    let mut files = |name: &str| {
        let (width, height) = name
            .trim_end_matches(".png")
            .split_once('x')
            .ok_or("no such file")?;
        Ok(png(width.parse().unwrap(), height.parse().unwrap()))
    };
    Book::generate(text, &mut files, Fonts::default(), &1.into(), |_, _| ())
}

/// The book's number of pages, the width of its spine in inches, and its cover as SVG.
fn cover(text: &str) -> Result<(usize, f64, String), String> {
    let book = book(text).map_err(|error| error.to_string())?;
    let pages = book.lay_out().unwrap();
    let cover = book.cover(&pages).map_err(|error| error.to_string())?;
    assert!((cover.inches().0 - 12.25 - cover.spine_inches()).abs() < 1e-9);
    Ok((pages.pages(), cover.spine_inches(), cover.svg()))
}

#[test]
fn a_cover_tells_the_truth_about_its_book() {
    let keys = "stock = 'cream'\n[cover]\ncolor = '#102030'\nblurb = 'Find <b> & co'";
    let (pages, spine, svg) = cover(&text(keys, 19)).unwrap();
    assert_eq!((pages, (spine * 1e4).round()), (24, 600.0));
    for part in [
        "Twists<",
        "Ann Lee<",
        ">19<",
        "19 mazes<",
        "Find &lt;b&gt; &amp; co",
        "#102030",
    ] {
        assert!(svg.contains(part), "{part}");
    }
    assert!(!svg.contains("answer at the back") && !svg.contains("levels of"));
    assert!(!svg.contains("rotate(90 "), "so thin a spine has no text");
}

#[test]
fn from_80_pages_the_spine_has_text_that_keeps_clear_of_the_folds() {
    let (pages, spine, svg) = cover(&text("spine = '0.3in'", 75)).unwrap();
    assert_eq!((pages, (spine * 1e4).round()), (80, 3000.0));
    let line = svg
        .split("rotate(90 ")
        .nth(1)
        .unwrap()
        .lines()
        .nth(1)
        .unwrap();
    let size = line
        .split("font-size=\"")
        .nth(1)
        .unwrap()
        .split('"')
        .next()
        .unwrap();
    let inches = size.parse::<f64>().unwrap() / 96.0;
    assert!(line.contains("Twists") && line.contains("Ann Lee"));
    assert!((0.12..=0.3 - 0.125).contains(&inches), "{inches}");
}

#[test]
fn a_picture_under_300_dpi_is_refused_with_the_size_that_would_do() {
    let error = cover(&text("[cover]\npicture = '613x1000.png'", 19)).unwrap_err();
    assert_eq!(
        error,
        "line 7: 613x1000.png: the picture would print at 100 dpi, and a cover needs 300; give one of at least 1838x2775 pixels"
    );
}

#[test]
fn a_blurb_that_would_be_too_small_to_read_is_refused() {
    let keys = format!("[cover]\nblurb = \"{}\"", "line\\n".repeat(60));
    assert!(
        cover(&text(&keys, 19))
            .unwrap_err()
            .contains("shorten the blurb")
    );
}

#[test]
fn long_titles_fit_the_designed_pages_of_a_small_book_in_large_print() {
    let words = "Wonderful puzzles for everyone, young and old, at home or away";
    for length in [15, 30, 60] {
        let title = &words[..length];
        let keys =
            format!("title = '{title}'\nsubtitle = '{title}'\npaper = '4x6in'\nlarge_print = true");
        let text = format!(
            "{keys}\n[[chapter]]\ntitle = '{}'\npuzzle = 'maze'\nsize = 5",
            &words[..length / 2]
        );
        assert_eq!(
            book(&text)
                .unwrap()
                .lay_out()
                .err()
                .map(|error| error.to_string()),
            None,
            "{length}"
        );
    }
}

#[test]
fn a_wrong_key_is_refused_with_its_line() {
    for (keys, message) in [
        (
            "stock = 'glossy'",
            "line 6: stock: give white, cream or color",
        ),
        (
            "spine = 0.5",
            "line 6: spine: give a width of up to 4in with its unit",
        ),
        ("spine = '8in'", "line 6: spine: give a width"),
        ("cover = 'red'", "line 6: cover: write the line [cover]"),
        (
            "[cover]\ncolor = '#12'",
            "line 7: color: give a colour such as",
        ),
        (
            "[cover]\nlang = 'pt'",
            "line 7: lang: it holds for the whole book; move it above",
        ),
        (
            "[cover]\nimage = 'a'",
            "the keys here are color, blurb, picture",
        ),
        ("[cover]\npicture = 'lost.png'", "line 7: no such file"),
        (
            "spine = '9mm'\n[cover]\nspine = '8mm'",
            "line 8: spine: it is given twice",
        ),
    ] {
        let error = book(&text(keys, 1)).err().unwrap().to_string();
        assert!(error.contains(message), "{keys}: {error}");
    }
}

#[test]
fn the_command_writes_both_files_or_neither() {
    let scratch = Scratch::new();
    let run = |cover| scratch.run(&["book", "b.toml", "--export", "b.pdf", "--cover", cover]);
    scratch.write("b.toml", text("", 3));
    scratch.write("b.pdf", "old");
    run("c.pdf").refused("24 to 828 pages, and at most 590 at 8.5x11in");
    run("./b.pdf").refused("a file each");
    assert!(scratch.read("b.pdf") == "old" && !scratch.path("c.pdf").exists());

    scratch.write("b.toml", text("", 19));
    run("c.pdf").succeeded();
    let [book, cover] = ["b.pdf", "c.pdf"].map(|name| {
        String::from_utf8_lossy(&std::fs::read(scratch.path(name)).unwrap()).into_owned()
    });
    assert!(book.contains("/Count 24") && !book.contains("/Outlines"));
    assert!(cover.contains("/Count 1") && cover.contains("/TrimBox [9 9 876.89"));
}
