//! A book's file, to and from the JSON in which the page keeps its tables.
//!
//! A file is saved by editing the text from which it was opened, so that its comments stay.

use serde_json::json;
use toml::{Table, Value};
use toml_edit::{ArrayOfTables, DocumentMut, Item};
use tool::internal::book::Cause;

use crate::fields::plain_value;
use crate::reply::{Message, Reply};

/// The page's own key in a chapter: that chapter's index in the file that was opened. It lets a
/// chapter keep its comments when it is moved.
const ORIGIN: &str = "origin";

/// The example books, as the text of their files.
const EXAMPLES: [&str; 3] = [
    include_str!("../../../fixtures/book/large-print.toml"),
    include_str!("../../../fixtures/book/little-mazes.toml"),
    include_str!("../../../fixtures/book/hard.toml"),
];

/// `keys`, with `_` for each `-` in their names.
fn underscored(keys: Table) -> Table {
    let key = |(name, value): (String, Value)| (name.replace('-', "_"), value);
    keys.into_iter().map(key).collect()
}

/// The tables of the file `text`.
fn parse(text: &str) -> Reply<Table> {
    let mut book = underscored(text.parse().map_err(|error: toml::de::Error| {
        let before = &text.as_bytes()[..error.span().unwrap_or_default().start];
        let line = before.split(|&byte| byte == b'\n').count();
        Message(json!({"kind": "not-toml", "line": line}))
    })?);
    let chapters = book.remove("chapter").and_then(|list| list.try_into().ok());
    let chapters: Vec<Table> = chapters.ok_or(Cause::NoChapters)?;
    let chapters: Vec<_> = chapters.into_iter().map(underscored).collect();
    book.insert("chapter".to_owned(), chapters.into());
    Ok(book)
}

/// The chapters of `book`.
fn chapters(book: &mut Table) -> impl Iterator<Item = &mut Table> {
    let list = book.get_mut("chapter").and_then(Value::as_array_mut);
    list.into_iter().flatten().filter_map(Value::as_table_mut)
}

/// The manifest, which is JSON, of the file `text`.
pub(crate) fn read(text: &str) -> Reply<String> {
    let mut book = parse(text)?;
    for (chapter, index) in chapters(&mut book).zip(0_i64..) {
        chapter.insert(ORIGIN.to_owned(), index.into());
    }
    Ok(json!(book).to_string())
}

/// The manifest and the file of each example book.
#[expect(
    clippy::trivially_copy_pass_by_ref,
    reason = "every call has this form"
)]
pub(crate) fn examples((): &()) -> Reply<Vec<(String, String)>> {
    let example = |text: &&str| Ok((read(text)?, (*text).to_owned()));
    EXAMPLES.iter().map(example).collect()
}

/// The tables that `tool book` is to read for `manifest`, and the origin of each chapter. They have
/// a seed, so that the page and the command make the same book.
pub(crate) fn tables(manifest: &str) -> Reply<(Table, Vec<Option<usize>>)> {
    let damaged = |_| Message(json!({"kind": "link-field", "field": "manifest"}));
    let mut book: Table = serde_json::from_str(manifest).map_err(damaged)?;
    book.entry("seed").or_insert(1.into());
    let origins = chapters(&mut book).map(|chapter| {
        tidy(chapter);
        chapter.remove(ORIGIN)?.try_into().ok()
    });
    let origins = origins.collect();
    Ok((book, origins))
}

/// Takes from `chapter` what only the page's fields allow: lists that have been cleared, and sizes
/// such as `auto`.
fn tidy(chapter: &mut Table) {
    if let Some(Value::Array(lists)) = chapter.get_mut("word_list") {
        lists.retain(|list| list.as_str().is_none_or(|text| !text.trim().is_empty()));
    }
    for (name, value) in chapter.iter_mut() {
        if let Value::String(text) = value {
            *text = plain_value(name, text);
        }
    }
    chapter.retain(|name, value| match value {
        Value::Array(values) => !values.is_empty(),
        // An empty title or instruction leaves that line out of the pages.
        Value::String(text) => !text.is_empty() || ["title", "instruction"].contains(&name),
        _ => true,
    });
}

/// The file that `tool book` reads for `manifest`, which was opened from the file `source` unless
/// that is empty.
pub(crate) fn write((manifest, source): &(String, String)) -> Reply<String> {
    let (mut book, origins) = tables(manifest)?;
    let (Ok(mut old), Ok(mut file)) = (parse(source), source.parse::<DocumentMut>()) else {
        return Ok(book.to_string());
    };
    if old == book {
        return Ok(source.clone());
    }
    if let Some(written) = file.get("chapter").and_then(Item::as_array_of_tables) {
        let old_chapters: Vec<_> = chapters(&mut old).zip(written).collect();
        let position = written.get(0).and_then(toml_edit::Table::position);
        let mut edited = ArrayOfTables::new();
        for (keys, origin) in chapters(&mut book).zip(origins) {
            let (old_keys, mut chapter) = match origin.and_then(|index| old_chapters.get(index)) {
                Some((old_keys, chapter)) => ((*old_keys).clone(), (*chapter).clone()),
                None => Default::default(),
            };
            update(&mut chapter, &old_keys, keys);
            // Tables are written in the order of their positions, and equal ones in their own order.
            chapter.set_position(position);
            edited.push(chapter);
        }
        file["chapter"] = edited.into();
        old.extend(book.get("chapter").map(|it| ("chapter".into(), it.clone())));
    }
    update(&mut file, &old, &book);
    Ok(file.to_string())
}

/// Makes `written`, whose values are `old`, have the values `new`. Only what differs is touched.
fn update(written: &mut toml_edit::Table, old: &Table, new: &Table) {
    // The comments above a key that goes may be about the whole table, so the next key gets them.
    let mut comments = String::new();
    let names: Vec<String> = written.iter().map(|(name, _)| name.to_owned()).collect();
    for name in &names {
        let mut key = written.key_mut(name).expect("it has just been listed");
        let above = key.leaf_decor().prefix().and_then(|text| text.as_str());
        comments.push_str(above.unwrap_or_default());
        if !new.contains_key(&name.replace('-', "_")) {
            written.remove(name);
        } else if !comments.is_empty() {
            key.leaf_decor_mut()
                .set_prefix(std::mem::take(&mut comments));
        }
    }
    let fresh: DocumentMut = new.to_string().parse().expect("toml writes valid TOML");
    for (name, value) in new.iter().filter(|(name, it)| old.get(*name) != Some(it)) {
        let spelling = names.iter().find(|it| it.replace('-', "_") == *name);
        let (item, mut replacement) = (&mut written[spelling.unwrap_or(name)], fresh[name].clone());
        match (&mut *item, old.get(name), value) {
            (Item::Table(table), Some(Value::Table(old)), Value::Table(new)) => {
                update(table, old, new);
                continue;
            }
            (Item::Value(old), ..) => {
                if let Item::Value(new) = &mut replacement {
                    *new.decor_mut() = old.decor().clone();
                }
            }
            _ => {}
        }
        *item = replacement;
    }
}
