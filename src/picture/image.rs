//! A user's own picture, read from a PNG or a JPEG.

use std::fmt;
use std::io::{self, Cursor};
use std::sync::Arc;

use jpeg_decoder::PixelFormat;
use serde::Serialize;

use super::ink::{Colour, blend};

/// The first bytes of every PNG, and of every JPEG.
const PNG_SIGNATURE: &[u8] = b"\x89PNG";
const JPEG_SIGNATURE: &[u8] = b"\xff\xd8\xff";

/// Red, green, blue and opacity.
pub(crate) type Pixel = [u8; 4];

/// Why a picture cannot be used.
///
/// ```
/// assert!(tool::picture::ImageError::BadPicture.to_string().contains("damaged"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ImageError {
    /// A file of another kind.
    #[error("this is not a PNG or a JPEG; save the picture as one")]
    NotPngOrJpeg,
    /// A file that cannot be decoded.
    #[error("the picture is damaged; save it again as a PNG")]
    BadPicture,
    /// A picture with too long a side.
    #[error("the picture may have up to {most} pixels on a side; make it smaller")]
    PictureTooLarge {
        /// The limit.
        most: usize,
    },
}

/// A rectangle of pixels. Its clones share them.
#[derive(Clone)]
pub(crate) struct Image {
    /// The width and height, neither of which is 0.
    size: (usize, usize),
    /// Row after row.
    pixels: Arc<Vec<Pixel>>,
}

impl Image {
    /// Whether `file` starts as a PNG or a JPEG does.
    pub(crate) fn is_picture(file: &[u8]) -> bool {
        file.starts_with(PNG_SIGNATURE) || file.starts_with(JPEG_SIGNATURE)
    }

    /// Reads a PNG or a JPEG. One with a side over `max_side` is refused before it is unpacked.
    pub(crate) fn read(file: &[u8], max_side: usize) -> Result<Self, ImageError> {
        if file.starts_with(PNG_SIGNATURE) {
            Self::read_png(file, max_side)
        } else if file.starts_with(JPEG_SIGNATURE) {
            Self::read_jpeg(file, max_side)
        } else {
            Err(ImageError::NotPngOrJpeg)
        }
    }

    /// The width and height in pixels.
    pub(crate) fn size(&self) -> (usize, usize) {
        self.size
    }

    /// The pixel in column `x` of row `y`.
    pub(crate) fn pixel(&self, x: usize, y: usize) -> Pixel {
        self.pixels[y * self.size.0 + x]
    }

    /// Whether the two are clones of one picture, which a file needs to hold only once.
    pub(super) fn is_same(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.pixels, &other.pixels)
    }

    /// Its middle part of this `size`, which is no larger than the whole.
    pub(crate) fn cropped(&self, size: (usize, usize)) -> Self {
        let (left, top) = ((self.size.0 - size.0) / 2, (self.size.1 - size.1) / 2);
        Self::from_fn(size, &|x, y| self.pixel(left + x, top + y))
    }

    /// The picture on white paper, with no side over `max_side`. Each new pixel is the mean of a
    /// square of old ones.
    pub(crate) fn reduced(&self, max_side: usize) -> Self {
        let (width, height) = self.size;
        let step = width.max(height).div_ceil(max_side);
        Self::from_fn((width.div_ceil(step), height.div_ceil(step)), &|x, y| {
            let (mut sums, mut count) = ([0; 3], 0);
            for row in y * step..height.min((y + 1) * step) {
                for column in x * step..width.min((x + 1) * step) {
                    for (sum, part) in sums.iter_mut().zip(on_white(self.pixel(column, row))) {
                        *sum += usize::from(part);
                    }
                    count += 1;
                }
            }
            let [red, green, blue] = sums.map(|sum| u8::try_from(sum / count).unwrap_or(u8::MAX));
            [red, green, blue, u8::MAX]
        })
    }

    /// What prints on white paper, row after row: one byte for each pixel if `is_grey`, and
    /// otherwise three. Print shops ask for files without transparency.
    pub(super) fn samples(&self, is_grey: bool) -> Vec<u8> {
        let mut samples = Vec::new();
        for &pixel in self.pixels.iter() {
            let [red, green, blue] = on_white(pixel);
            if is_grey {
                samples.push(Colour(red, green, blue).to_grey().0);
            } else {
                samples.extend_from_slice(&[red, green, blue]);
            }
        }
        samples
    }

    /// A PNG file of its [`Self::samples`].
    pub(super) fn to_png(&self, is_grey: bool) -> io::Result<Vec<u8>> {
        let side = |pixels| u32::try_from(pixels).map_err(io::Error::other);
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, side(self.size.0)?, side(self.size.1)?);
        encoder.set_compression(png::Compression::Fast);
        if !is_grey {
            encoder.set_color(png::ColorType::Rgb);
        }
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&self.samples(is_grey))?;
        writer.finish()?;
        Ok(file)
    }

    /// The picture of this `size` whose pixels `pixel` gives by column and row.
    fn from_fn(size: (usize, usize), pixel: &dyn Fn(usize, usize) -> Pixel) -> Self {
        let pixels = (0..size.0 * size.1).map(|place| pixel(place % size.0, place / size.0));
        let pixels = Arc::new(pixels.collect());
        Self { size, pixels }
    }

    /// The picture of this `size` from a decoder's bytes, of which each pixel has one to four.
    fn from_samples(size: (usize, usize), samples: &[u8]) -> Self {
        let pixels = samples.chunks_exact(samples.len() / (size.0 * size.1));
        let pixels = pixels.map(|pixel| match *pixel {
            [grey] => [grey, grey, grey, u8::MAX],
            [grey, opacity] => [grey, grey, grey, opacity],
            [red, green, blue] => [red, green, blue, u8::MAX],
            _ => [pixel[0], pixel[1], pixel[2], pixel[3]],
        });
        let pixels = Arc::new(pixels.collect());
        Self { size, pixels }
    }

    /// Reads a PNG of any depth and colour type.
    fn read_png(file: &[u8], max_side: usize) -> Result<Self, ImageError> {
        let mut decoder = png::Decoder::new(Cursor::new(file));
        decoder.set_transformations(png::Transformations::normalize_to_color8());
        let mut reader = decoder.read_info().or(Err(ImageError::BadPicture))?;
        let info = reader.info();
        check_size((info.width as usize, info.height as usize), max_side)?;
        let mut samples = vec![0; reader.output_buffer_size().ok_or(ImageError::BadPicture)?];
        let frame = (reader.next_frame(&mut samples)).or(Err(ImageError::BadPicture))?;
        let size = (frame.width as usize, frame.height as usize);
        Ok(Self::from_samples(size, &samples[..frame.buffer_size()]))
    }

    /// Reads a JPEG, and turns it the way up that its camera recorded.
    fn read_jpeg(file: &[u8], max_side: usize) -> Result<Self, ImageError> {
        let mut decoder = jpeg_decoder::Decoder::new(file);
        decoder.read_info().or(Err(ImageError::BadPicture))?;
        let info = decoder.info().ok_or(ImageError::BadPicture)?;
        let size = (usize::from(info.width), usize::from(info.height));
        check_size(size, max_side)?;
        let samples = decoder.decode().or(Err(ImageError::BadPicture))?;
        let samples = match info.pixel_format {
            PixelFormat::L8 | PixelFormat::RGB24 => samples,
            PixelFormat::CMYK32 => (samples.as_chunks().0.iter())
                .flat_map(|&[cyan, magenta, yellow, black]| {
                    [cyan, magenta, yellow].map(|ink| blend(!ink, 0, black))
                })
                .collect(),
            PixelFormat::L16 => return Err(ImageError::BadPicture),
        };
        let image = Self::from_samples(size, &samples);
        Ok(match decoder.exif_data().and_then(orientation) {
            Some(code @ 2..=8) => image.upright(code),
            _ => image,
        })
    }

    /// The picture as it is meant to be seen, given its Exif orientation `code` from 1 to 8.
    fn upright(&self, code: u16) -> Self {
        let (width, height) = self.size;
        let is_sideways = code >= 5;
        let size = if is_sideways {
            (height, width)
        } else {
            self.size
        };
        Self::from_fn(size, &|x, y| {
            let (x, y) = if is_sideways { (y, x) } else { (x, y) };
            let x = if matches!(code, 2 | 3 | 7 | 8) {
                width - 1 - x
            } else {
                x
            };
            let y = if matches!(code, 3 | 4 | 6 | 7) {
                height - 1 - y
            } else {
                y
            };
            self.pixel(x, y)
        })
    }
}

impl fmt::Debug for Image {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "Image({}x{})", self.size.0, self.size.1)
    }
}

/// The red, green and blue of `pixel` on white paper.
pub(crate) fn on_white([red, green, blue, opacity]: Pixel) -> [u8; 3] {
    if opacity == u8::MAX {
        return [red, green, blue];
    }
    [red, green, blue].map(|part| blend(u8::MAX, part, opacity))
}

/// Refuses a picture that has no pixels, or a side over `max_side`.
fn check_size((width, height): (usize, usize), max_side: usize) -> Result<(), ImageError> {
    if width.min(height) == 0 {
        return Err(ImageError::BadPicture);
    }
    if width.max(height) > max_side {
        return Err(ImageError::PictureTooLarge { most: max_side });
    }
    Ok(())
}

/// The orientation tag of an `exif` block, which is a table of entries of 12 bytes each.
fn orientation(exif: &[u8]) -> Option<u16> {
    const TAG: u16 = 0x112;
    let is_big_endian = exif.starts_with(b"MM");
    let number = |at: usize| {
        let bytes = *exif.get(at..)?.first_chunk()?;
        Some(if is_big_endian {
            u16::from_be_bytes(bytes)
        } else {
            u16::from_le_bytes(bytes)
        })
    };
    // A JPEG's block is under 64 KiB, so the low half of the table's offset is all of it.
    let table = usize::from(number(if is_big_endian { 6 } else { 4 })?);
    let mut entries = (0..usize::from(number(table)?)).map(|entry| table + 2 + 12 * entry);
    number(entries.find(|&entry| number(entry) == Some(TAG))? + 8)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// 16x8 pixels, black on the left, with the note that it is to be turned clockwise.
    const SIDEWAYS: &[u8] = include_bytes!("../../fixtures/book/sideways.jpg");

    #[test]
    fn a_photo_is_turned_the_way_up_that_its_camera_recorded() {
        let image = Image::read(SIDEWAYS, 16).unwrap();
        assert_eq!(image.size(), (8, 16));
        assert!(image.pixel(4, 2)[0] < 20 && image.pixel(4, 13)[0] > 235);
    }

    #[test]
    fn a_jpeg_that_is_cut_short_or_too_large_is_refused() {
        for length in 3..SIDEWAYS.len() - 2 {
            assert_eq!(
                Image::read(&SIDEWAYS[..length], 16).unwrap_err(),
                ImageError::BadPicture
            );
        }
        let error = Image::read(SIDEWAYS, 15).unwrap_err();
        assert_eq!(error, ImageError::PictureTooLarge { most: 15 });
    }

    #[test]
    fn reducing_takes_means_on_white_and_cropping_keeps_the_middle() {
        let row = Image::from_samples((4, 1), &[0, 255, 100, 255, 0, 0, 55, 255]);
        assert_eq!(row.reduced(2).samples(true), [50, 155]);
        assert_eq!(row.cropped((2, 1)).samples(true), [100, 255]);
    }
}
