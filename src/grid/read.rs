//! From a user's text or picture to the cells of its shape.

use super::error::ShapeError;
use super::mask::Mask;
use super::point::Point;
use crate::picture::image::{Image, ImageError, Pixel, on_white};
use crate::text;

/// The longest side of a shape's text or picture.
pub(super) const MAX_SIDE: usize = 4096;

/// A piece of a picture is a speck if it has at most this percentage of the largest piece's pixels.
const SPECK_PERCENT: usize = 1;

/// The percentage of a picture's rim that must be dark for its background to count as dark. It is
/// under 100 so that a speck, or a tip of the shape, may touch the rim.
const DARK_RIM_PERCENT: usize = 95;

/// The cells that `text` writes out as `#`, without the empty rows and columns round them.
pub(super) fn cells_of_text(text: &str) -> Result<Mask, ShapeError> {
    let rows = rows(text)?;
    let size = (rows.iter().map(Vec::len).max().unwrap_or(0), rows.len());
    if size.0.max(size.1) > MAX_SIDE {
        return Err(ShapeError::TooLarge { most: MAX_SIDE });
    }
    let written = Mask::from_fn(size, |Point { x, y }| rows[y].get(x) == Some(&true));
    // People often put a space between cells. Then only every second column has any.
    let parity = written.points().next().ok_or(ShapeError::Empty)?.x % 2;
    let is_spaced = written.points().all(|point| point.x % 2 == parity);
    let column = |x| if is_spaced { 2 * x + parity } else { x };
    let cells = Mask::from_fn(size, |Point { x, y }| {
        written.contains(Point::new(column(x), y))
    });
    match cells.one_piece(0) {
        Ok(cells) => Ok(cells.trimmed()),
        Err(pieces) => Err(in_pieces(&pieces, &column)),
    }
}

/// The pixels of the shape in a picture's `file`, without the background round them.
pub(super) fn pixels_of_picture(file: &[u8]) -> Result<Mask, ShapeError> {
    let image = Image::read(file, MAX_SIDE).map_err(|error| match error {
        ImageError::PictureTooLarge { most } => ShapeError::TooLarge { most },
        _ => ShapeError::BadPicture,
    })?;
    let ink = ink(&image);
    // A thin line drawing may be in pieces although the area that it encloses is whole.
    let whole = (ink.clone().one_piece(SPECK_PERCENT))
        .or_else(|pieces| ink.filled_outline().ok_or(pieces)?.one_piece(SPECK_PERCENT));
    match whole {
        Ok(pixels) => Ok(pixels.trimmed()),
        Err(pieces) => Err(in_pieces(&pieces, &|x| x)),
    }
}

/// For each character of each line, or each field of a spreadsheet's rows, whether it is a cell.
fn rows(text: &str) -> Result<Vec<Vec<bool>>, ShapeError> {
    let separator = ['\t', ';', ',']
        .into_iter()
        .find(|&mark| text.contains(mark));
    let mut rows = Vec::new();
    for line in text::lines(text) {
        let fields: Vec<_> = match separator {
            Some(mark) => line.text.split(mark).collect(),
            None => line.text.split_inclusive(|_| true).collect(),
        };
        let is_cell = |field: &str| match field.trim().trim_matches('"') {
            "#" => Ok(true),
            "" | "." | "-" | "_" | "·" => Ok(false),
            other => Err(ShapeError::BadCharacter {
                line: line.number,
                text: other.to_owned(),
            }),
        };
        rows.push(fields.into_iter().map(is_cell).collect::<Result<_, _>>()?);
    }
    Ok(rows)
}

/// The pixels of `image` that stand out from its background: the dark ones on a light background,
/// and the light ones on a dark background. Failing those, any of another colour will do.
fn ink(image: &Image) -> Mask {
    let (width, height) = image.size();
    let pixels_that = |test: &dyn Fn(Pixel) -> bool| {
        Mask::from_fn((width, height), |Point { x, y }| test(image.pixel(x, y)))
    };
    let rim: Vec<_> = ((0..width).flat_map(|x| [(x, 0), (x, height - 1)]))
        .chain((0..height).flat_map(|y| [(0, y), (width - 1, y)]))
        .map(|(x, y)| image.pixel(x, y))
        .collect();
    let dark_on_rim = rim.iter().filter(|&&pixel| is_dark(pixel)).count();
    let is_on_dark = 100 * dark_on_rim >= DARK_RIM_PERCENT * rim.len();
    let contrasting = pixels_that(&|pixel| is_dark(pixel) != is_on_dark);
    if contrasting.count() > 0 {
        return contrasting;
    }
    // The background is the colour that most corners have.
    let corners = [
        (0, 0),
        (width - 1, 0),
        (0, height - 1),
        (width - 1, height - 1),
    ]
    .map(|(x, y)| image.pixel(x, y));
    let votes = |&colour: &Pixel| {
        corners
            .iter()
            .filter(|&&each| !differs(each, colour))
            .count()
    };
    let background = corners.into_iter().max_by_key(votes).unwrap_or_default();
    let coloured = pixels_that(&|pixel| differs(pixel, background));
    // A picture that is all one dark colour is a rectangle.
    if coloured.count() > 0 {
        coloured
    } else {
        pixels_that(&is_dark)
    }
}

/// Whether `pixel` is nearer to black than to white, when it is printed on white paper.
fn is_dark(pixel: Pixel) -> bool {
    let [red, green, blue] = on_white(pixel);
    u16::from(red) + u16::from(green) + u16::from(blue) < 3 * 128
}

/// Whether the eye can tell two pixels apart. All transparent pixels are alike.
fn differs(one: Pixel, other: Pixel) -> bool {
    /// More than the noise of a picture that was once a JPEG, and less than any visible difference.
    const NOISE: u8 = 32;
    match [one, other].map(|[.., opacity]| opacity >= 128) {
        [true, true] => (0..4).any(|part| one[part].abs_diff(other[part]) > NOISE),
        [is_one_opaque, is_other_opaque] => is_one_opaque != is_other_opaque,
    }
}

/// The error for a shape whose pieces have these first cells. `column` says where in its line of
/// the file a cell stands.
fn in_pieces(starts: &[Point], column: &dyn Fn(usize) -> usize) -> ShapeError {
    starts
        .get(1)
        .map_or(ShapeError::Empty, |second| ShapeError::Pieces {
            pieces: starts.len(),
            line: second.y + 1,
            column: column(second.x) + 1,
        })
}
