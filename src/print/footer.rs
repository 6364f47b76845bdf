//! The foot of a book's page: its number, and where the answers of its puzzles are.

use super::flow::shortened;
use super::frame::{FOOTER_GAP, Frame};
use super::mark::{GREY, Mark};

/// The ems that are kept free for the page number.
const NUMBER: f64 = 3.0;

/// The footer of the page with this `index`. It has the index of the page of each of its puzzles'
/// `answers`, in order, or else the book's `title`.
pub(super) fn footer(frame: &Frame<'_>, index: usize, answers: &[usize], title: &str) -> [Mark; 3] {
    let (style, width) = (frame.footer_text(), frame.size.0);
    let top = frame.size.1 + FOOTER_GAP;
    let (y, room) = (top + 1.1 * style.size, width / style.size - NUMBER);
    let note = if answers.is_empty() {
        shortened(title, room, false, frame.fonts)
    } else {
        let [long, short] = references(frame, answers);
        if frame.fonts.width(&long) <= room {
            long
        } else {
            short
        }
    };
    let mut ends = [(style.left(), 0.0), (style.right(), width)];
    // The first page is a right-hand one, whose spine is on its left.
    ends.rotate_left(index % 2);
    let [(inside, near), (outside, far)] = ends;
    [
        Mark::Rule((0.0, top), width),
        Mark::Text(outside.bold(), (far, y), (index + 1).to_string()),
        Mark::Text(inside.coloured(GREY), (near, y), note),
    ]
}

/// The words that lead to the pages of `answers`, and a shorter form for a narrow page.
fn references(frame: &Frame<'_>, answers: &[usize]) -> [String; 2] {
    let language = frame.layout.lang;
    let mut numbers: Vec<_> = answers.iter().map(|page| (page + 1).to_string()).collect();
    numbers.dedup();
    let words = language.pick(match (answers.len(), numbers.len()) {
        (1, _) => [
            "Answer on page",
            "Solução na página",
            "Solución en la página",
        ],
        (_, 1) => [
            "Answers on page",
            "Soluções na página",
            "Soluciones en la página",
        ],
        _ => [
            "Answers on pages",
            "Soluções nas páginas",
            "Soluciones en las páginas",
        ],
    });
    let (last, others) = numbers.split_last().expect("there is an answer");
    let Some(first) = others.first() else {
        return [format!("{words} {last}"), format!("→ p. {last}")];
    };
    let (others, and) = (others.join(", "), language.pick(["and", "e", "y"]));
    [
        format!("{words} {others} {and} {last}"),
        format!("→ pp. {first}–{last}"),
    ]
}
