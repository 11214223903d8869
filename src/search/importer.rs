//! Indexes the games of one file, a few at a time.

use super::change_log::ChangeLog;
use super::details::Details;
use super::library::{File, IndexedGame, Library};
use crate::sgf::ROOT;
use crate::{Collection, Error, GameInfo};
use std::rc::Rc;

pub(crate) struct Importer {
    collection: Collection,
    file: Rc<File>,
    next_index: usize,
    /// The games that could not be taken, by their index in the file.
    pub skipped: Vec<(u32, Error)>,
}

impl Importer {
    pub fn new(collection: Collection, name: &str) -> Self {
        let file = Rc::new(File { name: name.into(), text: collection.source().0.clone() });
        Self { collection, file, next_index: 0, skipped: Vec::new() }
    }

    pub fn len(&self) -> usize {
        self.collection.len()
    }

    /// Stages games until it has read about `bytes` of text. Returns how many it has been through.
    pub fn step(&mut self, library: &mut Library, mut bytes: u32) -> usize {
        if self.next_index == 0 {
            library.preallocator.expect(self.file.text.len());
        }
        let mut log = library.log.take().unwrap_or_default();
        while let Some(span) = self.collection.source().1.get(self.next_index).filter(|_| bytes > 0) {
            bytes = bytes.saturating_sub(span.end - span.start);
            let staged = self.game(self.next_index, &mut log).and_then(|game| library.stage(game, &log));
            if let Err(error) = staged {
                self.skipped.push((self.next_index as u32, error));
            }
            self.next_index += 1;
        }
        library.log = Some(log);
        self.next_index
    }

    fn game(&self, index: usize, log: &mut ChangeLog) -> Result<IndexedGame, Error> {
        let record = self.collection.record(index)?;
        let tree = record.tree();
        log.record(tree, None)?;
        Ok(IndexedGame {
            file: self.file.clone(),
            index: index as u32,
            span: self.collection.source().1[index],
            details: Details::new(&GameInfo::along(tree, &log.detail_nodes), &self.file.name),
            has_variations: tree.len() > log.moves.len(),
            has_late_details: log.detail_nodes.iter().any(|node| *node != ROOT),
        })
    }
}
