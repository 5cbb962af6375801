//! The words that follow a name in the lock: `sensitive`, `unit=GiB`, `Length.AtMost=63`.

use std::fmt;

use provgen_core::{Limit, Rule, Subject, Value};

/// Declares each key beside its word, in the order that a line has them.
macro_rules! keys {
    ($($key:ident $word:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Key {
            $($key,)*
            /// A constraint, and whether only an update has it.
            Rule(bool, Subject, Limit),
        }
        const WORDS: &[(Key, &str)] = &[$((Key::$key, $word),)*];
    };
}

keys! {
    Import "import",
    Id "id",
    Identity "identity",
    Version "version",
    MovedFrom "moved-from",
    SameHook "same-hook",
    Field "field",
    Was "was",
    RepeatsId "repeats-id",
    Replaces "replaces",
    RefusesChange "refuses-change",
    ReplacesWhenSmaller "replaces-when-smaller",
    ReplacesIf "replaces-if",
    InputOnly "input-only",
    Reference "reference",
    Generated "generated",
    SameButFor "same-but-for",
    InSet "in-set",
    Sensitive "sensitive",
    WriteOnly "write-only",
    Deprecated "deprecated",
    Arrived "arrived",
    Form "form",
    Unit "unit",
    Values "values",
    Open "open",
    Default "default",
    Fallback "fallback",
    Variable "variable",
    ItemKey "key",
    Excludes "excludes",
    OneRequired "one-required",
    Stored "stored",
    Like "like",
}

const IN_UPDATE: &str = "Update.";

/// Each key with its value as written: nothing, a bare word, bare words between commas, or JSON.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Facts(Vec<(Key, String)>);

impl Facts {
    pub fn has(&self, key: Key) -> bool {
        self.written(key).is_some()
    }

    pub fn written(&self, key: Key) -> Option<&str> {
        self.0.iter().find(|(known, _)| *known == key).map(|(_, value)| value.as_str())
    }

    pub fn text(&self, key: Key) -> Option<String> {
        self.written(key).map(unquoted)
    }

    pub fn list(&self, key: Key) -> Vec<String> {
        match self.written(key) {
            None => Vec::new(),
            Some(json) if json.starts_with('[') => serde_json::from_str(json).unwrap_or_default(),
            Some(words) => words.split(',').map(str::to_owned).collect(),
        }
    }

    pub fn lists(&self, key: Key, item: &str) -> bool {
        self.list(key).iter().any(|listed| listed == item)
    }

    /// Each with whether only an update has it.
    pub fn rules(&self) -> impl Iterator<Item = (bool, Rule)> {
        self.0.iter().filter_map(|(key, operand)| match *key {
            Key::Rule(in_update, subject, limit) => {
                Some((in_update, Rule { subject, limit, operand: unquoted(operand).into() }))
            }
            _ => None,
        })
    }

    pub fn without(&self, keys: &[Key]) -> Self {
        Self(self.0.iter().filter(|(key, _)| !keys.contains(key)).cloned().collect())
    }

    pub(super) fn add_written(&mut self, key: Key, value: String) {
        let fact = (key, value);
        if let Err(position) = self.0.binary_search(&fact) {
            self.0.insert(position, fact);
        }
    }

    pub(crate) fn add_flag(&mut self, key: Key, is_on: bool) {
        if is_on {
            self.add_written(key, String::new());
        }
    }

    pub(super) fn add_text(&mut self, key: Key, text: Option<impl AsRef<str>>) {
        if let Some(text) = text.as_ref().map(AsRef::as_ref) {
            self.add_written(
                key,
                if is_bare(text) { text.to_owned() } else { Value::from(text).to_string() },
            );
        }
    }

    pub(super) fn add_list<T: AsRef<str>>(&mut self, key: Key, items: impl IntoIterator<Item = T>) {
        let items: Vec<T> = items.into_iter().collect();
        let mut sorted: Vec<&str> = items.iter().map(AsRef::as_ref).collect();
        sorted.sort_unstable();
        match sorted.iter().all(|item| is_bare(item)) {
            true if sorted.is_empty() => {}
            true => self.add_written(key, sorted.join(",")),
            false => self.add_written(key, Value::from_iter(sorted).to_string()),
        }
    }

    pub(super) fn take(&mut self, key: Key) -> Option<String> {
        let position = self.0.iter().position(|(known, _)| *known == key)?;
        Some(unquoted(&self.0.remove(position).1))
    }

    pub(super) fn parse(mut rest: &str) -> Result<Self, String> {
        let mut facts = Self::default();
        while let Some(text) = Some(rest.trim_start()).filter(|text| !text.is_empty()) {
            let (word, after) = text.split_at(text.find([' ', '=']).unwrap_or(text.len()));
            let key = key_of(word).ok_or_else(|| format!("`{word}` means nothing here"))?;
            let Some(after) = after.strip_prefix('=') else {
                facts.add_flag(key, true);
                rest = after;
                continue;
            };
            let mut json = serde_json::Deserializer::from_str(after).into_iter::<serde::de::IgnoredAny>();
            let end = match after.starts_with(['"', '[', '{']) {
                true => json.next().and_then(Result::ok).map(|_| json.byte_offset()),
                false => Some(after.find(' ').unwrap_or(after.len())),
            };
            let (value, after) = after
                .split_at(end.filter(|end| *end > 0).ok_or_else(|| format!("`{word}` has no whole value"))?);
            facts.add_written(key, value.to_owned());
            rest = after;
        }
        Ok(facts)
    }
}

/// With a space before each.
impl fmt::Display for Facts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|(key, value)| {
            match *key {
                Key::Rule(in_update, subject, limit) => {
                    write!(f, " {}{subject:?}.{limit:?}", if in_update { IN_UPDATE } else { "" })?
                }
                _ => write!(
                    f,
                    " {}",
                    WORDS.iter().find(|(known, _)| known == key).map_or("", |(_, word)| word)
                )?,
            }
            if value.is_empty() { Ok(()) } else { write!(f, "={value}") }
        })
    }
}

fn key_of(word: &str) -> Option<Key> {
    WORDS.iter().find(|(_, known)| *known == word).map(|(key, _)| *key).or_else(|| {
        let (subject, limit) = word.strip_prefix(IN_UPDATE).unwrap_or(word).split_once('.')?;
        let (subject, limit) =
            (serde_json::from_value(subject.into()).ok()?, serde_json::from_value(limit.into()).ok()?);
        Some(Key::Rule(word.starts_with(IN_UPDATE), subject, limit))
    })
}

fn is_bare(text: &str) -> bool {
    !text.is_empty()
        && text.chars().all(|letter| letter.is_ascii_alphanumeric() || "_-+.:/<>".contains(letter))
}

fn unquoted(written: &str) -> String {
    serde_json::from_str(written).unwrap_or_else(|_| written.to_owned())
}
