//! Why a record, a game or a figure could not be had.

/// The kinds of [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum ErrorKind {
    /// The input holds no game, or none at the index asked for.
    NoGame,
    /// The input is past one of the documented limits.
    TooLarge,
    /// The record is of a game other than Go.
    UnsupportedGame,
    /// The charset asked for is not one that can be decoded.
    UnknownEncoding,
    /// A `$$` diagram cannot be read.
    BadDiagram,
    /// An option has a value that means nothing.
    BadOption,
    /// A change would leave the record unsound.
    BadEdit,
    /// A zip, or a file in it, cannot be unpacked.
    BadZip,
    /// A file is not a network that the engine can run.
    BadNetwork,
    /// Only in the npm package's build: GIB, NGF and UGF have to be loaded first.
    #[doc(hidden)]
    NeedsFormats,
    /// The same for `$$` diagrams.
    #[doc(hidden)]
    NeedsDiagrams,
    /// The same for the guess at a charset.
    #[doc(hidden)]
    NeedsCharsets,
}

/// A failure, with a stable code and a message for people.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Error {
    /// What kind of failure this is.
    pub kind: ErrorKind,
    /// The cause, in English. The wording may change between releases.
    pub message: String,
    /// The line of the input at fault, from 1, if there is one.
    pub line: Option<u32>,
    #[cfg(feature = "edit")]
    #[cfg_attr(target_arch = "wasm32", serde(skip))]
    pub(crate) refusal: Option<Refusal>,
}

/// An error's cause as one of the editor's messages, so that it can be told in any language.
#[cfg(feature = "edit")]
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
pub(crate) struct Refusal {
    key: &'static str,
    values: Vec<String>,
}

impl Error {
    pub(crate) fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        Self {
            kind,
            message: message.into(),
            line: None,
            #[cfg(feature = "edit")]
            refusal: None,
        }
    }

    /// For what a user of the editor can meet. `key` is that of a message in `languages/`.
    #[cfg(feature = "edit")]
    pub(crate) fn told_as(self, key: &'static str, values: &[&str]) -> Self {
        let values = values.iter().map(|value| String::from(*value)).collect();
        Self { refusal: Some(Refusal { key, values }), ..self }
    }

    pub(crate) fn bad_option(name: &str, value: &str, expected: &str) -> Self {
        Self::new(ErrorKind::BadOption, format!("{name} cannot be “{value}”: use {expected}."))
    }

    /// The stable name of [`Self::kind`], such as `no-game`.
    pub fn code(&self) -> &'static str {
        match self.kind {
            ErrorKind::NoGame => "no-game",
            ErrorKind::TooLarge => "too-large",
            ErrorKind::UnsupportedGame => "unsupported-game",
            ErrorKind::UnknownEncoding => "unknown-encoding",
            ErrorKind::BadZip => "bad-zip",
            ErrorKind::BadNetwork => "bad-network",
            ErrorKind::BadDiagram => "bad-diagram",
            ErrorKind::BadOption => "bad-option",
            ErrorKind::BadEdit => "bad-edit",
            ErrorKind::NeedsFormats => "needs-formats",
            ErrorKind::NeedsDiagrams => "needs-diagrams",
            ErrorKind::NeedsCharsets => "needs-charsets",
        }
    }
}

impl std::fmt::Display for Error {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str(&self.message)
    }
}

impl std::error::Error for Error {}
