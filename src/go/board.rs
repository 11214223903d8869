use super::{Color, Move, Point, PointSet, Rect, Rules, Size};

/// The stones on the board and the prisoners taken.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    size: Size,
    stones: [PointSet; 2],
    tally: Tally,
}

/// Stones of one colour that are joined along the lines. Points are listed row by row.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
#[non_exhaustive]
pub struct Chain {
    /// Their colour.
    pub color: Color,
    /// Where they are.
    pub stones: Vec<Point>,
    /// The empty points next to them.
    pub liberties: Vec<Point>,
}

/// Whether a player may play on a point, and if not, why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(target_arch = "wasm32", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Legality {
    /// They may.
    Legal,
    /// There is a stone on it.
    Occupied,
    /// The stone would take nothing and have no liberty, and the game's rules forbid that.
    Suicide,
    /// It would retake a ko at once.
    Ko,
    /// The board has no such point.
    OffBoard,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
struct Tally {
    captures: [u32; 2],
    /// The move that would retake a ko at once.
    ko: Option<Move>,
}

/// What a board needs in order to undo its steps.
#[derive(Clone, Default)]
pub(crate) struct Journal(Vec<JournalEntry>);

#[derive(Clone, Copy)]
enum JournalEntry {
    Step(Tally),
    Row { y: u8, before: [u64; 2] },
}

impl Journal {
    pub fn len(&self) -> usize {
        self.0.len()
    }
}

#[cfg(feature = "search")]
impl Journal {
    /// Empties the journal, and gives each row that was written to.
    pub fn drain_rows(&mut self) -> impl Iterator<Item = u8> {
        self.0.drain(..).filter_map(|change| match change {
            JournalEntry::Row { y, .. } => Some(y),
            JournalEntry::Step(_) => None,
        })
    }
}

impl Board {
    pub(crate) fn new(size: Size) -> Self {
        Self { size, stones: Default::default(), tally: Tally::default() }
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    /// The number of columns.
    pub fn width(&self) -> u8 {
        self.size.width
    }

    /// The number of rows.
    pub fn height(&self) -> u8 {
        self.size.height
    }

    /// The stone on `point`, if any.
    pub fn stone(&self, point: Point) -> Option<Color> {
        if self.stones[0].contains(point) {
            Some(Color::Black)
        } else {
            self.stones[1].contains(point).then_some(Color::White)
        }
    }

    #[cfg(feature = "engine")]
    pub(crate) fn stones(&self, color: Color) -> &PointSet {
        &self.stones[color as usize]
    }

    #[cfg(feature = "engine")]
    pub(crate) fn empty_points(&self) -> PointSet {
        let mut all = PointSet::default();
        all.add(self.size.rect());
        all.without(&self.stones[0].or(&self.stones[1]))
    }

    /// How many stones `color` has taken.
    pub fn captures(&self, color: Color) -> u32 {
        self.tally.captures[color as usize]
    }

    /// Whether the last move took a ko.
    pub(crate) fn has_ko(&self) -> bool {
        self.tally.ko.is_some()
    }

    /// Whether every point of `rect` already holds `stone`.
    pub(crate) fn holds(&self, rect: Rect, stone: Option<Color>) -> bool {
        match stone {
            Some(color) => self.stones[color as usize].covers(rect),
            None => !self.stones[0].overlaps(rect) && !self.stones[1].overlaps(rect),
        }
    }

    /// Starts a run of changes that one [`Self::undo_step`] takes back.
    pub(crate) fn begin_step(&self, journal: &mut Journal) {
        journal.0.push(JournalEntry::Step(self.tally));
    }

    pub(crate) fn undo_step(&mut self, journal: &mut Journal) {
        while let Some(change) = journal.0.pop() {
            match change {
                JournalEntry::Row { y, before } => self.set_row(y.into(), before),
                JournalEntry::Step(tally) => return self.tally = tally,
            }
        }
    }

    /// Black's stones and White's, with a bit for each column.
    #[inline(always)]
    pub(crate) fn row(&self, y: u8) -> [u64; 2] {
        [self.stones[0].rows[usize::from(y)], self.stones[1].rows[usize::from(y)]]
    }

    /// Does what `play` would, without a journal, for a move that is known to take nothing.
    #[cfg(feature = "search")]
    #[inline(always)]
    pub(crate) fn add_stone(&mut self, color: Color, point: Point) {
        self.stones[color as usize].rows[usize::from(point.y)] |= 1 << point.x;
        self.tally.ko = None;
    }

    fn set_row(&mut self, y: usize, row: [u64; 2]) {
        [self.stones[0].rows[y], self.stones[1].rows[y]] = row;
    }

    /// Overwrites a block of points. Nothing is captured.
    pub(crate) fn set(&mut self, rect: Rect, stone: Option<Color>, journal: &mut Journal) {
        self.tally.ko = None;
        let mask = rect.row_mask();
        for y in rect.row_range() {
            let before = self.row(y as u8);
            let mut row = [before[0] & !mask, before[1] & !mask];
            if let Some(color) = stone {
                row[color as usize] |= mask;
            }
            journal.0.push(JournalEntry::Row { y: y as u8, before });
            self.set_row(y, row);
        }
    }

    /// Executes a move as records do: over any stone, through any ko, and with suicide.
    pub(crate) fn play(&mut self, Move { color, point }: Move, journal: &mut Journal) {
        let Some(point) = point else { return self.tally.ko = None };
        self.set(Rect::at(point), Some(color), journal);
        let mut taken = 0;
        let mut last_taken = point;
        let mut is_surrounded = true;
        for neighbour in point.neighbours() {
            if self.stone(neighbour) == Some(color.opponent()) {
                let count = self.remove_if_dead(neighbour, color.opponent(), journal);
                taken += count;
                last_taken = if count > 0 { neighbour } else { last_taken };
            } else if self.size.contains(neighbour) {
                is_surrounded = false;
            }
        }
        if taken == 0 {
            self.remove_if_dead(point, color, journal);
        } else if taken == 1 && is_surrounded {
            self.tally.ko = Some(Move { color: color.opponent(), point: Some(last_taken) });
        }
    }

    /// Removes the chain at `start` if it has no liberty; returns how many stones went.
    fn remove_if_dead(&mut self, start: Point, color: Color, journal: &mut Journal) -> u32 {
        if start.neighbours().into_iter().any(|next| self.stone(next).is_none() && self.size.contains(next)) {
            return 0;
        }
        let Some((mut chain, count)) = self.flood(start, color, &mut |_| false) else { return 0 };
        while let Some(rect) = chain.take_rect() {
            self.set(rect, None, journal);
        }
        let captures = &mut self.tally.captures[color.opponent() as usize];
        *captures = captures.saturating_add(count);
        count
    }

    /// The chain at `start` and its size, for as long as `at_liberty` says to go on at each of its liberties.
    #[inline]
    fn flood(
        &self,
        start: Point,
        color: Color,
        at_liberty: &mut dyn FnMut(Point) -> bool,
    ) -> Option<(PointSet, u32)> {
        let mut chain = PointSet::default();
        let mut pending = Vec::new();
        let mut count = 0;
        chain.insert(start);
        let mut next = Some(start);
        while let Some(stone) = next {
            count += 1;
            for neighbour in stone.neighbours() {
                match self.stone(neighbour) {
                    None if self.size.contains(neighbour) && !at_liberty(neighbour) => return None,
                    Some(found) if found == color && chain.insert(neighbour) => pending.push(neighbour),
                    _ => {}
                }
            }
            next = pending.pop();
        }
        Some((chain, count))
    }

    /// The stones that are joined to the one on `point`, if there is one.
    pub fn chain(&self, point: Point) -> Option<Chain> {
        let color = self.stone(point)?;
        let mut liberties = PointSet::default();
        let (stones, _) = self.flood(point, color, &mut |liberty| {
            liberties.insert(liberty);
            true
        })?;
        let listed =
            |set: &PointSet| self.size.rect().points().filter(|point| set.contains(*point)).collect();
        Some(Chain { color, stones: listed(&stones), liberties: listed(&liberties) })
    }

    /// The board after a move that a player may make under any rules, or why it may not be made.
    pub(crate) fn after_legal(&self, candidate: Move) -> Result<Self, Legality> {
        self.after_legal_under(candidate, &Rules::default)
    }

    /// The rules are asked for only if the move is a suicide.
    pub(crate) fn after_legal_under(
        &self,
        candidate: Move,
        rules: &dyn Fn() -> Rules,
    ) -> Result<Self, Legality> {
        let mut board = self.clone();
        let Some(point) = candidate.point else { return Ok(board) };
        if !self.size.contains(point) {
            return Err(Legality::OffBoard);
        } else if self.stone(point).is_some() {
            return Err(Legality::Occupied);
        } else if self.tally.ko == Some(candidate) {
            return Err(Legality::Ko);
        }
        board.play(candidate, &mut Journal::default());
        // A lone stone's suicide would only repeat the position.
        let is_legal =
            board.stone(point).is_some() || (board.stones != self.stones && rules().allows_suicide());
        if is_legal { Ok(board) } else { Err(Legality::Suicide) }
    }
}
