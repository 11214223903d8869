//! One of their nodes, added to ours. No word of either is lost; where marks or judgements disagree, ours stand.

use super::Merging;
use crate::edit::draft::{Draft, prop_named};
use crate::edit::markup::MARKS;
use crate::edit::other_details::{Details, agree};
use crate::edit::{Outcome, check};
use crate::review::is_analysis_property;
use crate::sgf::value::unescape;
use crate::sgf::{Kind, NodeId, Prop, ROOT, Type};

/// Two labels on one point become `A/B`.
fn add_labels(labels: &mut Vec<String>, theirs: &[String]) {
    for label in theirs {
        let Some((place, text)) = label.split_at_checked("aa:".len()) else { continue };
        match labels.iter_mut().find(|own| own.starts_with(place)) {
            None => labels.push(label.clone()),
            Some(own) if format!("/{}/", &own[place.len()..]).contains(&format!("/{text}/")) => {}
            Some(own) => own.extend(["/", text]),
        }
    }
}

fn add_property(ours: &mut Draft, theirs: &Draft, name: &str) {
    let prop = prop_named(name);
    let given = theirs.named(name);
    let mut values = ours.named(name).to_vec();
    let new_values =
        || given.iter().filter(|raw| !ours.named(name).contains(raw)).cloned().collect::<Vec<_>>();
    match prop.value_type() {
        _ if matches!(prop.kind(), Kind::Move | Kind::Root | Kind::Info) || prop.changes_stones() => {}
        _ if MARKS.contains(&prop) => {
            for point in theirs.points(prop) {
                if !MARKS.iter().any(|mark| ours.has_point(*mark, point)) {
                    ours.place(point, Some(prop), &[prop]);
                }
            }
        }
        _ if values.iter().all(String::is_empty) => ours.set_named(name, given.to_vec()),
        _ if values == given || is_analysis_property(name) => {}
        Type::Text | Type::SimpleText => ours.add_text(Prop::C, &theirs.read_text(prop)),
        Type::Figure => {
            let figure = unescape(&given[0], Type::Figure);
            ours.add_text(Prop::C, figure.split_once(':').map_or("", |(_, name)| name));
        }
        Type::Labels if prop == Prop::LB => {
            add_labels(&mut values, given);
            ours.set(prop, values);
        }
        Type::Labels => {
            let is_free = |raw: &String| !values.iter().any(|own| own.get(..2) == raw.get(..2));
            let free: Vec<_> = new_values().into_iter().filter(is_free).collect();
            ours.set(prop, [values, free].concat());
        }
        Type::PointPairs | Type::Opaque => ours.set_named(name, [values, new_values()].concat()),
        _ => {}
    }
}

impl Merging<'_, '_> {
    /// `above` has the details of the line above our node.
    pub(super) fn absorb(&mut self, node: NodeId, original: NodeId, above: &Details) -> Outcome {
        let tree = self.editing.tree();
        if tree.node_text(node) == self.source.node_text(original) {
            return Ok(());
        }
        let theirs = Draft::of(self.source.node_text(original));
        let mut ours = self.editing.draft(node);
        for (name, _) in &theirs.entries {
            let mut both = ours.clone();
            add_property(&mut both, &theirs, name);
            if both != ours && check::replacement(tree, node, &both).is_ok() {
                ours = both;
            }
        }
        let mut homeless = Vec::new();
        for (prop, text) in Details::of(&theirs).iter().cloned() {
            let holders = self.editing.holders_from(node, prop);
            let own = above.get(prop).map(String::from).or_else(|| Some(tree.text(*holders.first()?, prop)));
            match own {
                Some(own) if agree(&own, &text) => {}
                None if self.is_same_game && node == ROOT => ours.set(prop, theirs.values(prop).to_vec()),
                Some(_) if self.is_same_game && prop == Prop::GC && holders == [node] => {
                    ours.add_text(prop, &text)
                }
                _ => homeless.push((prop, text)),
            }
        }
        Details::from_iter(homeless).note_in(&mut ours);
        self.editing.write_unchecked(node, &ours)
    }
}
