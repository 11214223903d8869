//! Turning a problem and swapping its colours, so that a student learns the shape and not the place.

use super::wording::{self, Needs};
use crate::Game;
use crate::decimal::real;
use crate::go::{Color, Point, Size};
use crate::sgf::{Kind, NodeId, Prop, Tree, Type, Walk, value};

/// Any mix of these bits, so a random number gives a random one.
#[derive(Clone, Copy, Default)]
pub struct Variety(pub u8);

const FLIP_ACROSS: u8 = 1;
const FLIP_DOWN: u8 = 2;
const SWAP_AXES: u8 = 4;
const SWAP_COLORS: u8 = 8;

impl Variety {
    fn has(self, bit: u8) -> bool {
        self.0 & bit != 0
    }

    fn point(self, Point { x, y }: Point, size: Size) -> Point {
        let x = if self.has(FLIP_ACROSS) { size.width - 1 - x } else { x };
        let y = if self.has(FLIP_DOWN) { size.height - 1 - y } else { y };
        if self.has(SWAP_AXES) && size.width == size.height { Point::new(y, x) } else { Point::new(x, y) }
    }

    /// The node's properties in this variety. Adds what would make that false to `needs`.
    fn node(self, tree: &Tree, node: NodeId, needs: &mut Needs) -> String {
        let mut out = String::new();
        let is_swapped = self.has(SWAP_COLORS);
        for property in tree.properties(node) {
            let prop = property.prop;
            let other = prop.for_other_color().filter(|_| is_swapped && prop.kind() != Kind::Info);
            out.push_str(other.map_or(property.name, |other| other.name()));
            for raw in property.values() {
                let mut changed =
                    value::moved(raw, prop.value_type(), tree.size, &|at| self.point(at, tree.size));
                match prop {
                    Prop::C | Prop::N | Prop::GC | Prop::GN => {
                        let is_prose = prop.value_type() == Type::Text;
                        let swapped = wording::read(&value::unescape(raw, Type::Text), is_prose, needs);
                        changed = is_swapped.then(|| value::escape(&swapped));
                    }
                    // A label of one letter is only a name.
                    Prop::LB if raw.len() > 4 => {
                        let text = raw.get(3..).unwrap_or("");
                        needs.colors |= wording::read(text, false, needs) != text;
                    }
                    Prop::PL if is_swapped => {
                        changed = Color::from_letter(raw).map(|color| color.opponent().letter().into());
                    }
                    // These belong to a game, or to its score.
                    Prop::PB | Prop::PW => needs.colors |= !matches!(raw, "Black" | "White"),
                    Prop::RE | Prop::KM | Prop::HA | Prop::V => needs.colors |= real(raw) != Some(0.0),
                    _ => {}
                }
                out.push_str(&format!("[{}]", changed.as_deref().unwrap_or(raw)));
            }
        }
        out
    }
}

impl Game {
    /// Shows the problem at the cursor in this variety, as far as its words allow.
    pub(super) fn apply_variety(&mut self, Variety(wanted): Variety) {
        let mut nodes = self.line().nodes().to_vec();
        let mut walk = Walk::from(self.line().node());
        nodes.pop();
        while let Some(node) = walk.next_node(self.tree()) {
            nodes.push(node);
        }
        let mut needs = Needs::default();
        for &node in &nodes {
            Variety(0).node(self.tree(), node, &mut needs);
        }
        let turns = if needs.places { 0 } else { FLIP_ACROSS | FLIP_DOWN | SWAP_AXES };
        let variety = Variety(wanted & (turns | if needs.colors { 0 } else { SWAP_COLORS }));
        for &node in &nodes {
            self.record.replace_temporarily(node, variety.node(self.record.tree(), node, &mut needs));
        }
        self.cursor.catch_up(&self.record);
    }

    #[doc(hidden)]
    pub fn revert_temporary_edits(&mut self) {
        self.record.revert_temporary_edits();
        self.cursor.catch_up(&self.record);
    }
}
