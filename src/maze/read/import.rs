//! Reads a maze in any of the forms that we export: hex, JSON or the tile grid.
//!
//! The content tells them apart, so a file's name does not matter.

use serde::{Deserialize, Serialize};

use super::hex::HexError;
use super::hex::{self, MazeFile, UnevenRows};
use crate::grid::{Direction, Grid, Point};
use crate::maze::side::Side;
use crate::maze::walls::{MAX_CELLS, OutOfMemory};
use crate::text::{self, Line, counted, quote};

/// Why a file holds no maze that can be drawn. Lines and columns count from 1.
#[derive(Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum ImportError {
    #[error("{reason}; a maze in JSON is one object, as `--export maze.json` writes it")]
    BadJson { reason: String },
    #[error(
        "\"walls\" must be equal rows of numbers from 0 to 15, as many as \"width\" and \"height\" say; see the row of y = {y}"
    )]
    BadWalls { y: usize },
    #[error("\"path\" may hold only N, E, S and W, not {}", quote(&.found.to_string()))]
    BadPath { found: char },
    #[error("line {line}, column {column}: {} is not a tile; write 1 for a wall and 0 for floor, with no header", quote(.text))]
    BadTile {
        line: usize,
        column: usize,
        text: String,
    },
    #[error("line {line}: this row has {} and the first has {width}; make them equal", counted(*.found, "tile"))]
    UnevenTiles {
        line: usize,
        found: usize,
        width: usize,
    },
    #[error(
        "the grid has {width}x{height} tiles; a maze of W by H cells has 2W+1 by 2H+1, with its border"
    )]
    NotALattice { width: usize, height: usize },
    #[error(
        "line {line}, column {column}: this tile is a corner between cells, so it must be a wall, which is 1"
    )]
    MissingPost { line: usize, column: usize },
    #[error(transparent)]
    #[serde(untagged)]
    Hex(#[from] HexError),
}

/// What the file that holds `bytes` says, or as much of it as can be drawn.
pub(crate) fn any_maze(bytes: Vec<u8>) -> Result<MazeFile, ImportError> {
    let text = hex::decode(bytes)?;
    let lines = text::lines(&text).filter(|line| !line.text.chars().all(is_separator));
    let is_tile_row = |line: Line| {
        line.text.trim().contains(is_separator)
            && fields(line.text).nth(2).is_some()
            && fields(line.text).all(|field| tile(field).is_some())
    };
    let is_bits = |line: Line| {
        line.text
            .trim()
            .bytes()
            .all(|byte| matches!(byte, b'0' | b'1'))
    };
    if text.trim_start().starts_with(['{', '[']) {
        from_json(&text)
    } else if lines.clone().take(3).any(is_tile_row) {
        from_tiles(lines, fields)
    } else if lines.clone().all(is_bits)
        && let Ok(file) = from_tiles(lines, |row| row.matches(['0', '1']))
    {
        Ok(file)
    } else {
        Ok(MazeFile::parse(&text, UnevenRows::Pad)?)
    }
}

/// The fields of a maze in JSON that a picture needs.
#[derive(Deserialize)]
#[serde(expecting = "an object")]
struct Fields {
    /// The columns.
    width: Option<usize>,
    /// The rows.
    height: Option<usize>,
    /// Each row's digits.
    walls: Vec<Vec<u8>>,
    /// As `[x, y]`.
    entry: Option<(usize, usize)>,
    /// As `[x, y]`.
    exit: Option<(usize, usize)>,
    /// A compass letter for each step.
    path: Option<String>,
}

/// Reads JSON.
fn from_json(text: &str) -> Result<MazeFile, ImportError> {
    let fields: Fields = serde_json::from_str(text).map_err(|error| {
        let reason = error.to_string();
        ImportError::BadJson { reason }
    })?;
    let rows = fields.walls;
    let width = fields.width.or(rows.first().map(Vec::len)).unwrap_or(0);
    let other_height = fields.height.filter(|&height| height != rows.len());
    let bad_row =
        (rows.iter()).position(|row| row.len() != width || row.iter().any(|&digit| digit > 0xf));
    if let Some(y) = bad_row.or(other_height.map(|height| height.min(rows.len()))) {
        return Err(ImportError::BadWalls { y });
    }
    if width * rows.len() > MAX_CELLS {
        return Err(HexError::TooLarge.into());
    }
    let digits = Grid::from_cells(width, rows.concat()).ok_or(ImportError::BadWalls { y: 0 })?;
    let step = |found: char| {
        let side = (Side::ALL.into_iter()).find(|side| char::from(side.letter()) == found);
        side.map(Side::direction)
            .ok_or(ImportError::BadPath { found })
    };
    let path = fields
        .path
        .unwrap_or_default()
        .chars()
        .map(step)
        .collect::<Result<_, _>>()?;
    let ends = [fields.entry, fields.exit].map(|end| end.map(Point::from));
    Ok(sound_text(digits, ends, path))
}

/// Whether spreadsheets put `character` between two values.
fn is_separator(character: char) -> bool {
    matches!(character, ',' | ';' | '\t' | ' ')
}

/// The values in a row of a table, without their quotes and without empty ones at either end.
fn fields(row: &str) -> impl Iterator<Item = &str> {
    let row = row.trim_matches(is_separator);
    let separator = [';', ',', '\t']
        .into_iter()
        .find(|&mark| row.contains(mark));
    (row.split(separator.unwrap_or(' ')))
        .filter(move |field| separator.is_some() || !field.is_empty())
        .map(|field| field.trim_matches([' ', '"']))
}

/// Whether `field` stands for a wall, if it is a tile at all. `NumPy` writes them with decimals.
fn tile(field: &str) -> Option<bool> {
    match field {
        "0" => Some(false),
        "1" => Some(true),
        _ => match field.parse::<f64>().ok()? {
            0.0 => Some(false),
            1.0 => Some(true),
            _ => None,
        },
    }
}

/// Reads the tile grid, whose rows `split` takes apart. Two gaps in its border are its ends.
fn from_tiles<'a, F: Iterator<Item = &'a str>>(
    rows: impl Iterator<Item = Line<'a>> + Clone,
    split: impl Fn(&'a str) -> F,
) -> Result<MazeFile, ImportError> {
    let (mut tiles, mut width) = (Vec::new(), 0);
    for Line { number: line, text } in rows.clone() {
        tiles
            .try_reserve(text.len())
            .or(Err(HexError::OutOfMemory))?;
        let before = tiles.len();
        for (field, column) in split(text.trim()).zip(1..) {
            tiles.push(tile(field).ok_or_else(|| {
                let text = field.chars().take(100).collect();
                ImportError::BadTile { line, column, text }
            })?);
        }
        match tiles.len() - before {
            found if before == 0 => width = found,
            found if found != width => return Err(ImportError::UnevenTiles { line, found, width }),
            _ => {}
        }
    }
    let tiles = Grid::from_cells(width, tiles).ok_or(HexError::Empty)?;
    let (size @ (width, height), mut rows) = (tiles.size(), rows);
    if [width, height]
        .iter()
        .any(|&side| side < 3 || side % 2 == 0)
    {
        return Err(ImportError::NotALattice { width, height });
    }
    let is_wall = |point: Point, side: Side| {
        (point.moved(side.direction(), 1, size)).is_none_or(|next| tiles[next])
    };
    // A post may be missing only in the middle of a room, where no wall needs it.
    let mut posts = tiles
        .points()
        .filter(|tile| tile.x % 2 == 0 && tile.y % 2 == 0);
    if let Some(post) =
        posts.find(|&post| !tiles[post] && Side::ALL.iter().any(|&side| is_wall(post, side)))
    {
        let line = rows.nth(post.y).map_or(0, |row| row.number);
        return Err(ImportError::MissingPost {
            line,
            column: post.x + 1,
        });
    }

    let mut digits = Grid::filled(width / 2, height / 2, 0).ok_or(HexError::from(OutOfMemory))?;
    let mut gaps = Vec::new();
    for cell in digits.points() {
        let middle = Point::new(2 * cell.x + 1, 2 * cell.y + 1);
        for side in Side::ALL {
            if tiles[middle] || is_wall(middle, side) {
                digits[cell] |= side.bit();
            } else if gaps.len() < 3 && middle.moved(side.direction(), 2, size).is_none() {
                gaps.push(Some(cell));
            }
        }
    }
    Ok(sound_text(
        digits,
        gaps.try_into().unwrap_or_default(),
        Vec::new(),
    ))
}

/// A maze file with these contents, and no fault in its format.
fn sound_text(
    digits: Grid<u8>,
    [entry, exit]: [Option<Point>; 2],
    path: Vec<Direction>,
) -> MazeFile {
    MazeFile {
        digits,
        entry,
        exit,
        path,
        faults: Vec::new(),
        has_final_newline: true,
    }
}
