//! Requests, replies and messages as JSON.

use std::fmt::Display;
use std::str::FromStr;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use wasm_bindgen::JsValue;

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
    pub(crate) fn in_field(name: &str, text: &str) -> Self {
        Self(json!({"kind": "bad-field", "field": name, "text": text}))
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

impl From<Message> for JsValue {
    fn from(error: Message) -> Self {
        error.0.to_string().into()
    }
}

/// `warnings` as the page takes them.
pub(crate) fn worded(warnings: impl IntoIterator<Item = impl Into<Message>>) -> Vec<Message> {
    warnings.into_iter().map(Into::into).collect()
}

/// The bytes of a file.
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "typescript", ts(type = "Uint8Array<ArrayBuffer>"))]
pub(crate) struct Bytes(pub(crate) Vec<u8>);

/// What a call may return.
pub(crate) trait Sendable {
    /// The bytes of a file, or else JSON.
    fn into_js(self) -> JsValue;
}

impl Sendable for Bytes {
    fn into_js(self) -> JsValue {
        self.0.into()
    }
}

impl<T: Serialize> Sendable for T {
    fn into_js(self) -> JsValue {
        let json = serde_json::to_string(&self);
        json.expect("no reply has a map whose keys are not text")
            .into()
    }
}

/// Reads a request. Only a number out of range in a link can make it fail.
pub(crate) fn from_json<T: DeserializeOwned>(request: &str) -> Reply<T> {
    serde_json::from_str(request).map_err(|_| Message(json!({"kind": "link-range"})))
}

/// The value that `text` names, in the page's field `name`.
pub(crate) fn field<T: FromStr>(name: &str, text: &str) -> Reply<T> {
    text.trim()
        .parse()
        .map_err(|_| Message::in_field(name, text))
}

/// Like [`field`], for a field that may be left empty.
pub(crate) fn optional_field<T: FromStr>(name: &str, text: &str) -> Reply<Option<T>> {
    (!text.trim().is_empty())
        .then(|| field(name, text))
        .transpose()
}
