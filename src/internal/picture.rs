//! Pages, fonts and booklets.

pub use crate::picture::*;
