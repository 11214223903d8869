//! Stones, shaded as `www/ui/board/materials.ts` shades the canvas's.
//!
//! A gradient would need an id, which fails in a page where an earlier picture with that id is hidden. So a stone is a
//! stack of translucent discs, each a round line cap of eight bytes.

use super::board::{Board, Test};
use super::paint::Paint;
use super::writer::Writer;
use crate::figure::Cell;
use crate::go::Color;

const LAYERS: i32 = 7;

impl Board<'_> {
    /// A disc on each point that passes `test`, `offset` down and right. Lengths are in tenths, and opacity in hundredths.
    pub fn discs(&self, out: &mut Writer, test: Test, offset: i32, diameter: i32, opacity: i32) {
        let mut last = None;
        out.path();
        for point in self.figure.region.points() {
            if test(self.figure.cell(point)) {
                let [x, y] = self.centre(point);
                if let Some([last_x, last_y]) = last.replace([x, y]) {
                    write!(out, "m{} {}", x - last_x, y - last_y);
                } else {
                    out.push("M");
                    out.push_tenths(x * 10 + offset);
                    out.push(" ");
                    out.push_tenths(y * 10 + offset);
                }
                out.push("h0");
            }
        }
        out.end_path(diameter, opacity, "");
    }

    pub fn stones(&self, out: &mut Writer, test: Test) {
        let all: Test = &|cell: Cell| test(cell) && cell.stone().is_some();
        let black: Test = &|cell: Cell| test(cell) && cell.stone() == Some(Color::Black);
        let white: Test = &|cell: Cell| test(cell) && cell.stone() == Some(Color::White);
        let is_flat = self.theme.is_flat;
        let layers = if is_flat { 0 } else { LAYERS };
        if !is_flat {
            out.stroke_group(Paint("shadow", "#000"));
            self.discs(out, all, 18, 375, 25);
            out.end_group();
        }
        out.stroke_group(self.theme.rim());
        self.discs(out, if is_flat { all } else { white }, 0, 382, 100);
        out.end_group();
        out.stroke_group(self.theme.stone(Color::Black));
        self.discs(out, black, 0, if is_flat { 352 } else { 382 }, 100);
        out.end_group();
        out.stroke_group(Paint("gloss", "#fff"));
        for layer in 0..layers {
            self.discs(out, black, -24 - 7 * layer, 300 - 40 * layer, 4 + layer / 4);
        }
        out.end_group();
        // The rim shows through at the edge of a white stone, which shades it whatever its colour.
        out.stroke_group(self.theme.stone(Color::White));
        self.discs(out, white, 0, if is_flat { 352 } else { 366 }, if is_flat { 100 } else { 72 });
        for layer in 2..layers {
            self.discs(out, white, 8 - 9 * layer, 410 - 40 * layer, 14 + 6 * layer);
        }
        out.end_group();
    }
}
