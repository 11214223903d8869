//! The games, each with its index. A game's tree is not kept: it is read again from the file's text when asked for.

use super::change_log::ChangeLog;
use super::details::{Column, Details};
use super::position_index::{PositionIndex, Slot};
use super::preallocator::Preallocator;
use crate::sgf::{Extent, GameSpan, ROOT, Tree, read_game, write_tree};
use crate::{Error, ErrorKind, GameInfo};
use std::rc::Rc;
use std::sync::Arc;

/// Names a game in a library. Ids count up from 0, and none is given twice.
pub type GameId = u32;

/// Half of what a wasm instance can have, which leaves room to open a file and to search.
const MOST_BYTES: usize = 2 << 30;

/// It goes when the last of its games is removed.
pub(super) struct File {
    pub name: Box<str>,
    /// SGF: the file itself, or its translation.
    pub text: Arc<String>,
}

pub(super) struct IndexedGame {
    pub file: Rc<File>,
    /// Which game of the file it is.
    pub index: u32,
    pub span: GameSpan,
    pub details: Details,
    pub has_variations: bool,
    /// Whether a node other than the root gives details.
    pub has_late_details: bool,
}

/// What tells a game from the others in a list.
#[derive(Debug)]
#[non_exhaustive]
pub struct Entry<'a> {
    /// Its file's.
    pub name: &'a str,
    /// Which game of that file it is.
    pub index: u32,
    /// The details that its main line gives.
    pub info: GameInfo,
}

/// Games that can be searched. The default is empty.
#[derive(Default)]
pub struct Library {
    /// By id. Those from `committed` on are being added, and are not yet seen.
    games: Vec<Option<(IndexedGame, Slot)>>,
    committed: usize,
    removed: usize,
    positions: PositionIndex,
    /// About how much memory the games take, without their positions.
    bytes: usize,
    pub(super) preallocator: Preallocator,
    /// Importers borrow it, for its buffers.
    pub(super) log: Option<Box<ChangeLog>>,
}

impl IndexedGame {
    fn text_bytes(&self) -> usize {
        (self.span.end - self.span.start) as usize
    }

    fn bytes(&self) -> usize {
        size_of::<Self>() + self.text_bytes() + self.details.bytes()
    }

    pub fn whole_tree(&self) -> Result<Tree, Error> {
        self.tree(Extent::Whole)
    }

    fn tree(&self, extent: Extent) -> Result<Tree, Error> {
        Ok(read_game(&self.file.text, self.span, extent)?.0)
    }
}

impl Library {
    /// How many games it has.
    pub fn len(&self) -> usize {
        self.committed - self.removed
    }

    /// Whether it has no game.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// How many ids have been given out.
    pub(crate) fn id_count(&self) -> u32 {
        self.committed as u32
    }

    pub(super) fn stage(&mut self, game: IndexedGame, log: &ChangeLog) -> Result<(), Error> {
        if self.bytes + self.positions.bytes + game.bytes() > MOST_BYTES {
            return Err(Error::new(
                ErrorKind::TooLarge,
                "The library is full: the limit is 2 GiB of memory.",
            ));
        }
        self.bytes += game.bytes();
        let slot = self.positions.add(log, self.games.len() as GameId, game.details.winner);
        self.games.push(Some((game, slot)));
        Ok(())
    }

    /// Gives the staged games the next ids.
    pub(crate) fn commit(&mut self) {
        for (_, slot) in self.games[self.committed..].iter().flatten() {
            self.positions.commit(*slot);
        }
        self.committed = self.games.len();
    }

    #[doc(hidden)]
    pub fn discard_staged(&mut self) {
        for (game, slot) in self.games.drain(self.committed..).flatten() {
            self.bytes -= game.bytes();
            self.positions.remove(slot);
        }
    }

    pub(super) fn positions(&self) -> &PositionIndex {
        &self.positions
    }

    #[inline]
    pub(super) fn game(&self, id: GameId) -> Option<&IndexedGame> {
        Some(&self.games[..self.committed].get(id as usize)?.as_ref()?.0)
    }

    /// The id of one game of the file with this name.
    #[doc(hidden)]
    pub fn find(&self, name: &str, index: u32) -> Option<GameId> {
        let is_it = |game: &IndexedGame| game.index == index && &*game.file.name == name;
        (0..self.id_count()).find(|id| self.game(*id).is_some_and(is_it))
    }

    fn known(&self, id: GameId) -> Result<&IndexedGame, Error> {
        self.game(id).ok_or_else(|| {
            Error::new(ErrorKind::NoGame, format!("The library has no game with the id {id}."))
        })
    }

    /// Takes a game out, if it is there.
    pub fn remove(&mut self, id: GameId) {
        if let Some((game, slot)) = self.games[..self.committed].get_mut(id as usize).and_then(Option::take) {
            self.bytes -= game.bytes();
            self.positions.remove(slot);
            self.removed += 1;
        }
    }

    /// A game's file and details.
    pub fn entry(&self, id: GameId) -> Result<Entry<'_>, Error> {
        let game = self.known(id)?;
        let tree = game.tree(if game.has_late_details { Extent::Whole } else { Extent::RootOnly })?;
        let info = GameInfo::along(&tree, &tree.main_line(ROOT).collect::<Vec<_>>());
        Ok(Entry { name: &game.file.name, index: game.index, info })
    }

    /// A game as FF\[4\], which reads back with the same paths.
    pub fn to_sgf(&self, id: GameId) -> Result<String, Error> {
        let mut out = String::new();
        write_tree(&self.known(id)?.whole_tree()?, &[], &mut out);
        Ok(out)
    }

    /// Games that do not say come last either way, and equals keep their order.
    #[doc(hidden)]
    pub fn sorted(&self, ids: &[GameId], column: Column, is_descending: bool) -> Result<Vec<GameId>, Error> {
        let mut keyed = Vec::with_capacity(ids.len());
        let mut blank = Vec::new();
        for &id in ids {
            match self.known(id)?.details.sort_key(column) {
                Some(key) => keyed.push((key, id)),
                None => blank.push(id),
            }
        }
        keyed.sort_by(|(a, _), (b, _)| if is_descending { b.cmp(a) } else { a.cmp(b) });
        Ok(keyed.into_iter().map(|(_, id)| id).chain(blank).collect())
    }
}
