//! Which comments and forks are not worth stopping at, because nothing of them is left once comments are folded.

use super::{Audience, Review};
use crate::Game;
use crate::sgf::{NodeId, Prop};

/// What folding leaves of a node's comment.
#[derive(Clone, Copy, PartialEq)]
enum Remainder {
    /// It has none, or only chat that is hidden.
    Nothing,
    EngineText,
    Note,
}

/// By node, so that a comment is folded once however many lines go through it.
#[derive(Default)]
pub(super) struct Remainders {
    known: Vec<Option<Remainder>>,
    /// Those whose chat was kept; `None` for everyone.
    speakers: Option<Vec<String>>,
}

impl Remainders {
    pub fn forget(&mut self, nodes: &[NodeId]) {
        for node in nodes {
            if let Some(known) = self.known.get_mut(*node as usize) {
                *known = None;
            }
        }
    }
}

impl Review {
    fn remainder(&mut self, game: &Game, node: NodeId, audience: Audience) -> Remainder {
        let at = node as usize;
        if let Some(Some(known)) = self.remainders.known.get(at) {
            return *known;
        }
        let mut remainder = Remainder::Nothing;
        if game.tree().is_commented(node) {
            let folded = self.fold(game, game.tree().text(node, Prop::C).trim(), true, audience);
            if !folded.kept.is_empty() {
                remainder = Remainder::Note;
            } else if !folded.machine.is_empty() {
                remainder = Remainder::EngineText;
            }
        }
        let known = &mut self.remainders.known;
        known.resize(known.len().max(at + 1), None);
        known[at] = Some(remainder);
        remainder
    }

    /// Whether the variation that starts at `first` has an engine's text, and no note.
    fn is_engines_line(&mut self, game: &Game, first: NodeId, audience: Audience) -> bool {
        let mut has_engine_text = false;
        let mut pending = vec![first];
        while let Some(node) = pending.pop() {
            match self.remainder(game, node, audience) {
                Remainder::Note => return false,
                remainder => has_engine_text |= remainder == Remainder::EngineText,
            }
            pending.extend(game.tree().children(node));
        }
        has_engine_text
    }

    /// The depths, on the line through `path`, that have a note or a variation that is not an engine's.
    /// With `speakers`, only their chat counts.
    #[doc(hidden)]
    pub fn landmarks(&mut self, game: &Game, path: &str, speakers: Option<&[String]>) -> Vec<u32> {
        if self.remainders.speakers.as_deref() != speakers {
            self.remainders = Remainders { known: Vec::new(), speakers: speakers.map(<[_]>::to_vec) };
        }
        let audience = speakers.map_or(Audience::Everyone, Audience::Only);
        let nodes = if self.go_to_end(game, path) { self.cursor.line().nodes().to_vec() } else { Vec::new() };
        let mut depths = Vec::new();
        for (depth, &node) in nodes.iter().enumerate() {
            // Where this line leaves another is always worth a stop.
            let is_turn = nodes.get(depth + 1).copied() != game.tree().child(node, 0);
            let mut variations = game.tree().children(node).skip(1);
            if is_turn
                || self.remainder(game, node, audience) == Remainder::Note
                || !variations.all(|first| self.is_engines_line(game, first, audience))
            {
                depths.push(depth as u32);
            }
        }
        depths
    }
}
