//! PDF output.
//!
//! `pdf_writer::Pdf` and krilla hold a whole file in memory. Here each object is sent as soon as it
//! is made, a page's drawing in as many streams as it takes, and only their offsets are kept.

mod objects;
mod pages;
mod subset;

pub(super) use pages::Pdf;
