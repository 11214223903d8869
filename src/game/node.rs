//! A snapshot of one node, as plain data.

use super::Game;
use super::line::Lasting;
use crate::decimal::{integer, real};
use crate::go::{Color, Move, Point};
use crate::sgf::value::{self, unescape};
use crate::sgf::{Kind, NodeId, Prop, Property, Tree, Type};

/// Declares public plain data, which the wasm build also hands to JavaScript.
macro_rules! snapshot {
    ($($item:item)*) => {$(
        #[derive(Clone, Debug, PartialEq)]
        #[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
        #[cfg_attr(target_arch = "wasm32", serde(rename_all = "camelCase"), tsify(missing_as_null))]
        #[non_exhaustive]
        $item
    )*};
}

snapshot! {
    /// What a node says.
    pub struct Node {
        /// Moves and passes since the root.
        pub move_number: u32,
        /// The same, honouring `MN`.
        pub display_number: i32,
        /// The move of this node, if it has one.
        #[cfg_attr(target_arch = "wasm32", serde(rename = "move"))]
        pub played: Option<Move>,
        /// Empty when there is none.
        pub comment: String,
        /// Empty when there is none.
        pub name: String,
        /// The ways on from here; the first is the main line.
        pub children: Vec<Child>,
        /// Shapes and territory.
        pub marks: Vec<Mark>,
        /// Text on points.
        pub labels: Vec<Label>,
        /// Lines and arrows.
        pub lines: Vec<LineMark>,
        /// Judgements of the move and the position.
        pub annotations: Vec<Annotation>,
        /// The estimated score; positive favours Black.
        pub value: Option<f64>,
        /// Black's clock, as last given.
        pub black_clock: Option<Clock>,
        /// White's clock, as last given.
        pub white_clock: Option<Clock>,
        /// Whether `play` added this node.
        pub tried: bool,
    }

    /// One way on from a node.
    pub struct Child {
        /// Its move, if it has one.
        #[cfg_attr(target_arch = "wasm32", serde(rename = "move"))]
        pub played: Option<Move>,
        /// Empty when there is none.
        pub name: String,
    }

    /// A shape on a point.
    pub struct Mark {
        /// Which shape.
        #[cfg_attr(target_arch = "wasm32", serde(rename = "type"))]
        pub kind: MarkKind,
        /// Where.
        pub point: Point,
    }

    /// Text on a point.
    pub struct Label {
        /// Where.
        pub point: Point,
        /// Of any length.
        pub text: String,
    }

    /// A line between two points.
    pub struct LineMark {
        /// One end.
        pub from: Point,
        /// The other end.
        pub to: Point,
        /// Whether there is an arrowhead at `to`.
        pub arrow: bool,
    }

    /// A judgement of a move or a position.
    pub struct Annotation {
        /// Its SGF property: `TE`, `BM`, `DO`, `IT`, `GB`, `GW`, `DM`, `UC` or `HO`.
        #[cfg_attr(target_arch = "wasm32", tsify(type = "'TE'|'BM'|'DO'|'IT'|'GB'|'GW'|'DM'|'UC'|'HO'"))]
        pub id: &'static str,
        /// Whether it is emphasised, as in "very good".
        pub emphasized: bool,
    }

    /// A player's time.
    pub struct Clock {
        /// The seconds left.
        pub seconds: f64,
        /// In overtime, the moves or periods left.
        pub overtime: Option<i32>,
    }
}

/// The shapes of [`Mark`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, serde::Deserialize, tsify::Tsify))]
#[cfg_attr(target_arch = "wasm32", serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub enum MarkKind {
    /// `CR`
    Circle,
    /// `SQ`
    Square,
    /// `TR`
    Triangle,
    /// `MA`
    Cross,
    /// `SL`
    Selected,
    /// `TB`
    BlackTerritory,
    /// `TW`
    WhiteTerritory,
}

impl MarkKind {
    pub(crate) fn name(self) -> &'static str {
        ["circle", "square", "triangle", "cross", "selected", "blackTerritory", "whiteTerritory"]
            [self as usize]
    }

    pub(crate) fn is_shape(self) -> bool {
        !matches!(self, Self::BlackTerritory | Self::WhiteTerritory)
    }

    pub(crate) fn of(prop: Prop) -> Option<Self> {
        Some(match prop {
            Prop::CR => Self::Circle,
            Prop::SQ => Self::Square,
            Prop::TR => Self::Triangle,
            Prop::MA => Self::Cross,
            Prop::SL => Self::Selected,
            Prop::TB => Self::BlackTerritory,
            Prop::TW => Self::WhiteTerritory,
            _ => return None,
        })
    }
}

/// What a node draws on the board.
#[derive(Default)]
pub(crate) struct Markup {
    pub marks: Vec<Mark>,
    pub labels: Vec<Label>,
    pub lines: Vec<LineMark>,
}

impl Markup {
    pub fn of(tree: &Tree, id: NodeId) -> Self {
        let mut markup = Self::default();
        for property in tree.properties(id) {
            if property.prop == Prop::LB {
                markup.labels = labels_of(property);
            } else if let Some(kind) = MarkKind::of(property.prop) {
                for rect in property.values().filter_map(value::rect) {
                    for point in rect.points() {
                        markup.marks.push(Mark { kind, point });
                    }
                }
            } else if property.prop.value_type() == Type::PointPairs {
                for (from, to) in property.values().filter_map(value::point_pair) {
                    markup.lines.push(LineMark { from, to, arrow: property.prop == Prop::AR });
                }
            }
        }
        markup
    }
}

pub(crate) fn labels_of(property: Property) -> Vec<Label> {
    let mut labels = Vec::new();
    for (point, raw) in property.values().filter_map(value::label) {
        labels.push(Label { point, text: unescape(raw, Type::SimpleText) });
    }
    labels
}

fn children_of(tree: &Tree, id: NodeId) -> Vec<Child> {
    let mut children = Vec::new();
    for child in tree.children(id) {
        children.push(Child { played: tree.move_at(child), name: tree.text(child, Prop::N) });
    }
    children
}

impl Node {
    pub(super) fn at_cursor(game: &Game) -> Self {
        let tree = game.tree();
        let id = game.line().node();
        let frame = game.line().frame();
        let Markup { marks, labels, lines } = Markup::of(tree, id);
        let mut annotations = Vec::new();
        for Property { prop, raw, .. } in tree.properties(id) {
            if matches!(prop.kind(), Kind::MoveJudgement | Kind::PositionJudgement) || prop == Prop::HO {
                annotations.push(Annotation { id: prop.name(), emphasized: raw.as_bytes().contains(&b'2') });
            }
        }
        Self {
            move_number: frame.move_number,
            display_number: frame.display_number,
            played: tree.move_at(id),
            comment: tree.text(id, Prop::C),
            name: tree.text(id, Prop::N),
            children: children_of(tree, id),
            marks,
            labels,
            lines,
            annotations,
            value: real(tree.raw(id, Prop::V)),
            black_clock: clock(game, Color::Black),
            white_clock: clock(game, Color::White),
            tried: tree.is_tried(id),
        }
    }
}

fn clock(game: &Game, color: Color) -> Option<Clock> {
    let (lasting, time, overtime) = match color {
        Color::Black => (Lasting::BlackClock, Prop::BL, Prop::OB),
        Color::White => (Lasting::WhiteClock, Prop::WL, Prop::OW),
    };
    let id = game.line().setter(lasting);
    Some(Clock {
        seconds: real(game.tree().raw(id, time))?,
        overtime: integer(game.tree().raw(id, overtime)),
    })
}
