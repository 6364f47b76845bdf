//! A chapter of word searches: the words that each gets, and the grid that fits its page.

use std::borrow::Cow;
use std::collections::BTreeMap;

use super::error::{BookError, Cause, ListNotes, Place};
use super::grids::{self, Size};
use super::manifest::{Files, Key, Table};
use super::outline::{Made, Outline, Workshop};
use super::themes::{self, Theme};
use super::turns::{self, Count, turn};
use crate::print::{Language, Plan, Printable};
use crate::random::Seed;
use crate::series::{self, Generate};
use crate::wordsearch::{
    self, ListOptions, ListStyle, Options, Sheet, SheetError, ThemeError, WordList,
};

/// The keys of such a chapter that are not those of [`Options`].
const KEYS: [&str; 10] = [
    "shape",
    "words",
    "word_list",
    "avoid",
    "column",
    "clues",
    "literal",
    "headings",
    "take",
    "leave_out",
];

/// The options and the words of each word search of a chapter.
pub(super) struct WordSearches {
    /// They are taken in turn.
    themes: Vec<Theme>,
    /// The options of each puzzle, without its words.
    recipes: Vec<Options>,
    /// The words that no grid may spell.
    avoid: Vec<String>,
    /// How many shapes are taken in turn. It is 1 if there are none.
    shapes: usize,
    /// Where the size is given, or else where the chapter starts.
    size_place: Place,
}

impl WordSearches {
    /// Reads the keys that are left in `table`, and the lists that they name.
    pub(super) fn read(
        mut table: Table,
        count: Count,
        language: Language,
        files: &mut dyn Files,
        notes: &mut ListNotes,
    ) -> Result<Self, BookError> {
        let shapes = turns::shapes(&mut table, "shape", files)?;
        let words = ["theme", "words", "word_list"].map(|name| table.take(name));
        let avoid_key = table.take("avoid");
        let list = themes::list_options(&mut table)?;
        // The keys are checked first, since a misspelt one may be why there are no words.
        let first: Vec<Options> = turns::options(&table, Count::AtLeast(1), &KEYS)?;
        let (themes, names) = match words {
            [Some(key), None, None] => {
                let wants_pictures = first.iter().any(|it| it.list == Some(ListStyle::Pictures));
                built_in_themes(&key, first[0].lang.unwrap_or(language), wants_pictures)?
            }
            [None, Some(key), None] | [None, None, Some(key)] => {
                let themes = themes::read(&key, &list, files, notes)?;
                if first.iter().any(|options| options.pick.is_some()) {
                    notes
                        .warnings
                        .extend(themes.iter().filter_map(Theme::unpickable));
                }
                (themes, Vec::new())
            }
            _ => return Err(table.place.error(Cause::NoWordsKey)),
        };
        let mut avoid = Vec::new();
        if let Some(key) = avoid_key {
            for theme in themes::read(&key, &ListOptions::default(), files, notes)? {
                avoid.extend(theme.list.words().map(str::to_owned));
            }
        }
        let count = match count {
            Count::AtLeast(_) if themes.len() > 1 => Count::Given(themes.len()),
            _ => count.with_list(shapes.len()),
        };
        let mut recipes: Vec<Options> = turns::options(&table, count, &KEYS)?;
        for (index, options) in recipes.iter_mut().enumerate() {
            options.shape = turn(&shapes, index).cloned();
            options.lang = options.lang.or(Some(language));
            if let Some(&name) = turn(&names, index) {
                let list = &themes[index % themes.len()].list;
                options.pick = Some(options.pick_from_theme(list));
                options.theme = Some(name.to_owned());
            }
        }
        Ok(Self {
            themes,
            recipes,
            avoid,
            shapes: shapes.len().max(1),
            size_place: table.place_of("size").clone(),
        })
    }

    /// The number of puzzles.
    pub(super) fn count(&self) -> usize {
        self.recipes.len()
    }

    /// The title of the list of the puzzle at `index`, if it has one.
    pub(super) fn title_of(&self, index: usize) -> Option<&str> {
        turn(&self.themes, index)?.list.title.as_deref()
    }

    /// Where the words of the puzzle at `index` come from.
    pub(super) fn place_of(&self, index: usize) -> &Place {
        &self.themes[index % self.themes.len()].place
    }

    /// Refuses a size whose letters are sure to be too small, before any time is spent on it.
    pub(super) fn check_size(&self, outline: &Outline, plan: &Plan<'_>) -> Result<(), BookError> {
        let points = plan.min_text();
        for (width, height) in self.recipes.iter().filter_map(given_size) {
            // No letter is larger than its cell.
            if plan.max_unit((width as f64, height as f64), outline.per_page[0]) < points {
                return Err(self.size_place.error(Cause::GridTooLarge { points }));
            }
        }
        Ok(())
    }

    /// Makes the puzzles. Each takes the first size that suits its page and has room for its words.
    pub(super) fn make(
        &self,
        outline: &Outline,
        workshop: &mut Workshop<'_>,
    ) -> Result<Vec<Box<dyn Made>>, BookError> {
        let seeds: Vec<_> = series::seeds(&outline.seed).take(self.count()).collect();
        let lists = self.deal(&seeds)?;
        let options = |index: usize| Options {
            words: lists[index].clone().into_owned(),
            pick: None,
            avoid: self.avoid.clone(),
            ..self.recipes[index].clone()
        };
        let generate = |index: usize, seed: &Seed| {
            let sheet = options(index).generate(seed);
            sheet.map_err(|error| self.place_of(index).error(error))
        };
        let mut sizes = vec![Vec::new(); self.count()];
        if !self.recipes.iter().all(|it| given_size(it).is_some()) {
            // A few lists give a puzzle only with some seeds.
            let draft = |(index, seed)| {
                let mut drafts = series::seeds(seed)
                    .take(3)
                    .map(|it| generate(index, &it).ok());
                drafts
                    .find_map(|it| it)
                    .map_or_else(|| generate(index, seed), Ok)
            };
            let drafts: Result<Vec<_>, _> = seeds.iter().enumerate().map(draft).collect();
            sizes = self.sizes(&drafts?, outline, workshop);
        }
        outline.series(self.count(), workshop, |index, seed| {
            let options = options(index);
            let fitted = |&size: &Size| options.generate_if_it_fits(size, seed).ok()?;
            let sheet = sizes[index].iter().find_map(fitted);
            sheet.map_or_else(|| generate(index, seed), Ok)
        })
    }

    /// The sizes to try for each puzzle, in order. Its draft, which was made without regard to the
    /// page, shows how long its list is and which size its level asks for.
    fn sizes(
        &self,
        drafts: &[Sheet],
        outline: &Outline,
        workshop: &Workshop<'_>,
    ) -> Vec<Vec<Size>> {
        let puzzles = drafts.iter().enumerate();
        let puzzles = puzzles.map(|(index, it)| (it as &dyn Printable, self.title_of(index)));
        let limits = (workshop.plan).grid_limits(&outline.on_pages(puzzles), workshop.done);
        // The grids of one level and shape look alike, so all aim for the size of the largest.
        let group = |index: usize| (self.recipes[index].level().name(), index % self.shapes);
        let mut wanted = BTreeMap::<_, Size>::new();
        for (index, draft) in drafts.iter().enumerate() {
            let size = wanted.entry(group(index)).or_default();
            size.0 = size.0.max(draft.puzzle().width());
            size.1 = size.1.max(draft.puzzle().height());
        }
        let sizes = |(index, options): (usize, &Options)| {
            if given_size(options).is_some() {
                return Vec::new();
            }
            let (wanted, shape) = (wanted[&group(index)], options.shape.as_ref());
            grids::sizes(&drafts[index], wanted, shape, &limits[index])
        };
        self.recipes.iter().enumerate().map(sizes).collect()
    }

    /// The words of each puzzle: all of its theme, or a hand that is dealt from it.
    fn deal(&self, seeds: &[Seed]) -> Result<Vec<Cow<'_, WordList>>, BookError> {
        let themes = self.themes.iter().cycle().take(self.count());
        let mut lists: Vec<_> = themes.map(|theme| Cow::Borrowed(&theme.list)).collect();
        // The puzzles that pick equally many words of one theme share a deck.
        let mut decks = BTreeMap::<_, Vec<_>>::new();
        for (index, options) in self.recipes.iter().enumerate() {
            if let Some(pick) = options.pick {
                let deck = (index % self.themes.len(), pick);
                decks.entry(deck).or_default().push(index);
            }
        }
        for ((theme, pick), indices) in decks {
            let Theme { list, place } = &self.themes[theme];
            let hands = list.deal(pick, indices.len(), &seeds[theme]);
            let hands = hands.map_err(|error| place.error(SheetError::from(error)))?;
            for (index, hand) in indices.into_iter().zip(hands) {
                lists[index] = Cow::Owned(hand);
            }
        }
        Ok(lists)
    }
}

/// The built-in themes of `language` that `key` asks for, and their names. A value is the name of one
/// theme, or `all`, `adults` or `children`.
///
/// If the chapter `wants_pictures`, only words that have one are kept, and `all` leaves out the themes
/// that have none.
fn built_in_themes(
    key: &Key,
    language: Language,
    wants_pictures: bool,
) -> Result<(Vec<Theme>, Vec<&'static str>), BookError> {
    let (all, mut chosen) = (wordsearch::Theme::all(language), Vec::new());
    let group = |for_children| {
        all.iter()
            .filter(move |it| it.is_for_children == for_children)
    };
    for value in key.turns()? {
        let name: String = value.parsed()?;
        match name.to_lowercase().as_str() {
            _ if all.is_empty() => return Err(key.error(ThemeError::NoThemes)),
            "all" if !wants_pictures => chosen.extend(all),
            "all" | "children" => chosen.extend(group(true)),
            "adults" => chosen.extend(group(false)),
            _ => {
                chosen.push(wordsearch::Theme::named(&name, language).map_err(|it| key.error(it))?);
            }
        }
    }
    let mut themes = Vec::new();
    for theme in &chosen {
        let (list, mut place) = (theme.list(wants_pictures), key.place.clone());
        place.theme = Some(theme.name.to_owned());
        if list.words().len() == 0 {
            return Err(place.error(SheetError::NoPictures));
        }
        themes.push(Theme { list, place });
    }
    Ok((themes, chosen.iter().map(|theme| theme.name).collect()))
}

/// The size that `options` insist on, if they do: their own, or that of a shape drawn in text.
fn given_size(options: &Options) -> Option<Size> {
    options.size.or_else(|| options.shape.as_ref()?.own_size())
}
