//! Which way up a picture shows the board.

use crate::Error;

/// First the axes are exchanged, if at all, and then each may be reversed.
#[derive(Clone, Copy)]
pub(crate) struct Orientation {
    pub is_transposed: bool,
    is_reversed: [bool; 2],
}

impl Orientation {
    /// Degrees clockwise, and perhaps then `mirrored`, which exchanges left and right.
    pub fn read(text: &str) -> Result<Self, Error> {
        let degrees = text.strip_suffix("mirrored");
        let (is_transposed, across, down) = match degrees.unwrap_or(text).trim_ascii() {
            "" | "0" => (false, false, false),
            "90" => (true, true, false),
            "180" => (false, true, true),
            "270" => (true, false, true),
            _ => {
                return Err(Error::bad_option(
                    "orientation",
                    text,
                    "0, 90, 180 or 270, and perhaps mirrored",
                ));
            }
        };
        Ok(Self { is_transposed, is_reversed: [across != degrees.is_some(), down] })
    }

    /// The width and height of a box, once it is turned.
    pub fn extent(self, [width, height]: [i32; 2]) -> [i32; 2] {
        if self.is_transposed { [height, width] } else { [width, height] }
    }

    /// Where a place in a box goes when the box is turned.
    pub fn turn(self, place: [i32; 2], extent: [i32; 2]) -> [i32; 2] {
        let place = self.extent(place);
        let extent = self.extent(extent);
        [0, 1].map(|axis| if self.is_reversed[axis] { extent[axis] - place[axis] } else { place[axis] })
    }
}
