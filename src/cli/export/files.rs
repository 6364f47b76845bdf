//! The files that a booklet is written to.
//!
//! A PDF is the one file that `--export` names. Loose pages need more files, whose names we make up
//! from that one: `x-1.png`, `x-answers.png`, `x-answers-1.png`. Someone else's file may have such
//! a name, so we [`stamp`] ours, and replace or remove no other.

use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use super::{Export, stamp};
use crate::cli::{output, progress, replace};
use crate::picture::Format;
use crate::print::{Booklet, Rendition};

/// What follows the stem in the name of a page of answers.
const ANSWERS: &str = "-answers";

/// A file to write, and the pages that go into it.
struct PagesFile {
    path: PathBuf,
    pages: Range<usize>,
}

/// Writes all of `booklet` as `export` asks, and returns the files. Nothing is written if one of
/// them is among the files to `keep`, or is someone else's.
pub(crate) fn write(
    booklet: &Booklet<'_>,
    export: &Export<Format>,
    keep: &[&Path],
) -> Result<Vec<PathBuf>> {
    let (files, format) = (files_of(booklet, &export.path), export.format);
    for PagesFile { path, .. } in &files {
        Export {
            path: path.clone(),
            format,
        }
        .check(keep)?;
        if *path != export.path && path.symlink_metadata().is_ok() && !stamp::is_ours(path, format)
        {
            bail!(
                "the export would replace {}, which it did not make or which has changed since; \
                 move that file away, or give --export another name",
                path.display()
            );
        }
    }

    let bar = (booklet.pages() > 2)
        .then(|| progress::bar(booklet.pages() as u64).with_message("drawing pages"));
    let advance = |done| bar.iter().for_each(|bar| bar.set_position(done as u64));
    for PagesFile { path, pages } in &files {
        replace::write(path, |out| {
            if *path == export.path {
                return booklet.write(pages.clone(), format, out, advance);
            }
            let mut picture = Vec::new();
            booklet.write(pages.clone(), format, &mut picture, advance)?;
            out.write_all(&stamp::stamped(&picture, format))
        })?;
    }
    drop(bar);

    let written: Vec<PathBuf> = files.into_iter().map(|file| file.path).collect();
    if format != Format::Pdf {
        remove_earlier_pages(export, &written)?;
    }
    if format == Format::Svg && written.len() == 1 {
        export.warn_if_too_large(booklet.svg_pixels(), "export to a .pdf file");
    }
    booklet.warnings().into_iter().for_each(output::warn);
    Ok(written)
}

/// The files of `booklet`, for an export to `path`. Loose pages are numbered if they are several,
/// and answers that come with their puzzles say so.
fn files_of(booklet: &Booklet<'_>, path: &Path) -> Vec<PagesFile> {
    if !booklet.is_loose {
        return vec![PagesFile {
            path: path.to_owned(),
            pages: 0..booklet.pages(),
        }];
    }
    let first_answer = booklet.places(Rendition::Answer)[0].filter(|&page| page > 0);
    let first_answer = first_answer.unwrap_or(booklet.pages());
    let mut files = Vec::new();
    for (kind, pages) in [
        ("", 0..first_answer),
        (ANSWERS, first_answer..booklet.pages()),
    ] {
        let digits = pages.len().to_string().len();
        for (number, page) in (1..).zip(pages.clone()) {
            let mut name = path.file_stem().unwrap_or_default().to_owned();
            name.push(kind);
            if pages.len() > 1 {
                name.push(format!("-{number:0digits$}"));
            }
            let extension = path.extension().unwrap_or_default();
            let path = path.with_file_name(name).with_added_extension(extension);
            files.push(PagesFile {
                path,
                pages: page..page + 1,
            });
        }
    }
    files
}

/// Removes the pages that an earlier export of the same name made and this one has not `written`.
/// They would pass for this export's, and their answers would be wrong.
fn remove_earlier_pages(export: &Export<Format>, written: &[PathBuf]) -> Result<()> {
    // A single picture takes the place of no numbered series, which may still be wanted.
    let is_series = !written.contains(&export.path);
    let stem = export
        .path
        .file_stem()
        .unwrap_or_default()
        .to_string_lossy();
    let is_page = |path: &Path| {
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        let Some(ending) = name.strip_prefix(&*stem) else {
            return false;
        };
        let number = ending
            .strip_prefix(ANSWERS)
            .unwrap_or(ending)
            .strip_prefix('-');
        let is_numbered = number.is_some_and(|number| number.parse::<usize>().is_ok());
        path.extension() == export.path.extension()
            && (ending == ANSWERS || is_series && is_numbered)
    };
    for entry in fs::read_dir(replace::folder_of(&export.path))
        .into_iter()
        .flatten()
        .flatten()
    {
        let path = export.path.with_file_name(entry.file_name());
        if is_page(&path) && !written.contains(&path) && stamp::is_ours(&path, export.format) {
            fs::remove_file(&path).with_context(|| format!("cannot remove {}", path.display()))?;
            output::note(format_args!(
                "removed {}, a page of an earlier export",
                path.display()
            ));
        }
    }
    Ok(())
}
