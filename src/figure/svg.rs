//! Figures as SVG, with the canvas's geometry and look. It uses no ids, classes or styles, so any number can sit inline
//! in one page under any content policy.

mod board;
mod paint;
mod stones;
mod writer;

pub(crate) use paint::Theme;

use super::links::{TitlePart, title_parts};
use super::{Figure, PictureWords, Style};
use board::Board;
use paint::Paint;
use writer::Writer;

const CAPTION_LINE: i32 = 28;
/// Stands where a link starts or ends, while the caption is wrapped.
const LINK_EDGE: &str = "\u{1}";

/// Roughly, in half ems.
fn text_width(text: &str) -> i32 {
    let width = |character| i32::from(character >= ' ') + i32::from(character >= '\u{1100}');
    text.chars().take(10_000).map(width).sum()
}

pub(super) fn draw(figure: &Figure, style: &Style, wiki: &str, words: PictureWords) -> String {
    let board = Board::new(figure, style);
    let [width, board_height] = board.size();
    let parts = title_parts(&figure.caption, wiki);
    let mut marked_title = String::new();
    // An image's contents are hidden from screen readers, which would hide its links.
    let mut has_links = !figure.links.is_empty();
    for part in &parts {
        let edge = if part.href.is_some() { LINK_EDGE } else { "" };
        marked_title.extend([edge, &part.text.replace(LINK_EDGE, " "), edge]);
        has_links |= part.href.is_some();
    }
    let caption = caption_lines(figure, words, &marked_title, width / 11);
    let height = board_height + caption.len() as i32 * CAPTION_LINE + if caption.is_empty() { 0 } else { 10 };
    let mut out = Writer::default();
    write!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{}" height="{}" font-family="system-ui,sans-serif" text-anchor="middle" stroke-linecap="round" stroke-linejoin="round" role="{}"><title>"#,
        (width * 7 + 5) / 10,
        (height * 7 + 5) / 10,
        if has_links { "group" } else { "img" }
    );
    for part in &parts {
        out.push_escaped(&part.text);
    }
    if parts.is_empty() {
        out.push_escaped(&words.title());
    }
    out.push("</title><desc>");
    out.push_escaped(&words.description(figure));
    out.push("</desc>");
    let mut background = |name: &'static str, height: i32| {
        out.fill_group(Paint(name, style.theme.board().1), "");
        write!(out, r#"<rect width="{width}" height="{height}" rx="6"/></g>"#);
    };
    if !caption.is_empty() {
        background("margin", height);
    }
    background("board", board_height);
    board.draw(&mut out);
    out.fill_group(Paint("caption", style.theme.ink(None).1), "");
    write_caption(&mut out, &caption, &parts, [width / 2, board_height + 18]);
    out.end_group();
    out.push("</svg>");
    out.0
}

/// The caption and the notes, wrapped to `width` half ems.
fn caption_lines(figure: &Figure, words: PictureWords, caption: &str, width: i32) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    let mut add = |word: &str, separator: &str| match lines.last_mut() {
        Some(line) if separator != "\n" && text_width(line) + text_width(word) < width => {
            line.extend([separator, word])
        }
        _ => lines.push(word.to_owned()),
    };
    for word in caption.split(' ').filter(|word| !word.is_empty()).take(200) {
        // Chinese and Japanese have no spaces to break at.
        let piece_length = if text_width(word) > width { 1 } else { word.len() };
        let mut piece = String::new();
        let mut separator = " ";
        for character in word.chars().take(1000) {
            piece.push(character);
            if piece.len() >= piece_length {
                add(&std::mem::take(&mut piece), std::mem::take(&mut separator));
            }
        }
    }
    for (index, note) in figure.notes.iter().enumerate() {
        let comma = if index + 1 < figure.notes.len() { "," } else { "" };
        add(&format!("{}{comma}", words.note(note)), if index == 0 { "\n" } else { " " });
    }
    lines
}

/// A link may run on from one line to the next.
fn write_caption(out: &mut Writer, lines: &[String], title: &[TitlePart], [x, mut y]: [i32; 2]) {
    let mut targets = title.iter().filter_map(|part| part.href.as_deref());
    let mut link = None;
    for line in lines {
        out.start_text([x, y], 20, "");
        for (index, words) in line.split(LINK_EDGE).enumerate() {
            if index > 0 {
                link = if link.is_some() { None } else { targets.next() };
            }
            if let Some(target) = link {
                out.push(r#"<a text-decoration="underline" href=""#);
                out.push_escaped(target);
                out.push(r#"">"#);
            }
            out.push_escaped(words);
            out.push(if link.is_some() { "</a>" } else { "" });
        }
        out.push("</text>");
        y += CAPTION_LINE;
    }
}
