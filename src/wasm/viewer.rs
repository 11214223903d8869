//! The calls that only the elements make.

use super::game::GameHandle;
use super::values;
use crate::figure::Style;
use crate::figure::kifu::Kifu;
use crate::figure::links::link_url;
use crate::game::markers::without_keywords;
use crate::game::outline::TreeLayout;
use crate::game::problem::Problem;
use crate::sgf::{Prop, ROOT};
use crate::{Color, Game, Move};
use js_sys::{Array, Uint32Array};
use wasm_bindgen::prelude::*;

#[derive(Default)]
pub(super) struct ViewerState {
    style: Option<Style>,
    problem: Option<Problem>,
    layout: TreeLayout,
    /// How many nodes the tree had when it was laid out.
    laid_out: usize,
}

impl ViewerState {
    fn layout(&mut self, game: &Game) -> &TreeLayout {
        if std::mem::replace(&mut self.laid_out, game.tree.len()) != game.tree.len() {
            self.layout = TreeLayout::of(game);
        }
        &self.layout
    }

    pub fn forget_layout(&mut self) {
        self.laid_out = 0;
    }

    pub fn go_to_node(&mut self, game: &mut Game, node: u32) -> bool {
        self.layout(game).go_to(game, node);
        true
    }
}

/// What can be done with a problem.
#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum ProblemCall {
    /// Gives the depth of the starting node.
    Start,
    /// Takes a point; gives an `Attempt`.
    Attempt,
    /// Takes a random number; gives whether there was a reply.
    Reply,
    /// Takes whether an unlisted move was played; gives a `Verdict`.
    Verdict,
    /// Gives the point as `y * 256 + x`; -1 for a pass, and -2 if no move succeeds.
    Hint,
    ShowSolution,
    /// Gives 0 for Black and 1 for White.
    Solver,
}

fn numbers(values: &[u32]) -> JsValue {
    Uint32Array::from(values).into()
}

#[wasm_bindgen]
impl GameHandle {
    /// Fixes the options last set as those of `live`.
    pub fn configure(&mut self, is_problem: bool) -> Result<(), JsValue> {
        let mut style = Style::read(&self.options, &self.game)?;
        style.hold_steady(&self.game, is_problem);
        self.viewer.style = Some(style);
        Ok(())
    }

    /// `[figure, choices]`. `choices` is 0 for none, 1 for children, 2 for siblings; `ST` overrides the last two.
    pub fn live(&self, choices: u8, attempt_x: i32, attempt_y: i32) -> JsValue {
        let (game, Some(style)) = (&self.game, &self.viewer.style) else { return JsValue::NULL };
        let choices = if choices == 0 { Default::default() } else { game.choices(choices == 2) };
        let color = self.viewer.problem.map_or(Color::Black, |problem| problem.solver);
        let attempt = Move { color, point: values::point(attempt_x, attempt_y) };
        values::list(&[values::figure(&game.live_figure(style, &choices, attempt)), values::plain(&choices)])
    }

    /// The fields of `statusOf` in `www/core/game.ts`.
    pub fn status(&self) -> JsValue {
        let Game { line, tree, .. } = &self.game;
        numbers(&[
            line.depth() as u32,
            self.game.line_version,
            line.info_nodes().last().map_or(0, |node| node + 1),
            line.board().captures(Color::Black),
            line.board().captures(Color::White),
            self.game.to_play() as u32,
            (!line.turns.is_empty() || self.game.is_tried(line.node())).into(),
            (tree.len() - self.game.recorded_nodes) as u32,
            tree.has(ROOT, Prop::ST).into(),
        ])
    }

    pub fn landmarks(&self) -> JsValue {
        numbers(&self.game.landmarks())
    }

    /// `[columns, rows, the cursor's row]`
    #[wasm_bindgen(js_name = treeExtent)]
    pub fn tree_extent(&mut self) -> JsValue {
        let layout = self.viewer.layout(&self.game);
        numbers(&[layout.columns, layout.rows, layout.row_of(self.game.line.node())])
    }

    #[wasm_bindgen(js_name = treeWindow)]
    pub fn tree_window(&mut self, left: u32, top: u32, right: u32, bottom: u32) -> JsValue {
        numbers(&self.viewer.layout(&self.game).window(&self.game, [left, top, right, bottom]))
    }

    pub fn problem(&mut self, call: ProblemCall, x: i32, y: i32) -> i32 {
        let game = &mut self.game;
        if matches!(call, ProblemCall::Start) {
            self.viewer.problem = Some(Problem::start(game));
        }
        let Some(problem) = self.viewer.problem else { return -1 };
        match call {
            ProblemCall::Start => problem.start_depth as i32,
            ProblemCall::Attempt => problem.attempt(game, values::point(x, y)) as i32,
            ProblemCall::Solver => problem.solver as i32,
            ProblemCall::Reply => problem.reply(game, x as usize).into(),
            ProblemCall::Verdict => problem.verdict(game, x != 0) as i32,
            ProblemCall::Hint => problem.hint(game).map_or(-2, |best| {
                best.point.map_or(-1, |point| i32::from(point.y) * 256 + i32::from(point.x))
            }),
            ProblemCall::ShowSolution => {
                problem.show_solution(game);
                0
            }
        }
    }

    /// A still figure with the options last set. A `step` of 0 or more draws only so many of its moves.
    pub fn still(&self, step: i32) -> Result<JsValue, JsValue> {
        let style = Style { step: step.try_into().ok(), ..Style::read(&self.options, &self.game)? };
        let mut figure = self.game.figure(&style)?;
        figure.resolve_links(self.options.wiki.as_deref().unwrap_or(""));
        Ok(values::figure(&figure))
    }

    /// `[whether it is cut short, figure, sheet, figure, sheet, ...]`
    pub fn kifu(&self, moves_per_figure: u32) -> Result<JsValue, JsValue> {
        let kifu = Kifu::of(&self.game, moves_per_figure, &Style::read(&self.options, &self.game)?);
        let array = Array::new();
        array.push(&kifu.is_cut.into());
        for sheet in &kifu.sheets {
            array.push(&values::figure(&sheet.figure));
            array.push(&values::plain(sheet));
        }
        Ok(array.into())
    }
}

#[wasm_bindgen(js_name = withoutKeywords)]
pub fn comment_without_keywords(comment: &str) -> JsValue {
    without_keywords(comment).as_str().into()
}

#[wasm_bindgen(js_name = linkUrl)]
pub fn url_of_link(target: &str, wiki: &str) -> JsValue {
    link_url(target, wiki).as_deref().map_or(JsValue::NULL, JsValue::from)
}
