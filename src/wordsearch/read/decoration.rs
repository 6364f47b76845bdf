//! Taking off what runs down the side of several lines: numbers, bullets, marks and frames.

use super::classify::classify_line;
use super::line::{
    Kind, TextLine, after_bullet, fields, has_letters, is_separator, sweep, unpadded,
};
use super::vocabulary::ROWS;

/// Takes the numbers off numbered rows and items, and drops the lines that number the columns.
pub(super) fn strip_numbering(lines: &mut Vec<TextLine<'_>>) {
    let mut start = 0;
    while start < lines.len() {
        let under_ruler = start > 0 && is_ruler(&lines[start - 1]);
        let rests = counting(&lines[start..], |line| leading_number(line, under_ruler));
        let run = &mut lines[start..start + rests.len()];
        if !replace_rows(run, &rests) {
            run.iter_mut()
                .zip(&rests)
                .for_each(|(line, rest)| line.make_item(rest));
        }
        let trailing = counting(&lines[start..], trailing_number);
        replace_rows(&mut lines[start..start + trailing.len()], &trailing);
        start += rests.len().max(trailing.len()).max(1);
    }
    for line in lines.iter_mut().filter(|line| !line.is_marked) {
        if !matches!(line.kind, Kind::Spaced(_) | Kind::Damaged)
            && after_bullet(line.raw.trim_start()).is_some_and(has_letters)
        {
            line.make_item(line.raw);
        }
    }
    drop_rulers(lines);
}

/// What is left of each of the first `lines` without its `number`, as far as those count from 0 or 1.
fn counting<'a>(
    lines: &[TextLine<'a>],
    number: impl Fn(&TextLine<'a>) -> Option<(usize, &'a str)>,
) -> Vec<&'a str> {
    let Some((first @ 0..=1, _)) = lines.first().and_then(&number) else {
        return Vec::new();
    };
    let numbered = lines.iter().map_while(number).zip(first..);
    let rests: Vec<_> = numbered
        .map_while(|((number, rest), next)| (number == next).then_some(rest))
        .collect();
    if rests.len() > 1 { rests } else { Vec::new() }
}

/// The number or letter that labels `line`, and the rest. A row may start with any letter, so
/// one counts only with punctuation after it, or `under_ruler`.
fn leading_number<'a>(line: &TextLine<'a>, under_ruler: bool) -> Option<(usize, &'a str)> {
    let text = line
        .raw
        .trim_start_matches(|one| is_separator(one) || one == '(');
    let text = match text.split_once(' ') {
        Some((name, rest))
            if ROWS.hold(name) && rest.trim_start().starts_with(char::is_numeric) =>
        {
            rest.trim_start()
        }
        _ => text,
    };
    let (label, rest) = text.split_at(text.find(|one: char| !one.is_ascii_alphanumeric())?);
    let unpunctuated = rest
        .strip_prefix(['.', ')', ':'])
        .or_else(|| rest.strip_prefix(" - ").filter(|_| !line.is_spaced()));
    let number = match (label.parse(), label.as_bytes()) {
        (Ok(number), _) => number,
        (_, [letter]) if under_ruler || (unpunctuated.is_some() && rest.contains(' ')) => {
            usize::from(letter % 32)
        }
        _ => return None,
    };
    let text = unpadded(
        unpunctuated
            .unwrap_or(rest)
            .trim_start_matches(|one| one == '"' && rest.starts_with('"')),
    );
    let is_label = match unpunctuated {
        Some(after) => !after.starts_with(char::is_numeric),
        // In a grid of digits, a column may count up by chance.
        None => rest.starts_with(is_separator) && !holds_digits(text, number),
    };
    (is_label && !text.is_empty()).then_some((number, text))
}

/// Whether `text` is a row with digits of its own, besides its `number` at the end.
fn holds_digits(text: &str, number: usize) -> bool {
    let text = text.strip_suffix(&number.to_string()).unwrap_or(text);
    fields(text).all(|field| field.len() < 2 || !field.contains(char::is_alphabetic))
        && text.contains(char::is_numeric)
}

/// The number at the end of a row, and the rest.
fn trailing_number<'a>(line: &TextLine<'a>) -> Option<(usize, &'a str)> {
    let (rest, number) = line.text.rsplit_once(is_separator)?;
    let number = number.parse().ok()?;
    let is_row = matches!(line.kind, Kind::Spaced(_) | Kind::Damaged);
    (is_row && !rest.contains(char::is_numeric)).then_some((number, rest))
}

/// Makes `rests` the text of the lines of `run`, if they are then the rows of a grid.
fn replace_rows<'a>(run: &mut [TextLine<'a>], rests: &[&'a str]) -> bool {
    let row =
        |(line, rest): (&TextLine<'_>, &&'a str)| classify_line(line.number, rest, line.after_gap);
    let Some(rows) = run.iter().zip(rests).map(row).collect::<Option<Vec<_>>>() else {
        return false;
    };
    let is_spaced = |row: &TextLine<'_>| matches!(row.kind, Kind::Spaced(_) | Kind::Damaged);
    let is_packed = |row: &TextLine<'_>| row.is_packed() && row.kind == rows[0].kind;
    // Two numbered words often have one length, and three seldom.
    let are_rows = rows.iter().all(is_spaced) || (rows.len() > 2 && rows.iter().all(is_packed));
    if are_rows {
        for (line, row) in run.iter_mut().zip(rows) {
            *line = TextLine {
                is_marked: true,
                whole: line.whole,
                ..row
            };
        }
    }
    are_rows
}

/// Whether `line` counts the columns, as `1 2 3` and `8 9 0 1` do.
fn is_ruler(line: &TextLine<'_>) -> bool {
    let counts_from = |first: usize| {
        let mut numbers = fields(line.text).map(str::parse::<usize>).zip(first..);
        numbers.all(|(number, next)| number == Ok(next) || number == Ok(next % 10))
            || (line.text.bytes().zip(first..))
                .all(|(digit, next)| usize::from(digit) == usize::from(b'0') + next % 10)
    };
    line.text.starts_with(['0', '1']) && line.text.len() > 2 && (counts_from(0) || counts_from(1))
}

/// Whether `line` names the columns, as `A B C` does.
fn is_lettered(line: &TextLine<'_>) -> bool {
    let letters = line.text.chars().filter(|&one| !is_separator(one));
    letters
        .zip('a'..)
        .all(|(letter, next)| letter.eq_ignore_ascii_case(&next))
}

/// Drops each line that only numbers the columns of the rows next to it.
fn drop_rulers(lines: &mut Vec<TextLine<'_>>) {
    let is_dropped = |index: usize| {
        let line = &lines[index];
        let rows = || {
            [index.wrapping_sub(1), index + 1]
                .into_iter()
                .filter_map(|index| lines.get(index))
                .filter(|row| row.cells() > 1)
        };
        // Counting to four is no chance. A shorter ruler needs numbered rows to vouch for it.
        let is_long = fields(line.text).nth(3).is_some();
        let fits = |row: &TextLine<'_>| match line.kind {
            Kind::Number(_) => row.is_packed() && row.cells() == line.text.len() && row.cells() > 3,
            Kind::Size(..) => row.is_marked && row.cells() == 2,
            _ => is_long || (row.is_marked && row.cells() == line.cells()),
        };
        if is_ruler(line) {
            rows().any(fits) && !rows().any(|row| row.text.contains(char::is_numeric))
        } else {
            !line.is_marked
                && line.cells() > 1
                && rows().any(|row| row.is_marked && row.cells() == line.cells())
                && is_lettered(line)
        }
    };
    let dropped: Vec<_> = (0..lines.len()).filter(|&at| is_dropped(at)).collect();
    for index in dropped {
        lines[index].text = "";
    }
    sweep(lines);
}

/// Takes off the marks with which every row of a block starts or ends, and the frame that they make.
pub(super) fn strip_frames(lines: &mut Vec<TextLine<'_>>) {
    let is_row = |line: &TextLine<'_>| has_letters(line.text);
    for run in lines.chunk_by_mut(may_share_frame) {
        let Some(top) = run.iter().position(is_row).filter(|_| run.len() > 1) else {
            continue;
        };
        let (mut lead, mut trail) = marks(&run[top]);
        for other in run.iter().filter(|line| is_row(line)).map(marks) {
            lead = if other.0 == lead { lead } else { "" };
            trail = if other.1 == trail { trail } else { "" };
        }
        let rows = run[top..].iter().take_while(|line| is_row(line));
        let rests = rows.map(|line| &line.text[lead.len()..line.text.len() - trail.len()]);
        let rests: Vec<_> = rests.collect();
        if (lead, trail) != ("", "") && replace_rows(&mut run[top..][..rests.len()], &rests) {
            let borders = run.iter_mut().filter(|line| !is_row(line));
            borders.for_each(|line| line.text = "");
        }
    }
    sweep(lines);
}

/// Whether `one` and `next` could be rows in one frame.
fn may_share_frame(one: &TextLine<'_>, next: &TextLine<'_>) -> bool {
    let are_alike = one.kind == next.kind && one.cells() > 0;
    let has_mark = |line: &TextLine<'_>| line.text.contains(is_mark);
    !next.after_gap
        && ((marks(one) == marks(next) && marks(one) != ("", ""))
            || (are_alike
                && (one.is_spaced()
                    || (has_mark(one) && has_mark(next))
                    || one.text.contains('.')
                    || next.text.contains('.'))))
}

/// The marks with which `line` starts, and those with which it ends.
fn marks<'a>(line: &TextLine<'a>) -> (&'a str, &'a str) {
    let is_outer = |one| is_mark(one) || is_separator(one);
    let rest = line.text.trim_start_matches(is_outer);
    let unbroken = ["<br>", "<br/>", "<br />", "\\n"]
        .iter()
        .find_map(|end| rest.trim_end_matches(is_separator).strip_suffix(end));
    let unstopped = rest
        .strip_suffix('.')
        .filter(|rest| line.is_packed() && !rest.contains('.'));
    let inner = unbroken
        .or(unstopped)
        .unwrap_or(rest)
        .trim_end_matches(is_outer);
    (
        &line.text[..line.text.len() - rest.len()],
        &rest[inner.len()..],
    )
}

/// Whether `character` may be part of a frame. A full stop is a cell outside a shape.
fn is_mark(character: char) -> bool {
    (character.is_ascii_punctuation() && !matches!(character, '.' | ':'))
        || matches!(character, '─'..='▟' | '¶' | '↵' | '•' | '–' | '—')
}
