//! Masks, and the shapes that make them.

use super::figure::Figure;
use super::*;
use crate::picture::Drawing;

/// The rows of a text's shape at its own size.
fn read(text: &str) -> Result<String, ShapeError> {
    let shape = Shape::read(text.as_bytes())?;
    Ok(shape.mask(shape.own_size().unwrap())?.to_string())
}

/// A PNG of grey and alpha pixels.
fn png((width, height): (u32, u32), pixel: impl Fn(u32, u32) -> [u8; 2]) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(png::ColorType::GrayscaleAlpha);
    let pixels = (0..width * height).flat_map(|at| pixel(at % width, at / width));
    let mut writer = encoder.write_header().unwrap();
    writer
        .write_image_data(&pixels.collect::<Vec<_>>())
        .unwrap();
    writer.finish().unwrap();
    file
}

#[test]
fn every_figure_is_one_piece_at_every_size() {
    for figure in Figure::ALL {
        let shape = Shape::named(&figure.name().to_uppercase()).unwrap();
        for size in (3..24)
            .map(|side| (side, side))
            .chain([(40, 7), (5, 31), (130, 130)])
        {
            let mask = shape.mask(size).unwrap();
            assert_eq!((mask.size(), mask.pieces().len()), (size, 1), "{mask}");
            let (width, height) = mask.trimmed().size();
            assert!(
                size.0.min(size.1) < 9 || width + height + 4 >= size.0 + size.1,
                "{mask}"
            );
        }
    }
}

#[test]
fn a_text_is_read_however_it_is_spaced() {
    for text in [
        ".#.\n###\n",
        "\u{feff}\r\n   #\r\n  ###  \r\n\r\n",
        ". # .\n# # #",
        "   #\n # # #",
        ",#,\n#,#,#",
        "\t#\n#\t#\t#",
        ";\"#\";\n#;#;#",
    ] {
        assert_eq!(read(text).unwrap(), ".#.\n###\n", "{text:?}");
    }
    assert_eq!(read(" #\n #").unwrap(), "#\n#\n");
}

#[test]
fn a_bad_text_is_refused_with_its_line() {
    let message = |text| read(text).unwrap_err().to_string();
    assert!(message("##\n#x").starts_with("line 2: \"x\""));
    assert!(
        message("\n##.\n..#").contains("2 pieces, of which the second starts at line 3, column 3")
    );
    assert_eq!(read("...\n"), Err(ShapeError::Empty));
    assert_eq!(read("JFIF\0"), Err(ShapeError::NotTextOrPng));
    assert_eq!(read(""), Err(ShapeError::Empty));
    assert!(message(&"#".repeat(5000)).contains("4096"));
}

#[test]
fn a_picture_is_cropped_and_scaled_without_its_specks() {
    let ink = |x, y| (10..50).contains(&x) && (20..40).contains(&y) && (x < 20 || y >= 30);
    let on_white = png((64, 48), |x, y| {
        [if ink(x, y) || x + y == 0 { 30 } else { 250 }, 255]
    });
    let on_nothing = png((64, 48), |x, y| [0, if ink(x, y) { 255 } else { 0 }]);
    for file in [&on_white, &on_nothing] {
        let shape = Shape::read(file).unwrap();
        assert_eq!(
            shape.mask(shape.size_for(4)).unwrap().to_string(),
            "#...\n####\n"
        );
    }
    assert_eq!(
        Shape::from_png(&on_white[..60]),
        Err(ShapeError::BadPicture)
    );
    assert_eq!(
        Shape::from_png(&png((2, 2), |_, _| [255, 255])),
        Err(ShapeError::Empty)
    );
}

#[test]
fn a_shape_that_falls_apart_names_a_size_that_would_do() {
    let dumbbell = png((90, 30), |x, y| {
        [
            0,
            255 * u8::from(!(30..60).contains(&x) || (14..17).contains(&y)),
        ]
    });
    let shape = Shape::from_png(&dumbbell).unwrap();
    let Err(ShapeError::FallsApart { would_do, .. }) = shape.mask((9, 3)) else {
        panic!("the bar is a third of a cell thick");
    };
    assert_eq!(shape.mask(would_do.unwrap()).unwrap().pieces().len(), 1);
}

#[test]
fn the_outline_leaves_out_the_rim_of_a_hole() {
    let mask = Mask::from_fn((4, 3), |point| point != Point::new(1, 1) && point.x < 3);
    let outline = mask.outline();
    assert_eq!((mask.count(), outline.len()), (8, 12));
    assert!(outline.contains(&(Point::new(2, 1), Direction::East)));
    assert!(!outline.contains(&(Point::new(2, 1), Direction::West)));
}

#[test]
fn the_figures_have_the_cells_that_seeds_depend_on() {
    let heart = Shape::named("heart").unwrap().mask((9, 8)).unwrap();
    assert_eq!(
        heart.to_string(),
        ".##...##.\n####.####\n#########\n#########\n.#######.\n..#####..\n...###...\n....#....\n"
    );
    let checksum = |figure: &Figure| {
        let shape = Shape::named(figure.name()).unwrap();
        let masks = [(11, 11), (20, 15), (32, 32), (131, 129)]
            .map(|size| shape.mask(size).unwrap().to_string());
        miniz_oxide::mz_adler32_oxide(1, masks.concat().as_bytes())
    };
    assert_eq!(
        Figure::ALL.iter().map(checksum).collect::<Vec<_>>(),
        [
            0x1ce3_a82c,
            0x2c90_a162,
            0x2f77_7ca5,
            0x73e1_05b0,
            0x1e3f_46a8,
            0x4f6b_28b5,
            0x932a_e8cc,
            0xa134_8eb1,
            0x0265_0660,
            0x7065_4527,
            0x2833_df4d,
            0x7f13_7481,
            0xf0d7_6490,
            0xbd26_48a2
        ]
    );
}

#[test]
fn a_pale_picture_is_what_differs_from_its_background() {
    let mask = |ink: [u8; 2], background: [u8; 2]| {
        let file = png((30, 30), |x, y| if x + y < 20 { ink } else { background });
        Shape::from_png(&file).unwrap().mask((6, 6))
    };
    let black = mask([0, 255], [255, 255]);
    assert_eq!(mask([190, 255], [255, 255]), black);
    assert_eq!(mask([255, 255], [180, 255]), black);
    assert_eq!(mask([255, 255], [255, 0]), black);
}

#[test]
fn a_picture_with_a_dark_rim_has_a_dark_background() {
    // The cross reaches the rim with one tip, and would cut a dark shape into pieces.
    let cross = |ink: [u8; 2], background: [u8; 2]| {
        let is_ink = |x: u32, y: u32| {
            (x.abs_diff(30) < 3 && y < 58) || (y.abs_diff(30) < 8 && x.abs_diff(30) < 29)
        };
        let file = png((61, 61), |x, y| if is_ink(x, y) { ink } else { background });
        Shape::from_png(&file).unwrap()
    };
    let on_white = cross([0, 255], [255, 255]);
    assert_eq!(cross([255, 255], [0, 255]), on_white);
    assert_eq!(cross([90, 255], [0, 255]), on_white);
    assert_eq!(cross([0, 0], [0, 255]), on_white);
    let all_black = Shape::from_png(&png((4, 2), |_, _| [0, 255])).unwrap();
    assert_eq!(all_black.mask((2, 1)).unwrap().to_string(), "##\n");
}

#[test]
fn a_drawing_is_one_solid_piece_at_every_size() {
    // A line drawing, a drawing in many pieces, a thin one and a tiny one.
    for name in ["🐑", "🐾", "⚓", "⚪"] {
        let shape = Shape::from(name.parse::<Drawing>().unwrap());
        for size in [(1, 1), (5, 5), (9, 12), (40, 7)] {
            let mask = shape.mask(size).unwrap();
            assert_eq!(
                (mask.size(), mask.pieces().len()),
                (size, 1),
                "{name}\n{mask}"
            );
        }
        assert_eq!(shape.outline().len(), 1, "{name}");
    }
}

#[test]
fn an_outline_follows_the_true_shape_and_not_its_cells() {
    let rims = Shape::named("ring").unwrap().outline();
    assert_eq!(rims.len(), 2);
    for (rim, radius) in rims.iter().zip([0.5, 0.2]) {
        let is_on_circle = |&(x, y): &(f64, f64)| ((x - 0.5).hypot(y - 0.5) - radius).abs() < 0.005;
        assert!(rim.len() > 50 && rim.iter().all(is_on_circle));
    }
}

#[test]
fn growing_reaches_as_far_in_every_direction() {
    let dot = Mask::from_fn((9, 9), |point| point == Point::new(4, 4));
    let disc = "...#...\n.#####.\n.#####.\n#######\n.#####.\n.#####.\n...#...\n";
    assert_eq!(dot.grown(3).trimmed().to_string(), disc);
}

#[test]
fn a_misspelt_shape_is_offered_plain_shapes_and_drawings() {
    for (text, meant) in [("hexagn", "hexagon"), ("rockt", "rocket")] {
        assert_eq!(text.parse::<Shape>().unwrap_err().nearest[0], meant);
    }
}

#[test]
fn a_thin_outline_is_filled_and_a_thick_one_stays_a_ring() {
    let diamond = |thickness: u32| {
        let is_ink =
            |x: u32, y: u32| (61 - thickness..61).contains(&(x.abs_diff(60) + y.abs_diff(60)));
        let file = png((121, 121), |x, y| [0, 255 * u8::from(is_ink(x, y))]);
        Shape::from_png(&file).unwrap().mask((20, 20)).unwrap()
    };
    for thickness in [1, 2, 4] {
        assert_eq!(diamond(thickness), diamond(61), "{thickness}");
    }
    assert!(diamond(16).holes().count() > 50);
}
