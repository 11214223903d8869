//! Points that a node names twice. The later mention wins, as in programs that apply them in turn.

use super::{Context, Draft, repeats};
use crate::diagnostic::{Code, Notes};
use crate::go::PointSet;
use crate::sgf::{Kind, Prop, Type, value};

/// One property that stands for all those that may not share a point with `prop`.
fn rival_group(prop: Prop) -> Prop {
    match prop.kind() {
        Kind::Setup => Prop::AB,
        Kind::Mark => Prop::CR,
        Kind::Territory => Prop::TB,
        _ => prop,
    }
}

pub(super) fn remove_overlaps(draft: &mut Draft, context: &mut Context) {
    let mut groups_done = 0_u128;
    let count = draft.entries.len();
    for index in 0..count {
        let prop = draft.entries[index].prop;
        let value_type = prop.value_type();
        context.has_points |= value_type == Type::Move;
        if !value_type.is_list() || value_type == Type::Opaque {
            continue;
        }
        context.has_points = true;
        let group_bit = 1 << rival_group(prop) as u32;
        if groups_done & group_bit != 0 {
            continue;
        }
        groups_done |= group_bit;
        match value_type {
            Type::PointPairs => remove_repeated_pairs(draft, prop, &mut context.notes),
            _ => remove_overlaps_in(draft, rival_group(prop), &mut context.notes),
        }
    }
    if draft.entries.len() > count {
        // The repeats were noted the first time.
        repeats::gather(draft, &mut Notes::default());
    }
}

fn remove_overlaps_in(draft: &mut Draft, group: Prop, notes: &mut Notes) {
    let mut taken = PointSet::default();
    let mut own = PointSet::default();
    let mut owner = Prop::Unknown;
    let mut empty_value = None;
    let mut kept_labels = Vec::new();
    for index in (0..draft.entries.len()).rev() {
        let entry = &draft.entries[index];
        let prop = entry.prop;
        let at = entry.at;
        if entry.is_dropped || rival_group(prop) != group || !prop.value_type().is_list() {
            continue;
        }
        let rect = value::rect(if prop.value_type() == Type::Labels {
            entry.value.get(..2).unwrap_or("")
        } else {
            &entry.value
        });
        // `[]` means "no points", and so must stand alone.
        if std::mem::replace(&mut owner, prop) != prop {
            own = PointSet::default();
            empty_value = rect.is_none().then_some(index);
        } else if let Some(empty) = if rect.is_none() { Some(index) } else { empty_value.take() } {
            draft.drop(empty, notes, Code::BadValue.warning_if(false));
        }
        let Some(rect) = rect else { continue };
        if taken.overlaps(rect) {
            // A label is the same only if its text is.
            let is_relabelled = prop.value_type() == Type::Labels
                && kept_labels
                    .iter()
                    .all(|later: &usize| draft.entries[*later].value != draft.entries[index].value);
            let finding = match own.overlaps(rect) {
                true => Code::RepeatedPoint.warning_if(is_relabelled),
                false => Code::ConflictingPoint.into(),
            };
            draft.drop(index, notes, finding);
            let mut rest = PointSet::default();
            rest.add(rect);
            rest.remove_all(&taken);
            while let Some(part) = rest.take_rect() {
                draft.add(prop, value::rect_text(part), at);
            }
        } else if prop.value_type() == Type::Labels {
            kept_labels.push(index);
        }
        taken.add(rect);
        own.add(rect);
    }
}

fn remove_repeated_pairs(draft: &mut Draft, prop: Prop, notes: &mut Notes) {
    // A line has no direction.
    let key = |index: usize| {
        let entry = &draft.entries[index];
        let (from, to) =
            value::point_pair(&entry.value).filter(|_| entry.prop == prop && !entry.is_dropped)?;
        let [from, to] = [from, to].map(|point| u32::from(point.x) << 8 | u32::from(point.y));
        Some(if prop == Prop::LN && from > to { to << 16 | from } else { from << 16 | to })
    };
    let mut pairs: Vec<_> = (0..draft.entries.len()).filter_map(|index| Some((key(index)?, index))).collect();
    pairs.sort_by_cached_key(|(key, _)| *key as usize);
    for same in pairs.chunk_by(|a, b| a.0 == b.0) {
        for (_, index) in &same[1..] {
            draft.drop(*index, notes, Code::RepeatedPoint);
        }
    }
}
