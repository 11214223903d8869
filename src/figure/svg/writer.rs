//! SVG text. A group or a path is opened and then ended, and is taken back if nothing was drawn in it.

use super::paint::Paint;
use std::fmt::{Arguments, Write};

const PATH_START: &str = r#"<path d=""#;

#[derive(Default)]
pub(super) struct Writer(pub String);

impl Writer {
    /// For `write!`, which then has no result to ignore.
    pub fn write_fmt(&mut self, arguments: Arguments) {
        let _ = self.0.write_fmt(arguments);
    }

    pub fn push(&mut self, markup: &str) {
        self.0.push_str(markup);
    }

    pub fn push_escaped(&mut self, text: &str) {
        for character in text.chars() {
            match character {
                '<' | '>' | '&' | '"' | '\'' => write!(self, "&#{};", u32::from(character)),
                // XML has no way to write these.
                ..' ' | '\u{fffe}' | '\u{ffff}' => self.push(" "),
                _ => self.0.push(character),
            }
        }
    }

    pub fn fill_group(&mut self, Paint(name, color): Paint, attributes: &str) {
        write!(self, r#"<g data-paint="{name}" fill="{color}"{attributes}>"#);
    }

    pub fn stroke_group(&mut self, Paint(name, color): Paint) {
        write!(self, r#"<g data-paint="{name}" stroke="{color}" fill="none">"#);
    }

    pub fn end_group(&mut self) {
        let last_tag = self.0.bytes().rposition(|byte| byte == b'<').unwrap_or(0);
        if self.0.as_bytes().get(last_tag + 1) == Some(&b'g') {
            self.0.truncate(last_tag);
        } else {
            self.push("</g>");
        }
    }

    pub fn path(&mut self) {
        self.push(PATH_START);
    }

    /// `width` is in tenths, and `opacity` in hundredths.
    pub fn end_path(&mut self, width: i32, opacity: i32, attributes: &str) {
        if self.0.ends_with(PATH_START) {
            return self.0.truncate(self.0.len() - PATH_START.len());
        }
        self.push(r#"" stroke-width=""#);
        self.push_tenths(width);
        if opacity < 100 {
            write!(self, r#"" stroke-opacity=".{}{}"#, opacity / 10, opacity % 10);
        }
        write!(self, r#""{attributes}/>"#);
    }

    pub fn push_tenths(&mut self, tenths: i32) {
        write!(self, "{}", tenths / 10);
        if tenths % 10 != 0 {
            write!(self, ".{}", tenths % 10);
        }
    }

    pub fn start_text(&mut self, [x, y]: [i32; 2], size: i32, attributes: &str) {
        write!(self, r#"<text x="{x}" y="{}" font-size="{size}"{attributes}>"#, y + (size * 71 + 100) / 200);
    }

    pub fn text(&mut self, centre: [i32; 2], size: i32, attributes: &str, text: &str) {
        self.start_text(centre, size, attributes);
        self.push_escaped(text);
        self.push("</text>");
    }
}
