//! Properties that a node gives twice, and values beyond the one that a property takes.

use super::Draft;
use super::values::with_plain_spaces;
use crate::diagnostic::{Code, Notes};
use crate::sgf::{Kind, Prop, Type};
use std::collections::BTreeMap;

/// Leaves each property once, with as many values as it takes.
pub(super) fn merge(draft: &mut Draft, notes: &mut Notes) {
    if may_repeat(draft) || !draft.leftovers.is_empty() {
        gather(draft, notes);
        merge_surplus_values(draft, notes);
    }
}

/// Puts the values of each property next to each other, where it first appears.
pub(super) fn gather(draft: &mut Draft, notes: &mut Notes) {
    let entries = &draft.entries;
    // For each name, its first entry, and whether the name has been written out yet.
    let mut seen = BTreeMap::new();
    let mut first_of_name = Vec::new();
    let mut has_repeats = draft.is_changed;
    for (index, entry) in entries.iter().enumerate() {
        let (first, is_named) = seen.entry(&*entry.name).or_insert((index, false));
        first_of_name.push(*first);
        if entry.is_first && std::mem::replace(is_named, true) {
            has_repeats = true;
            if entry.prop.value_type().is_list() {
                entry.note(notes, Code::RepeatedProperty);
            }
        }
    }
    if has_repeats {
        let mut order: Vec<usize> = (0..entries.len()).collect();
        order.sort_by_cached_key(|index| first_of_name[*index]);
        draft.entries = order.into_iter().map(|index| entries[index].clone()).collect();
        draft.is_changed = true;
    }
}

/// False for nearly every node, which is then spared the rest of this file.
fn may_repeat(draft: &Draft) -> bool {
    let mut seen = 0_u128;
    let mut previous = Prop::Unknown;
    for entry in &draft.entries {
        let continues_list = !entry.is_first && entry.prop == previous && entry.prop.value_type().is_list();
        let bit = 1 << entry.prop as u32;
        if seen & bit != 0 && !continues_list {
            return true;
        }
        (seen, previous) = (seen | bit, entry.prop);
    }
    false
}

/// Joins surplus text, moves surplus game details to the game comment, and drops the rest.
fn merge_surplus_values(draft: &mut Draft, notes: &mut Notes) {
    let mut kept: Option<usize> = None;
    for index in 0..draft.entries.len() {
        let prop = draft.entries[index].prop;
        let is_dropped = draft.entries[index].is_dropped;
        if is_dropped || prop.value_type().is_list() {
            continue;
        }
        let Some(first) = kept.filter(|first| draft.entries[*first].prop == prop) else {
            kept = Some(index);
            continue;
        };
        let earlier = &draft.entries[first].value;
        let surplus = draft.entries[index].value.clone();
        let mut is_lost = false;
        if *earlier == surplus || surplus.trim_ascii().is_empty() {
        } else if earlier.is_empty() && prop.value_type().holds_text() {
            draft.set(first, surplus.into_owned());
        } else if prop.value_type() == Type::Text || prop == Prop::N {
            let separator = if prop == Prop::N { " " } else { "\n\n" };
            draft.entries[first].value.to_mut().extend([separator, &surplus]);
        } else if prop.kind() == Kind::Info {
            // Which of the two is right is a guess.
            draft.move_to_comment(index, notes, Code::RepeatedProperty.warning_if(true));
            continue;
        } else {
            is_lost = !prop.is_unseen();
        }
        draft.drop(index, notes, Code::RepeatedProperty.warning_if(is_lost));
    }
    if !draft.leftovers.is_empty() {
        let leftovers = with_plain_spaces(&std::mem::take(&mut draft.leftovers));
        match draft.find(Prop::GC) {
            Some(index) => draft.entries[index].value.to_mut().extend(["\n", &leftovers]),
            None => draft.add(Prop::GC, leftovers, draft.entries[0].at),
        }
    }
}
