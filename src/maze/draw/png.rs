//! PNG, written one row of pixels at a time.

use std::io::{self, Write};

use png::{BitDepth, ColorType, DeflateCompression, Encoder, Filter};

use super::scale::Scale;
use super::scene::{Ink, Scene, on_paper};

/// The longest side, in cells. Twice that in pixels is the most that PNG readers accept.
pub(crate) const MAX_SIDE: usize = 499_000;

/// The scales to choose from, the largest first.
const SCALES: [Scale; 5] = [
    Scale([4, 10, 8, 10]),
    Scale([2, 5, 4, 5]),
    Scale([1, 2, 3, 2]),
    Scale([1, 1, 1, 1]),
    Scale([1, 0, 1, 0]),
];

/// A picture takes the largest scale that keeps its sides under this many pixels, if one does.
const COMFORTABLE_SIDE: usize = 4100;

/// The inks. Each one's number is its place in the palette.
const PALETTE: [Ink; 10] = [
    Ink::Floor,
    Ink::Wall,
    Ink::Pattern,
    Ink::Trail,
    Ink::Entry,
    Ink::Exit,
    Ink::Head,
    Ink::Shade,
    Ink::Fault,
    Ink::Misstep,
];

/// The scale for a maze of this size, and the margin round it in pixels.
fn layout((width, height): (usize, usize)) -> (Scale, usize) {
    let fits = |scale: &Scale| scale.pixels(width.max(height)) <= COMFORTABLE_SIDE;
    let scale = SCALES.into_iter().find(fits).unwrap_or(SCALES[4]);
    (scale, scale.pitch() / 4 * 2)
}

/// The pixels along the longer side of the picture of a maze of this size.
pub(crate) fn longer_side(size: (usize, usize)) -> usize {
    let (scale, margin) = layout(size);
    scale.pixels(size.0.max(size.1)) + 2 * margin
}

/// Writes `scene`, whose sides are at most [`MAX_SIDE`].
pub(crate) fn write(scene: &Scene, out: &mut dyn Write) -> io::Result<()> {
    let (width, height) = scene.size();
    let (scale, margin) = layout((width, height));
    let side = |cells| scale.pixels(cells) + 2 * margin;

    let mut writer = encoder(side(width), side(height), out)?
        .write_header()
        .map_err(cause)?;
    let mut stream = writer.stream_writer_with_size(1 << 16).map_err(cause)?;
    let mut row = vec![Ink::Floor as u8; side(width).next_multiple_of(2)];
    let blank = packed(&row);
    let mut repeat = |bytes: &[u8], times| (0..times).try_for_each(|_| stream.write_all(bytes));

    repeat(&blank, margin)?;
    let mut stripes = Vec::new();
    scale.each_stripe(height, |down, pixels| stripes.push((down, pixels)));
    for (down, times) in stripes {
        let mut start = margin;
        scale.each_stripe(width, |across, pixels| {
            let ink = scene.ink(across, down) as u8;
            match &mut row[start..start + pixels] {
                [pixel] => *pixel = ink,
                run => run.fill(ink),
            }
            start += pixels;
        });
        repeat(&packed(&row), times)?;
    }
    repeat(&blank, margin)?;
    stream.finish().map_err(cause)?;
    writer.finish().map_err(cause)
}

/// An encoder for a picture of this many pixels, with [`PALETTE`].
fn encoder<W: Write>(width: usize, height: usize, out: W) -> io::Result<Encoder<'static, W>> {
    let side = |pixels| u32::try_from(pixels).map_err(io::Error::other);
    let mut encoder = Encoder::new(out, side(width)?, side(height)?);
    encoder.set_color(ColorType::Indexed);
    encoder.set_depth(BitDepth::Four);
    let colours = PALETTE
        .map(on_paper)
        .map(|colour| [colour.0, colour.1, colour.2]);
    encoder.set_palette(colours.as_flattened().to_vec());
    // A large maze is noise, which longer searches compress little better.
    encoder.set_deflate_compression(DeflateCompression::Level(2));
    encoder.set_filter(Filter::NoFilter);
    Ok(encoder)
}

/// Two pixels to a byte.
fn packed(row: &[u8]) -> Vec<u8> {
    (row.chunks_exact(2).map(|pair| pair[0] << 4 | pair[1])).collect()
}

/// The failure behind `error`, so that a closed pipe or a full disk is still known as such.
fn cause(error: png::EncodingError) -> io::Error {
    match error {
        png::EncodingError::IoError(error) => error,
        other => io::Error::other(other),
    }
}
