//! The layout and the series, with a puzzle that is only a box.

use std::io::{self, Write};

use tool::internal::picture::*;
use tool::picture::*;
use tool::{Generate, Generated, Level, Seed, SeriesError};

/// Fills its box with this colour, or with the next for its answer.
const INK: u8 = 0xa0;

struct Dummy {
    size: (f64, f64),
    notes: Notes,
    file: String,
}

impl Printable for Dummy {
    fn name(&self, language: Language) -> &'static str {
        if language == Language::Portuguese {
            "Caixa"
        } else {
            "Box"
        }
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

/// Makes boxes with this function.
struct Boxes<F>(F);

impl<E, F: Fn(&Seed) -> Result<Dummy, E>> Generate for Boxes<F> {
    type Puzzle = Dummy;
    type Error = E;

    fn at_level(&self, _: Option<Level>) -> Result<impl Fn(&Seed) -> Result<Dummy, E>, E> {
        Ok(&self.0)
    }
}

fn dummy(size: (f64, f64), items: usize, file: String) -> Dummy {
    let item = |number| ListItem {
        text: format!("w{number}w{}", " and more".repeat(number % 7)),
        colour: Colour::BLACK,
        lead: None,
    };
    let notes = Notes {
        paragraphs: vec![blanks([3, 4]); items.min(1)],
        list: (0..items).map(item).collect(),
    };
    Dummy { size, notes, file }
}

/// The SVG of each page of a booklet of `count` boxes.
fn pages(count: usize, size: (f64, f64), items: usize, layout: &Layout) -> Vec<String> {
    let make = |seed: &Seed| Ok::<_, ()>(dummy(size, items, seed.to_string()));
    let (puzzles, fonts) = (
        Boxes(make).series(&7.into(), count, None, |_| ()).unwrap(),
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
            let mut layout = Layout::default();
            layout.title = Some("A title that goes on ".repeat(items / 20));
            (layout.paper, layout.per_page) = (paper.parse().unwrap(), per_page.parse().unwrap());
            layout.name_line = true;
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
fn puzzles_that_will_be_cut_apart_each_have_a_heading() {
    for (per_page, name_line, headings) in [
        ("2", true, 2),
        ("2", false, 2),
        ("4", true, 4),
        ("4", false, 1),
    ] {
        let mut layout = Layout::default();
        (layout.per_page, layout.name_line) = (per_page.parse().unwrap(), name_line);
        let page = pages(4, (9.0, 9.0), 5, &layout).swap_remove(0);
        let count = |text: &str| page.matches(text).count();
        assert_eq!([count(">Box</text>"), count(">Look.<")], [headings; 2]);
        assert_eq!(count(">Name<"), if name_line { headings } else { 0 });
    }
}

#[test]
fn a_small_grid_fills_the_width_and_a_wide_one_turns_the_page() {
    let first = |size| pages(1, size, 5, &Layout::default()).swap_remove(0);
    let [left, _, right, _] = boxes(&first((7.0, 7.0)), Rendition::Puzzle)[0];
    assert!(right - left > 650.0);
    let mut four = Layout::default();
    four.per_page = "4".parse().unwrap();
    let stacked = boxes(&pages(4, (40.0, 10.0), 0, &four)[0], Rendition::Puzzle);
    assert!(stacked.len() == 4 && stacked.windows(2).all(|pair| pair[0][3] < pair[1][1]));
    assert!(first((7.0, 7.0)).contains(r#"width="794" height="1123""#));
    assert!(first((40.0, 12.0)).contains(r#"width="1123" height="794""#));
}

#[test]
fn a_long_list_flows_on_at_a_legible_size() {
    let mut layout = Layout::default();
    (layout.answers, layout.lang) = (AnswerPages::None, "pt-BR".parse().unwrap());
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
    let last_digit = |seed: &Seed| match seed.to_string().pop().unwrap() {
        '0' => Err("none"),
        digit => Ok(dummy((1.0, 1.0), 0, digit.into())),
    };
    let made = |seed: u64, count| Boxes(last_digit).series(&seed.into(), count, None, |_| ());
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
    let huge = |_: &Seed| Ok::<_, ()>(dummy((2000.0, 2000.0), 0, String::new()));
    assert_eq!(
        Boxes(huge).series(&7.into(), 13, None, |_| ()).err(),
        Some(SeriesError::TooLarge)
    );
    assert!(made(7, 0).is_err() && made(7, 1001).is_err());
}
