//! A whole game laid out as in a book: figures of the main line, each followed by its variations.

use super::backdrop::Backdrop;
use super::book::{self, Run};
use super::bounds::{LONGEST_LABEL, MOST_NOTES, shortened};
use super::{Figure, Style};
use crate::game::{Line, Way};
use crate::sgf::{Kind, NodeId, Prop, ROOT, Tree, Walk, value};
use crate::{Error, Game, Move};

/// A joseki dictionary would otherwise be tens of thousands of diagrams.
const MOST_VARIATIONS: usize = 300;
const MOST_FIGURES: usize = 1000;
const USUAL_MOVES: u32 = 50;

/// Which variations to draw.
#[derive(Clone, Copy, PartialEq)]
pub enum Variations {
    All,
    None,
    Commented,
    /// And not the main line.
    OnlyCommented,
}

impl Variations {
    pub fn named(name: &str) -> Result<Self, Error> {
        Ok(match name {
            "" | "all" => Self::All,
            "none" => Self::None,
            "commented" => Self::Commented,
            "only-commented" => Self::OnlyCommented,
            _ => return Err(Error::bad_option("variations", name, "all, none, commented or only-commented")),
        })
    }

    fn include(self, tree: &Tree, top: NodeId) -> bool {
        let mut walk = Walk::from(top);
        self == Self::All
            || (self != Self::None
                && std::iter::from_fn(|| walk.next_node(tree)).any(|node| tree.is_commented(node)))
    }
}

pub(crate) struct Sheet {
    /// It has a caption only if the record names this very figure.
    pub figure: Figure,
    /// For a variation, the number on the stone that it replaces. One within another gives both, as in "57 › 3".
    pub replaces: String,
    /// The numbers on its stones, as in "1–50". Empty if the caption has them already.
    pub range: String,
    pub remarks: Vec<Remark>,
}

#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
pub struct Remark {
    /// The number that the figure shows for the move; 0 if the comment is not on a move.
    pub number: i32,
    pub text: String,
}

#[derive(Default)]
pub(crate) struct Kifu {
    pub sheets: Vec<Sheet>,
    /// Whether anything was left out for length.
    pub is_cut: bool,
}

/// A line that is still to be drawn, and the move that it replaces.
struct Pending {
    line: Line,
    next: Option<Way>,
    replaces: String,
}

struct Layout<'a> {
    tree: &'a Tree,
    style: Style,
    most_moves: u32,
    may_end_early: bool,
    variations: Variations,
    backdrop: Backdrop,
    pending: Vec<Pending>,
    variations_found: usize,
    is_cut: bool,
}

impl Kifu {
    /// A figure ends at each `FG`; on a main line that has none, after `moves_per_figure`. Without that, after the
    /// usual number, or sooner if a sign would get a second meaning.
    pub fn of(game: &Game, moves_per_figure: Option<u32>, variations: Variations, style: &Style) -> Self {
        let tree = game.tree();
        let has_own_figures = tree.main_line(ROOT).skip(1).any(|node| tree.has(node, Prop::FG));
        let mut layout = Layout {
            tree,
            // Comments name points, so coordinates are drawn unless the record's own figures decide.
            style: Style { coordinates: style.coordinates.or((!has_own_figures).then_some(true)), ..*style },
            most_moves: if has_own_figures { u32::MAX } else { moves_per_figure.unwrap_or(USUAL_MOVES) },
            may_end_early: !has_own_figures && moves_per_figure.is_none(),
            variations,
            backdrop: Backdrop::of(tree),
            pending: Vec::new(),
            variations_found: 0,
            is_cut: false,
        };
        layout.pending.push(Pending {
            line: Line::at_root(tree),
            next: Way::of(tree, ROOT, 0),
            replaces: String::new(),
        });
        let mut sheets = Vec::new();
        for count in 0..MOST_FIGURES {
            let Some(next) = layout.pending.pop() else { break };
            let sheet = layout.sheet(next, count == 0);
            if variations != Variations::OnlyCommented || !sheet.replaces.is_empty() {
                sheets.push(sheet);
            }
        }
        Self { sheets, is_cut: layout.is_cut || !layout.pending.is_empty() }
    }
}

/// Whether a comment gives a letter or a shape to other points than an earlier one in this figure did.
/// `used` has each sign so far, with its points.
fn reuses_sign<'a>(tree: &'a Tree, node: NodeId, used: &mut Vec<(&'a str, &'a str)>) -> bool {
    let own = tree.move_at(node).and_then(|played| played.point);
    for property in tree.properties(node).filter(|_| tree.is_commented(node)) {
        for raw in property.values() {
            let (sign, points) = match property.prop {
                Prop::LB => (raw.get(2..).unwrap_or(""), raw.get(..2).unwrap_or("")),
                prop if prop.kind() == Kind::Mark && value::point(raw) != own => {
                    (property.name, property.raw)
                }
                _ => break,
            };
            match used.iter().find(|known| known.0 == sign) {
                Some(known) if known.1 != points => return true,
                None if used.len() < MOST_NOTES => used.push((sign, points)),
                _ => {}
            }
            if property.prop != Prop::LB {
                break;
            }
        }
    }
    false
}

/// As in "1–20, 51–60".
fn range_of(numbers: &[(Move, i32)]) -> String {
    let mut range = String::new();
    for run in numbers.chunk_by(|(_, one), (_, next)| one + 1 == *next) {
        range.push_str(&format!(", {}", run[0].1));
        if let [_, .., (_, last)] = run {
            range.push_str(&format!("–{last}"));
        }
    }
    shortened(range.get(2..).unwrap_or(""), LONGEST_LABEL)
}

impl Layout<'_> {
    fn sheet(&mut self, Pending { mut line, mut next, replaces }: Pending, is_opening: bool) -> Sheet {
        let tree = self.tree;
        let start = line.depth();
        let is_variation = !replaces.is_empty();
        let mut run = Run { includes_root_move: is_opening, steps: Vec::new(), restarts: is_variation };
        let mut forks = Vec::new();
        let mut moves = 0;
        let mut signs = Vec::new();
        if is_opening {
            reuses_sign(tree, ROOT, &mut signs);
        }
        while let Some(way @ Way { node, index }) = next {
            let is_move = tree.move_at(node).is_some();
            let is_full = (self.may_end_early && reuses_sign(tree, node, &mut signs))
                || (is_move && moves >= self.most_moves && !is_variation);
            if moves > 0 && (is_full || tree.has(node, Prop::FG) || tree.has_setup(node)) {
                break;
            }
            let siblings =
                tree.children(line.node()).enumerate().skip(if index == 0 { 1 } else { usize::MAX });
            for (index, node) in siblings.filter(|(_, node)| self.variations.include(tree, *node)) {
                // Each waits with a copy of the line that leads to it.
                if self.variations_found == MOST_VARIATIONS || line.depth() > MOST_FIGURES * 10 {
                    self.is_cut = true;
                    break;
                }
                self.variations_found += 1;
                let next = Some(Way { node, index: index as u32 });
                forks.push((Pending { line: line.clone(), next, replaces: String::new() }, moves));
            }
            line.push(tree, way);
            run.steps.push(way);
            moves += u32::from(is_move);
            next = Way::of(tree, node, 0);
        }
        line.rewind(tree, start);
        let (mut figure, numbers) = book::figure(tree, &mut line, &run, &self.style, &mut self.backdrop);
        let mut remarks = Vec::new();
        let mut shown = numbers.iter();
        let mut is_named = false;
        for Way { node, .. } in is_opening.then(Way::default).iter().chain(&run.steps) {
            let number = tree.move_at(*node).and_then(|_| shown.next()).map_or(0, |(_, number)| *number);
            is_named |= tree.has(*node, Prop::FG);
            if tree.is_commented(*node) {
                remarks.push(Remark { number, text: tree.text(*node, Prop::C).trim_ascii().to_owned() });
            }
        }
        if !is_named {
            figure.caption.clear();
        }
        let mut range = range_of(&numbers);
        if figure.caption.replace('-', "–").contains(&range) && numbers.len() > 1 {
            range.clear();
        }
        let after_last = numbers.last().map_or(1, |(_, last)| last + 1);
        if next.is_some() {
            self.pending.push(Pending { line, next, replaces: replaces.to_owned() });
        }
        while let Some((mut fork, moves_before)) = forks.pop() {
            // A move in the root is numbered too.
            let replaced = numbers.get(numbers.len() + moves_before as usize - moves as usize);
            let number = replaced.map_or(after_last, |(_, number)| *number).to_string();
            fork.replaces = format!("{replaces}{}{number}", if is_variation { " › " } else { "" });
            self.pending.push(fork);
        }
        Sheet { figure, replaces, range, remarks }
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
