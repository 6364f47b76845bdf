//! The `--export` flag of both commands.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use clap::builder::{PathBufValueParser, TypedValueParser};

use crate::cli::{platform, replace};
use crate::picture::Format;
use crate::wordsearch::report::Answers;
use crate::wordsearch::sheet::{Page, Sheet};

/// The title of a puzzle that has none.
const UNTITLED: &str = "Word search";

/// A picture file to write.
#[derive(Clone, Debug)]
pub(super) struct Export {
    path: PathBuf,
    format: Format,
}

impl Export {
    /// Reads the flag's value, refusing an unknown extension.
    pub(super) fn parser() -> impl TypedValueParser<Value = Self> {
        PathBufValueParser::new().try_map(|path| match Format::of(&path) {
            Some(format) => Ok(Self { path, format }),
            None => Err("the name must end in .pdf or .svg"),
        })
    }

    /// Fails before any work if the file cannot be written, or is one of the `inputs`.
    pub(super) fn check<'a>(&self, inputs: impl IntoIterator<Item = &'a Path>) -> Result<()> {
        for input in inputs {
            let is_piped = super::is_standard_input(input);
            if platform::is_same_file(
                if is_piped {
                    "/dev/stdin".as_ref()
                } else {
                    input
                },
                &self.path,
            ) {
                bail!(
                    "{} is also the input; export to another file",
                    self.path.display()
                );
            }
        }
        replace::check_destination(&self.path)
    }

    /// Writes these `pages` of a solved puzzle.
    pub(super) fn write(
        &self,
        answers: &Answers<'_>,
        title: Option<&str>,
        pages: &[Page],
    ) -> Result<()> {
        let sheet = Sheet::new(answers, title.unwrap_or(UNTITLED))?;
        replace::write(&self.path, |out| sheet.write(pages, self.format, out))
    }
}
