// The cases again, through the wasm and Node's decoders. tests/cases.rs checks every expectation natively.
import assert from "node:assert/strict";
import { test } from "node:test";
import { parseSync } from "sgf-viewer/core";
import { AWKWARD_TEXT, cases } from "../support/cases.mjs";

const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

test("stones, details and warnings", () => {
  for (const { id, bytes, locale, expect, game: index, branches = [], move } of cases) {
    const collection = parseSync(bytes, { locale });
    const [game, choices] = [collection.game(index), [...branches]];
    while (
      game.node.moveNumber !== move &&
      game.enterVariation(game.node.children.length > 1 ? (choices.shift() ?? 0) : 0)
    );
    const { stones, captures, toPlay } = game.position;
    const named = (color) =>
      [...stones]
        .flatMap((stone, at) =>
          stone === color ? LETTERS[at % game.width] + LETTERS[Math.floor(at / game.width)] : [],
        )
        .sort();
    const found = {
      black: named(1),
      white: named(2),
      captures,
      toPlay,
      comment: game.node.comment,
      warns: collection.diagnostics().length > 0,
    };
    for (const key in found) if (key in expect) assert.deepEqual(found[key], expect[key], `${id}: ${key}`);
    for (const key in expect.info) assert.equal(game.info[key], expect.info[key], `${id}: ${key}`);
  }
});

test("text is decoded as browsers decode it", () => {
  for (const { bytes, comment } of AWKWARD_TEXT) assert.equal(parseSync(bytes).game().node.comment, comment);
});
