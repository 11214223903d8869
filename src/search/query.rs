//! One search through a library, a step at a time.

use super::block::bits;
use super::details::Filter;
use super::library::{GameId, Library};
use super::matcher::{Continuation, Found, Matcher};
use super::opening_tree::{OpeningTree, TreeOptions};
use super::pattern::{Pattern, Placement};
use super::variations::VariationSearch;
use crate::go::Point;
use crate::{Error, ErrorKind};

/// Reading a game's tree again takes as long as searching so many indexed games.
const COST_OF_VARIATIONS: u32 = 64;

/// A game, at its first match.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hit {
    /// The game.
    pub id: GameId,
    /// How many nodes from the root.
    pub depth: u32,
    /// Counted from the root.
    pub move_number: u32,
    /// `None` if no pattern was asked for.
    pub(crate) placement: Option<Placement>,
    /// `None` on the main line.
    pub(crate) variation_path: Option<Box<str>>,
}

impl Hit {
    fn new(id: GameId, found: Found, path: Option<String>) -> Self {
        let Found { depth, move_number, placement, .. } = found;
        Self { id, depth, move_number, placement: Some(placement), variation_path: path.map(Into::into) }
    }

    /// The top left and the bottom right corner of the match, if a pattern was asked for.
    pub fn area(&self) -> Option<(Point, Point)> {
        self.placement.map(|placement| (placement.area.top_left(), placement.area.bottom_right()))
    }

    /// Its node, in the form that [`Game::go_to`](crate::Game::go_to) takes.
    pub fn path(&self) -> String {
        self.variation_path.as_deref().map_or_else(|| self.depth.to_string(), String::from)
    }
}

#[doc(hidden)]
pub struct Search {
    filter: Filter,
    /// In order.
    excluded: Vec<GameId>,
    matcher: Option<Matcher>,
    takes_variations: bool,
    /// First the index is gone through, and then the games that are taken one by one.
    next_block: usize,
    next_id: GameId,
    /// Of the game at `next_id`.
    variations: Option<VariationSearch>,
    /// By id, once it is done.
    pub hits: Vec<Hit>,
}

impl Search {
    pub fn new(pattern: Option<Pattern>, swaps_colors: bool, filter: Filter) -> Self {
        Self {
            filter,
            excluded: Vec::new(),
            matcher: pattern.map(|pattern| Matcher::new(pattern, swaps_colors)),
            takes_variations: false,
            next_block: 0,
            next_id: 0,
            variations: None,
            hits: Vec::new(),
        }
    }

    pub fn without(self, mut excluded: Vec<GameId>) -> Self {
        excluded.sort_unstable();
        Self { excluded, ..self }
    }

    pub fn with_variations(self, takes_variations: bool) -> Self {
        Self { takes_variations, ..self }
    }

    /// For an explorer, in which a move's count should be that of the games that it leads to.
    pub fn fold_colors(&mut self) {
        self.matcher.iter_mut().for_each(Matcher::fold_colors);
    }

    /// Has it merge what it finds into a tree, in place of counting continuations.
    pub fn grow_tree(&mut self, options: TreeOptions) -> Result<(), Error> {
        let lacking = || Error::new(ErrorKind::BadOption, "An opening tree needs a pattern to start from.");
        let matcher = self.matcher.as_mut().ok_or_else(lacking)?;
        matcher.fold_colors();
        matcher.tree = Some(OpeningTree::new(matcher.pattern().clone(), options));
        Ok(())
    }

    pub fn tree(&mut self) -> Option<&mut OpeningTree> {
        self.matcher.as_mut()?.tree.as_mut()
    }

    /// The commonest first.
    pub fn continuations(&self) -> Vec<Continuation> {
        self.matcher.as_ref().map_or_else(Vec::new, Matcher::continuations)
    }

    /// Goes through about `count` more games. Returns how far it has got; it is done at `Library::id_count`.
    pub fn step(&mut self, library: &Library, mut count: u32) -> Result<u32, Error> {
        let total = library.id_count();
        let blocks = if self.matcher.is_some() { library.positions().blocks.len() } else { 0 };
        let ids = if self.matcher.is_none() || self.takes_variations { total } else { 0 };
        while count > 0 {
            let cost = if self.next_block < blocks {
                self.search_block(library)
            } else if self.next_id < ids {
                self.search_game(library)?
            } else {
                self.hits.sort_by_key(|hit| hit.id);
                return Ok(total);
            };
            count = count.saturating_sub(cost);
            self.tree().map_or(Ok(()), |tree| tree.check_size())?;
        }
        let share = (self.next_block as u64 + u64::from(self.next_id), blocks as u64 + u64::from(ids) + 1);
        Ok((u64::from(total) * share.0 / share.1) as u32)
    }

    fn admits(&self, library: &Library, id: GameId) -> bool {
        self.excluded.binary_search(&id).is_err()
            && library.game(id).is_some_and(|game| self.filter.admits(&game.details))
    }

    fn is_searched_apart(&self, library: &Library, id: GameId) -> bool {
        self.takes_variations && library.game(id).is_some_and(|game| game.has_variations)
    }

    /// These two return how much work they did, in games.
    fn search_block(&mut self, library: &Library) -> u32 {
        self.next_block += 1;
        let Some(indexed) = &library.positions().blocks[self.next_block - 1] else { return 1 };
        let mut lanes = indexed.committed;
        // Looking at each game would take longer than most searches do.
        if self.takes_variations || !self.excluded.is_empty() || !self.filter.is_blank() {
            for lane in bits(lanes) {
                let id = indexed.block.lanes()[lane].id;
                lanes ^= u64::from(!self.admits(library, id) || self.is_searched_apart(library, id)) << lane;
            }
        }
        if let Some(matcher) = self.matcher.as_mut().filter(|_| lanes != 0) {
            matcher.start_batch(false);
            matcher
                .look_at(&indexed.block, lanes, &mut |found| self.hits.push(Hit::new(found.id, found, None)));
        }
        u64::BITS
    }

    fn search_game(&mut self, library: &Library) -> Result<u32, Error> {
        let id = self.next_id;
        let is_wanted =
            (self.matcher.is_none() || self.is_searched_apart(library, id)) && self.admits(library, id);
        let (Some(matcher), Some(game), true) = (&mut self.matcher, library.game(id), is_wanted) else {
            let hit = Hit { id, depth: 0, move_number: 0, placement: None, variation_path: None };
            self.hits.extend(is_wanted.then_some(hit));
            self.next_id += 1;
            return Ok(1);
        };
        let mut variations = match self.variations.take() {
            Some(begun) => begun,
            None => {
                matcher.start_batch(true);
                VariationSearch::new(game.whole_tree()?, game.details.winner)
            }
        };
        if variations.step(matcher)? {
            self.variations = Some(variations);
        } else {
            self.hits.extend(variations.finish().map(|(found, path)| Hit::new(id, found, path)));
            self.next_id += 1;
        }
        Ok(COST_OF_VARIATIONS)
    }
}
