//! A server's chat, kept in comments: `name [3k]: hello` on KGS, and `name: hello` on OGS.

use crate::record::Record;
use crate::sgf::{NodeId, Prop, ROOT, Tree, Walk};
use crate::text::split_while;
use std::collections::BTreeMap;

/// In an OGS review, chat follows this line.
const HEADING: &str = "-- chat --";
const LONGEST_NAME: usize = 40;

/// Whose lines a reader wants.
#[derive(Clone, Copy)]
pub(crate) enum Audience<'a> {
    Everyone,
    Only(&'a [String]),
}

#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(target_arch = "wasm32", serde(rename_all = "camelCase"))]
#[doc(hidden)]
pub struct Speaker {
    pub name: String,
    pub lines: u32,
    pub is_player: bool,
}

pub(super) struct Chat {
    players: [String; 2],
    is_from_ogs: bool,
    /// By node id, as far as the last with chat: who speaks each line, and whether without a rank.
    lines: Vec<Vec<(String, bool)>>,
    /// Whether some chat has no ranks.
    has_bare_names: bool,
    /// How much each has said.
    speakers: BTreeMap<String, u32>,
}

/// The name in `name [3k]: hello`. A rank may also be `?`, `3k?` or `-`.
fn ranked_name(line: &str) -> Option<&str> {
    let (name, rest) = line.split_once(' ')?;
    let (rank, _) = rest.strip_prefix('[')?.split_once("]:")?;
    let (number, class) = split_while(rank, char::is_ascii_digit);
    let is_rank = match number {
        "" => matches!(class, "-" | "?"),
        _ => matches!(class.strip_prefix(['k', 'd', 'p']), Some("" | "?")),
    };
    Some(name).filter(|name| is_rank && (1..=LONGEST_NAME).contains(&name.len()) && !name.contains(':'))
}

/// The name in `name: hello`. Prose has such lines too.
fn bare_name(line: &str) -> Option<&str> {
    let (name, rest) = line.split_once(':')?;
    let is_name = (1..=LONGEST_NAME).contains(&name.chars().take(LONGEST_NAME + 1).count());
    Some(name).filter(|_| is_name && (rest.is_empty() || rest.starts_with(' ')))
}

/// Whether it is more like a stranger's name than like the start of a note.
fn may_be_name(name: &str) -> bool {
    const LABELS: &[&str] = &[
        "note", "notes", "nb", "n.b.", "ps", "p.s.", "hint", "tip", "idea", "plan", "question", "q",
        "answer", "a", "b", "c", "w", "black", "white", "better", "best", "mistake", "lesson", "comment",
        "edit", "todo", "summary", "conclusion", "result", "score", "warning", "remember", "important",
        "example", "reason", "variation", "alternative", "option", "problem", "joseki", "ai", "see",
        "source", "http", "https",
    ];
    const OPENINGS: &[&str] =
        &["my", "the", "move", "variation", "option", "step", "key", "main", "see", "side"];
    let name = name.to_ascii_lowercase();
    match name.split_once(' ') {
        None => !LABELS.contains(&name.as_str()),
        Some((first, rest)) => !rest.contains(' ') && !OPENINGS.contains(&first) && !LABELS.contains(&first),
    }
}

fn players(tree: &Tree) -> [String; 2] {
    [Prop::PB, Prop::PW].map(|prop| tree.text(ROOT, prop))
}

impl Chat {
    pub fn of(record: &Record) -> Self {
        let tree = record.tree();
        let mut chat = Self {
            players: players(tree),
            is_from_ogs: record.is_from_ogs(),
            lines: Vec::new(),
            has_bare_names: false,
            speakers: BTreeMap::new(),
        };
        (ROOT..tree.len() as NodeId).for_each(|node| chat.read(tree, node));
        chat.count_speakers(tree);
        chat
    }

    /// Follows edits, which changed the text of these nodes.
    pub fn catch_up(&mut self, record: &Record, rewritten: &[NodeId]) {
        let tree = record.tree();
        if self.players != players(tree) || self.is_from_ogs != record.is_from_ogs() {
            *self = Self::of(record);
        } else {
            rewritten.iter().for_each(|node| self.read(tree, *node));
            self.count_speakers(tree);
        }
    }

    fn read(&mut self, tree: &Tree, node: NodeId) {
        let raw = tree.raw(node, Prop::C);
        let may_have_chat = raw.contains(if self.is_from_ogs || raw.contains(HEADING) { ":" } else { "]:" });
        let found = if may_have_chat { self.speakers_in(&tree.text(node, Prop::C)) } else { Vec::new() };
        if !found.is_empty() || (node as usize) < self.lines.len() {
            self.lines.resize(self.lines.len().max(node as usize + 1), Vec::new());
            self.lines[node as usize] = found;
        }
    }

    /// A branch that was removed has no say.
    fn count_speakers(&mut self, tree: &Tree) {
        self.speakers.clear();
        self.has_bare_names = false;
        let mut walk = Walk::from(ROOT);
        while let Some(node) = walk.next_node(tree).filter(|_| !self.lines.is_empty()) {
            for (name, is_bare) in self.lines.get(node as usize).into_iter().flatten() {
                *self.speakers.entry(name.clone()).or_default() += 1;
                self.has_bare_names |= is_bare;
            }
        }
    }

    fn is_player(&self, name: &str) -> bool {
        self.players.iter().any(|player| player.eq_ignore_ascii_case(name))
    }

    fn speakers_in(&self, comment: &str) -> Vec<(String, bool)> {
        let lines: Vec<&str> = comment.split('\n').map(str::trim_ascii).collect();
        let written = super::formats::program_lines(&lines);
        let is_said = |at: &usize| written[*at].is_none() && !lines[*at].is_empty();
        let said: Vec<usize> = (0..lines.len()).filter(is_said).collect();
        // In a game, OGS writes nothing but chat, and ends each line.
        let is_all_chat =
            self.is_from_ogs && said.iter().all(|at| bare_name(lines[*at]).is_some() && at + 1 < lines.len());
        let mut is_after_heading = false;
        let mut found = Vec::new();
        for at in said {
            let line = lines[at];
            is_after_heading |= line == HEADING;
            let is_in_chat = is_after_heading || is_all_chat;
            let is_speaker = |name: &&str| match self.is_player(name) {
                true => self.is_from_ogs || is_after_heading,
                false => is_in_chat && may_be_name(name),
            };
            if let Some(name) = ranked_name(line).or(bare_name(line).filter(is_speaker)) {
                found.push((name.into(), ranked_name(line).is_none()));
            }
        }
        found
    }

    /// In the order of their names.
    pub fn speakers(&self) -> impl Iterator<Item = Speaker> {
        self.speakers.iter().map(|(name, lines)| Speaker {
            name: name.clone(),
            lines: *lines,
            is_player: self.is_player(name),
        })
    }

    /// True for all that is not chat.
    pub fn reaches(&self, line: &str, audience: Audience) -> bool {
        let (Audience::Only(names), line) = (audience, line.trim_ascii()) else { return true };
        match ranked_name(line)
            .or(bare_name(line).filter(|name| self.has_bare_names && self.speakers.contains_key(*name)))
        {
            Some(speaker) => names.iter().any(|name| name == speaker),
            None => line != HEADING,
        }
    }
}
