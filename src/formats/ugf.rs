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

/// A comment and its labels.
struct Text<'a> {
    at: usize,
    opener: &'a str,
    /// `None` if the file has no such move or review node.
    node: Option<NodeId>,
    comment: String,
    /// As `LB`'s values.
    labels: String,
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
    let mut texts = reader.read_texts("[Figure]", ".Text,", &|number| moves.get(number as usize).copied());
    texts.append(&mut reader.read_texts("[ReviewComment]", ".Comment,", &|id| {
        let found = reviewed.binary_search_by_key(&id, |(id, _)| *id).ok();
        found.map(|index| reviewed[index].1).or((id <= 1).then_some(ROOT))
    }));
    let mut remarks = owned(header(text, "Comment"));
    for homeless in texts.iter().filter(|found| found.node.is_none()) {
        notes.add(Code::DetailMoved.warning_if(true), homeless.at, homeless.opener);
        push_all(&mut remarks, &["\n", trim(&homeless.comment)]);
    }
    record.detail(Prop::GC, &remarks);
    reader.annotate(&texts)?;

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
    for color in [Color::Black, Color::White] {
        let (names, ranks) = team(text, color.letter());
        record.player(color, &names, &ranks);
    }
    record.detail(Prop::GN, &replace(header(text, "Title"), ",", " "));
    for (prop, key) in
        [(Prop::PC, "Place"), (Prop::CP, "Copyright"), (Prop::US, "Writer"), (Prop::AN, "Commentator")]
    {
        record.detail(prop, header(text, key));
    }
    record.detail(Prop::RU, &replace(header(text, "Rule"), "JPN", "Japanese"));
    record.date(part("Date", 0));
    if let Some(komi) = real(part("Hdcp", 1)) {
        record.komi(in_hundredths(komi));
    }
    // A digit after either letter gives the reason: `N1` is a triple ko, and `F2` an illegal capture.
    let letter = |index| slice(part("Winner", index), 0, 1);
    let margin = match letter(1) {
        "C" | "c" => owned("R"),
        letter @ ("T" | "F") => owned(letter),
        _ => {
            let points = real(part("Winner", 1)).map(in_hundredths);
            points.filter(|points| *points > 0).map(hundredths).unwrap_or_default()
        }
    };
    match letter(0) {
        "D" => record.detail(Prop::RE, "Draw"),
        "N" | "A" => record.detail(Prop::RE, "Void"),
        "O" => record.detail(Prop::RE, "Both lose"),
        "E" => record.detail(Prop::RE, "?"),
        letter => Color::from_letter(letter).map_or((), |color| record.result(color, &margin)),
    }
    record
}

/// One side's names and ranks; in pair go, each joined by `&`. Later fields can hold an e-mail address.
fn team(text: &str, color: &str) -> (String, String) {
    let (mut names, mut ranks, mut has_rank) = (String::new(), String::new(), false);
    for (seat, member) in [("", "Memb1"), ("2", "Memb2"), ("3", "Memb3")] {
        let player =
            Some(header(text, &concat(&["Player", color, seat]))).filter(|player| !player.is_empty());
        let player = player.unwrap_or_else(|| header(text, &concat(&[color, member])));
        if !field(player, b',', 0).is_empty() {
            let (joint, rank) = (if names.is_empty() { "" } else { " & " }, field(player, b',', 1));
            has_rank |= !rank.is_empty();
            push_all(&mut names, &[joint, field(player, b',', 0)]);
            push_all(&mut ranks, &[joint, if rank.is_empty() { "?" } else { rank }]);
        }
    }
    (names, if has_rank { ranks } else { String::new() })
}

impl<'a> Reader<'a> {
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

    /// The review repeats the game and adds variations. Returns its ids in order, each with its node.
    fn read_review(&mut self, moves: &[NodeId]) -> Result<Vec<(i32, NodeId)>, Limit> {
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
        let (mut node_of_row, mut ids) = (vec![ROOT; rows.len()], Vec::new());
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
            ids.extend(number(line, 1).map(|id| (id, node_of_row[row])));
        }
        Ok(sorted_indices(ids.len(), &|a, b| ids[a].0 < ids[b].0).iter().map(|index| ids[*index]).collect())
    }

    /// Reads comments and labels. `opener` is followed by a number, of which `node_of` knows the node.
    fn read_texts(&self, name: &str, opener: &str, node_of: &dyn Fn(i32) -> Option<NodeId>) -> Vec<Text<'a>> {
        let (mut texts, mut is_open) = (Vec::<Text>::new(), false);
        for (at, line) in section(self.text, name) {
            if let Some(target) = after(line, opener) {
                let (comment, labels) = Default::default();
                texts.pop_if(|text| text.comment.is_empty() && text.labels.is_empty());
                texts.push(Text {
                    at,
                    opener: line,
                    node: number(target, 0).and_then(node_of),
                    comment,
                    labels,
                });
                is_open = true;
            } else if line.starts_with(".End") {
                is_open = false;
            } else if let Some(text) = texts.last_mut().filter(|_| is_open) {
                if !line.starts_with(".#,") {
                    push_all(&mut text.comment, &[line, "\n"]);
                } else if let Some(point) = self.point_in(line, 1) {
                    push_all(
                        &mut text.labels,
                        &["[", &point_text(point), ":", &escape(field(line, b',', 3)), "]"],
                    );
                }
            }
        }
        texts
    }

    /// Writes each node once, however many texts it has. The review repeats some of the figures' comments.
    fn annotate(&mut self, texts: &[Text]) -> Result<(), Limit> {
        let order = sorted_indices(texts.len(), &|a, b| texts[a].node < texts[b].node);
        for group in order.chunk_by(|a, b| texts[*a].node == texts[*b].node) {
            let Some(node) = texts[group[0]].node else { continue };
            let (mut comment, mut labels) = (String::new(), String::new());
            for text in group.iter().map(|index| &texts[*index]) {
                let words = trim(&text.comment);
                if !words.is_empty() && comment != words {
                    let separator = if comment.is_empty() { "" } else { "\n\n" };
                    push_all(&mut comment, &[separator, words]);
                }
                if labels != text.labels {
                    labels += &text.labels;
                }
            }
            if !comment.is_empty() {
                self.tree.set(node, Prop::C, &concat(&["[", &escape(&comment), "]"]));
            }
            self.tree.set(node, Prop::LB, &labels);
            Limit::TextBytes.check(self.tree.added_bytes())?;
        }
        Ok(())
    }
}
