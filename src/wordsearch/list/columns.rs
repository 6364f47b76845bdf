//! The last stage for a table: which columns hold its words, their clues and their themes.

use std::collections::HashSet;

use super::header::Name;
use super::options::ListOptions;
use super::question::Answer;
use super::separator::{Separator, script};
use super::series::{is_series, items};
use super::shape::{is_alphabetical, position_of};
use super::term::{Case, bare, has_letters, percent, word_count};
use super::view::CellRole;
use super::vocabulary::{ARTICLES, is_label};

/// What the columns of a table are for. They are counted from 0.
#[derive(Debug, Default)]
pub(super) struct Layout {
    /// Each column of words, with that of its clues.
    pub(super) words: Vec<(usize, Option<usize>)>,
    /// The column that names the theme of each row.
    pub(super) theme: Option<usize>,
    /// Whether each column of words is a theme, named by the header.
    pub(super) are_themes: bool,
    /// The clue column that runs on to the end of its row, if there is one.
    pub(super) open_clue: Option<usize>,
    /// Whether commas inside a cell of words part several words, as in `"cod, eel"`.
    pub(super) has_series: bool,
}

/// Why a table has no layout.
pub(super) enum Unsettled {
    /// Several are possible.
    Ask(Vec<Answer>),
    /// The user chose this column, which the table lacks.
    NoColumn(String),
}

/// One column that holds text.
#[derive(Clone)]
struct Column<'a> {
    index: usize,
    name: Name,
    /// Its cells that are not empty.
    cells: Vec<&'a str>,
}

impl Column<'_> {
    /// Whether its cells are descriptions rather than words.
    fn is_long(&self) -> bool {
        percent(&self.cells, |cell| word_count(cell) > 2 && !is_series(cell)) >= 50
    }

    /// Whether its cells are clearly the clues of the single `words` in another column.
    fn describes(&self, words: &Self) -> bool {
        percent(&self.cells, |cell| {
            word_count(cell) > 2 || cell.contains('+')
        }) >= 75
            && !self.has_series()
            && percent(&words.cells, |cell| word_count(cell) == 1) >= 75
    }

    /// Whether it has the same few values again and again, as a column of categories does.
    fn repeats(&self) -> bool {
        let distinct: HashSet<_> = self.cells.iter().collect();
        self.cells.len() >= 3 && 3 * distinct.len() <= 2 * self.cells.len()
    }

    /// Whether most of its cells hold several words between commas.
    fn has_series(&self) -> bool {
        percent(&self.cells, |cell| is_series(bare(cell))) >= 50
    }
}

/// A table whose layout is sought.
pub(super) struct Sample<'t, 'a> {
    pub(super) header: Option<&'t [&'a str]>,
    /// The cells of its first rows.
    pub(super) body: &'t [Vec<&'a str>],
    pub(super) separator: Separator,
    /// Whether its mark is the colon.
    pub(super) has_colons: bool,
    pub(super) options: &'t ListOptions,
}

impl<'a> Sample<'_, 'a> {
    /// The layout that the user chose, or else the one that the header or the cells show.
    pub(super) fn layout(&self) -> Result<Layout, Unsettled> {
        let mut columns = self.text_columns();
        let theme = columns.iter().find(|it| it.name == Name::Themes);
        let theme = theme.or_else(|| columns.first().filter(|it| self.is_theme(it, &columns)));
        let theme = theme.map(|column| column.index);
        let clues = self
            .options
            .clues
            .as_deref()
            .map(|it| self.find(it))
            .transpose()?;
        let series = columns.iter().filter(|column| column.has_series());
        let series: Vec<_> = series.map(|column| column.index).collect();
        columns.retain(|it| Some(it.index) != theme && Some(it.index) != clues);
        if self.body.is_empty() {
            return Ok(Layout::default());
        }
        let mut layout = match self.options.word_column() {
            Some(column) => Layout::one(self.find(column)?, None),
            None if self.options.takes_all() => self.all(&columns),
            None if self.header.is_some() => self.by_names(columns)?,
            None => self.by_cells(columns)?,
        };
        if clues.is_some() {
            layout.words.iter_mut().for_each(|pair| pair.1 = clues);
        }
        layout.theme = theme
            .or(layout.theme)
            .filter(|&theme| layout.words.iter().all(|it| it.0 != theme));
        layout.has_series = layout.words.iter().any(|it| series.contains(&it.0));
        if let [(_, Some(clue))] = layout.words[..] {
            layout.open_clue =
                Some(clue).filter(|&clue| clue + 1 >= self.width() && clue > layout.words[0].0);
        }
        Ok(layout)
    }

    /// How many columns the table is meant to have. A clue may add cells, by having the separator
    /// in it, so without a header this is the width of the narrowest row.
    fn width(&self) -> usize {
        let widths = self.body.iter().map(Vec::len);
        match (self.header, self.separator) {
            (Some(header), _) => header.len(),
            (None, Separator::Delimiter('\t' | '|')) => widths.max().unwrap_or(0),
            (None, _) => widths.filter(|&width| width > 1).min().unwrap_or(0),
        }
    }

    /// The columns with text in them. Those of numbers count only if there are no others.
    fn text_columns(&self) -> Vec<Column<'a>> {
        let header = self.header.unwrap_or_default();
        let width = self.body.iter().map(Vec::len).max().unwrap_or(0);
        let column = |index: usize| {
            let cells = self.body.iter().filter_map(|row| row.get(index).copied());
            Column {
                index,
                name: header
                    .get(index)
                    .filter(|it| !it.is_empty())
                    .map_or(Name::Unknown, |it| Name::of(it)),
                cells: cells.filter(|cell| !bare(cell).is_empty()).collect(),
            }
        };
        let columns = (0..width).map(column).filter(|it| !it.cells.is_empty());
        let is_text = |column: &Column<'_>| {
            let is_index = column.cells.len() > 1
                && column.index == 0
                && !column.repeats()
                && column
                    .cells
                    .iter()
                    .all(|it| it.trim_end_matches(['.', ')']).len() == 1);
            percent(&column.cells, |cell| has_letters(cell)) >= 50 && !is_index
        };
        let (text, numbers): (Vec<_>, Vec<_>) = columns.partition(is_text);
        if text.is_empty() { numbers } else { text }
    }

    /// Whether `first`, the first of `columns`, names the theme of each row without saying so.
    fn is_theme(&self, first: &Column<'_>, columns: &[Column<'_>]) -> bool {
        let Some(next) = columns.get(1) else {
            return false;
        };
        let is_sparse = 2 * first.cells.len() <= next.cells.len()
            && self.body[0].len() > first.index
            && first.name != Name::Topic;
        let are_labels = percent(&first.cells, |cell| is_label(cell)) >= 75;
        let are_articles = percent(&first.cells, |cell| ARTICLES.contains(cell)) >= 75;
        let is_category = (first.repeats() || is_sparse) && !next.repeats() && !next.is_long();
        self.separator != Separator::Mark
            && matches!(first.name, Name::Unknown | Name::Topic)
            && !are_articles
            && (are_labels || is_category)
    }

    /// The index of the column that the user gave by its name or its number.
    fn find(&self, column: &str) -> Result<usize, Unsettled> {
        let widths = self
            .body
            .iter()
            .map(Vec::len)
            .chain(self.header.map(<[_]>::len));
        let number = column.trim().parse::<usize>().ok();
        let index = number.and_then(|number| number.checked_sub(1));
        let index = index.filter(|&index| widths.max().is_some_and(|width| index < width));
        (index.or_else(|| position_of(self.header?, column)))
            .ok_or_else(|| Unsettled::NoColumn(column.to_owned()))
    }

    /// The layout in which every cell of `columns` is a word.
    fn all(&self, columns: &[Column<'_>]) -> Layout {
        Layout {
            words: columns.iter().map(|it| (it.index, None)).collect(),
            are_themes: self.header.is_some() && columns.len() > 1,
            ..Layout::default()
        }
    }

    /// The layout that the names in the header give.
    fn by_names(&self, mut columns: Vec<Column<'a>>) -> Result<Layout, Unsettled> {
        let header = self.header.unwrap_or_default();
        columns.retain(|column| column.index < header.len());
        let named = |names: &[Name]| -> Vec<_> {
            columns
                .iter()
                .filter(|it| names.contains(&it.name))
                .collect()
        };
        let mut words = named(&[Name::Words, Name::Language]);
        if words.is_empty() {
            words = named(&[Name::Answers]);
        }
        let Some(first) = words.first() else {
            return self.by_unknown_names(&columns);
        };
        // "Core words" and "Challenge words" both hold words, and so do "Word 1" and "Word 2".
        let is_one_of_several = |column: &&Column<'_>| {
            let name = header[column.index];
            column.name == Name::Words && name.ends_with(|it: char| it == 's' || it.is_numeric())
        };
        if words.len() > 1 && words.iter().all(is_one_of_several) {
            return Ok(self.all(&words.into_iter().cloned().collect::<Vec<_>>()));
        }
        // A printed sheet may repeat its columns side by side.
        let is_same =
            |it: &&&Column<'_>| header[it.index].eq_ignore_ascii_case(header[first.index]);
        let starts: Vec<_> = words.iter().filter(is_same).map(|it| it.index).collect();
        let with_clue = |(nth, &start): (usize, &usize)| {
            let own = if nth == 0 { 0 } else { start }
                ..starts.get(nth + 1).copied().unwrap_or(usize::MAX);
            let others = columns
                .iter()
                .filter(|it| own.contains(&it.index) && it.index != start);
            let rank = |column: &&Column<'_>| match column.name {
                Name::Clues => Some(0),
                Name::Language => Some(1),
                Name::Unknown | Name::Noun if column.is_long() || columns.len() == 2 => Some(2),
                _ => None,
            };
            let clue = others.filter(|it| rank(it).is_some()).min_by_key(rank);
            (start, clue.map(|column| column.index))
        };
        Ok(Layout {
            words: starts.iter().enumerate().map(with_clue).collect(),
            ..Layout::default()
        })
    }

    /// The layout of a table whose header does not say which of `columns` holds the words.
    fn by_unknown_names(&self, columns: &[Column<'a>]) -> Result<Layout, Unsettled> {
        let may_hold_words = |column: &&Column<'_>| {
            !matches!(column.name, Name::Clues | Name::Other)
                && !column.is_long()
                && !column.repeats()
        };
        let short: Vec<_> = columns.iter().filter(may_hold_words).cloned().collect();
        let clue = columns.iter().find(|it| it.name == Name::Clues);
        let clue = clue.or_else(|| {
            columns
                .iter()
                .find(|it| it.is_long() && it.name != Name::Other)
        });
        let clue = clue.map(|column| column.index);
        let differ_in_length = short
            .iter()
            .any(|it| it.cells.len() != short[0].cells.len());
        let may_be_themes = clue.is_none()
            && !are_forms(self.body, &short)
            && short.iter().all(|it| it.name != Name::Noun);
        let are_themes = percent(&short, |it| it.name == Name::Topic) >= 50
            || (may_be_themes && (differ_in_length || self.options.expects_themes));
        match &short[..] {
            [] if columns.len() == 1 => Ok(Layout::one(columns[0].index, None)),
            [] => Err(ask(columns)),
            [only] => Ok(Layout::one(only.index, clue)),
            _ if are_themes => Ok(self.all(&short)),
            [first, ..] if clue.is_some() => Ok(Layout::one(first.index, clue)),
            _ => Err(ask(&short)),
        }
    }

    /// The layout of a table without a header, from what its `columns` hold.
    fn by_cells(&self, mut columns: Vec<Column<'a>>) -> Result<Layout, Unsettled> {
        let width = self.width();
        let is_mark = matches!(self.separator, Separator::Mark | Separator::Script);
        let has_long = columns.iter().any(|it| it.is_long() && it.index < width);
        // Only a few rows have more cells, and those only because their clue has a comma in it.
        let has_phrases = matches!(&columns[..], [_, second, third, ..]
            if 2 * third.cells.len() < self.body.len() && percent(&second.cells, |it| word_count(it) > 1) >= 60);
        if is_mark || has_long || has_phrases {
            columns.retain(|column| column.index < width);
        }
        if let Some(layout) = self.side_by_side(&columns) {
            return Ok(layout);
        }
        let has_theme = self
            .text_columns()
            .first()
            .is_some_and(|it| columns.first().is_some_and(|first| it.index != first.index));
        // One line such as "cow - pig - hen" is a series.
        if self.body.len() == 1 && columns.len() > 2 && !has_long {
            return Ok(self.all(&columns));
        }
        if columns.len() > 2 && columns.iter().any(|it| !it.repeats()) {
            columns.retain(|column| !column.repeats());
        }
        match &columns[..] {
            [] => Ok(Layout::default()),
            [only] => Ok(Layout::one(only.index, None)),
            [_, _, ..]
                if !is_mark
                    && !has_long
                    && (self.is_word_bank(&columns) || has_theme && columns.len() > 2) =>
            {
                Ok(self.all(&columns))
            }
            // A crossword's list has the clue first, and so does "hop + ing = hopping".
            [clue, word] if clue.describes(word) => Ok(Layout::one(word.index, Some(clue.index))),
            // "Big: large, huge, giant" may be a word and its clue, or a heading and its words.
            [first, second] if is_mark && self.may_be_groups(first, second) => {
                let are_headings = percent(&first.cells, |it| Case::of(it) != Case::Lower) > 50;
                let layout = Layout {
                    theme: Some(first.index),
                    ..Layout::one(second.index, None)
                };
                if are_headings && self.options.expects_themes {
                    Ok(layout)
                } else {
                    Err(ask(&columns))
                }
            }
            [first, _] if first.repeats() => Err(ask(&columns)),
            [word, clue] => Ok(Layout::one(word.index, Some(clue.index))),
            [first, .., last] => match columns.iter().find(|it| it.is_long()) {
                Some(clue) if !first.is_long() => Ok(Layout::one(first.index, Some(clue.index))),
                None if columns.iter().any(|it| script_of(it) != script_of(first)) => {
                    Ok(Layout::one(first.index, Some(last.index)))
                }
                _ => Err(ask(&columns)),
            },
        }
    }

    /// Whether each of `labels` may be the heading of the series beside it in `tails`. Two items
    /// are more often synonyms, unless they follow a capital and a colon.
    fn may_be_groups(&self, labels: &Column<'_>, tails: &Column<'_>) -> bool {
        let is_capitalised = Case::of(labels.cells[0]) > Case::of(tails.cells[0]);
        let min_items = if is_capitalised && self.has_colons {
            2
        } else {
            3
        };
        percent(&tails.cells, |it| {
            is_series(it) && items(it).len() >= min_items
        }) > 60
    }

    /// The layout of a list that is printed in halves, such as `1 cow 6 pig` or
    /// `cow, gives milk, pig, likes mud`.
    fn side_by_side(&self, columns: &[Column<'_>]) -> Option<Layout> {
        let is_number = |index: usize| {
            let cells: Vec<_> = self.body.iter().filter_map(|row| row.get(index)).collect();
            let is_number = |cell: &&&str| cell.trim_end_matches(['.', ')']).parse::<u16>().is_ok();
            percent(&cells, is_number) >= 75
        };
        let is_numbered = is_number(0);
        let starts_half = |nth: usize| match is_numbered {
            true => columns[nth].index > 0 && is_number(columns[nth].index - 1),
            false => !columns[nth].is_long() && columns.get(nth + 1).is_some_and(Column::is_long),
        };
        let starts: Vec<_> = (0..columns.len()).filter(|&nth| starts_half(nth)).collect();
        let step = *starts.get(1)?;
        let with_clue = |half: &[Column<'_>]| (half[0].index, half.get(1).map(|it| it.index));
        let are_equal = starts.iter().copied().eq((0..columns.len()).step_by(step));
        (are_equal && step <= 2 && columns.len().is_multiple_of(step)).then(|| Layout {
            words: columns.chunks(step).map(with_clue).collect(),
            ..Layout::default()
        })
    }

    /// Whether the short cells of `columns` are just words, set out in rows to save space.
    fn is_word_bank(&self, columns: &[Column<'a>]) -> bool {
        let by_column: Vec<_> = columns.iter().flat_map(|it| it.cells.clone()).collect();
        let by_row = self.body.iter().flatten().copied();
        let by_row: Vec<_> = by_row.filter(|cell| has_letters(cell)).collect();
        let is_sorted = by_row.len() >= 8
            && (is_alphabetical(&by_column) || (columns.len() > 2 && is_alphabetical(&by_row)));
        let is_ragged = columns
            .iter()
            .any(|it| it.cells.len() != columns[0].cells.len());
        let is_wide = columns.len() > 2 && 2 * columns[2].cells.len() >= self.body.len();
        let is_one_script = columns
            .iter()
            .all(|it| script_of(it) == script_of(&columns[0]));
        let is_bank = is_wide && (is_ragged || columns.len() > 3) && !are_forms(self.body, columns);
        self.body.len() == 1 || (is_one_script && (is_sorted || is_bank || columns.len() > 4))
    }
}

impl Layout {
    /// Each of a row's `cells`, with what it is for.
    pub(super) fn roles<'a>(&self, cells: Vec<&'a str>) -> Vec<(&'a str, CellRole)> {
        let role = |column: usize| {
            let is_past_clue = self.open_clue.is_some_and(|clue| column > clue);
            if self.words.iter().any(|it| it.0 == column) {
                CellRole::Word
            } else if is_past_clue || self.words.iter().any(|it| it.1 == Some(column)) {
                CellRole::Clue
            } else {
                CellRole::Unused
            }
        };
        cells.into_iter().zip((0..).map(role)).collect()
    }

    /// The layout with one column of `words`.
    fn one(words: usize, clues: Option<usize>) -> Self {
        Self {
            words: vec![(words, clues)],
            ..Self::default()
        }
    }
}

/// The script in which `column` starts.
fn script_of(column: &Column<'_>) -> Option<impl PartialEq> {
    column.cells[0]
        .chars()
        .find(|one| one.is_alphabetic())
        .map(script)
}

/// Whether the first two `columns` of most rows start alike, as the forms of a verb do.
fn are_forms(body: &[Vec<&str>], columns: &[Column<'_>]) -> bool {
    let [one, other, ..] = columns else {
        return false;
    };
    let initial = |row: &[&str], index: usize| bare(row.get(index)?).to_lowercase().chars().next();
    percent(body, |row| {
        initial(row, one.index) == initial(row, other.index)
    }) >= 60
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
