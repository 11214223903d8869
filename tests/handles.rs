//! The handles, called with JavaScript's values as the wrappers call them.
#![cfg(target_arch = "wasm32")]

use js_sys::{JSON, Reflect, Uint8Array, Uint32Array};
use sgf_viewer::Point;
use sgf_viewer::wasm::collection::CollectionHandle;
use sgf_viewer::wasm::count::CountHandle;
use sgf_viewer::wasm::editing::EditsHandle;
use sgf_viewer::wasm::game::{GameHandle, SurveyHandle};
use sgf_viewer::wasm::problem::ProblemHandle;
use sgf_viewer::wasm::reading::{LayoutHandle, ReadingHandle};
use sgf_viewer::wasm::results::Failure;
use sgf_viewer::wasm::search::{
    CollectionBuilderHandle, ImporterHandle, LibraryHandle, SearchHandle, pattern_of,
};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use wasm_bindgen_test::wasm_bindgen_test;

fn js<T: Tsify>(json: &str) -> Ts<T> {
    Ts::new_unchecked(JSON::parse(json).unwrap())
}

/// A lookup that knows nothing.
fn no_words<T: Tsify>() -> Ts<T> {
    Ts::new_unchecked(js_sys::Function::new_no_args("").into())
}

fn at(x: f64, y: f64) -> Ts<Point> {
    js(&format!(r#"{{"x":{x},"y":{y}}}"#))
}

fn json(value: impl Into<JsValue>) -> String {
    JSON::stringify(&value.into()).unwrap().into()
}

/// What a path such as `figure.cells` leads to.
fn get(value: impl Into<JsValue>, path: &str) -> JsValue {
    path.split('.').fold(value.into(), |object, key| Reflect::get(&object, &key.into()).unwrap())
}

fn refusal<T>(result: Result<T, Failure>) -> String {
    json(result.err().unwrap())
}

fn open(sgf: &str) -> CollectionHandle {
    CollectionHandle::new(sgf.into(), None, None, None, None).unwrap()
}

fn game(sgf: &str) -> GameHandle {
    open(sgf).game(0.0).unwrap()
}

#[wasm_bindgen_test]
fn a_collection_gives_details_repairs_and_errors() {
    let file = open("(;PB[Ann]KM[6,5])(;)");
    assert_eq!(get(file.summary(), "length"), 2);
    assert_eq!(get(file.summary(), "format"), "sgf");
    assert_eq!(json(file.info(0.0).unwrap()), r#"{"PB":"Ann","KM":"6.5"}"#);
    assert_eq!(get(file.diagnostics(None).unwrap().remove(0), "code"), "corrected-value");
    assert_eq!(get(file.game(0.5).err().unwrap(), "code"), "no-game");
    assert_eq!(
        refusal(CollectionHandle::new("(;)".into(), None, Some(js(r#""pgn""#)), None, None)),
        r#"{"code":"bad-option","message":"format cannot be “pgn”: use sgf, diagram, gib, ngf or ugf."}"#
    );
}

#[wasm_bindgen_test]
fn a_game_takes_points_and_gives_plain_data() {
    let mut game = game("(;SZ[2];B[ab]TB[aa];W[])");
    assert!(game.play(Some(at(0.0, 1.0))));
    assert_eq!(json(get(game.node(), "marks")), r#"[{"type":"blackTerritory","point":{"x":0,"y":0}}]"#);
    assert_eq!(json(get(game.node(), "children")), r#"[{"move":{"color":"W","point":null},"name":""}]"#);
    assert_eq!(get(game.position(), "stones").dyn_into::<Uint8Array>().unwrap().to_vec(), [0, 0, 1, 0]);
    assert_eq!(json(game.properties(false)), r#"{"B":["ab"],"TB":["aa"]}"#);
    assert_eq!(json(game.legality(&at(0.0, 1.0))), r#""occupied""#);
    for x in [-1.0, 0.5, 2.0, 256.0] {
        assert_eq!(json(game.legality(&at(x, 0.0))), r#""off-board""#);
    }
    assert!(game.chain(&at(0.0, 0.0)).is_none());
    let mut survey = SurveyHandle::new(&game);
    let paths: Vec<_> = std::iter::from_fn(|| survey.visit()).map(|node| get(node, "path")).collect();
    assert_eq!(paths, ["0", "1", "2"]);
}

#[wasm_bindgen_test]
fn a_figure_is_drawn_with_the_callers_options_and_words() {
    let game = game("(;SZ[3];B[aa];W[bb]TR[cc])");
    let words = js(r#"{"B":"Noir","W":"Blanc","empty":"Vide","triangle":"delta","entry":"$1=$2"}"#);
    let figure = game.still(&js(r#"{"moves":"1-2","coordinates":true}"#), &words, None).unwrap();
    assert_eq!(get(figure.clone(), "description"), "Noir: A3=1. Blanc: B2=2. Vide: C1=delta");
    assert_eq!(get(figure, "coordinates"), true);
    assert_eq!(get(game.svg(&js(r#"{"theme":"neon"}"#), &no_words()).err().unwrap(), "code"), "bad-option");
}

#[wasm_bindgen_test]
fn a_reading_gives_scenes_and_a_tree() {
    let mut game = game("(;SZ[3](;B[aa])(;B[bb]))");
    let reading = ReadingHandle::new(&game, &js("{}"), false, false, false).unwrap();
    assert_eq!(get(reading.scene(&game, None), "choices.list.1.letter"), "B");
    assert!(reading.choose(&mut game, 1));
    let scene = reading.scene(&game, Some(js(r#"{"color":"W","point":{"x":2,"y":2}}"#)));
    assert_eq!(get(scene.clone(), "isOffMainLine"), true);
    let cells = get(scene, "figure.cells").dyn_into::<Uint32Array>().unwrap().to_vec();
    let stones: Vec<_> = cells.iter().map(|cell| cell & 3).collect();
    assert_eq!(stones, [0, 0, 0, 0, 1, 0, 0, 0, 2]);
    let mut layout = LayoutHandle::new();
    assert_eq!(json(layout.update(&game, &reading, 3, 5)), r#"{"columns":2,"rows":2,"isCrowded":false}"#);
    assert_eq!(get(layout.window(&game, 1, 1).remove(1), "isCurrent"), true);
}

#[wasm_bindgen_test]
fn a_problem_hints_and_judges() {
    let mut game = game("(;SZ[5]AB[ee](;B[aa]C[Wrong])(;B[bb]C[RIGHT]))");
    let problem = ProblemHandle::new(&mut game, 0, 0, &no_words());
    assert_eq!(get(problem.task(), "solver"), "B");
    assert!(problem.verdict(&game, false).is_none());
    assert_eq!(json(problem.hint(&game).unwrap()), r#"{"color":"B","point":{"x":1,"y":1}}"#);
    assert_eq!(json(problem.attempt(&mut game, Some(at(4.0, 4.0)))), r#""refused""#);
    assert_eq!(json(problem.attempt(&mut game, Some(at(1.0, 1.0)))), r#""followed""#);
    assert_eq!(json(problem.verdict(&game, false).unwrap()), r#""correct""#);
}

#[wasm_bindgen_test]
fn an_edit_is_undone_and_a_bad_one_says_why() {
    let mut game = game("(;SZ[3];B[aa])");
    let mut edits = EditsHandle::new();
    edits.set_property(&mut game, "LB", vec![js(r#"["bb","a:b"]"#)], false).unwrap();
    assert_eq!(game.property("LB"), ["bb:a:b"]);
    edits.take_undo_step().unwrap().revert(&mut game);
    assert!(game.property("LB").is_empty());
    let illegal = edits.insert_move(&mut game, Some(at(0.0, 0.0)), Some(js(r#""W""#))).unwrap().remove(0);
    assert_eq!(get(illegal, "reason"), "occupied");
    assert_eq!(
        refusal(edits.set_turn(&mut game, &js(r#""red""#))),
        r#"{"code":"bad-edit","message":"A colour cannot be “red”: use B or W."}"#
    );
}

#[wasm_bindgen_test]
fn a_count_follows_the_terms_and_the_marks() {
    let mut count = CountHandle::new(5, 1, &[2, 0, 1, 2, 0], true).unwrap();
    assert!(count.mark_dead(0.0, 0.0).unwrap());
    assert_eq!(get(count.mark_dead(1.0, 0.0).err().unwrap(), "code"), "bad-option");
    let score = count.count(&js(r#"{"komi":9}"#), &js(r#"{"komi":0.5,"rules":"Chinese"}"#), 0, 0, "(;)", "0");
    let score = score.unwrap();
    assert_eq!(get(score.clone(), "result"), "B+0.5");
    assert!(get(score, "button").is_undefined());
}

#[wasm_bindgen_test]
fn a_library_takes_a_file_and_finds_a_pattern() {
    let file = b"(;SZ[3]PB[Ann]RE[B+R];B[bb];W[aa])(;GM[2])";
    let mut builder = CollectionBuilderHandle::new(file.len(), None, None, None, None).unwrap();
    builder.push(&file[..].into());
    while builder.step(16) {}
    let mut library = LibraryHandle::new();
    let mut importer = ImporterHandle::new(&mut builder, "a.sgf").unwrap();
    while importer.step(&mut library, 16) < importer.length() {}
    library.commit();
    assert_eq!(get(importer.take_skipped().remove(0), "error.code"), "unsupported-game");
    assert_eq!(get(library.entry(0).unwrap(), "details.PB"), "Ann");
    let pattern = pattern_of(3, 3, &[0, 0, 0, 0, 1, 0, 0, 0, 0], None, None).unwrap();
    let mut search = SearchHandle::new(Some(pattern), false, "", "ann", "", "", Vec::new()).unwrap();
    while search.step(&library, 64).unwrap() < 1 {}
    assert_eq!(get(search.hits(), "moveNumber").dyn_into::<Uint32Array>().unwrap().to_vec(), [1]);
    assert_eq!(get(search.continuations().remove(0), "blackWins"), 1);
    assert_eq!(get(library.sorted(&[0], &js(r#""size""#), false).err().unwrap(), "code"), "bad-option");
}
