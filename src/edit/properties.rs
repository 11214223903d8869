//! Properties by name, comments, and judgements of a move or a position.

use super::draft::{prop_named, raw_text};
use super::{Editing, Outcome, bad_edit};
use crate::diagnostic::excerpt;
use crate::sgf::value::closing_bracket;
use crate::sgf::{Kind, Prop, Type};

/// One value of a property.
#[derive(Clone, Debug)]
pub enum Value {
    /// Text, which is escaped as the property needs.
    Text(String),
    /// The two parts of a composed value.
    Pair(String, String),
    /// As it stands in a file.
    Raw(String),
}

impl Value {
    fn into_raw(self, value_type: Type) -> Outcome<String> {
        let part = |text: &str| raw_text(text, value_type).replace(':', "\\:");
        match self {
            Self::Text(text) => Ok(raw_text(&text, value_type)),
            Self::Pair(first, second) => Ok(format!("{}:{}", part(&first), part(&second))),
            Self::Raw(raw) if closing_bracket(format!("{raw}]").as_bytes(), 0) == raw.len() => Ok(raw),
            Self::Raw(raw) => Err(bad_edit(&format!(
                "The raw value “{}” has a bare ] or ends in a bare \\.",
                excerpt(&raw)
            ))),
        }
    }
}

impl Editing<'_> {
    /// Sets any property by its SGF name. No values remove it.
    pub fn set_property(&mut self, name: &str, values: Vec<Value>) -> Outcome {
        if name.is_empty() || !name.bytes().all(|letter| letter.is_ascii_uppercase()) {
            return Err(bad_edit(&format!("A property’s name is capital letters, not “{}”.", excerpt(name))));
        }
        let prop = prop_named(name);
        let values: Vec<_> =
            values.into_iter().map(|value| value.into_raw(prop.value_type())).collect::<Outcome<_>>()?;
        if values == self.draft(self.node()).named(name) {
            return Ok(());
        }
        let is_otherwise = |fixed: &str| values.iter().any(|value| !value.eq_ignore_ascii_case(fixed));
        if (prop == Prop::FF && is_otherwise("4")) || (prop == Prop::CA && is_otherwise("utf-8")) {
            return Err(bad_edit("A game is always written as FF[4] and CA[UTF-8]."));
        }
        if prop.kind() == Kind::Info && !values.is_empty() {
            self.refuse_second_mention(prop)?;
        }
        self.amend(|draft| draft.set_named(name, values))
    }

    /// Replaces the node's comment. No text removes it.
    pub fn set_comment(&mut self, text: &str) -> Outcome {
        self.amend(|draft| draft.set_text(Prop::C, text))
    }

    /// Gives the node this judgement in place of its rivals, or takes it away.
    pub fn set_annotation(&mut self, name: &str, is_on: bool) -> Outcome {
        let prop = prop_named(name);
        let has_rivals = matches!(prop.kind(), Kind::MoveJudgement | Kind::PositionJudgement);
        if !has_rivals && prop != Prop::HO {
            return Err(bad_edit(&format!("“{}” is not an annotation, such as TE or BM.", excerpt(name))));
        }
        self.amend(|draft| {
            if !is_on {
                draft.remove(prop);
            } else if draft.values(prop).is_empty() {
                draft.remove_all(|other| has_rivals && other.kind() == prop.kind());
                draft.set(prop, vec![if prop.value_type() == Type::Double { "1" } else { "" }.into()]);
            }
        })
    }
}
