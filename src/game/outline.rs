//! The shape of a game, for finding one's way: the current line's landmarks, and the tree laid out on a grid.

use super::Game;
use crate::go::Color;
use crate::sgf::{NodeId, Prop, ROOT};

/// The bits of a node's summary, above two for the colour of its move.
const COMMENTED: u32 = 4;
const FORK: u32 = 8;
const TRIED: u32 = 16;

impl Game {
    pub(crate) fn is_commented(&self, node: NodeId) -> bool {
        !self.tree.raw(node, Prop::C).trim_ascii().is_empty()
    }

    fn summary(&self, node: NodeId) -> u32 {
        let flag = |is_set, bit| if is_set { bit } else { 0 };
        u32::from(Color::number(self.tree.move_at(node).map(|played| played.color)))
            | flag(self.is_commented(node), COMMENTED)
            | flag(self.tree.is_fork(node), FORK)
            | flag(self.is_tried(node), TRIED)
    }

    /// A summary of each node of the current line.
    pub(crate) fn landmarks(&self) -> Vec<u32> {
        let (mut summaries, mut next) = (Vec::new(), Some(ROOT));
        while let Some(node) = next {
            summaries.push(self.summary(node));
            next = self.successor(node).map(|(child, _)| child);
        }
        summaries
    }

    /// Goes back to where the cursor's line left the game as played.
    pub(crate) fn return_to_main_line(&mut self) -> bool {
        let before = self.line.depth();
        while self.leave_variation() {}
        while self.is_tried(self.line.node()) && self.prev() {}
        self.line.depth() < before
    }

    /// Steps to the next or an earlier sibling of the node that this line last branched at.
    pub(crate) fn switch_variation(&mut self, step: i32) -> bool {
        let (depth, node) = (self.line.depth(), self.line.node());
        let is_choice = depth > 0 && self.tree.is_fork(self.line.nodes()[depth - 1]);
        if !is_choice {
            // At a fork, the keys choose where `next` goes.
            let index = self.entered_at(node).wrapping_add_signed(step as isize);
            return self.tree.is_fork(node) && self.enter_variation(index);
        }
        let index = self.line.child_index().wrapping_add_signed(step as isize);
        self.tree.child(self.line.nodes()[depth - 1], index).is_some()
            && self.prev()
            && self.enter_variation(index)
    }
}

#[derive(Clone, Copy, Default)]
struct Spot {
    column: u32,
    row: u32,
    parent: NodeId,
}

/// Each node's column is its depth. The main line is row 0, and each side line
/// keeps as high as it can, slanting down where later ones are in its way.
#[derive(Default)]
pub(crate) struct TreeLayout {
    spots: Vec<Spot>,
    pub columns: u32,
    pub rows: u32,
}

impl TreeLayout {
    pub fn of(game: &Game) -> Self {
        let tree = &game.tree;
        let mut spots = vec![Spot::default(); tree.len()];
        let mut free_rows: Vec<u32> = Vec::new();
        let (mut pending, mut rows) = (vec![ROOT], 0);
        while let Some(head) = pending.pop() {
            let first = spots[head as usize].column as usize;
            let (mut end, mut next) = (first, Some(head));
            while let Some(node) = next {
                (end, next) = (end + 1, tree.child(node, 0));
            }
            free_rows.resize(free_rows.len().max(end), 0);
            // From here `free_rows` holds this line's rows: never rising, and falling by one row at most.
            let parent_row = spots[head as usize].row;
            let mut row = if head == ROOT { 0 } else { parent_row + 1 };
            for free in &mut free_rows[first..end] {
                row = row.max(*free);
                *free = row;
            }
            rows = rows.max(row + 1);
            for free in free_rows[first..end].iter_mut().rev() {
                row = row.max(*free);
                *free = row;
                row = row.saturating_sub(1);
            }
            if head != ROOT {
                // The link from the parent comes down the column before the line.
                free_rows[first - 1] = free_rows[first - 1].max(row + 1);
            }
            next = Some(head);
            while let Some(node) = next {
                let free = &mut free_rows[spots[node as usize].column as usize];
                let row = *free;
                *free += 1;
                spots[node as usize].row = row;
                let (column, queued) = (spots[node as usize].column + 1, pending.len());
                for child in tree.children(node) {
                    spots[child as usize] = Spot { column, row, parent: node };
                    pending.push(child);
                }
                // Later forks are placed first, so that no link crosses a line.
                pending[queued..].reverse();
                next = if pending.len() > queued { pending.pop() } else { None };
            }
        }
        Self { spots, columns: free_rows.len() as u32, rows }
    }

    pub fn row_of(&self, node: NodeId) -> u32 {
        self.spots.get(node as usize).map_or(0, |spot| spot.row)
    }

    /// Five numbers for each node that shows in the window: id, column, row, its parent's row, summary.
    /// Of the links that pass through to rows below, only the first of each column is given.
    pub fn window(&self, game: &Game, [left, top, right, bottom]: [u32; 4]) -> Vec<u32> {
        let (mut out, mut last_passing) = (Vec::new(), None);
        for (id, spot) in self.spots.iter().enumerate() {
            if spot.row < top || spot.column < left || spot.column > right {
                continue;
            }
            let parent_row = self.row_of(spot.parent);
            if spot.row <= bottom
                || (parent_row <= bottom && last_passing.replace(spot.parent) != Some(spot.parent))
            {
                out.extend_from_slice(&[
                    id as u32,
                    spot.column,
                    spot.row,
                    parent_row,
                    game.summary(id as NodeId),
                ]);
            }
        }
        out
    }

    pub fn go_to(&self, game: &mut Game, mut node: NodeId) {
        let mut indices = Vec::new();
        while let Some(spot) = self.spots.get(node as usize).filter(|_| node != ROOT) {
            indices.push(game.tree.children(spot.parent).take_while(|child| *child != node).count() as u32);
            node = spot.parent;
        }
        indices.reverse();
        game.follow(&indices);
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use super::*;

    fn game(sgf: &str) -> Game {
        crate::Collection::parse(sgf).unwrap().game(0).unwrap()
    }

    #[test]
    fn side_lines_share_a_row_when_they_fit() {
        let mut game = game("(;;B[aa](;W[bb];B[cc];W[dd];B[ee](;W[ff])(;W[gg]C[late]))(;W[hh]))");
        let layout = TreeLayout::of(&game);
        assert_eq!((layout.columns, layout.rows), (7, 2));
        assert_eq!(layout.window(&game, [0, 1, 9, 9]), [7, 6, 1, 0, 2 | COMMENTED, 8, 2, 1, 0, 2]);
        layout.go_to(&mut game, 7);
        assert_eq!((game.path(), layout.row_of(7)), ("5_1_0".into(), 1));
        assert_eq!(game.landmarks(), [0, 1 | FORK, 2, 1, 2, 1 | FORK, 2 | COMMENTED]);
    }

    #[test]
    fn a_line_slants_under_a_later_one() {
        let game = game("(;(;B[aa](;W[bb];B[cc])(;W[dd];B[ee]))(;B[ff];W[gg];B[hh]))");
        let layout = TreeLayout::of(&game);
        assert_eq!([4, 5, 6, 7, 8].map(|node| layout.row_of(node)), [1, 1, 1, 2, 2]);
    }

    #[test]
    fn switching_and_returning() {
        let mut game = game("(;(;B[aa])(;B[bb](;W[cc])(;W[dd])))");
        assert!(game.switch_variation(1) && !game.switch_variation(1));
        assert!(game.next() && game.switch_variation(1));
        assert_eq!(game.path(), "0_1_0_1_0");
        assert!(game.return_to_main_line() && !game.return_to_main_line());
        assert!(game.next());
        assert_eq!(game.path(), "1");
    }
}
