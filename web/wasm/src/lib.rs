//! The core's functions for the web page.
//!
//! Each takes its request as JSON, and some a file's bytes too. It returns JSON or a file's bytes,
//! or else a [`Message`](reply::Message). `web/src/types.ts` is generated from the list below.

// Counts become shares of the progress bar, and none comes near 2^52.
#![allow(clippy::cast_precision_loss)]

mod book;
mod booklet;
mod bridge;
mod fields;
mod files;
mod maze;
mod rastros;
mod reply;
#[cfg(all(test, feature = "typescript"))]
mod typescript;
mod wordsearch;

use booklet::{Page, Pages, Printed, Puzzles};
use fields::Fields;
use reply::{Bytes, Reply, from_json};

/// Declares the functions that the page may call, with what each takes and returns.
macro_rules! calls {
    ($($name:ident = $function:path: ($request:ty $(, $file:ident)?) -> $reply:ty;)*) => {
        /// Carries out the call that the worker has written.
        #[cfg_attr(not(test), unsafe(no_mangle))]
        #[cfg_attr(test, expect(dead_code, reason = "a test has no worker to link with"))]
        extern "C" fn call() {
            let (name, request, file) = bridge::receive();
            match name.as_str() {
                $(stringify!($name) => {
                    $(let $file = file;)?
                    let request = from_json::<$request>(&request);
                    let reply: Reply<$reply> = request.and_then(|it| $function(&it $(, $file)?));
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
    decode = files::decode: ((), file) -> files::Decoded;
    check_shape = files::check_shape: (String) -> ();
    check_font = files::check_font: ((), file) -> ();
    built_in_font = files::built_in_font: (bool) -> Bytes;

    check_puzzles = booklet::check_puzzles: (Puzzles) -> ();
    check_layout = booklet::check_layout: (Pages) -> ();
    booklet_page = booklet::page: ((Printed, usize), font) -> Page;
    booklet_pdf = booklet::pdf: (Printed, font) -> Bytes;
    booklet_picture = booklet::picture: (Printed, font) -> Bytes;
    puzzle_file = booklet::file: (Puzzles) -> Bytes;

    book_read = book::read: (String) -> String;
    book_write = book::write: (String) -> String;
    book_page = book::page: ((String, usize), font) -> Page;
    book_pdf = book::pdf: (String, font) -> Bytes;

    maze_show = maze::show: (Fields) -> tool::internal::maze::Board;
    maze_animate = maze::animate: ((Fields, maze::Animation)) -> maze::Frame;
    maze_tick = maze::tick: (()) -> maze::Frame;
    maze_check = maze::check: (String) -> maze::Checked;

    rastros_act = rastros::act: (rastros::Asked) -> rastros::Outcome;
    rastros_read = rastros::read: ((String, rastros::Sitting)) -> rastros::Shown;
    rastros_save = rastros::save: (rastros::Sitting) -> Bytes;

    wordsearch_list = wordsearch::list: (Fields) -> wordsearch::List;
    wordsearch_make = wordsearch::make: (Fields) -> wordsearch::Solved;
    wordsearch_solve = wordsearch::solve: (wordsearch::Pasted) -> wordsearch::Solved;
}
