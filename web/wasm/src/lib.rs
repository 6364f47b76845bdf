//! The core's functions for the web page.
//!
//! Each takes its request as JSON, and some a file's bytes too. It returns JSON or a file's bytes,
//! or throws a [`Problem`](reply::Problem). The `calls.ts` files give the types on the other side.
#![expect(
    clippy::missing_errors_doc,
    reason = "every function fails in the same way"
)]

mod booklet;
mod maze;
mod rastros;
mod reply;
mod wordsearch;

use serde_json::json;
use tool::internal::grid::Shape;
use tool::internal::picture::Fonts;
use tool::internal::text;
use wasm_bindgen::prelude::wasm_bindgen;

use reply::{Reply, from_json, to_json};

/// The text of `file`, with a warning if its encoding was guessed.
#[wasm_bindgen]
pub fn decode(_: &str, file: Vec<u8>) -> Reply<String> {
    let decoded = text::decode_as(file, None)?;
    let guess = decoded.guess.map(|encoding| encoding.to_string());
    let warning = guess.map(|encoding| json!({"kind": "guessed-encoding", "encoding": encoding}));
    Ok(to_json(
        &json!({"text": decoded.text, "warnings": warning.as_slice()}),
    ))
}

/// Fails unless `file` is a shape.
#[wasm_bindgen]
pub fn check_shape(_: &str, file: &[u8]) -> Reply<String> {
    Shape::read(file)?;
    Ok(to_json(&()))
}

/// Fails unless `file` is a font.
#[wasm_bindgen]
pub fn check_font(_: &str, file: Vec<u8>) -> Reply<String> {
    Fonts::default().prefer(file)?;
    Ok(to_json(&()))
}

/// The file of the built-in font: its bold face if the request is `true`.
#[wasm_bindgen]
pub fn built_in_font(request: &str) -> Reply<Vec<u8>> {
    let is_bold: bool = from_json(request)?;
    Ok(Fonts::built_in_files()[usize::from(is_bold)].to_vec())
}
