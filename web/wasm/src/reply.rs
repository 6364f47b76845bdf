//! Requests, replies and problems as JSON.

use std::fmt::Display;
use std::str::FromStr;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use wasm_bindgen::JsValue;

/// A result, or the problem that the page is to word.
pub(crate) type Reply<T> = Result<T, Problem>;

/// An error or a warning: its `kind`, that kind's fields, and its English `message`.
#[derive(Debug)]
pub struct Problem(pub(crate) Value);

impl Problem {
    /// The page's field `name` holds `text`, which is not one of its values.
    pub(crate) fn in_field(name: &str, text: &str) -> Self {
        Self(json!({"kind": "bad-field", "field": name, "text": text}))
    }
}

impl<T: Serialize + Display> From<T> for Problem {
    fn from(problem: T) -> Self {
        let mut fields = json!(problem);
        if let Some(fields) = fields.as_object_mut() {
            fields.insert("message".into(), problem.to_string().into());
        }
        Self(fields)
    }
}

impl From<Problem> for JsValue {
    fn from(problem: Problem) -> Self {
        problem.0.to_string().into()
    }
}

/// `warnings` as the page takes them.
pub(crate) fn worded(warnings: impl IntoIterator<Item = impl Into<Problem>>) -> Vec<Value> {
    warnings
        .into_iter()
        .map(|warning| warning.into().0)
        .collect()
}

/// Reads a request. Only a number out of range in a link can make it fail.
pub(crate) fn from_json<T: DeserializeOwned>(request: &str) -> Reply<T> {
    serde_json::from_str(request).map_err(|_| Problem(json!({"kind": "link-range"})))
}

/// Writes a reply.
pub(crate) fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("no reply has a map whose keys are not text")
}

/// The value that `text` names, in the page's field `name`.
pub(crate) fn field<T: FromStr>(name: &str, text: &str) -> Reply<T> {
    text.trim()
        .parse()
        .map_err(|_| Problem::in_field(name, text))
}

/// Like [`field`], for a field that may be left empty.
pub(crate) fn optional_field<T: FromStr>(name: &str, text: &str) -> Reply<Option<T>> {
    (!text.trim().is_empty())
        .then(|| field(name, text))
        .transpose()
}
