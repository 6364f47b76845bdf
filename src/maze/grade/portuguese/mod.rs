//! The card of a maze generator in the Portuguese of Brazil.

mod check;
mod findings;
mod titles;

pub(super) use titles::TITLES;
