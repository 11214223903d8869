/// A player, or the colour of a stone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, serde::Deserialize, tsify::Tsify))]
pub enum Color {
    /// Black.
    #[cfg_attr(target_arch = "wasm32", serde(rename = "B"))]
    Black,
    /// White.
    #[cfg_attr(target_arch = "wasm32", serde(rename = "W"))]
    White,
}

impl Color {
    /// The other colour.
    #[must_use]
    pub fn opponent(self) -> Self {
        match self {
            Self::Black => Self::White,
            Self::White => Self::Black,
        }
    }

    pub(crate) fn letter(self) -> &'static str {
        match self {
            Self::Black => "B",
            Self::White => "W",
        }
    }

    pub(crate) fn from_letter(letter: &str) -> Option<Self> {
        match letter.as_bytes() {
            b"B" => Some(Self::Black),
            b"W" => Some(Self::White),
            _ => None,
        }
    }

    /// 0 for no stone, 1 for black, 2 for white.
    pub(crate) fn number(stone: Option<Self>) -> u8 {
        stone.map_or(0, |color| color as u8 + 1)
    }
}
