//! Judges a bot's answer: is this file one legal move on from that game?

use std::cmp::Reverse;

use serde::Serialize;

use crate::rastros::game::{joined, round_after};
use crate::rastros::{Cell, Game, SaveError};
use crate::text::{self, TextError, counted, quote};

/// What is wrong with an answer.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Fault {
    #[error(transparent)]
    NotText(#[from] TextError),
    #[error(transparent)]
    NotASave(#[from] SaveError),
    #[error("the board has size {found}, but the game is played on size {expected}")]
    OtherBoard { found: u8, expected: u8 },
    #[error("round {round:02} now has {found} where it had {expected}; earlier moves must stay")]
    Rewritten {
        round: usize,
        found: Cell,
        expected: Cell,
    },
    #[error("the list has lost {}; keep every move and add one", counted(*.0, "move"))]
    Shortened(usize),
    #[error("no move was added; add exactly one")]
    NoMove,
    #[error("{} moves were added ({}); add exactly one", .0.len(), joined(.0, " "))]
    ManyMoves(Vec<Cell>),
    #[error("line {}: the move is legal, but the format is not exact: {}", .0.line, .0.advice())]
    Inexact(Difference),
}

/// The first line of an answer that is not as in the exact format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[error("line {line}: {}", self.advice())]
pub(crate) struct Difference {
    /// Its number, from 1.
    pub(crate) line: usize,
    /// What was written, with its line end. Empty if the file ended too soon.
    pub(crate) found: String,
    /// What was due, with its line end. Empty if the file should have ended.
    pub(crate) expected: String,
}

impl Fault {
    /// Whether the fault is in the play, and not in the file.
    pub(crate) const fn is_illegal_move(&self) -> bool {
        match self {
            Self::NotText(_) | Self::Inexact(_) => false,
            Self::NotASave(error) => error.is_illegal_move(),
            _ => true,
        }
    }
}

/// The game in the file `answer`, if it is `before` with one legal move more. Under `strict`
/// rules it must be exact to the byte.
pub(crate) fn judge(before: &Game, answer: &[u8], strict: bool) -> Result<Game, Fault> {
    let after: Game = text::decode(answer.to_vec())?.parse()?;
    check_one_move_on(before, &after)?;
    match differences(answer, &after).into_iter().next() {
        Some(difference) if strict => Err(Fault::Inexact(difference)),
        _ => Ok(after),
    }
}

/// Where `answer` first leaves the exact format. If it cannot be read at all, it is held against
/// the legal move whose save is most like it.
pub(crate) fn first_difference(before: &Game, answer: &[u8]) -> Option<Difference> {
    match judge(before, answer, true) {
        Err(Fault::Inexact(difference)) => Some(difference),
        Err(fault) if !fault.is_illegal_move() => {
            let candidates = before.position().legal_moves().filter_map(|target| {
                let mut after = before.clone();
                after.play(target).ok()?;
                Some(differences(answer, &after))
            });
            let nearest = candidates.min_by_key(|lines| (lines.len(), Reverse(lines[0].line)))?;
            nearest.into_iter().next()
        }
        _ => None,
    }
}

/// Fails unless `after` is `before` and one move.
fn check_one_move_on(before: &Game, after: &Game) -> Result<(), Fault> {
    let [expected, found] = [before, after].map(|game| game.position().board().size());
    if found != expected {
        return Err(Fault::OtherBoard { found, expected });
    }
    let (old, new) = (before.moves(), after.moves());
    if let Some(index) = old.iter().zip(new).position(|(old, new)| old != new) {
        return Err(Fault::Rewritten {
            round: round_after(index),
            found: new[index],
            expected: old[index],
        });
    }
    match new.get(old.len()..) {
        Some([_]) => Ok(()),
        Some([]) => Err(Fault::NoMove),
        Some(added) => Err(Fault::ManyMoves(added.to_vec())),
        None => Err(Fault::Shortened(old.len() - new.len())),
    }
}

/// The lines of `answer` that are not as in the save of `game`.
pub(crate) fn differences(answer: &[u8], game: &Game) -> Vec<Difference> {
    let (answer, exact) = (String::from_utf8_lossy(answer), game.to_string());
    let (mut found, mut expected) = (answer.split_inclusive('\n'), exact.split_inclusive('\n'));
    let pairs = (1..).map(|line| Difference {
        line,
        found: found.next().unwrap_or_default().to_owned(),
        expected: expected.next().unwrap_or_default().to_owned(),
    });
    pairs
        .take_while(|pair| !pair.found.is_empty() || !pair.expected.is_empty())
        .filter(|pair| pair.found != pair.expected)
        .collect()
}

/// What to change in a line that is not in the exact format.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Advice {
    #[error("write plain ASCII, without a byte order mark")]
    NoByteOrderMark,
    #[error("end the file after the last move's line")]
    EndSooner,
    #[error("write the board, a blank line and every move; the file ends too soon")]
    WriteAll,
    #[error("end each line with LF alone, without CR")]
    NoCarriageReturn,
    #[error("end the last line with a newline")]
    FinalNewline,
    #[error("remove the space at the end of the line")]
    NoTrailingSpace,
    #[error("put one blank line between the board and the moves")]
    BlankLine,
    #[error("write {} instead of {}", quote(.expected), quote(.found))]
    Replace { found: String, expected: String },
}

impl Difference {
    /// What to change.
    pub(crate) fn advice(&self) -> Advice {
        let (found, expected) = (self.found.trim_end_matches('\n'), self.expected.trim_end());
        // The byte order mark of UTF-16 is not valid UTF-8, so it was read as U+FFFD.
        if self.line == 1 && found.starts_with(['\u{feff}', '\u{fffd}']) {
            Advice::NoByteOrderMark
        } else if self.expected.is_empty() {
            Advice::EndSooner
        } else if self.found.is_empty() {
            Advice::WriteAll
        } else if found.contains('\r') {
            Advice::NoCarriageReturn
        } else if found == expected {
            Advice::FinalNewline
        } else if found.trim_end() == expected {
            Advice::NoTrailingSpace
        } else if expected.is_empty() {
            Advice::BlankLine
        } else {
            let [found, expected] = [found, expected].map(String::from);
            Advice::Replace { found, expected }
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::rastros::Board;
    use crate::rastros::samples::{any_game, game, seeded};

    #[test]
    fn anything_but_one_more_move_is_illegal() {
        let save = |moves| game(moves).to_string();
        for (answer, naming) in [
            (save("d4 e4"), "no move was added"),
            (save("d4"), "lost 1 move"),
            (save("d4 e4 e3 f4"), "2 moves were added (e3 f4)"),
            (save("d4 d5 e4"), "round 01 now has d5 where it had e4"),
            (save("d4 e4 e3").replace("e3", "e2"), "e2 is not next to"),
            (Game::new(Board::of_size(7).unwrap()).to_string(), "size 7"),
        ] {
            let fault = judge(&game("d4 e4"), answer.as_bytes(), false).unwrap_err();
            assert!(fault.to_string().contains(naming), "{fault}");
            assert!(fault.is_illegal_move());
        }
    }

    #[test]
    fn each_inexact_line_is_named_with_its_cure() {
        let (before, after) = (game("d4 e4"), game("d4 e4 e3"));
        let save = after.to_string();
        for (answer, line, naming) in [
            (format!("\u{feff}{save}"), 1, "byte order mark"),
            (save.replace('\n', "\r\n"), 1, "without CR"),
            (save.replace("\n\n", "\n"), 9, "one blank line"),
            (
                save.replace("02", "2"),
                11,
                "\"02: e3\" instead of \"2: e3\"",
            ),
            (save.replace("e3", "e3 "), 11, "remove the space"),
            (save.trim_end().to_owned(), 11, "with a newline"),
            (format!("{save}\n"), 12, "end the file"),
        ] {
            let judged = |strict| judge(&before, answer.as_bytes(), strict);
            assert_eq!(judged(false).as_ref(), Ok(&after));
            let fault = judged(true).unwrap_err();
            let message = fault.to_string();
            assert!(message.starts_with(&format!("line {line}:")), "{message}");
            assert!(
                message.contains(naming) && !fault.is_illegal_move(),
                "{message}"
            );
        }
    }

    #[test]
    fn an_unreadable_answer_is_held_against_the_move_that_it_is_most_like() {
        let answer = game("d4 e4 e3").to_string().replace("02: e3", "02 -> e3");
        let difference = first_difference(&game("d4 e4"), answer.as_bytes()).unwrap();
        assert_eq!((difference.line, &*difference.expected), (11, "02: e3\n"));
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn only_the_whole_exact_file_passes(after in any_game(), cut in 0..12_usize) {
            prop_assume!(!after.moves().is_empty());
            let (before, save) = (after.up_to(after.moves().len() - 1), after.to_string());
            let answer = &save.as_bytes()[..save.len() - cut];
            prop_assert_eq!(judge(&before, answer, true).is_ok(), cut == 0);
        }
    }
}
