//! Where commands come from: a line editor on a terminal, and plain lines otherwise.

use std::collections::VecDeque;
use std::io::{self, IsTerminal, StdinLock};

use anyhow::{Context, Result};
use rustyline::DefaultEditor;
use rustyline::error::ReadlineError;

use crate::cli::input::{Kind, MIB, Reader, STANDARD_INPUT};
use crate::cli::output;
use crate::cli::platform::TerminalGuard;
use crate::cli::script::Script;
use crate::text;

/// One line of piped input.
const COMMAND: Kind = Kind {
    name: "a command",
    limit: MIB,
};

/// Turns off the line editor's bracketed paste, and leaves its line.
const RESET: &str = "\x1b[?2004l\r\n";

/// The source of commands.
pub(super) enum Console {
    /// A person at a terminal.
    Editor(Box<LineEditor>),
    /// A pipe or a file.
    Script(Script<StdinLock<'static>>),
}

impl Console {
    /// Opens standard input in the way that suits it.
    pub(super) fn open(reader: Reader) -> Result<Self> {
        if io::stdin().is_terminal() {
            if io::stdout().is_terminal() {
                return Ok(Self::Editor(Box::new(LineEditor {
                    _guard: TerminalGuard::begin(RESET)?,
                    editor: DefaultEditor::new()?,
                    pasted: VecDeque::new(),
                })));
            }
            output::note("Type one command a line: help lists them, and Q quits.");
        }
        Ok(Self::Script(Script::new(
            io::stdin().lock(),
            COMMAND,
            reader,
        )))
    }

    /// Whether a person types here and sees the answers.
    pub(super) const fn is_terminal(&self) -> bool {
        matches!(self, Self::Editor(_))
    }

    /// The next line that is not blank, or `None` at the end of the input.
    pub(super) fn read(&mut self, prompt: &str) -> Result<Option<String>> {
        match self {
            Self::Editor(editor) => editor.next_line(prompt),
            Self::Script(script) => script.next_line(),
        }
        .context(STANDARD_INPUT)
    }

    /// Whether the person who types says yes to `question`. A script is not asked, and counts as
    /// saying yes.
    pub(super) fn confirms(&mut self, question: &str) -> Result<bool> {
        let answer = match self {
            // Lines that were pasted before the question was seen are no answer to it.
            Self::Editor(lines) => lines.editor.readline(&format!("{question} [y/N] ")).ok(),
            Self::Script(script) if io::stdin().is_terminal() => {
                output::note(format_args!("{question} Type y or n."));
                script.next_line().context(STANDARD_INPUT)?
            }
            Self::Script(_) => return Ok(true),
        };
        let answer = answer.unwrap_or_default().to_lowercase();
        Ok(matches!(answer.trim(), "y" | "yes" | "s" | "sim"))
    }

    /// Records that the last line was a command that worked.
    pub(super) const fn note_success(&mut self) {
        if let Self::Script(script) = self {
            script.note_success();
        }
    }
}

/// The line editor, with the lines of a paste that it has yet to hand over.
pub(super) struct LineEditor {
    editor: DefaultEditor,
    pasted: VecDeque<String>,
    _guard: TerminalGuard,
}

impl LineEditor {
    /// Prompts until a line is entered, or the input ends.
    fn next_line(&mut self, prompt: &str) -> Result<Option<String>> {
        if let Some(line) = self.pasted.front() {
            // Shown again as if typed now, so that each answer stands under its command.
            output::print_plain(|out| writeln!(out, "{prompt}{}", text::escape(line)))?;
        }
        while self.pasted.is_empty() {
            match self.editor.readline(prompt) {
                Ok(entered) => {
                    for line in text::lines(&entered).filter(|line| !line.text.is_empty()) {
                        self.editor.add_history_entry(line.text)?;
                        self.pasted.push_back(line.text.to_owned());
                    }
                }
                Err(ReadlineError::Eof) => break,
                // As in a shell, Ctrl-C drops the line and not the unsaved game.
                Err(ReadlineError::Interrupted) => output::note("Type Q or press Ctrl-D to quit."),
                Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                    output::error("that key did not send UTF-8; set the terminal to UTF-8");
                }
                Err(error) => return Err(error.into()),
            }
        }
        Ok(self.pasted.pop_front())
    }
}
