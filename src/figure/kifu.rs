//! A whole game laid out as in a book: figures of the main line, each followed by its variations.

use super::backdrop::Backdrop;
use super::book::{self, Run};
use super::{Figure, Style};
use crate::Game;
use crate::game::{Line, Way};
use crate::sgf::{Prop, ROOT, Tree};
use crate::text::{owned, trim};

/// A joseki dictionary would otherwise be tens of thousands of diagrams.
const MOST_VARIATIONS: usize = 300;
const MOST_FIGURES: usize = 1000;

pub(crate) struct Sheet {
    pub figure: Figure,
    /// For a variation, the number of the move that it replaces; else 0.
    pub replaces: u32,
    /// The displayed numbers of the first and the last move.
    pub first: i32,
    pub last: i32,
    pub remarks: Vec<Remark>,
}

#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize))]
pub(crate) struct Remark {
    /// The number that the figure shows for the move; 0 if the comment is not on a move.
    pub number: i32,
    pub text: String,
}

#[derive(Default)]
pub(crate) struct Kifu {
    pub sheets: Vec<Sheet>,
    /// Whether anything was left out for length.
    pub is_cut: bool,
    variations: usize,
}

/// A line that is still to be drawn, and the move that it replaces.
type Pending = (Line, Option<Way>, u32);

impl Kifu {
    /// A figure ends at each `FG`; on a main line that has none, after `moves_per_figure`.
    pub fn of(game: &Game, moves_per_figure: u32, style: &Style) -> Self {
        let tree = game.tree();
        let has_own_figures = tree.main_line(ROOT).skip(1).any(|node| tree.has(node, Prop::FG));
        // Comments name points, so coordinates are drawn unless the record's own figures decide.
        let style =
            &Style { coordinates: style.coordinates.or((!has_own_figures).then_some(true)), ..*style };
        let (mut kifu, mut pending) =
            (Self::default(), vec![(Line::at_root(tree), Way::of(tree, ROOT, 0), 0)]);
        let mut backdrop = Backdrop::of(tree);
        while let Some(next) = pending.pop() {
            if kifu.sheets.len() == MOST_FIGURES {
                kifu.is_cut = true;
                break;
            }
            let most_moves = if has_own_figures || next.2 > 0 { u32::MAX } else { moves_per_figure.max(1) };
            kifu.add_sheet(tree, next, most_moves, style, &mut backdrop, &mut pending);
        }
        kifu
    }

    fn add_sheet(
        &mut self,
        tree: &Tree,
        (mut line, mut next, replaces): Pending,
        most_moves: u32,
        style: &Style,
        backdrop: &mut Backdrop,
        pending: &mut Vec<Pending>,
    ) {
        let (is_opening, start) = (self.sheets.is_empty(), line.depth());
        let restarts = next.is_some_and(|way| way.index > 0);
        let mut run = Run { includes_root_move: is_opening, steps: Vec::new(), restarts };
        let (mut later, mut moves) = (Vec::<Pending>::new(), 0);
        while let Some(way @ Way { node, index }) = next {
            let is_move = tree.move_at(node).is_some();
            if moves > 0
                && (tree.has(node, Prop::FG) || tree.has_setup(node) || (is_move && moves >= most_moves))
            {
                break;
            }
            for (index, sibling) in
                tree.children(line.node()).enumerate().skip(if index == 0 { 1 } else { usize::MAX })
            {
                // Each waits with a copy of the line that leads to it.
                if self.variations == MOST_VARIATIONS || line.depth() > MOST_FIGURES * 10 {
                    self.is_cut = true;
                    break;
                }
                self.variations += 1;
                later.push((
                    line.clone(),
                    Some(Way { node: sibling, index: index as u32 }),
                    line.frame().move_number + 1,
                ));
            }
            line.push(tree, way);
            run.steps.push(way);
            moves += u32::from(is_move);
            next = Way::of(tree, node, 0);
        }
        line.rewind(tree, start);
        let (figure, numbers) = book::figure(tree, &mut line, &run, style, backdrop);
        let (mut remarks, mut shown) = (Vec::new(), numbers.iter());
        let root = is_opening.then(Way::default);
        for Way { node, .. } in root.iter().chain(&run.steps) {
            let number = tree.move_at(*node).and_then(|_| shown.next()).map_or(0, |(_, number)| *number);
            if tree.is_commented(*node) {
                remarks.push(Remark { number, text: owned(trim(&tree.text(*node, Prop::C))) });
            }
        }
        let number = |end: Option<&(_, i32)>| end.map_or(0, |(_, number)| *number);
        self.sheets.push(Sheet {
            figure,
            replaces,
            first: number(numbers.first()),
            last: number(numbers.last()),
            remarks,
        });
        if next.is_some() {
            pending.push((line, next, replaces));
        }
        while let Some(variation) = later.pop() {
            pending.push(variation);
        }
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
#[test]
fn variations_follow_their_figure() {
    let sgf = "(;C[Start];B[aa](;W[bb]C[Solid];B[cc];W[dd];B[ee])(;W[ss];B[rr]C[Worse]))";
    let game = crate::Collection::parse(sgf).unwrap().game(0).unwrap();
    let kifu = Kifu::of(&game, 3, &Style::read(&Default::default(), &game).unwrap());
    let ranges: Vec<_> = kifu.sheets.iter().map(|sheet| (sheet.replaces, sheet.first, sheet.last)).collect();
    assert_eq!(ranges, [(0, 1, 3), (2, 1, 2), (0, 4, 5)]);
    let remarks: Vec<_> = kifu
        .sheets
        .iter()
        .flat_map(|sheet| &sheet.remarks)
        .map(|remark| (remark.number, &*remark.text))
        .collect();
    assert_eq!(remarks, [(0, "Start"), (2, "Solid"), (2, "Worse")]);
    assert_eq!((kifu.sheets[1].figure.moves, kifu.is_cut), (2, false));
}
