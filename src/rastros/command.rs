//! One line typed at the prompt.

use std::str::FromStr;

use super::generate::WinIn;
use super::save::starts_with_move;
use super::session::Action;
use super::{BoardError, Cell, Level, LevelError};
use crate::text::quote;

/// What a line asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    /// Something that the session does.
    Act(Action),
    /// `gr`: save to this file.
    Save(String),
    /// `ler`: load this file.
    Load(String),
    /// `movs`: list the moves.
    ListMoves,
    /// List the commands.
    Help,
    /// Leave.
    Quit,
}

/// Why a line is not a command.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum CommandError {
    #[error("{} is not a command; type a cell such as d4, or help", quote(.0))]
    Unknown(String),
    #[error(transparent)]
    NotACell(#[from] BoardError),
    #[error("{0} needs a file name, as in: {0} game.txt")]
    NoFile(String),
    #[error("pos needs the number of a round, as in: pos 2")]
    NoRound,
    #[error("level: {0}, as in: level 2")]
    NoLevel(#[from] LevelError),
    #[error("puzzle: {0}, as in: puzzle 2")]
    NoLength(&'static str),
    #[error("{0} takes nothing after it; type one command a line")]
    Leftover(String),
}

impl FromStr for Command {
    type Err = CommandError;

    /// Reads a command in any letter case. A file name keeps its case and its inner spaces.
    fn from_str(line: &str) -> Result<Self, CommandError> {
        let line = line.trim();
        let (typed, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let (word, rest) = (typed.to_ascii_lowercase(), rest.trim_start());
        let command = match word.as_str() {
            "gr" | "gravar" | "save" => return file_name(word, rest).map(Self::Save),
            "ler" | "load" => return file_name(word, rest).map(Self::Load),
            "pos" => {
                let round = rest.parse().or(Err(CommandError::NoRound))?;
                return Ok(Self::Act(Action::GoToRound(round)));
            }
            "puzzle" => {
                let win_in = if rest.is_empty() {
                    Ok(WinIn::default())
                } else {
                    rest.parse()
                };
                return Ok(Self::Act(Action::Puzzle(
                    win_in.map_err(CommandError::NoLength)?,
                )));
            }
            "level" => return Ok(Self::Act(Action::SetLevel(rest.parse()?))),
            "movs" => Self::ListMoves,
            "jog" => Self::Act(Action::PlayAs(Level::FULL)),
            "jog2" => Self::Act(Action::PlayAs(Level::QUICK)),
            "hint" | "dica" => Self::Act(Action::Hint),
            "undo" | "desfazer" => Self::Act(Action::Undo),
            "analyze" | "analyse" => Self::Act(Action::Analyze),
            "review" => Self::Act(Action::Review),
            "new" | "novo" => Self::Act(Action::New),
            "help" | "ajuda" | "?" => Self::Help,
            "q" | "quit" | "exit" | "sair" => Self::Quit,
            _ if line.parse::<Cell>().is_err() && starts_with_move(line) => {
                return Ok(Self::Act(Action::PlayList(line.to_owned())));
            }
            _ if is_meant_as_cell(typed) => Self::Act(Action::Play(typed.parse()?)),
            _ => return Err(CommandError::Unknown(line.to_owned())),
        };
        match rest {
            "" => Ok(command),
            _ => Err(CommandError::Leftover(word)),
        }
    }
}

/// Whether `word` is a letter followed by digits.
fn is_meant_as_cell(word: &str) -> bool {
    word.strip_prefix(char::is_alphabetic)
        .is_some_and(|row| !row.is_empty() && row.bytes().all(|byte| byte.is_ascii_digit()))
}

/// The file name that follows `command`, without the quotes that a shell would have needed.
fn file_name(command: String, typed: &str) -> Result<String, CommandError> {
    let unquoted = ['"', '\'']
        .into_iter()
        .find_map(|mark| typed.strip_prefix(mark)?.strip_suffix(mark));
    match unquoted.unwrap_or(typed) {
        "" => Err(CommandError::NoFile(command)),
        name => Ok(name.to_owned()),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::rastros::samples::{cell, seeded};

    #[test]
    fn commands_read_in_any_case_and_spacing() {
        for (line, command) in [
            (" D4 ", Command::Act(Action::Play(cell("d4")))),
            ("GRAVAR  My Game", Command::Save("My Game".into())),
            ("load\t\"São João\"", Command::Load("São João".into())),
            ("gr '", Command::Save("'".into())),
            ("Pos 02", Command::Act(Action::GoToRound(2))),
            ("JOG2", Command::Act(Action::PlayAs(Level::QUICK))),
            ("q", Command::Quit),
            ("Sair", Command::Quit),
            ("ajuda", Command::Help),
            ("dica", Command::Act(Action::Hint)),
            ("desfazer", Command::Act(Action::Undo)),
            ("NOVO", Command::Act(Action::New)),
        ] {
            assert_eq!(line.parse(), Ok(command));
        }
    }

    #[test]
    fn a_refusal_says_what_to_type() {
        for (line, naming) in [
            ("z9", "a letter from a to h"),
            ("a10", "not a cell"),
            ("d 4", "\"d 4\" is not a command"),
            ("undo undo", "one command a line"),
            ("level", "level 2"),
            ("gr", "gr game.txt"),
            ("ler \"\"", "needs a file name"),
            ("puzzle 6", "from 1 to 5"),
            ("pos -1", "pos 2"),
            ("pos 99999999999999999999999", "pos 2"),
            ("\x1b[2J", "\\u{1b}"),
        ] {
            let message = line.parse::<Command>().unwrap_err().to_string();
            assert!(message.contains(naming), "{message}");
        }
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn no_line_panics_or_reaches_the_terminal_raw(line in "(?s)(gr|pos|jog|d4|)\\s?.{0,80}") {
            if let Err(error) = line.parse::<Command>() {
                prop_assert!(!error.to_string().contains(char::is_control));
            }
        }

        #[test]
        fn a_quoted_file_name_reads_back(name in "\\PC{1,20}") {
            prop_assert_eq!(format!("gr \"{name}\"").parse(), Ok(Command::Save(name)));
        }
    }
}
