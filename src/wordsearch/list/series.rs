//! Several words on one line: `cow, pig and hen`, perhaps after a label such as `Farm:`.

use super::separator::{Separator, split_items};
use super::term::{Case, bare, has_letters, percent, split_picture, word_count};
use super::vocabulary::{
    CALENDAR, CONJUNCTIONS, EXTRAS, FIELDS, HINTS, NOTES, TITLES, TOPICS, WORDS, is_label,
};

/// The items of `text`, between commas, numbers or, if it has neither, between dashes.
pub(super) fn items(text: &str) -> Vec<&str> {
    let mut items = split_items(text);
    if items.len() == 1 && !text.contains([':', '=']) {
        let dashed = Separator::Mark.split(text);
        return if dashed.len() > 2 { dashed } else { items };
    }
    items.retain(|item| !bare(item).is_empty());
    if let [_, .., last] = items[..] {
        let parts = CONJUNCTIONS.iter().find_map(|word| {
            let at = last.find(word)?;
            (at == 0 || last[..at].ends_with(' ')).then(|| [&last[..at], &last[at + word.len()..]])
        });
        // In "Peru, Chile, Trinidad and Tobago" we cannot tell, but "cow, pig and hen" is commoner.
        if let Some(parts) = parts.filter(|parts| word_count(parts[0]) <= 2) {
            items.pop();
            items.extend(parts.into_iter().map(str::trim).filter(|it| !it.is_empty()));
        }
    }
    items
}

/// Whether `text` is several short items, and not a sentence with commas.
pub(super) fn is_series(text: &str) -> bool {
    let (text, _) = split_picture(text);
    let items = items(text);
    let short = percent(&items, |item| word_count(item) <= 2);
    let is_punctuated = text.ends_with(['.', '!', '?', '。']);
    match items.len() {
        0 | 1 => false,
        2 => !is_punctuated && items.iter().all(|item| word_count(item) <= 3),
        _ => items.iter().all(|item| word_count(item) <= 5) && (short >= 75 || !is_punctuated),
    }
}

/// Whether `cells` are words between dashes, and not the forms of a verb or a word with its clues.
pub(super) fn is_dashed_series(cells: &[&str]) -> bool {
    let initial = |cell: &str| cell.chars().next();
    let are_short = percent(cells, |it| word_count(it) <= 2) >= 75 && !is_label(cells[0]);
    are_short && (cells.len() > 4 || (cells.len() == 4 && initial(cells[0]) != initial(cells[1])))
}

/// Whether `tail` is the words under the heading `label`, and not the clue of the word `label`.
pub(super) fn is_group(label: &str, tail: &str) -> bool {
    let (items, is_capitalised) = (items(tail), Case::of(label) != Case::Lower);
    let is_one_word = word_count(tail) == 1 && has_letters(tail);
    if EXTRAS.occur_in(label) && (is_label(label) || is_capitalised) {
        return is_series(tail) || is_one_word;
    } else if WORDS.contains(label) && is_one_word {
        return Case::of(tail) != Case::Capital;
    }
    let is_remark = [&FIELDS, &NOTES, &TITLES]
        .iter()
        .any(|it| it.contains(label));
    if !is_series(tail) || is_remark || is_label(items[0]) {
        return false;
    }
    if is_label(label) || WORDS.contains(label) {
        // A few very short items are the sounds of a lesson, as in "Week 3: ai, ay".
        let are_sounds = items.len() < 4 && items.iter().all(|it| it.replace('-', "").len() < 3);
        return !are_sounds;
    }
    // "-at: cat, hat" groups words by a part that they share.
    let part = bare(label).split(' ').next().unwrap_or("");
    let part = part.trim_matches('-').to_lowercase();
    let shares_part = items.iter().all(|it| it.to_lowercase().contains(&part));
    // Nobody gives a word more than a few synonyms.
    let is_long = items.len() > if is_capitalised { 3 } else { 4 };
    let is_heading = TOPICS.occur_in(label)
        || (label.len() == 1 && is_capitalised)
        || (label.contains(' ') && HINTS.occur_in(label))
        || CALENDAR.contains(label);
    percent(&items, |item| word_count(item) <= 2) >= 80 && (shares_part || is_long || is_heading)
}

/// The lead-in and the words of a sentence such as `This week's words are cow, pig and hen.`
pub(super) fn in_sentence(text: &str) -> Option<(&str, &str)> {
    let first = *split_items(text).first()?;
    let (lead_in, _) = first.rsplit_once(' ')?;
    let tail = first_sentence(text[lead_in.len()..].trim_start());
    let is_announced = word_count(lead_in) > 1 && WORDS.occur_in(lead_in);
    (is_announced && items(tail).len() > 3 && is_series(tail)).then_some((lead_in, tail))
}

/// `text` without the sentences that follow a series, as in `cow, pig, hen. Test on Friday.`
pub(super) fn first_sentence(text: &str) -> &str {
    match text.split_once(". ") {
        Some((first, rest))
            if items(first).len() > 2 && !is_series(rest) && word_count(rest) > 2 =>
        {
            first
        }
        _ => text,
    }
}
