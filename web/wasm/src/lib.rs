//! The core's functions for the web page.
//!
//! Each takes its request as JSON, and some a file's bytes too. It returns JSON or a file's bytes,
//! or throws a [`Message`](reply::Message). `web/src/types.ts` is generated from the list below.

mod booklet;
mod files;
mod maze;
mod rastros;
mod reply;
#[cfg(all(test, feature = "typescript"))]
mod typescript;
mod wordsearch;

use wasm_bindgen::JsValue;
use wasm_bindgen::prelude::wasm_bindgen;

use booklet::{Page, Printed};
use reply::{Bytes, Reply, Sendable, from_json};

/// Declares the functions that the page may call, with what each takes and returns.
macro_rules! calls {
    ($($name:ident = $function:path: ($request:ty $(, $file:ident)?) -> $reply:ty;)*) => {
        /// Calls the function `name`.
        ///
        /// # Errors
        /// If the core refuses the request.
        #[wasm_bindgen]
        pub fn call(name: &str, request: &str, file: Vec<u8>) -> Reply<JsValue> {
            match name {
                $(stringify!($name) => {
                    $(let $file = file;)?
                    let reply: $reply = $function(&from_json::<$request>(request)? $(, $file)?)?;
                    Ok(reply.into_js())
                })*
                _ => unreachable!("the page's types allow no other name"),
            }
        }

        /// The core's functions, each with what it takes and what it returns.
        #[cfg(all(test, feature = "typescript"))]
        #[derive(ts_rs::TS)]
        #[expect(dead_code, reason = "only its type is wanted")]
        struct Calls {
            $($name: ($request, $reply),)*
        }
    };
}

calls! {
    decode = files::decode: ((), file) -> files::Decoded;
    check_shape = files::check_shape: (String) -> ();
    check_font = files::check_font: ((), file) -> ();
    built_in_font = files::built_in_font: (bool) -> Bytes;

    maze_show = maze::show: (maze::Showing) -> maze::Frame;
    maze_tick = maze::tick: (()) -> maze::Frame;
    maze_page = maze::page: (Printed<maze::MazeOptions>) -> Page;
    maze_pdf = maze::pdf: (Printed<maze::MazeOptions>) -> Bytes;
    maze_file = maze::file: (maze::MazeOptions) -> Bytes;
    maze_check = maze::check: (String) -> maze::Checked;

    rastros_act = rastros::act: (rastros::Asked) -> rastros::Outcome;
    rastros_read = rastros::read: (String) -> rastros::Shown;
    rastros_save = rastros::save: (rastros::Sitting) -> Bytes;

    wordsearch_make = wordsearch::make: (wordsearch::WordOptions) -> wordsearch::Solved;
    wordsearch_page = wordsearch::page: (Printed<wordsearch::WordOptions>, font) -> Page;
    wordsearch_pdf = wordsearch::pdf: (Printed<wordsearch::WordOptions>, font) -> Bytes;
    wordsearch_file = wordsearch::file: (wordsearch::WordOptions) -> Bytes;
    wordsearch_words = wordsearch::words: (String) -> ();
    wordsearch_solve = wordsearch::solve: (wordsearch::Pasted) -> wordsearch::Solved;
}
