//! Finds where each game of a file starts and ends, without building any.

use super::grammar::{byte_at, is_space, name_at, skip, skip_spaces, starts_game};
use super::lexer::{Lexer, Token};
use super::quoted::is_convincing;
use super::{Kind, Prop, other_game};
use crate::diagnostic::{Code, Notes};
use crate::go::Size;
use crate::limits::Limit;

#[derive(Clone, Copy)]
pub(crate) struct GameSpan {
    pub start: u32,
    pub end: u32,
    /// Repairs may add a few.
    pub nodes: u32,
    /// The most variations that are open at once.
    pub depth: u32,
    /// Whether it is not Go, and so not for the reader.
    pub is_other_game: bool,
}

#[derive(Default)]
pub(crate) struct Index {
    pub games: Vec<GameSpan>,
    pub notes: Notes,
    /// Whether some game's `CA` is other than UTF-8.
    pub names_other_charset: bool,
}

pub(super) struct Scan {
    pub span: GameSpan,
    pub is_closed: bool,
    /// Whether a variation starts as only a game should.
    pub holds_other_game: bool,
}

/// Goes through a text a game at a time.
#[derive(Default)]
pub(crate) struct Indexer {
    pub at: usize,
    split_unclosed: bool,
    /// The game that trees starting with a move may turn out to be variations of.
    host: Option<usize>,
    /// How far the text has been read to tell what its games are of.
    examined: usize,
}

pub(crate) fn index_games(text: &str) -> Result<Index, Limit> {
    let mut indexer = Indexer::default();
    let mut index = Index::default();
    while indexer.step(text, &mut index)? {}
    Ok(index)
}

impl Indexer {
    fn is_other_game(&mut self, text: &str, start: usize) -> bool {
        // A value that is never closed runs through the games after it. Reading it again for each would be quadratic.
        const MOST_READ_AGAIN: usize = 256;
        if self.examined > start + MOST_READ_AGAIN || other_game::is_plainly_go(text.as_bytes(), start) {
            return false;
        }
        let is_other_game;
        (is_other_game, self.examined) = other_game::detect(text, start);
        is_other_game
    }

    /// Returns whether there was another game.
    #[inline(always)]
    pub fn step(&mut self, text: &str, index: &mut Index) -> Result<bool, Limit> {
        let bytes = text.as_bytes();
        let first_token = skip_spaces(bytes, self.at);
        let start = next_game(bytes, first_token);
        // DOS editors end a file with ^Z, and some programs pad it with zeros.
        if skip(bytes, first_token, |byte| matches!(byte, 0 | 0x1a) || is_space(byte)) < start {
            let skipped = text.get(first_token..start).unwrap_or("").trim_ascii();
            index.notes.add(Code::OutsideText.warning_if(holds_moves(skipped)), first_token, skipped);
            self.host = None;
        }
        if start == bytes.len() {
            return Ok(false);
        }
        let is_other_game = self.is_other_game(text, start);
        let scan_game = if is_other_game { other_game::scan } else { scan_game };
        let mut scan = scan_game(text, start, self.split_unclosed, &mut index.names_other_charset);
        if !scan.is_closed && scan.holds_other_game && !self.split_unclosed {
            self.split_unclosed = true;
            scan = scan_game(text, start, true, &mut index.names_other_charset);
        }
        self.at = scan.span.end as usize;
        let first_name =
            name_at(bytes, skip(bytes, start, |byte| matches!(byte, b'(' | b';') || is_space(byte)));
        if is_other_game {
            self.host = None;
        } else if !matches!(first_name, Some(b"B" | b"W")) {
            self.host = Some(index.games.len());
        }
        index.games.push(scan.span);
        Limit::Games.check(index.games.len())?;

        // A ")" left over shows that an earlier one closed the host too soon.
        let surplus_end = skip(bytes, self.at, |byte| byte == b')' || is_space(byte));
        if surplus_end > skip_spaces(bytes, self.at) {
            let first = self.host.unwrap_or(index.games.len() - 1);
            let nodes = index.games[first..].iter().map(|game| game.nodes).sum();
            index.games.truncate(first + 1);
            self.at = surplus_end;
            index.games[first] = GameSpan { end: self.at as u32, nodes, ..index.games[first] };
        }
        Ok(true)
    }
}

/// Where the first game starts; the length if there is none.
pub(crate) fn first_game(text: &str) -> usize {
    next_game(text.as_bytes(), skip_spaces(text.as_bytes(), 0))
}

/// Whether text outside every game has moves in it, and so may be a part of one.
fn holds_moves(text: &str) -> bool {
    text.contains(";B[") || text.contains(";W[")
}

fn next_game(bytes: &[u8], first_token: usize) -> usize {
    (first_token..bytes.len())
        .find(|&at| {
            (at == first_token || matches!(bytes[at], b'(' | b';'))
                && starts_game(bytes, at, at == first_token)
                && (at == first_token || is_convincing(bytes, at))
        })
        .unwrap_or(bytes.len())
}

/// The next token that can bear on where a game ends, counting the nodes on the way.
/// A function of its own, so that a browser can optimise it while a large file is still being read.
#[inline(never)]
fn next_landmark(lexer: &mut Lexer, nodes: &mut u32) -> Token {
    loop {
        while lexer.plain_move(Size::square(Size::MAX)).is_some() {
            *nodes += 1;
        }
        match lexer.next() {
            Token::Node => *nodes += 1,
            Token::Name | Token::Value(_) if lexer.prop.kind() != Kind::Root => {}
            token => return token,
        }
    }
}

#[inline(never)]
fn scan_game(text: &str, start: usize, split_unclosed: bool, names_other_charset: &mut bool) -> Scan {
    let bytes = text.as_bytes();
    let mut lexer = Lexer::new(bytes, start + usize::from(bytes[start] == b'('));
    let mut depth = 1_u32;
    let mut deepest = 0;
    let mut nodes = 0;
    let mut variation_start = 0;
    let mut nodes_before_variation = 0;
    let mut holds_other_game = false;
    let (end, is_closed) = loop {
        match next_landmark(&mut lexer, &mut nodes) {
            Token::Open => {
                deepest = deepest.max(depth);
                depth += 1;
                (variation_start, nodes_before_variation) = (lexer.start, nodes);
            }
            Token::Close if depth > 1 => depth -= 1,
            Token::Close => {
                let next = skip(bytes, lexer.at, |byte| byte == b')' || is_space(byte));
                let name = name_at(bytes, skip_spaces(bytes, next + 1));
                let goes_on = name.is_some_and(|name| Prop::named(name).kind() != Kind::Root);
                if byte_at(bytes, next) != b';' || !goes_on {
                    break (lexer.at, true);
                }
                lexer.at = next;
            }
            Token::Name if matches!(lexer.prop, Prop::FF | Prop::GM | Prop::SZ) => {
                if variation_start > 0 && nodes <= nodes_before_variation + 1 {
                    holds_other_game = true;
                    if split_unclosed {
                        break (variation_start, false);
                    }
                }
            }
            Token::Value(_) if lexer.prop == Prop::CA => {
                *names_other_charset |=
                    !text.get(lexer.start..lexer.end).unwrap_or("").eq_ignore_ascii_case("utf-8");
            }
            Token::End => break (bytes.len(), false),
            _ => {}
        }
    };
    Scan {
        span: GameSpan { start: start as u32, end: end as u32, nodes, depth: deepest, is_other_game: false },
        is_closed,
        holds_other_game,
    }
}
