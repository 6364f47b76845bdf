//! Filling the cells that the words leave, and confirming the result with the solver.

use std::collections::{BTreeMap, BTreeSet};

use super::layout::{EMPTY, Layout};
use super::prepared::{BORROWED, PreparedWords};
use crate::grid::Point;
use crate::random::Random;
use crate::wordsearch::alphabet::{Alphabet, Code};
use crate::wordsearch::letter_grid::LetterGrid;
use crate::wordsearch::puzzle::Puzzle;
use crate::wordsearch::spelling::{self, Accents};

/// The cells that may be searched, over all rounds, before filler borrows other letters.
const MOST_SEARCHED: usize = 50_000_000;
/// Every so many rounds, the filler round a cell that no letter suits is drawn again too.
const THAW: usize = 8;

/// Why an arrangement gives no puzzle.
pub(super) enum Flaw {
    /// The words or the message do not fit.
    NoRoom,
    /// The word at this place in the list can be read where it was not laid.
    Stray(usize),
}

/// The puzzle that `layout` makes with the message, and then filler, in its empty cells.
pub(super) fn complete(layout: &Layout<'_>, random: &mut Random) -> Result<Puzzle, Flaw> {
    let prepared = layout.prepared;
    let mut codes: Vec<Code> = layout.grid.cells().iter().map(|cell| cell.letter).collect();
    let empty: Vec<usize> = (0..codes.len())
        .filter(|&cell| codes[cell] == EMPTY)
        .collect();
    let (told, free) = empty
        .split_at_checked(prepared.message.len())
        .ok_or(Flaw::NoRoom)?;
    told.iter()
        .zip(&prepared.message)
        .for_each(|(&cell, &letter)| codes[cell] = letter);
    let mut draft = Draft {
        codes,
        alphabet: prepared.alphabet.clone(),
        layout,
    };
    // First with the filler left blank, since a message that spells a word cannot be mended.
    confirm(&draft.puzzle(), layout)?;
    add_filler(&mut draft, free, random);
    let puzzle = draft.puzzle();
    confirm(&puzzle, layout)?;
    Ok(puzzle)
}

/// A layout's letters, while its empty cells are being filled.
struct Draft<'a> {
    layout: &'a Layout<'a>,
    codes: Vec<Code>,
    alphabet: Alphabet,
}

impl Draft<'_> {
    /// The puzzle as it stands.
    fn puzzle(&self) -> Puzzle {
        let codes = self.codes.iter().copied().collect();
        Puzzle {
            grid: LetterGrid::new(self.layout.size.0, codes, self.alphabet.clone())
                .expect("a layout has whole rows"),
            words: self.layout.prepared.words.clone(),
        }
    }

    /// Puts a random letter of `pool` in each of `cells`.
    fn draw(&mut self, cells: &[usize], pool: &[Code], random: &mut Random) {
        for &cell in cells {
            self.codes[cell] = pool[random.below(pool.len())];
        }
    }
}

/// Draws letters for the `free` cells, and again for those that complete a word, until none does.
fn add_filler(draft: &mut Draft<'_>, free: &[usize], random: &mut Random) {
    let prepared = draft.layout.prepared;
    let letters = prepared
        .to_place
        .iter()
        .flat_map(|word| word.letters.iter().copied());
    let (mut common, digits): (Vec<Code>, Vec<Code>) =
        letters.partition(|&code| !prepared.alphabet.letter(code).starts_with(char::is_numeric));
    if common.is_empty() {
        common = digits;
    }
    let mut distinct = common.clone();
    distinct.sort_unstable();
    distinct.dedup();
    let rounds = (MOST_SEARCHED / draft.codes.len()).clamp(4 * THAW, 50 * THAW);

    let mut pending = free.to_vec();
    for round in 1..=rounds {
        // Letters as common as in the words hide them best, but a stubborn cell needs a rare one.
        let pool = if round < THAW { &common } else { &distinct };
        draft.draw(&pending, pool, random);
        let puzzle = draft.puzzle();
        let solution = puzzle.solve(Accents::Match);
        if round.is_multiple_of(THAW) && round + 2 * THAW <= rounds {
            pending = free.to_vec();
        }
        pending.retain(|&cell| solution.covers(puzzle.grid.point(cell)));
        if pending.is_empty() {
            return;
        }
    }
    let borrowed = borrow(&mut draft.alphabet, prepared, distinct[0]);
    draft.draw(&pending, &borrowed, random);
}

/// Some letters that are in no word, from the script of the letter `near` if it has any to spare.
fn borrow(alphabet: &mut Alphabet, prepared: &PreparedWords<'_>, near: Code) -> Vec<Code> {
    let taken: BTreeSet<char> = prepared.words.folded().flat_map(str::chars).collect();
    let near = prepared.alphabet.letter(near).chars().next();
    let start = near.filter(|&letter| letter >= 'α').unwrap_or('a');
    let is_spare = |letter: &String| {
        letter.starts_with(|letter: char| letter.is_alphabetic() && !taken.contains(&letter))
            && spelling::fold(letter) == *letter
    };
    let letters = (start..=char::MAX)
        .chain('a'..start)
        .map(String::from)
        .filter(is_spare);
    letters
        .take(BORROWED)
        .filter_map(|letter| alphabet.add(&letter))
        .collect()
}

/// Has the solver confirm that every word is found, and only within the words on `layout`.
fn confirm(puzzle: &Puzzle, layout: &Layout<'_>) -> Result<(), Flaw> {
    let solution = puzzle.solve(Accents::Match);
    if solution.counts().any(|(_, count)| count == 0) {
        return Err(Flaw::NoRoom);
    }
    let mut owners: BTreeMap<Point, Vec<usize>> = BTreeMap::new();
    for (index, laid) in layout.laid.iter().enumerate() {
        for &(point, _) in &laid.cells {
            owners.entry(point).or_default().push(index);
        }
    }
    let owners_of = |point| owners.get(&point).map_or(&[][..], Vec::as_slice);
    for hit in solution.hits().or(Err(Flaw::NoRoom))? {
        let place = hit.located_in(puzzle);
        if !owners_of(place.first)
            .iter()
            .any(|owner| owners_of(place.last).contains(owner))
        {
            return Err(Flaw::Stray(hit.word as usize));
        }
    }
    Ok(())
}
