//! `--icons`: drawings, a user's own pictures, and the pairs that tell a story.

use std::collections::HashSet;

use tool::book::Book;
use tool::maze::{Icon, Icons, IconsError};
use tool::picture::{Fonts, ImageError};

use crate::common::Scratch;

/// A PNG of one colour.
fn png((width, height): (u32, u32), colour: [u8; 3]) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(png::ColorType::Rgb);
    let pixels = colour.repeat((width * height) as usize);
    let mut writer = encoder.write_header().unwrap();
    writer.write_image_data(&pixels).unwrap();
    writer.finish().unwrap();
    file
}

/// The SVG of a small maze with these `icons`, and with `more` flags.
fn sheet(scratch: &Scratch, icons: &str, more: &[&str]) -> String {
    let flags = [
        "maze", "generate", "--level", "1", "--export", "m.svg", "--icons", icons,
    ];
    scratch.run(&[&flags, more].concat()).succeeded();
    scratch.read("m.svg")
}

#[test]
fn the_names_of_the_plain_shapes_are_icons_too() {
    for name in tool::Shape::names() {
        assert!(name.parse::<Icon>().is_ok(), "{name}");
    }
    let scratch = Scratch::new();
    let drawn = |icons| sheet(&scratch, icons, &["--seed", "1"]);
    assert_eq!(drawn("Cat, fish"), drawn("🐈,🐟"));
    assert_ne!(drawn("cat,hexagon"), drawn("cat,butterfly"));
}

#[test]
fn auto_tells_a_story_in_the_pages_language_and_leaves_the_maze_as_it_is() {
    let scratch = Scratch::new();
    for (language, start) in [
        ("en", ">Help "),
        ("pt", ">Ajude "),
        ("pt-PT", ">Ajuda "),
        ("es", ">Ayuda a"),
    ] {
        let page = sheet(&scratch, "auto", &["--seed", "4", "--lang", language]);
        assert!(page.replace('\u{200e}', "").contains(start), "{language}");
    }
    let maze = |more: &[&str]| {
        scratch
            .run(&[&["maze", "generate", "--seed", "4"], more].concat())
            .succeeded()
            .stdout
    };
    assert_eq!(maze(&["--icons", "auto"]), maze(&[]));
}

#[test]
fn a_users_picture_is_drawn_in_its_own_proportions_and_is_never_replaced() {
    let scratch = Scratch::new();
    scratch.write("me.png", png((40, 20), [200, 0, 0]));
    let page = sheet(&scratch, "me.png,rocket", &["--seed", "1"]);
    let image = page
        .lines()
        .find(|line| line.starts_with("<image"))
        .unwrap();
    let numbers: Vec<f64> = image
        .split('"')
        .filter_map(|part| part.parse().ok())
        .collect();
    assert!((numbers[2] / numbers[3] - 2.0).abs() < 0.01, "{numbers:?}");
    let run = scratch.run(&[
        "maze",
        "generate",
        "--icons",
        "me.png,cat",
        "--export",
        "me.png",
    ]);
    run.refused("would replace me.png");
}

#[test]
fn bad_icons_are_refused_with_their_cause() {
    for text in ["", "cat", "cat,", "cat,dog,fish"] {
        assert_eq!(
            text.parse::<Icons>().unwrap_err(),
            IconsError::NotTwoIcons,
            "{text}"
        );
    }
    let unknown = "cat,rokcet".parse::<Icons>().unwrap_err();
    assert!(unknown.to_string().contains("nearest are rocket"));
    let whole = png((9, 9), [0; 3]);
    assert_eq!(
        Icon::read(&whole[..45]).unwrap_err(),
        ImageError::BadPicture
    );
    assert_eq!(
        Icon::read(b"\xff\xd8\xff\xe0").unwrap_err(),
        ImageError::BadPicture
    );
    assert_eq!(Icon::read(b"GIF89a").unwrap_err(), ImageError::NotPngOrJpeg);
    let wide = Icon::read(&png((8193, 1), [0; 3])).unwrap_err();
    assert_eq!(wide, ImageError::PictureTooLarge { most: 8192 });
}

#[test]
fn a_series_tells_sixty_stories_before_it_repeats_one() {
    let chapter = "[[chapter]]\npuzzle = 'maze'\nsize = 4\nlevel = 1\nicons = 'auto'\ncount = 60";
    let mut files = |_: &str| Err(String::new());
    let book = Book::generate(chapter, &mut files, Fonts::default(), &1.into(), |_, _| ()).unwrap();
    let pages = book.lay_out().unwrap();
    let svgs: String = (5..65).map(|page| pages.page_svg(page)).collect();
    let stories: HashSet<_> = svgs
        .lines()
        .filter_map(|line| Some(line.split_once("Help ")?.1))
        .collect();
    assert_eq!(stories.len(), 60);
}
