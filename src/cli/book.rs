//! `tool book`.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, anyhow};

use super::export::{Export, booklet, fonts};
use super::input::{self, Kind, MIB, Reader};
use super::{output, progress, seed};
use crate::book::error::with_keys;
use crate::book::{Book, Cover, Files};
use crate::picture::Format;
use crate::random::Seed;
use crate::text::counted;

/// A book's own file, which may hold its lists of words.
const BOOK: Kind = Kind {
    name: "a book",
    limit: MIB,
};
/// A list that it names.
const WORDS: Kind = Kind {
    name: "a list of words",
    limit: 32 * MIB,
};
/// A shape, a picture or a font that it names.
const OTHER: Kind = Kind {
    name: "a shape, a picture or a font",
    limit: 256 * MIB,
};

/// Make a whole puzzle book, ready for a print shop, from one file
///
/// The book has a title page, contents, a how-to for each kind of puzzle, and the answers.
#[derive(Debug, clap::Args)]
#[command(after_help = r#"Example:
  tool book book.toml --export book.pdf --cover cover.pdf

where book.toml is:
  title = "Rainy Day Puzzles"
  paper = "8.5x11in"          # also: subtitle, author, seed, lang, font, large_print, color

  [[chapter]]
  puzzle = "wordsearch"
  words = "themes"            # a folder or a table: one puzzle for each theme
  level = "1-5"

  [[chapter]]
  puzzle = "maze"             # or "rastros"; the keys are the flags of its generate
  count = 30
  grid = ["square", "round"]  # a list is taken in turn"#)]
pub(super) struct Arguments {
    /// The book, in TOML; the paths in it start from its folder
    file: PathBuf,
    /// Write the book to this .pdf file
    #[arg(long, value_name = "FILE", value_parser = Export::parser(&[("pdf", Format::Pdf)]), required_unless_present_any = ["json", "cover"])]
    export: Option<Export<Format>>,
    /// Write a paperback's cover to this .pdf file, to KDP's measures; the book then has no bookmarks
    #[arg(long, value_name = "FILE", value_parser = Export::parser(&[("pdf", Format::Pdf)]))]
    cover: Option<Export<Format>>,
    /// Print each puzzle as JSON, with its page and its seed
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    reader: Reader,
}

impl Arguments {
    /// Fails if the book or its cover cannot be written, or would replace the file `input`.
    fn check_outputs(&self, input: &Path) -> Result<()> {
        (self.export.iter().chain(&self.cover)).try_for_each(|output| output.check([input]))
    }
}

/// Runs `tool book`.
pub(super) fn run(arguments: &Arguments) -> Result<ExitCode> {
    let Arguments {
        file,
        export,
        cover,
        json,
        reader,
    } = arguments;
    arguments.check_outputs(file)?;
    if let (Some(export), Some(cover)) = (export, cover) {
        cover
            .check([&export.path])
            .context("--export and --cover need a file each")?;
    }
    let (text, name) = (reader.read(file, BOOK)?, file.display());
    let explain = |error| anyhow!("{name}: {error}");
    let mut bar = None;
    let advance = |made: usize, all: usize| {
        let new = || progress::bar(all as u64).with_message("making puzzles");
        bar.get_or_insert_with(new).set_position(made as u64);
    };
    let (fonts, fresh) = (fonts::load(None)?, Seed::fresh());
    let book = Book::generate(&text, &mut Beside(arguments), fonts, &fresh, advance);
    drop(bar);
    let book = book.map_err(explain)?;
    if book.seed == fresh {
        seed::announce(&fresh);
    }
    for taken in &book.taken {
        output::note(format_args!("{name}: {taken}"));
    }
    for warning in &book.warnings {
        output::warn(format_args!("{name}: {warning}"));
    }
    let mut pages = book.lay_out().map_err(explain)?;
    // The cover is drawn first, so that a book that can have none leaves both old files as they are.
    let mut drawn_cover = None;
    if let Some(cover) = cover {
        pages.remove_bookmarks();
        let sheet = book.cover(&pages).map_err(explain)?;
        let pdf = (sheet.pdf()).map_err(|error| anyhow!("{name}: {}", with_keys(error)))?;
        drawn_cover = Some((cover, pdf, measures(&sheet)));
    }
    if let Some(export) = export {
        booklet::write(&pages, export)
            .map_err(|error| anyhow!(with_keys(format_args!("{error:#}"))))?;
        let (puzzles, pages) = (
            counted(book.count(), "puzzle"),
            counted(pages.pages(), "page"),
        );
        output::note(format_args!(
            "{}: {puzzles} on {pages}",
            export.path.display()
        ));
    } else {
        pages.warnings().into_iter().for_each(output::warn);
    }
    if let Some((cover, pdf, measures)) = drawn_cover {
        cover.write(|out| out.write_all(&pdf))?;
        output::note(format_args!("{}: {measures}", cover.path.display()));
    }
    if *json {
        output::print_json(&book.json(&pages))?;
    }
    Ok(ExitCode::SUCCESS)
}

/// The size of `cover`, in words.
fn measures(cover: &Cover<'_>) -> String {
    let ((width, height), spine) = (cover.inches(), cover.spine_inches());
    format!("{width:.3} x {height:.3} in, with a spine of {spine:.3} in")
}

/// The files beside the book of these arguments.
struct Beside<'a>(&'a Arguments);

impl Beside<'_> {
    /// Has `read` read the book's `path`, unless the export would replace it.
    fn read<T>(&self, path: &str, read: impl FnOnce(&Path) -> Result<T>) -> Result<T, String> {
        let folder = self.0.file.parent().unwrap_or(Path::new(""));
        let path = folder.join(input::expand_home(path));
        let kept = self.0.check_outputs(&path);
        kept.and_then(|()| read(&path))
            .map_err(|error| format!("{error:#}"))
    }
}

impl Files for Beside<'_> {
    fn folder(&mut self, path: &str) -> Result<Option<Vec<String>>, String> {
        self.read(path, |path| {
            let names = || -> std::io::Result<_> {
                let entries = fs::read_dir(path)?.collect::<Result<Vec<_>, _>>()?;
                let files = entries.iter().filter(|entry| !entry.path().is_dir());
                Ok(files
                    .map(|entry| entry.file_name().to_string_lossy().into_owned())
                    .collect())
            };
            (path.is_dir().then(names).transpose())
                .with_context(|| format!("cannot read {}", path.display()))
        })
    }

    fn text(&mut self, path: &str) -> Result<String, String> {
        self.read(path, |path| {
            let bytes = input::read_bytes(path, WORDS)?;
            self.0.reader.document(bytes, &path.display().to_string())
        })
    }

    fn bytes(&mut self, path: &str) -> Result<Vec<u8>, String> {
        self.read(path, |path| input::read_bytes(path, OTHER))
    }
}
