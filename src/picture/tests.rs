//! The formats, read back as a viewer would read them, and the setting of text.

use std::io;

use super::*;
use crate::export::Picture;

const PEN: Pen = Pen {
    width: 0.5,
    colour: Colour(255, 0, 16),
    cap: Cap::Square,
};
const LETTERS: TextStyle = TextStyle::new(2.0);

/// A file of two pages with the same drawing.
fn written(
    format: Format,
    size: (f64, f64),
    draw: impl Fn(&mut Canvas<'_>) -> io::Result<()>,
) -> io::Result<Vec<u8>> {
    let document = surface::Document {
        title: "a <b> (c",
        author: "",
        language: "pt-BR",
        bleed: 1.0,
        sizes: &[size; 2],
        bookmarks: &[],
        pixels_per_unit: 10.0,
        finish: surface::Finish::default(),
        fonts: &Fonts::default(),
    };
    let mut file = Vec::new();
    document.write(format, &mut file, |canvas, _| draw(canvas))?;
    Ok(file)
}

/// The operations of all a PDF's streams, unpacked.
fn operations(file: &[u8]) -> String {
    let unpacked = memchr::memmem::find_iter(file, b"\nstream\n").flat_map(|start| {
        miniz_oxide::inflate::decompress_to_vec_zlib(&file[start + 8..]).unwrap()
    });
    unpacked.map(char::from).collect()
}

#[test]
fn svg_joins_lines_of_one_pen_and_keeps_text_as_text() {
    let file = written(Format::Svg, (8.0, 6.0), |canvas| {
        canvas.line(PEN, (0.0, 0.0), (1.0, 0.25))?;
        canvas.polyline(PEN, [(1.0, 1.0), (2.0, 1.0), (2.0, 2.0)])?;
        canvas.fill_box(Colour::BLACK, (1.0, 2.0), (3.0, 1.0))?;
        canvas.outline(PEN, (2.0, 2.0), (2.0, 4.0), 1.0)?;
        canvas.text(LETTERS, (4.0, 3.0), "<ж&\x1b\u{ffff}")
    });
    let svg = String::from_utf8(file.unwrap()).unwrap();
    for part in [
        r#"width="80" height="120" viewBox="0 0 80 120""#,
        "<title>a &lt;b&gt; (c</title>",
        "translate(0 60)",
        r#"d="M0 0L10 2.5M10 10L20 10L20 20""#,
        r#"stroke="none" d="M10 20L40 20L40 30L10 30Z""#,
        r#"d="M30 20L30 40A10 10 0 0 1 20 50A"#,
        ">&lt;ж&amp;\\u{1b}\u{fffd}</text>",
    ] {
        assert!(svg.contains(part), "{part} is not in {svg}");
    }
}

#[test]
fn a_long_line_loses_no_piece_and_the_table_finds_every_object() {
    let points = (0..=120_000).map(|x| (f64::from(x), 1.0));
    let file = written(Format::Pdf, (9.0, 6.0), |canvas| {
        canvas.polyline(PEN, points.clone())
    })
    .unwrap();
    assert_eq!(operations(&file).matches(" l\n").count(), 2 * 120_000);

    let text: String = file.iter().map(|&byte| char::from(byte & 127)).collect();
    assert!(text.contains("/MediaBox [0 0 9 6]") && text.contains("/Count 2"));
    assert!(text.contains("/TrimBox [1 1 8 5]") && text.contains("/Lang (pt-BR)"));
    let table: usize = text.lines().nth_back(1).unwrap().parse().unwrap();
    let entries = text[table..].lines().filter(|line| line.ends_with(" n"));
    assert!(entries.clone().count() > 8, "a page takes several streams");
    for (number, entry) in (1..).zip(entries) {
        let offset: usize = entry[..10].parse().unwrap();
        assert!(text[offset..].starts_with(&format!("{number} 0 obj")));
    }
}

#[test]
fn a_pdf_embeds_only_the_glyphs_that_it_shows_and_says_what_they_are() {
    let text = |canvas: &mut Canvas<'_>| canvas.text(LETTERS, (3.0, 3.0), "A\u{303}ЖΩ");
    let file = written(Format::Pdf, (6.0, 9.0), text).unwrap();
    assert!(file.len() < 20_000 && memchr::memmem::find(&file, b"+DejaVuSans").is_some());
    let streams = operations(&file);
    for pair in ["<0001> <00C3>", "<0002> <0416>", "<0003> <03A9>"] {
        assert!(streams.contains(pair), "{pair}");
    }
}

#[test]
fn only_a_visible_letter_that_no_font_has_stops_a_pdf() {
    let with = |text: &'static str| {
        written(Format::Pdf, (6.0, 9.0), move |canvas| {
            canvas.text(LETTERS, (3.0, 3.0), text)
        })
    };
    let message = with("a迷").unwrap_err().to_string();
    assert!(message.contains("\"迷\" (U+8FF7), which is in \"a迷\"") && message.contains("--font"));
    with("\u{2067}a\u{200d}\u{3164}\u{e0001}\u{3000}\u{2028}\t\u{ad}\u{fe0f}。b\u{feff}").unwrap();
}

#[test]
fn text_is_kerned_joined_and_put_in_reading_order() {
    let fonts = Fonts::default();
    assert!(fonts.width("AV") < fonts.width("A") + fonts.width("V"));
    let shown = |text| {
        let line = fonts.shape(text, false);
        let clusters = line.clusters.iter().map(|cluster| cluster.text.as_str());
        clusters.collect::<String>()
    };
    assert_eq!(shown("a אב 12 b"), "a 12 בא b");
    let ids = |text| -> Vec<_> {
        let line = fonts.shape(text, false);
        line.clusters
            .iter()
            .map(|cluster| cluster.glyphs[0].0)
            .collect()
    };
    assert!(!ids("ببب").contains(&ids("ب")[0]));
}

#[test]
fn the_preferred_font_comes_first_and_the_finder_last() {
    let name_of = |fonts: &Fonts, text| {
        fonts.shape(text, false).clusters[0]
            .font
            .name(harfrust::font::name::NameId::FAMILY_NAME)
    };
    let mut fonts = Fonts::default();
    assert_eq!(fonts.prefer(b"OTTO".to_vec()), Err(FontError::BadFont));
    fonts.fall_back_on(|_| Font::new(dejavu::serif::italic().to_vec(), 0).ok());
    assert_eq!(name_of(&fonts, "𝐴"), "DejaVu Serif");
    fonts.prefer(dejavu::sans_mono::regular().to_vec()).unwrap();
    assert_eq!(name_of(&fonts, "a"), "DejaVu Sans Mono");
    assert_eq!(name_of(&fonts, "א"), "DejaVu Sans");
}

#[test]
fn a_glyph_that_stands_for_two_texts_gets_a_code_for_each() {
    // Among right-to-left letters, ( is drawn with the glyph of ).
    let text = |canvas: &mut Canvas<'_>| {
        canvas.text(LETTERS, (3.0, 3.0), "e\u{323}\u{301} e\u{323} )")?;
        canvas.text(LETTERS, (3.0, 5.0), "س(لا")
    };
    let streams = operations(&written(Format::Pdf, (6.0, 9.0), text).unwrap());
    for text in ["1EB90301", "1EB9", "0029", "0028", "0644", "0627"] {
        assert!(streams.contains(&format!("> <{text}>")), "{text}");
    }
}

#[test]
fn a_variable_font_is_regular_and_fonts_that_cannot_print_are_refused() {
    let mut fonts = Fonts::default();
    fonts
        .prefer(include_bytes!("../../fixtures/book/fonts/variable.ttf").into())
        .unwrap();
    let line = fonts.shape("I", false);
    let bar = line.clusters[0]
        .outline((0.0, 0.0), (1000.0, 1000.0))
        .unwrap();
    assert!(
        matches!(bar[2], Segment::Line((x, _)) if (x - 200.0).abs() < 0.1),
        "{bar:?}"
    );
    assert!(!line.clusters[0].font.can_subset);

    let colour = include_bytes!("../../fixtures/book/fonts/colour.ttf");
    assert_eq!(fonts.prefer(colour.into()), Err(FontError::ColourFont));
    for (licence, is_allowed) in [(2_u16, false), (0x100, false), (0x200, false), (8, true)] {
        let mut file = dejavu::sans_mono::regular().to_vec();
        let entry = memchr::memmem::find(&file, b"OS/2").unwrap();
        let table = u32::from_be_bytes(file[entry + 8..][..4].try_into().unwrap()) as usize;
        file[table + 8..][..2].copy_from_slice(&licence.to_be_bytes());
        assert_eq!(
            fonts.prefer(file).err(),
            (!is_allowed).then_some(FontError::RestrictedFont)
        );
    }
}

#[test]
fn a_png_has_the_drawings_pixels_and_a_long_loop_still_closes() {
    let picture = Picture {
        title: "",
        size: (8.0, 6.0),
        pixels_per_unit: 10.0,
        fonts: &Fonts::default(),
    };
    let top = (0..=5000).map(|step| Segment::Line((1.0 + f64::from(step) / 1000.0, 1.0)));
    let rest = [Segment::Line((1.0, 5.0)), Segment::Close];
    let (path, mut file) = (
        std::iter::once(Segment::Move((1.0, 1.0)))
            .chain(top)
            .chain(rest),
        Vec::new(),
    );
    let drawn = picture.write(Format::Png, &mut file, |canvas| {
        canvas.stroke(PEN, path.clone())?;
        canvas.disc(Colour::BLACK, (8.0, 6.0), 2.0)
    });
    drawn.unwrap();
    let mut reader = ::png::Decoder::new(io::Cursor::new(file))
        .read_info()
        .unwrap();
    let mut pixels = vec![0; 80 * 60 * 3];
    reader.next_frame(&mut pixels).unwrap();
    let at = |x: usize, y: usize| &pixels[(y * 80 + x) * 3..][..3];
    assert_eq!([at(10, 30), at(55, 10)], [[255, 0, 16]; 2]);
    assert_eq!([at(20, 20), at(63, 43)], [[255; 3]; 2]);
    assert_eq!(at(67, 50), [0; 3]);
}
