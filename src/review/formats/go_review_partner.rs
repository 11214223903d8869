//! GoReviewPartner: `B[pd]CBM[D4]VNWR[46.0%/54.0%]` rates the engine's choice in place of this move, Black first.
//! A rate without `CBM` starts a candidate's variation.

use super::{Format, Node, Statement};
use crate::Color;
use crate::review::notation::{count, percentage};
use crate::review::statement::Standing;
use crate::review::{Candidate, Value};

pub(super) const FORMAT: Format =
    Format::in_properties("CBM BWWR VNWR MCWR PLYO PNV ES HTM TBM TWM IBM IWM", read);

fn read(node: &Node) -> Option<Statement> {
    let rate =
        ["BWWR", "VNWR", "MCWR"].iter().find_map(|name| percentage(node.value(name)?.split_once('/')?.0));
    let value = Value::seen_by(Color::Black, rate, None);
    let Some(choice) = node.value("CBM") else {
        let visits = node.value("PLYO").and_then(|visits| count(&visits));
        let proposal = Statement { visits, standing: Standing::Proposed, ..Statement::of_position(value) };
        return value.is_known().then_some(proposal);
    };
    let choice = node.played.and_then(|played| node.setting.gtp.played(played.color, choice.trim_ascii()));
    let instead = choice.map(|played| Candidate::new(played, value, None, Vec::new()));
    Some(Statement { before: value, instead, ..Statement::default() })
}
