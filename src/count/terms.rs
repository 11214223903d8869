//! What a game is counted by: its rules, its komi, and the points that depend on how it went.

use crate::decimal::in_hundredths;
use crate::go::{Color, Rules, Start, komi_in_points};
use crate::{Error, ErrorKind};

/// The rules and the komi, as a record or a caller gives them.
#[derive(Clone, Copy, Default)]
pub(crate) struct Given<'a> {
    pub rules: Option<&'a str>,
    pub komi: Option<f64>,
}

/// What the final position does not show of a game.
#[derive(Clone, Copy)]
pub(crate) struct Course {
    pub start: Start,
    /// Who passed first; if no one has, whose turn it is.
    pub first_to_pass: Color,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Terms<'a> {
    pub rules: Rules,
    /// The usual name of the rules, or else the text that spells them out.
    pub name: &'a str,
    /// What the record says of its rules, if they are not known and so the default stands in.
    pub unknown_rules: Option<&'a str>,
    /// In hundredths of a point.
    pub komi: i32,
    /// The points that White gets for Black's handicap stones. It is negative if the stones are White's.
    pub compensation: i32,
    /// Who gets the button's half point.
    pub button: Option<Color>,
    /// Who wins if the scores are equal.
    pub tie_winner: Option<Color>,
}

const MOST_POINTS: u32 = 1_000_000;
const NAMES: &str =
    "Japanese, Korean, Chinese, AGA, NZ, Ing, Tromp-Taylor, Stone scoring or Ancient territory";

impl<'a> Terms<'a> {
    /// What is `asked` overrides the record. It must make sense, whereas a record may say anything.
    /// `course` is called only if the result depends on it.
    pub fn new(
        recorded: Given<'a>,
        handicap: u32,
        asked: Given<'a>,
        course: impl FnOnce() -> Result<Course, Error>,
    ) -> Result<Self, Error> {
        let text = asked.rules.or(recorded.rules);
        let known = text.and_then(Rules::named);
        let unknown_rules = text.filter(|_| known.is_none());
        if let Some(text) = unknown_rules.filter(|_| text != recorded.rules) {
            return Err(Error::bad_option("rules", text, NAMES));
        }
        let rules = known.unwrap_or_default();
        let name = rules.name.or(text).unwrap_or_default();
        let komi = komi(recorded.komi, asked.komi, rules)?;
        let mut compensation = rules.compensation(handicap.min(MOST_POINTS)) as i32;
        let mut button = None;
        let mut komi_giver = if komi < 0 { Color::White } else { Color::Black };
        if compensation > 0 || rules.has_button || (rules.komi_giver_wins_ties && komi == 0) {
            let course = course()?;
            let starter = course.start.handicap_holder();
            if komi == 0 {
                komi_giver = starter;
            }
            if starter == Color::White {
                compensation = -compensation;
            }
            button = rules.has_button.then_some(course.first_to_pass);
        }
        let tie_winner = rules.komi_giver_wins_ties.then_some(komi_giver);
        Ok(Self { rules, name, unknown_rules, komi, compensation, button, tie_winner })
    }
}

fn komi(recorded: Option<f64>, asked: Option<f64>, rules: Rules) -> Result<i32, Error> {
    let most = f64::from(MOST_POINTS);
    match (asked, recorded) {
        (Some(komi), _) if komi.abs() <= most => Ok(in_hundredths(komi)),
        (Some(_), _) => {
            let message = "komi must be a number of points, at most a million either way.";
            Err(Error::new(ErrorKind::BadOption, message))
        }
        (None, Some(komi)) => Ok(komi_in_points(in_hundredths(komi.clamp(-most, most)))),
        (None, None) => Ok(rules.komi.unwrap_or(0)),
    }
}
