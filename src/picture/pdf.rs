//! PDF output.
//!
//! `pdf_writer::Pdf` and krilla hold a whole file in memory. Here each object is *sent*, that is
//! written out, as soon as it is made, and only its offset is kept. A large drawing is sent in
//! several streams.

use std::io::{self, Write};

use pdf_writer::types::{LineCapStyle, LineJoinStyle, PageLayout, PageMode};
use pdf_writer::writers::{Catalog, DocumentInfo, Outline, OutlineItem, Resources};
use pdf_writer::{Content, Name, Rect, Ref, Str, TextStr};

use super::image::Image;
use super::ink::{Cap, Colour, Coord, Paint, Segment, TextStyle, View, to_f32};
use super::pdf_fonts::{Code, PdfFonts};
use super::pdf_objects::{Objects, add_segment, rounded};
use super::shaping::ShapedText;
use super::surface::{Bookmark, Document, Surface};

/// The drawing operations that are gathered before they are compressed and sent.
const STREAM_OPERATIONS: usize = 50_000;

/// A PDF file being written.
pub(crate) struct Pdf<'a> {
    objects: Objects<'a>,
    info: Ref,
    /// The objects that all pages point to, which are sent last.
    page_list: Ref,
    resources: Ref,
    bookmarks: &'a [Bookmark],
    language: &'a str,
    bleed: f64,
    /// The width and height of the open page, in points.
    size: (f64, f64),
    pages: Vec<Ref>,
    fonts: PdfFonts,
    /// Each picture that was sent, whether it was sent in grey, and its object.
    images: Vec<(Image, bool, Ref)>,
    /// The open page's streams that were sent.
    streams: Vec<Ref>,
    /// The open page's operations that have not been sent yet, and roughly how many they are.
    content: Content,
    operations: usize,
    /// The font, size and colour of the open text object, which following text may share.
    open_text: Option<(usize, f64, Colour)>,
}

impl<'a> Pdf<'a> {
    /// Writes the objects that do not depend on the drawing.
    pub(crate) fn start(document: &Document<'a>, out: &'a mut dyn Write) -> io::Result<Self> {
        let mut objects = Objects::start(out)?;
        let info = objects.add(|chunk, id| {
            let mut info = chunk.indirect(id).start::<DocumentInfo>();
            info.title(TextStr(document.title));
            if !document.author.is_empty() {
                info.author(TextStr(document.author));
            }
        })?;
        Ok(Self {
            info,
            page_list: objects.reserve()?,
            resources: objects.reserve()?,
            objects,
            bookmarks: document.bookmarks,
            language: document.language,
            bleed: document.bleed,
            size: (0.0, 0.0),
            pages: Vec::new(),
            fonts: PdfFonts::default(),
            images: Vec::new(),
            streams: Vec::new(),
            content: Content::new(),
            operations: 0,
            open_text: None,
        })
    }

    /// Sends the gathered operations as the open page's next stream.
    fn send_stream(&mut self) -> io::Result<()> {
        self.end_text();
        let content = std::mem::replace(&mut self.content, Content::new());
        let mut plain = content.finish().into_vec();
        // Some viewers join a page's streams with nothing between them.
        plain.push(b'\n');
        self.operations = 0;
        self.streams.push(self.objects.add_stream(&plain, None)?);
        Ok(())
    }

    /// Sends the gathered operations if they are many.
    fn flush_if_full(&mut self) -> io::Result<()> {
        if self.operations < STREAM_OPERATIONS {
            return Ok(());
        }
        self.send_stream()
    }

    /// Chooses the colour of fills and text. A grey is sent as one, so that a press uses only black.
    fn fill_with(&mut self, colour: Colour) {
        let [red, green, blue] = shares(colour);
        if colour.is_grey() {
            self.content.set_fill_gray(red);
        } else {
            self.content.set_fill_rgb(red, green, blue);
        }
    }

    /// Closes the open text object, if there is one.
    fn end_text(&mut self) {
        if self.open_text.take().is_some() {
            self.content.end_text();
        }
    }

    /// Draws `codes` of one font. Each comes with its distance to the right of `(x, y)`, in ems.
    fn show(&mut self, style: TextStyle, (x, y): Coord, codes: &[(f64, Code)]) {
        let (mut reached, font) = (codes[0].0, codes[0].1.font);
        if self.open_text != Some((font, style.size, style.colour)) {
            self.end_text();
            self.fill_with(style.colour);
            (self.content.begin_text())
                .set_font(Name(font_name(font).as_bytes()), to_f32(style.size));
            self.open_text = Some((font, style.size, style.colour));
        }
        let left = x + reached * style.size * style.stretch;
        let matrix = [style.stretch, 0.0, 0.0, -1.0, left, y];
        self.content.set_text_matrix(matrix.map(rounded));
        let mut operation = self.content.show_positioned();
        let (mut items, mut pending) = (operation.items(), Vec::new());
        for (left, code) in codes {
            let kerning = ((reached - left) * 1000.0).round();
            if kerning != 0.0 {
                items
                    .show(Str(&std::mem::take(&mut pending)))
                    .adjust(to_f32(kerning));
            }
            pending.extend(&code.bytes);
            reached += (code.advance - kerning) / 1000.0;
        }
        items.show(Str(&pending));
        self.operations += 2 + codes.len() / 4;
    }

    /// Sends `bookmarks` as the children of `parent`, each collapsed. Returns the first and the last.
    fn send_bookmarks(
        &mut self,
        bookmarks: &[Bookmark],
        parent: Ref,
    ) -> io::Result<Option<(Ref, Ref)>> {
        let ids = bookmarks.iter().map(|_| self.objects.reserve());
        let ids = ids.collect::<io::Result<Vec<_>>>()?;
        for (index, (bookmark, &id)) in bookmarks.iter().zip(&ids).enumerate() {
            let children = self.send_bookmarks(&bookmark.children, id)?;
            let count = i32::try_from(bookmark.children.len()).map_err(io::Error::other)?;
            self.objects.send(id, |chunk| {
                let mut item = chunk.indirect(id).start::<OutlineItem>();
                item.title(TextStr(&bookmark.title)).parent(parent);
                item.dest().page(self.pages[bookmark.page]).fit();
                ids[..index].last().map(|&previous| item.prev(previous));
                ids.get(index + 1).map(|&next| item.next(next));
                children.map(|(first, last)| item.first(first).last(last).count(-count));
            })?;
        }
        Ok(ids.first().copied().zip(ids.last().copied()))
    }
}

impl Surface for Pdf<'_> {
    fn start_page(&mut self, size: (f64, f64)) -> io::Result<()> {
        self.size = size;
        // A PDF's y grows upwards, so the page is flipped here and each text is flipped back.
        let flip = [1.0, 0.0, 0.0, -1.0, 0.0, size.1];
        self.content.transform(flip.map(to_f32)).save_state();
        Ok(())
    }

    fn set_view(&mut self, view: View) -> io::Result<()> {
        self.end_text();
        let (sine, cosine) = view.angle.sin_cos();
        let (along, across, (left, top)) = (view.scale * cosine, view.scale * sine, view.origin);
        let matrix = [along, across, 0.0 - across, along, left, top];
        (self.content.restore_state().save_state()).transform(matrix.map(to_f32));
        Ok(())
    }

    fn start_path(&mut self, paint: Paint) -> io::Result<()> {
        self.end_text();
        match paint {
            Paint::Fill(colour) => self.fill_with(colour),
            Paint::Stroke(pen) => {
                let [red, green, blue] = shares(pen.colour);
                if pen.colour.is_grey() {
                    self.content.set_stroke_gray(red);
                } else {
                    self.content.set_stroke_rgb(red, green, blue);
                }
                let (cap, join) = match pen.cap {
                    Cap::Square => (LineCapStyle::ProjectingSquareCap, LineJoinStyle::MiterJoin),
                    Cap::Round => (LineCapStyle::RoundCap, LineJoinStyle::RoundJoin),
                };
                (self.content.set_line_width(to_f32(pen.width)))
                    .set_line_cap(cap)
                    .set_line_join(join);
            }
        }
        Ok(())
    }

    fn segment(&mut self, segment: Segment) -> io::Result<()> {
        self.operations += 1;
        add_segment(&mut self.content, segment);
        Ok(())
    }

    fn end_path(&mut self, paint: Paint) -> io::Result<()> {
        match paint {
            Paint::Stroke(_) => self.content.stroke(),
            Paint::Fill(_) => self.content.fill_nonzero(),
        };
        self.flush_if_full()
    }

    fn text(&mut self, style: TextStyle, (x, y): Coord, line: &ShapedText) -> io::Result<()> {
        let codes = (line.drawable()?.iter())
            .map(|cluster| Ok((cluster.left, self.fonts.include(cluster)?)));
        let codes = codes.collect::<io::Result<Vec<_>>>()?;
        let left = x - style.align.share() * style.size * style.stretch * line.width;
        for codes in codes.chunk_by(|one, next| one.1.font == next.1.font) {
            self.show(style, (left, y), codes);
        }
        self.flush_if_full()
    }

    fn image(
        &mut self,
        image: &Image,
        (x, y): Coord,
        (width, height): (f64, f64),
        is_grey: bool,
    ) -> io::Result<()> {
        self.end_text();
        let known =
            (self.images.iter()).position(|sent| sent.0.is_same(image) && sent.1 == is_grey);
        let index = known.unwrap_or(self.images.len());
        if known.is_none() {
            let id = self.objects.add_image(image, is_grey)?;
            self.images.push((image.clone(), is_grey, id));
        }
        // A picture fills the unit square with its first row at the top, where y is 1.
        let matrix = [width, 0.0, 0.0, -height, x, y + height];
        (self.content.save_state().transform(matrix.map(to_f32)))
            .x_object(Name(image_name(index).as_bytes()))
            .restore_state();
        Ok(())
    }

    fn end_page(&mut self) -> io::Result<()> {
        self.end_text();
        self.content.restore_state();
        self.send_stream()?;
        let streams = std::mem::take(&mut self.streams);
        let sheet = Rect::new(0.0, 0.0, to_f32(self.size.0), to_f32(self.size.1));
        let [edge, right, top] = [
            self.bleed,
            self.size.0 - self.bleed,
            self.size.1 - self.bleed,
        ]
        .map(to_f32);
        self.pages.push(self.objects.add(|chunk, id| {
            (chunk.page(id).parent(self.page_list).media_box(sheet))
                .trim_box(Rect::new(edge, edge, right, top))
                .contents_array(streams)
                .pair(Name(b"Resources"), self.resources);
        })?);
        Ok(())
    }

    fn finish(&mut self) -> io::Result<()> {
        let fonts = self.fonts.embed(&mut self.objects)?;
        self.objects.send(self.resources, |chunk| {
            let mut resources = chunk.indirect(self.resources).start::<Resources>();
            if !self.images.is_empty() {
                let mut list = resources.x_objects();
                for (index, &(_, _, image)) in self.images.iter().enumerate() {
                    list.pair(Name(image_name(index).as_bytes()), image);
                }
            }
            let mut list = resources.fonts();
            for (index, font) in fonts {
                list.pair(Name(font_name(index).as_bytes()), font);
            }
        })?;
        let count = i32::try_from(self.pages.len()).map_err(io::Error::other)?;
        self.objects.send(self.page_list, |chunk| {
            chunk
                .pages(self.page_list)
                .kids(self.pages.iter().copied())
                .count(count);
        })?;
        let outline = (!self.bookmarks.is_empty())
            .then(|| self.objects.reserve())
            .transpose()?;
        if let Some(id) = outline
            && let Some((first, last)) = self.send_bookmarks(self.bookmarks, id)?
        {
            let count = i32::try_from(self.bookmarks.len()).map_err(io::Error::other)?;
            self.objects.send(id, |chunk| {
                chunk
                    .indirect(id)
                    .start::<Outline>()
                    .first(first)
                    .last(last)
                    .count(count);
            })?;
        }
        let catalog = self.objects.add(|chunk, id| {
            let mut catalog = chunk.indirect(id).start::<Catalog>();
            catalog.pages(self.page_list);
            if !self.language.is_empty() {
                catalog.lang(TextStr(self.language));
            }
            // Only a book has bookmarks, and its pages face each other.
            if let Some(outline) = outline {
                (catalog.outlines(outline).page_mode(PageMode::UseOutlines))
                    .page_layout(PageLayout::TwoPageRight);
            }
        })?;
        self.objects.finish(catalog, self.info)
    }
}

/// What the pages call the font with this `index`.
fn font_name(index: usize) -> String {
    format!("F{index}")
}

/// What the pages call the picture with this `index`.
fn image_name(index: usize) -> String {
    format!("I{index}")
}

/// A colour's red, green and blue, from 0 to 1.
fn shares(Colour(red, green, blue): Colour) -> [f32; 3] {
    [red, green, blue].map(|share| rounded(f64::from(share) / 255.0))
}
