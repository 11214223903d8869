//! Problems: which lines the file calls right, how the opponent replies, and the verdict.

use super::Game;
use crate::go::{Color, Move, Point};
use crate::sgf::{NodeId, Prop, Tree, Visit, Walk};
use crate::text::{
    after_any, contains, contains_any, find, lowercase, owned, push, slice, split, tail, trim,
};

/// goproblems.com puts these words in comments, for programs and not for readers.
const KEYWORDS: &str = "RIGHT|WRONG|CHOICE|FORCE|NOTTHIS";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Marker {
    /// The comment says so: the problem is solved at this node.
    Solved,
    /// An annotation approves: the problem is solved when the line has been played out.
    Good,
    Failed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Attempt {
    /// Illegal, or forbidden by FORCE or NOTTHIS.
    Refused,
    Followed,
    /// Legal, but not in the record. The cursor has not moved.
    Unlisted,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Undecided,
    Correct,
    Wrong,
    /// The line has ended, and the file does not say which lines are right.
    Unmarked,
}

#[derive(Clone, Copy)]
pub(crate) struct Problem {
    pub solver: Color,
    pub start_depth: usize,
    has_solution: bool,
}

fn keyword_at(comment: &str, word: &str) -> Option<usize> {
    let is_capital = |at: usize| comment.as_bytes().get(at).is_some_and(u8::is_ascii_uppercase);
    let is_in_longer_word = |at: usize| {
        let is_after_keyword =
            split(KEYWORDS, b'|').any(|other| comment.as_bytes()[..at].ends_with(other.as_bytes()));
        is_capital(at.wrapping_sub(1)) && !is_after_keyword
    };
    let mut from = 0;
    loop {
        let at = from + find(tail(comment, from).as_bytes(), word)?;
        if !is_in_longer_word(at) {
            return Some(at);
        }
        from = at + word.len();
    }
}

pub(crate) fn without_keywords(comment: &str) -> String {
    let mut text = owned(comment);
    for word in split(KEYWORDS, b'|') {
        let (mut kept, mut rest) = (String::new(), text.as_str());
        while let Some(at) = keyword_at(rest, word) {
            push(&mut kept, slice(rest, 0, at));
            rest = tail(rest, at + word.len());
        }
        push(&mut kept, rest);
        text = kept;
    }
    owned(trim(&text))
}

fn has_keyword(tree: &Tree, node: NodeId, word: &str) -> bool {
    keyword_at(tree.raw(node, Prop::C), word).is_some()
}

fn marker_in_words(text: &str) -> Option<Marker> {
    const FAILURE: &str =
        "wrong|incorrect|fail|almost correct|not correct|失败|失敗|不正|错误|錯誤|실패|오답";
    const SUCCESS: &str =
        "correct|also correct|this is also correct|solved|success|正解|正确|正確|成功|정답|정해|성공";
    let text = lowercase(trim(text));
    if after_any(&text, FAILURE).is_some() {
        Some(Marker::Failed)
    } else if after_any(&text, SUCCESS).is_some()
        && after_any(&text, "correction|correct answer is|correct move is|正解は|正解是").is_none()
    {
        Some(Marker::Solved)
    } else {
        // "A is correct" on a failed line is about another move.
        contains_any(&text, "this is correct|that is correct|this is the correct|that's correct")
            .then_some(Marker::Solved)
    }
}

/// Whether any node below `top` passes `test`.
fn search(tree: &Tree, top: NodeId, test: &dyn Fn(NodeId) -> bool) -> bool {
    let mut walk = Walk::from(top);
    while let Some(visit) = walk.step(tree) {
        if matches!(visit, Visit::Enter(node) if node != top && test(node)) {
            return true;
        }
    }
    false
}

impl Problem {
    /// Starts at the cursor, after any nodes that only set the scene.
    pub fn start(game: &mut Game) -> Self {
        game.skip_scenery();
        let mut problem =
            Self { solver: game.to_play(), start_depth: game.line.depth(), has_solution: false };
        problem.has_solution = problem.succeeds_below(&game.tree, game.line.node());
        problem
    }

    fn marker(&self, tree: &Tree, node: NodeId) -> Option<Marker> {
        let comment = tree.raw(node, Prop::C);
        let (good_for_us, good_for_them) =
            if self.solver == Color::Black { (Prop::GB, Prop::GW) } else { (Prop::GW, Prop::GB) };
        let is_own_move = || tree.move_at(node).is_some_and(|played| played.color == self.solver);
        if has_keyword(tree, node, "RIGHT") {
            Some(Marker::Solved)
        } else if contains(comment, "WRONG") {
            Some(Marker::Failed)
        } else if let Some(marker) =
            marker_in_words(comment).or_else(|| marker_in_words(tree.raw(node, Prop::N)))
        {
            Some(marker)
        } else if tree.has(node, good_for_them) || (tree.has(node, Prop::BM) && is_own_move()) {
            Some(Marker::Failed)
        } else {
            let is_praised = (tree.has(node, Prop::TE) || tree.has(node, Prop::IT))
                && (is_own_move() || tree.child(node, 0).is_none());
            (tree.has(node, good_for_us) || is_praised).then_some(Marker::Good)
        }
    }

    fn succeeds_at(&self, tree: &Tree, node: NodeId) -> bool {
        matches!(self.marker(tree, node), Some(Marker::Solved | Marker::Good))
    }

    fn succeeds_below(&self, tree: &Tree, top: NodeId) -> bool {
        search(tree, top, &|node| self.succeeds_at(tree, node))
    }

    pub fn attempt(&self, game: &mut Game, point: Option<Point>) -> Attempt {
        let (wanted, node) = (Move { color: self.solver, point }, game.line.node());
        match game.child_playing(wanted) {
            Some(index)
                if game
                    .tree
                    .child(node, index)
                    .is_some_and(|child| has_keyword(&game.tree, child, "NOTTHIS")) =>
            {
                Attempt::Refused
            }
            Some(index) => {
                game.enter_variation(index);
                game.skip_scenery();
                Attempt::Followed
            }
            None if has_keyword(&game.tree, node, "FORCE") || game.board().after_legal(wanted).is_none() => {
                Attempt::Refused
            }
            None => Attempt::Unlisted,
        }
    }

    /// Plays the opponent's reply, if the record has one. `random` picks among those marked CHOICE.
    pub fn reply(&self, game: &mut Game, random: usize) -> bool {
        let tree = &game.tree;
        let (mut replies, mut first) = (Vec::new(), None);
        for (index, child) in tree.children(game.line.node()).enumerate() {
            if tree.move_at(child).is_some_and(|played| played.color != self.solver) {
                first.get_or_insert(index);
                let is_choice = |node| has_keyword(tree, node, "CHOICE");
                if is_choice(child) || search(tree, child, &is_choice) {
                    replies.push(index);
                }
            }
        }
        let Some(index) = replies.get(random % replies.len().max(1)).copied().or(first) else { return false };
        game.enter_variation(index);
        game.skip_scenery();
        true
    }

    /// The verdict at the cursor, or after a move from there that the record does not have.
    pub fn verdict(&self, game: &Game, is_after_unlisted_move: bool) -> Verdict {
        let tree = &game.tree;
        let played = game.line.nodes().get(self.start_depth + 1..).unwrap_or_default();
        let last_marked = played.iter().rev().find_map(|node| Some((*node, self.marker(tree, *node)?)));
        let is_over = tree.children(game.line.node()).all(|child| tree.move_at(child).is_none());
        match last_marked {
            Some((node, marker @ (Marker::Solved | Marker::Good)))
                if !is_after_unlisted_move
                    && (is_over || marker == Marker::Solved)
                    && !self.succeeds_below(tree, node) =>
            {
                Verdict::Correct
            }
            Some((node, Marker::Solved | Marker::Good)) if is_over && node == game.line.node() => {
                Verdict::Correct
            }
            _ if !is_over && !is_after_unlisted_move => Verdict::Undecided,
            Some((_, Marker::Failed)) => Verdict::Wrong,
            _ if self.has_solution => Verdict::Wrong,
            _ => Verdict::Unmarked,
        }
    }

    /// The child that leads to success; in a file without markers, the first.
    pub fn best_child(&self, game: &Game) -> Option<usize> {
        let (tree, node) = (&game.tree, game.line.node());
        let is_right = |child| {
            self.marker(tree, child) != Some(Marker::Failed)
                && (self.succeeds_at(tree, child) || self.succeeds_below(tree, child))
        };
        let is_on_course = !self.has_solution
            || game.line.nodes().iter().skip(self.start_depth + 1).any(|node| self.succeeds_at(tree, *node));
        tree.children(node).position(is_right).or(tree.child(node, 0).filter(|_| is_on_course).map(|_| 0))
    }

    /// Goes back to the start, with the current line set to a solution.
    pub fn show_solution(&self, game: &mut Game) {
        // Each step searches a subtree; no real solution is nearly this long.
        const LONGEST: usize = 1000;
        game.go_to_depth(self.start_depth);
        for _ in 0..LONGEST {
            if !self.best_child(game).is_some_and(|index| game.enter_variation(index)) {
                break;
            }
        }
        game.go_to_depth(self.start_depth);
    }
}

impl Game {
    /// Steps over nodes without a move, while there is no choice.
    fn skip_scenery(&mut self) {
        while let Some(child) = self.tree.child(self.line.node(), 0)
            && !self.tree.is_fork(self.line.node())
            && self.tree.move_at(child).is_none()
        {
            self.enter_variation(0);
        }
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
#[path = "problem_tests.rs"]
mod tests;
