//! What was repaired or dropped on the way in, and where.

/// How much a [`Diagnostic`] matters to someone who reads the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, serde::Deserialize, tsify::Tsify))]
#[cfg_attr(target_arch = "wasm32", serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Severity {
    /// Nothing that a reader sees was lost or guessed.
    Note,
    /// Something that a reader would see was lost or guessed.
    Warning,
}

impl Severity {
    pub(crate) fn warning_if(matters: bool) -> Self {
        if matters { Self::Warning } else { Self::Note }
    }
}

/// One repair or loss, in words that a Go player understands.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct Diagnostic {
    /// A stable name, such as `bad-value`.
    pub code: &'static str,
    /// What happened, in English. The wording may change between releases.
    pub message: String,
    /// The index of the game; `None` when it is about the file.
    pub game: Option<u32>,
    /// The line of the decoded input, from 1.
    pub line: u32,
    /// The character in that line, from 1.
    pub column: u32,
    /// Whether a reader should be told.
    pub severity: Severity,
}

macro_rules! codes {
    ($($name:ident $code:literal $severity:ident $message:literal)*) => {
        #[derive(Clone, Copy, PartialEq, Eq)]
        #[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, serde::Deserialize))]
        pub(crate) enum Code { $($name),* }

        impl Code {
            #[cfg(test)]
            const NAMES: &[&str] = &[$($code),*];

            /// Its name, and its message with `%` for the subject.
            fn words(self) -> (&'static str, &'static str) {
                match self { $(Self::$name => ($code, $message)),* }
            }

            fn usual_severity(self) -> Severity {
                match self { $(Self::$name => Severity::$severity),* }
            }
        }
    };
}

codes! {
    GuessedCharset "guessed-charset" Warning "The file does not say how its text is encoded. It was read as %."
    WrongCharset "wrong-charset" Warning "The text is not in the encoding that the file names. It was read as %."
    BrokenCharacter "broken-character" Warning "Some characters are damaged and are shown as �."
    OutsideText "text-outside-game" Note "Text outside the game was skipped: %"
    StrayText "stray-text" Warning "Text that is not part of the record was skipped: %"
    Truncated "truncated" Warning "The record stops before its end. What is there was kept."
    MissingParenthesis "missing-parenthesis" Warning "A “(” was missing and was added."
    ExtraParenthesis "extra-parenthesis" Note "A parenthesis that encloses nothing was skipped."
    MissingSemicolon "missing-semicolon" Note "A “;” was missing and was added."
    MissingBracket "missing-bracket" Warning "A “]” was missing and was added: %"
    UnescapedBracket "unescaped-bracket" Warning "A “]” was kept as part of the text: %"
    PropertyName "property-name" Note "A misspelt property was read as %."
    RepeatedProperty "repeated-property" Note "% is given more than once. What could be kept was merged."
    TextWhitespace "text-whitespace" Note "Tabs or other special spaces were replaced by spaces: %"
    CorrectedValue "corrected-value" Note "% is not written as it should be and was corrected."
    BadValue "bad-value" Warning "% cannot be understood and was dropped."
    OffBoard "off-board" Warning "% is off the board and was dropped."
    OffBoardMove "off-board-move" Warning "The move % is off the board and was read as a pass."
    DetailMoved "detail-moved" Note "% cannot be understood and was moved to the game comment."
    RepeatedDetail "repeated-detail" Warning "% was dropped: the game already gives that detail."
    MisplacedRoot "misplaced-root-property" Note "% belongs at the start of the game."
    SetupWithMove "setup-with-move" Note "Stones were set up together with a move. They are now two steps."
    MovePropertyInSetup "move-property-in-setup" Note "% belongs with a move, and was taken out of a setup step."
    AnnotationWithoutMove "annotation-without-move" Warning "% describes a move, but there is none. It was dropped."
    ConflictingAnnotation "conflicting-annotation" Warning "% contradicts another annotation. One was kept."
    RepeatedPoint "repeated-point" Note "% names a point that is given again. It was kept once."
    ConflictingPoint "conflicting-point" Warning "% shares a point with another stone or mark. The later one was kept."
    RedundantSetup "redundant-setup" Note "% changes nothing on the board and was dropped."
    OldProperty "old-property" Note "% is from an old version of SGF and was converted."
    Dialect "dialect" Note "% is in a server’s own notation and was converted."
    HandicapPlaced "handicap-placed" Warning "The handicap stones were missing and were put on the usual points."
    BadLine "bad-line" Warning "This cannot be understood and was skipped: %"
    UnevenRow "uneven-row" Warning "This row of the diagram is not as long as the others: %"
    TooMany "too-many-diagnostics" Note "% more repairs are not listed."
}

const MOST_NOTES: usize = 100;
const SUBJECT_CHARACTERS: usize = 48;

/// A code, and how much it matters this time.
#[derive(Clone, Copy)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Finding {
    pub code: Code,
    pub severity: Severity,
}

impl Code {
    /// For the codes that are harmless in some places and not in others.
    pub fn warning_if(self, matters: bool) -> Finding {
        Finding { code: self, severity: Severity::warning_if(matters) }
    }
}

impl From<Code> for Finding {
    fn from(code: Code) -> Self {
        Self { code, severity: code.usual_severity() }
    }
}

/// A diagnostic that has not been given its line and wording yet.
#[derive(Clone)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Note {
    pub finding: Finding,
    pub at: usize,
    subject: String,
}

/// How many diagnostics a list had no room for.
#[derive(Clone, Copy, Default)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Unlisted {
    count: usize,
    has_warning: bool,
}

impl Unlisted {
    pub fn add(&mut self, other: Self) {
        self.count += other.count;
        self.has_warning |= other.has_warning;
    }

    /// Makes room for one more in a list of at most `most`, if need be by taking out its last note:
    /// a flood of notes must not hide a warning. False if the newcomer is the one to be left out.
    pub fn admit<T>(
        &mut self,
        list: &mut Vec<T>,
        most: usize,
        severity: Severity,
        of: fn(&T) -> Severity,
    ) -> bool {
        if list.len() < most {
            return true;
        }
        self.count += 1;
        if severity == Severity::Note || self.has_warning {
            return false;
        }
        let last_note = list.iter().rposition(|listed| of(listed) == Severity::Note);
        self.has_warning = last_note.is_none();
        last_note.map(|index| list.remove(index)).is_some()
    }

    /// Ends `list` with the count of what was left out of it.
    pub fn close(self, list: &mut Vec<Diagnostic>, game: Option<u32>) {
        if let Some(last) = list.last().filter(|_| self.count > 0) {
            let place = Place { at: 0, line: last.line, column: last.column };
            list.push(place.diagnostic(
                Code::TooMany.warning_if(self.has_warning),
                &self.count.to_string(),
                game,
            ));
        }
    }
}

/// A hundred notes, and a count of the rest.
#[derive(Clone, Default)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Notes {
    pub list: Vec<Note>,
    pub unlisted: Unlisted,
}

impl Notes {
    #[inline]
    pub fn add(&mut self, finding: impl Into<Finding>, at: usize, subject: &str) {
        self.record(finding.into(), at, subject, None);
    }

    #[inline]
    pub fn add_property(&mut self, finding: impl Into<Finding>, at: usize, name: &str, value: &str) {
        self.record(finding.into(), at, name, Some(value));
    }

    fn record(&mut self, finding: Finding, at: usize, subject: &str, value: Option<&str>) {
        if self.unlisted.admit(&mut self.list, MOST_NOTES, finding.severity, |note| note.finding.severity) {
            let subject = match value {
                Some(value) => excerpt(&format!("{}[{}]", excerpt(subject), excerpt(value))),
                None => excerpt(subject),
            };
            self.list.push(Note { finding, at, subject });
        }
    }

    pub fn worst(&self) -> Option<Severity> {
        self.list.iter().map(|note| note.finding.severity).max()
    }

    /// Words the notes, in the order of the text. `place` must not be past the first of them.
    pub fn resolve(&self, text: &str, mut place: Place, game: Option<u32>) -> Vec<Diagnostic> {
        let mut list = Vec::new();
        let mut notes: Vec<_> = self.list.iter().collect();
        notes.sort_by_cached_key(|note| note.at);
        for note in notes {
            place.advance(text, note.at);
            list.push(place.diagnostic(note.finding, &note.subject, game));
        }
        list
    }
}

/// The start of `text` on one line, without the control characters that could drive a terminal.
pub(crate) fn excerpt(text: &str) -> String {
    let mut out = String::new();
    for (count, character) in text.chars().enumerate() {
        if count == SUBJECT_CHARACTERS {
            out.push('…');
            break;
        }
        out.push(if character.is_control() { ' ' } else { character });
    }
    out
}

/// An offset with its line and column.
#[derive(Clone, Copy)]
pub(crate) struct Place {
    at: u32,
    pub line: u32,
    pub column: u32,
}

impl Place {
    pub const START: Self = Self { at: 0, line: 1, column: 1 };

    pub fn advance(&mut self, text: &str, to: usize) {
        let bytes = text.as_bytes();
        for at in self.at as usize..to.min(bytes.len()) {
            match bytes[at] {
                b'\r' if bytes.get(at + 1) == Some(&b'\n') => {}
                b'\n' | b'\r' => (self.line, self.column) = (self.line + 1, 1),
                0x80..0xc0 => {}
                _ => self.column += 1,
            }
            self.at += 1;
        }
    }

    fn diagnostic(self, Finding { code, severity }: Finding, subject: &str, game: Option<u32>) -> Diagnostic {
        let (code, message) = code.words();
        let message = message.replace('%', subject);
        Diagnostic { code, message, game, line: self.line, column: self.column, severity }
    }
}

#[test]
fn the_docs_list_every_code() {
    let rows = include_str!("../docs/diagnostics.md").lines().filter_map(|line| line.strip_prefix("| `"));
    let listed: std::collections::BTreeSet<_> = rows.filter_map(|row| row.split('`').next()).collect();
    assert_eq!(listed, Code::NAMES.iter().copied().collect());
}
