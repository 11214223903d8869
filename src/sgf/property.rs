//! The one table of properties. Reading, repair and writing all ask it.

use crate::go::Color;

/// Where a property may stand, and which others it excludes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    Move,
    /// Says something of the move, so needs one.
    OnMove,
    /// The same, and a node has one at most.
    MoveJudgement,
    /// A move's number or a clock: may not stand with setup.
    Count,
    /// A node has one at most.
    PositionJudgement,
    Setup,
    Root,
    /// Game details: once on each path.
    Info,
    /// Marks, which may not share a point.
    Mark,
    Territory,
    /// Holds for all descendants, until replaced.
    Inherited,
    Plain,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Type {
    None,
    Number,
    Real,
    Double,
    Color,
    BoardSize,
    Move,
    Points,
    /// A list of points that may be `[]`.
    PointsOrNone,
    PointPairs,
    /// A list of `point:text`.
    Labels,
    /// Nothing, or `flags:name`.
    Figure,
    SimpleText,
    Text,
    /// Kept as written.
    Opaque,
}

impl Type {
    #[inline(always)]
    pub fn holds_text(self) -> bool {
        matches!(self, Self::Labels | Self::Figure | Self::SimpleText | Self::Text | Self::Opaque)
    }

    pub fn is_point_list(self) -> bool {
        matches!(self, Self::Points | Self::PointsOrNone)
    }

    pub fn is_list(self) -> bool {
        self.is_point_list() || matches!(self, Self::PointPairs | Self::Labels | Self::Opaque)
    }
}

macro_rules! properties {
    ($($kind:ident $type:ident: $($id:ident)*;)*) => {
        #[allow(clippy::upper_case_acronyms)]
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Prop { $($($id,)*)* Unknown }

        const ALL: &[Prop] = &[$($(Prop::$id,)*)* Prop::Unknown];
        const TRAITS: &[(Kind, Type)] = &[$($({ let _ = Prop::$id; (Kind::$kind, Type::$type) },)*)* (Kind::Plain, Type::Opaque)];
        const NAMES: &[&str] = &[$($(stringify!($id),)*)* ""];
    };
}

properties! {
    // Game details come first, so that a set of them fits in a `u32`.
    Info SimpleText: PB PW BR WR BT WT RE DT EV RO PC GN RU OT ON AN US SO CP;
    Info Text: GC;
    Info Real: KM TM;
    Info Number: HA;
    Move Move: B W;
    OnMove None: KO;
    MoveJudgement Double: BM TE;
    MoveJudgement None: DO IT;
    PositionJudgement Double: GB GW DM UC;
    Setup Points: AB AW AE;
    Setup Color: PL;
    Root Number: FF GM ST;
    Root BoardSize: SZ;
    Root SimpleText: CA AP;
    Mark Points: CR SQ TR MA SL;
    Territory PointsOrNone: TB TW;
    Inherited PointsOrNone: DD VW;
    Inherited Number: PM;
    Plain Text: C;
    Plain SimpleText: N;
    Plain Double: HO;
    Count Number: MN OB OW;
    Count Real: BL WL;
    Plain Real: V;
    Plain Labels: LB;
    Plain PointPairs: AR LN;
    Plain Figure: FG;
    // Old and foreign properties, which repairs convert.
    Mark Points: M;
    Plain Opaque: L KI RD HD;
    // Private: what a `$$` diagram can say and SGF cannot.
    Plain Points: WIKISTAR WIKIHOLE;
    Plain Labels: WIKILINK WIKIWILD;
}

const fn slot(first: u8, second: u8) -> usize {
    (first & 31) as usize * 27 + (second & 31) as usize
}

/// The one- and two-letter properties, by their letters.
static BY_LETTERS: [Prop; 27 * 27] = {
    let mut table = [Prop::Unknown; 27 * 27];
    let mut index = 0;
    while index < NAMES.len() {
        match *NAMES[index].as_bytes() {
            [first] => table[slot(first, 0)] = ALL[index],
            [first, second] => table[slot(first, second)] = ALL[index],
            _ => {}
        }
        index += 1;
    }
    table
};

impl Prop {
    #[inline(always)]
    pub fn named(name: &[u8]) -> Self {
        match *name {
            [first @ b'A'..=b'Z'] => BY_LETTERS[slot(first, 0)],
            [first @ b'A'..=b'Z', second @ b'A'..=b'Z'] => BY_LETTERS[slot(first, second)],
            _ => Self::long_named(name),
        }
    }

    fn long_named(name: &[u8]) -> Self {
        let long = &ALL[Self::WIKISTAR as usize..];
        long.iter().copied().find(|prop| prop.name().as_bytes() == name).unwrap_or(Self::Unknown)
    }

    /// Reads a name as old and careless files spell it: `AddBlack` and `ab` are both `AB`.
    pub fn spelled(name: &[u8]) -> Self {
        Self::named(Self::capitals(name).as_bytes())
    }

    pub fn capitals(name: &[u8]) -> String {
        let has_capitals = name.iter().any(u8::is_ascii_uppercase);
        let mut out = String::new();
        for letter in name {
            if letter.is_ascii_uppercase() || (!has_capitals && letter.is_ascii_lowercase()) {
                out.push(letter.to_ascii_uppercase().into());
            }
        }
        out
    }

    pub fn name(self) -> &'static str {
        NAMES[self as usize]
    }

    #[inline(always)]
    pub fn kind(self) -> Kind {
        TRAITS[self as usize].0
    }

    #[inline(always)]
    pub fn value_type(self) -> Type {
        TRAITS[self as usize].1
    }

    /// The colour of the stones that this property plays or sets up.
    pub fn color(self) -> Option<Color> {
        match self {
            Self::B | Self::AB => Some(Color::Black),
            Self::W | Self::AW => Some(Color::White),
            _ => None,
        }
    }

    pub fn adding(color: Color) -> Self {
        if color == Color::Black { Self::AB } else { Self::AW }
    }

    /// White's property for Black's, and the other way about.
    pub fn for_other_color(self) -> Option<Self> {
        use Prop::*;
        const PAIRS: &[Prop] = &[B, W, AB, AW, TB, TW, GB, GW, BL, WL, OB, OW, PB, PW, BR, WR, BT, WT];
        PAIRS.get(PAIRS.iter().position(|prop| *prop == self)? ^ 1).copied()
    }

    pub fn is_markup(self) -> bool {
        matches!(self.kind(), Kind::Mark | Kind::Territory) || matches!(self, Self::LB | Self::AR | Self::LN)
    }

    /// Whether it tells programs how to treat the record, and a reader nothing about the game.
    pub fn is_unseen(self) -> bool {
        matches!(self, Self::FF | Self::CA | Self::AP | Self::ST | Self::PM | Self::KO)
    }

    pub fn changes_stones(self) -> bool {
        matches!(self, Self::AB | Self::AW | Self::AE)
    }
}

/// The bits of `FG`'s number.
pub(crate) mod figure_flags {
    pub const NO_COORDINATES: i32 = 1;
    pub const NO_NAME: i32 = 2;
    pub const NO_NOTES: i32 = 4;
    /// Captured stones stay, and no stone is drawn over another.
    pub const BOOK_STYLE: i32 = 256;
    pub const NO_STARS: i32 = 512;
    pub const DEFAULTS: i32 = 32768;
}
