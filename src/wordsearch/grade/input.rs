//! An input of the lab: its right output, and the smallest part of it that still shows a fault.

use std::collections::{BTreeSet, HashSet};
use std::fmt;
use std::ops::Range;

use crate::grid::{Direction, Point};

/// A grid of lower-case ASCII letters, and the words to find.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Input {
    pub(super) rows: Vec<Vec<char>>,
    pub(super) words: Vec<String>,
}

/// What can be taken away to make an input smaller.
#[derive(Clone, Copy)]
enum Axis {
    Words,
    Rows,
    Columns,
    /// The letters at the same positions of every word.
    Letters,
}

impl Input {
    /// Whether the statement settles its output. The statement does not say how often a palindrome
    /// or a single letter counts. A grid needs two columns, because programs recognise a row by its
    /// spaces.
    pub(super) fn is_fair(&self) -> bool {
        let is_wide = self.rows.first().is_some_and(|row| row.len() > 1);
        is_wide && !self.words.is_empty() && !self.words.iter().any(|word| is_palindrome(word))
    }

    /// The output that the statement asks for.
    pub(super) fn answer(&self) -> String {
        let size = (self.rows[0].len(), self.rows.len());
        let (mut found, mut counts) = (vec![vec!['.'; size.0]; size.1], Vec::new());
        for word in self.words.iter().collect::<BTreeSet<_>>() {
            let starts = (0..size.1).flat_map(|y| (0..size.0).map(move |x| Point::new(x, y)));
            let starts = starts.filter(|start| word.starts_with(self.rows[start.y][start.x]));
            let mut count = 0;
            for (start, direction) in starts.flat_map(|at| Direction::ALL.map(|to| (at, to))) {
                let cells = word.chars().enumerate().map(|(steps, letter)| {
                    let cell = start.moved(direction, steps, size);
                    cell.filter(|cell| self.rows[cell.y][cell.x] == letter)
                });
                if let Some(cells) = cells.collect::<Option<Vec<_>>>() {
                    count += 1;
                    for Point { x, y } in cells {
                        found[y][x] = self.rows[y][x];
                    }
                }
            }
            counts.push(format!("{word}: {count}\n"));
        }
        spaced(&found) + &counts.concat()
    }

    /// Takes away words, rows, columns and letters for as long as the program `still_fails` on what
    /// is left. It tries large blocks first, and halves their length when none can go.
    pub(super) fn shrink<E>(
        mut self,
        mut still_fails: impl FnMut(&Self) -> Result<bool, E>,
    ) -> Result<Self, E> {
        // Each question is a run of the program, so none is asked twice.
        let mut tried = HashSet::from([self.clone()]);
        let mut fails =
            |it: &Self| Ok(it.is_fair() && tried.insert(it.clone()) && still_fails(it)?);
        loop {
            let before = self.clone();
            for axis in [Axis::Words, Axis::Rows, Axis::Columns, Axis::Letters] {
                let cropped = self.cropped();
                if fails(&cropped)? {
                    self = cropped;
                }
                let (mut length, mut start) = (self.len(axis) / 2, 0);
                while length > 0 {
                    let smaller = self.without(axis, &(start..start + length));
                    if smaller == self {
                        (length, start) = (length / 2, 0);
                    } else if fails(&smaller)? {
                        self = smaller;
                    } else {
                        start += length;
                    }
                }
            }
            if self == before {
                return Ok(self);
            }
        }
    }

    /// The same without the rows and columns that have no letter of any word. This often saves
    /// many smaller steps.
    fn cropped(&self) -> Self {
        let letters = self.words.concat();
        let is_used = |x: &usize| self.rows.iter().any(|row| letters.contains(row[*x]));
        let columns: Vec<usize> = (0..self.rows[0].len()).filter(is_used).collect();
        let rows = self.rows.iter().filter(|row| letters.contains(&row[..]));
        Self {
            rows: rows
                .map(|row| columns.iter().map(|&x| row[x]).collect())
                .collect(),
            words: self.words.clone(),
        }
    }

    /// How many words, rows, columns or letters it has.
    fn len(&self, axis: Axis) -> usize {
        match axis {
            Axis::Words => self.words.len(),
            Axis::Rows => self.rows.len(),
            Axis::Columns => self.rows[0].len(),
            Axis::Letters => self.words.iter().map(String::len).max().unwrap_or(0),
        }
    }

    /// The same without the `range` along `axis`.
    fn without(&self, axis: Axis, range: &Range<usize>) -> Self {
        let within = |length: usize| range.start.min(length)..range.end.min(length);
        let Self {
            mut rows,
            mut words,
        } = self.clone();
        match axis {
            Axis::Words => drop(words.drain(within(words.len()))),
            Axis::Rows => drop(rows.drain(within(rows.len()))),
            Axis::Columns => (rows.iter_mut()).for_each(|row| drop(row.drain(within(row.len())))),
            Axis::Letters => (words.iter_mut()).for_each(|it| drop(it.drain(within(it.len())))),
        }
        Self { rows, words }
    }
}

impl fmt::Display for Input {
    /// Writes it in the lab's format.
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (grid, words) = (spaced(&self.rows), self.words.join("\n"));
        writeln!(out, "{grid}{}\n{words}", self.words.len())
    }
}

/// Whether `word` reads the same backwards, as a single letter does.
pub(super) fn is_palindrome(word: &str) -> bool {
    word.chars().eq(word.chars().rev())
}

/// A line for each of `rows`, with a space between the cells.
fn spaced(rows: &[Vec<char>]) -> String {
    let line = |row: &Vec<char>| {
        row.iter()
            .map(char::to_string)
            .collect::<Vec<_>>()
            .join(" ")
    };
    rows.iter().map(|row| line(row) + "\n").collect()
}
