//! A handicap and its stones change together.

use super::draft::Draft;
use super::{Editing, Outcome, Transform, bad_edit, check};
use crate::decimal::{hundredths, in_hundredths, integer, real};
use crate::diagnostic::Code;
use crate::go::{Color, Legality, Point, PointSet, Size, handicap_stones, komi_in_points};
use crate::sgf::value::point_text;
use crate::sgf::{Extent, NodeId, Prop, ROOT, Tree};

/// The handicap stones that a reader would add to this game.
fn missing_stones(tree: &Tree) -> Option<Vec<String>> {
    let count = tree.integer(ROOT, Prop::HA).filter(|count| *count >= 2 && !tree.has_setup(ROOT))?;
    // The stones that White opens with decide.
    let mut opening = String::from("(");
    let mut stones = 0;
    for node in tree.main_line(ROOT) {
        opening.extend([";", tree.node_text(node)]);
        let stone = tree.move_at(node).filter(|played| played.point.is_some());
        stones += i32::from(stone.is_some());
        if stones > count || stone.is_some_and(|played| played.color == Color::Black) {
            break;
        }
    }
    let (repaired, notes) = check::read(opening + ")", Extent::Whole).ok()?;
    notes.list.iter().find(|note| note.finding.code == Code::HandicapPlaced)?;
    Some(Draft::of(repaired.node_text(ROOT)).values(Prop::AB).to_vec())
}

/// One way to lay out fixed handicaps, as seen from one side of the board.
#[derive(Clone, Copy, Default)]
struct Layout {
    is_alternative: bool,
    flips: &'static [Transform],
}

impl Layout {
    fn stones(self, size: Size, count: i32) -> Option<Vec<Point>> {
        let fixed = handicap_stones(size, count, self.is_alternative)?;
        let flipped = |point| self.flips.iter().fold(point, |point, how| how.point(point, size));
        Some(size.rect().points().filter(|point| fixed.contains(flipped(*point))).collect())
    }

    /// The layout in which these stones are a handicap.
    fn of(size: Size, set: &PointSet) -> Option<Self> {
        use Transform::{FlipHorizontal, FlipVertical};
        const FLIPS: [&[Transform]; 4] =
            [&[], &[FlipHorizontal], &[FlipVertical], &[FlipHorizontal, FlipVertical]];
        let stones: Vec<_> = size.rect().points().filter(|point| set.contains(*point)).collect();
        let mut layouts = FLIPS
            .into_iter()
            .flat_map(|flips| [false, true].map(|is_alternative| Self { is_alternative, flips }));
        layouts.find(|layout| layout.stones(size, stones.len() as i32).as_ref() == Some(&stones))
    }
}

/// Whose the stones are and how they lie, if the root sets up a fixed handicap and nothing else.
fn fixed_handicap(tree: &Tree) -> Option<(Color, Layout)> {
    let holder = if tree.has(ROOT, Prop::AW) { Color::White } else { Color::Black };
    let layout = Layout::of(tree.size, &tree.points(ROOT, Prop::adding(holder)))?;
    (!tree.has(ROOT, Prop::adding(holder.opponent()))).then_some((holder, layout))
}

impl Editing<'_> {
    /// The root as it should be for a new handicap, if its stones are to follow.
    fn root_for_handicap(&self, count: i32) -> Outcome<Option<Draft>> {
        let tree = self.tree();
        let has_played = |color| {
            tree.main_line(ROOT).any(|node| tree.move_at(node).is_some_and(|played| played.color == color))
        };
        let is_blank =
            || tree.main_line(ROOT).all(|node| !tree.has_setup(node) && tree.move_at(node).is_none());
        let fixed = fixed_handicap(tree);
        let Some((holder, layout)) = fixed.or_else(|| is_blank().then(|| (Color::Black, Layout::default())))
        else {
            return Ok(None);
        };
        let stones = match layout.stones(tree.size, count) {
            Some(stones) => stones,
            None if fixed.is_none() => return Ok(None),
            // The game was played with those stones, whatever they are called.
            None if count < 2 && has_played(holder) => return Ok(None),
            None if count < 2 => Vec::new(),
            None => {
                let cause = format!("This board has no fixed points for {count} stones: set them up first.");
                return Err(bad_edit(&cause).told_as("refusedHandicap", &[&count.to_string()]));
            }
        };
        let mut root = self.draft(ROOT);
        if holder == Color::Black && stones.is_empty() == fixed.is_some() {
            root.remove(Prop::PL);
        }
        root.set(Prop::adding(holder), stones.into_iter().map(point_text).collect());
        Ok(Some(root))
    }

    /// `node` is the one that is to give it.
    pub(super) fn change_handicap(&mut self, node: NodeId, text: &str) -> Outcome {
        let illegal = self.newly_illegal(0, |editing| {
            editing.write_detail(node, Prop::HA, text)?;
            let root = editing.root_for_handicap(integer(text).unwrap_or(0))?;
            root.map_or(Ok(()), |root| editing.write(ROOT, &root))
        })?;
        match illegal.iter().find(|found| found.reason == Legality::Occupied) {
            Some(found) => {
                let number = found.move_number.to_string();
                let cause = format!("With that handicap, move {number} would be played on a stone.");
                Err(bad_edit(&cause).told_as("refusedHandicapMove", &[&number]))
            }
            None => Ok(()),
        }
    }

    /// A reader puts down the stones of a handicap that has none, so the editor must not show such a game without
    /// them. If this change took the stones away, the handicap goes too.
    pub(super) fn settle_handicap(&mut self, had_stones: bool) -> Outcome {
        let Some(stones) = missing_stones(self.tree()).filter(|_| !self.inverses.is_empty()) else {
            return Ok(());
        };
        let mut root = self.draft(ROOT);
        match had_stones {
            true => root.remove(Prop::HA),
            false => root.set(Prop::AB, stones),
        }
        self.game.catch_up();
        self.changing_positions(0, |editing| editing.write_unchecked(ROOT, &root))
    }

    /// After a swap, White may open a game that names a handicap and shows none. A reader would give Black stones, so
    /// the handicap goes, and what it was worth in the count becomes komi.
    pub(super) fn swap_handicap_without_stones(&mut self) -> Outcome {
        if missing_stones(self.tree()).is_none() {
            return Ok(());
        }
        let handicap = self.tree().integer(ROOT, Prop::HA).unwrap_or(0).unsigned_abs();
        let points = self.line_to(0).rules(self.tree()).compensation(handicap) as i32;
        self.write_detail(ROOT, Prop::HA, "")?;
        if points > 0 {
            let holder = self.holders_from(ROOT, Prop::KM).first().copied().unwrap_or(ROOT);
            let komi = real(self.tree().raw(holder, Prop::KM)).map_or(0, in_hundredths);
            self.write_detail(
                holder,
                Prop::KM,
                &hundredths(komi_in_points(komi).saturating_sub(100 * points)),
            )?;
        }
        Ok(())
    }
}
