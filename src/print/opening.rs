//! The designed pages of a book: its title page, and the opening of each kind of puzzle.

use super::column::Column;
use super::content::{Content, cleaned};
use super::frame::Frame;
use super::mark::{GREY, Mark, moved};
use super::prose::FrontMatter;

/// The title, the subtitle and the author, with a solved example between them if it has room.
pub(super) fn title_page(
    frame: &Frame<'_>,
    title: &str,
    front: &FrontMatter,
    ornament: Option<&Content>,
) -> Vec<Mark> {
    let [subtitle, author] = [&front.subtitle, &front.author].map(|text| cleaned(frame, text));
    let ((width, height), em) = (frame.size, frame.text(1.0).size);
    let mut marks = vec![Mark::Rule((0.0, 0.1 * height), width)];
    let top = 0.1 * height + 1.8 * em;
    let top = frame.headline(title, frame.text(3.8).bold(), top, &mut marks);
    let top = frame.headline(&subtitle, frame.text(1.5), top, &mut marks) + 1.2 * em;
    marks.push(Mark::Rule((0.0, top), width));
    let mut signature = Vec::new();
    let bottom = 0.95 * height - frame.headline(&author, frame.text(1.7), 0.0, &mut signature);
    marks.extend(moved(signature, (0.0, bottom)));
    if let Some(example @ Content { size, .. }) = ornament {
        let unit = (0.55 * width / size.0).min(0.7 * (bottom - top) / size.1);
        let corner = (
            (width - unit * size.0) / 2.0,
            (top + bottom - unit * size.1) / 2.0,
        );
        let is_legible = unit > example.unit_for_text(frame.min_text);
        marks.extend(is_legible.then(|| example.mark(corner, unit)));
    }
    marks
}

/// The pages that open a chapter with this `title`: the `paragraphs` that teach its kind of puzzle,
/// and then an `example` beside its answer.
pub(super) fn chapter_opening(
    frame: &Frame<'_>,
    title: &str,
    paragraphs: &[String],
    example: &[Content],
) -> Vec<Vec<Mark>> {
    let how_to_play = ["How to play", "Como jogar", "Cómo se juega"];
    let (mut column, style) = (Column::new(frame), frame.text(1.1).left());
    column.headline(title, frame.text(2.6).bold());
    column.headline(
        frame.layout.lang.pick(how_to_play),
        frame.text(1.3).coloured(GREY),
    );
    for paragraph in paragraphs {
        column.top += 0.6 * style.size;
        column.paragraph(paragraph, style);
    }
    // The two are side by side on this page, or else share the next page, or else take one each.
    let templates = [(column.top + 1.6 * style.size, (2, 1)), (0.0, (1, 2))]
        .map(|(top, division)| frame.divided(top, division));
    let template = templates.into_iter().find(|it| it.suits(example));
    let template = template.unwrap_or_else(|| frame.divided(0.0, (1, 1)));
    for (content, &corner) in example.iter().zip(template.corners.iter().cycle()) {
        if corner == (0.0, 0.0) {
            column.turn();
        }
        let slot = template.slot;
        column.add(moved(
            slot.set(content, slot.fit(content), frame.fonts),
            corner,
        ));
    }
    column.pages
}
