//! The arrangement that the title page and the front cover share: the title at the top, a ribbon
//! under it, and the author at the foot. A picture goes between them.

use super::area::Area;
use super::kit::Design;
use super::lettering::TextBlock;
use super::ornament::{RIBBON_ENDS, ribbon_height};
use crate::picture::ink::{Colour, TextStyle};
use crate::print::mark::Mark;

/// The shares of the height that the title, the ribbon and the author may take.
const SHARES: [f64; 3] = [0.36, 0.1, 0.07];

/// The texts of a poster, set.
pub(in crate::print) struct Poster {
    /// The title and the ribbon.
    pub(in crate::print) head: Vec<Mark>,
    /// What is left for a picture.
    pub(in crate::print) stage: Area,
    /// The author, in white, to go on a band from the foot of the stage down.
    pub(in crate::print) foot: Vec<Mark>,
}

impl Design<'_> {
    /// Sets a title, the text of a ribbon and an author in `area`. Any may be empty. Where there is
    /// room, no text is smaller than `min_text`.
    pub(in crate::print) fn poster(
        &self,
        texts @ [title, ribbon, author]: [&str; 3],
        area: Area,
        min_text: f64,
    ) -> Poster {
        let [title_height, ribbon_room, author_room] = heights(texts, area, min_text);
        let em = area.width.min(0.75 * area.height) / 22.0;
        let white = |size: f64| {
            TextStyle::new(size.max(min_text))
                .bold()
                .coloured(Colour::WHITE)
        };
        let (mut head, middle) = (Vec::new(), area.centre().0);
        let mut top = self.lettering(
            title,
            area.between(area.top, area.top + title_height),
            &mut head,
        );
        if !ribbon.is_empty() {
            // One line looks better on a ribbon than two, and is worth somewhat smaller letters.
            let on_one_line =
                area.width / (self.fonts.shape(ribbon, true).width + RIBBON_ENDS + 0.1);
            let style = white(on_one_line.clamp(0.75 * em, em));
            let room = (area.width - RIBBON_ENDS * style.size, ribbon_room);
            let text = TextBlock::fitted(ribbon, style, room, self.fonts);
            top += 0.3 * em;
            head.extend(self.ribbon(&text, (middle, top + ribbon_height(&text) / 2.0)));
            top += ribbon_height(&text) + 0.4 * text.style.size;
        }
        let author = TextBlock::fitted(
            author,
            white(1.1 * em),
            (area.width, author_room),
            self.fonts,
        );
        let foot = area.bottom() - author.height();
        Poster {
            head,
            stage: area.between(top, foot - 0.5 * em),
            foot: author.marks((middle, foot)).collect(),
        }
    }
}

/// The height that each of a poster's `texts` may take in `area`. A long text gets more than its
/// usual share, at the cost of the picture and then of the other texts.
fn heights(texts: [&str; 3], area: Area, min_text: f64) -> [f64; 3] {
    // A generous guess: each letter is an em wide, and a line and a half go to waste.
    let needed = texts.map(|text| {
        let lines = text.chars().count() as f64 * min_text / area.width + 1.5;
        if text.is_empty() {
            0.0
        } else {
            1.35 * min_text * lines
        }
    });
    let wanted = [0, 1, 2].map(|text| needed[text].max(SHARES[text] * area.height));
    let room = area.height - 3.0 * min_text;
    if wanted.iter().sum::<f64>() <= room {
        return wanted;
    }
    needed.map(|height| height * room / needed.iter().sum::<f64>())
}
