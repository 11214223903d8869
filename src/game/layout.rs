//! The tree on a grid of a few rows. A node's column is its depth, and the main line is row 0.
//! Lines for which there is no room are folded, but never the reader's own or the variations at their move.

use super::reading::{Reading, summary_of};
use super::{Game, Way};
use crate::record::Revision;
use crate::sgf::{NodeId, ROOT, Tree};

/// How many rows there is room for.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Room {
    pub rows: u8,
    /// Squeezed together, which is done only for the variations at the current move.
    pub squeezed: u8,
}

const MOST_ROWS: u8 = 32;

#[derive(Clone, Copy)]
struct Spot {
    way: Way,
    /// An index into `Layout::spots`.
    parent: u32,
    column: u32,
    row: u8,
    /// How many of its children have spots.
    unfolded: u8,
}

/// A node as it is drawn.
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(target_arch = "wasm32", serde(rename_all = "camelCase"))]
pub struct TreeNode {
    pub column: u32,
    pub row: u8,
    pub parent_row: u8,
    /// The bits of `constants::summary`.
    pub summary: u32,
    pub is_current: bool,
    /// Whether some of its variations are not shown.
    pub is_folded: bool,
    /// Whether it is marked as the right end of a problem's line or a wrong one, if it is marked.
    #[cfg(feature = "edit")]
    pub is_right: Option<bool>,
}

#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(target_arch = "wasm32", serde(rename_all = "camelCase"))]
pub struct TreeExtent {
    pub columns: u32,
    pub rows: u8,
    /// Whether the whole tree has too many rows for the room.
    pub is_crowded: bool,
}

#[derive(Default)]
pub struct Layout {
    made_for: Option<(Revision, Room)>,
    spots: Vec<Spot>,
    /// For each node, whether it has a spot.
    is_placed: Vec<bool>,
    /// For each column, a bit for each row that a node or a link takes.
    taken: Vec<u32>,
    rows: u8,
    is_crowded: bool,
}

impl Layout {
    pub fn extent(&self) -> TreeExtent {
        TreeExtent { columns: self.taken.len() as u32, rows: self.rows, is_crowded: self.is_crowded }
    }

    /// Lays the tree out again only if it has changed, or if what the reader needs is folded.
    pub fn update(&mut self, game: &Game, reading: Reading, room: Room) {
        let tree = game.tree();
        let line = game.line();
        let squeezed = room.squeezed.clamp(3, MOST_ROWS);
        let rows = room.rows.clamp(2, squeezed);
        if self.made_for.replace((game.record.revision(), room)) != Some((game.record.revision(), room)) {
            self.start(tree);
            self.is_crowded = !self.fill(tree, rows);
        }
        // Of a fork that is too wide even so, those around the current one. Two rows may go to other lines.
        let fork = reading.nearest_fork(game).map(|depth| (depth, reading.way_at(game, depth)));
        let wanted: Vec<Way> = fork.map_or(Vec::new(), |(depth, current)| {
            let page = usize::from(squeezed - 2);
            let first =
                if tree.child(line.nodes()[depth], page + 1).is_some() { current / page * page } else { 0 };
            (first..=first + page).map_while(|index| Way::of(tree, line.nodes()[depth], index)).collect()
        });
        let is_shown = |node: NodeId| self.is_placed[node as usize];
        let line_ends = reading.ahead(game).last().unwrap_or(line.node());
        let has_every_way =
            wanted.iter().rev().skip(usize::from(self.rows == squeezed)).all(|way| is_shown(way.node));
        if is_shown(line_ends) && has_every_way {
            return;
        }
        self.start(tree);
        let mut turns = line.turns.iter().peekable();
        let mut on_line = vec![0];
        let own = line.nodes()[1..].iter().copied().chain(reading.ahead(game));
        for (column, node) in (1..).zip(own) {
            let index = turns.next_if(|turn| turn.depth == column).map(|turn| turn.index);
            let parent = on_line[column as usize - 1];
            let spot = if self.is_placed[node as usize] {
                column
            } else {
                let parent_node = self.spots[parent as usize].way.node;
                let found = || tree.children(parent_node).position(|child| child == node).unwrap_or(0) as u32;
                self.add(Way { node, index: index.unwrap_or_else(found) }, parent, 1)
            };
            on_line.push(spot);
        }
        if let Some((depth, _)) = fork {
            self.place_lines(tree, on_line[depth], &mut wanted.into_iter(), squeezed);
        }
        self.fill(tree, rows.max(self.rows));
    }

    /// Leaves only the main line, whose spots are numbered as its columns.
    fn start(&mut self, tree: &Tree) {
        (self.spots, self.taken, self.rows) = (Vec::new(), Vec::new(), 1);
        self.is_placed = vec![false; tree.len()];
        self.add_line(tree, Way::default(), 0, 0);
    }

    fn add(&mut self, way: Way, parent: u32, row: u8) -> u32 {
        let column = self.spots.get_mut(parent as usize).map_or(0, |parent| {
            parent.unfolded += 1;
            parent.column + 1
        });
        self.taken.resize(self.taken.len().max(column as usize + 1), 0);
        self.taken[column as usize] |= 1 << row;
        self.is_placed[way.node as usize] = true;
        self.rows = self.rows.max(row + 1);
        self.spots.push(Spot { way, parent, column, row, unfolded: 0 });
        self.spots.len() as u32 - 1
    }

    fn add_line(&mut self, tree: &Tree, head: Way, mut parent: u32, row: u8) {
        for node in tree.main_line(head.node) {
            parent = self.add(if node == head.node { head } else { Way { node, index: 0 } }, parent, row);
        }
    }

    /// Places every other line that fits, later forks first so that no link need cross a line. True if all did.
    fn fill(&mut self, tree: &Tree, rows: u8) -> bool {
        let (mut pending, mut all_fit): (Vec<u32>, _) = ((0..self.spots.len() as u32).collect(), true);
        while let Some(parent) = pending.pop() {
            let before = self.spots.len() as u32;
            let children = tree.children(self.spots[parent as usize].way.node);
            let mut ways = children.zip(0..).map(|(node, index)| Way { node, index });
            all_fit &= self.place_lines(tree, parent, &mut ways, rows);
            pending.extend(before..self.spots.len() as u32);
        }
        all_fit
    }

    /// Gives each line the highest free row below its parent, and stops at the first that has none.
    fn place_lines(
        &mut self,
        tree: &Tree,
        parent: u32,
        ways: &mut dyn Iterator<Item = Way>,
        rows: u8,
    ) -> bool {
        let Spot { column, row: parent_row, .. } = self.spots[parent as usize];
        let column = column as usize;
        let mut link_end = parent_row + 1;
        for way in ways {
            if self.is_placed[way.node as usize] {
                continue;
            }
            let beyond = self.taken.iter().skip(column + 1).zip(tree.main_line(way.node));
            let taken = beyond.fold(0, |all, (taken, _)| all | taken);
            // A line goes under all that are in its way, and its link runs down its parent's column.
            let row = ((u32::BITS - taken.leading_zeros()) as u8).max(parent_row + u8::from(way.index > 0));
            let link = (link_end..row).fold(0, |bits, row| bits | 1 << row);
            if row >= rows || self.taken[column] & link != 0 {
                return false;
            }
            self.taken[column] |= link;
            link_end = link_end.max(row);
            self.add_line(tree, way, parent, row);
        }
        true
    }

    /// The nodes of these columns.
    pub fn window(&self, game: &Game, columns: std::ops::RangeInclusive<u32>) -> Vec<TreeNode> {
        let drawn = |spot: &Spot| TreeNode {
            column: spot.column,
            row: spot.row,
            parent_row: self.spots[spot.parent as usize].row,
            summary: summary_of(game.tree(), spot.way.node),
            is_current: spot.way.node == game.line().node(),
            is_folded: game.tree().child(spot.way.node, spot.unfolded.into()).is_some(),
            #[cfg(feature = "edit")]
            is_right: super::problem::keywords::marked_verdict(game.tree(), spot.way.node),
        };
        self.spots.iter().filter(|spot| columns.contains(&spot.column)).map(drawn).collect()
    }

    /// Goes to the node that was drawn at a place, if there is one and the record has not changed since.
    pub fn go_to(&self, game: &mut Game, column: u32, row: u8) -> bool {
        let is_current = self.made_for.is_some_and(|(revision, _)| revision == game.record.revision());
        let found = self.spots.iter().find(|spot| is_current && (spot.column, spot.row) == (column, row));
        let upwards = std::iter::successors(found, |spot| self.spots.get(spot.parent as usize));
        let mut ways: Vec<Way> = upwards.map(|spot| spot.way).take_while(|way| way.node != ROOT).collect();
        ways.reverse();
        found.map(|_| game.cursor.follow(game.record.tree(), &ways)).is_some()
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use super::super::Forward;
    use super::super::reading::Offer;
    use super::*;

    /// Each row as text: `o` a node, `+` one with folded variations, `@` the cursor.
    fn picture(layout: &mut Layout, game: &Game, rows: u8, squeezed: u8) -> Vec<String> {
        layout.update(game, Reading::of(game, Forward::AsRecorded, Offer::Children), Room { rows, squeezed });
        let mut grid = vec![vec![' '; layout.extent().columns as usize]; layout.rows.into()];
        for TreeNode { column, row, is_current, is_folded, .. } in layout.window(game, 0..=99) {
            grid[usize::from(row)][column as usize] = if is_current {
                '@'
            } else if is_folded {
                '+'
            } else {
                'o'
            };
        }
        grid.iter().map(|row| row.iter().collect::<String>().trim_end().into()).collect()
    }

    fn game(sgf: &str) -> Game {
        crate::Collection::parse(sgf).unwrap().game(0).unwrap()
    }

    #[test]
    fn side_lines_share_a_row_when_they_fit() {
        let mut layout = Layout::default();
        let mut game = game("(;;B[aa](;W[bb];B[cc];W[dd];B[ee](;W[ff])(;W[gg]))(;W[hh]))");
        assert_eq!(picture(&mut layout, &game, 5, 9), ["@oooooo", "  o   o"]);
        assert!(!layout.is_crowded && layout.go_to(&mut game, 6, 1) && !layout.go_to(&mut game, 5, 1));
        assert_eq!(game.path(), "5_1_0");
    }

    #[test]
    fn what_is_far_is_folded_and_the_current_fork_is_not() {
        let aside = "(;B[];W[];B[])";
        let sgf = format!("(;(;B[aa](;W[bb](;B[cc]){aside}{aside}){aside}{aside}){aside}{aside}{aside})");
        let mut layout = Layout::default();
        let mut game = game(&sgf);
        assert_eq!(picture(&mut layout, &game, 3, 9), ["@++o", " ooo", " ooo", " ooo"]);
        game.go_to("2");
        assert_eq!(picture(&mut layout, &game, 3, 9), ["++@o", "   ooo", "   ooo"]);
        game.go_to("1_2_1");
        assert_eq!(picture(&mut layout, &game, 3, 9)[1], "  o@o");
        assert!(layout.is_crowded);
    }

    #[test]
    fn a_very_wide_fork_shows_the_ways_around_the_current_one() {
        let mut layout = Layout::default();
        let mut game = game(&format!("(;{})", "(;B[aa])".repeat(500)));
        game.go_to("0_300_0");
        assert_eq!(picture(&mut layout, &game, 3, 5), ["+o", " @", " o", " o", " o"]);
        assert!(layout.go_to(&mut game, 1, 2));
        assert_eq!(game.path(), "0_301_0");
    }
}
