//! Reading a whole record without a cursor: every node, and every property.

use super::Game;
use super::line::Turn;
use super::path::path_text;
use crate::go::Move;
use crate::sgf::value::unescape;
use crate::sgf::{NodeId, Property, ROOT, Tree, Visit, Walk};

pub(super) fn values_of(property: Property, is_raw: bool) -> Vec<String> {
    let value_type = property.prop.value_type();
    property.values().map(|raw| if is_raw { raw.to_owned() } else { unescape(raw, value_type) }).collect()
}

/// Each property's name and values, in the node's order.
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(type = "Record<string, string[]>"))]
#[doc(hidden)]
pub struct Properties(pub Vec<(String, Vec<String>)>);

impl Properties {
    pub(crate) fn of(tree: &Tree, node: NodeId, is_raw: bool) -> Self {
        Self(
            tree.properties(node)
                .map(|property| (property.name.into(), values_of(property, is_raw)))
                .collect(),
        )
    }
}

#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(target_arch = "wasm32", serde(rename_all = "camelCase"), tsify(missing_as_null))]
#[doc(hidden)]
pub struct ListedNode {
    #[cfg_attr(target_arch = "wasm32", serde(skip))]
    pub node: NodeId,
    pub path: String,
    pub move_number: u32,
    #[cfg_attr(target_arch = "wasm32", serde(rename = "move"))]
    pub played: Option<Move>,
    pub properties: Properties,
}

/// Visits the nodes in the order of the file. It has a copy of the tree, so edits do not disturb it.
#[doc(hidden)]
pub struct Survey {
    tree: Tree,
    walk: Walk,
    /// For each node above, its move number and how many of its children have been entered.
    open: Vec<(u32, u32)>,
    turns: Vec<Turn>,
}

impl Survey {
    pub(crate) fn of(tree: &Tree) -> Self {
        Self { tree: tree.clone(), walk: Walk::from(ROOT), open: Vec::new(), turns: Vec::new() }
    }
}

impl Game {
    #[doc(hidden)]
    pub fn properties(&self, is_raw: bool) -> Properties {
        Properties::of(self.tree(), self.line().node(), is_raw)
    }

    #[doc(hidden)]
    pub fn survey(&self) -> Survey {
        Survey::of(self.tree())
    }
}

impl Iterator for Survey {
    type Item = ListedNode;

    fn next(&mut self) -> Option<ListedNode> {
        let node = loop {
            let Visit::Enter(node) = self.walk.step(&self.tree)? else {
                self.open.pop();
                self.turns.pop_if(|turn| turn.depth as usize == self.open.len());
                continue;
            };
            break node;
        };
        let depth = self.open.len();
        let played = self.tree.move_at(node);
        let mut move_number = u32::from(played.is_some());
        if let Some((before, entered)) = self.open.last_mut() {
            if *entered > 0 {
                self.turns.push(Turn { depth: depth as u32, index: *entered });
            }
            *entered += 1;
            move_number += *before;
        }
        self.open.push((move_number, 0));
        Some(ListedNode {
            node,
            path: path_text(&self.turns, depth),
            move_number,
            played,
            properties: Properties::of(&self.tree, node, false),
        })
    }
}
