//! FF\[4\]'s own `V`: an estimate of the score, positive for Black.

use super::{Format, Node, Statement};
use crate::Color;
use crate::review::Value;
use crate::review::notation::number;

pub(super) const FORMAT: Format = Format::in_properties("V", read);

fn read(node: &Node) -> Option<Statement> {
    Some(Statement::of_position(Value::seen_by(Color::Black, None, number(&node.value("V")?))))
}
