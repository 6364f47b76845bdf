//! Where commands come from: a line editor on a terminal, and plain lines otherwise.

use std::io::{self, IsTerminal, StdinLock};

use anyhow::{Context, Result};
use rustyline::DefaultEditor;
use rustyline::error::ReadlineError;

use crate::cli::input::{Kind, MIB, STANDARD_INPUT};
use crate::cli::output;
use crate::cli::script::Script;

/// One line of piped input.
const COMMAND: Kind = Kind {
    name: "a command",
    limit: MIB,
};

/// The source of commands.
pub(super) enum Console {
    /// A person at a terminal.
    Editor(Box<DefaultEditor>),
    /// A pipe or a file.
    Script(Script<StdinLock<'static>>),
}

impl Console {
    /// Opens standard input in the way that suits it.
    pub(super) fn open() -> Result<Self> {
        if io::stdin().is_terminal() {
            if io::stdout().is_terminal() {
                return Ok(Self::Editor(DefaultEditor::new()?.into()));
            }
            output::note("Type one command a line: help lists them, and Q quits.");
        }
        Ok(Self::Script(Script::new(io::stdin().lock(), COMMAND)))
    }

    /// Whether a person types here and sees the answers.
    pub(super) const fn is_terminal(&self) -> bool {
        matches!(self, Self::Editor(_))
    }

    /// The next line that is not blank, or `None` at the end of the input.
    pub(super) fn read(&mut self, prompt: &str) -> Result<Option<String>> {
        match self {
            Self::Editor(editor) => edit_line(editor, prompt),
            Self::Script(script) => script.next_line(),
        }
        .context(STANDARD_INPUT)
    }

    /// Records that the last line was a command that worked.
    pub(super) const fn note_success(&mut self) {
        if let Self::Script(script) = self {
            script.note_success();
        }
    }
}

/// Prompts until a line is entered, or the input ends.
fn edit_line(editor: &mut DefaultEditor, prompt: &str) -> Result<Option<String>> {
    loop {
        match editor.readline(prompt) {
            Ok(line) if line.trim().is_empty() => {}
            Ok(line) => {
                editor.add_history_entry(&line)?;
                return Ok(Some(line));
            }
            Err(ReadlineError::Eof) => return Ok(None),
            // As in a shell, Ctrl-C drops the line and not the unsaved game.
            Err(ReadlineError::Interrupted) => output::note("Type Q or press Ctrl-D to quit."),
            Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                output::error("that key did not send UTF-8; set the terminal to UTF-8");
            }
            Err(error) => return Err(error.into()),
        }
    }
}
