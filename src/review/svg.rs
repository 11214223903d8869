//! The graph as a picture. Like the figures, it uses no ids, classes or styles.

use super::plot::Tick;
use super::{Plot, Review};
use crate::{Error, ErrorKind, Game};

/// The plot's place in the picture, in the plot's own units, which are a tenth of a pixel.
const LEFT: i32 = 560;
const TOP: i32 = 420;
const WIDTH: i32 = LEFT + Plot::WIDTH + 640;
const BOTTOM: i32 = TOP + Plot::HEIGHT;
const HEIGHT: i32 = BOTTOM + 330;

/// Gives the picture's texts as XML: `title`, `description`, the keys `winRate`, `mistakes` and `lead`, and the lead at
/// the `top` and the `bottom`.
type Texts<'a> = &'a dyn Fn(&str) -> String;

struct Colors {
    paper: &'static str,
    ink: &'static str,
    ground: &'static str,
    black: &'static str,
    lead: &'static str,
    mistake: &'static str,
}

fn colors(theme: &str) -> Option<Colors> {
    let [paper, ink, ground, black, lead, mistake] = match theme {
        "" | "auto" | "wood" => ["#fffdf9", "#26211a", "#e6d5b3", "#33302c", "#1668c4", "#d23b1c"],
        "dark" => ["#201e1b", "#ece6db", "#6b5e49", "#111113", "#4aa3ff", "#f0502d"],
        "print" => ["#fff", "#000", "#e4e4e4", "#777", "#000", "#000"],
        _ => return None,
    };
    Some(Colors { paper, ink, ground, black, lead, mistake })
}

fn text(out: &mut String, [x, y]: [i32; 2], anchor: &str, words: &str) {
    out.push_str(&format!(r#"<text x="{x}" y="{y}" text-anchor="{anchor}">{words}</text>"#));
}

fn fill(out: &mut String, path: &str, color: &str) {
    out.push_str(&format!(r#"<path d="{path}" fill="{color}"/>"#));
}

fn stroke(out: &mut String, path: &str, color: &str, width: i32) {
    out.push_str(&format!(r#"<path d="{path}" stroke="{color}" stroke-width="{width}"/>"#));
}

fn draw_plot(out: &mut String, plot: &Plot, colors: &Colors) {
    let Plot { width, height, .. } = plot;
    out.push_str(&format!(r#"<g transform="translate({LEFT} {TOP})" fill="none" stroke-linejoin="round">"#));
    fill(out, &format!("M0 0h{width}v{height}H0z"), colors.ground);
    let mut grid = format!("M0 0h{width}v{height}H0zM0 {}h{width}", height / 2);
    for Tick { x, .. } in &plot.ticks {
        grid.push_str(&format!("M{x} 0v{height}"));
    }
    fill(out, &plot.black, colors.black);
    fill(out, &plot.white, "#fff");
    stroke(out, &grid, "#888", 5);
    stroke(out, &plot.win_rate, colors.black, 10);
    out.push_str(r#"<g stroke-linecap="round">"#);
    let dots = [(&plot.mistakes, colors.mistake, 70), (&plot.big_mistakes, colors.mistake, 110)];
    for (path, color, width) in [(&plot.lead, colors.lead, 20)].into_iter().chain(dots) {
        stroke(out, path, "#fff", width + 20);
        stroke(out, path, color, width);
    }
    out.push_str("</g></g>");
}

fn draw_labels(out: &mut String, plot: &Plot, colors: &Colors, texts: Texts) {
    let heights = [TOP + 90, (TOP + BOTTOM) / 2 + 45, BOTTOM];
    let right = LEFT + Plot::WIDTH;
    out.push_str(&format!(r#"<g font-family="system-ui,sans-serif" font-size="125" fill="{}">"#, colors.ink));
    for Tick { x, move_number } in &plot.ticks {
        text(out, [LEFT + x, BOTTOM + 190], "middle", &move_number.to_string());
    }
    if !plot.win_rate.is_empty() {
        text(out, [LEFT, TOP - 130], "start", &texts("winRate"));
        for (y, label) in heights.into_iter().zip(["100%", "50%", "0%"]) {
            text(out, [LEFT - 80, y], "end", label);
        }
    }
    if !(plot.mistakes.is_empty() && plot.big_mistakes.is_empty()) {
        text(out, [LEFT + Plot::WIDTH / 2, TOP - 130], "middle", &texts("mistakes"));
    }
    out.push_str(&format!(r#"<g fill="{}">"#, colors.lead));
    if !plot.lead.is_empty() {
        text(out, [right, TOP - 130], "end", &texts("lead"));
        for (y, label) in heights.into_iter().zip([&texts("top"), "0", &texts("bottom")]) {
            text(out, [right + 80, y], "start", label);
        }
    }
    out.push_str("</g></g>");
}

impl Review {
    /// The graph of the line through `path`.
    #[doc(hidden)]
    pub fn graph_svg(&mut self, game: &Game, path: &str, theme: &str, texts: Texts) -> Result<String, Error> {
        let refusal = |message| Error::new(ErrorKind::BadOption, message);
        let colors = colors(theme).ok_or_else(|| refusal("The theme must be wood, dark or print."))?;
        let steps = self.steps(game, path, usize::MAX);
        if !steps.iter().any(|step| step.value.is_known()) {
            return Err(refusal("There is no graph to draw: this line has no win rates or leads."));
        }
        let plot = Plot::of(&steps, &self.move_numbers(game, path, usize::MAX));
        let mut out = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}" width="{}" height="{}" role="img">"#,
            WIDTH / 10,
            HEIGHT / 10
        );
        out.push_str(&format!("<title>{}</title><desc>{}</desc>", texts("title"), texts("description")));
        fill(&mut out, &format!("M0 0h{WIDTH}v{HEIGHT}H0z"), colors.paper);
        draw_plot(&mut out, &plot, &colors);
        draw_labels(&mut out, &plot, &colors, texts);
        Ok(out + "</svg>")
    }
}
