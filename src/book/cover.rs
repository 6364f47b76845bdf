//! The keys of a book's cover, and the words that it has by default.

use std::collections::HashSet;

use super::error::{BookError, Cause, Place};
use super::manifest::{BOOK_KEYS, Files, Key, Table};
use super::outline::Kind;
use crate::picture::image::Image;
use crate::picture::ink::{Colour, INCH, Length};
use crate::print::{
    AnswerPages, Booklet, Cover, CoverError, CoverParts, Language, Layout, Stock, parse_colour,
};

/// The keys of the `[cover]` table. The last two may also stand above it, among the book's own.
const COVER_KEYS: [&str; 5] = ["color", "blurb", "picture", "stock", "spine"];
/// The longest side of the cover's picture, in pixels. That is over 600 dpi on an A4 book.
const MAX_PICTURE_SIDE: usize = 8192;
/// The widest spine, in points. A wider one is surely a mistake in the unit.
const MAX_SPINE: f64 = 4.0 * INCH;

/// What those keys say.
pub(super) struct CoverSettings {
    /// The colour of the cover, which the pages of a book in colour share.
    pub(super) colour: Colour,
    stock: Stock,
    spine: Option<Length>,
    blurb: Option<String>,
    /// The user's own picture, and the place that names it.
    picture: Option<(Image, Place)>,
}

impl CoverSettings {
    /// Reads the `cover` table, and takes the cover's other keys from the `book`'s table.
    pub(super) fn read(
        mut cover: Table,
        book: &mut Table,
        layout: &Layout,
        files: &mut dyn Files,
    ) -> Result<Self, BookError> {
        let mut take = |name| match (cover.take(name), book.take(name)) {
            (Some(key), Some(_)) => Err(key.error("it is given twice; remove one")),
            (inside, above) => Ok(inside.or(above)),
        };
        let usual_stock = if layout.grey {
            Stock::White
        } else {
            Stock::PremiumColour
        };
        let stock = take("stock")?.map_or(Ok(usual_stock), |key| key.parsed())?;
        let spine = take("spine")?.as_ref().map(spine).transpose()?;
        let colour = match cover.take("color") {
            Some(key) => {
                parse_colour(&key.parsed::<String>()?).map_err(|error| key.error(error))?
            }
            None => parse_colour("blue").expect("it is one of the names"),
        };
        let blurb = cover.text("blurb")?;
        let picture = cover
            .take("picture")
            .map(|key| picture(&key, files))
            .transpose()?;
        match cover.keys.first() {
            Some(key) if BOOK_KEYS.contains(&key.name.as_str()) => {
                Err(key.error("it holds for the whole book; move it above [cover]"))
            }
            Some(key) => Err(key.unknown(COVER_KEYS)),
            None => Ok(Self {
                colour,
                stock,
                spine,
                blurb,
                picture,
            }),
        }
    }

    /// The cover of the book on these `pages`, which has so many puzzles of each of its `kinds`.
    pub(super) fn cover<'a>(
        &self,
        pages: &'a Booklet<'a>,
        layout: &Layout,
        subtitle: &str,
        kinds: &[(Kind, usize)],
    ) -> Result<Cover<'a>, BookError> {
        let parts = CoverParts {
            colour: self.colour,
            stock: self.stock,
            spine: self.spine,
            tagline: match subtitle.trim() {
                "" => tagline(layout, kinds),
                own => own.to_owned(),
            },
            blurb: self
                .blurb
                .clone()
                .unwrap_or_else(|| blurb(layout.lang).to_owned()),
            facts: facts(pages, layout, kinds),
            picture: self.picture.as_ref().map(|(image, _)| image),
        };
        Cover::new(pages, &parts).map_err(|error| match (&error, &self.picture) {
            (CoverError::CoarsePicture { .. }, Some((_, place))) => place.error(error),
            _ => Place::default().error(error),
        })
    }
}

/// The width that `key` gives the spine. Shops give it in inches or in millimetres, so a bare
/// number could be either.
fn spine(key: &Key) -> Result<Length, BookError> {
    let has_unit = key
        .parsed::<String>()
        .is_ok_and(|text| text.trim().ends_with(char::is_alphabetic));
    match key.parsed::<Length>() {
        Ok(width) if has_unit && width.0 <= MAX_SPINE => Ok(width),
        _ => {
            Err(key.error("give a width of up to 4in with its unit, such as \"0.31in\" or \"8mm\""))
        }
    }
}

/// The picture in the file that `key` names, and the place to blame for it.
fn picture(key: &Key, files: &mut dyn Files) -> Result<(Image, Place), BookError> {
    let path: String = key.parsed()?;
    let file =
        (files.bytes(&path)).map_err(|reason| key.place.error(Cause::Unreadable { reason }))?;
    let place = key.place.in_file(&path);
    match Image::read(&file, MAX_PICTURE_SIDE) {
        Ok(image) => Ok((image, place)),
        Err(error) => Err(place.error(error)),
    }
}

/// What the ribbon says on a book without a subtitle.
fn tagline(layout: &Layout, kinds: &[(Kind, usize)]) -> String {
    let language = layout.lang;
    let mut parts = Vec::new();
    if kinds.len() > 1 || layout.answers == AnswerPages::None {
        parts.extend(kinds.iter().map(|(kind, _)| kind.title(language)));
    }
    if layout.large_print {
        parts.push(language.pick(["Easy to read", "Fácil de ler", "Fácil de leer"]));
    }
    if layout.answers != AnswerPages::None {
        parts.push(language.pick(["With answers", "Com soluções", "Con soluciones"]));
    }
    parts.join(" • ")
}

/// The text on the back of a book that has no blurb of its own.
fn blurb(language: Language) -> &'static str {
    language.pick([
        "Sharpen a pencil and settle in. Whether you have five minutes or a whole afternoon, there is a fresh puzzle waiting for you.",
        language.portuguese(
            "Aponte o lápis e fique à vontade. Em cinco minutos ou numa tarde inteira, há sempre um novo desafio à sua espera.",
            "Afia o lápis e põe-te à vontade. Em cinco minutos ou numa tarde inteira, há sempre um novo desafio à tua espera.",
        ),
        "Saca punta al lápiz y ponte a gusto. Tengas cinco minutos o toda una tarde, siempre hay un reto nuevo esperándote.",
    ])
}

/// What the back lists about the book on these `pages`. Each line is there only if it is true.
fn facts(pages: &Booklet<'_>, layout: &Layout, kinds: &[(Kind, usize)]) -> Vec<String> {
    let language = layout.lang;
    let mut facts: Vec<_> = kinds
        .iter()
        .map(|&(kind, count)| kind.counted(count, language))
        .collect();
    let puzzles = pages.puzzles[..pages.count].iter();
    let levels: HashSet<_> = puzzles
        .filter_map(|puzzle| Some(puzzle.level()?.name()))
        .collect();
    if levels.len() > 1 {
        let words = language.pick([
            "levels of difficulty",
            "níveis de dificuldade",
            "niveles de dificultad",
        ]);
        facts.push(format!("{} {words}", levels.len()));
    }
    if layout.large_print {
        facts.push(
            language
                .pick([
                    "Large, clear print",
                    "Letras grandes e nítidas",
                    "Letra grande y clara",
                ])
                .to_owned(),
        );
    }
    if layout.answers != AnswerPages::None {
        facts.push(
            language
                .pick([
                    "Every answer at the back",
                    "Todas as soluções no final",
                    "Todas las soluciones al final",
                ])
                .to_owned(),
        );
    }
    facts
}
