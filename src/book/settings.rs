//! The keys above the first chapter, which hold for the whole book.

use super::cover::CoverSettings;
use super::error::{BookError, Cause};
use super::manifest::{BOOK_KEYS, Files, Key, Table};
use crate::picture::{Colour, Fonts};
use crate::print::{AnswerPages, FrontMatter, Language, Layout};
use crate::random::Seed;

/// What those keys say.
pub(super) struct Settings {
    pub(super) layout: Layout,
    pub(super) front: FrontMatter,
    pub(super) cover: CoverSettings,
    pub(super) fonts: Fonts,
    /// How many answers share a page, with the key that says so.
    pub(super) answers_per_page: Option<(usize, Key)>,
}

impl Settings {
    /// Reads `table` and that of the `cover`. If it names a font or a seed, that comes before `fonts` or `seed`.
    pub(super) fn read(
        mut table: Table,
        cover: Table,
        files: &mut dyn Files,
        mut fonts: Fonts,
        seed: &Seed,
    ) -> Result<Self, BookError> {
        let layout = layout(&mut table)?;
        let cover = CoverSettings::read(cover, &mut table, &layout, files)?;
        let front = front_matter(&mut table, seed, cover.colour)?;
        let answers_per_page = table
            .take("answers_per_page")
            .map(|key| match key.parsed() {
                Ok(count @ (1 | 2 | 4 | 6 | 9)) => Ok((count, key)),
                _ => Err(key.error("give 1, 2, 4, 6 or 9")),
            });
        let answers_per_page = answers_per_page.transpose()?;
        if let Some(key) = table.take("font") {
            let path: String = key.parsed()?;
            let file = files.bytes(&path);
            let file = file.map_err(|reason| key.place.error(Cause::Unreadable { reason }))?;
            let preferred = fonts.prefer(file);
            preferred.map_err(|error| key.place.in_file(&path).error(error))?;
        }
        if let Some(key) = table.keys.first() {
            return Err(key.unknown(BOOK_KEYS.iter().copied().chain(["[cover]", "[[chapter]]"])));
        }
        Ok(Self {
            layout,
            front,
            cover,
            fonts,
            answers_per_page,
        })
    }
}

/// Takes the keys of the pages from `table`.
fn layout(table: &mut Table) -> Result<Layout, BookError> {
    let answers = table.take("answers").map(|key| match key.parsed() {
        Ok(answers @ (AnswerPages::End | AnswerPages::None)) => Ok(answers),
        _ => Err(key.error("give end or none")),
    });
    let language: Language = table.parsed("lang")?.unwrap_or_default();
    let title = language.pick(["Puzzles", "Passatempos", "Pasatiempos"]);
    Ok(Layout {
        title: table.text("title")?.or(Some(title.to_owned())),
        paper: table.parsed("paper")?.unwrap_or_default(),
        orientation: table.parsed("orientation")?,
        answers: answers.transpose()?.unwrap_or_default(),
        name_line: table.flag("name_line")?,
        lang: language,
        grey: !table.flag("color")?,
        large_print: table.flag("large_print")?,
        ..Layout::default()
    })
}

/// Takes the keys of the first pages from `table`. The book has this `seed` unless it names one.
fn front_matter(table: &mut Table, seed: &Seed, colour: Colour) -> Result<FrontMatter, BookError> {
    let own_seed = table.parsed::<String>("seed")?;
    let has_contents = !table.has("contents") || table.flag("contents")?;
    let mut text = |name| table.text(name).map(Option::unwrap_or_default);
    Ok(FrontMatter {
        subtitle: text("subtitle")?,
        author: text("author")?,
        copyright: text("copyright")?,
        isbn: text("isbn")?,
        seed: (own_seed.and_then(|text| Seed::typed(&text))).unwrap_or_else(|| seed.clone()),
        has_contents,
        colour,
    })
}
