//! The formats, read back as a viewer would, and the layout of a puzzle that is only a box.

use std::io::{self, Write};

use super::*;
use crate::random::Seed;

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
    let document = canvas::Document {
        title: "a <b> (c",
        author: "",
        sizes: &[size; 2],
        bookmarks: &[],
        pixels_per_unit: 10.0,
        finish: canvas::Finish::default(),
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
    assert!(message.contains("\"迷\" (U+8FF7)") && message.contains("--font"));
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
        assert_eq!(streams.matches(&format!("> <{text}>")).count(), 1, "{text}");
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
fn lines_break_where_unicode_allows_and_keep_their_paragraphs_direction() {
    let fonts = Fonts::default();
    let lines = |text| {
        let phrase = flow::Phrase::new(text, Colour::BLACK, false, &fonts);
        Vec::from_iter(phrase.lines(0.1, 0.0).map(|line| phrase.directed(line.0)))
    };
    let unmarked = |text| lines(text).join("|").replace('\u{200e}', "");
    assert_eq!(unmarked("「猫」だ。ちょっと"), "「猫」|だ。|ちょっ|と");
    assert_eq!(
        unmarked("well-known ? so\u{ad}ft"),
        "well-|known ?|so\u{ad}ft"
    );
    let second = fonts.shape(&lines("שלום abc!")[1], false);
    assert!(second.right_to_left && second.clusters[0].text == "!");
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

/// Fills its box with this colour, or with the next for its answer.
const INK: u8 = 0xa0;

struct Dummy {
    size: (f64, f64),
    notes: Notes,
    file: String,
}

impl Printable for Dummy {
    fn name(&self, language: Language) -> &'static str {
        language.pick(["Box", "Caixa", "Caja"])
    }

    fn instruction(&self, _: Language) -> String {
        "Look.".into()
    }

    fn size(&self) -> (f64, f64) {
        self.size
    }

    fn draw(&self, canvas: &mut Canvas<'_>, rendition: Rendition) -> io::Result<()> {
        canvas.fill_box(Colour(INK + rendition as u8, 0, 0), (0.0, 0.0), self.size)
    }

    fn notes(&self, _: Rendition, _: Language) -> Notes {
        self.notes.clone()
    }
}

impl Generated for Dummy {
    fn write_file(&self, out: &mut dyn Write) -> io::Result<()> {
        out.write_all(self.file.as_bytes())
    }

    fn json(&self) -> impl serde::Serialize {
        serde_json::json!({ "width": self.size.0 })
    }
}

fn dummy(size: (f64, f64), items: usize, file: String) -> Dummy {
    let item = |number| ListItem {
        text: format!("w{number}w{}", " and more".repeat(number % 7)),
        colour: Colour::BLACK,
    };
    let notes = Notes {
        paragraphs: vec![blanks([3, 4]); items.min(1)],
        list: (0..items).map(item).collect(),
    };
    Dummy { size, notes, file }
}

/// The SVG of each page of a booklet of `count` boxes.
fn pages(count: usize, size: (f64, f64), items: usize, layout: &Layout) -> Vec<String> {
    let make = |_, seed: &Seed| Ok::<_, ()>(dummy(size, items, seed.to_string()));
    let (puzzles, fonts) = (
        series(&7.into(), count, make, |_| ()).unwrap(),
        Fonts::default(),
    );
    let booklet = Booklet::new(&puzzles, layout, &fonts);
    (0..booklet.pages())
        .map(|page| booklet.page_svg(page))
        .collect()
}

/// The first number that follows `mark` in `text`.
fn number_after(text: &str, mark: &str) -> f64 {
    let rest = text.split_once(mark).unwrap().1;
    rest.split('"').next().unwrap().parse().unwrap()
}

/// The left, top, right and bottom of each box of `rendition`.
fn boxes(page: &str, rendition: Rendition) -> Vec<[f64; 4]> {
    let ink = format!("#{:x}0000", INK + rendition as u8);
    let corners = |line: &str| {
        let numbers = line
            .split(['M', 'L', ' '])
            .filter_map(|number| number.parse().ok());
        let numbers: Vec<f64> = numbers.collect();
        [numbers[0], numbers[1], numbers[4], numbers[5]]
    };
    page.lines()
        .filter(|line| line.contains(&ink))
        .map(corners)
        .collect()
}

#[test]
fn on_any_paper_each_item_is_printed_once_and_nothing_overlaps_or_leaves_the_page() {
    for paper in ["a4", "6x9in", "50x50mm", "297x100mm", "60x900mm"] {
        for (per_page, size, items) in [
            ("1", (9.0, 9.0), 150),
            ("2", (40.0, 9.0), 9),
            ("4", (5.0, 20.0), 30),
            ("6", (9.0, 9.0), 0),
        ] {
            let layout = Layout {
                title: Some("A title that goes on ".repeat(items / 20)),
                paper: paper.parse().unwrap(),
                per_page: per_page.parse().unwrap(),
                name_line: true,
                ..Layout::default()
            };
            let pages = pages(3, size, items, &layout);
            let all = pages.concat();
            assert_eq!(
                boxes(&all, Rendition::Puzzle).len() + boxes(&all, Rendition::Answer).len(),
                6
            );
            assert!((0..items).all(|item| all.matches(&format!(">w{item}w")).count() == 6));
            for page in &pages {
                let (width, height) = (
                    number_after(page, " width=\""),
                    number_after(page, " height=\""),
                );
                let boxes = [
                    boxes(page, Rendition::Puzzle),
                    boxes(page, Rendition::Answer),
                ]
                .concat();
                let inside = |(x, y): (f64, f64), area: &[f64; 4]| {
                    x > area[0] && y > area[1] && x < area[2] && y < area[3]
                };
                let texts = page.lines().filter(|line| line.starts_with("<text"));
                let texts =
                    texts.map(|line| (number_after(line, " x=\""), number_after(line, " y=\"")));
                let corners = boxes
                    .iter()
                    .flat_map(|area| [(area[0], area[1]), (area[2], area[3])]);
                for point in texts.chain(corners) {
                    assert!(
                        inside(point, &[0.0, 0.0, width, height]),
                        "{point:?} in {page}"
                    );
                    assert!(
                        !boxes.iter().any(|area| inside(point, area)),
                        "{point:?} in {page}"
                    );
                }
            }
        }
    }
}

#[test]
fn answers_follow_several_to_a_page_while_they_stay_legible() {
    let counts = |count, side, layout: &Layout| -> Vec<_> {
        let pages = pages(count, (side, side), 0, layout);
        let count = |page: &String| {
            (
                boxes(page, Rendition::Puzzle).len(),
                boxes(page, Rendition::Answer).len(),
            )
        };
        pages.iter().map(count).collect()
    };
    let mut layout = Layout::default();
    assert_eq!(counts(1, 10.0, &layout), [(1, 0), (0, 1)]);
    assert_eq!(counts(5, 10.0, &layout)[4..], [(1, 0), (0, 4), (0, 1)]);
    assert_eq!(counts(3, 50.0, &layout)[3..], [(0, 1); 3]);
    layout.per_page = "4".parse().unwrap();
    assert_eq!(counts(7, 10.0, &layout), [(4, 0), (3, 0), (0, 6), (0, 1)]);
    layout.answers = AnswerPages::None;
    assert_eq!(counts(7, 10.0, &layout), [(4, 0), (3, 0)]);
}

#[test]
fn a_small_grid_fills_the_width_and_a_wide_one_turns_the_page() {
    let first = |size| pages(1, size, 5, &Layout::default()).swap_remove(0);
    let [left, _, right, _] = boxes(&first((7.0, 7.0)), Rendition::Puzzle)[0];
    assert!(right - left > 650.0);
    let four = Layout {
        per_page: "4".parse().unwrap(),
        ..Layout::default()
    };
    let stacked = boxes(&pages(4, (40.0, 10.0), 0, &four)[0], Rendition::Puzzle);
    assert!(stacked.len() == 4 && stacked.windows(2).all(|pair| pair[0][3] < pair[1][1]));
    assert!(first((7.0, 7.0)).contains(r#"width="794" height="1123""#));
    assert!(first((40.0, 12.0)).contains(r#"width="1123" height="794""#));
}

#[test]
fn a_long_list_flows_on_at_a_legible_size() {
    let layout = Layout {
        answers: AnswerPages::None,
        language: "pt-BR".parse().unwrap(),
        ..Layout::default()
    };
    let pages = pages(1, (20.0, 20.0), 300, &layout);
    assert!(
        pages.len() > 2 && pages[1].contains(">(continuação)<") && pages[0].contains(">Caixa<")
    );
    let last = pages
        .concat()
        .lines()
        .find(|line| line.contains(">w299w"))
        .map(|line| number_after(line, "font-size=\""));
    assert!(last > Some(14.0));
}

#[test]
fn a_series_starts_with_its_seed_and_repeats_no_puzzle() {
    let last_digit = |_, seed: &Seed| match seed.to_string().pop().unwrap() {
        '0' => Err("none"),
        digit => Ok(dummy((1.0, 1.0), 0, digit.into())),
    };
    let made = |seed: u64, count| series(&seed.into(), count, last_digit, |_| ());
    let nine = made(7, 9).unwrap();
    let mut files: Vec<_> = nine
        .iter()
        .map(|seeded| seeded.puzzle.file.as_str())
        .collect();
    files.sort_unstable();
    assert_eq!(files.concat(), "123456789");
    let json = serde_json::to_string(&series_json(&nine[..2])).unwrap();
    assert_eq!(
        json,
        r#"{"puzzles":[{"number":1,"seed":"7","width":1.0,"file":"7"},{"number":2,"seed":"4508434953","width":1.0,"file":"3"}]}"#
    );
    assert_eq!(
        made(7, 10).err(),
        Some(SeriesError::TooFew {
            found: 9,
            wanted: 10
        })
    );
    assert_eq!(
        made(10, 2).err(),
        Some(SeriesError::Puzzle { error: "none" })
    );
    let huge = |_, _: &Seed| Ok::<_, ()>(dummy((2000.0, 2000.0), 0, String::new()));
    assert_eq!(
        series(&7.into(), 13, huge, |_| ()).err(),
        Some(SeriesError::TooLarge)
    );
    assert!(made(7, 0).is_err() && made(7, 1001).is_err());
}

#[test]
fn paper_is_read_as_people_write_it() {
    let points = |text: &str| {
        text.parse()
            .map(|Paper { size, .. }| (size.0.round(), size.1.round()))
    };
    for text in ["A5", "148x210mm", "148mm × 210mm", "14,8X21 cm"] {
        assert_eq!(points(text), Ok((420.0, 595.0)));
    }
    assert_eq!(points("6x9in"), Ok((432.0, 648.0)));
    for text in ["US Letter", "carta"] {
        assert_eq!(points(text), Ok((612.0, 792.0)));
    }
    for text in [
        "",
        "6x9",
        "1x9in",
        "nanx9in",
        "infx9in",
        "6inx210mm",
        "6x9x2in",
    ] {
        assert_eq!(points(text), Err(LayoutError::BadPaper));
    }
}
