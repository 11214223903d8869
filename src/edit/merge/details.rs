//! Before a record is merged into `ours`, its details go to where they belong in the merged tree.

use super::compare::{line_to_parting, main_line_details};
use crate::edit::{Editing, Outcome};
use crate::sgf::{Kind, Prop, ROOT, Tree};

impl Editing<'_> {
    /// For a record of the same game: the details that ours lacks are given to it there.
    pub(super) fn move_details_to_root(&mut self, ours: &Tree) -> Outcome {
        let known = main_line_details(ours);
        for (prop, text) in
            main_line_details(self.tree()).iter().filter(|(prop, _)| known.get(*prop).is_none())
        {
            if !self.tree().has(ROOT, *prop)
                && let [holder] = self.holders_from(ROOT, *prop)[..]
            {
                self.write_detail(holder, *prop, "")?;
                self.write_detail(ROOT, *prop, text)?;
            }
        }
        Ok(())
    }

    /// For a record of another game: its details are not ours, so they are noted where the two part.
    pub(super) fn move_details_to_parting(&mut self, ours: &Tree) -> Outcome {
        let line = line_to_parting(ours, self.tree());
        let Some((&parting, shared)) = line.split_last() else { return Ok(()) };
        let details = main_line_details(self.tree());
        // In a tree of several games, each has its details where it leaves the others.
        let names_the_game =
            |prop: Prop| prop.kind() == Kind::Info && !matches!(prop, Prop::KM | Prop::HA | Prop::RU);
        let is_in_place =
            parting != ROOT && !shared.iter().any(|node| self.draft(*node).has_any(names_the_game));
        if is_in_place || main_line_details(ours).include(&details) {
            return Ok(());
        }
        for node in self.tree().main_line(ROOT).collect::<Vec<_>>() {
            let mut draft = self.draft(node);
            draft.remove_all(|prop| prop.kind() == Kind::Info);
            if node == parting {
                details.note_in(&mut draft);
            }
            self.write_unchecked(node, &draft)?;
        }
        Ok(())
    }
}
