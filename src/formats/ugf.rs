//! Pandanet's UGF and UGI: sections like an INI file's.

use super::lines::{field, lines};
use super::record::{Record, push_move, push_points};
use crate::decimal::{hundredths, in_hundredths, integer, real};
use crate::diagnostic::{Code, Notes};
use crate::go::{Color, Point, PointSet, Size};
use crate::limits::Limit;
use crate::sgf::value::{board_size, escape, point_text};
use crate::sgf::{NodeId, Prop, ROOT, Tree, write_tree};
use crate::text::split_while;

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

fn section<'a>(text: &'a str, name: &str) -> impl Iterator<Item = (usize, &'a str)> {
    let is_name = |line: &str| {
        line.strip_prefix('[').is_some_and(|name| split_while(name, char::is_ascii_alphabetic).1 == "]")
    };
    lines(text).skip_while(move |(_, line)| *line != name).skip(1).take_while(move |(_, line)| !is_name(line))
}

fn header<'a>(text: &'a str, key: &str) -> &'a str {
    section(text, "[Header]").find_map(|(_, line)| line.strip_prefix(key)?.strip_prefix('=')).unwrap_or("")
}

fn number(line: &str, index: usize) -> Option<i32> {
    integer(field(line, ',', index))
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
    let mut remarks = header(text, "Comment").to_owned();
    for homeless in texts.iter().filter(|found| found.node.is_none()) {
        notes.add(Code::DetailMoved.warning_if(true), homeless.at, homeless.opener);
        remarks.extend(["\n", homeless.comment.trim_ascii()]);
    }
    record.detail(Prop::GC, &remarks);
    reader.annotate(texts)?;

    let mut sgf = String::new();
    write_tree(&reader.tree, &[], &mut sgf);
    let body = sgf.strip_prefix("(;FF[4]CA[UTF-8]").unwrap_or("").trim_ascii();
    record.nodes = body.strip_suffix(')').unwrap_or(body).to_owned();
    let mut stones = String::new();
    push_points(&mut stones, Prop::AB, setup[0].clone());
    push_points(&mut stones, Prop::AW, setup[1].clone());
    Ok(record.finish(&stones))
}

fn read_header(text: &str) -> Record {
    let mut record = Record::new();
    let part = |key, index| field(header(text, key), ',', index);
    record.size = board_size(header(text, "Size")).unwrap_or(Size::STANDARD);
    for color in [Color::Black, Color::White] {
        let (names, ranks) = team(text, color.letter());
        record.player(color, &names, &ranks);
    }
    record.detail(Prop::GN, &header(text, "Title").replace(',', " "));
    for (prop, key) in
        [(Prop::PC, "Place"), (Prop::CP, "Copyright"), (Prop::US, "Writer"), (Prop::AN, "Commentator")]
    {
        record.detail(prop, header(text, key));
    }
    record.detail(Prop::RU, &header(text, "Rule").replace("JPN", "Japanese"));
    record.date(part("Date", 0));
    if let Some(komi) = real(part("Hdcp", 1)) {
        record.komi(in_hundredths(komi));
    }
    // A digit after either letter gives the reason: `N1` is a triple ko, and `F2` an illegal capture.
    let letter = |index| part("Winner", index).get(..1).unwrap_or("");
    let margin = match letter(1) {
        "C" | "c" => "R".to_owned(),
        letter @ ("T" | "F") => letter.to_owned(),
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
    let mut names = String::new();
    let mut ranks = String::new();
    let mut has_rank = false;
    for (seat, member) in [("", "Memb1"), ("2", "Memb2"), ("3", "Memb3")] {
        let player = Some(header(text, &format!("Player{color}{seat}"))).filter(|player| !player.is_empty());
        let player = player.unwrap_or_else(|| header(text, &format!("{color}{member}")));
        if !field(player, ',', 0).is_empty() {
            let joint = if names.is_empty() { "" } else { " & " };
            let rank = field(player, ',', 1);
            has_rank |= !rank.is_empty();
            names.extend([joint, field(player, ',', 0)]);
            ranks.extend([joint, if rank.is_empty() { "?" } else { rank }]);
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
        Ok(self.tree.append(parent, node.trim_start_matches(';')))
    }

    /// Returns the node of each move number.
    fn read_data(&mut self, setup: &mut [PointSet; 2], notes: &mut Notes) -> Result<Vec<NodeId>, Limit> {
        let mut moves = vec![ROOT];
        let mut has_own_setup = false;
        for (at, line) in section(self.text, "[Data]").filter(|(_, line)| !line.is_empty()) {
            let (&[x, y, b',', ..], Some(color)) =
                (line.as_bytes(), Color::from_letter(line.get(3..4).unwrap_or("")))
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
        let mut forks = Vec::new();
        let mut previous = 0;
        for (_, line) in section(self.text, "[ReviewNode]") {
            match field(line, ',', 0) {
                "VARIATION" => forks.push(previous),
                "VARIATIONEND" => previous = forks.pop().unwrap_or(previous),
                "NODE" => rows.push((line, forks.len(), std::mem::replace(&mut previous, rows.len()))),
                _ => {}
            }
            Limit::Nodes.check(rows.len() + forks.len())?;
        }
        let mut node_of_row = vec![ROOT; rows.len()];
        let mut ids = Vec::new();
        let mut main_moves = 0;
        // A variation is listed before the line that it leaves, but must join the tree after it.
        let mut order: Vec<usize> = (0..rows.len()).collect();
        order.sort_by_cached_key(|row| rows[*row].1);
        for row in order {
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
        ids.sort_by_cached_key(|(id, _)| *id as usize);
        Ok(ids)
    }

    /// Reads comments and labels. `opener` is followed by a number, of which `node_of` knows the node.
    fn read_texts(&self, name: &str, opener: &str, node_of: &dyn Fn(i32) -> Option<NodeId>) -> Vec<Text<'a>> {
        let mut texts = Vec::<Text>::new();
        let mut is_open = false;
        for (at, line) in section(self.text, name) {
            if let Some(target) = line.strip_prefix(opener) {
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
                    text.comment.extend([line, "\n"]);
                } else if let Some(point) = self.point_in(line, 1) {
                    text.labels.push_str(&format!("[{}:{}]", point_text(point), escape(field(line, ',', 3))));
                }
            }
        }
        texts
    }

    /// Writes each node once, however many texts it has. The review repeats some of the figures' comments.
    fn annotate(&mut self, mut texts: Vec<Text>) -> Result<(), Limit> {
        texts.sort_by_cached_key(|text| text.node.map_or(0, |node| node as usize + 1));
        for group in texts.chunk_by(|a, b| a.node == b.node) {
            let Some(node) = group[0].node else { continue };
            let mut comment = String::new();
            let mut labels = String::new();
            for text in group {
                let words = text.comment.trim_ascii();
                if !words.is_empty() && comment != words {
                    let separator = if comment.is_empty() { "" } else { "\n\n" };
                    comment.extend([separator, words]);
                }
                if labels != text.labels {
                    labels += &text.labels;
                }
            }
            if !comment.is_empty() {
                self.tree.set(node, Prop::C, &format!("[{}]", escape(&comment)));
            }
            self.tree.set(node, Prop::LB, &labels);
            Limit::TextBytes.check(self.tree.added_bytes())?;
        }
        Ok(())
    }
}
