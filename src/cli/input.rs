//! The one reader of input files.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::{env, fmt};

use anyhow::{Context, Result, bail};
use clap::Args;

use super::output;
use crate::text::{self, Decoded, Encoding};
use crate::wordsearch::list::document_text;

/// A kind of input, and the most bytes that we take of it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Kind {
    /// What a message calls it, such as "a maze config".
    pub(super) name: &'static str,
    /// The limit, in bytes.
    pub(super) limit: u64,
}

impl fmt::Display for Kind {
    /// Writes the name with the limit, as in "a maze config (the limit is 1 MiB)".
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (amount, unit) = match self.limit {
            limit if limit >= MIB => (limit / MIB, "MiB"),
            limit => (limit / KIB, "KiB"),
        };
        write!(out, "{} (the limit is {amount} {unit})", self.name)
    }
}

/// A kibibyte.
pub(super) const KIB: u64 = 1024;
/// A mebibyte.
pub(super) const MIB: u64 = 1024 * KIB;

/// What a message calls standard input.
pub(super) const STANDARD_INPUT: &str = "standard input";

/// Turns input into text. Each command that reads text flattens this into its arguments, which gives
/// it the `--encoding` flag.
#[derive(Clone, Copy, Debug, Default, Args)]
#[command(about = None, long_about = None)]
pub(super) struct Reader {
    /// The encoding of the files to read, such as windows-1251 or macintosh [default: detected]
    #[arg(long, value_name = "NAME", display_order = 900)]
    encoding: Option<Encoding>,
}

impl Reader {
    /// The text of `bytes`, which come from `name`. If their encoding had to be guessed,
    /// standard error names the guess.
    pub(super) fn decode(self, bytes: Vec<u8>, name: &str) -> Result<String> {
        let locale = sys_locale::get_locales().find(|locale| locale.contains('-'));
        let Decoded { text, guess } =
            text::decode_as(bytes, self.encoding, &locale.unwrap_or_default())
                .with_context(|| name.to_owned())?;
        if let Some(guess) = guess {
            output::note(format_args!(
                "{name}: not UTF-8, so read as {guess}; if letters look wrong, name another with --encoding"
            ));
        }
        Ok(text)
    }

    /// Converts `bytes` to UTF-8 if `--encoding` was given. This is for the readers in the core that
    /// take bytes and decode them on their own.
    pub(super) fn recode(self, bytes: Vec<u8>, name: &str) -> Result<Vec<u8>> {
        match self.encoding {
            Some(_) => self.decode(bytes, name).map(String::into_bytes),
            None => Ok(bytes),
        }
    }

    /// The text of the file at `path`.
    pub(super) fn read(self, path: &Path, kind: Kind) -> Result<String> {
        self.decode(read_bytes(path, kind)?, &path.display().to_string())
    }

    /// The text of `bytes`, which come from `name` and may be a spreadsheet or a Word document.
    pub(super) fn document(self, bytes: Vec<u8>, name: &str) -> Result<String> {
        let text = document_text(&bytes).with_context(|| name.to_owned())?;
        text.map_or_else(|| self.decode(bytes, name), Ok)
    }
}

/// The bytes of standard input. A person at a terminal is first told what to type.
pub(super) fn read_standard_input(kind: Kind, waiting_for: &str) -> Result<Vec<u8>> {
    let end = if cfg!(windows) {
        "Ctrl-Z and then Enter"
    } else {
        "Ctrl-D"
    };
    let source = io::stdin().lock();
    if source.is_terminal() {
        output::note(format_args!("{waiting_for}\nEnd the text with {end}."));
    }
    // If the input is a redirected file, its size lets us allocate the buffer only once.
    let size = fs::metadata("/dev/stdin").map_or(0, |metadata| metadata.len());
    take_bounded(source, size, kind).context(STANDARD_INPUT)
}

/// The bytes of the file at `path`, as they are.
pub(super) fn read_bytes(path: &Path, kind: Kind) -> Result<Vec<u8>> {
    let name = path.display();
    if path.is_dir() {
        bail!("{name} is a folder; name the file that holds {}", kind.name);
    }
    let file = match File::open(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            bail!("{name}: no such file; check its name and folder")
        }
        opened => opened.with_context(|| format!("cannot read {name}"))?,
    };
    let size = file.metadata().map_or(0, |metadata| metadata.len());
    take_bounded(file, size, kind).with_context(|| name.to_string())
}

/// Reads `source` to its end, or stops as soon as it is known to be over the limit.
fn take_bounded(source: impl Read, expected_size: u64, kind: Kind) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if expected_size <= kind.limit {
        bytes
            .try_reserve_exact(usize::try_from(expected_size)?)
            .context("not enough memory to read it")?;
        source.take(kind.limit + 1).read_to_end(&mut bytes)?;
    }
    if expected_size.max(bytes.len() as u64) > kind.limit {
        bail!("too large for {kind}; check that it is the right file");
    }
    Ok(bytes)
}

/// `word` with the home folder in place of a leading `~`, unless a file has that very name.
pub(super) fn expand_home(word: &str) -> PathBuf {
    let path = Path::new(word);
    match (path.strip_prefix("~"), env::home_dir()) {
        (Ok(rest), Some(home)) if !path.exists() => home.join(rest),
        _ => path.to_owned(),
    }
}
