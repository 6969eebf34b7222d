//! The languages, each of which is one Fluent file in `assets/words/`, and the phrases that can be said in any.

use std::borrow::Cow;
use std::cell::OnceCell;
use std::fmt;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use crate::game::Mark;

// `FILES`: each language's tag and its file, English first.
include!(concat!(env!("OUT_DIR"), "/languages.rs"));

thread_local! {
    /// A file is parsed when its language is first spoken.
    static BUNDLES: [OnceCell<FluentBundle<FluentResource>>; FILES.len()] = std::array::from_fn(|_| OnceCell::new());
}

/// The signs that stand for the marks in a phrase. They are drawn as marks, since an O reads as a zero.
pub const SIGNS: [(char, Mark); 2] = [('◯', Mark::O), ('✕', Mark::X)];

/// The default is English.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Language(usize);

/// Words that are in no language yet: a message's key and its values. It displays as plain English.
#[derive(Clone, Debug, PartialEq)]
pub struct Phrase {
    key: Cow<'static, str>,
    values: Vec<(&'static str, Value)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Number(u64),
    Text(String),
    Phrase(Phrase),
}

/// `phrase!("status-won", player = 1)`. A value with no name takes that of its variable.
macro_rules! phrase {
    ($key:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::ui::Phrase::from($key)$(.with(stringify!($name), $crate::ui::phrase!(@value $name $($value)?)))*
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}
pub(crate) use phrase;

impl Language {
    pub const ENGLISH: Self = Self(0);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..FILES.len()).map(Self)
    }

    /// Such as `de`.
    pub fn tag(self) -> &'static str {
        FILES[self.0].0
    }

    /// The language for a tag such as `pt-BR`: the file of that name, or else `pt`.
    pub fn tagged(tag: &str) -> Option<Self> {
        let named = |tag: &str| Self::all().find(|it| it.tag().eq_ignore_ascii_case(tag));
        named(tag).or_else(|| named(tag.split(['-', '_']).next()?))
    }

    /// The first of a person's languages that the game has, or else English.
    pub fn best_of(tags: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        tags.into_iter().find_map(|tag| Self::tagged(tag.as_ref())).unwrap_or_default()
    }

    /// The words, with [`SIGNS`] for the marks.
    pub fn say(self, phrase: impl Into<Phrase>) -> String {
        let phrase = phrase.into();
        let words = self.try_to_say(&phrase);
        debug_assert!(words.is_some(), "{} can't say {phrase:?}", self.tag());
        words.unwrap_or_else(|| phrase.key.into_owned())
    }

    /// `None` if the file lacks the message, or the phrase lacks a value that it needs.
    pub(super) fn try_to_say(self, Phrase { key, values }: &Phrase) -> Option<String> {
        let arguments = FluentArgs::from_iter(values.iter().map(|(name, value)| {
            let value: FluentValue<'_> = match value {
                Value::Number(number) => number.into(),
                Value::Text(text) => text.into(),
                Value::Phrase(phrase) => self.say(phrase.clone()).into(),
            };
            (*name, value)
        }));
        BUNDLES.with(|bundles| {
            let (bundle, mut errors) = (bundles[self.0].get_or_init(|| self.bundle()), Vec::new());
            let words =
                bundle.format_pattern(bundle.get_message(key)?.value()?, Some(&arguments), &mut errors);
            errors.is_empty().then(|| words.into_owned())
        })
    }

    fn bundle(self) -> FluentBundle<FluentResource> {
        let (tag, file) = FILES[self.0];
        let mut bundle = FluentBundle::new(Vec::from_iter(tag.parse()));
        // The font has no glyphs for the marks that isolate a value, and no language here runs leftward.
        bundle.set_use_isolating(false);
        bundle
            .add_resource_overriding(FluentResource::try_new(file.into()).unwrap_or_else(|(sound, _)| sound));
        bundle
    }
}

impl Phrase {
    pub fn with(mut self, name: &'static str, value: impl Into<Value>) -> Self {
        self.values.push((name, value.into()));
        self
    }

    /// English that comes from outside the controls, such as the system's word for a full disk. If the files
    /// have it under this prefix it is translated, with any number at its end, and else it stays as it is.
    pub fn of_english(prefix: &str, english: &str) -> Self {
        let (words, number) =
            english.split_at(english.trim_end_matches(|it: char| it.is_ascii_digit()).len());
        let slug = words.trim_end().replace(|it: char| !it.is_ascii_lowercase(), "-");
        let known =
            Self { key: format!("{prefix}-{slug}").into(), values: Vec::new() }.with("number", number);
        match Language::ENGLISH.try_to_say(&known) {
            Some(said) if said == english => known,
            _ => phrase!("as-given", text = english),
        }
    }

    /// These sentences, and then those.
    pub fn then(self, second: impl Into<Self>) -> Self {
        phrase!("join-sentences", first = self, second = second.into())
    }
}

/// Words with letters in place of the marks' signs, for a screen reader or a terminal.
pub fn spoken(words: &str) -> String {
    SIGNS.iter().fold(words.to_owned(), |words, (sign, mark)| words.replace(*sign, &mark.to_string()))
}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&spoken(&Language::ENGLISH.say(self.clone())))
    }
}

impl From<&'static str> for Phrase {
    fn from(key: &'static str) -> Self {
        Self { key: key.into(), values: Vec::new() }
    }
}

impl From<Phrase> for Value {
    fn from(phrase: Phrase) -> Self {
        Self::Phrase(phrase)
    }
}

impl From<Mark> for Value {
    fn from(mark: Mark) -> Self {
        Self::Text(SIGNS.iter().filter(|(_, it)| *it == mark).map(|(sign, _)| sign).collect())
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

macro_rules! numbers_are_values {
    ($($kind:ty),*) => {$(
        impl From<$kind> for Value {
            fn from(number: $kind) -> Self {
                Self::Number(number as u64)
            }
        }
    )*};
}
numbers_are_values!(u8, u16, u32, usize);
