//! FF\[4\]'s own `V`: an estimate of the score, positive for Black.

use super::{Format, Node, Statement, properties};
use crate::Error;
use crate::review::Value;
use crate::review::notation::number;
use crate::review::turning::Turning;

pub(super) const FORMAT: Format = Format { properties: properties::STANDARD, read, ..Format::NONE };

fn read(node: &Node) -> Option<Statement> {
    Some(Statement::of_position(Value::new(None, number(&node.value("V")?))))
}

pub(super) fn turn(turning: &Turning, _: &str, values: &mut [String]) -> Result<(), Error> {
    turning.values(&["{lead}"], values);
    Ok(())
}
