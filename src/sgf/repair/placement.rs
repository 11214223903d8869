//! Which properties may stand in which node, and together.

use super::values::loose_size;
use super::{Context, Draft};
use crate::diagnostic::Code;
use crate::sgf::value::size_text;
use crate::sgf::{Kind, NodeId, Prop, ROOT, Tree};
use crate::text::{concat, owned};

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
            tree.set(ROOT, Prop::SZ, &concat(&["[", &size_text(size), "]"]));
        }
        draft.drop(index, &mut context.notes, Code::MisplacedRoot);
    }
}

/// Returns the text of a setup node, if one had to be split from this node's move.
pub(super) fn check(draft: &mut Draft, id: NodeId, context: &mut Context) -> Option<String> {
    let has_move = draft.has_move();
    let details_before = context.details.last().map_or(0, |(_, details)| *details);
    let (mut details, mut setup_at) = (details_before, None);
    let (mut move_judgement, mut position_judgement) = (None, None);
    for index in 0..draft.entries.len() {
        let entry = &draft.entries[index];
        let prop = entry.prop;
        let fault = match prop.kind() {
            _ if entry.is_dropped => continue,
            Kind::Info if details_before >> prop as u32 & 1 == 1 => Code::RepeatedDetail,
            Kind::Info => {
                details |= u32::from(!entry.value.is_empty()) << prop as u32;
                continue;
            }
            Kind::OnMove | Kind::MoveJudgement if !has_move => Code::AnnotationWithoutMove,
            Kind::MoveJudgement => match *move_judgement.get_or_insert(index) {
                first if first == index => continue,
                first => combine_judgements(draft, first, prop),
            },
            Kind::PositionJudgement if *position_judgement.get_or_insert(index) != index => {
                Code::ConflictingAnnotation
            }
            Kind::Setup if id == ROOT && prop == Prop::AE => Code::RedundantSetup,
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
        context.details.push((id, details));
    }
    let at = setup_at.filter(|_| has_move)?;
    context.notes.add(Code::SetupWithMove, at, "");
    Some(split_off_setup(draft))
}

/// Old files write "interesting" as good then bad, and "doubtful" as bad then good.
fn combine_judgements(draft: &mut Draft, first: usize, second: Prop) -> Code {
    let combined = match (draft.entries[first].prop, second) {
        (Prop::TE, Prop::BM) => Prop::IT,
        (Prop::BM, Prop::TE) => Prop::DO,
        _ => return Code::ConflictingAnnotation,
    };
    draft.rename(first, combined);
    draft.set(first, owned(""));
    Code::OldProperty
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
