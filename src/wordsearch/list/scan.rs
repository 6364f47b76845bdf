//! The first stage: each line that holds something becomes a [`Row`]. Blank lines and rules only
//! say something about the rows next to them.

use super::context;
use super::marker::{Marker, split_marker, without_envelope};
use super::row::{Form, Row, Style};
use super::separator::Separator;
use super::series::is_series;
use super::term::{bare, percent, split_picture};
use crate::text::Line;

/// The rows of `lines`.
pub(super) fn rows<'a>(lines: &[Line<'a>]) -> Vec<Row<'a>> {
    let (mut rows, mut gaps, mut gap) = (Vec::<Row<'a>>::new(), Vec::new(), 0);
    for (index, line) in lines.iter().enumerate() {
        let raw = without_envelope(line.text).trim_end_matches([',', ';', '|', '\t', ' ']);
        if raw.contains(char::is_alphanumeric) && !is_directive(raw) {
            let near = |step| index.checked_add_signed(step).and_then(|at| lines.get(at));
            let neighbours = [-2, -1, 1, 2].map(|step| near(step).map_or("", |it| it.text));
            let mut row = unclassified(line.number, raw, &neighbours);
            row.opens_block = gap > 0 || rows.is_empty();
            rows.push(row);
            gaps.push(std::mem::take(&mut gap));
            continue;
        }
        let is_rule = ["--", "==", "──", ":-"].iter().any(|it| raw.contains(it));
        let is_table_rule = is_rule && raw.contains(['|', '+']);
        if let Some(above) = rows.last_mut()
            && is_rule
            && gap == 0
            && above.opens_block
            && above.marker == Marker::None
            && (is_table_rule || !is_series(above.text))
        {
            let has_columns = Separator::of(above.text).is_some_and(Separator::makes_columns);
            let is_header = has_columns || is_table_rule;
            above.style = if is_header {
                Style::Header
            } else {
                Style::Heading
            };
        }
        // A lone bar stands for a line that was joined to the one above it.
        gap += usize::from(!is_table_rule && line.text != "|");
    }
    // In a double-spaced list, it takes two blank lines to open a block.
    if rows.len() > 3 && percent(&gaps[1..], |&gap| gap > 0) >= 90 {
        for (row, gap) in rows.iter_mut().zip(gaps).skip(1) {
            row.opens_block = gap > 1;
        }
    }
    // Where nearly every row looks like a heading, as with "habitat:" to fill in, none is one.
    if percent(&rows, |row| row.style == Style::Heading) >= 75 && rows.len() > 2 {
        for row in &mut rows {
            row.style = Style::Plain;
        }
    }
    context::strip_repeated_labels(&mut rows);
    rows.iter_mut().for_each(Row::classify);
    context::refine(&mut rows);
    rows
}

/// Whether `text` is meant for a program: Excel's `sep=;`, a code fence, or Anki's `#html:true`.
fn is_directive(text: &str) -> bool {
    let setting = text.strip_prefix('#').and_then(|it| it.split_once(':'));
    let is_setting =
        setting.is_some_and(|(key, value)| !key.starts_with(' ') && !value.contains(' '));
    is_setting || text.starts_with("```") || text.trim_matches('"').trim_end_matches(';') == "sep="
}

/// The row of the text `raw`, with its marker and its style. `neighbours` are the lines round it.
fn unclassified<'a>(line: usize, raw: &'a str, neighbours: &[&str]) -> Row<'a> {
    let text = raw.trim_start();
    let (style, text) = match (heading(text), text.strip_prefix(": ")) {
        (Some(name), _) => (Style::Heading, name),
        (_, Some(clue)) => (Style::Clue, clue),
        _ => (Style::Plain, text),
    };
    let (marker, text) = split_marker(text, neighbours);
    Row {
        line,
        raw,
        text,
        head: text,
        label: "",
        tail: text,
        opens_block: false,
        marker,
        style,
        form: Form::Word,
        separator: None,
    }
}

/// The name in `text`, if its punctuation makes it a heading.
fn heading(text: &str) -> Option<&str> {
    let is_ornament = |one: char| "=-~*".contains(one);
    let name = if let Some(name) = text.strip_prefix('#').or_else(|| text.strip_prefix("//")) {
        // "#1 cat" is numbered, and "#,Word" is a header.
        let name = name.trim_start_matches('#');
        let is_cell = name.starts_with([',', ';', '\t']) || name.starts_with("  ");
        (!is_cell && !name.starts_with(char::is_numeric)).then_some(name)?
    } else if let Some(name) = text.strip_prefix('[').and_then(|it| it.strip_suffix(']')) {
        name
    } else if let Some(name) = bare(split_picture(text).0).strip_suffix([':', '：']) {
        (!name.contains('\t')).then_some(name)?
    } else {
        let name = text.trim_matches(is_ornament);
        let is_framed = name.starts_with(' ') && name.ends_with(' ');
        (is_framed || (text.starts_with("==") && text.ends_with("=="))).then_some(name)?
    };
    Some(name.trim())
}
