//! The nodes from the root to the cursor, and what they add up to.

use super::Way;
use crate::decimal::integer;
use crate::go::{Board, Color, Legality, Move, Rules};
use crate::sgf::{Kind, NodeId, Prop, ROOT, Replay, Tree};

/// Things that hold until a later node replaces them.
#[derive(Clone, Copy)]
pub(crate) enum Lasting {
    Dimmed,
    View,
    Numbering,
    Figure,
    BlackClock,
    WhiteClock,
}

/// The state after one node.
#[derive(Clone, Copy)]
pub(crate) struct Frame {
    pub move_number: u32,
    pub display_number: i32,
    turn: Color,
    has_stated_turn: bool,
}

/// A step into a child other than the first.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Turn {
    pub depth: u32,
    pub index: u32,
}

#[derive(Clone)]
pub(crate) struct Line {
    replay: Replay,
    frames: Vec<Frame>,
    pub turns: Vec<Turn>,
    /// For each kind of `Lasting`, and then for game details, the nodes of the line that set it.
    setters: [Vec<NodeId>; 7],
}

const DETAILS: usize = 6;

impl Line {
    pub fn at_root(tree: &Tree) -> Self {
        let mut line = Self {
            replay: Replay::before_root(tree),
            frames: Vec::new(),
            turns: Vec::new(),
            setters: Default::default(),
        };
        line.push(tree, Way::default());
        line
    }

    pub fn board(&self) -> &Board {
        &self.replay.board
    }

    pub fn nodes(&self) -> &[NodeId] {
        &self.replay.nodes
    }

    pub fn frames(&self) -> &[Frame] {
        &self.frames
    }

    pub fn depth(&self) -> usize {
        self.frames.len() - 1
    }

    pub fn node(&self) -> NodeId {
        self.nodes()[self.depth()]
    }

    pub fn frame(&self) -> Frame {
        self.frames[self.depth()]
    }

    /// This node's index among its siblings.
    pub fn child_index(&self) -> usize {
        self.turns
            .last()
            .filter(|turn| turn.depth as usize == self.depth())
            .map_or(0, |turn| turn.index as usize)
    }

    /// The depth of the line's first node that is not of the game as played.
    pub fn departure(&self, tree: &Tree) -> Option<usize> {
        let first_turn = self.turns.first().map_or(usize::MAX, |turn| turn.depth as usize);
        Some(first_turn.min(self.first_tried(tree))).filter(|depth| *depth <= self.depth())
    }

    /// The depth of the line's first tried move; without one, just past the line.
    pub fn first_tried(&self, tree: &Tree) -> usize {
        self.nodes().partition_point(|node| !tree.is_tried(*node))
    }

    /// The last node that set it; failing that, the root, where it is then absent.
    pub fn setter(&self, lasting: Lasting) -> NodeId {
        self.setters[lasting as usize].last().copied().unwrap_or(ROOT)
    }

    pub fn info_nodes(&self) -> &[NodeId] {
        &self.setters[DETAILS]
    }

    pub fn push(&mut self, tree: &Tree, Way { node, index }: Way) {
        let start =
            || Frame { move_number: 0, display_number: 0, turn: first_turn(tree), has_stated_turn: false };
        let mut frame = self.frames.last().copied().unwrap_or_else(start);
        frame.has_stated_turn = false;
        let mut has_move = false;
        for property in tree.properties(node) {
            let setter = match property.prop {
                Prop::B | Prop::W => {
                    frame.turn = if property.prop == Prop::B { Color::White } else { Color::Black };
                    has_move = true;
                    continue;
                }
                Prop::PL => {
                    frame.turn = Color::from_letter(property.first()).unwrap_or(frame.turn);
                    frame.has_stated_turn = true;
                    continue;
                }
                Prop::MN => {
                    frame.display_number =
                        integer(property.first()).map_or(frame.display_number, |number| number - 1);
                    continue;
                }
                Prop::DD => Lasting::Dimmed as usize,
                Prop::VW => Lasting::View as usize,
                Prop::PM => Lasting::Numbering as usize,
                Prop::FG => Lasting::Figure as usize,
                Prop::BL => Lasting::BlackClock as usize,
                Prop::WL => Lasting::WhiteClock as usize,
                prop if prop.kind() == Kind::Info => DETAILS,
                _ => continue,
            };
            if self.setters[setter].last() != Some(&node) {
                self.setters[setter].push(node);
            }
        }
        frame.move_number += u32::from(has_move);
        frame.display_number += i32::from(has_move);
        if index > 0 {
            self.turns.push(Turn { depth: self.frames.len() as u32, index });
        }
        self.frames.push(frame);
        self.replay.push(tree, node);
    }

    pub fn pop(&mut self, tree: &Tree) -> bool {
        if self.depth() == 0 {
            return false;
        }
        let node = self.node();
        for setters in &mut self.setters {
            setters.pop_if(|setter| *setter == node);
        }
        if self.child_index() > 0 {
            self.turns.pop();
        }
        self.frames.pop();
        self.replay.pop(tree);
        true
    }

    pub fn rewind(&mut self, tree: &Tree, depth: usize) {
        while self.depth() > depth && self.pop(tree) {}
    }

    pub fn to_play(&self, tree: &Tree) -> Color {
        let frame = self.frame();
        if frame.has_stated_turn { frame.turn } else { next_mover(tree, self.node()).unwrap_or(frame.turn) }
    }

    /// The default, where the record names none that are known.
    pub fn rules(&self, tree: &Tree) -> Rules {
        let named = |node: &NodeId| Rules::named(&tree.text(*node, Prop::RU));
        self.info_nodes().iter().find_map(named).unwrap_or_default()
    }

    /// The board after a move that the game's rules allow here, or why they do not.
    pub fn after_legal(&self, tree: &Tree, played: Move) -> Result<Board, Legality> {
        self.board().after_legal_under(played, &|| self.rules(tree))
    }
}

/// Whose turn it is where no move and no `PL` says.
pub(crate) fn first_turn(tree: &Tree) -> Color {
    let has_handicap = tree.integer(ROOT, Prop::HA).is_some_and(|stones| stones >= 2);
    if has_handicap { Color::White } else { Color::Black }
}

/// Who plays the record's next move after this node.
pub(crate) fn next_mover(tree: &Tree, node: NodeId) -> Option<Color> {
    // Bounded, so that a step through a million empty nodes does not look through them all.
    const LOOK_AHEAD: usize = 32;
    tree.main_line(node).skip(1).take(LOOK_AHEAD).find_map(|next| Some(tree.move_at(next)?.color))
}
