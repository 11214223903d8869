//! How two records relate: which way up they agree, and whether they are of one game.

use crate::decimal::{in_hundredths, real};
use crate::edit::Transform;
use crate::edit::other_details::Details;
use crate::game::{Line, Way};
use crate::go::{Board, Move, komi_in_points};
use crate::sgf::{NodeId, Prop, ROOT, Tree};

/// The nodes that only lead up to the first move or fork, and the position that they set up.
pub(super) fn preamble(tree: &Tree) -> (Vec<NodeId>, Board) {
    let mut line = Line::at_root(tree);
    while let Some(way) = Way::of(tree, line.node(), 0)
        && !tree.is_fork(line.node())
        && tree.move_at(way.node).is_none()
    {
        line.push(tree, way);
    }
    (line.nodes().to_vec(), line.board().clone())
}

fn opening(tree: &Tree) -> Vec<Move> {
    tree.main_line(ROOT).filter_map(|node| tree.move_at(node)).take(100).collect()
}

/// Each player writes a game down from their own side of the board. Returns the turns that make it agree best.
pub(super) fn best_turns(ours: &Tree, theirs: &Tree) -> Option<&'static [Transform]> {
    use Transform::{FlipHorizontal as Across, FlipVertical as Down, Rotate};
    const WAYS: [&[Transform]; 8] = [
        &[],
        &[Across, Down],
        &[Across],
        &[Down],
        &[Rotate],
        &[Rotate, Across, Down],
        &[Rotate, Across],
        &[Rotate, Down],
    ];
    /// Two different games can begin alike once one of them is turned.
    const CONVINCING: usize = 6;
    let ((_, our_start), (_, their_start)) = (preamble(ours), preamble(theirs));
    let our_moves = opening(ours);
    let their_moves = opening(theirs);
    let agreement = |turns: &[Transform]| {
        let turn =
            |start| turns.iter().fold(start, |(point, size), how| (how.point(point, size), how.size(size)));
        let is_in_place = |point| {
            let (moved, size) = turn((point, theirs.size));
            size == ours.size && their_start.stone(point) == our_start.stone(moved)
        };
        let turned = their_moves
            .iter()
            .map(|played| Move { point: played.point.map(|point| turn((point, theirs.size)).0), ..*played });
        let shared = turned.zip(&our_moves).take_while(|(one, other)| one == *other).count();
        let counted = if turns.is_empty() || shared >= CONVINCING { shared + 1 } else { 0 };
        theirs.size.rect().points().all(is_in_place).then_some(counted)
    };
    WAYS.into_iter()
        .rev()
        .filter_map(|turns| Some((agreement(turns)?, turns)))
        .max_by_key(|found| found.0)
        .map(|found| found.1)
}

pub(super) fn main_line_details(tree: &Tree) -> Details {
    tree.main_line(ROOT).fold(Details::default(), |details, node| details.with(tree, node))
}

pub(super) fn has_other_komi(ours: &Tree, theirs: &Tree) -> bool {
    let komi = |tree| Some(komi_in_points(in_hundredths(real(main_line_details(tree).get(Prop::KM)?)?)));
    komi(ours).zip(komi(theirs)).is_some_and(|(one, other)| one != other)
}

/// It takes two of three signs: the moves agree until one record ends, they agree for longer than an opening, and no
/// detail that names the game differs.
pub(super) fn is_same_game(ours: &Tree, theirs: &Tree) -> bool {
    const OPENING: usize = 30;
    let moves = |tree| Tree::main_line(tree, ROOT).filter_map(move |node| tree.move_at(node));
    let shared = moves(ours).zip(moves(theirs)).take_while(|(one, other)| one == other).count();
    let agree_to_the_end = shared == moves(ours).zip(moves(theirs)).count();
    let [our_details, their_details] = [ours, theirs].map(main_line_details);
    let differs =
        |prop: &Prop| their_details.get(*prop).is_some_and(|text| our_details.contradicts(*prop, text));
    let details_agree =
        ![Prop::PB, Prop::PW, Prop::DT, Prop::RE, Prop::EV, Prop::RO, Prop::GN].iter().any(differs);
    [agree_to_the_end, shared >= OPENING, details_agree].into_iter().filter(|sign| *sign).count() >= 2
}

/// Their main line, up to and with its first move that our tree lacks.
pub(super) fn line_to_parting(ours: &Tree, theirs: &Tree) -> Vec<NodeId> {
    let mut line = Vec::new();
    let mut reached = Some(ROOT);
    for node in theirs.main_line(ROOT) {
        let Some(parent) = reached else { break };
        line.push(node);
        if let Some(played) = theirs.move_at(node).filter(|_| node != ROOT) {
            let asides = ours.main_line(parent).skip(1).take_while(|aside| ours.move_at(*aside).is_none());
            let mut children = [parent].into_iter().chain(asides).flat_map(|node| ours.children(node));
            reached = children.find(|child| ours.move_at(*child) == Some(played));
        }
    }
    line
}
