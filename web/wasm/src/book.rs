//! A whole book, as pages and as a cover.

use std::fmt::Display;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::rc::Rc;

use serde::{Deserialize, Serialize};
use serde_json::json;
use tool::book::{Book, BookError, Cover, Place};
use tool::internal::book::Cause;
use tool::picture::Booklet;

use crate::book_file::tables;
use crate::booklet::{Page, page_of, pdf_of};
use crate::bridge::report_progress;
use crate::files::{FONT, fonts};
use crate::reply::{Bytes, Files, Message, Reply, remembered};

/// One of the PDFs of a book.
#[derive(Clone, Copy, PartialEq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum BookPart {
    Pages,
    /// The pages without bookmarks and links, as a print shop wants them beside the cover.
    ShopPages,
    Cover,
}

/// What is `said` about a `place` in the book's `text`. The page does not show that text, so the
/// message names the key on that line instead of the line.
fn placed(said: impl Serialize + Display, place: &Place, text: &str) -> Message {
    let mut message = Message::from(said);
    let lines: Vec<_> = text.lines().take(place.line.unwrap_or(0)).collect();
    let key = lines.last().and_then(|line| line.split_once(" = "));
    let table = lines.iter().rfind(|line| line.starts_with('['));
    message.0["field"] = json!(key.map(|(name, _)| name.trim_matches('"')));
    message.0["is_in_cover"] = json!(table == Some(&"[cover]"));
    message.0["chapter"] = json!(place.chapter);
    message.0["theme"] = json!(place.theme);
    message
}

/// Gives `then` the book's pages, its cover if that is the `part`, and its warnings. A chosen font
/// takes the place of any that the book names.
fn lay_out<T>(
    (manifest, part): (&str, BookPart),
    mut files: Files,
    then: impl FnOnce(&Booklet<'_>, Option<&Cover<'_>>, Vec<Message>) -> Reply<T>,
) -> Reply<T> {
    let (mut tables, _) = tables(manifest)?;
    if files.contains_key(FONT) {
        tables.remove("font");
    }
    let text = tables.to_string();
    let failed = |BookError { place, cause, .. }| match *cause {
        Cause::Unreadable { reason } => {
            placed(json!({"kind": "needs-file", "path": reason}), &place, &text)
        }
        cause => placed(cause, &place, &text),
    };
    let mut digest = DefaultHasher::new();
    files.hash(&mut digest);
    let book: Rc<Book> = remembered(format!("{} {text}", digest.finish()), || {
        let progress = |made, all| report_progress(made as f64 / all as f64 / 2.0);
        let fonts = fonts(&mut files)?;
        // The error for a file that the page has not been given is just its path.
        let mut read = |path: &str| files.get(path).cloned().ok_or_else(|| path.to_owned());
        Book::generate(&text, &mut read, fonts, &1.into(), progress).map_err(failed)
    })?;
    let mut pages = book.lay_out().map_err(failed)?;
    if part != BookPart::Pages {
        pages.remove_bookmarks();
    }
    let cover = (part == BookPart::Cover).then(|| book.cover(&pages));
    let warnings = book
        .warnings
        .iter()
        .map(|it| placed(it.warning.clone(), &it.place, &text));
    let cover = cover.transpose().map_err(failed)?;
    then(&pages, cover.as_ref(), warnings.collect())
}

/// One page, from 0, or the cover.
pub(crate) fn page(
    (manifest, part, index): &(String, BookPart, usize),
    files: Files,
) -> Reply<Page> {
    lay_out((manifest, *part), files, |pages, cover, warnings| {
        if let Some(cover) = cover {
            return Ok(Page::alone(cover.svg()));
        }
        let mut page = page_of(pages, *index);
        page.warnings.extend(warnings);
        Ok(page)
    })
}

/// The PDF of all the pages, or of the cover.
pub(crate) fn pdf((manifest, part): &(String, BookPart), files: Files) -> Reply<Bytes> {
    lay_out((manifest, *part), files, |pages, cover, _| match cover {
        Some(cover) => Ok(Bytes(cover.pdf()?)),
        None => pdf_of(pages),
    })
}
