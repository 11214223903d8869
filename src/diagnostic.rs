//! What was repaired or dropped on the way in, and where.

use crate::sort::sorted_indices;
use crate::text::{concat, cut, digits, field, owned, push, push_char, replace};

/// One repair or loss, in words that a Go player understands.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize))]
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
}

macro_rules! codes {
    ($($name:ident $code:literal $message:literal)*) => {
        #[derive(Clone, Copy, PartialEq, Eq)]
        pub(crate) enum Code { $($name),* }
        /// A line for each code: its name, a space, and its message with `%` for the subject.
        const CODES: &str = concat!($($code, " ", $message, "\n"),*);
    };
}

codes! {
    GuessedCharset "guessed-charset" "The file does not say how its text is encoded. It was read as %."
    WrongCharset "wrong-charset" "The text is not in the encoding that the file names. It was read as %."
    BrokenCharacter "broken-character" "Some characters are damaged and are shown as �."
    OutsideText "text-outside-game" "Text outside the game was skipped: %"
    StrayText "stray-text" "Text that is not part of the record was skipped: %"
    Truncated "truncated" "The record stops before its end. What is there was kept."
    MissingParenthesis "missing-parenthesis" "A “(” was missing and was added."
    ExtraParenthesis "extra-parenthesis" "A parenthesis that encloses nothing was skipped."
    MissingSemicolon "missing-semicolon" "A “;” was missing and was added."
    MissingBracket "missing-bracket" "A “]” was missing and was added: %"
    UnescapedBracket "unescaped-bracket" "A “]” was kept as part of the text: %"
    PropertyName "property-name" "A misspelt property was read as %."
    RepeatedProperty "repeated-property" "% is given more than once. What could be kept was merged."
    TextWhitespace "text-whitespace" "Tabs or other special spaces were replaced by spaces: %"
    CorrectedValue "corrected-value" "% is not written as it should be and was corrected."
    BadValue "bad-value" "% cannot be understood and was dropped."
    OffBoard "off-board" "% is off the board and was dropped."
    OffBoardMove "off-board-move" "The move % is off the board and was read as a pass."
    DetailMoved "detail-moved" "% cannot be understood and was moved to the game comment."
    RepeatedDetail "repeated-detail" "% was dropped: the game already gives that detail."
    MisplacedRoot "misplaced-root-property" "% belongs at the start of the game."
    SetupWithMove "setup-with-move" "Stones were set up together with a move. They are now two steps."
    AnnotationWithoutMove "annotation-without-move" "% describes a move, but there is none. It was dropped."
    ConflictingAnnotation "conflicting-annotation" "% contradicts another annotation. One was kept."
    RepeatedPoint "repeated-point" "% names a point that is given again. It was kept once."
    ConflictingPoint "conflicting-point" "% shares a point with another stone or mark. The later one was kept."
    RedundantSetup "redundant-setup" "% changes nothing on the board and was dropped."
    OldProperty "old-property" "% is from an old version of SGF and was converted."
    Dialect "dialect" "% is in a server’s own notation and was converted."
    HandicapPlaced "handicap-placed" "The handicap stones were missing and were put on the usual points."
    BadLine "bad-line" "This cannot be understood and was skipped: %"
    UnevenRow "uneven-row" "This row of the diagram is not as long as the others: %"
    TooMany "too-many-diagnostics" "% more repairs are not listed."
}

const MOST_NOTES: usize = 100;
const SUBJECT_CHARACTERS: usize = 48;

/// A diagnostic that has not been given its line and wording yet.
#[derive(Clone)]
pub(crate) struct Note {
    pub code: Code,
    pub at: usize,
    subject: String,
}

/// The first hundred notes, and a count of the rest.
#[derive(Clone, Default)]
pub(crate) struct Notes {
    pub list: Vec<Note>,
    pub unlisted: usize,
}

impl Notes {
    #[inline(never)]
    pub fn add(&mut self, code: Code, at: usize, subject: &str) {
        if self.list.len() >= MOST_NOTES {
            self.unlisted += 1;
            return;
        }
        self.list.push(Note { code, at, subject: excerpt(subject) });
    }

    #[inline(never)]
    pub fn add_property(&mut self, code: Code, at: usize, name: &str, value: &str) {
        let full = self.list.len() >= MOST_NOTES;
        let subject = if full { String::new() } else { concat(&[&excerpt(name), "[", &excerpt(value), "]"]) };
        self.add(code, at, &subject);
    }

    /// Words the notes, in the order of the text. `place` must not be past the first of them.
    pub fn resolve(&self, text: &str, mut place: Place, game: Option<u32>, out: &mut Vec<Diagnostic>) {
        for index in sorted_indices(self.list.len(), &|a, b| self.list[a].at < self.list[b].at) {
            let note = &self.list[index];
            place.advance(text, note.at);
            out.push(place.diagnostic(note.code, &note.subject, game));
        }
    }
}

/// The start of `text` on one line, without the control characters that could drive a terminal.
fn excerpt(text: &str) -> String {
    let mut out = owned("");
    for (count, character) in text.chars().enumerate() {
        if count == SUBJECT_CHARACTERS {
            push(&mut out, "…");
            break;
        }
        push_char(&mut out, if matches!(character, ..' ' | '\x7f'..='\u{9f}') { ' ' } else { character });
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

    fn diagnostic(self, code: Code, subject: &str, game: Option<u32>) -> Diagnostic {
        let (code, message) = cut(field(CODES, b'\n', code as usize), b' ').unwrap_or_default();
        Diagnostic {
            code,
            message: replace(message, "%", subject),
            game,
            line: self.line,
            column: self.column,
        }
    }
}

/// Ends `list` with the count of what was left out of it.
pub(crate) fn add_unlisted(list: &mut Vec<Diagnostic>, count: usize, game: Option<u32>) {
    if let Some(last) = list.last().filter(|_| count > 0) {
        let place = Place { at: 0, line: last.line, column: last.column };
        list.push(place.diagnostic(Code::TooMany, &digits(count as i32), game));
    }
}
