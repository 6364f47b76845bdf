//! Finds mistakes of notation, such as cells written in decimal, which make a good maze unreadable.
//!
//! The text is rewritten with each mistake undone, and checked again. [`super::mistake`] has the
//! mistakes that leave a file readable.

use super::fault::{Hint, Mistake};
use super::mistake::CONVINCING_STEPS;
use super::report::{Rule, Status};
use super::{Criteria, grade};
use crate::maze::read::hex::{MazeFile, UnevenRows};
use crate::text;

/// The longest text that is tried. Each try is a whole check, and a student's file is far shorter.
pub(super) const MAX_LEN: usize = 1 << 20;

/// What may stand between the cells of a row that a program printed from a list.
const SEPARATORS: [char; 7] = [' ', '\t', ',', ';', '[', ']', '\''];

/// The mistake of notation under which `text` makes sense, if there is one.
pub(super) fn find(text: &str, criteria: &Criteria) -> Option<Hint> {
    let lines: Vec<_> = text::lines(text).map(|line| line.text.trim()).collect();
    let (rows, rest) = lines.split_at(lines.iter().position(|line| line.is_empty())?);
    let cells = |read: fn(&str) -> Option<Vec<u8>>| rows.iter().map(|row| read(row)).collect();
    let digits: Option<Vec<_>> = cells(packed_hex);
    let columns = digits.as_deref().and_then(transposed);
    let (ends, path) = rest.split_at(rest.len().min(3));
    // A program may have swapped the sides along with the rows and columns. The walls then still
    // agree with each other, so only a long path can give the mistake away.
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
        (
            Mistake::PathOnSeveralLines,
            digits.filter(|_| path.len() > 1),
        ),
        (Mistake::Transposed, columns),
        (Mistake::Transposed, turned),
        (Mistake::BinaryCells, cells(binary)),
        (Mistake::DecimalCells, cells(decimal)),
        (Mistake::SeparatedCells, cells(separated_hex)),
    ];
    mendings.into_iter().find_map(|(mistake, grid)| {
        let digit = |&cell: &u8| char::from_digit(cell.into(), 16);
        let grid: Vec<String> = (grid?.iter())
            .map(|row| row.iter().map(digit).collect())
            .collect::<Option<_>>()?;
        // The witness is the rule that must hold in the mended text, besides the walls' agreement.
        let (rest, witness) = match mistake {
            Mistake::PathOnSeveralLines => (&joined, Rule::Path),
            _ if grid == rows => return None,
            Mistake::Transposed => (&whole, Rule::Path),
            _ => (&whole, Rule::WallAgreement),
        };
        let mended = format!("{}\n{rest}\n", grid.join("\n"));
        let file = MazeFile::parse(&mended, UnevenRows::Refuse).ok()?;
        let report = grade(file, criteria, &mut |_| {}).ok()?;
        let holds = |rule: Rule| report.rules[rule as usize].status == Status::Passed;
        let is_convincing =
            holds(Rule::WallAgreement) && holds(witness) && report.measures.width > Some(1);
        let explains_all = report.valid;
        is_convincing.then_some(Hint {
            mistake,
            explains_all,
        })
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
            // A cell that follows an east wall has a west wall, and so is at least 8. A 1 in that place
            // must be the first digit of a number from 10 to 15.
            let has_west_wall = cells.last().is_none_or(|cell: &u8| cell & 2 != 0);
            let length = 1 + usize::from(has_west_wall && rest.starts_with('1'));
            cells.push(rest.get(..length)?.parse().ok()?);
            rest = &rest[length..];
        }
        Some(cells)
    })
}
