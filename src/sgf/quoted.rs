//! Tells a record that is quoted in other text from a `(;` that a script or binary data holds by chance.

use super::lexer::{Flaw, Lexer, Token};
use super::{Prop, Type, value};

/// A record shows itself at once, and bounding the look keeps a search through a long file linear.
const LONGEST_LOOK: usize = 256;
const MOST_TOKENS: usize = 32;

fn is_text(bytes: &[u8]) -> bool {
    // Zeros pad the games of some files.
    !bytes.iter().any(|byte| matches!(byte, 1..9))
}

/// Whether what starts like a game at `start`, after other text, goes on like one.
pub(super) fn is_convincing(bytes: &[u8], start: usize) -> bool {
    let window = &bytes[start..bytes.len().min(start + LONGEST_LOOK)];
    let opens_soundly = matches!(window, [b'(', rest @ ..] if rest.trim_ascii_start().starts_with(b";"));
    // In `for(;C[i];N[i]++)` even the standard names mean nothing.
    let is_loop = bytes[..start].trim_ascii_end().ends_with(b"for");
    let mut lexer = Lexer::new(window, 0);
    let mut evidence = 0;
    let mut is_clean = is_text(&bytes[start.saturating_sub(LONGEST_LOOK)..start]);
    for _ in 0..MOST_TOKENS {
        match lexer.next() {
            Token::End | Token::Close => break,
            // Quoting in a mail, and line breaks written out, are no sign either way.
            Token::Junk => is_clean &= matches!(lexer.token_bytes(), [b'>'] | [b'\\', _]),
            Token::Value(flaw) => {
                let raw = lexer.token_bytes();
                is_clean &= is_text(raw);
                let is_long = flaw == Flaw::Cut && start + window.len() < bytes.len();
                let may_be_text = is_clean && !is_loop;
                evidence += match (lexer.prop, lexer.prop.value_type(), raw) {
                    _ if is_long => u32::from(may_be_text && lexer.is_name_plain && opens_soundly),
                    (Prop::GM | Prop::FF | Prop::SZ, _, [b'0'..=b'9', ..]) => 2,
                    (_, Type::Move | Type::Points, [x, y, ..]) if matches!(raw.len(), 2 | 5) => {
                        u32::from(value::point_of(*x, *y).is_some())
                    }
                    (_, Type::Move, raw) => u32::from(raw.is_empty()),
                    (prop, ..) => u32::from(may_be_text && prop != Prop::Unknown && flaw != Flaw::Cut),
                };
            }
            _ => {}
        }
    }
    evidence
        >= match opens_soundly {
            true if is_clean && !is_loop => 1,
            true => 2,
            false => 3,
        }
}
