//! Turning a whole game, or swapping its colours.

use super::draft::{Draft, prop_named, raw_text};
use super::{Editing, Outcome, Transform};
use crate::decimal::{hundredths, real};
use crate::game::{first_turn, next_mover};
use crate::go::{Color, Size};
use crate::record::{Edit, negated, swapped_result};
use crate::review::Turning;
use crate::sgf::value::{self, size_text, unescape};
use crate::sgf::{Prop, ROOT, Type, Walk};

/// `None` for a value that favours neither colour.
fn for_other_color(prop: Prop, raw: &str, turning: &Turning) -> Option<String> {
    match prop {
        Prop::PL => Some(Color::from_letter(&raw.to_ascii_uppercase())?.opponent().letter().into()),
        Prop::RE => {
            let result = unescape(raw, Type::SimpleText);
            let swapped = swapped_result(&result, &turning.names());
            (swapped != result).then(|| raw_text(&swapped, Type::SimpleText))
        }
        // Komi follows too, so that a count still gives the result.
        Prop::KM => real(raw).map(|_| negated(raw)),
        // "Black or empty" and "White or empty".
        Prop::WIKIWILD => match raw.split_once(':')? {
            (point, "A") => Some(format!("{point}:V")),
            (point, "V") => Some(format!("{point}:A")),
            _ => None,
        },
        _ => None,
    }
}

fn name_for_other_color(name: &str) -> Option<&'static str> {
    // Countries and species, from old versions of SGF.
    const OLD_PAIRS: [&str; 4] = ["BC", "WC", "BS", "WS"];
    let old = || Some(OLD_PAIRS[OLD_PAIRS.iter().position(|old| *old == name)? ^ 1]);
    prop_named(name).for_other_color().map(Prop::name).or_else(old)
}

fn transformed(mut draft: Draft, how: Transform, size: Size, turning: &Turning) -> Outcome<Draft> {
    for (name, values) in &mut draft.entries {
        let prop = prop_named(name);
        for raw in values.iter_mut() {
            let changed = match how {
                Transform::SwapColors => for_other_color(prop, raw, turning),
                Transform::Rotate if prop == Prop::SZ => Some(size_text(how.size(size))),
                _ => value::moved(raw, prop.value_type(), size, &|point| how.point(point, size)),
            };
            if let Some(changed) = changed {
                *raw = changed;
            }
        }
        let swapped_name = name_for_other_color(name).filter(|_| turning.swaps_colors());
        if let Some(other) = turning.property(name, values)?.or(swapped_name) {
            *name = other.into();
        }
    }
    let comment = draft.read_text(Prop::C);
    if !comment.is_empty() {
        draft.set_text(Prop::C, &turning.comment(&comment));
    }
    Ok(draft)
}

impl Editing<'_> {
    /// Turns the whole game, or swaps its colours. An engine's numbers follow.
    pub fn transform(&mut self, how: Transform) -> Outcome {
        let size = self.tree().size;
        let turning = Turning::new(self.tree(), how);
        if how.size(size) != size {
            self.apply(Edit::Size(how.size(size)))?;
        }
        let mut walk = Walk::from(ROOT);
        while let Some(node) = walk.next_node(self.tree()) {
            self.write_unchecked(node, &transformed(self.draft(node), how, size, &turning)?)?;
        }
        if how == Transform::SwapColors {
            self.swap_unstated_turns()?;
            self.swap_unstated_komi()?;
            self.swap_handicap_without_stones()?;
        }
        self.game.catch_up();
        Ok(())
    }

    /// Where no move and no `PL` said whose turn it was, `PL` now says that it is the other's.
    fn swap_unstated_turns(&mut self) -> Outcome {
        let turn = first_turn(self.tree()).opponent();
        let mut pending = vec![ROOT];
        while let Some(node) = pending.pop() {
            let tree = self.tree();
            if tree.move_at(node).is_some() || tree.has(node, Prop::PL) {
                continue;
            } else if next_mover(tree, node).is_some() {
                pending.extend(tree.children(node));
            } else {
                let mut draft = self.draft(node);
                draft.set_text(Prop::PL, turn.letter());
                self.write_unchecked(node, &draft)?;
            }
        }
        Ok(())
    }

    /// Rules that are spelled out may give the komi.
    fn swap_unstated_komi(&mut self) -> Outcome {
        self.game.catch_up();
        let Some(komi) = self.line_to(0).rules(self.tree()).komi else { return Ok(()) };
        if self.holders_from(ROOT, Prop::KM).is_empty() {
            self.write_detail(ROOT, Prop::KM, &hundredths(-komi))?;
        }
        Ok(())
    }
}
