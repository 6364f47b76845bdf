//! Judges what one run saved and showed. How the run ended is left to the exam.

use super::case::{Demand, SAVES};
use super::finding::{Fault, Mistake};
use super::reading::{Boards, first_unlisted, rounds};
use crate::card::{self, Finding, MAX_EXHIBIT_LINES, Phrase, last_lines, plain_text};
use crate::limits::Run;
use crate::rastros::game::joined;
use crate::rastros::referee::{Advice, Difference, differences};
use crate::rastros::save::{Diagram, MoveList};
use crate::rastros::{Cell, Game};

/// One run of the interpreter.
pub(crate) struct Attempt {
    pub(crate) run: Run,
    /// What it wrote to each of [`SAVES`].
    pub(crate) saves: [Option<Vec<u8>>; 2],
}

/// Something that an attempt saved or showed wrongly.
pub(super) struct Flaw {
    pub(super) fault: Finding,
    /// The mistake that the flaw suggests, before the purpose of the case is considered.
    pub(super) mistake: Option<Mistake>,
    /// The text that would have been right.
    pub(super) expected: String,
    /// The text that came instead, and its title.
    pub(super) found: (Phrase, String),
}

impl Attempt {
    /// Checks the attempt against `demand`. A save without its last newline passes unless `strict`.
    pub(super) fn check(&self, demand: &Demand, strict: bool) -> Result<(), Box<Flaw>> {
        match demand {
            Demand::Exact(game) => self
                .check_save(0, game)
                .and_then(|()| self.check_format(game, strict)),
            Demand::Saves(games) if games.iter().any(|game| self.check_save(0, game).is_ok()) => {
                Ok(())
            }
            Demand::Saves(games) => self.check_save(0, &games[0]),
            Demand::OneMoreMove(game) => self.check_one_more_move(game),
            Demand::Quits(game) => self.check_save(0, game).and_then(|()| match self.saves[1] {
                Some(_) => Err(self.flaw_in_save(1, Fault::RanAfterQ.into(), None, String::new())),
                None => Ok(()),
            }),
            Demand::Ends(game) => self.check_ending(game),
            Demand::ListsMoves(game) => {
                let list = MoveList(game).to_string();
                match first_unlisted(&self.screen(), &list) {
                    Some(line) => Err(self.flaw_on_screen(Fault::LineNotShown(line.into()), list)),
                    None => Ok(()),
                }
            }
            Demand::ShowsRounds(game, rounds) => self.check_boards(game, rounds),
        }
    }

    /// All that it printed, as text.
    pub(super) fn screen(&self) -> String {
        plain_text(&self.run.stdout)
    }

    /// The text of the first or the second save, which is empty if there is none.
    fn save(&self, index: usize) -> String {
        String::from_utf8_lossy(self.saves[index].as_deref().unwrap_or_default()).into_owned()
    }

    /// Checks that a save has the moves and the board of `game`, however they are spaced.
    fn check_save(&self, index: usize, game: &Game) -> Result<(), Box<Flaw>> {
        let save = self.save(index);
        let (fault, mistake) = if self.saves[index].is_none() {
            (Fault::NoSave(SAVES[index], self.run.exit), Mistake::NoSave)
        } else if let Some(fault) = wrong_round(&save, game) {
            (fault, Mistake::WrongList)
        } else if Boards::of(&save).find(game.position(), 0).is_none() {
            (Fault::WrongBoard, Mistake::WrongBoard)
        } else {
            return Ok(());
        };
        Err(self.flaw_in_save(index, fault.into(), Some(mistake), game.to_string()))
    }

    /// Checks that the first save is that of `game` to the byte.
    fn check_format(&self, game: &Game, strict: bool) -> Result<(), Box<Flaw>> {
        // With no move to list, the statement does not say whether the blank line is written.
        let is_excused = |it: &Difference| {
            let lacks_blank_line =
                game.moves().is_empty() && it.found.is_empty() && it.expected == "\n";
            lacks_blank_line || !strict && it.advice() == Advice::FinalNewline
        };
        let differences = differences(self.save(0).as_bytes(), game);
        let Some(difference) = differences.into_iter().find(|it| !is_excused(it)) else {
            return Ok(());
        };
        let mistake = Mistake::Inexact(difference.advice());
        let Difference {
            line,
            found,
            expected,
        } = difference;
        let fault = card::Fault::WrongLine {
            line,
            found,
            expected,
        };
        Err(self.flaw_in_save(0, fault.into(), Some(mistake), game.to_string()))
    }

    /// Checks that the first save is `game` after some legal move.
    fn check_one_more_move(&self, game: &Game) -> Result<(), Box<Flaw>> {
        let mut after = game.clone();
        let last = rounds(&self.save(0)).concat().pop();
        if self.saves[0].is_none() || last.is_some_and(|cell| after.play(cell).is_ok()) {
            return self.check_save(0, &after);
        }
        Err(self.flaw_in_save(0, Fault::NotOneMove.into(), None, String::new()))
    }

    /// Checks that the last move of `game` was played, and none after it.
    fn check_ending(&self, game: &Game) -> Result<(), Box<Flaw>> {
        self.check_save(0, &game.up_to(game.moves().len() - 1))?;
        // The program may leave, or start a new game in which the next command makes one move. The
        // statement does not say how a goal is drawn with the piece on it, so only moves are compared.
        let save = self.save(1);
        match wrong_round(&save, game).filter(|_| rounds(&save).concat().len() > 1) {
            Some(fault) => Err(self.flaw_in_save(1, fault.into(), None, game.to_string())),
            None => Ok(()),
        }
    }

    /// Checks that the screen shows the board of `game` after each of `rounds`, in that order.
    fn check_boards(&self, game: &Game, rounds: &[usize]) -> Result<(), Box<Flaw>> {
        let boards = Boards::of(&self.screen());
        // Most programs draw the board after every move, and those boards are not the work of `pos`.
        let near_the_end = game.up_to(game.moves().len() - 1).position();
        let mut from = boards.find(near_the_end, 0).unwrap_or(0);
        for &round in rounds {
            let position = game.up_to(2 * round).position();
            let lacking =
                || self.flaw_on_screen(Fault::BoardNotShown(round), Diagram(position).to_string());
            from = boards.find(position, from).ok_or_else(lacking)?;
        }
        Ok(())
    }

    /// A flaw in the first or the second save.
    fn flaw_in_save(
        &self,
        index: usize,
        fault: Finding,
        mistake: Option<Mistake>,
        expected: String,
    ) -> Box<Flaw> {
        let found = match self.saves[index] {
            Some(_) => (Phrase::Written, self.save(index)),
            None => self.end_of_screen(),
        };
        Box::new(Flaw {
            fault,
            mistake,
            expected,
            found,
        })
    }

    /// A flaw in what was printed.
    fn flaw_on_screen(&self, fault: Fault, expected: String) -> Box<Flaw> {
        Box::new(Flaw {
            fault: fault.into(),
            mistake: None,
            expected,
            found: self.end_of_screen(),
        })
    }

    /// The end of what it printed, as an exhibit.
    pub(super) fn end_of_screen(&self) -> (Phrase, String) {
        (
            Phrase::Screen,
            last_lines(&self.screen(), MAX_EXHIBIT_LINES / 2),
        )
    }
}

/// The first round that `save` does not list as `game` has it.
fn wrong_round(save: &str, game: &Game) -> Option<Fault> {
    let (found, expected) = (
        rounds(save),
        game.moves().chunks(2).map(Vec::from).collect::<Vec<_>>(),
    );
    let index =
        (0..found.len().max(expected.len())).find(|&it| found.get(it) != expected.get(it))?;
    let moves = |rounds: &[Vec<Cell>]| joined(rounds.get(index).into_iter().flatten(), " ");
    Some(Fault::WrongRound {
        round: index + 1,
        found: moves(&found),
        expected: moves(&expected),
    })
}
