//! What makes pages a book: the title page, the contents, each how-to, mirrored margins, the feet
//! and the bookmarks. Lengths are in points.

use std::collections::HashMap;
use std::ops::Range;

use super::booklet::Booklet;
use super::flow::{Phrase, shortened};
use super::layout::{AnswerPages, Layout, PerPage};
use super::pages::{Frame, margin};
use super::printable::{Printable, Rendition};
use super::slot::{Content, GREY, Mark};
use crate::picture::canvas::Bookmark;
use crate::picture::ink::{Colour, INCH, TextStyle};
use crate::picture::shaping::Fonts;

/// For a book of up to so many pages, the inches of each that print shops lose in its spine.
const SPINES: [(usize, f64); 5] = [
    (150, 0.375),
    (300, 0.5),
    (500, 0.625),
    (700, 0.75),
    (usize::MAX, 0.875),
];
/// The least outer margin, in inches. Shops ask for 0.25, and a glyph may reach past its box.
const MIN_MARGIN: f64 = 0.32;
/// The distance from a line of the contents or a how-to to the next, in ems.
const LEADING: f64 = 1.45;

/// What a title page says under the title. Either may be empty.
#[derive(Default)]
pub(crate) struct TitlePage {
    pub(crate) subtitle: String,
    pub(crate) author: String,
}

/// Puzzles of one kind that stand together in a book.
pub(crate) struct Chapter<'a> {
    pub(crate) title: &'a str,
    /// What stands over each puzzle in place of its own instruction.
    pub(crate) instruction: Option<&'a str>,
    pub(crate) per_page: PerPage,
    /// The example for a how-to, if the chapter opens with one.
    pub(crate) example: Option<&'a dyn Printable>,
    /// Each puzzle, with its own title or an empty one. There is at least one.
    pub(crate) puzzles: Vec<(&'a str, &'a dyn Printable)>,
}

/// A chapter, measured.
struct Part {
    title: String,
    per_page: usize,
    /// The paragraphs of its how-to, and the example beside its answer.
    how_to: Option<(Vec<String>, Vec<Content>)>,
    puzzles: Vec<Content>,
    /// The own title of each puzzle, or an empty one.
    titles: Vec<String>,
}

impl<'a> Booklet<'a> {
    /// Lays out a book that a print shop takes as it is.
    pub(crate) fn bind(
        front: &TitlePage,
        chapters: &[Chapter<'a>],
        layout: &Layout,
        fonts: &'a Fonts,
    ) -> Self {
        let puzzles = chapters.iter().flat_map(|chapter| &chapter.puzzles);
        let mut book = Self::blank(
            puzzles.map(|puzzle| puzzle.1).collect(),
            layout,
            true,
            fonts,
        );
        book.author.clone_from(&front.author);
        let lines =
            [&book.title.clone(), &front.subtitle, &front.author].map(|text| book.heading(text));
        let (mut parts, mut start) = (Vec::new(), 0);
        for chapter in chapters {
            parts.push(book.measure(chapter, start..start + chapter.puzzles.len()));
            start += chapter.puzzles.len();
        }
        // A wider spine leaves less room, so it may take yet more pages.
        for (most, spine) in SPINES.into_iter().filter(|&(most, _)| most >= start / 6) {
            book.bind_with(spine, &lines, &parts);
            if book.pages() <= most {
                break;
            }
        }
        book
    }

    /// Measures `chapter`, whose puzzles have these `indices`.
    fn measure(&mut self, chapter: &Chapter<'a>, indices: Range<usize>) -> Part {
        let (language, per_page, title) = (
            self.layout.lang,
            chapter.per_page.0,
            self.heading(chapter.title),
        );
        let instruction = chapter.instruction.map(|text| self.heading(text));
        let titles: Vec<_> = chapter
            .puzzles
            .iter()
            .map(|puzzle| self.heading(puzzle.0))
            .collect();
        let mut puzzles =
            self.contents(indices, Rendition::Puzzle, instruction.as_deref(), per_page);
        for (content, own) in puzzles.iter_mut().zip(&titles) {
            let is_heading = per_page == 1 && !own.is_empty();
            content.heading[0].clone_from(if is_heading { own } else { &title });
            content.label = match per_page {
                1 => self.name(content.index, ""),
                _ => label(content.index, own),
            };
            content.aside = self.stars(content.index);
        }
        let how_to = chapter.example.map(|example| {
            let index = self.puzzles.len();
            self.puzzles.push(example);
            let labels = language.pick([
                ["Example", "Answer"],
                ["Exemplo", "Solução"],
                ["Ejemplo", "Solución"],
            ]);
            let pair = [Rendition::Puzzle, Rendition::Answer]
                .into_iter()
                .zip(labels)
                .map(|(rendition, label)| Content {
                    label: label.to_owned(),
                    ..self
                        .contents(index..index + 1, rendition, None, 1)
                        .swap_remove(0)
                });
            (chapter.puzzles[0].1.how_to(language), pair.collect())
        });
        Part {
            title,
            per_page,
            how_to,
            puzzles,
            titles,
        }
    }

    /// What the puzzle at `index` is called, with its `own` title or an empty one.
    fn name(&self, index: usize, own: &str) -> String {
        let word = self.layout.lang.pick(["Puzzle ", "Desafio ", "Reto "]);
        match own {
            "" => format!("{word}{}", index + 1),
            _ => label(index, own),
        }
    }

    /// Sets every page anew, for a binding that hides so many inches of each.
    fn bind_with(&mut self, spine: f64, title_lines: &[String; 3], parts: &[Part]) {
        let (layout, (paper, _)) = (&self.layout.clone(), self.layout.sheet());
        let (inner, outer) = margins(paper, spine);
        let (fonts, least_text) = (self.fonts, self.finish.least_text);
        let mut frame = Frame {
            layout,
            fonts,
            paper,
            size: (paper.0 - inner - outer, 0.0),
            least_text,
        };
        let foot = frame.text(0.8);
        frame.size.1 = paper.1 - 2.0 * outer - 2.4 * foot.size;
        let [contents, answers, page, answer_on] = layout.lang.pick([
            ["Contents", "Answers", "page", "Answer on page"],
            [
                layout.lang.portuguese("Sumário", "Índice"),
                "Soluções",
                "página",
                "Solução na página",
            ],
            ["Índice", "Soluciones", "página", "Solución en la página"],
        ]);

        // The pages are counted from the first chapter, until the length of the contents is known.
        let (body, mut listed, places) = chapter_pages(&frame, parts);
        let has_answers = layout.answers != AnswerPages::None;
        listed.extend(has_answers.then(|| bookmark(answers, body.len())));
        // The back of the title page is blank, and the first chapter starts on a right-hand page.
        let table = |front| table_of_contents(&frame, contents, &listed, front);
        let front = 2 + table(0).len().next_multiple_of(2);
        let mut solved = self.contents(
            0..places.len() * usize::from(has_answers),
            Rendition::Answer,
            Some(""),
            1,
        );
        for (content, &(place, own)) in solved.iter_mut().zip(&places) {
            answers.clone_into(&mut content.heading[0]);
            content.label = label(content.index, own);
            content.aside = format!("{page} {}", front + place + 1);
        }
        let ornament = parts.iter().find_map(|part| part.how_to.as_ref()?.1.last());
        let mut pages = vec![title_page(&frame, title_lines, ornament), Vec::new()];
        pages.extend(table(front));
        pages.resize_with(front, Vec::new);
        let first_answer = front + body.len();
        pages.extend(body.into_iter().chain(frame.dense_pages(&solved, 6)));
        pages.resize_with(pages.len().next_multiple_of(2), Vec::new);

        let mut answer_pages = HashMap::new();
        for (page, marks) in pages.iter().enumerate().skip(first_answer) {
            answer_pages.extend(drawn(marks).map(|index| (index, page)));
        }
        (self.pages, self.sizes) = (Vec::new(), Vec::new());
        for (index, mut marks) in pages.into_iter().enumerate() {
            let (width, y) = (frame.size.0, frame.size.1 + 1.9 * foot.size);
            let mut ends = [(foot.left(), 0.0), (foot.right(), width)];
            // The first page is a right-hand one, whose spine is on its left.
            ends.rotate_left(index % 2);
            if index > 0 && !marks.is_empty() {
                let [(inside, near), (outside, far)] = ends;
                let puzzle = drawn(&marks).next().filter(|_| index < first_answer);
                let note = match puzzle.and_then(|puzzle| answer_pages.get(&puzzle)) {
                    Some(there) => &format!("{answer_on} {}", there + 1),
                    None => &title_lines[0],
                };
                marks.push(Mark::Rule((0.0, y - 1.1 * foot.size), width));
                marks.push(Mark::Text(
                    outside.bold(),
                    (far, y),
                    (index + 1).to_string(),
                ));
                let text = shortened(note, width / foot.size - 4.0, false, fonts);
                marks.push(Mark::Text(inside.coloured(GREY), (near, y), text));
            }
            self.add_page(paper, marks, ([inner, outer][index % 2], outer));
        }
        // The contents list each own title once, and the bookmarks every puzzle.
        let mut puzzles = (places.iter().enumerate())
            .map(|(index, &(place, own))| bookmark(&self.name(index, own), front + place));
        for (entry, part) in listed.iter_mut().zip(parts) {
            entry.children = puzzles.by_ref().take(part.puzzles.len()).collect();
        }
        for entry in &mut listed {
            entry.page += front;
        }
        listed.insert(0, bookmark(contents, 2));
        self.bookmarks = listed;
    }
}

/// A bookmark with none within it.
fn bookmark(title: &str, page: usize) -> Bookmark {
    Bookmark {
        title: title.to_owned(),
        page,
        children: Vec::new(),
    }
}

/// The page and the own title of a puzzle.
type Place<'a> = (usize, &'a String);

/// The pages of `parts`, what is to be listed in the contents, and the place of each puzzle.
fn chapter_pages<'a>(
    frame: &Frame<'_>,
    parts: &'a [Part],
) -> (Vec<Vec<Mark>>, Vec<Bookmark>, Vec<Place<'a>>) {
    let (mut body, mut listed, mut places) = (Vec::new(), Vec::new(), Vec::new());
    for part in parts {
        let mut entry = bookmark(&part.title, body.len());
        if let Some((paragraphs, example)) = &part.how_to {
            body.extend(how_to(frame, &part.title, paragraphs, example));
        }
        let mut titles = part.titles.iter();
        let mut pages = frame
            .pages(&part.puzzles, part.per_page)
            .into_iter()
            .peekable();
        while let Some(marks) = pages.next() {
            // A list that runs on must face its puzzle, which is then on a left-hand page.
            let is_list = |marks: &Vec<Mark>| drawn(marks).next().is_none();
            if body.len() % 2 == 0 && !is_list(&marks) && pages.peek().is_some_and(is_list) {
                body.push(Vec::new());
            }
            for (_, own) in drawn(&marks).zip(titles.by_ref()) {
                places.push((body.len(), own));
                if !own.is_empty() && entry.children.iter().all(|child| child.title != *own) {
                    entry.children.push(bookmark(own, body.len()));
                }
            }
            body.push(marks);
        }
        entry.page += usize::from(body[entry.page].is_empty());
        listed.push(entry);
    }
    (body, listed, places)
}

/// The number of the puzzle at `index`, and then its `own` title, which may be cut short.
fn label(index: usize, own: &str) -> String {
    match own {
        "" => (index + 1).to_string(),
        _ => format!("{}. {own}", index + 1),
    }
}

/// The inner and the outer margin. Half of the outer one stays in sight beside the `spine`.
fn margins(paper: (f64, f64), spine: f64) -> (f64, f64) {
    let outer = (0.85 * margin(paper)).max(MIN_MARGIN * INCH);
    (spine * INCH + outer / 2.0, outer)
}

/// The most units on a side of a drawing whose text has this `room`, in a book of so many `puzzles`.
pub(crate) fn most_units(layout: &Layout, puzzles: usize, room: f64) -> f64 {
    // At worst a puzzle takes a page, its list one more, and its answer a third.
    let (paper, pages) = (layout.sheet().0, 3 * puzzles + 20);
    let spine = SPINES[SPINES.partition_point(|&(most, _)| most < pages)].1;
    let (inner, outer) = margins(paper, spine);
    // The heading and the foot take up to a third of the height.
    (paper.0 - inner - outer).min(paper.1 / 1.5) * room / layout.finish(true).least_text
}

/// The index of each puzzle that is drawn among `marks`.
fn drawn(marks: &[Mark]) -> impl Iterator<Item = usize> {
    marks.iter().filter_map(|mark| match mark {
        Mark::Drawing(index, ..) => Some(*index),
        _ => None,
    })
}

/// The title, the subtitle and the author, with a solved example between them if it has room.
fn title_page(
    frame: &Frame<'_>,
    [title, subtitle, author]: &[String; 3],
    ornament: Option<&Content>,
) -> Vec<Mark> {
    let ((width, height), em) = (frame.size, frame.text(1.0).size);
    let mut marks = vec![Mark::Rule((0.0, 0.1 * height), width)];
    let top = frame.headline(
        title,
        frame.text(3.8).bold(),
        0.1 * height + 1.8 * em,
        &mut marks,
    );
    let top = frame.headline(subtitle, frame.text(1.5), top, &mut marks) + 1.2 * em;
    marks.push(Mark::Rule((0.0, top), width));
    let mut signature = Vec::new();
    let bottom = 0.95 * height - frame.headline(author, frame.text(1.7), 0.0, &mut signature);
    marks.extend(signature.into_iter().map(|mark| mark.moved((0.0, bottom))));
    if let Some(example @ Content { size, .. }) = ornament {
        let unit = (0.55 * width / size.0).min(0.7 * (bottom - top) / size.1);
        let corner = (
            (width - unit * size.0) / 2.0,
            (top + bottom - unit * size.1) / 2.0,
        );
        marks.extend((unit > example.needed_unit).then(|| example.drawing(corner, unit)));
    }
    marks
}

/// Pages that are filled a line at a time.
struct Column<'a> {
    frame: &'a Frame<'a>,
    pages: Vec<Vec<Mark>>,
    /// The height down to which the last page is filled.
    top: f64,
}

impl<'a> Column<'a> {
    /// A page with only this heading.
    fn under(frame: &'a Frame<'a>, title: &str, subtitle: &str) -> Self {
        let mut marks = Vec::new();
        let top = frame.headline(title, frame.text(2.6).bold(), 0.0, &mut marks);
        let top = frame.headline(subtitle, frame.text(1.3).coloured(GREY), top, &mut marks);
        Self {
            frame,
            pages: vec![marks],
            top: top + 0.6 * frame.text(1.0).size,
        }
    }

    /// Goes on at the top of a new page.
    fn turn(&mut self) {
        self.pages.push(Vec::new());
        self.top = 0.0;
    }

    /// Makes room for a line in this `style`, and returns the height of its middle.
    fn next_line(&mut self, style: TextStyle) -> f64 {
        if self.top + LEADING * style.size > self.frame.size.1 {
            self.turn();
        }
        self.top += LEADING * style.size;
        self.top - 0.5 * LEADING * style.size
    }

    /// Adds `marks` to the last page.
    fn add(&mut self, marks: impl IntoIterator<Item = Mark>) {
        self.pages
            .last_mut()
            .expect("it starts with a page")
            .extend(marks);
    }
}

/// The pages that list `entries` and their children, with dots that lead to each page number.
/// So many pages of the `front` come before those that the entries count.
fn table_of_contents(
    frame: &Frame<'_>,
    title: &str,
    entries: &[Bookmark],
    front: usize,
) -> Vec<Vec<Mark>> {
    /// The width of the column of page numbers, in ems.
    const NUMBERS: f64 = 3.0;
    let (mut column, fonts, width) = (Column::under(frame, title, ""), frame.fonts, frame.size.0);
    for entry in entries {
        let (chapter, child) = (frame.text(1.2).bold(), frame.text(1.05));
        column.top += 0.7 * chapter.size;
        let children = entry
            .children
            .iter()
            .map(|entry| (entry, child, 1.5 * child.size));
        for (entry, style, indent) in [(entry, chapter, 0.0)].into_iter().chain(children) {
            let measure = |text: &str| fonts.shape(text, style.bold).width;
            let room = (width - indent) / style.size - NUMBERS;
            let text = shortened(&entry.title, room, style.bold, fonts);
            let dots = (1_u8..u8::MAX)
                .take_while(|&dots| measure(&text) + f64::from(dots) * measure(" .") < room);
            let dots = vec!["."; dots.count()].join(" ");
            let (right, y) = (style.right(), column.next_line(style));
            column.add([
                Mark::Text(style.left(), (indent, y), text),
                Mark::Text(right, (width - NUMBERS * style.size, y), dots),
                Mark::Text(right, (width, y), (front + entry.page + 1).to_string()),
            ]);
        }
    }
    column.pages
}

/// The pages that teach a kind of puzzle: its `paragraphs`, then an `example` beside its answer.
fn how_to(
    frame: &Frame<'_>,
    title: &str,
    paragraphs: &[String],
    example: &[Content],
) -> Vec<Vec<Mark>> {
    let subtitle = frame
        .layout
        .lang
        .pick(["How to play", "Como jogar", "Cómo se juega"]);
    let (mut column, style) = (Column::under(frame, title, subtitle), frame.text(1.1));
    for paragraph in paragraphs {
        let phrase = Phrase::new(paragraph, Colour::BLACK, false, frame.fonts);
        for (line, _) in phrase.lines(frame.size.0 / style.size, 0.0) {
            let y = column.next_line(style);
            column.add([Mark::Text(style.left(), (0.0, y), line.to_owned())]);
        }
        column.top += 0.6 * style.size;
    }
    // The two stand side by side on this page, or else share the next, or else take one each.
    let ways = [(column.top + style.size, (2, 1)), (0.0, (1, 2))]
        .map(|(top, way)| frame.divided(top, way));
    let template = ways.into_iter().find(|template| template.suits(example));
    let template = template.unwrap_or_else(|| frame.divided(0.0, (1, 1)));
    for (content, &corner) in example.iter().zip(template.corners.iter().cycle()) {
        if corner == (0.0, 0.0) {
            column.turn();
        }
        let marks = template
            .slot
            .set(content, template.slot.fit(content), "", frame.fonts)
            .swap_remove(0);
        column.add(marks.into_iter().map(|mark| mark.moved(corner)));
    }
    column.pages
}
