//! The one design that a book's title page, chapter openings and cover share: a burst of rays, fat
//! lettering, a ribbon and stickers.
//!
//! Everything here only makes [`Mark`](super::mark::Mark)s, whose lengths are in points.

mod area;
mod kit;
mod lettering;
pub(super) mod ornament;
mod palette;
mod poster;
mod stickers;

pub(super) use area::Area;
pub(super) use kit::Design;
pub(super) use lettering::TextBlock;
pub(super) use palette::Palette;
pub(crate) use palette::parse_colour;
