//! All that passes between the core and `web/src/worker.ts`: one buffer in, and one function out.
//!
//! wasm-bindgen would do this too, but building it takes over a quarter of a first `make web`.

use std::cell::RefCell;

use serde::Serialize;

use crate::reply::{Bytes, Files, Reply};

thread_local! {
    /// What the worker has written for the next call.
    static INBOX: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    /// Has the worker copy `length` bytes from `start`, and send them as JSON or as a file.
    safe fn send(start: *const u8, length: usize, is_file: bool);
}

/// Makes room for `length` bytes, and returns where the worker is to write them.
#[unsafe(no_mangle)]
extern "C" fn reserve(length: usize) -> *mut u8 {
    INBOX.with_borrow_mut(|inbox| {
        *inbox = vec![0; length];
        inbox.as_mut_ptr()
    })
}

/// The function's name, its request and its files. The worker writes three lines: the name, the
/// request, and the name and length of each file. The bytes of the files follow.
pub(crate) fn receive() -> (String, String, Files) {
    let inbox = INBOX.take();
    let mut parts = inbox.splitn(4, |&byte| byte == b'\n');
    let mut next = || parts.next().unwrap_or_default();
    let [name, request] = [next(), next()].map(|text| String::from_utf8_lossy(text).into_owned());
    let lengths: Vec<(String, usize)> = serde_json::from_slice(next()).unwrap_or_default();
    let mut rest = next();
    let file = |(name, length)| (name, rest.split_off(..length).unwrap_or_default().to_vec());
    (name, request, lengths.into_iter().map(file).collect())
}

/// Sends the JSON object that has `value` under `key`.
fn send_json(key: &str, value: &impl Serialize) {
    let value = serde_json::to_string(value).expect("no reply has a map whose keys are not text");
    let json = format!("{{\"{key}\":{value}}}");
    send(json.as_ptr(), json.len(), false);
}

/// Tells the page the share of the work that is done.
pub(crate) fn report_progress(share: f64) {
    send_json("share", &share);
}

/// Ends a call, with its value or its error.
pub(crate) fn answer(reply: Reply<impl Sendable>) {
    match reply {
        Ok(value) => value.send(),
        Err(error) => send_json("error", &error),
    }
}

/// What a call may return.
pub(crate) trait Sendable {
    /// Sends the bytes of a file, or else JSON.
    fn send(self);
}

impl Sendable for Bytes {
    fn send(self) {
        send(self.0.as_ptr(), self.0.len(), true);
    }
}

impl<T: Serialize> Sendable for T {
    fn send(self) {
        send_json("value", &self);
    }
}
