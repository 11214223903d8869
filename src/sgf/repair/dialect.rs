//! What servers and old versions of SGF write in place of FF[4].

use super::{Context, Draft};
use crate::decimal::{hundredths, in_hundredths, integer, real};
use crate::diagnostic::{Code, Notes};
use crate::sgf::value::{point, rect_text};
use crate::sgf::{Prop, value};

/// Cyberoro and the Nihon Ki-in give the event as TE and the komi as KO, which in FF[4] describe a move.
pub(super) fn convert_cyberoro_header(draft: &mut Draft, notes: &mut Notes) {
    let has_title = !matches!(draft.value(Prop::TE).trim_ascii(), "" | "1" | "2");
    if !has_title && draft.value(Prop::KO).trim_ascii().is_empty() {
        return;
    }
    for (theirs, ours) in
        [(Prop::TE, Prop::EV), (Prop::RD, Prop::DT), (Prop::KO, Prop::KM), (Prop::HD, Prop::HA)]
    {
        if let Some(index) = draft.find(theirs).filter(|_| theirs != Prop::TE || has_title) {
            draft.entries[index].note(notes, Code::Dialect);
            draft.rename(index, ours);
        }
    }
}

fn mentions(draft: &Draft, prop: Prop, name: &str) -> bool {
    draft.entries.iter().any(|entry| entry.prop == prop && entry.value.contains(name))
}

/// Fox's older records name only GNU Go, which itself never writes an empty title.
pub(super) fn is_fox(root: &Draft) -> bool {
    let has_empty_title = root.find(Prop::GN).is_some() && root.value(Prop::GN).is_empty();
    mentions(root, Prop::AP, "foxwq") || (has_empty_title && mentions(root, Prop::AP, "GNU Go:3.8"))
}

/// Fox counts komi in hundredths, of a point or of a stone; GoGoD counts Chinese komi in stones.
pub(super) fn convert_komi(draft: &mut Draft, is_fox: bool, notes: &mut Notes) {
    let Some(index) = draft.find(Prop::KM) else { return };
    let written = in_hundredths(real(draft.value(Prop::KM)).unwrap_or(0.0));
    let komi = match written {
        27_500 | 32_500 | 35_000 | 37_500 => written / 50,
        55_000 | 65_000 | 70_000 | 75_000 => written / 100,
        5000..500_000 if is_fox && written % 5000 == 0 => written / 100,
        225 | 275 | 325 | 375 if is_fox || mentions(draft, Prop::US, "GoGoD") => written * 2,
        _ => return,
    };
    draft.entries[index].note(notes, Code::Dialect);
    draft.set(index, hundredths(komi));
}

/// `L`, `KI` and the two-corner `VW`. `M` needs the board, so waits for `whole_game`.
pub(super) fn convert_old_properties(draft: &mut Draft, context: &mut Context) {
    const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
    let mut letters_used = 0;
    for index in 0..draft.entries.len() {
        let entry = &draft.entries[index];
        let (prop, converted) = match entry.prop {
            Prop::L if point(entry.value.trim_ascii()).is_some() => {
                let letter = letters_used % LETTERS.len();
                letters_used += 1;
                (Prop::LB, format!("{}:{}", entry.value.trim_ascii(), &LETTERS[letter..letter + 1]))
            }
            Prop::KI if context.is_old_format => match integer(&entry.value).filter(|doubled| *doubled < 100)
            {
                Some(doubled) => (Prop::KM, hundredths(doubled * 50)),
                None => continue,
            },
            Prop::VW if context.is_old_format && entry.is_first => {
                let value_at =
                    |index| draft.entries.get(index).filter(|entry: &&super::Entry| !entry.is_first);
                let (Some(corner), None) = (value_at(index + 1), value_at(index + 2)) else { continue };
                let Some(rect) = value::rect(&format!("{}:{}", entry.value, corner.value)) else { continue };
                draft.entries[index + 1].is_dropped = true;
                (Prop::VW, rect_text(rect))
            }
            _ => continue,
        };
        if draft.entries[index].is_first {
            draft.entries[index].note(&mut context.notes, Code::OldProperty);
        }
        draft.rename(index, prop);
        draft.set(index, converted);
    }
}
