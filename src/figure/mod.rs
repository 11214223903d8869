//! A figure says what is at each visible point. The canvas, SVG and `$$` text only draw it.

mod backdrop;
mod book;
mod bounds;
pub(crate) mod canvas;
mod cell;
mod coordinate_style;
mod crop;
pub(crate) mod description;
mod diagram_symbol;
mod diagram_text;
mod faithful;
pub(crate) mod kifu;
pub(crate) mod links;
pub(crate) mod live;
mod numbers;
mod options;
mod orientation;
mod picture;
mod svg;
mod words;

pub(crate) use cell::Cell;
pub(crate) use diagram_symbol::Omission;
pub use options::FigureOptions;
pub(crate) use options::{Span, Style};
pub(crate) use words::PictureWords;

use crate::constants::cell::LABEL;
use crate::game::{Label, LineMark};
use crate::go::{Point, Rect, Size};
use crate::{Error, Game};
use coordinate_style::CoordinateStyle;

pub(crate) struct Figure {
    pub size: Size,
    pub region: Rect,
    /// One for each point of the whole board, row by row.
    pub cells: Vec<Cell>,
    /// A later label replaces an earlier one on its point.
    pub labels: Vec<Label>,
    pub lines: Vec<LineMark>,
    /// The text is the target, which is safe to link to.
    pub links: Vec<Label>,
    pub notes: Vec<Note>,
    /// The dimmed stones that stand for a diagram's `A` or `V`, each with its letter.
    pub wildcards: Vec<(Point, u8)>,
    pub caption: String,
    pub coordinates: bool,
    pub coordinate_style: CoordinateStyle,
    /// How many moves the figure numbers.
    pub moves: u32,
}

/// What cannot be drawn because its point is taken, as in "67 at 61" or "A at 57".
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(target_arch = "wasm32", serde(rename_all = "camelCase"))]
pub struct Note {
    /// A move's number, a label, or the English name of a mark.
    pub what: String,
    pub is_mark: bool,
    /// The label or the name of its point; empty for a pass.
    pub at: String,
}

impl Figure {
    fn index(&self, point: Point) -> usize {
        usize::from(point.y) * usize::from(self.size.width) + usize::from(point.x)
    }

    /// Off the board there is nothing.
    pub fn cell(&self, point: Point) -> Cell {
        if self.size.contains(point) { self.cells[self.index(point)] } else { Cell::default() }
    }

    fn cell_mut(&mut self, point: Point) -> &mut Cell {
        let index = self.index(point);
        &mut self.cells[index]
    }

    fn label(&self, point: Point) -> Option<&str> {
        let label =
            self.cell(point).has(LABEL).then(|| self.labels.iter().rfind(|label| label.point == point))?;
        label.map(|label| label.text.as_str())
    }

    fn name_of(&self, point: Point) -> String {
        self.coordinate_style.name_of(point, self.size)
    }

    fn add_label(&mut self, point: Point, text: &str) {
        self.cell_mut(point).add(LABEL);
        self.labels.push(Label { point, text: bounds::shortened(text, bounds::LONGEST_LABEL) });
    }

    /// Whether a point has neither label nor mark.
    fn is_bare(&self, point: Point) -> bool {
        !self.cell(point).has(LABEL) && self.cell(point).mark() == 0
    }

    /// Makes links of its wiki names.
    pub fn linked_to(mut self, options: &FigureOptions) -> Self {
        self.links = links::safe_links(self.links, options.wiki.as_deref().unwrap_or(""));
        self
    }

    fn add_note(&mut self, what: &str, is_mark: bool, at: &str) {
        if self.notes.len() < bounds::MOST_NOTES
            && !self.notes.iter().any(|note| note.what == what && note.at == at)
        {
            self.notes.push(Note { what: what.to_owned(), is_mark, at: at.to_owned() });
        }
    }

    fn note_text(note: &Note) -> String {
        format!("{}{}{}", note.what, if note.at.is_empty() { " passes" } else { " at " }, note.at)
    }
}

impl Game {
    /// A standalone SVG picture of the position, or of a run of numbered moves.
    pub fn to_svg(&self, options: &FigureOptions) -> Result<String, Error> {
        self.to_svg_in(options, PictureWords(&|_| None))
    }

    pub(crate) fn to_svg_in(&self, options: &FigureOptions, words: PictureWords) -> Result<String, Error> {
        let style = Style::read(options, self)?;
        let wiki = options.wiki.as_deref().unwrap_or("");
        Ok(svg::draw(&self.figure(&style)?.linked_to(options), &style, wiki, words))
    }

    /// The position, or a run of moves, as `$$` text. More than ten moves make several diagrams.
    pub fn to_diagram(&self, options: &FigureOptions) -> Result<String, Error> {
        Ok(diagram_text::write(self, &Style::read(options, self)?)?.text)
    }

    /// What `to_diagram` has no symbol for, and so leaves out.
    #[doc(hidden)]
    pub fn diagram_omissions(&self, options: &FigureOptions) -> Result<Vec<Omission>, Error> {
        Ok(diagram_text::write(self, &Style::read(options, self)?)?.omissions)
    }

    pub(crate) fn figure(&self, style: &Style) -> Result<Figure, Error> {
        Ok(match style.span {
            Some(span) => {
                let (run, mut line) = book::Run::find(self, span)?;
                book::figure(self.tree(), &mut line, &run, style, &mut backdrop::Backdrop::of(self.tree())).0
            }
            None => picture::position(self, style).finish(self.tree(), self.line(), style),
        })
    }
}
