//! Events, analyses and reviews in English.

use std::collections::BTreeSet;
use std::fmt::{self, Display, Formatter};

use super::game::{joined, round_after};
use super::report::{AnalysisReport, AnalyzedMove};
use super::save::Diagram;
use super::session::Event;
use super::{Cell, Ending, Judgement, Outcome, Position, Review, ReviewedMove, Verdict};
use crate::text::escape;

/// What to do about verdicts that were not reached.
const MORE_TIME: &str = "A longer --time may prove the rest.";
/// The width of player 1's column in a review.
const COLUMN: usize = 20;

/// The line that says who won and how, if the game is over.
pub(crate) fn result(position: &Position) -> Option<String> {
    let Outcome { winner, ending } = position.outcome()?;
    let how = match ending {
        Ending::Goal => format!("the piece reached {}", position.piece()),
        Ending::Blocked => format!("{} cannot move", winner.opponent()),
    };
    Some(format!("Player {} wins: {how}.\n", winner.number()))
}

impl Display for Event {
    /// Writes whole lines, as the prompt does through a pipe.
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Shown(view) => {
                let result = result(&view.position).unwrap_or_default();
                write!(out, "{}{result}", Diagram(view.position))
            }
            Self::Chose { player, target } => {
                writeln!(out, "Player {} plays {target}.", player.number())
            }
            Self::Computer { player, level } => {
                writeln!(out, "The computer is {player}, at level {level}.")
            }
            Self::Hint(best) => {
                writeln!(out, "Hint: {}", best.target)?;
                match (best.verdict, best.wins_in) {
                    (_, Some(moves)) => writeln!(out, "It is proved to win: it wins in {moves}."),
                    (Verdict::Won, _) => writeln!(out, "It is proved to win."),
                    (Verdict::Lost, _) => {
                        writeln!(out, "It loses against best play, as every move does.")
                    }
                    (Verdict::Unproved, _) => writeln!(out, "It is not proved to win."),
                }
            }
            Self::Analysis(report) => report.fmt(out),
            Self::Review(review) => review.fmt(out),
            Self::Puzzle { player, win_in } => {
                let (player, moves) = (player.number(), win_in.moves());
                writeln!(
                    out,
                    "Player {player} moves and wins in {moves}. Type your try."
                )
            }
            Self::RightTry { target } => writeln!(out, "{target} is right."),
            Self::WrongTry {
                target,
                verdict,
                reply,
            } => {
                let reason = match (verdict, reply) {
                    (Verdict::Won, _) => "wins, but too slowly".to_owned(),
                    (Verdict::Lost, Some(reply)) => format!("loses to {reply}"),
                    (Verdict::Lost, None) => "loses at once".to_owned(),
                    (Verdict::Unproved, _) => "does not win in time".to_owned(),
                };
                writeln!(out, "No: {target} {reason}. Try again, or type hint.")
            }
            Self::Solved => writeln!(out, "Solved! Type puzzle for another, or new for a game."),
        }
    }
}

impl Display for AnalysisReport {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        if let Some(result) = result(&self.position) {
            return result.fmt(out);
        }
        let mover = self.position.mover().number();
        write!(out, "Player {mover} is to move. ")?;
        match self.winner {
            Some(winner) => writeln!(out, "Player {} wins with best play.", winner.number()),
            None => writeln!(out, "Who wins is not proved."),
        }?;
        let moves_with = |verdict| self.moves.iter().filter(move |m| m.verdict == verdict);
        for (verdict, label) in [
            (Verdict::Won, "won"),
            (Verdict::Lost, "lost"),
            (Verdict::Unproved, "not proved"),
        ] {
            let names = joined(moves_with(verdict).map(|m| m.target), " ");
            if !names.is_empty() {
                writeln!(out, "  {label:<11} {names}")?;
            }
            let length = |m: &AnalyzedMove| m.wins_in.or(m.loses_in);
            for moves in moves_with(verdict)
                .filter_map(length)
                .collect::<BTreeSet<_>>()
            {
                let alike = moves_with(verdict).filter(|m| length(m) == Some(moves));
                let names = joined(alike.map(|m| m.target), " ");
                match (verdict, moves) {
                    (Verdict::Won, _) => writeln!(out, "    wins in {moves}: {names}"),
                    (_, 0) => writeln!(out, "    loses at once: {names}"),
                    _ => writeln!(out, "    loses in {moves}: {names}"),
                }?;
            }
        }
        if !self.line.is_empty() {
            writeln!(
                out,
                "Best play: {}",
                numbered(self.position.moves_played(), &self.line)
            )?;
        }
        if moves_with(Verdict::Unproved).next().is_some() {
            writeln!(out, "{MORE_TIME}")?;
        }
        Ok(())
    }
}

impl Display for Review {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        if self.moves.is_empty() {
            return writeln!(out, "There are no moves to review.");
        }
        if let Some([one, two]) = &self.players {
            writeln!(
                out,
                "Player 1 is {}.\nPlayer 2 is {}.\n",
                escape(one),
                escape(two)
            )?;
        }
        writeln!(out, "    {:COLUMN$}Player 2", "Player 1")?;
        for pair in self.moves.chunks(2) {
            let [one, two] = [0, 1].map(|side| pair.get(side).map(label).unwrap_or_default());
            let row = format!("{one:COLUMN$}{two}");
            writeln!(out, "{:02}: {}", pair[0].round, row.trim_end())?;
        }
        writeln!(out)?;
        let judged = |wanted| self.moves.iter().filter(move |m| m.judgement == wanted);
        for mistake in judged(Judgement::GaveAwayWin) {
            let (round, player, target) = (mistake.round, mistake.player, mistake.target);
            let better = alternatives(&mistake.better);
            let player = match &self.players {
                Some(names) => escape(&names[player as usize]).into_owned(),
                None => player.to_string(),
            };
            writeln!(
                out,
                "Round {round}: {player}'s {target} gave away the win; {better} would have kept it."
            )?;
        }
        if judged(Judgement::GaveAwayWin).next().is_none() {
            writeln!(out, "No move gave away a proved win.")?;
        }
        if judged(Judgement::Unproved).next().is_some() {
            writeln!(out, "{MORE_TIME}")?;
        }
        Ok(())
    }
}

/// `line`, which follows `moves_played` moves, with its rounds, as in "3... f4 4. f3 g2".
pub(super) fn numbered(moves_played: usize, line: &[Cell]) -> String {
    let words = (moves_played..).zip(line).map(|(index, target)| {
        let round = round_after(index);
        match index % 2 {
            0 => format!("{round}. {target}"),
            _ if index == moves_played => format!("{round}... {target}"),
            _ => target.to_string(),
        }
    });
    words.collect::<Vec<_>>().join(" ")
}

/// A move as the table of a review shows it.
fn label(reviewed: &ReviewedMove) -> String {
    let target = reviewed.target;
    match reviewed.judgement {
        Judgement::KeptWin => format!("{target}  winning"),
        Judgement::GaveAwayWin => format!("{target}? MISTAKE"),
        Judgement::AlreadyLost => format!("{target}  no move wins"),
        Judgement::Unproved => format!("{target}  not proved"),
        Judgement::Opening => format!("{target}  random opening"),
    }
}

/// `cells` as in "c2, b3 or d3".
fn alternatives(cells: &[Cell]) -> String {
    let list = joined(cells, ", ");
    match list.rsplit_once(", ") {
        Some((others, one)) => format!("{others} or {one}"),
        None => list,
    }
}
