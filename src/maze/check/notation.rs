//! Slips of notation: ways to write a sound maze down wrongly, which hide its grid or its path.
//!
//! The text is written again as if each slip were undone, and graded. [`super::slip`] has the slips
//! that leave the format whole.

use super::fault::{Hint, Slip};
use super::report::{Rule, Status};
use super::slip::CONVINCING_STEPS;
use super::{Criteria, grade};
use crate::maze::read::hex::{MazeFile, UnevenRows};
use crate::text;

/// The longest text that is tried. Each try is a whole check, and a student's file is far shorter.
pub(super) const MAX_LEN: usize = 1 << 20;

/// What may stand between the cells of a row that a program printed from a list.
const SEPARATORS: [char; 7] = [' ', '\t', ',', ';', '[', ']', '\''];

/// The slip of notation under which `text` makes sense, if there is one.
pub(super) fn find(text: &str, criteria: &Criteria) -> Option<Hint> {
    let lines: Vec<_> = text::lines(text).map(|line| line.text.trim()).collect();
    let (rows, rest) = lines.split_at(lines.iter().position(|line| line.is_empty())?);
    let cells = |read: fn(&str) -> Option<Vec<u8>>| rows.iter().map(|row| read(row)).collect();
    let digits: Option<Vec<_>> = cells(packed_hex);
    let columns = digits.as_deref().and_then(transposed);
    let (ends, path) = rest.split_at(rest.len().min(3));
    // With north and west swapped too, the walls still agree, and only the path can tell.
    let turned = columns
        .clone()
        .filter(|_| path.concat().len() >= CONVINCING_STEPS)
        .map(|mut columns| {
            (columns.iter_mut().flatten()).for_each(|digit| *digit = digit.reverse_bits() >> 4);
            columns
        });
    let whole = rest.join("\n");
    let joined = format!("{}\n{}", ends.join("\n"), path.concat());
    let mendings = [
        (Slip::PathOnSeveralLines, digits.filter(|_| path.len() > 1)),
        (Slip::Transposed, columns),
        (Slip::Transposed, turned),
        (Slip::BinaryCells, cells(binary)),
        (Slip::DecimalCells, cells(decimal)),
        (Slip::SeparatedCells, cells(separated_hex)),
    ];
    mendings.into_iter().find_map(|(slip, grid)| {
        let digit = |&cell: &u8| char::from_digit(cell.into(), 16);
        let grid: Vec<String> = (grid?.iter())
            .map(|row| row.iter().map(digit).collect())
            .collect::<Option<_>>()?;
        // The rule that must then hold, beside the agreement of the walls.
        let (rest, witness) = match slip {
            Slip::PathOnSeveralLines => (&joined, Rule::Path),
            _ if grid == rows => return None,
            Slip::Transposed => (&whole, Rule::Path),
            _ => (&whole, Rule::WallAgreement),
        };
        let mended = format!("{}\n{rest}\n", grid.join("\n"));
        let file = MazeFile::parse(&mended, UnevenRows::Refuse).ok()?;
        let report = grade(file, criteria, &mut |_| {}).ok()?;
        let holds = |rule: Rule| report.rules[rule as usize].status == Status::Passed;
        let is_convincing =
            holds(Rule::WallAgreement) && holds(witness) && report.measures.width > Some(1);
        let explains_all = report.valid;
        is_convincing.then_some(Hint { slip, explains_all })
    })
}

/// The columns of `rows`, if these are equally long.
fn transposed(rows: &[Vec<u8>]) -> Option<Vec<Vec<u8>>> {
    let width = rows.first()?.len();
    let column = |x: usize| rows.iter().map(|row| row[x]).collect();
    (rows.iter().all(|row| row.len() == width)).then(|| (0..width).map(column).collect())
}

/// The cells of a row in the right format.
fn packed_hex(row: &str) -> Option<Vec<u8>> {
    row.split_inclusive(|_| true)
        .map(|digit| u8::from_str_radix(digit, 16).ok())
        .collect()
}

/// The cells of a row of numbers in `radix`, which have separators or a `prefix` between them.
fn separated(row: &str, radix: u32, prefix: &str) -> Option<Vec<u8>> {
    let numbers = row.split(SEPARATORS).flat_map(|part| part.split(prefix));
    let numbers = numbers.filter(|number| !number.is_empty());
    numbers
        .map(|number| {
            u8::from_str_radix(number, radix)
                .ok()
                .filter(|&cell| cell < 16)
        })
        .collect()
}

/// The cells of a row such as `9 3 D` or `0x90x30xd`.
fn separated_hex(row: &str) -> Option<Vec<u8>> {
    separated(row, 16, "0x")
}

/// The cells of a row such as `1001 11` or `10010011`.
fn binary(row: &str) -> Option<Vec<u8>> {
    let cell = |bits: &[u8]| u8::from_str_radix(str::from_utf8(bits).ok()?, 2).ok();
    separated(row, 2, "0b").or_else(|| row.as_bytes().chunks(4).map(cell).collect())
}

/// The cells of a row such as `9 3 13` or `9313`.
fn decimal(row: &str) -> Option<Vec<u8>> {
    separated(row, 10, " ").or_else(|| {
        let (mut cells, mut rest) = (Vec::new(), row);
        while !rest.is_empty() {
            // After an east wall comes a west one, worth 8, so a 1 there begins 10 to 15.
            let has_west_wall = cells.last().is_none_or(|cell: &u8| cell & 2 != 0);
            let length = 1 + usize::from(has_west_wall && rest.starts_with('1'));
            cells.push(rest.get(..length)?.parse().ok()?);
            rest = &rest[length..];
        }
        Some(cells)
    })
}
