//! The themes of a chapter of word searches, from files, folders or the book's own text.

use super::error::{BookError, BookWarning, Cause, ListNotes, Place};
use super::manifest::{Files, Key, Table};
use crate::sort;
use crate::wordsearch::read::{ListOptions, WordList};

/// The words of one theme, with its title if it has one.
pub(super) struct Theme {
    pub(super) list: WordList,
    /// Where it came from.
    pub(super) place: Place,
}

impl Theme {
    /// The warning about its entries that no grid can hold, which `pick` leaves out.
    pub(super) fn unpickable(&self) -> Option<BookWarning> {
        let (place, warning) = (self.place.clone(), self.list.unpickable()?);
        Some(BookWarning { place, warning })
    }
}

/// Takes the keys that settle how a chapter's lists are read out of its `table`.
pub(super) fn list_options(table: &mut Table) -> Result<ListOptions, BookError> {
    let mut lines = |name| match table.take(name) {
        Some(key) => key.turns()?.iter().map(Key::parsed).collect(),
        None => Ok(Vec::new()),
    };
    let (take, leave_out) = (lines("take")?, lines("leave_out")?);
    let has_headings_key = table.has("headings");
    Ok(ListOptions {
        column: table.parsed("column")?,
        clues: table.parsed("clues")?,
        literal: table.flag("literal")?,
        headings: has_headings_key.then_some(table.flag("headings")?),
        take,
        leave_out,
        expects_themes: true,
        ..ListOptions::default()
    })
}

/// The themes that `key` holds or names, in order.
pub(super) fn read(
    key: &Key,
    options: &ListOptions,
    files: &mut dyn Files,
    notes: &mut ListNotes,
) -> Result<Vec<Theme>, BookError> {
    let (mut themes, turns) = (Vec::new(), key.turns()?);
    let mut add = |text: &str, place: Place, name: Option<&str>| {
        let mut list = options.read(text).map_err(|error| place.error(error))?;
        notes.taken.push(format!("{place}took {list}"));
        notes
            .warnings
            .extend(list.warnings.drain(..).map(|warning| BookWarning {
                place: place.clone(),
                warning,
            }));
        list.title = list.title.or(name.map(title_of));
        let lists = if list.themes.is_empty() {
            vec![list]
        } else {
            list.themes
        };
        themes.extend(lists.into_iter().map(|list| Theme {
            place: Place {
                theme: list.title.clone(),
                ..place.clone()
            },
            list,
        }));
        Ok(())
    };
    for turn in &turns {
        if let ("word_list", Some(text)) = (key.name.as_str(), turn.value.as_str()) {
            add(text, key.place.in_file(&key.name), None)?;
            continue;
        }
        let path: String = turn.parsed()?;
        let unreadable = |reason| key.place.error(Cause::Unreadable { reason });
        let Some(mut names) = files.folder(&path).map_err(unreadable)? else {
            let name = path.rsplit(['/', '\\']).next().filter(|_| turns.len() > 1);
            add(
                &files.text(&path).map_err(unreadable)?,
                key.place.in_file(&path),
                name,
            )?;
            continue;
        };
        names.retain(|name| !is_litter(name));
        sort::by_key(&mut names, |name| order(name));
        if names.is_empty() {
            return Err(key.place.in_file(&path).error(Cause::EmptyFolder));
        }
        for name in names {
            let path = format!("{}/{name}", path.trim_end_matches('/'));
            add(
                &files.text(&path).map_err(unreadable)?,
                key.place.in_file(&path),
                Some(&name),
            )?;
        }
    }
    Ok(themes)
}

/// Whether a system or an editor left the file of this `name`.
fn is_litter(name: &str) -> bool {
    name.starts_with(['.', '~'])
        || name.ends_with('~')
        || ["thumbs.db", "desktop.ini"].contains(&&*name.to_lowercase())
}

/// Sorts names as a file manager does: in any case, and with `week2` before `week10`.
fn order(name: &str) -> (Vec<String>, String) {
    let letters: Vec<_> = name.to_lowercase().chars().collect();
    let runs = letters.chunk_by(|one, next| one.is_ascii_digit() && next.is_ascii_digit());
    let padded = |run: &[char]| match run[0] {
        '0'..='9' => format!("{:0>20}", String::from_iter(run)),
        other => other.into(),
    };
    (runs.map(padded).collect(), name.to_owned())
}

/// The title of a list that has none but the `name` of its file.
fn title_of(name: &str) -> String {
    name.rsplit_once('.')
        .map_or(name, |(stem, _)| stem)
        .replace('_', " ")
}
