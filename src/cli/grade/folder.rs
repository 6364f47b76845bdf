//! The folder that holds one program's card and evidence.
//!
//! ```text
//! card.txt              the card, for a student of a class
//! case-0007-evidence/   one for each case that failed
//! .course               what kind of program was graded, so that no other kind replaces these
//! ```

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use crate::cli::process::evidence::{Evidence, is_evidence};
use crate::cli::process::files;
use crate::cli::replace;
use crate::text::escape;

/// The name of a student's card.
pub(super) const CARD: &str = "card.txt";
/// The name of the file that says what kind of program was graded.
const COURSE: &str = ".course";

/// A kind of program that is graded.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    WordSearch,
    Maze,
    Interpreter,
    Bot,
}

impl Kind {
    /// What messages and the file [`COURSE`] call it.
    const fn name(self) -> &'static str {
        match self {
            Self::WordSearch => "word search",
            Self::Maze => "maze",
            Self::Interpreter => "Rastros interpreter",
            Self::Bot => "Rastros bot",
        }
    }
}

/// The folder of one card. It is created when something is first stored in it.
pub(super) struct CardFolder {
    path: PathBuf,
    kind: Kind,
}

impl CardFolder {
    /// The folder `path`, for a card of `kind`.
    pub(super) fn new(path: &Path, kind: Kind) -> Self {
        let path = path.to_owned();
        Self { path, kind }
    }

    /// Where it is.
    pub(super) fn path(&self) -> &Path {
        &self.path
    }

    /// Fails if grading would replace another course's results, or a card that we did not write.
    /// The card is stored only for a student who `is_in_class`.
    pub(super) fn check_replaceable(&self, is_in_class: bool) -> Result<()> {
        let card = self.path.join(CARD);
        let replaces_card = is_in_class && card.symlink_metadata().is_ok();
        let start = self.read(CARD).unwrap_or_default();
        ensure!(
            !replaces_card || self.read(COURSE).is_some() || start.starts_with("Report card for "),
            "{} is in the way, and is not ours; move it or set another --folder",
            card.display()
        );
        // A bot's evidence has names of its own.
        let replaces_cases = (is_in_class || self.kind != Kind::Bot) && !self.cases().is_empty();
        if let Some(other) = self.stored_kind().filter(|it| it != self.kind.name())
            && (replaces_card || replaces_cases)
        {
            bail!(
                "{} holds the card of a {} program; move it or set another --folder",
                self.path.display(),
                escape(&other)
            );
        }
        Ok(())
    }

    /// The name of the kind of program whose results are here. Without the file [`COURSE`], the
    /// evidence tells.
    fn stored_kind(&self) -> Option<String> {
        let by_evidence = || match self.cases().first() {
            Some(case) if case.join("config.txt").exists() => Some(Kind::Maze),
            Some(_) => Some(Kind::WordSearch),
            None => self
                .path
                .join("game-0001.json")
                .exists()
                .then_some(Kind::Bot),
        };
        (self.read(COURSE)).or_else(|| Some(by_evidence()?.name().to_owned()))
    }

    /// The start of its file `name`.
    fn read(&self, name: &str) -> Option<String> {
        let start = files::read_start(&self.path, name.as_ref(), 40)?;
        Some(String::from_utf8_lossy(&start).trim().to_owned())
    }

    /// The folders of evidence that an earlier run left.
    fn cases(&self) -> Vec<PathBuf> {
        let mut paths = files::entries(&self.path);
        paths.retain(|path| {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            let is_case = name.starts_with("case-") && name.ends_with("-evidence");
            is_case && !path.is_symlink() && is_evidence(path)
        });
        paths
    }

    /// Removes those folders.
    pub(super) fn remove_cases(&self) -> Result<()> {
        self.cases().iter().try_for_each(|path| {
            fs::remove_dir_all(path).with_context(|| format!("cannot remove {}", path.display()))
        })
    }

    /// Stores the `evidence` of the case with `number`. Returns the path of its folder.
    pub(super) fn store_case(&self, number: usize, evidence: &Evidence) -> Result<PathBuf> {
        let path = self.path.join(format!("case-{number:04}-evidence"));
        ensure!(
            path.symlink_metadata().is_err(),
            "{} is in the way, and holds files that are not ours; move it or set another --folder",
            path.display()
        );
        self.create()?;
        evidence.store(&path).map(|()| path)
    }

    /// Stores the card that is to be handed to a student.
    pub(super) fn store_card(&self, text: &str) -> Result<()> {
        self.create()?;
        replace::write(&self.path.join(CARD), |out| out.write_all(text.as_bytes()))
    }

    /// Creates the folder, and records the kind of program, unless that has been done.
    fn create(&self) -> Result<()> {
        let name = self.kind.name();
        if self.read(COURSE).is_some_and(|stored| stored == name) {
            return Ok(());
        }
        let created = fs::create_dir_all(&self.path);
        created.with_context(|| format!("cannot create {}", self.path.display()))?;
        replace::write(&self.path.join(COURSE), |out| writeln!(out, "{name}"))
    }
}
