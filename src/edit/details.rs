//! A game's details. Each may be given only once on any line, in whichever node the file chose.

use super::dates::is_impossible;
use super::draft::prop_named;
use super::{Editing, Outcome, bad_edit};
use crate::decimal::{integer, real};
use crate::diagnostic::excerpt;
use crate::sgf::{Kind, NodeId, Prop, ROOT, Type, Walk, date};

impl Editing<'_> {
    fn holder_on_line(&self, prop: Prop) -> Option<NodeId> {
        self.game.line().info_nodes().iter().copied().rfind(|node| self.tree().has(*node, prop))
    }

    /// `top`, if it gives this detail, and the nodes below it that do.
    pub(super) fn holders_from(&self, top: NodeId, prop: Prop) -> Vec<NodeId> {
        let tree = self.tree();
        let mut walk = Walk::from(top);
        let holds = |node: &NodeId| !tree.raw(*node, prop).is_empty();
        std::iter::from_fn(|| walk.next_node(tree)).filter(holds).collect()
    }

    pub(super) fn refuse_second_mention(&self, prop: Prop) -> Outcome {
        let mut others = self.game.line().info_nodes().to_vec();
        others.extend(self.holders_from(self.node(), prop));
        if others.iter().any(|node| *node != self.node() && self.tree().has(*node, prop)) {
            return Err(bad_edit(&format!("Another node of this line gives {}: use setInfo.", prop.name())));
        }
        Ok(())
    }

    /// Where a detail goes that the line does not give yet.
    fn home_for(&mut self, prop: Prop) -> Outcome<NodeId> {
        let holders = self.holders_from(ROOT, prop);
        let line = self.game.line();
        // In a tree of several games, each has its details where it leaves the others.
        let own_start = line.turns.last().map(|turn| line.nodes()[turn.depth as usize]);
        let own = [own_start, Some(self.node())].into_iter().flatten();
        if let Some(node) =
            own.filter(|_| !holders.is_empty()).find(|node| self.holders_from(*node, prop).is_empty())
        {
            return Ok(node);
        }
        match holders[..] {
            [] => Ok(ROOT),
            [later] => self.write_detail(later, prop, "").map(|()| ROOT),
            _ => Err(bad_edit(&format!("Several later variations give {}: change it there.", prop.name()))),
        }
    }

    pub(super) fn write_detail(&mut self, node: NodeId, prop: Prop, text: &str) -> Outcome {
        let mut draft = self.draft(node);
        draft.set_text(prop, text);
        self.write(node, &draft)?;
        self.game.catch_up();
        Ok(())
    }

    /// Sets one of the game's details by its SGF name, such as `PB`, in the node that gives it. No text removes it.
    pub fn set_detail(&mut self, name: &str, text: &str) -> Outcome {
        let prop = prop_named(name);
        if prop.kind() != Kind::Info {
            return Err(bad_edit(&format!("“{}” is not one of a game’s details.", excerpt(name))));
        }
        let is_negative = prop != Prop::KM && text.starts_with('-');
        let is_number = matches!(prop.value_type(), Type::Real | Type::Number);
        if is_number && !text.is_empty() && (real(text).is_none() || is_negative) {
            return Err(bad_edit(&format!("{name} cannot be “{}”.", excerpt(text))));
        }
        if prop == Prop::HA && !text.is_empty() && integer(text).is_none() {
            return Err(bad_edit(&format!(
                "A handicap is a whole number of stones, not “{}”.",
                excerpt(text)
            )));
        }
        if prop == Prop::DT && is_impossible(text) {
            return Err(bad_edit(&format!("The date “{}” is not in the calendar.", excerpt(text))));
        }
        // A reader would put a date that it understands into this form, and list that as a repair.
        let text = (prop == Prop::DT).then(|| date(text)).flatten().unwrap_or_else(|| text.to_owned());
        let node = match self.holder_on_line(prop) {
            Some(node) if !self.tree().raw(node, prop).is_empty() => node,
            Some(blank) => {
                self.write_detail(blank, prop, "")?;
                return self.set_detail(name, &text);
            }
            None if text.is_empty() => return Ok(()),
            None => self.home_for(prop)?,
        };
        if prop == Prop::HA && self.tree().text(node, prop) != text {
            return self.change_handicap(node, &text);
        }
        self.write_detail(node, prop, &text)
    }
}
