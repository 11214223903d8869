//! Runs `tests/cases/*.json`, before and after writing.
#![cfg(not(target_arch = "wasm32"))]
mod support;

use base64::prelude::*;
use serde_json::{Value, json};
use sgf_viewer::{Collection, Color, MarkKind, ParseOptions};
use support::{name, stones};

fn observe(collection: &Collection, case: &Value) -> Value {
    let mut game = collection.game(case["game"].as_u64().unwrap_or(0) as usize).unwrap();
    let mut branches = case["branches"].as_array().into_iter().flatten().filter_map(Value::as_u64);
    while case["move"] != game.node().move_number {
        let child = if game.node().children.len() > 1 { branches.next().unwrap_or(0) } else { 0 };
        if !game.enter_variation(child as usize) {
            break;
        }
    }
    let (node, board, info) = (game.node(), game.board(), game.info());
    let marked = |kind| {
        let mut names: Vec<_> =
            node.marks.iter().filter(|mark| mark.kind == kind).map(|mark| name(mark.point)).collect();
        names.sort();
        names
    };
    json!({
        "games": collection.len(),
        "size": [board.width(), board.height()],
        "moveNumber": node.move_number,
        "displayNumber": node.display_number,
        "black": stones(&game, Color::Black),
        "white": stones(&game, Color::White),
        "captures": { "black": board.captures(Color::Black), "white": board.captures(Color::White) },
        "toPlay": if game.to_play() == Color::Black { "B" } else { "W" },
        "comment": node.comment,
        "children": node.children.len(),
        "info": {
            "blackName": info.name(Color::Black), "whiteName": info.name(Color::White),
            "blackRank": info.rank(Color::Black), "whiteRank": info.rank(Color::White),
            "event": info.get("EV"), "place": info.get("PC"), "gameComment": info.get("GC"),
            "result": info.result(), "date": info.date(), "komi": info.komi(), "handicap": info.handicap(),
        },
        "marks": {
            "CR": marked(MarkKind::Circle), "SQ": marked(MarkKind::Square), "TR": marked(MarkKind::Triangle),
            "MA": marked(MarkKind::Cross), "SL": marked(MarkKind::Selected),
            "TB": marked(MarkKind::BlackTerritory), "TW": marked(MarkKind::WhiteTerritory),
        },
        "labels": node.labels.iter().map(|label| (name(label.point), json!(label.text))).collect::<Value>(),
        "warns": !collection.diagnostics().unwrap().is_empty(),
    })
}

fn assert_matches(expected: &Value, actual: &Value, id: &Value) {
    for (key, wanted) in expected.as_object().unwrap() {
        match key.as_str() {
            "info" | "marks" => assert_matches(wanted, &actual[key], id),
            _ => assert_eq!(&actual[key], wanted, "{id}: {key}"),
        }
    }
}

#[test]
fn every_case_holds_and_survives_writing() {
    let files = std::fs::read_dir("tests/cases").unwrap().map(|entry| entry.unwrap().path());
    let mut count = 0;
    for file in files.filter(|path| path.extension().is_some_and(|ending| ending == "json")) {
        for case in serde_json::from_slice::<Vec<Value>>(&std::fs::read(file).unwrap()).unwrap() {
            let (id, mut expected) = (&case["id"], case["expect"].clone());
            let mut options = ParseOptions::default();
            options.country = case["locale"].as_str().and_then(|tag| Some(tag.split_once('-')?.1.into()));
            let bytes = match case["input"].as_str() {
                Some(text) => text.into(),
                None => BASE64_STANDARD.decode(case["input_base64"].as_str().unwrap()).unwrap(),
            };
            let opened = Collection::parse_with(bytes, &options);
            count += 1;
            assert_eq!(opened.is_err(), expected["error"] == true, "{id}");
            let Ok(collection) = opened else { continue };
            assert_matches(&expected, &observe(&collection, &case), id);

            let text = collection.to_sgf(&[]).unwrap();
            let again = Collection::parse(text.clone()).unwrap();
            expected["warns"] = false.into();
            assert_matches(&expected, &observe(&again, &case), id);
            assert_eq!(again.to_sgf(&[]).unwrap(), text, "{id}");
        }
    }
    assert!(count > 100);
}
