//! Builds one game's tree from tokens, mending its structure. Each node's content goes to `repair`.

use super::lexer::{Flaw, Lexer, Token};
use super::repair::{self, Context, Draft, Entry};
use super::{GameSpan, Kind, NodeId, Prop, ROOT, Tree, value};
use crate::diagnostic::{Code, Finding, Notes};
use crate::limits::Limit;
use std::borrow::Cow;
use std::sync::Arc;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Extent {
    RootOnly,
    /// Every node, without the repairs that look at the game as a whole.
    #[cfg(feature = "edit")]
    Nodes,
    Whole,
}

pub(crate) fn read_game(
    source: &Arc<String>,
    span: GameSpan,
    extent: Extent,
) -> Result<(Tree, Notes), Limit> {
    let expected_nodes = if extent == Extent::RootOnly { 1 } else { span.nodes as usize };
    Limit::Nodes.check(expected_nodes)?;
    let mut reader = Reader {
        text: source,
        lexer: Lexer::new(source.as_bytes(), span.start as usize),
        tree: Tree::new(source.clone(), expected_nodes),
        context: Context::default(),
        draft: Draft::default(),
        node_span: None,
        name: None,
        current: ROOT,
        forks: Vec::with_capacity(expected_nodes.min(span.depth as usize)),
        previous: Token::Open,
        junk: None,
        game_close: None,
        is_at_end: false,
        extent,
    };
    reader.read(span.end as usize)?;
    let Reader { mut tree, mut context, .. } = reader;
    if extent == Extent::Whole {
        repair::whole_game(&mut tree, &mut context, span.start as usize)?;
    }
    Ok((tree, context.notes))
}

struct Reader<'a> {
    text: &'a str,
    lexer: Lexer<'a>,
    tree: Tree,
    context: Context,
    /// The node being read, and its text so far.
    draft: Draft<'a>,
    node_span: Option<(usize, usize)>,
    /// The property being read, as written, and where.
    name: Option<(&'a str, usize)>,
    /// The parent of the next node.
    current: NodeId,
    /// For each open variation, the node that it leaves.
    forks: Vec<NodeId>,
    /// The last of `(`, `)` and `;`.
    previous: Token,
    junk: Option<(usize, usize)>,
    /// Where the last token is, if it is a `)` that closes the game.
    game_close: Option<usize>,
    is_at_end: bool,
    extent: Extent,
}

impl<'a> Reader<'a> {
    fn note(&mut self, finding: impl Into<Finding>) {
        self.context.notes.add(finding, self.lexer.start, "");
    }

    fn read(&mut self, end: usize) -> Result<(), Limit> {
        if self.lexer.next() != Token::Open {
            self.lexer.at = self.lexer.start;
            self.note(Code::MissingParenthesis.warning_if(false));
        }
        while !self.is_at_end && (self.extent != Extent::RootOnly || self.tree.len() == 0) {
            self.step(end)?;
        }
        self.report_junk();
        self.finish_node()?;
        if self.tree.len() == 0 {
            self.tree.append(ROOT, "");
        }
        if self.game_close.is_none() {
            self.context.notes.add(Code::Truncated, end, "");
        }
        Ok(())
    }

    /// Reads one token. Never inlined, so that a browser can optimise it during a long read.
    #[inline(never)]
    fn step(&mut self, end: usize) -> Result<(), Limit> {
        let token = self.lexer.next();
        // A value's text starts after its bracket.
        if self.lexer.start - usize::from(matches!(token, Token::Value(_))) >= end {
            self.is_at_end = true;
            return Ok(());
        }
        // A value without a name is more of the same junk.
        if self.junk.is_some() && !matches!(token, Token::Junk | Token::Value(_)) {
            self.report_junk();
        }
        if let Some(at) = self.game_close.take() {
            // Where more of the game follows, which line it continues is a guess.
            self.context.notes.add(Code::ExtraParenthesis.warning_if(token != Token::Close), at, "");
        }
        match token {
            Token::Name => self.name(),
            Token::Value(flaw) => self.value(flaw)?,
            Token::Node => self.node()?,
            Token::Open => self.open()?,
            Token::Close => self.close()?,
            Token::Junk | Token::End => self.skip_junk(),
        }
        Ok(())
    }

    #[inline(always)]
    fn node(&mut self) -> Result<(), Limit> {
        self.finish_node()?;
        if self.previous == Token::Close && self.tree.child(self.current, 0).is_some() {
            self.note(Code::MissingParenthesis);
        }
        self.previous = Token::Node;
        let after_semicolon = self.lexer.at;
        let nodes_before = self.tree.len();
        self.lexer.at = self.lexer.start;
        if nodes_before > 0 && self.extent != Extent::RootOnly {
            self.add_sound_moves();
        }
        if self.tree.len() > nodes_before {
            self.context.has_points = true;
        } else {
            self.lexer.at = after_semicolon;
            self.node_span = Some((after_semicolon, after_semicolon));
        }
        Ok(())
    }

    /// Most nodes are a move, with at most a comment, some markup and a clock.
    #[inline(always)]
    fn add_sound_moves(&mut self) {
        while let Some(start) = self.lexer.plain_move(self.tree.size) {
            if !self.lexer.is_at_node_end() {
                let Some(end) = repair::end_of_sound_annotations(&mut self.lexer, self.tree.size) else {
                    self.lexer.at = start - 1;
                    return;
                };
                self.lexer.at = end;
            }
            self.current = self.tree.append_span(self.current, start, self.lexer.at);
        }
    }

    fn open(&mut self) -> Result<(), Limit> {
        self.finish_node()?;
        if self.previous == Token::Open {
            self.note(Code::ExtraParenthesis);
        }
        self.previous = Token::Open;
        self.forks.push(self.current);
        Limit::Nodes.check(self.forks.len())
    }

    fn close(&mut self) -> Result<(), Limit> {
        self.finish_node()?;
        if self.previous == Token::Open {
            self.note(Code::ExtraParenthesis);
        }
        let fork = self.forks.pop();
        self.previous = if fork.is_some() { Token::Close } else { Token::Node };
        self.current = fork.unwrap_or(self.current);
        self.context.return_to(self.current);
        self.game_close = fork.is_none().then_some(self.lexer.start);
        Ok(())
    }

    fn name(&mut self) {
        let start = self.lexer.start;
        let end = self.lexer.end;
        if self.node_span.is_none() {
            self.note(Code::MissingSemicolon);
            self.previous = Token::Node;
            self.node_span = Some((start, start));
        }
        self.name = Some((self.text.get(start..end).unwrap_or(""), start));
        self.draft.starts_property = true;
    }

    fn value(&mut self, flaw: Flaw) -> Result<(), Limit> {
        let Lexer { start, end, prop, .. } = self.lexer;
        let Some((name, name_at)) = self.name else {
            self.lexer.start -= 1;
            self.skip_junk();
            return Ok(());
        };
        let is_first = std::mem::take(&mut self.draft.starts_property);
        let at = if is_first { name_at } else { start - 1 };
        let name = Cow::Borrowed(name);
        let value = Cow::Borrowed(self.text.get(start..end).unwrap_or(""));
        let mut entry = Entry { prop, name, value, at, is_first, is_dropped: false };
        if prop.kind() == Kind::Move && is_first && self.draft.has_other_move(&entry) {
            let name = self.name;
            self.finish_node()?;
            self.context.notes.add(Code::MissingSemicolon.warning_if(true), at, "");
            (self.name, self.node_span) = (name, Some((at, at)));
        }
        if flaw != Flaw::None || !self.lexer.is_name_plain {
            self.mend(&mut entry, flaw);
        }
        self.draft.entries.push(entry);
        self.node_span = self.node_span.map(|(start, _)| (start, self.lexer.at));
        Limit::Values.check(self.draft.entries.len())
    }

    /// Makes an entry's name and brackets well-formed.
    #[cold]
    fn mend(&mut self, entry: &mut Entry<'a>, flaw: Flaw) {
        let notes = &mut self.context.notes;
        if !self.lexer.is_name_plain {
            let is_word = entry.name.bytes().all(|byte| byte.is_ascii_alphabetic());
            let is_long_form = is_word && entry.name.bytes().any(|byte| byte.is_ascii_uppercase());
            entry.name = Cow::Owned(Prop::capitals(entry.name.as_bytes()));
            self.draft.is_changed = true;
            if !is_long_form && entry.is_first {
                entry.note(notes, Code::PropertyName.warning_if(!is_word || entry.prop == Prop::Unknown));
            }
        }
        match flaw {
            Flaw::None => return,
            Flaw::LostBracket => entry.note(notes, Code::MissingBracket),
            Flaw::StrayBracket => entry.note(notes, Code::UnescapedBracket),
            // Half a comment is worth keeping; half a number is another number.
            Flaw::Cut => {
                entry.is_dropped =
                    !entry.prop.value_type().holds_text() && value::point(&entry.value).is_none()
            }
        }
        entry.value = Cow::Owned(escape_brackets(&entry.value));
        self.draft.is_changed = true;
    }

    fn skip_junk(&mut self) {
        self.junk = Some((self.junk.map_or(self.lexer.start, |(start, _)| start), self.lexer.at));
        self.name = None;
        self.draft.is_changed |= self.node_span.is_some();
    }

    fn report_junk(&mut self) {
        if let Some((start, end)) = self.junk.take() {
            let junk = self.text.get(start..end).unwrap_or("");
            self.context.notes.add(Code::StrayText.warning_if(says_something(junk)), start, junk);
        }
    }

    #[inline(always)]
    fn finish_node(&mut self) -> Result<(), Limit> {
        self.name = None;
        match self.node_span.take() {
            Some((start, end)) => self.add_node(start, end),
            None => Ok(()),
        }
    }

    fn add_node(&mut self, start: usize, end: usize) -> Result<(), Limit> {
        let setup = repair::node(&mut self.draft, &mut self.tree, &mut self.context);
        let first = self.tree.len() as NodeId;
        if let Some(setup) = setup {
            self.current = self.tree.append(self.current, &setup);
        }
        self.current = match self.draft.is_changed {
            true => self.tree.append(self.current, &self.draft.text()),
            false => self.tree.append_span(self.current, start, end),
        };
        self.context.node_added(first, self.current, start);
        self.draft.clear();
        Limit::Nodes.check(self.tree.len())?;
        Limit::TextBytes.check(self.tree.added_bytes())
    }
}

/// Whether skipped text is more than punctuation, and line breaks that a server wrote out as `\r\n`.
fn says_something(junk: &str) -> bool {
    let mut previous = 0;
    junk.bytes().any(|byte| {
        std::mem::replace(&mut previous, byte) != b'\\' && (byte.is_ascii_alphanumeric() || !byte.is_ascii())
    })
}

/// Escapes each bare `]`, and drops a last `\` that has nothing to escape.
fn escape_brackets(raw: &str) -> String {
    let mut out = String::new();
    let mut is_escaped = false;
    for character in raw.chars() {
        if is_escaped || character == ']' {
            out.push('\\');
        }
        is_escaped = !is_escaped && character == '\\';
        if !is_escaped {
            out.push(character);
        }
    }
    out
}
