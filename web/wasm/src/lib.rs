//! The core's functions for the web page.
//!
//! Each takes its request as JSON, and some take files too. It returns JSON or a file's bytes,
//! or else a [`Message`](reply::Message). `web/src/types.ts` is generated from the list below.

// Counts become shares of the progress bar, and none comes near 2^52.
#![allow(clippy::cast_precision_loss)]

mod book;
mod book_file;
mod booklet;
mod bridge;
mod fields;
mod files;
mod list;
mod maze;
mod rastros;
mod reply;
#[cfg(all(test, feature = "typescript"))]
mod typescript;
mod wordsearch;

use book::BookPart;
use booklet::{Page, Printed};
use fields::Fields;
use reply::{Bytes, Reply, from_json};

/// Declares the functions that the page may call, with what each takes and returns.
macro_rules! calls {
    ($($name:ident = $function:path: ($request:ty $(, $files:ident)?) -> $reply:ty;)*) => {
        /// Carries out the call that the worker has written.
        #[cfg_attr(not(test), unsafe(no_mangle))]
        #[cfg_attr(test, expect(dead_code, reason = "a test has no worker to link with"))]
        extern "C" fn call() {
            let (name, request, files) = bridge::receive();
            match name.as_str() {
                $(stringify!($name) => {
                    $(let $files = files;)?
                    let request = from_json::<$request>(&request);
                    let reply: Reply<$reply> = request.and_then(|it| $function(&it $(, $files)?));
                    bridge::answer(reply);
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
    decode = files::decode: (files::Decoding, files) -> files::Decoded;
    check_shape = files::check_shape: (String) -> ();
    check_font = files::check_font: ((), files) -> ();
    built_in_font = files::built_in_font: (files::BuiltInFont) -> Bytes;
    drawings = files::drawings: (()) -> Vec<(String, String)>;

    check_booklet = booklet::check: (Printed) -> ();
    booklet_page = booklet::page: ((Printed, usize), files) -> Page;
    booklet_pdf = booklet::pdf: (Printed, files) -> Bytes;
    booklet_file = booklet::file: ((Printed, usize, booklet::FileFormat), files) -> Bytes;

    book_examples = book_file::examples: (()) -> Vec<(String, String)>;
    book_read = book_file::read: (String) -> String;
    book_write = book_file::write: ((String, String)) -> String;
    book_page = book::page: ((String, BookPart, usize), files) -> Page;
    book_pdf = book::pdf: ((String, BookPart), files) -> Bytes;

    maze_show = maze::show: (Fields) -> tool::internal::maze::Board;
    maze_animate = maze::animate: ((Fields, maze::Animation)) -> maze::Frame;
    maze_tick = maze::tick: (()) -> maze::Frame;
    maze_check = maze::check: ((String, bool)) -> maze::Checked;

    rastros_act = rastros::act: (rastros::Asked) -> rastros::Outcome;
    rastros_read = rastros::read: ((String, rastros::Sitting)) -> rastros::Shown;
    rastros_save = rastros::save: (rastros::Sitting) -> Bytes;

    themes = list::themes: (String) -> Vec<list::BuiltInTheme>;
    wordsearch_list = list::show: ((Fields, bool)) -> list::List;
    wordsearch_make = wordsearch::make: (Fields) -> wordsearch::Solved;
    wordsearch_solve = wordsearch::solve: (wordsearch::Pasted) -> wordsearch::Solved;
}
