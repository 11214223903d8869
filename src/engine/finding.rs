//! What a finished study says, as an evaluation and as the properties that KaTrain and Sabaki read.

use super::Study;
use super::protocol::{MoveInfo, RootInfo};
use crate::go::Move;
use crate::review::{Candidate, Evaluation, Review, Value, pack};
use half::f16;
use serde::Serialize;
use std::collections::BTreeMap;

/// Besides the move that was compared.
const MOST_SAVED_MOVES: usize = 8;
const MOST_CANDIDATES: usize = 100;

/// The third value of `KT`. KaTrain keeps the keys that it does not know.
#[derive(Serialize)]
struct Saved<'a> {
    root: &'a RootInfo,
    moves: BTreeMap<&'a str, &'a MoveInfo>,
    completed: bool,
    network: &'a str,
}

fn packed_floats(numbers: &[f32]) -> String {
    pack(&numbers.iter().flat_map(|number| f16::from_f32(*number).to_le_bytes()).collect::<Vec<u8>>())
}

impl Study {
    fn searched_candidates(&self) -> Vec<Candidate> {
        let candidate = |info: &MoveInfo| {
            let turns = [self.to_play, self.to_play.opponent()].into_iter().cycle();
            let line = turns.zip(&info.pv).map_while(|(color, name)| self.query.move_named(color, name));
            let value = Value::new(Some(info.winrate), Some(info.score_lead));
            let played = self.query.move_named(self.to_play, &info.name)?;
            Some(Candidate {
                prior: Some(info.prior),
                ..Candidate::new(played, value, Some(info.visits), line.collect())
            })
        };
        self.answer.move_infos.iter().filter_map(candidate).collect()
    }

    fn candidates_by_prior(&self) -> Vec<Candidate> {
        let points = self.query.size().rect().points().map(Some).chain([None]);
        let mut legal: Vec<_> = points.zip(&self.answer.policy).filter(|(_, prior)| **prior >= 0.0).collect();
        legal.sort_by(|(_, one), (_, other)| other.total_cmp(one));
        let candidate = |(point, prior): (_, &f32)| {
            let played = Move { color: self.to_play, point };
            Candidate {
                prior: Some(f64::from(*prior)),
                ..Candidate::new(played, Value::default(), None, Vec::new())
            }
        };
        legal.into_iter().take(MOST_CANDIDATES).map(candidate).collect()
    }

    /// What it has found of the position.
    pub fn evaluation(&self) -> Evaluation {
        let searched = self.searched_candidates();
        Evaluation {
            depth: self.depth,
            move_number: self.move_number,
            path: self.path.clone(),
            played: self.last_move,
            value: Value::new(Some(self.answer.root_info.winrate), Some(self.answer.root_info.score_lead)),
            candidates: if searched.is_empty() { self.candidates_by_prior() } else { searched },
            loss: None,
            better: None,
            ownership: Some(self.answer.ownership.as_slice().into()),
            source: Some(crate::review::Source {
                network: self.network.as_str().into(),
                visits: self.answer.root_info.visits,
            }),
        }
    }

    fn properties(&self) -> String {
        let root = &self.answer.root_info;
        let kept = self
            .answer
            .move_infos
            .iter()
            .filter(|info| info.order < MOST_SAVED_MOVES || info.confirmed.is_some());
        let moves = kept.map(|info| (info.name.as_str(), info)).collect();
        let search = serde_json::to_vec(&Saved { root, moves, completed: true, network: &self.network });
        let hundredths = |number: f64| crate::decimal::hundredths(crate::decimal::in_hundredths(number));
        format!(
            "KT[{}][{}][{}]SBKV[{}]SBKS[{}]",
            packed_floats(&self.answer.ownership),
            packed_floats(&self.answer.policy),
            pack(&search.unwrap_or_default()),
            hundredths(root.winrate * 100.0),
            hundredths(root.score_lead),
        )
    }
}

impl Review {
    /// As [`insert`](Self::insert), for the study's position. [`Self::studied_nodes`] gives it for the record.
    pub fn insert_study(&mut self, study: &Study) {
        self.supply(study.place.clone(), study.properties());
    }

    /// Shows a study's candidates and ownership, and its value where there is no other. It is never written.
    #[doc(hidden)]
    pub fn show_study(&mut self, study: &Study) {
        self.show(study.place.clone(), study.evaluation());
    }
}
