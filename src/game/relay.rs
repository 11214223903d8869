//! Where a reader is after a later version of their game has arrived.

use super::{Forward, Game};

impl Game {
    /// Takes a later version of the record, and says whether that changed anything. With no answer, it cannot be made
    /// to fit, and is to be opened in this game's place.
    ///
    /// A cursor on the main line stays on that, at its depth; from the end, if it `follows`, it goes to the new end.
    /// Any other stays on its node, or goes to the nearest one above that is still there.
    #[doc(hidden)]
    pub fn update(&mut self, later: &Self, follows: bool) -> Option<bool> {
        let revision = self.record.revision();
        let is_on_main_line = self.line().departure(self.tree()).is_none();
        let is_at_end = self.cursor.way_on(self.tree(), self.line().node(), Forward::AsRecorded).is_none();
        let depth = if follows && is_at_end { usize::MAX } else { self.line().depth() };
        let outcome = self.record.update(&later.record);
        self.cursor.catch_up(&self.record);
        if is_on_main_line {
            let tree = self.record.tree();
            if let Some(departure) = self.cursor.line().departure(tree) {
                self.cursor.back_to_depth(tree, departure - 1);
            }
            self.cursor.go_to_depth(tree, depth, Forward::AsRecorded);
        }
        outcome.map(|()| self.record.revision() != revision)
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
