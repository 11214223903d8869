//! Records of games other than Go. Their values, and even their names of properties, are their own affair,
//! so they are only recognised, measured and copied. None of the reader's repairs sees them.

use super::grammar::{byte_at, is_space, skip};
use super::index::Scan;
use super::lexer::LONGEST_NAME;
use super::value::{closing_bracket, next_bracket};
use super::{GameSpan, Kind, Prop};
use crate::decimal::leading_integer;
use crate::diagnostic::excerpt;

/// By their number in `GM`, from 2.
const GAMES: &str = "Othello,chess,Gomoku or Renju,Nine Men’s Morris,backgammon,Chinese chess,shogi,\
    Lines of Action,Ataxx,Hex,Jungle,Neutron,Philosopher’s Football,Quadrature,Trax,Tantrix,Amazons,Octi,Gess,\
    Twixt,Zèrtz,Plateau,Yinsh,Pünct,Gobblet,Hive,Exxit,Hnefatafl,Kuba,Tripples,Chase,Tumbling Down,Sahara,Byte,\
    Focus,Dvonn,Tamsk,Gipf,Kropki";
const NAMES_OF_GO: [&str; 11] =
    ["go", "igo", "baduk", "weiqi", "weichi", "wei", "碁", "囲碁", "围棋", "圍棋", "바둑"];

#[derive(Clone, Copy)]
enum Token<'a> {
    Open,
    Close,
    Node,
    /// A name, which may have digits in it or be missing, and one value as it is written.
    Value(&'a str, &'a str),
}

struct Tokens<'a> {
    text: &'a str,
    /// Where the last token starts, with its name if it has its own, and ends.
    start: usize,
    end: usize,
    name: &'a str,
    /// Whether the text ends inside a value.
    is_cut: bool,
}

impl<'a> Tokens<'a> {
    fn new(text: &'a str, at: usize) -> Self {
        Self { text, start: at, end: at, name: "", is_cut: false }
    }

    fn value(&mut self, open: usize) -> Token<'a> {
        let bytes = self.text.as_bytes();
        let mut close = closing_bracket(bytes, open);
        // A second `]` shows that the first should have been escaped. No name of a charset has one.
        while close < bytes.len() && self.name != "CA" {
            let next = next_bracket(bytes, close + 1);
            if byte_at(bytes, next) != b']' {
                break;
            }
            close = next;
        }
        self.is_cut = close == bytes.len();
        self.end = bytes.len().min(close + 1);
        Token::Value(self.name, &self.text[open + 1..close])
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        let bytes = self.text.as_bytes();
        let mut name_start = None;
        loop {
            let at = self.end;
            let byte = *bytes.get(at)?;
            self.start = at;
            self.end += 1;
            if b"();]".contains(&byte) {
                self.name = "";
                name_start = None;
            }
            match byte {
                b'(' => return Some(Token::Open),
                b')' => return Some(Token::Close),
                b';' => return Some(Token::Node),
                b'[' => {
                    self.start = name_start.unwrap_or(at);
                    return Some(self.value(at));
                }
                _ if byte.is_ascii_alphanumeric() => {
                    self.end = skip(bytes, at, |byte| byte.is_ascii_alphanumeric() || byte == b'_');
                    self.name = &self.text[at..self.end];
                    name_start = Some(at);
                }
                _ => {}
            }
        }
    }
}

fn prop_of(name: &str) -> Prop {
    match name.as_bytes() {
        name if name.len() > LONGEST_NAME => Prop::Unknown,
        name if name.iter().all(u8::is_ascii_uppercase) => Prop::named(name),
        name if name.iter().all(u8::is_ascii_alphabetic) => Prop::spelled(name),
        _ => Prop::Unknown,
    }
}

/// The values of the first node that has any.
fn header<'a>(tokens: impl Iterator<Item = Token<'a>>) -> impl Iterator<Item = (Prop, &'a str)> {
    let tokens = tokens.skip_while(|token| matches!(token, Token::Open));
    tokens.skip_while(|token| matches!(token, Token::Node)).map_while(|token| match token {
        Token::Value(name, value) => Some((prop_of(name), value)),
        _ => None,
    })
}

/// Whether the root at `start` is well formed and either says `GM[1]` or has neither `GM` nor `SO`.
/// That is nearly every game of a large file, and much quicker to see than what `detect` looks for.
pub(super) fn is_plainly_go(bytes: &[u8], start: usize) -> bool {
    let mut at = start;
    while matches!(byte_at(bytes, at), b'(' | b';') || is_space(byte_at(bytes, at)) {
        at += 1;
    }
    loop {
        at += match bytes[at..] {
            [b'G', b'M', b'[', b'1', b']', ..] | [b';', b'B' | b'W', b'[', ..] => return true,
            [b'G', b'M', ..] | [b'S', b'O', ..] => return false,
            [b'A'..=b'Z', b'A'..=b'Z', b'[', ..] => 3,
            [b'A'..=b'Z', b'[', ..] => 2,
            [b'[', ..] => 1,
            _ => return false,
        };
        at = next_bracket(bytes, at);
        if byte_at(bytes, at) != b']' {
            return false;
        }
        at += 1;
        while is_space(byte_at(bytes, at)) {
            at += 1;
        }
    }
}

/// Whether the record at `start` is of another game, and how far the text had to be read to tell.
pub(super) fn detect(text: &str, start: usize) -> (bool, usize) {
    let mut tokens = Tokens::new(text, start);
    (name_in_header(&mut tokens).is_some(), tokens.end)
}

/// What a record is of, unless that is Go.
pub(crate) fn name(game: &str) -> Option<String> {
    name_in_header(&mut Tokens::new(game, 0))
}

fn name_in_header(tokens: &mut Tokens) -> Option<String> {
    let mut event = "";
    let mut is_from_little_golem = false;
    let mut has_komi = false;
    for (prop, value) in header(tokens) {
        match prop {
            Prop::GM if !value.trim().is_empty() => return name_in_gm(value.trim()),
            Prop::EV => event = value,
            Prop::SO => is_from_little_golem = value.contains("littlegolem."),
            Prop::KM => has_komi = true,
            _ => {}
        }
    }
    if is_from_little_golem { name_at_little_golem(event, has_komi) } else { None }
}

fn name_in_gm(value: &str) -> Option<String> {
    if let Some((number, _)) = leading_integer(value.trim_start_matches('+')) {
        let name = GAMES.split(',').nth((number as usize).checked_sub(2)?);
        return Some(format!("{} (GM[{number}])", name.unwrap_or("another game")));
    }
    let lower = value.to_ascii_lowercase();
    let mut words = lower.split(|c: char| c.is_ascii() && !c.is_ascii_alphabetic());
    // Anything less than a word is damage, which a record of Go survives.
    let is_name = !value.contains('[') && words.clone().any(|word| word.len() > 1);
    (is_name && !words.any(|word| NAMES_OF_GO.contains(&word))).then(|| excerpt(value))
}

/// That site writes no `GM`. Its events are such as `hex.ch.23.1.1` and `go19.mc.2010.mar.1.21`.
fn name_at_little_golem(event: &str, has_komi: bool) -> Option<String> {
    let (game, tournament) = event.split_once('.').unwrap_or((event, ""));
    let is_code = game.starts_with(|c: char| c.is_ascii_lowercase())
        && event.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"._-".contains(&byte));
    let is_go = game.trim_end_matches(|c: char| c.is_ascii_digit()) == "go";
    // Outside tournaments, the event is the bare name or `null`. The site's Go always has komi.
    if !is_code || is_go || (tournament.is_empty() && has_komi) {
        return None;
    }
    let name = match game {
        "null" => "another game".into(),
        _ => excerpt(&(game[..1].to_ascii_uppercase() + &game[1..])),
    };
    Some(format!("{name} (from Little Golem)"))
}

/// Finds the end of the record that starts at `start`.
pub(super) fn scan(text: &str, start: usize, split_unclosed: bool, names_other_charset: &mut bool) -> Scan {
    let mut tokens = Tokens::new(text, start + usize::from(text.as_bytes()[start] == b'('));
    let mut depth = 1_u32;
    // Where a variation starts, and how many nodes it has had.
    let mut variation = None;
    let mut holds_other_game = false;
    let (end, is_closed) = loop {
        match tokens.next() {
            None => break (text.len(), false),
            Some(Token::Open) => {
                depth += 1;
                variation = Some((tokens.start, 0));
            }
            Some(Token::Close) if depth > 1 => depth -= 1,
            Some(Token::Close) => break (tokens.end, true),
            Some(Token::Node) => variation = variation.map(|(at, nodes)| (at, nodes + 1)),
            Some(Token::Value("CA", label)) => *names_other_charset |= !label.eq_ignore_ascii_case("utf-8"),
            Some(Token::Value("FF" | "GM" | "SZ", _)) => match variation {
                Some((at, ..=1)) if split_unclosed => break (at, false),
                Some((_, ..=1)) => holds_other_game = true,
                _ => {}
            },
            Some(Token::Value(..)) => {}
        }
    };
    let span = GameSpan { start: start as u32, end: end as u32, nodes: 0, depth: 0, is_other_game: true };
    Scan { span, is_closed, holds_other_game }
}

/// The players, the date and so on, which are the same in every game, as a node's text.
pub(crate) fn details(game: &str) -> String {
    let details = header(Tokens::new(game, 0)).filter(|(prop, _)| prop.kind() == Kind::Info);
    details.map(|(prop, value)| format!("{}[{value}]", prop.name())).collect()
}

/// What a record lacks at its end. Without that, it would take in the next game of its file.
pub(crate) fn missing_end(game: &str) -> String {
    let mut tokens = Tokens::new(game, usize::from(game.starts_with('(')));
    let depth = tokens.by_ref().fold(1_usize, |depth, token| match token {
        Token::Open => depth + 1,
        Token::Close => depth.saturating_sub(1),
        _ => depth,
    });
    let backslashes = game.len() - game.trim_end_matches('\\').len();
    let bracket = match tokens.is_cut {
        true if backslashes % 2 == 1 => "\\]",
        true => "]",
        false => "",
    };
    bracket.to_owned() + &")".repeat(depth)
}

/// Appends the record as it is, without the properties named in `omit`. `CA` is kept true of the text.
pub(crate) fn write(game: &str, omit: &[&str], out: &mut String) {
    let opening = if game.starts_with('(') { "" } else { "(" };
    let game = format!("{opening}{game}{}", missing_end(game));
    let has = |wanted| header(Tokens::new(&game, 0)).any(|(prop, _)| prop == wanted);
    // Without these, the record would be of another game.
    let needed: &[&str] = if has(Prop::GM) { &["GM", "SZ", "CA"] } else { &["EV", "SO", "SZ", "CA"] };
    let is_ascii = game.is_ascii();
    let mut lacks_charset = !is_ascii && !has(Prop::CA);
    let mut tokens = Tokens::new(&game, 0);
    let mut copied = 0;
    while let Some(token) = tokens.next() {
        let Token::Value(name, value) = token else { continue };
        let mut replace = |end: usize, text: &str| {
            out.extend([&game[copied..tokens.start], text]);
            copied = end;
        };
        if !name.is_empty() && std::mem::take(&mut lacks_charset) {
            replace(tokens.start, "CA[UTF-8]");
        }
        let name = if prop_of(name) == Prop::Unknown { name } else { prop_of(name).name() };
        if omit.contains(&name) && !needed.contains(&name) {
            replace(tokens.end, "");
        } else if name == "CA" && !is_ascii && !value.eq_ignore_ascii_case("utf-8") {
            replace(tokens.end, "CA[UTF-8]");
        }
    }
    out.extend([game[copied..].trim_ascii_end(), "\n"]);
}
