//! How many eyes one enclosed space is good for, judged by its shape.

use crate::go::{Point, PointSet, Size};

/// More moves than a defender ever gets.
const HOPELESS: usize = 9;

/// Whether a shape can be reduced to one eye, given its points, the most neighbours that one has, and its links.
pub(super) fn is_one_eye(size: usize, most: usize, links: usize) -> bool {
    let has_square = links >= size;
    // Up to three points; the pyramid and the square; the cross and the bulky five; the rabbit.
    matches!((size, most, has_square), (..=3, _, _) | (4, 3, _) | (4 | 5, _, true) | (5, 4, _) | (6, 4, true))
}

pub(super) struct EyeSpace<'a> {
    pub size: Size,
    /// The space without its false points.
    pub real: &'a PointSet,
    pub false_points: &'a PointSet,
    /// The points of the board that hold no stone at all.
    pub empty: &'a PointSet,
    /// The enemy's dead stones.
    pub intruders: &'a PointSet,
}

impl EyeSpace<'_> {
    /// 0, 1 or 2.
    pub fn eyes(&self) -> usize {
        let real = self.real;
        let points = self.real.points();
        let count = |test: &dyn Fn(Point) -> bool| points.iter().filter(|point| test(**point)).count();
        let intruders = real.and(self.intruders);
        let sealed = real.those(&|point| self.moves_to_seal(point) == 0);
        let sealable = real.those(&|point| self.moves_to_seal(point) <= 1);
        // An intruder takes away room only where it stands between other points.
        let lost = count(&|point| intruders.contains(point) && real.count_beside(point) >= 2);
        let room = (sealed.len() + sealable.len()).saturating_sub(points.len() + lost);
        let open_with = |ways| count(&|point| self.empty.contains(point) && real.count_beside(point) >= ways);
        if room >= 6
            || self.lives_by_capturing(&intruders)
            || open_with(3) + open_with(4) >= 6
            || points.iter().any(|point| self.divides_at(*point, &sealed, &sealable))
        {
            return 2;
        }
        usize::from(!sealable.is_empty() || intruders.len() >= 5)
    }

    /// Whether taking the intruders leaves room for two eyes.
    fn lives_by_capturing(&self, intruders: &PointSet) -> bool {
        let thrown_in = self.false_points.and(self.intruders).beside(self.real).len();
        let eyes_left_by = |chain: &PointSet| {
            let ways: Vec<usize> =
                chain.points().into_iter().map(|stone| chain.count_beside(stone)).collect();
            let most = ways.iter().copied().max().unwrap_or(0);
            if is_one_eye(ways.len(), most, ways.iter().sum::<usize>() / 2) { 1 } else { 2 }
        };
        intruders.parts().iter().map(eyes_left_by).sum::<usize>() >= 2 + thrown_in
    }

    /// How many stones the defender must add around `point` to make an eye of it.
    fn moves_to_seal(&self, point: Point) -> usize {
        let gaps_beside = |point: Point| {
            let is_gap = |next: &Point| self.false_points.contains(*next) && self.empty.contains(*next);
            point.neighbours().into_iter().filter(is_gap).count()
        };
        let leads_out = |point: Point| {
            let is_thrown_in =
                |next: Point| self.false_points.contains(next) && self.intruders.contains(next);
            point.neighbours().into_iter().any(is_thrown_in) || gaps_beside(point) >= 2
        };
        let cost = |next: Point| match (self.intruders.contains(next), self.real.contains(next)) {
            (true, true) if leads_out(next) => HOPELESS,
            (true, true) => gaps_beside(next).min(1),
            (true, false) => HOPELESS * usize::from(self.false_points.contains(next)),
            (false, true) => self.intruders.count_beside(next).min(1),
            (false, false) => usize::from(self.empty.contains(next)),
        };
        point.neighbours().into_iter().map(cost).sum()
    }

    /// Whether a stone on `point`, alone or with one beside it, leaves an eye on each side.
    fn divides_at(&self, point: Point, sealed: &PointSet, sealable: &PointSet) -> bool {
        if self.real.count_beside(point) < 2 || !self.empty.contains(point) {
            return false;
        }
        let rest = self.real.without(&PointSet::of(point));
        let eyes_in =
            |rest: &PointSet, good: &PointSet| rest.parts().iter().filter(|part| part.meets(good)).count();
        let is_wide = |point| self.real.count_beside(point) >= 3 && sealable.contains(point);
        let is_inland = point.neighbours().into_iter().all(|next| self.size.contains(next));
        let helpers = rest.beside(&PointSet::of(point)).those(&is_wide);
        // A stone that also blocks an intruder saves a move.
        eyes_in(&rest, if self.intruders.count_beside(point) == 1 { sealable } else { sealed }) >= 2
            || is_inland
                && is_wide(point)
                && helpers
                    .points()
                    .into_iter()
                    .any(|next| eyes_in(&rest.without(&PointSet::of(next)), sealed) >= 2)
    }
}
