//! The cover of a paperback, in the same design as the book's title page.

mod back;
mod front;
mod layer;
mod wrap;

use std::io;

use layer::Layer;
pub use wrap::CoverError;
use wrap::Wrap;
pub(crate) use wrap::{BLEED, Stock};

use super::booklet::Booklet;
use super::design::{Area, Design, Palette};
use super::flow::shortened;
use super::frame::PRESS_TEXT;
use super::mark::Mark;
use crate::picture::canvas::Canvas;
use crate::picture::image::Image;
use crate::picture::ink::{Colour, INCH, Length, TextStyle, View};
use crate::picture::surface::Finish;

/// The pixels in an inch of a picture that prints sharp.
const MIN_DPI: f64 = 300.0;
/// The smallest text that a cover should have.
const MIN_TEXT: f64 = 8.0;

/// What goes on a cover, apart from the book's own title, author and pages.
pub(crate) struct CoverParts<'a> {
    pub(crate) colour: Colour,
    pub(crate) stock: Stock,
    /// The width of the spine, if it does not follow from the stock.
    pub(crate) spine: Option<Length>,
    /// What the ribbon under the title says.
    pub(crate) tagline: String,
    /// The text on the back.
    pub(crate) blurb: String,
    /// What is listed under that.
    pub(crate) facts: Vec<String>,
    /// What fills the front, behind the title, in place of our own picture.
    pub(crate) picture: Option<&'a Image>,
}

/// A paperback's cover as one sheet: the back, the spine and the front, with a bleed all round.
///
/// ```
/// use tool::{book::Book, picture::Fonts};
///
/// let text = "paper = '6x9in'\n[[chapter]]\npuzzle = 'maze'\nlevel = 1\ncount = 20";
/// let mut files = |path: &str| Err(format!("there is no {path}"));
/// let book = Book::generate(text, &mut files, Fonts::default(), &7.into(), |_, _| ())?;
/// let pages = book.lay_out()?;
/// let cover = book.cover(&pages)?;
/// assert!(cover.inches().1 == 9.25 && cover.pdf()?.starts_with(b"%PDF"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Cover<'a> {
    pub(crate) book: &'a Booklet<'a>,
    wrap: Wrap,
    layers: Vec<Layer>,
}

impl<'a> Cover<'a> {
    /// Lays out the cover of `book`.
    pub(crate) fn new(book: &'a Booklet<'a>, parts: &CoverParts<'_>) -> Result<Self, CoverError> {
        let wrap = Wrap::new(book.sizes()[0], book.pages(), parts.stock, parts.spine)?;
        let (puzzles, sheet) = (&book.puzzles[..book.count], wrap.sheet());
        let design = &Design::new(&book.title, puzzles, Palette::on(parts.colour), book.fonts);
        let printable = |text: &str| book.fonts.without_emoji(text).0.trim().to_owned();
        let [title, tagline, author, blurb] =
            [&book.title, &parts.tagline, &book.author, &parts.blurb].map(|text| printable(text));
        let poster = design.poster([&title, &tagline, &author], wrap.front(), MIN_TEXT);
        let stage = poster.stage;

        // The background and the band run across the spine, so that no edge shows a fold that is
        // a little out of place.
        let mut layers = vec![Layer::flat(design.burst(sheet, stage.centre()))];
        if let Some(picture) = parts.picture {
            let area = wrap.front_with_bleed();
            layers.push(Layer::Picture(area, filling(picture, area)?));
        }
        let band = sheet.between(stage.bottom(), sheet.bottom());
        layers.push(Layer::flat([design.band(band, wrap.front().width / 20.0)]));
        if parts.picture.is_none() {
            layers.extend(front::picture(design, book, stage));
        }
        layers.push(Layer::flat(poster.head.into_iter().chain(poster.foot)));
        layers.extend(back::layers(
            design,
            book,
            wrap,
            [&title, &blurb],
            &parts.facts,
        ));
        if layers.iter().any(|layer| layer.has_text_under(PRESS_TEXT)) {
            return Err(CoverError::CoverText);
        }
        layers.push(front::seal(design, book, stage));
        layers.extend(spine(design, wrap, stage.bottom(), [&title, &author]));
        Ok(Self { book, wrap, layers })
    }

    /// The width and height of the sheet in inches, with its bleed.
    #[must_use]
    pub fn inches(&self) -> (f64, f64) {
        let (width, height) = self.size();
        (width / INCH, height / INCH)
    }

    /// The width of the spine in inches.
    #[must_use]
    pub fn spine_inches(&self) -> f64 {
        self.wrap.spine / INCH
    }

    /// The width and height of the sheet in points.
    pub(crate) fn size(&self) -> (f64, f64) {
        self.wrap.sheet().at(1.0, 1.0)
    }

    /// Draws the sheet.
    pub(crate) fn draw(&self, canvas: &mut Canvas<'_>) -> io::Result<()> {
        self.layers.iter().try_for_each(|layer| match layer {
            Layer::Marks(view, marks) => {
                let finish = Finish {
                    is_bold: true,
                    ..Finish::default()
                };
                canvas.inset(*view, finish, &|canvas| self.book.draw_marks(marks, canvas))
            }
            Layer::Page(view, page) => canvas.inset(*view, self.book.finish, &|canvas| {
                self.book.draw(*page, canvas)
            }),
            Layer::Picture(area, image) => {
                canvas.image(image, area.at(0.0, 0.0), (area.width, area.height))
            }
        })
    }
}

/// The title and the author along the spine, from the top down to the height `bottom`.
fn spine(
    design: &Design<'_>,
    wrap: Wrap,
    bottom: f64,
    [title, author]: [&str; 2],
) -> Option<Layer> {
    const MAX_SIZE: f64 = 22.0;
    // From an accent to the tail of a letter, a line is a little higher than its size.
    let largest = (wrap.spine_text()? / 1.1).min(MAX_SIZE);
    let top = wrap.front().top;
    let text = [title, author].join("   •   ");
    let text = text.trim_matches([' ', '•']);
    let length = bottom - top - 2.0 * MAX_SIZE;
    let size = (length / design.fonts.shape(text, true).width)
        .max(MIN_TEXT)
        .min(largest);
    let is_on_light = design.palette.ground.to_grey().0 > 150;
    let colour = if is_on_light {
        design.palette.dark
    } else {
        Colour::WHITE
    };
    let style = TextStyle::new(size).bold().coloured(colour);
    let line = Mark::Text(
        style,
        (0.0, -0.06 * size),
        shortened(text, length / size + 1e-6, true, design.fonts),
    );
    let view = View::turned((wrap.sheet().centre().0, top.midpoint(bottom)), 90.0);
    Some(Layer::Marks(view, vec![line]))
}

/// The middle of `picture`, in the proportions of `area`, unless it has too few pixels for that.
#[expect(
    clippy::cast_possible_truncation,
    clippy::cast_sign_loss,
    reason = "counts of pixels"
)]
fn filling(picture: &Image, area: Area) -> Result<Image, CoverError> {
    let (width, height) = picture.size();
    let dpi = INCH * (width as f64 / area.width).min(height as f64 / area.height);
    let pixels_at = |dpi: f64| {
        let pixels = |points: f64| (points * dpi / INCH - 1e-6).ceil() as usize;
        (pixels(area.width), pixels(area.height))
    };
    let needed = pixels_at(MIN_DPI);
    if width < needed.0 || height < needed.1 {
        return Err(CoverError::CoarsePicture {
            dpi: dpi as usize,
            needed,
        });
    }
    Ok(picture.cropped(pixels_at(dpi)))
}
