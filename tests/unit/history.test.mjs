import assert from "node:assert/strict";
import { test } from "node:test";
import { importSource } from "./support.mjs";

const { History } = await importSource("core/editing/history.ts");

/** A text whose every letter is a change. A revert swaps the whole text, so reverts in the wrong order show. */
function typist() {
  const state = { text: "", heard: [], freed: "" };
  const history = new History((revisited) => state.heard.push(revisited));
  const type = (letters, run) =>
    history.transaction(() => {
      for (const letter of letters) {
        let other = state.text + letter;
        const revert = () => ([state.text, other] = [other, state.text]);
        revert();
        history.add({ subject: letter, revert, free: () => (state.freed += letter) });
      }
    }, run);
  return { state, history, type };
}

test("a step is undone and redone whole, and says what it was done to", () => {
  const { state, history, type } = typist();
  type("ab");
  type("cd");
  const results = ["undo", "undo", "undo", "redo", "redo", "redo"].map((way) => history[way]() && state.text);
  assert.deepEqual(results, ["ab", "", false, "ab", "abcd", false]);
  assert.deepEqual(state.heard, [undefined, undefined, "c", "a", "b", "d"]);
});

test("an edit after an undo frees what could have been redone; an empty transaction does not", () => {
  const { state, history, type } = typist();
  type("a");
  history.undo();
  type("");
  assert.deepEqual([history.canUndo, history.canRedo, state.freed], [false, true, ""]);
  type("b");
  assert.deepEqual([history.canUndo, history.canRedo, state.freed], [true, false, "a"]);
  history.free();
  assert.equal(state.freed, "ab");
});

test("a run is one step, until another run or an undo ends it", () => {
  const { state, history, type } = typist();
  for (const [letter, run] of ["a1", "b1", "c2", "d1"]) type(letter, run);
  history.undo();
  history.redo();
  type("e", "1");
  const texts = [];
  while (history.undo()) texts.push(state.text);
  assert.deepEqual(texts, ["abcd", "abc", "ab", ""]);
});

test("an inner transaction that throws takes back only its own changes", () => {
  const { state, history, type } = typist();
  const refused = () => {
    type("xy");
    throw new Error("refused");
  };
  history.transaction(() => {
    type("a");
    assert.throws(() => history.transaction(refused), /refused/);
    type("b");
  });
  assert.deepEqual([state.text, state.freed, state.heard.length], ["ab", "yx", 1]);
  history.undo();
  assert.deepEqual([state.text, history.canUndo], ["", false]);
});

test("a transaction cannot undo", () => {
  const { state, history, type } = typist();
  type("a");
  assert.throws(() => history.transaction(() => history.undo()), { code: "bad-edit" });
  assert.equal(state.text, "a");
});
