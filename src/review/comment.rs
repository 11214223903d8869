//! Parts what a person wrote in a comment from what a program did.

use super::chat::Speaker;
use super::formats::{has_judged, lines_of, program_lines};
use super::{Audience, Review};
use crate::Game;

#[derive(Debug, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(target_arch = "wasm32", serde(rename_all = "camelCase"))]
pub(crate) struct Folded {
    pub kept: String,
    /// What programs wrote, if that was taken out.
    pub machine: String,
    /// Whether the node's annotations are that program's too.
    pub is_judged: bool,
}

/// The lines that are wanted. Where others were taken out, one blank line at most is left.
pub(super) fn joined(lines: &[&str], is_wanted: &dyn Fn(usize) -> bool) -> String {
    let mut out = String::new();
    let mut is_after_cut = false;
    for (at, line) in lines.iter().enumerate() {
        let is_blank = line.trim_ascii().is_empty();
        if is_wanted(at) && !(is_blank && is_after_cut && out.ends_with("\n\n")) {
            out.extend([line, "\n"]);
        }
        is_after_cut = !is_wanted(at) || (is_after_cut && is_blank);
    }
    out.trim_ascii().into()
}

impl Review {
    /// A comment that has nothing to take out comes back as it is.
    pub(crate) fn fold(
        &mut self,
        game: &Game,
        comment: &str,
        folds_machine_text: bool,
        audience: Audience,
    ) -> Folded {
        self.catch_up(game);
        let lines = if folds_machine_text { lines_of(comment) } else { comment.split('\n').collect() };
        let is_machine: Vec<bool> = program_lines(&lines).iter().map(Option::is_some).collect();
        let is_kept = |at: usize| match is_machine[at] {
            true => !folds_machine_text,
            false => self.chat.reaches(lines[at], audience),
        };
        if (0..lines.len()).all(is_kept) {
            return Folded { kept: comment.into(), machine: String::new(), is_judged: false };
        }
        let is_folded = |at: usize| folds_machine_text && (is_machine[at] || lines[at].is_empty());
        let machine = joined(&lines, &is_folded);
        let machine = machine.trim_matches(['\u{3164}', '\u{200b}', '\n']).into();
        Folded {
            kept: joined(&lines, &is_kept),
            machine,
            is_judged: folds_machine_text && has_judged(&lines),
        }
    }

    #[doc(hidden)]
    pub fn speakers(&mut self, game: &Game) -> impl Iterator<Item = Speaker> {
        self.catch_up(game);
        self.chat.speakers()
    }
}
