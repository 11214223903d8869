//! Text with its case, accents and punctuation taken out, so that names match however they were typed.

#[cfg(not(target_arch = "wasm32"))]
fn normalized(text: &str, is_composed: bool) -> String {
    use unicode_normalization::UnicodeNormalization;
    if is_composed { text.nfc().collect() } else { text.nfkd().collect() }
}

/// By the browser's tables, so that the wasm ships none.
#[cfg(target_arch = "wasm32")]
fn normalized(text: &str, is_composed: bool) -> String {
    js_sys::JsString::from(text).normalize(if is_composed { "NFC" } else { "NFKD" }).into()
}

/// Letters that are not a plain letter and an accent, but are typed as if they were.
fn plain_spelling(letter: char) -> Option<&'static str> {
    Some(match letter {
        'ß' => "ss",
        'æ' => "ae",
        'œ' => "oe",
        'ø' => "o",
        'đ' | 'ð' => "d",
        'ł' => "l",
        'ı' => "i",
        'þ' => "th",
        'ς' => "σ",
        _ => return None,
    })
}

/// Appends the words of `text`, with one space between them.
pub(super) fn push_folded(out: &mut String, text: &str) {
    let start = out.len();
    let mut is_after_gap = false;
    let mut push = |letter: char| {
        if !letter.is_alphanumeric() {
            is_after_gap = true;
            return;
        }
        if std::mem::take(&mut is_after_gap) && out.len() > start {
            out.push(' ');
        }
        match plain_spelling(letter) {
            Some(spelling) => out.push_str(spelling),
            None => out.push(letter),
        }
    };
    if text.is_ascii() {
        return text.bytes().for_each(|byte| push(byte.to_ascii_lowercase().into()));
    }
    // Composing again keeps Hangul's syllables and the voiced kana whole.
    let is_accent = |letter: &char| matches!(letter, '\u{300}'..='\u{36f}' | 'ʻ' | 'ʼ');
    let bare: String = normalized(text, false).chars().filter(|letter| !is_accent(letter)).collect();
    normalized(&bare, true).chars().flat_map(char::to_lowercase).for_each(push);
}

/// What someone typed, as words that must all be found, in any order.
#[derive(Default)]
pub(super) struct Terms(Vec<String>);

impl Terms {
    pub fn read(text: &str) -> Self {
        let term = |word| {
            let mut folded = String::new();
            push_folded(&mut folded, word);
            Some(folded.replace(' ', "")).filter(|term| !term.is_empty())
        };
        Self(
            text.split(|letter: char| letter.is_whitespace() || ",，、・".contains(letter))
                .filter_map(term)
                .collect(),
        )
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn are_in(&self, folded: &str) -> bool {
        self.0.iter().all(|term| holds(folded.as_bytes(), term.as_bytes()))
    }
}

/// A Latin term must start a word, or a run of letters or digits; other scripts may not space their words at all.
/// It may run on over spaces, so that `Sedol` finds `Se-dol`.
fn holds(folded: &[u8], term: &[u8]) -> bool {
    let is_inside_word = |at: usize| {
        let pair = [folded[at - 1], folded[at]];
        pair.iter().all(u8::is_ascii_alphabetic) || pair.iter().all(u8::is_ascii_digit)
    };
    (0..folded.len()).filter(|at| folded[*at] == term[0] && (*at == 0 || !is_inside_word(*at))).any(|at| {
        let mut rest = folded[at..].iter().filter(|byte| **byte != b' ');
        term.iter().all(|byte| rest.next() == Some(byte))
    })
}
