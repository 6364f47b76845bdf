//! The last stage for a table: choosing the columns of its words, their clues and their themes.

use super::column::{Column, are_forms, are_ragged};
use super::header::Name;
use super::layout::Layout;
use super::options::ListOptions;
use super::question::Answer;
use super::separator::Separator;
use super::series::{is_series, items};
use super::shape::{is_alphabetical, position_of};
use super::term::{Case, has_letters, percent, word_count};
use super::vocabulary::{ARTICLES, is_label};

/// Why a table has no layout.
pub(super) enum Unsettled {
    /// Several are possible.
    Ask(Vec<Answer>),
    /// The user chose this column, which the table lacks.
    NoColumn(String),
}

/// A table whose layout is sought.
pub(super) struct Sample<'t, 'a> {
    /// Empty if it has none.
    pub(super) header: Vec<&'a str>,
    /// The cells of its first rows.
    pub(super) body: Vec<Vec<&'a str>>,
    pub(super) separator: Separator,
    /// Whether its mark is the colon.
    pub(super) has_colons: bool,
    /// Whether a row above it says `Word bank`.
    pub(super) is_called_bank: bool,
    pub(super) options: &'t ListOptions,
}

impl<'a> Sample<'_, 'a> {
    /// The layout that the user chose, or else the one that the header or the cells show.
    pub(super) fn layout(&self) -> Result<Layout<'a>, Unsettled> {
        let all = Column::with_text(&self.header, &self.body);
        let theme = self.theme(&all);
        let clues = self.options.clues.as_deref();
        let clues = clues.map(|column| self.find(column)).transpose()?;
        let mut columns = all.clone();
        columns.retain(|it| Some(it.index) != theme && Some(it.index) != clues);
        let mut layout = match self.options.word_column() {
            Some(column) => self.one(self.find(column)?, None),
            None if self.options.takes_all() || columns.is_empty() => self.all(&columns),
            None if self.header.is_empty() => self.by_cells(columns, theme.is_some())?,
            None => self.by_names(columns)?,
        };
        for pair in &mut layout.words {
            pair.1 = clues.or(pair.1);
        }
        let holds_words =
            |index: usize| layout.words.binary_search_by_key(&index, |it| it.0).is_ok();
        layout.has_series = all
            .iter()
            .any(|it| holds_words(it.index) && it.has_series());
        layout.theme = theme.or(layout.theme).filter(|&it| !holds_words(it));
        if let [(word, Some(clue))] = layout.words[..] {
            layout.open_clue = (word < clue && clue + 1 >= self.width()).then_some(clue);
        }
        Ok(layout)
    }

    /// The layout with one column of `words`.
    fn one(&self, words: usize, clues: Option<usize>) -> Layout<'a> {
        Layout::new(self.separator, vec![(words, clues)])
    }

    /// The layout in which every cell of `columns` is a word. Under a header, each is a theme.
    fn all(&self, columns: &[Column<'_>]) -> Layout<'a> {
        let words = columns.iter().map(|it| (it.index, None));
        let mut layout = Layout::new(self.separator, words.collect());
        if columns.len() > 1 {
            layout.column_themes.clone_from(&self.header);
        }
        layout
    }

    /// How many columns the table is meant to have. A clue may add cells, by having the separator
    /// in it, so without a header this is the width of the narrowest row.
    fn width(&self) -> usize {
        let widths = self.body.iter().map(Vec::len);
        match self.separator {
            _ if !self.header.is_empty() => self.header.len(),
            Separator::Delimiter('\t' | '|') => widths.max().unwrap_or(0),
            _ => widths.filter(|&width| width > 1).min().unwrap_or(0),
        }
    }

    /// The index of the column that the user gave by its name or its number.
    fn find(&self, column: &str) -> Result<usize, Unsettled> {
        let widths = self.body.iter().map(Vec::len);
        let numbers = 1..=widths.fold(self.header.len(), usize::max);
        let number = column.trim().parse().ok().filter(|it| numbers.contains(it));
        let named = || position_of(&self.header, column);
        let index = number.map(|it: usize| it - 1).or_else(named);
        index.ok_or_else(|| Unsettled::NoColumn(column.to_owned()))
    }

    /// The column that names the theme of each row. Without a name that says so, it is the first
    /// if that holds labels such as `Week 1`, or a few categories beside many words.
    fn theme(&self, columns: &[Column<'_>]) -> Option<usize> {
        if let Some(named) = columns.iter().find(|it| it.name == Name::Themes) {
            return Some(named.index);
        }
        let [first, next, ..] = columns else {
            return None;
        };
        let is_sparse = 2 * first.cells.len() <= next.cells.len() && self.header.is_empty();
        let is_category = (first.repeats() || is_sparse) && !next.repeats() && !next.is_long();
        let is_theme = self.separator != Separator::Mark
            && first.name == Name::Unknown
            && first.share(&|cell| ARTICLES.contains(cell)) < 75
            && (is_category || first.share(&is_label) >= 75);
        is_theme.then_some(first.index)
    }

    /// The layout that the names in the header give.
    fn by_names(&self, mut columns: Vec<Column<'a>>) -> Result<Layout<'a>, Unsettled> {
        columns.retain(|column| column.index < self.header.len());
        let named = |names: &[Name]| -> Vec<_> {
            let named = columns.iter().filter(|it| names.contains(&it.name));
            named.cloned().collect()
        };
        let mut words = named(&[Name::Words, Name::Language]);
        if words.is_empty() {
            words = named(&[Name::Answers]);
        }
        let Some(first) = words.first() else {
            return self.by_unknown_names(&columns);
        };
        // "Core words" and "Challenge words" both hold words, and so do "Word 1" and "Word 2".
        let is_plural = |last: char| last == 's' || last.is_numeric();
        let is_one_of_several =
            |it: &Column<'_>| it.name == Name::Words && it.title.ends_with(is_plural);
        if words.len() > 1 && words.iter().all(is_one_of_several) {
            return Ok(self.all(&words));
        }
        // A printed sheet may repeat its columns side by side, so each half is read on its own.
        let starts_half = |it: &Column<'_>| it.title.eq_ignore_ascii_case(first.title);
        let halves = columns.chunk_by(|_, next| next.index == first.index || !starts_half(next));
        let pair = |half: &[Column<'_>]| {
            let word = half.iter().find(|it| starts_half(it))?.index;
            let others = || half.iter().filter(|it| it.index != word);
            let named = |name| others().find(|it| it.name == name);
            let may_be_clue = |it: &&Column<'_>| {
                matches!(it.name, Name::Unknown | Name::Noun) && (it.is_long() || half.len() == 2)
            };
            let clue = named(Name::Clues).or_else(|| named(Name::Language));
            let clue = clue.or_else(|| others().find(may_be_clue));
            Some((word, clue.map(|it| it.index)))
        };
        let pairs = halves.filter_map(pair).collect();
        Ok(Layout::new(self.separator, pairs))
    }

    /// The layout of a table whose header does not say which of `columns` holds the words.
    fn by_unknown_names(&self, columns: &[Column<'a>]) -> Result<Layout<'a>, Unsettled> {
        let named = columns.iter().find(|it| it.name == Name::Clues);
        let is_prose = |it: &&Column<'_>| it.is_long() && it.name != Name::Other;
        let clue = named.or_else(|| columns.iter().find(is_prose));
        let mut short = columns.to_vec();
        short.retain(|it| !matches!(it.name, Name::Clues | Name::Other));
        short.retain(|it| !it.is_long() && !it.repeats());
        // Two equal columns under "Animals" and "Animales" are more likely to be translations.
        let share = |name| percent(&short, |it| it.name == name);
        let are_topics = share(Name::Topic) >= 50 && (short.len() > 2 || are_ragged(&short));
        let may_be_themes = clue.is_none() && !are_forms(&short) && share(Name::Noun) == 0;
        let are_themes =
            share(Name::Part) >= 50 || are_topics || (may_be_themes && self.options.expects_themes);
        match (&short[..], columns) {
            ([], [only]) => Ok(self.one(only.index, None)),
            ([], _) => Err(ask(columns)),
            ([_, _, ..], _) if are_themes => Ok(self.all(&short)),
            ([_, _, ..], _) if clue.is_none() => Err(ask(&short)),
            ([first, ..], _) => Ok(self.one(first.index, clue.map(|it| it.index))),
        }
    }

    /// The layout of a table without a header, from what its `columns` hold. `has_theme` tells
    /// whether another column names the theme of each row.
    fn by_cells(
        &self,
        mut columns: Vec<Column<'a>>,
        has_theme: bool,
    ) -> Result<Layout<'a>, Unsettled> {
        let width = self.width();
        let has_long = columns.iter().any(|it| it.is_long() && it.index < width);
        let has_clues = has_long || matches!(self.separator, Separator::Mark | Separator::Script);
        // A few rows may have more cells only because their clue has a comma in it.
        let is_overflow = matches!(&columns[..], [_, second, third, ..]
            if 2 * third.cells.len() < self.body.len() && second.share(&|it| word_count(it) > 1) >= 60);
        if has_clues || is_overflow {
            columns.retain(|column| column.index < width);
        }
        if let Some(layout) = self.side_by_side(&columns) {
            return Ok(layout);
        }
        // A column that repeats itself holds the part of speech, the gender or the like.
        if columns.len() > 2 && columns.iter().any(|it| !it.repeats()) {
            columns.retain(|column| !column.repeats());
        }
        let is_series = !has_long && columns.len() > 2 && (has_theme || self.body.len() == 1);
        match &columns[..] {
            [] | [_] => Ok(self.all(&columns)),
            _ if is_series || (!has_clues && self.is_word_bank(&columns)) => Ok(self.all(&columns)),
            [first, second] => self.by_two(first, second).ok_or_else(|| ask(&columns)),
            [first, .., last] => match columns.iter().find(|it| it.is_long()) {
                Some(clue) if !first.is_long() => Ok(self.one(first.index, Some(clue.index))),
                None if columns.iter().any(|it| it.script() != first.script()) => {
                    Ok(self.one(first.index, Some(last.index)))
                }
                _ => Err(ask(&columns)),
            },
        }
    }

    /// The layout of two columns without a header, which are usually word and clue.
    fn by_two(&self, first: &Column<'_>, second: &Column<'_>) -> Option<Layout<'a>> {
        // A crossword's list has the clue first, and so does "hop + ing = hopping".
        if first.describes(second) {
            return Some(self.one(second.index, Some(first.index)));
        }
        // "Big: large, huge, giant" may be a word and its clue, or a heading and its words. Just
        // two items are more often synonyms, unless they follow a colon.
        let is_capitalised = Case::of(first.cells[0]) > Case::of(second.cells[0]);
        let min_items = 3 - usize::from(self.has_colons);
        let is_group = |cell: &str| is_series(cell) && items(cell).len() >= min_items;
        if self.separator == Separator::Mark && second.share(&is_group) > 60 {
            let mut layout = self.one(second.index, None);
            layout.theme = Some(first.index);
            let are_headings = self.has_colons || is_capitalised;
            return (are_headings && self.options.expects_themes).then_some(layout);
        }
        (!first.repeats()).then(|| self.one(first.index, Some(second.index)))
    }

    /// The layout of a list that is printed in halves, such as `1 cow 6 pig` or
    /// `cow, gives milk, pig, likes mud`.
    fn side_by_side(&self, columns: &[Column<'_>]) -> Option<Layout<'a>> {
        let is_number = |cell: &&str| cell.trim_end_matches(['.', ')']).parse::<u16>().is_ok();
        let is_numbered = |half: &[Column<'_>]| {
            let before = half[0].index.wrapping_sub(1);
            self.body[0].get(before).is_some_and(is_number)
        };
        let is_explained =
            |half: &[Column<'_>]| matches!(half, [word, clue] if !word.is_long() && clue.is_long());
        let fits = |&step: &usize| {
            let halves = || columns.chunks(step);
            halves().len() > 1 && (halves().all(is_numbered) || halves().all(is_explained))
        };
        let halves = columns.chunks([1, 2].into_iter().find(fits)?);
        let pairs = halves.map(|half| (half[0].index, half.get(1).map(|it| it.index)));
        Some(Layout::new(self.separator, pairs.collect()))
    }

    /// Whether the short cells of `columns` are just words, set out in rows to save space. They
    /// are if their heading says so, if there is one row, if they are in order, or if they are too many to be translations.
    fn is_word_bank(&self, columns: &[Column<'a>]) -> bool {
        let by_column: Vec<_> = columns.iter().flat_map(|it| it.cells.clone()).collect();
        let by_row = self.body.iter().flatten().copied();
        let by_row: Vec<_> = by_row.filter(|cell| has_letters(cell)).collect();
        let is_wide =
            (columns.get(2)).is_some_and(|third| 2 * third.cells.len() >= self.body.len());
        let is_sorted = is_alphabetical(&by_column) || (is_wide && is_alphabetical(&by_row));
        let are_short = percent(&by_row, |cell| word_count(cell) <= 2) >= 95;
        let is_many = is_wide
            && are_short
            && (are_ragged(columns) || columns.len() > 3)
            && !are_forms(columns);
        let is_one_script = columns.iter().all(|it| it.script() == columns[0].script());
        self.body.len() == 1
            || (is_one_script
                && (self.is_called_bank || is_many || (is_sorted && by_row.len() >= 8)))
    }
}

/// The question which of `columns` holds the words.
fn ask(columns: &[Column<'_>]) -> Unsettled {
    /// A wider table is no list, and its question would fill the screen.
    const MAX_ANSWERS: usize = 6;
    let answer = |(nth, column): (usize, &Column<'_>)| Answer::Column {
        column: column.index + 1,
        clues: (columns.len() == 2 && nth == 0).then(|| columns[1].index + 1),
    };
    let answers = columns.iter().enumerate().take(MAX_ANSWERS).map(answer);
    Unsettled::Ask(answers.chain([Answer::AllCells]).collect())
}
