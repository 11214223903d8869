//! Which properties may stand in which node, and together.

use super::values::loose_size;
use super::{Context, Draft};
use crate::diagnostic::{Code, Finding};
use crate::sgf::value::size_text;
use crate::sgf::{Kind, NodeId, Prop, ROOT, Tree};

/// A node of the current path that gives game details.
pub(super) struct Details {
    pub node: NodeId,
    /// A bit for each detail given up to here.
    so_far: u32,
    values: Vec<(Prop, u64)>,
}

/// Tells a detail that is merely said again from one that differs, without keeping a copy of it.
fn fingerprint(value: &str) -> u64 {
    value.bytes().fold(0, |sum, byte| (sum ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3))
}

/// Drops them from a later node. A late board size still counts, while no point depends on it.
pub(super) fn remove_root_properties(draft: &mut Draft, tree: &mut Tree, context: &mut Context) {
    for index in 0..draft.entries.len() {
        let entry = &draft.entries[index];
        if entry.prop.kind() != Kind::Root {
            continue;
        }
        if entry.prop == Prop::SZ
            && !std::mem::replace(&mut context.has_points, true)
            && !tree.has(ROOT, Prop::SZ)
            && let Some(size) = loose_size(&entry.value)
        {
            tree.size = size;
            tree.set(ROOT, Prop::SZ, &format!("[{}]", size_text(size)));
        }
        let is_lost = entry.prop == Prop::SZ && loose_size(&entry.value) != Some(tree.size);
        draft.drop(index, &mut context.notes, Code::MisplacedRoot.warning_if(is_lost));
    }
}

/// Returns the text of a setup node, if one had to be split from this node's move.
pub(super) fn check(draft: &mut Draft, tree: &Tree, context: &mut Context) -> Option<String> {
    let id = tree.len() as NodeId;
    let has_move = draft.has_move();
    let details_before = context.details.last().map_or(0, |details| details.so_far);
    let mut details = details_before;
    let mut setup_at = None;
    let mut move_judgement = None;
    let mut position_judgement = None;
    for index in 0..draft.entries.len() {
        let entry = &draft.entries[index];
        let prop = entry.prop;
        let fault = match prop.kind() {
            _ if entry.is_dropped => continue,
            Kind::Info if details_before >> prop as u32 & 1 == 1 => {
                let detail = (prop, fingerprint(&entry.value));
                let is_same = |given: &Details| given.values.contains(&detail);
                Code::RepeatedDetail
                    .warning_if(!entry.value.is_empty() && !context.details.iter().any(is_same))
            }
            Kind::Info => {
                details |= u32::from(!entry.value.is_empty()) << prop as u32;
                continue;
            }
            Kind::OnMove | Kind::MoveJudgement if !has_move => {
                Code::AnnotationWithoutMove.warning_if(!prop.is_unseen())
            }
            Kind::Count if !has_move => {
                if context.loose_counts.last().is_none_or(|(node, _)| *node != id) {
                    context.loose_counts.push((id, entry.at));
                }
                continue;
            }
            Kind::MoveJudgement => match *move_judgement.get_or_insert(index) {
                first if first == index => continue,
                first => combine_judgements(draft, first, prop),
            },
            Kind::PositionJudgement if *position_judgement.get_or_insert(index) != index => {
                Code::ConflictingAnnotation.into()
            }
            Kind::Setup if id == ROOT && prop == Prop::AE => Code::RedundantSetup.into(),
            Kind::Setup => {
                setup_at.get_or_insert(entry.at);
                context.node_needs_board |= id != ROOT && prop.changes_stones();
                continue;
            }
            _ => {
                context.node_needs_board |= prop == Prop::M;
                continue;
            }
        };
        draft.drop(index, &mut context.notes, fault);
    }
    if details != details_before {
        let own = draft.entries.iter().filter(|entry| entry.prop.kind() == Kind::Info && !entry.is_dropped);
        let values = own.map(|entry| (entry.prop, fingerprint(&entry.value))).collect();
        context.details.push(Details { node: id, so_far: details, values });
    }
    let at = setup_at.filter(|_| has_move)?;
    context.notes.add(Code::SetupWithMove, at, "");
    Some(split_off_setup(draft))
}

/// Old files write "interesting" as good then bad, and "doubtful" as bad then good.
fn combine_judgements(draft: &mut Draft, first: usize, second: Prop) -> Finding {
    let combined = match (draft.entries[first].prop, second) {
        (Prop::TE, Prop::BM) => Prop::IT,
        (Prop::BM, Prop::TE) => Prop::DO,
        _ => return Code::ConflictingAnnotation.into(),
    };
    draft.rename(first, combined);
    draft.set(first, String::new());
    Code::OldProperty.into()
}

fn split_off_setup(draft: &mut Draft) -> String {
    let mut setup = Draft::default();
    for entry in &mut draft.entries {
        // The name goes with the setup because it may be a variation's.
        if matches!(entry.prop.kind(), Kind::Setup | Kind::Root | Kind::Info) || entry.prop == Prop::N {
            setup.entries.push(entry.clone());
            entry.is_dropped = true;
        }
    }
    draft.is_changed = true;
    setup.text()
}
