//! Cutting the lines of a list into words.

use super::evidence;
use super::line::{Kind, TextLine, after_colon, has_letters, is_separator, span};
use crate::wordsearch::letter_grid::LetterGrid;
use crate::wordsearch::read::message::{ReadError, ReadWarning};
use crate::wordsearch::words::Words;

/// What always separates the words of a line.
const DELIMITERS: [char; 4] = [',', ';', '\t', '|'];
/// The most lines that are looked at to see how a list is written.
const SAMPLE: usize = 1000;

/// The words of `lines`, one a line whatever it holds.
pub(super) fn one_a_line(lines: &[TextLine<'_>]) -> Result<Words, ReadError> {
    collect(lines.iter().map(|line| without_bullet(line.text)))
}

/// The words of `lines`, between their commas, semicolons, tabs or bars.
pub(super) fn delimited<'a>(lines: &[&TextLine<'a>]) -> impl Iterator<Item = &'a str> {
    lines
        .iter()
        .map(|line| match line.kind {
            Kind::WordsHeading => after_colon(line.text),
            _ => line.text,
        })
        .flat_map(|text| {
            // A list that is written as a sentence ends with a full stop.
            let is_list = text.ends_with('.') && text.contains(DELIMITERS);
            text[..text.len() - usize::from(is_list)].split(DELIMITERS)
        })
        .filter_map(tidy)
}

/// The words of `lines`, where spaces may separate them too. Whether they do is settled by the
/// announced `count`, or else by what stands in `grid`.
pub(super) fn words(
    lines: &[&TextLine<'_>],
    count: Option<usize>,
    grid: Option<&LetterGrid>,
    warnings: &mut Vec<ReadWarning>,
) -> Result<Words, ReadError> {
    let sample = &lines[..lines.len().min(SAMPLE)];
    let phrases: Vec<_> = delimited(sample).take(SAMPLE + 1).collect();
    let most_hold = |gap: &str| {
        2 * phrases.iter().filter(|phrase| phrase.contains(gap)).count() >= phrases.len()
    };
    let whole = collect(delimited(lines))?;
    if phrases.is_empty()
        || phrases.len() > sample.len()
        || !most_hold(" ")
        || count == Some(whole.listed())
    {
        return Ok(whole);
    }
    let gap = if most_hold("  ") { "  " } else { " " };
    let parts = || {
        delimited(lines)
            .flat_map(|phrase| phrase.split(gap))
            .filter_map(tidy)
    };
    let split = collect(parts())?;
    if gap != " " || count.is_some() {
        return Ok(split);
    }

    let (found_whole, found_split) = grid.map_or((0, 0), |grid| {
        let phrases = phrases
            .iter()
            .copied()
            .filter(|phrase| phrase.contains(' '));
        let parts = phrases.clone().flat_map(str::split_whitespace);
        (
            evidence::letters_found(grid, phrases),
            evidence::letters_found(grid, parts),
        )
    });
    let lines = span(lines.iter().copied());
    if found_whole > 0 {
        Ok(whole)
    } else if found_split > 0 || split.listed() >= 3 * whole.listed() {
        warnings.push(ReadWarning::SpacesSeparate { lines });
        Ok(split)
    } else {
        warnings.push(ReadWarning::SpacesJoin { lines });
        Ok(whole)
    }
}

/// The list of `words`.
pub(super) fn collect<'a>(words: impl Iterator<Item = &'a str>) -> Result<Words, ReadError> {
    Ok(Words::new(words)?)
}

/// The word in `item`, unless that is only punctuation or the number of an item.
fn tidy(item: &str) -> Option<&str> {
    let word = without_bullet(item.trim_matches(is_separator));
    let is_numeral = |character: char| character.is_ascii_digit() || matches!(character, '.' | ')');
    (has_letters(word) && !word.chars().all(is_numeral)).then_some(word)
}

/// `item` without a bullet, check box or number before it.
fn without_bullet(item: &str) -> &str {
    const BULLETS: [&str; 8] = ["- ", "* ", "+ ", "– ", "•", "□", "☐", "[ ]"];
    if item.starts_with(char::is_alphabetic) {
        return item;
    }
    let unnumbered = item.trim_start_matches(|digit: char| digit.is_ascii_digit());
    let rest = match unnumbered.strip_prefix(['.', ')']) {
        Some(rest) if !rest.starts_with(char::is_numeric) && unnumbered != item => Some(rest),
        _ => BULLETS.iter().find_map(|bullet| item.strip_prefix(bullet)),
    };
    rest.map_or(item, str::trim_start)
}
