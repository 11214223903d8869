//! The way in: decodes a file, detects its format, and lists and opens its games.

use crate::diagnostic::{Code, Notes, Place, Unlisted};
use crate::formats::{self, diagram, foreign};
use crate::game::GameInfo;
use crate::limits::Limit;
use crate::record::Record;
use crate::sgf::charset::{self, Decoded};
use crate::sgf::{Extent, GameSpan, Index, ROOT, Tree, index_games, other_game, read_game, write_tree};
use crate::{Diagnostic, Error, ErrorKind, Format, Game};
use std::sync::{Arc, OnceLock};

/// How to read a file. The default detects everything.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ParseOptions {
    /// A charset label, such as `shift_jis`, to use whatever the file says.
    pub encoding: Option<String>,
    /// The format to read it as.
    pub format: Option<Format>,
    /// The reader's country, in two letters such as `kr`. It helps the guess at a charset that the file does not name.
    pub country: Option<String>,
    /// The charset that came with the bytes, as from an HTTP header. It counts where the file names none.
    pub(crate) charset_hint: Option<String>,
}

/// The games of one file. Each is checked and repaired only when it is asked for.
pub struct Collection {
    /// SGF: the file itself, or its translation.
    text: Arc<String>,
    games: Vec<GameSpan>,
    format: Format,
    encoding: String,
    /// What was found while opening the file.
    file_diagnostics: Vec<Diagnostic>,
    unlisted: Unlisted,
    /// Whether there is text outside every game, which writing leaves out.
    pub(crate) has_outside_text: bool,
    /// That text, of a file of diagrams, whose translation does not have it.
    diagram_prose: Vec<String>,
    game_places: OnceLock<Vec<Place>>,
}

const MOST_DIAGNOSTICS: usize = 1000;

impl Collection {
    /// Opens a file in any supported format and charset.
    pub fn parse(input: impl Into<Vec<u8>>) -> Result<Self, Error> {
        Self::parse_with(input, &ParseOptions::default())
    }

    /// Opens a file, with its charset or format given.
    pub fn parse_with(input: impl Into<Vec<u8>>, options: &ParseOptions) -> Result<Self, Error> {
        Self::open(input.into(), options, None)
    }

    /// `known` is the index of the bytes as UTF-8, past any byte order mark. It is used if that is how they are read.
    #[inline(always)]
    pub(crate) fn open(bytes: Vec<u8>, options: &ParseOptions, known: Option<Index>) -> Result<Self, Error> {
        Limit::InputBytes.check(bytes.len())?;
        foreign::refuse_known_binary(&bytes)?;
        let mut decoded = charset::decode(bytes, options)?;
        let is_taken_for_utf8 = options.encoding.is_none() && decoded.is_unexamined;
        let format = options.format.unwrap_or_else(|| Format::detect(&decoded.text));
        let (translation, notes) = formats::translate(format, &decoded.text)?.unzip();
        let notes = notes.unwrap_or_default();
        let mut index = match known {
            Some(index) if decoded.is_unexamined && translation.is_none() => index,
            _ => index_games(translation.as_deref().unwrap_or(&decoded.text))?,
        };
        // A few bytes of a legacy charset can be valid UTF-8 by chance.
        if is_taken_for_utf8 && index.names_other_charset && !decoded.text.is_ascii() {
            let examined = charset::decode_each_game(decoded.text.as_bytes(), options)?;
            if examined.text != decoded.text {
                index = index_games(&examined.text)?;
            }
            decoded = examined;
        }
        let Decoded { text, encoding, notes: charset_notes, .. } = decoded;
        if index.games.is_empty() {
            return Err(foreign::no_game(&text));
        }
        let has_outside_text =
            notes.list.iter().chain(&index.notes.list).any(|note| note.finding.code == Code::OutsideText);
        let mut file_diagnostics = Vec::new();
        let mut unlisted = Unlisted::default();
        for mut notes in [charset_notes, notes, index.notes] {
            // Only SGF can name its charset, so only there is a guess a repair.
            notes.list.retain(|note| format == Format::Sgf || note.finding.code != Code::GuessedCharset);
            file_diagnostics.append(&mut notes.resolve(&text, Place::START, None));
            unlisted.add(notes.unlisted);
        }
        let has_prose = has_outside_text && format == Format::Diagram;
        let diagram_prose = if has_prose { diagram::prose(&text)? } else { Vec::new() };
        let text = Arc::new(translation.unwrap_or(text));
        Ok(Self {
            text,
            games: index.games,
            format,
            encoding,
            file_diagnostics,
            unlisted,
            has_outside_text,
            diagram_prose,
            game_places: OnceLock::new(),
        })
    }

    /// How many games there are; at least one.
    #[allow(clippy::len_without_is_empty)]
    pub fn len(&self) -> usize {
        self.games.len()
    }

    /// The format that the file was read as.
    pub fn format(&self) -> Format {
        self.format
    }

    /// The charset that the file was read in. Of several, the first that is not UTF-8.
    pub fn encoding(&self) -> &str {
        if self.encoding.is_empty() { "utf-8" } else { &self.encoding }
    }

    pub(crate) fn no_such_game(&self) -> Error {
        let message = format!("There is no game at that index: the file has {}.", self.len());
        Error::new(ErrorKind::NoGame, message)
    }

    /// The text of a game, if it is not one of Go.
    pub(crate) fn other_game(&self, index: usize) -> Option<&str> {
        let span = self.games.get(index).filter(|span| span.is_other_game)?;
        Some(self.text.get(span.start as usize..span.end as usize).unwrap_or(""))
    }

    fn read(&self, index: usize, extent: Extent) -> Result<(Tree, Notes), Error> {
        let span = self.games.get(index).ok_or_else(|| self.no_such_game())?;
        Ok(read_game(&self.text, *span, extent)?)
    }

    /// An independent copy of a game, at its root.
    pub fn game(&self, index: usize) -> Result<Game, Error> {
        self.record(index).map(Game::new)
    }

    #[inline(always)]
    pub(crate) fn record(&self, index: usize) -> Result<Record, Error> {
        if let Some(text) = self.other_game(index) {
            let name = other_game::name(text).unwrap_or_else(|| "another game".into());
            return Err(Error::new(
                ErrorKind::UnsupportedGame,
                format!("This is a record of {name}, not of Go."),
            ));
        }
        let (tree, notes) = self.read(index, Extent::Whole)?;
        Ok(Record::new(tree, self.format == Format::Diagram, notes.worst()))
    }

    /// The text that the games are read from, and where each is in it.
    #[cfg(feature = "search")]
    pub(crate) fn source(&self) -> (&Arc<String>, &[GameSpan]) {
        (&self.text, &self.games)
    }

    /// The text before each game, and last the text after them all. Empty if there is none.
    pub fn outside_texts(&self) -> Vec<&str> {
        if !self.has_outside_text || self.format != Format::Sgf {
            return self.diagram_prose.iter().map(|text| text.trim_ascii_end()).collect();
        }
        let starts = [0].into_iter().chain(self.games.iter().map(|game| game.end as usize));
        let ends = self.games.iter().map(|game| game.start as usize).chain([self.text.len()]);
        let is_padding = |character: char| character.is_ascii_control() || character == ' ';
        starts
            .zip(ends)
            .map(|(start, end)| self.text.get(start..end).unwrap_or("").trim_matches(is_padding))
            .collect()
    }

    /// The details in a game's root, without reading the rest of it.
    pub fn info(&self, index: usize) -> Result<GameInfo, Error> {
        let tree = match self.other_game(index) {
            Some(text) => {
                let mut tree = Tree::new(self.text.clone(), 1);
                tree.append(ROOT, &other_game::details(text));
                tree
            }
            None => self.read(index, Extent::RootOnly)?.0,
        };
        Ok(GameInfo::along(&tree, &[ROOT]))
    }

    /// What was repaired or dropped in one game.
    pub fn game_diagnostics(&self, index: usize) -> Result<Vec<Diagnostic>, Error> {
        let (mut list, unlisted) = self.check(index)?;
        unlisted.close(&mut list, Some(index as u32));
        Ok(list)
    }

    /// What was repaired or dropped in the whole file. This checks every game.
    pub fn diagnostics(&self) -> Result<Vec<Diagnostic>, Error> {
        let mut list = self.file_diagnostics.clone();
        let mut unlisted = Unlisted::default();
        let mut left_out_before = self.unlisted;
        for index in 0..self.len() {
            let (found, more) = self.check(index)?;
            for diagnostic in found {
                if unlisted.admit(&mut list, MOST_DIAGNOSTICS, diagnostic.severity, |listed| listed.severity)
                {
                    list.push(diagnostic);
                }
            }
            left_out_before.add(more);
        }
        unlisted.add(left_out_before);
        unlisted.close(&mut list, None);
        Ok(list)
    }

    /// The diagnostics that are about no one game.
    pub fn file_diagnostics(&self) -> &[Diagnostic] {
        &self.file_diagnostics
    }

    /// A game's diagnostics, and how many more there were.
    fn check(&self, index: usize) -> Result<(Vec<Diagnostic>, Unlisted), Error> {
        let mut notes = Notes::default();
        match self.other_game(index) {
            Some(text) if other_game::missing_end(text).is_empty() => {}
            Some(_) => notes.add(Code::Truncated, self.games[index].end as usize, ""),
            None => notes = self.read(index, Extent::Whole)?.1,
        }
        if notes.list.is_empty() {
            return Ok(Default::default());
        }
        // A place in a translation would mean nothing to the reader.
        let text = if self.format == Format::Sgf { self.text.as_str() } else { "" };
        let places = self.game_places.get_or_init(|| {
            let mut place = Place::START;
            let mut places = Vec::new();
            for game in &self.games {
                place.advance(text, game.start as usize);
                places.push(place);
            }
            places
        });
        Ok((notes.resolve(text, places[index], Some(index as u32)), notes.unlisted))
    }

    /// Every game as FF\[4\], without the properties named in `omit`.
    pub fn to_sgf(&self, omit: &[&str]) -> Result<String, Error> {
        let mut out = String::new();
        for index in 0..self.len() {
            self.write(index, omit, &mut out)?;
            Limit::TextBytes.check(out.len())?;
        }
        Ok(out)
    }

    /// One game of Go as FF\[4\], or a record of another game as it was.
    pub fn game_to_sgf(&self, index: usize, omit: &[&str]) -> Result<String, Error> {
        let mut out = String::new();
        self.write(index, omit, &mut out)?;
        Ok(out)
    }

    fn write(&self, index: usize, omit: &[&str], out: &mut String) -> Result<(), Error> {
        match self.other_game(index) {
            Some(text) => other_game::write(text, omit, out),
            None => write_tree(&self.read(index, Extent::Whole)?.0, omit, out),
        }
        Ok(())
    }
}
