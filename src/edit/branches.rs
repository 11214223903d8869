//! Whole branches: removing, ordering, copying and pasting them.

use super::analysis::{ORIGIN, origin_of_branch};
use super::draft::Draft;
use super::other_details::Details;
use super::{Editing, IllegalMove, Outcome, bad_edit};
use crate::Game;
use crate::sgf::value::size_text;
use crate::sgf::{Kind, NodeId, Prop, ROOT, Tree, Visit, Walk, write_tree};

/// The node at the cursor and all that follows it, as a game whose root says only what board it is from.
pub fn branch_text(game: &Game) -> String {
    let source = game.tree();
    let top = game.line().node();
    if top == ROOT {
        return game.to_sgf(&[]);
    }
    let mut copy = Tree::new(Default::default(), 0);
    let mut walk = Walk::from(top);
    let origin = origin_of_branch(game).map(|origin| format!("{ORIGIN}[{origin}]")).unwrap_or_default();
    let mut open = vec![copy.append(ROOT, &format!("GM[1]SZ[{}]{origin}", size_text(source.size)))];
    while let Some(visit) = walk.step(source) {
        match visit {
            Visit::Enter(node) => open.push(copy.append(open[open.len() - 1], source.node_text(node))),
            Visit::Leave(_) => drop(open.pop()),
        }
    }
    let mut text = String::new();
    write_tree(&copy, &[], &mut text);
    text
}

impl Editing<'_> {
    /// Removes the node at the cursor, with all that follows it.
    pub fn remove_node(&mut self) -> Outcome {
        let parent = self.parent().ok_or_else(|| bad_edit("The root of a game cannot be removed."))?;
        self.drop_summaries_of(self.node())?;
        let mut siblings = self.children(parent);
        siblings.remove(self.game.line().child_index());
        self.set_children(parent, siblings)?;
        self.game.catch_up();
        Ok(())
    }

    fn move_child(&mut self, parent: NodeId, from: usize, to: usize) -> Outcome {
        let mut children = self.children(parent);
        let child = children.remove(from);
        children.insert(to.min(children.len()), child);
        self.set_children(parent, children)
    }

    /// Makes the cursor's line the main line.
    pub fn promote(&mut self) -> Outcome {
        for turn in self.game.line().turns.clone() {
            self.move_child(self.game.line().nodes()[turn.depth as usize - 1], turn.index as usize, 0)?;
        }
        self.game.catch_up();
        Ok(())
    }

    /// Moves the cursor's variation among its siblings, at the nearest fork above.
    pub fn shift_variation(&mut self, places: isize) -> Outcome {
        let nodes = self.game.line().nodes();
        if let Some(&[fork, head]) = nodes.windows(2).rfind(|pair| self.tree().is_fork(pair[0])) {
            let index = self.tree().children(fork).position(|child| child == head).unwrap_or(0);
            self.move_child(fork, index, index.saturating_add_signed(places))?;
            self.game.catch_up();
        }
        Ok(())
    }

    pub(super) fn require_same_board(&self, other: &Tree) -> Outcome {
        let [ours, theirs] =
            [self.tree().size, other.size].map(|size| format!("{}×{}", size.width, size.height));
        if ours != theirs {
            let error = bad_edit(&format!("That record’s board is {theirs}, and this game’s is {ours}."));
            return Err(error.told_as("refusedOtherBoard", &[&theirs, &ours]));
        }
        Ok(())
    }

    /// Copies a branch of another tree, for a line that gives the details `above`. Returns its detached top.
    pub(super) fn copy_branch(&mut self, source: &Tree, top: NodeId, above: &Details) -> Outcome<NodeId> {
        let (mut walk, mut open): (_, Vec<Vec<NodeId>>) = (Walk::from(top), vec![Vec::new()]);
        while let Some(visit) = walk.step(source) {
            let Visit::Leave(original) = visit else {
                open.push(Vec::new());
                continue;
            };
            let mut draft = Draft::of(source.node_text(original));
            if original == ROOT {
                draft.remove_all(|prop| matches!(prop.kind(), Kind::Root | Kind::Info));
                draft.set_named(ORIGIN, Vec::new());
            }
            above.make_room_for(&mut draft);
            let node = self.new_node(&draft.text())?;
            self.set_children(node, open.pop().unwrap_or_default())?;
            open.last_mut().into_iter().for_each(|siblings| siblings.push(node));
        }
        Ok(open[0][0])
    }

    /// Adds another game's moves as the cursor's last variations, and goes to the first.
    pub fn paste(&mut self, other: &Game) -> Outcome<Vec<IllegalMove>> {
        let source = other.tree();
        self.require_same_board(source)?;
        let is_shown = |prop: Prop| !matches!(prop.kind(), Kind::Root | Kind::Info) && prop != Prop::Unknown;
        let is_root_wanted = Draft::of(source.node_text(ROOT)).has_any(is_shown);
        let tops: Vec<_> = if is_root_wanted { vec![ROOT] } else { source.children(ROOT).collect() };
        let mut children = self.children(self.node());
        let first = self.children(self.node()).len();
        let above = self
            .game
            .line()
            .info_nodes()
            .iter()
            .fold(Details::default(), |above, node| above.with(self.tree(), *node));
        let is_same_position = self.is_at_origin_of(source);
        let illegal = self.newly_illegal(self.game.line().depth() + 1, |editing| {
            for top in tops {
                let branch = editing.copy_branch(source, top, &above)?;
                if !is_same_position {
                    editing.drop_analysis_from(branch)?;
                }
                children.push(branch);
            }
            editing.set_children(editing.node(), children)
        })?;
        self.game.enter_variation(first);
        Ok(illegal)
    }
}
