//! GoReviewPartner: `B[pd]CBM[D4]VNWR[46.0%/54.0%]` rates the engine's choice in place of this move, Black first.
//! A rate without `CBM` starts a candidate's variation.

use super::{Format, Node, Statement, properties};
use crate::Error;
use crate::review::notation::{count, percentage};
use crate::review::statement::Standing;
use crate::review::turning::Turning;
use crate::review::{Candidate, Value};
use crate::sgf::value::{point, point_text};

pub(super) const FORMAT: Format = Format {
    properties: properties::GO_REVIEW_PARTNER,
    read,
    is_before_move: |tree, id| tree.properties(id).any(|property| property.name == "CBM"),
    ..Format::NONE
};

/// Black's and White's territory and influence.
pub(super) const PAIRS: [[&str; 2]; 2] = [["TBM", "TWM"], ["IBM", "IWM"]];

fn read(node: &Node) -> Option<Statement> {
    let rate =
        ["BWWR", "VNWR", "MCWR"].iter().find_map(|name| percentage(node.value(name)?.split_once('/')?.0));
    let value = Value::new(rate, None);
    let Some(choice) = node.value("CBM") else {
        let visits = node.value("PLYO").and_then(|visits| count(&visits));
        let proposal = Statement { visits, standing: Standing::Proposed, ..Statement::of_position(value) };
        return value.is_known().then_some(proposal);
    };
    let choice = node.played.and_then(|played| node.setting.gtp.played(played.color, choice.trim_ascii()));
    let instead = choice.map(|played| Candidate::new(played, value, None, Vec::new()));
    Some(Statement { before: value, instead, ..Statement::default() })
}

pub(super) fn turn(turning: &Turning, name: &str, values: &mut [String]) -> Result<(), Error> {
    // In the heat map, `dd0.25,pd0.1`, a weight follows each point.
    let turned = |item: &str| {
        let (place, weight) = item.split_at_checked(2)?;
        Some(point_text(turning.point(point(place)?)?) + weight)
    };
    match name {
        "CBM" => values.iter_mut().for_each(|value| *value = turning.moves(value)),
        "BWWR" | "VNWR" | "MCWR" => turning.values(&["{share} %/ {share} %"], values),
        "ES" | "UBS" | "LBS" => turning.values(&["{letter}+{text}"], values),
        "PLYO" | "PNV" | "ARD" | "MRD" | "BKMV" | "EVAL" | "RAVE" | "GRP" => {}
        _ => {
            for value in values {
                let items = value.split(',').map(|item| turned(item).unwrap_or_else(|| item.into()));
                *value = items.collect::<Vec<_>>().join(",");
            }
        }
    }
    Ok(())
}
