//! The designed pages of a book: its title page, and the opening of each kind of puzzle.

use super::column::Column;
use super::content::{Content, cleaned};
use super::design::ornament::{RIBBON_ENDS, ribbon_height};
use super::design::{Area, Design, TextBlock};
use super::frame::Frame;
use super::mark::{Mark, moved};
use super::prose::FrontMatter;
use crate::picture::ink::{Colour, Pen, polar};

/// How far the line round a panel reaches beyond it.
const BORDER: f64 = 1.5;

/// The title page, which is the front cover again within the page's margins.
pub(super) fn title_page(
    frame: &Frame<'_>,
    design: &Design<'_>,
    title: &str,
    front: &FrontMatter,
) -> Vec<Mark> {
    let [subtitle, author] = [&front.subtitle, &front.author].map(|text| cleaned(frame, text));
    // The page has no footer, so the panel takes that room too.
    let size = (frame.size.0, frame.paper.1 - 2.0 * frame.margins.1);
    let (panel, em) = (Area::new((0.0, 0.0), size).shrunk(BORDER, BORDER), frame.em);
    let inside = panel
        .shrunk(1.5 * em, 0.0)
        .between(2.5 * em, panel.bottom() - 1.2 * em);
    let poster = design.poster([title, &subtitle, &author], inside, frame.min_text);
    let stage = poster.stage;
    let mut marks = Vec::from(design.burst(panel, stage.centre()));
    marks.push(design.band(
        panel.between(stage.bottom(), panel.bottom()),
        panel.width / 20.0,
    ));
    marks.push(border(design, panel));
    marks.extend(wreath(design, stage.shrunk(0.0, 1.5 * em)));
    marks.extend(poster.head.into_iter().chain(poster.foot));
    marks
}

/// One large sticker in the middle of `stage`, and six smaller ones round it.
fn wreath(design: &Design<'_>, stage: Area) -> Vec<Mark> {
    /// In a smaller space, the stickers would be mere specks.
    const MIN_SIDE: f64 = 60.0;
    let side = stage.width.min(stage.height);
    if side < MIN_SIDE {
        return Vec::new();
    }
    let ring = Area::around(
        stage.centre(),
        ((1.3 * side).min(0.95 * stage.width), 1.08 * side),
    );
    let mut marks = design.sticker(design.drawings[0], stage.centre(), 0.46 * side, 0.0);
    for (place, &drawing) in (0_u16..6).zip(&design.drawings[1..]) {
        let (across, down) = polar((0.5, 0.5), 0.39, f64::from(60 * place).to_radians());
        let angle = if place % 2 == 0 { 0.14 } else { -0.14 };
        marks.extend(design.sticker(drawing, ring.at(across, down), 0.27 * side, angle));
    }
    marks
}

/// The head of a chapter's opening: its `title` between two stickers, over a ribbon. Returns its
/// marks, and the height at which they end.
fn banner(frame: &Frame<'_>, design: &Design<'_>, title: &str) -> (Vec<Mark>, f64) {
    let ((width, height), em) = (frame.size, frame.em);
    let side = (0.19 * width).min(0.16 * height);
    // A title that would be too small between the stickers takes their room, and then more height.
    let rooms = [(1.15 * side, 0.1), (em, 0.14), (em, 0.25), (em, 0.5)].map(|(beside, share)| {
        Area::new((beside, 1.6 * em), (width - 2.0 * beside, share * height))
    });
    let is_enough = |room: &Area| design.smallest_lettering(title, *room) >= frame.text(1.3).size;
    let choice = rooms.iter().position(is_enough).unwrap_or(rooms.len() - 1);
    let (room, has_stickers) = (rooms[choice], choice == 0);
    let mut lettering = Vec::new();
    let bottom = design.lettering(title, room, &mut lettering);
    let how_to_play = frame
        .layout
        .lang
        .pick(["How to play", "Como jogar", "Cómo se juega"]);
    let style = frame.text(1.25).bold().coloured(Colour::WHITE);
    let ribbon = TextBlock::fitted(
        how_to_play,
        style,
        (width - RIBBON_ENDS * style.size, height),
        frame.fonts,
    );
    let foot = (bottom + 0.6 * em + ribbon_height(&ribbon) / 2.0).max(side + em);

    let panel = Area::new((0.0, 0.0), (width, foot + BORDER)).shrunk(BORDER, BORDER);
    let mut marks = Vec::from(design.burst(panel, panel.at(0.5, 0.99)));
    marks.push(border(design, panel));
    for (index, x, angle) in [(0, 0.62 * side, -0.14), (1, width - 0.62 * side, 0.14)] {
        if has_stickers {
            marks.extend(design.sticker(
                design.drawings[index],
                (x, panel.centre().1),
                0.85 * side,
                angle,
            ));
        }
    }
    marks.extend(lettering);
    marks.extend(design.ribbon(&ribbon, (width / 2.0, foot)));
    (
        marks,
        foot + ribbon_height(&ribbon) / 2.0 + 0.7 * style.size,
    )
}

/// The line round `panel`.
fn border(design: &Design<'_>, panel: Area) -> Mark {
    Mark::stroke(
        Pen::round(design.palette.dark, 2.0 * BORDER),
        panel.rounded(0.0),
    )
}

/// The pages that open a chapter with this `title`: the `paragraphs` that teach its kind of puzzle,
/// and then an `example` beside its answer.
pub(super) fn chapter_opening(
    frame: &Frame<'_>,
    design: &Design<'_>,
    title: &str,
    paragraphs: &[String],
    example: &[Content],
) -> Vec<Vec<Mark>> {
    let (mut column, style) = (Column::new(frame), frame.text(1.1).left());
    let (marks, bottom) = banner(frame, design, title);
    column.add(marks);
    column.top = bottom;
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
