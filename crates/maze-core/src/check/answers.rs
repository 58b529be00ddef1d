//! A model's answers to a data set, a line each.

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde_json::value::RawValue;

use crate::support::text::{self, Excerpt};

/// The lines of a `.jsonl` file of answers.
///
/// A line is a solution in any notation, as it is or as a JSON string; `null` for no path; or an
/// object with one of those as its `path`, `answer` or `solution`.
#[derive(Clone, Debug)]
pub struct Answers<'a>(Cow<'a, str>);

impl<'a> Answers<'a> {
    /// The answers that a file holds.
    pub fn of(bytes: &'a [u8]) -> Self {
        Self(text::decode(bytes))
    }

    /// Each answer as a solution for a [`Checker`](crate::Checker). A blank line is an empty one,
    /// unless only blanks follow it.
    pub fn solutions(&self) -> impl Iterator<Item = Cow<'_, str>> {
        Excerpt::whole(self.0.trim_end()).lines().map(|line| solution(line.text.trim()))
    }
}

fn solution(line: &str) -> Cow<'_, str> {
    let object: BTreeMap<String, &RawValue> = serde_json::from_str(line).unwrap_or_default();
    let field = ["path", "answer", "solution"].into_iter().find_map(|key| object.get(key));
    match field.map_or(line, |value| value.get()) {
        "null" => "Nothing".into(),
        value => serde_json::from_str::<String>(value).map_or(value.into(), Cow::Owned),
    }
}
