//! Pandanet's UGF and UGI: sections like an INI file's.

use super::record::{Record, push_move, push_points};
use crate::diagnostic::{Code, Notes};
use crate::go::{Color, Point, PointSet, Size};
use crate::limits::Limit;
use crate::sgf::value::{board_size, escape, point_text};
use crate::sgf::{NodeId, Prop, ROOT, Tree, write_tree};
use crate::sort::sorted_indices;
use crate::text::*;

struct Reader<'a> {
    text: &'a str,
    tree: Tree,
    rows_count_up: bool,
}

struct Section<'a>(Lines<'a>);

impl<'a> Iterator for Section<'a> {
    type Item = (usize, &'a str);

    fn next(&mut self) -> Option<Self::Item> {
        let is_name =
            |line| after(line, "[").is_some_and(|name| take_while(name, u8::is_ascii_alphabetic).1 == "]");
        self.0.next().filter(|(_, line)| !is_name(line))
    }
}

fn section<'a>(text: &'a str, name: &str) -> Section<'a> {
    let mut rest = lines(text);
    rest.find(|(_, line)| *line == name);
    Section(rest)
}

#[inline(never)]
fn header<'a>(text: &'a str, key: &str) -> &'a str {
    section(text, "[Header]").find_map(|(_, line)| after(after(line, key)?, "=")).unwrap_or("")
}

#[inline(never)]
fn number(line: &str, index: usize) -> Option<i32> {
    integer(field(line, b',', index))
}

#[inline(never)]
pub(super) fn translate(text: &str, notes: &mut Notes) -> Result<String, Limit> {
    let mut record = read_header(text);
    let mut setup = [record.handicap(number(header(text, "Hdcp"), 0).unwrap_or(0)), PointSet::default()];
    let mut tree = Tree::new(Default::default(), 0);
    tree.size = record.size;
    tree.append(ROOT, "");
    let mut reader = Reader { text, tree, rows_count_up: header(text, "CoordinateType") == "IGS" };
    let moves = reader.read_data(&mut setup, notes)?;
    let reviewed = reader.read_review(&moves)?;
    reader.read_texts("[Figure]", ".Text,", &moves)?;
    reader.read_texts("[ReviewComment]", ".Comment,", &reviewed)?;

    let mut sgf = String::new();
    write_tree(&reader.tree, &[], &mut sgf);
    let body = trim(after(&sgf, "(;FF[4]CA[UTF-8]").unwrap_or(""));
    record.nodes = owned(slice(body, 0, body.len() - 1));
    let mut stones = String::new();
    push_points(&mut stones, Prop::AB, setup[0].clone());
    push_points(&mut stones, Prop::AW, setup[1].clone());
    Ok(record.finish(&stones))
}

fn read_header(text: &str) -> Record {
    let mut record = Record::new();
    let part = |key, index| field(header(text, key), b',', index);
    record.size = board_size(header(text, "Size")).unwrap_or(Size::STANDARD);
    // A player's later fields can hold an e-mail address, which is left out.
    record.player(Color::Black, part("PlayerB", 0), part("PlayerB", 1));
    record.player(Color::White, part("PlayerW", 0), part("PlayerW", 1));
    record.detail(Prop::GN, &replace(header(text, "Title"), ",", " "));
    for (prop, key) in
        [(Prop::PC, "Place"), (Prop::CP, "Copyright"), (Prop::US, "Writer"), (Prop::GC, "Comment")]
    {
        record.detail(prop, header(text, key));
    }
    record.detail(Prop::RU, &replace(header(text, "Rule"), "JPN", "Japanese"));
    record.date(part("Date", 0));
    if let Some(komi) = real(part("Hdcp", 1)) {
        record.komi(in_hundredths(komi));
    }
    let margin = match part("Winner", 1) {
        "C" => owned("R"),
        letter @ ("T" | "F") => owned(letter),
        points => {
            real(points).map(in_hundredths).filter(|points| *points > 0).map(hundredths).unwrap_or_default()
        }
    };
    match part("Winner", 0) {
        "D" => record.detail(Prop::RE, "Draw"),
        "N" => record.detail(Prop::RE, "Void"),
        letter => Color::from_letter(letter).map_or((), |color| record.result(color, &margin)),
    }
    record
}

impl Reader<'_> {
    /// Columns and rows count from 1. Off the board is a pass.
    fn point(&self, x: i32, y: i32) -> Option<Point> {
        let size = self.tree.size;
        size.point(x - 1, if self.rows_count_up { i32::from(size.height) - y } else { y - 1 })
    }

    fn point_in(&self, line: &str, index: usize) -> Option<Point> {
        self.point(number(line, index)?, number(line, index + 1)?)
    }

    fn add(&mut self, parent: NodeId, color: Option<Color>, point: Option<Point>) -> Result<NodeId, Limit> {
        Limit::Nodes.check(self.tree.len())?;
        let mut node = String::new();
        if let Some(color) = color {
            push_move(&mut node, color, point);
        }
        Ok(self.tree.append(parent, tail(&node, 1)))
    }

    /// Returns the node of each move number.
    fn read_data(&mut self, setup: &mut [PointSet; 2], notes: &mut Notes) -> Result<Vec<NodeId>, Limit> {
        let (mut moves, mut has_own_setup) = (vec![ROOT], false);
        for (at, line) in section(self.text, "[Data]").filter(|(_, line)| !line.is_empty()) {
            let (&[x, y, b',', ..], Some(color)) = (line.as_bytes(), Color::from_letter(slice(line, 3, 4)))
            else {
                notes.add(Code::BadLine, at, line);
                continue;
            };
            let point = self.point(i32::from(x) - i32::from(b'A') + 1, i32::from(y) - i32::from(b'A') + 1);
            if number(line, 2) != Some(0) {
                moves.push(self.add(moves[moves.len() - 1], Some(color), point)?);
            } else if let Some(point) = point {
                if !std::mem::replace(&mut has_own_setup, true) {
                    setup[0] = PointSet::default();
                }
                setup[color as usize].insert(point);
            }
        }
        Ok(moves)
    }

    /// The review repeats the game and adds variations. Returns the node of each of its ids.
    fn read_review(&mut self, moves: &[NodeId]) -> Result<Vec<NodeId>, Limit> {
        // A row is a line, how deep in variations it is, and the row that it follows.
        let mut rows = vec![("", 0, 0)];
        let (mut forks, mut previous) = (Vec::new(), 0);
        for (_, line) in section(self.text, "[ReviewNode]") {
            match field(line, b',', 0) {
                "VARIATION" => forks.push(previous),
                "VARIATIONEND" => previous = forks.pop().unwrap_or(previous),
                "NODE" => rows.push((line, forks.len(), std::mem::replace(&mut previous, rows.len()))),
                _ => {}
            }
            Limit::Nodes.check(rows.len() + forks.len())?;
        }
        let (mut node_of_row, mut node_of_id) = (vec![ROOT; rows.len()], vec![ROOT; rows.len() + 1]);
        let mut main_moves = 0;
        // A variation is listed before the line that it leaves, but must join the tree after it.
        for row in sorted_indices(rows.len(), &|a, b| rows[a].1 < rows[b].1) {
            let (line, depth, previous) = rows[row];
            let color = number(line, 2).and_then(|color| {
                [Color::Black, Color::White].get((color as usize).wrapping_sub(1)).copied()
            });
            main_moves += usize::from(depth == 0 && color.is_some());
            node_of_row[row] = match moves.get(main_moves) {
                Some(node) if depth == 0 => *node,
                _ => self.add(node_of_row[previous], color, self.point_in(line, 3))?,
            };
            if let Some(node) = number(line, 1).and_then(|id| node_of_id.get_mut(id as usize)) {
                *node = node_of_row[row];
            }
        }
        Ok(node_of_id)
    }

    /// Reads comments and labels. `opener` is followed by an index into `nodes`.
    fn read_texts(&mut self, name: &str, opener: &str, nodes: &[NodeId]) -> Result<(), Limit> {
        let (mut target, mut comment, mut labels) = (None, String::new(), String::new());
        let mut lines = section(self.text, name);
        loop {
            let line = lines.next().map(|(_, line)| line);
            let index = line.and_then(|line| after(line, opener));
            match line {
                Some(line) if after(line, ".#,").is_some() => {
                    if let Some(point) = self.point_in(line, 1).filter(|_| target.is_some()) {
                        push_all(
                            &mut labels,
                            &["[", &point_text(point), ":", &escape(field(line, b',', 3)), "]"],
                        );
                    }
                }
                Some(line) if index.is_none() && after(line, ".End").is_none() => {
                    push_all(&mut comment, &[line, "\n"]);
                }
                _ => {
                    if let Some(node) = target {
                        self.annotate(node, trim(&comment), &labels)?;
                    }
                    (comment, labels) = Default::default();
                    target = index
                        .and_then(|index| number(index, 0))
                        .map(|index| *nodes.get(index as usize).unwrap_or(&ROOT));
                }
            }
            if line.is_none() {
                return Ok(());
            }
        }
    }

    fn annotate(&mut self, node: NodeId, comment: &str, labels: &str) -> Result<(), Limit> {
        let (earlier, comment) = (self.tree.raw(node, Prop::C), escape(comment));
        if !comment.is_empty() && earlier != comment {
            let separator = if earlier.is_empty() { "" } else { "\n\n" };
            self.tree.set(node, Prop::C, &concat(&["[", earlier, separator, &comment, "]"]));
        }
        if !labels.is_empty() {
            self.tree.set(node, Prop::LB, labels);
        }
        Limit::TextBytes.check(self.tree.added_bytes())
    }
}
