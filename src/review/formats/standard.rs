//! FF\[4\]'s own `V`: an estimate of the score, positive for Black.

use super::{Format, Node, Statement};
use crate::review::Value;
use crate::review::notation::number;
use crate::review::turning::Turning;
use crate::{Color, Error};

pub(super) const FORMAT: Format = Format { properties: &["V"], read, turn, ..Format::NONE };

fn read(node: &Node) -> Option<Statement> {
    Some(Statement::of_position(Value::seen_by(Color::Black, None, number(&node.value("V")?))))
}

fn turn(turning: &Turning, _: &str, values: &mut [String]) -> Result<(), Error> {
    turning.values(&["{lead}"], values);
    Ok(())
}
