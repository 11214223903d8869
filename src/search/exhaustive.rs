//! The slow, plain way to search, which the tests and the fuzzer hold the index to.
//!
//! It steps a `Game` along and compares every point. Of the search proper it shares only the reading of `$$` text.

use super::{CollectionBuilder, Filter, Importer, Library, Pattern, Search};
use crate::formats::diagram::drawing::Drawing;
use crate::formats::diagram::symbols::meaning;
use crate::sgf::ROOT;
use crate::{Board, Collection, Color, Game, Move, Point};
use std::collections::{BTreeMap, BTreeSet};

/// One point of a turned pattern: what it allows of empty, black and white, and where it was drawn.
type Cell = ([bool; 3], (usize, usize));

#[derive(Clone)]
struct Turned {
    rows: Vec<Vec<Cell>>,
    /// Left, right, top, bottom.
    edges: [bool; 4],
    symmetry: u8,
    is_swapped: bool,
}

impl Turned {
    fn new(drawing: &Drawing, symmetry: u8, is_swapped: bool) -> Self {
        let cell = |x: usize, y: usize, symbol: u8| {
            let mut allowed = match symbol {
                b'?' | b'_' => [true; 3],
                b'A' => [true, true, false],
                b'V' => [true, false, true],
                b'*' => [false, true, true],
                _ => [None, Some(Color::Black), Some(Color::White)].map(|stone| stone == meaning(symbol).0),
            };
            allowed.swap(1, if is_swapped { 2 } else { 1 });
            (allowed, (x, y))
        };
        let mut rows: Vec<Vec<Cell>> = (drawing.symbols.chunks(drawing.size.width.into()).enumerate())
            .map(|(y, row)| row.iter().enumerate().map(|(x, symbol)| cell(x, y, *symbol)).collect())
            .collect();
        let mut edges = drawing.edges;
        if symmetry & 1 != 0 {
            rows.iter_mut().for_each(|row| row.reverse());
            edges.swap(0, 1);
        }
        if symmetry & 2 != 0 {
            rows.reverse();
            edges.swap(2, 3);
        }
        if symmetry & 4 != 0 {
            rows = (0..rows[0].len()).map(|x| rows.iter().map(|row| row[x]).collect()).collect();
            edges.rotate_left(2);
        }
        Self { rows, edges, symmetry, is_swapped }
    }

    fn looks_like(&self, other: &Self) -> bool {
        let look = |turned: &Self| turned.rows.concat().iter().map(|cell| cell.0).collect::<Vec<_>>();
        self.edges == other.edges && self.rows.len() == other.rows.len() && look(self) == look(other)
    }

    fn stands(&self, board: &Board, left: usize, top: usize) -> bool {
        let width = usize::from(board.width());
        let height = usize::from(board.height());
        let right = left + self.rows[0].len();
        let bottom = top + self.rows.len();
        let allows = |x: usize, y: usize| {
            self.rows[y - top][x - left].0
                [usize::from(Color::number(board.stone(Point::new(x as u8, y as u8))))]
        };
        (right <= width && bottom <= height)
            && [left == 0, right == width, top == 0, bottom == height] == self.edges
            && (top..bottom).all(|y| (left..right).all(|x| allows(x, y)))
    }

    fn drawn_at(&self, point: Point, left: usize, top: usize) -> Option<(usize, usize)> {
        let row = self.rows.get(usize::from(point.y).checked_sub(top)?)?;
        Some(row.get(usize::from(point.x).checked_sub(left)?)?.1)
    }
}

/// A node's position, move, path and move number.
type Node = (Board, Option<Move>, String, u32);

/// The main line, and with `takes_variations` each other line from its fork on, in the record's order.
fn lines(mut game: Game, takes_variations: bool) -> Vec<Vec<Node>> {
    let here = |game: &Game| {
        (game.board().clone(), game.tree().move_at(game.line().node()), game.path(), game.node().move_number)
    };
    let mut lines = Vec::new();
    let tree = game.tree();
    let has_root_move = tree.move_at(ROOT).is_some() && !tree.has_setup(ROOT);
    let before_root = has_root_move.then(|| (Board::new(tree.size), None, game.path(), 0));
    let mut pending = vec![(before_root, game.path())];
    while let Some((fork, start)) = pending.pop() {
        let mut line = Vec::from_iter(fork);
        assert!(game.go_to(&start));
        loop {
            let node = here(&game);
            let children =
                if takes_variations { game.tree().children(game.line().node()).count() } else { 0 };
            pending
                .extend((1..children).rev().map(|child| (Some(node.clone()), format!("{}_{child}", node.2))));
            let next = format!("{}_0", node.2);
            line.push(node);
            if !game.go_to(&next) {
                break;
            }
        }
        lines.push(line);
    }
    lines
}

fn depth_of(path: &str) -> u32 {
    path.split('_')
        .enumerate()
        .map(|(at, part)| if at % 2 == 1 { 1 } else { part.parse().unwrap_or(0) })
        .sum()
}

/// Panics unless the index and the plain search agree on every hit and continuation. Returns the number of hits.
pub(crate) fn compare(record: &[u8], pattern: &str, swaps_colors: bool, takes_variations: bool) -> usize {
    let (Ok(drawing), Ok(collection)) = (Drawing::read(pattern), Collection::parse(record)) else { return 0 };
    let games: Vec<_> = (0..collection.len()).filter_map(|index| collection.game(index).ok()).collect();
    let mut library = Library::default();
    let mut collection_builder =
        CollectionBuilder::new(record.len(), Default::default()).expect("it opened before");
    record.chunks(100).for_each(|piece| collection_builder.next_buffer(piece.len()).copy_from_slice(piece));
    while collection_builder.step(50) {}
    Importer::new(collection_builder.finish().expect("it opened before"), "").step(&mut library, u32::MAX);
    library.commit();
    let mut search = Search::new(Pattern::read(pattern).ok(), swaps_colors, Filter::default())
        .with_variations(takes_variations);
    while search.step(&library, 3).expect("the records are small") < library.id_count() {}

    let all: Vec<_> =
        (0..8 << u8::from(swaps_colors)).map(|turn| Turned::new(&drawing, turn % 8, turn >= 8)).collect();
    let distinct: Vec<_> =
        (0..all.len()).filter(|at| !all[..*at].iter().any(|other| other.looks_like(&all[*at]))).collect();
    // Points that the pattern's own symmetry makes the same share a key.
    let key = |(x, y): (usize, usize)| {
        all[..8].iter().filter(|turned| turned.looks_like(&all[0])).map(|turned| turned.rows[y][x].1).min()
    };
    let mut hits = Vec::new();
    let mut tallies = BTreeMap::new();
    for (id, game) in (0..).zip(games) {
        let winner = super::details::Details::new(&game.info(), "").winner;
        let lines = lines(game, takes_variations);
        let mut found = Vec::new();
        let turns = || distinct.iter().map(|at| &all[*at]);
        for (is_variation, line, turned) in
            lines.iter().enumerate().flat_map(|(at, line)| turns().map(move |turned| (at > 0, line, turned)))
        {
            let color = |color: Color| if turned.is_swapped { color.opponent() } else { color };
            for origin in line[0].0.size().rect().points() {
                let left = origin.x.into();
                let top = origin.y.into();
                let Some(depth) = line.iter().position(|(board, ..)| turned.stands(board, left, top)) else {
                    continue;
                };
                let (.., path, number) = &line[depth];
                let hit = (id, path.clone(), *number, origin, turned.symmetry, turned.is_swapped);
                found.push(((is_variation, depth_of(path), if is_variation { 0 } else { depth }), hit));
                let mut later = line[depth + 1..].iter().filter_map(|(_, played, ..)| *played);
                if let Some((mover, drawn)) =
                    later.find_map(|m| Some((m.color, turned.drawn_at(m.point?, left, top)?)))
                {
                    let (tally, games): &mut ([u32; 3], BTreeSet<u32>) =
                        tallies.entry((key(drawn), color(mover) as u8)).or_default();
                    games.insert(id);
                    tally[0] += 1;
                    winner.into_iter().for_each(|winner| tally[1 + color(winner) as usize] += 1);
                }
            }
        }
        hits.extend(found.into_iter().min_by_key(|(depth, _)| *depth).map(|(_, hit)| hit));
    }

    let listed = search.hits.iter().filter_map(|hit| {
        let (area, turn) = hit.placement.map(|placement| (placement.area, placement.turn))?;
        Some((hit.id, hit.path(), hit.move_number, area.top_left(), turn.symmetry.0, turn.is_swapped))
    });
    let case = [&String::from_utf8_lossy(record), "\n", pattern].concat();
    assert_eq!(listed.collect::<Vec<_>>(), hits, "{case}");
    let continuations = search.continuations();
    assert!(continuations.is_sorted_by(|a, b| a.tally.count >= b.tally.count), "{case}");
    assert_eq!(continuations.len(), tallies.len(), "{case}");
    for next in continuations {
        let expected = tallies.remove(&(key((next.point.x.into(), next.point.y.into())), next.color as u8));
        let counted = ([next.tally.count, next.tally.wins[0], next.tally.wins[1]], next.games as usize);
        assert_eq!(Some(counted), expected.map(|(tally, games)| (tally, games.len())), "{case}");
    }
    hits.len()
}
