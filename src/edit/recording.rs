//! Telling someone who records a game, and has taken a slip back, from someone who adds a variation.

use crate::Game;
use crate::game::problem::keywords::marked_verdict;
use crate::sgf::{NodeId, Prop};

/// A slip that is seen at once is no longer than this.
const LONGEST_SLIP: usize = 3;

/// Whether the cursor's line is the game, and the main line's end was taken back. The nodes from `first_recorded` on
/// are those that this user has played.
pub fn overtakes_main_line(game: &Game, first_recorded: NodeId) -> bool {
    let tree = game.tree();
    let line = game.line();
    let Some(fork) = line.turns.first().map(|turn| turn.depth as usize - 1) else { return false };
    let length = line.depth() - fork;
    let mut left = 0;
    let mut is_commented = false;
    for node in tree.main_line(line.nodes()[fork]).skip(1) {
        let is_finished =
            tree.has(node, Prop::TB) || tree.has(node, Prop::TW) || marked_verdict(tree, node).is_some();
        left += 1;
        if node < first_recorded || is_finished || left > length.max(LONGEST_SLIP) {
            return false;
        }
        is_commented |= tree.is_commented(node);
    }
    !is_commented || length > left
}
