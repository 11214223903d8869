//! What is searched for, and the different ways that it can lie. Knows nothing of games.

use super::symmetry::Symmetry;
use crate::Error;
use crate::formats::diagram::drawing::Drawing;
use crate::formats::diagram::symbols::meaning;
use crate::go::{Color, Move, Point, Rect, Size};
use std::ops::Range;

/// What may be on a point: a bit for each `Color::number`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Allowed(u8);

impl Allowed {
    pub const ANYTHING: Self = Self(0b111);

    pub fn only(stone: Option<Color>) -> Self {
        Self(1 << Color::number(stone))
    }

    fn drawn_as(symbol: u8) -> Self {
        match symbol {
            b'?' | b'_' => Self::ANYTHING,
            b'A' => Self(0b011),
            b'V' => Self(0b101),
            b'*' => Self(0b110),
            _ => Self::only(meaning(symbol).0),
        }
    }

    pub fn symbol(self) -> u8 {
        b"?.XAOV*?"[usize::from(self.0 & 7)]
    }

    #[inline(always)]
    pub fn has(self, stone_number: u32) -> bool {
        u32::from(self.0) >> stone_number & 1 == 1
    }

    /// The colour of the stone that must be there, if only one will do.
    pub fn stone(self) -> Option<Color> {
        [Color::Black, Color::White].into_iter().find(|color| self == Self::only(Some(*color)))
    }

    fn swapped(self) -> Self {
        Self(self.0 & 1 | (self.0 & 2) << 1 | (self.0 & 4) >> 1)
    }
}

/// Where a point is in a list that goes row by row.
#[inline(always)]
pub(super) fn index_of(point: Point, size: Size) -> usize {
    usize::from(point.y) * usize::from(size.width) + usize::from(point.x)
}

pub(super) fn area(size: Size) -> usize {
    usize::from(size.width) * usize::from(size.height)
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct Pattern {
    pub size: Size,
    /// Whether it lies on the board's edge on the left, the right, the top and the bottom.
    edges: [bool; 4],
    points: Vec<Allowed>,
}

/// How a pattern was turned to match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Turn {
    pub symmetry: Symmetry,
    pub is_swapped: bool,
}

/// Where on a board a pattern lies, and how.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Placement {
    pub area: Rect,
    pub turn: Turn,
}

impl Turn {
    /// A colour of the game as the pattern has it, or the other way about.
    pub fn color(self, color: Color) -> Color {
        if self.is_swapped { color.opponent() } else { color }
    }
}

impl Placement {
    /// How many values `key` has.
    #[cfg(target_arch = "wasm32")]
    pub const KEYS: usize = 16 * (Size::MAX as usize).pow(2);

    /// Tells the placements of one pattern apart.
    #[cfg(target_arch = "wasm32")]
    pub fn key(self) -> usize {
        let turn = usize::from(self.turn.symmetry.0) + 8 * usize::from(self.turn.is_swapped);
        16 * index_of(self.area.top_left(), Size::square(Size::MAX)) + turn
    }

    /// A move of the game in the frame and colours of a pattern of `size`, if it is inside.
    #[inline]
    pub fn in_pattern(self, played: Move, size: Size) -> Option<(Color, Point)> {
        let point = played.point.filter(|point| self.area.contains(*point))?;
        let inside = Point::new(point.x - self.area.left, point.y - self.area.top);
        Some((self.turn.color(played.color), self.turn.symmetry.undo(inside, size)))
    }
}

impl Pattern {
    pub fn read(text: &str) -> Result<Self, Error> {
        let Drawing { size, edges, symbols } = Drawing::read(text)?;
        Ok(Self { size, edges, points: symbols.into_iter().map(Allowed::drawn_as).collect() })
    }

    /// The `$$` text for a part of a position. It has an edge wherever it reaches the first line.
    pub fn text_of(board: Size, area: Rect, symbol: impl Fn(Point) -> u8) -> String {
        let left = if area.left == 0 { " |" } else { "" };
        let right = if area.right == board.width - 1 { " |" } else { "" };
        let dashes = "-".repeat(2 * usize::from(area.width()) + left.len() + right.len() - 1);
        let edge = |is_drawn: bool| if is_drawn { ["\n$$ ", &dashes].concat() } else { String::new() };
        let mut text = ["$$", &edge(area.top == 0)].concat();
        for y in area.top..=area.bottom {
            text.extend(["\n$$", left]);
            for x in area.left..=area.right {
                text.extend([' ', char::from(symbol(Point::new(x, y)))]);
            }
            text.push_str(right);
        }
        text + &edge(area.bottom == board.height - 1)
    }

    /// Row by row.
    pub(super) fn points(&self) -> impl Iterator<Item = (Point, Allowed)> {
        self.size.rect().points().zip(self.points.iter().copied())
    }

    #[inline(always)]
    pub(super) fn allowed_at(&self, point: Point) -> Option<Allowed> {
        self.size.contains(point).then(|| self.points[index_of(point, self.size)])
    }

    fn turned(&self, Turn { symmetry, is_swapped }: Turn) -> Self {
        let size = symmetry.size(self.size);
        let mut points = self.points.clone();
        for (point, allowed) in self.points() {
            points[index_of(symmetry.apply(point, self.size), size)] =
                if is_swapped { allowed.swapped() } else { allowed };
        }
        Self { size, edges: symmetry.sides(self.edges), points }
    }

    /// Each different way that it can lie, by the first turn that gives it.
    pub(super) fn variants(&self, swaps_colors: bool) -> Vec<(Turn, Self)> {
        let mut variants: Vec<(Turn, Self)> = Vec::new();
        for is_swapped in [false, true].into_iter().take(1 + usize::from(swaps_colors)) {
            for turn in Symmetry::all().map(|symmetry| Turn { symmetry, is_swapped }) {
                let turned = self.turned(turn);
                if variants.iter().all(|(_, known)| *known != turned) {
                    variants.push((turn, turned));
                }
            }
        }
        variants
    }

    pub(super) fn is_colorless(&self) -> bool {
        self.points.iter().all(|allowed| allowed.swapped() == *allowed)
    }

    /// The symmetries that leave it as it is.
    pub(super) fn own_symmetries(&self) -> Vec<Symmetry> {
        Symmetry::all()
            .filter(|&symmetry| self.turned(Turn { symmetry, is_swapped: false }) == *self)
            .collect()
    }

    /// The columns and the rows of a board where its top left may lie.
    pub fn origins(&self, board: Size) -> [Range<u8>; 2] {
        let [left, right, top, bottom] = self.edges;
        [
            starts(self.size.width, board.width, left, right),
            starts(self.size.height, board.height, top, bottom),
        ]
    }

    /// The block that it covers when it lies as near the middle of a board as it may.
    pub(super) fn middle_area(&self, board: Size) -> Option<Rect> {
        let middle = |starts: Range<u8>| (!starts.is_empty()).then(|| (starts.start + starts.end - 1) / 2);
        let [x, y] = self.origins(board).map(middle);
        Some(self.area_at(Point::new(x?, y?)))
    }

    /// The block that it covers with its top left on `origin`.
    pub fn area_at(&self, origin: Point) -> Rect {
        let Point { x, y } = origin;
        Rect { left: x, top: y, right: x + self.size.width - 1, bottom: y + self.size.height - 1 }
    }
}

/// Along one axis. A side with an edge is on the first line, and a side without one never is.
fn starts(length: u8, lines: u8, has_near_edge: bool, has_far_edge: bool) -> Range<u8> {
    match (lines.checked_sub(length), has_near_edge, has_far_edge) {
        (Some(0), true, true) | (Some(1..), true, false) => 0..1,
        (Some(spare @ 1..), false, true) => spare..spare + 1,
        (Some(spare), false, false) => 1..spare,
        _ => 0..0,
    }
}
