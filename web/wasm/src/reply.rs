//! Requests, replies and messages as JSON.

use std::any::Any;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::fmt::Display;
use std::rc::Rc;
use std::str::FromStr;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

/// The most bytes, and the most elements, of an SVG that a browser shows without a noticeable pause.
const MAX_SVG: (usize, usize) = (1_000_000, 2_500);

thread_local! {
    /// The last puzzles that were made, under the options that made them.
    static REMEMBERED: RefCell<Option<(String, Rc<dyn Any>)>> = const { RefCell::new(None) };
}

/// The files that come with a request, by their names.
pub(crate) type Files = BTreeMap<String, Vec<u8>>;

/// A result, or the error that the page is to word.
pub(crate) type Reply<T> = Result<T, Message>;

/// An error, a warning or a fault: its `kind`, that kind's fields, and its English `message`.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[cfg_attr(
    feature = "typescript",
    ts(type = "{ kind: string, message?: string, [field: string]: unknown }")
)]
pub struct Message(pub(crate) Value);

impl Message {
    /// The page's field `name` holds `text`, which is not one of its values.
    pub(crate) fn bad_field(name: &str, text: &str) -> Self {
        Self(json!({"kind": "bad-field", "field": name, "text": text}))
    }

    /// The screen has no room for what is asked.
    pub(crate) fn too_large_to_show() -> Self {
        Self(json!({"kind": "too-large-to-show"}))
    }

    /// The same message, to stand by the page's field `name`.
    pub(crate) fn by(mut self, name: &str) -> Self {
        self.0["field"] = name.into();
        self
    }
}

impl<T: Serialize + Display> From<T> for Message {
    fn from(cause: T) -> Self {
        let mut fields = json!(cause);
        if let Some(fields) = fields.as_object_mut() {
            fields.insert("message".into(), cause.to_string().into());
        }
        Self(fields)
    }
}

/// `warnings` as the page takes them.
pub(crate) fn worded(warnings: impl IntoIterator<Item = impl Into<Message>>) -> Vec<Message> {
    warnings.into_iter().map(Into::into).collect()
}

/// `svg`, unless it is too large to show.
pub(crate) fn showable(svg: String) -> Option<String> {
    (svg.len() <= MAX_SVG.0 && svg.matches("\n<").count() <= MAX_SVG.1).then_some(svg)
}

/// The bytes of a file.
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "typescript", ts(type = "Uint8Array<ArrayBuffer>"))]
pub(crate) struct Bytes(pub(crate) Vec<u8>);

/// Reads a request. Only a number out of range in a link can make it fail.
pub(crate) fn from_json<T: DeserializeOwned>(request: &str) -> Reply<T> {
    serde_json::from_str(request).map_err(|_| Message(json!({"kind": "link-range"})))
}

/// The value that `text` names, in the page's field `name`.
pub(crate) fn field<T: FromStr>(name: &str, text: &str) -> Reply<T> {
    text.trim()
        .parse()
        .map_err(|_| Message::bad_field(name, text))
}

/// Like [`field`], for a field that may be left empty.
pub(crate) fn optional_field<T: FromStr>(name: &str, text: &str) -> Reply<Option<T>> {
    (!text.trim().is_empty())
        .then(|| field(name, text))
        .transpose()
}

/// What `make` gave when `key` was last the same, so that turning a page generates nothing again.
pub(crate) fn remembered<T: 'static>(key: String, make: impl FnOnce() -> Reply<T>) -> Reply<Rc<T>> {
    let last = REMEMBERED.take().filter(|(old, _)| *old == key);
    let value = match last.and_then(|(_, value)| value.downcast().ok()) {
        Some(value) => value,
        None => Rc::new(make()?),
    };
    REMEMBERED.set(Some((key, value.clone())));
    Ok(value)
}
