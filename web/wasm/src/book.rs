//! A whole book. The page keeps the tables of its file as JSON.

use std::fmt::Display;
use std::rc::Rc;

use serde::Serialize;
use serde_json::json;
use toml::{Table, Value};
use tool::book::{Book, BookError, Place};
use tool::internal::book::Cause;
use tool::picture::Booklet;

use crate::booklet::{Page, page_of, pdf_of};
use crate::bridge::report_progress;
use crate::files::fonts;
use crate::reply::{Bytes, Message, Reply, remembered};

/// The tables in `manifest`, with a seed, so that the page and the command make one book.
fn tables(manifest: &str) -> Reply<Table> {
    let damaged = |_| Message(json!({"kind": "link-field", "field": "manifest"}));
    let mut book: Table = serde_json::from_str(manifest).map_err(damaged)?;
    book.entry("seed").or_insert(1.into());
    Ok(book)
}

/// The file that `tool book` reads.
pub(crate) fn write(manifest: &str) -> Reply<String> {
    Ok(tables(manifest)?.to_string())
}

/// The tables of a book's file, with `_` for each `-` in a key.
pub(crate) fn read(text: &str) -> Reply<String> {
    let underscored = |keys: Table| -> Table {
        let key = |(name, value): (String, Value)| (name.replace('-', "_"), value);
        keys.into_iter().map(key).collect()
    };
    let mut book = underscored(text.parse().map_err(|error: toml::de::Error| {
        let before = &text.as_bytes()[..error.span().unwrap_or_default().start];
        let line = before.split(|&byte| byte == b'\n').count();
        Message(json!({"kind": "not-toml", "line": line}))
    })?);
    let chapters = book.remove("chapter").and_then(|list| list.try_into().ok());
    let chapters: Vec<Table> = chapters.ok_or(Cause::NoChapters)?;
    let chapters: Vec<_> = chapters.into_iter().map(underscored).collect();
    book.insert("chapter".to_owned(), chapters.into());
    Ok(json!(book).to_string())
}

/// What is said of a `place` in the book's `text`. The page shows no such text, so the message
/// names the key on that line in place of the line.
fn placed(said: impl Serialize + Display, place: &Place, text: &str) -> Message {
    let mut message = Message::from(said);
    let line = place.line.and_then(|line| text.lines().nth(line - 1));
    message.0["field"] =
        json!(line.and_then(|line| Some(line.split_once(" = ")?.0.trim_matches('"'))));
    message.0["chapter"] = json!(place.chapter);
    message.0["theme"] = json!(place.theme);
    message
}

/// Gives `then` the pages of the book, and its warnings. A chosen `font` stands for any that it names.
fn lay_out<T>(
    manifest: &str,
    font: Vec<u8>,
    then: impl FnOnce(&Booklet<'_>, Vec<Message>) -> Reply<T>,
) -> Reply<T> {
    let mut tables = tables(manifest)?;
    if !font.is_empty() {
        tables.remove("font");
    }
    let text = tables.to_string();
    let failed = |BookError { place, cause, .. }| match *cause {
        Cause::Unreadable { reason } => {
            placed(json!({"kind": "needs-file", "path": reason}), &place, &text)
        }
        cause => placed(cause, &place, &text),
    };
    let book: Rc<Book> = remembered(format!("{} {text}", font.len()), || {
        let progress = |made, all| report_progress(made as f64 / all as f64 / 2.0);
        // The page has no disk, so a book can name no file. The error is the path itself.
        let mut no_files = |path: &str| Err(path.to_owned());
        Book::generate(&text, &mut no_files, fonts(font)?, &1.into(), progress).map_err(failed)
    })?;
    let warnings = book
        .warnings
        .iter()
        .map(|it| placed(it.warning.clone(), &it.place, &text));
    then(&book.lay_out().map_err(failed)?, warnings.collect())
}

/// One page, from 0.
pub(crate) fn page((manifest, index): &(String, usize), font: Vec<u8>) -> Reply<Page> {
    lay_out(manifest, font, |pages, warnings| {
        let mut page = page_of(pages, *index);
        page.warnings.extend(warnings);
        Ok(page)
    })
}

/// The whole book.
pub(crate) fn pdf(manifest: &str, font: Vec<u8>) -> Reply<Bytes> {
    lay_out(manifest, font, |pages, _| pdf_of(pages))
}
