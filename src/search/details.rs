//! What a library keeps of a game's details in order to filter and sort by them.

use super::fold::{Terms, push_folded};
use crate::sgf::Prop;
use crate::text::{contains_any, starts_with_any};
use crate::{Color, Error, GameInfo};
use std::cmp::Ordering;

/// What games can be sorted by. All but the date are also the first lines of `Details::folded`.
#[derive(Clone, Copy, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Deserialize, tsify::Tsify))]
#[cfg_attr(target_arch = "wasm32", serde(rename_all = "camelCase"))]
#[doc(hidden)]
pub enum Column {
    BlackName,
    WhiteName,
    Event,
    Result,
    Place,
    #[cfg_attr(target_arch = "wasm32", serde(rename = "name"))]
    FileName,
    Date,
}

const COLUMN_PROPS: [Prop; 5] = [Prop::PB, Prop::PW, Prop::EV, Prop::RE, Prop::PC];

/// The first and the last day that a date may mean, as `YYYYMMDD`.
#[derive(Clone, Copy)]
struct Days {
    first: u32,
    last: u32,
}

impl Days {
    /// Reads `YYYY`, `YYYY-MM` or `YYYY-MM-DD`, and gives what follows.
    fn leading(text: &[u8]) -> Option<(Self, &[u8])> {
        let number = |digits: &[u8]| {
            digits.iter().try_fold(0, |sum, digit| Some(sum * 10 + char::from(*digit).to_digit(10)?))
        };
        let (year, mut rest) = text.split_at_checked(4)?;
        let first = number(year)? * 10_000;
        let mut days = Self { first, last: first + 9999 };
        for (unit, most) in [(100, 12), (1, 31)] {
            let [b'-', tens, ones, after @ ..] = rest else { break };
            let Some(part) = number(&[*tens, *ones]).filter(|part| (1..=most).contains(part)) else { break };
            let first = days.first + part * unit;
            (days, rest) = (Self { first, last: first + unit - 1 }, after);
        }
        Some((days, rest))
    }

    /// The first date in a record's `DT`, which may be free text.
    fn within(text: &str) -> Option<Self> {
        (0..text.len()).find_map(|at| Some(Self::leading(&text.as_bytes()[at..])?.0))
    }

    fn asked(name: &str, text: &str) -> Result<Option<Self>, Error> {
        // People also write 1998/3/27.
        let parts: Vec<_> = text.trim().split(['-', '/', '.']).map(|part| format!("{part:0>2}")).collect();
        match Self::leading(parts.join("-").as_bytes()) {
            Some((days, [])) => Ok(Some(days)),
            _ if text.trim().is_empty() => Ok(None),
            _ => Err(Error::bad_option(name, text, "YYYY, YYYY-MM or YYYY-MM-DD")),
        }
    }
}

pub(super) struct Details {
    /// A line for each column, then one for each other detail.
    folded: Box<str>,
    days: Option<Days>,
    pub winner: Option<Color>,
}

fn winner(result: &str) -> Option<Color> {
    let says_won = contains_any(result, &["胜", "勝", "승", "+"]);
    let names = |latin: &[&str], other: &[&str]| {
        starts_with_any(result, latin) || (says_won && starts_with_any(result, other))
    };
    if result == "B" || names(&["B+", "b+", "B +", "Black", "black"], &["黑", "黒", "흑"]) {
        Some(Color::Black)
    } else {
        (result == "W" || names(&["W+", "w+", "W +", "White", "white"], &["白", "백"]))
            .then_some(Color::White)
    }
}

impl Details {
    #[inline(never)]
    pub fn new(info: &GameInfo, file_name: &str) -> Self {
        let get = |wanted| info.details.iter().find(|(prop, _)| *prop == wanted).map_or("", |(_, text)| text);
        let others = info.details.iter().filter(|(prop, _)| !COLUMN_PROPS.contains(prop));
        let mut folded = String::with_capacity(256);
        for text in
            COLUMN_PROPS.map(get).into_iter().chain([file_name]).chain(others.map(|(_, text)| &**text))
        {
            push_folded(&mut folded, text);
            folded.push('\n');
        }
        Self {
            folded: folded.as_str().into(),
            days: Days::within(get(Prop::DT)),
            winner: winner(get(Prop::RE)),
        }
    }

    pub fn bytes(&self) -> usize {
        self.folded.len()
    }

    fn line(&self, column: Column) -> &str {
        self.folded.split('\n').nth(column as usize).unwrap_or("")
    }

    /// `None` if the game does not say.
    pub fn sort_key(&self, column: Column) -> Option<SortKey<'_>> {
        match column {
            Column::Date => self.days.map(|days| SortKey::Day(days.first)),
            _ => Some(self.line(column))
                .filter(|line| !line.is_empty())
                .map(|line| SortKey::Text(Natural(line))),
        }
    }
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum SortKey<'a> {
    Day(u32),
    Text(Natural<'a>),
}

/// Text in which a longer run of digits comes after a shorter one: `game 9`, `game 10`.
#[derive(PartialEq, Eq)]
pub(super) struct Natural<'a>(&'a str);

impl Ord for Natural<'_> {
    fn cmp(&self, other: &Self) -> Ordering {
        let ours = self.0.as_bytes();
        let theirs = other.0.as_bytes();
        let shared = ours.iter().zip(theirs).take_while(|(a, b)| a == b).count();
        let digits = |text: &[u8]| text[shared..].iter().take_while(|byte| byte.is_ascii_digit()).count();
        let is_in_number =
            (shared > 0 && ours[shared - 1].is_ascii_digit()) || digits(ours).min(digits(theirs)) > 0;
        let by_length = if is_in_number { digits(ours).cmp(&digits(theirs)) } else { Ordering::Equal };
        by_length.then(ours.get(shared).cmp(&theirs.get(shared)))
    }
}

impl PartialOrd for Natural<'_> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// The default admits every game.
#[derive(Default)]
pub struct Filter {
    text: Terms,
    player: Terms,
    from: Option<Days>,
    to: Option<Days>,
}

impl Filter {
    /// What is blank asks for nothing.
    pub fn new(text: &str, player: &str, date_from: &str, date_to: &str) -> Result<Self, Error> {
        let from = Days::asked("dateFrom", date_from)?;
        let to = Days::asked("dateTo", date_to)?;
        Ok(Self { text: Terms::read(text), player: Terms::read(player), from, to })
    }

    pub(super) fn is_blank(&self) -> bool {
        self.text.is_empty() && self.player.is_empty() && self.from.is_none() && self.to.is_none()
    }

    #[inline(never)]
    pub(super) fn admits(&self, details: &Details) -> bool {
        let plays = |column| self.player.are_in(details.line(column));
        self.from.is_none_or(|from| details.days.is_some_and(|days| days.last >= from.first))
            && self.to.is_none_or(|to| details.days.is_some_and(|days| days.first <= to.last))
            && (self.player.is_empty() || plays(Column::BlackName) || plays(Column::WhiteName))
            && self.text.are_in(&details.folded)
    }
}
