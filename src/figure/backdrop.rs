//! What lasts from node to node: a figure's name and flags, the visible and dimmed points, a diagram's extras.

use super::bounds::{LONGEST_CAPTION, shortened};
use super::links::safe_links;
use crate::decimal::integer;
use crate::game::{Label, Lasting, Line, labels_of};
use crate::go::PointSet;
use crate::sgf::value::unescape;
use crate::sgf::{NodeId, Prop, ROOT, Tree, Type, figure_flags};

/// It can be carried along a line, so that a run of figures reads a long node once.
#[derive(Default)]
pub(super) struct Backdrop {
    /// The nodes that the first five were read from.
    setters: [Option<NodeId>; 4],
    /// `FG`'s; `None` when they are ours to choose.
    pub flags: Option<i32>,
    pub caption: String,
    pub numbering: Option<i32>,
    pub visible: PointSet,
    pub dimmed: PointSet,
    pub stars: PointSet,
    pub holes: PointSet,
    pub wildcards: Vec<Label>,
    pub links: Vec<Label>,
}

impl Backdrop {
    pub fn of(tree: &Tree) -> Self {
        let labels = |prop| tree.get(ROOT, prop).map(labels_of).unwrap_or_default();
        Self {
            stars: tree.points(ROOT, Prop::WIKISTAR),
            holes: tree.points(ROOT, Prop::WIKIHOLE),
            wildcards: labels(Prop::WIKIWILD),
            links: safe_links(labels(Prop::WIKILINK), ""),
            ..Self::default()
        }
    }

    /// Makes it that of the end of `line`.
    pub fn follow(&mut self, tree: &Tree, line: &Line) {
        for (index, lasting) in
            [Lasting::Figure, Lasting::Numbering, Lasting::View, Lasting::Dimmed].into_iter().enumerate()
        {
            let node = line.setter(lasting);
            match lasting {
                _ if self.setters[index].replace(node) == Some(node) => {}
                Lasting::Figure => {
                    let (flags, name) = tree.raw(node, Prop::FG).split_once(':').unwrap_or_default();
                    self.flags = integer(flags).filter(|flags| flags & figure_flags::DEFAULTS == 0);
                    self.caption = shortened(&unescape(name, Type::SimpleText), LONGEST_CAPTION);
                }
                Lasting::Numbering => self.numbering = tree.integer(node, Prop::PM),
                Lasting::View => self.visible = tree.points(node, Prop::VW),
                _ => self.dimmed = tree.points(node, Prop::DD),
            }
        }
    }

    pub fn has_flag(&self, flag: i32) -> bool {
        self.flags.is_some_and(|flags| flags & flag != 0)
    }
}
