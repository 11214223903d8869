import assert from "node:assert/strict";
import { test } from "node:test";
import * as core from "sgf-viewer/core";
import { newDocument, openDocument, SgfError } from "sgf-viewer/editor";

const at = (x, y) => ({ x, y });
const compact = (document) => document.toSGF().replace(/FF\[4\]CA\[UTF-8\]|\n(?=[(;]|$)/g, "");

function heard(target, type) {
  const events = [];
  target.addEventListener(type, (event) => events.push(event));
  return events;
}

test("a new document is set up as asked, and a bad setup names its fault", async () => {
  const document = await newDocument({ width: 9, height: 13, handicap: 2, komi: 0.5, rules: "Chinese" });
  const game = document.game();
  assert.deepEqual([game.width, game.height, game.position.toPlay], [9, 13, "W"]);
  assert.deepEqual(game.info, { handicap: 2, komi: 0.5, rules: "Chinese" });
  assert.equal(document.canUndo, false);
  assert.equal((await newDocument()).game().width, 19);
  await assert.rejects(newDocument({ width: 0 }), { code: "bad-option", message: /1 to 52/ });
  await assert.rejects(newDocument({ width: 8, handicap: 9 }), { code: "bad-option", message: /8×8/ });
});

test("both entries throw the same class", async () => {
  assert.equal(SgfError, core.SgfError);
  await assert.rejects(openDocument("nothing"), core.SgfError);
});

test("each edit is one step with one event, and undo goes to where it was", async () => {
  const document = await openDocument("(;SZ[9]XX[kept];B[aa];W[bb])");
  const [game, changes] = [document.game(), heard(document, "change")];
  const moves = heard(game, "navigate");
  assert.equal(document.game(0), game);
  game.free();
  assert.ok(game.play(at(0, 0)) && !game.play(at(0, 0)));
  assert.equal(changes.length, 0);
  game.play(at(2, 2));
  assert.deepEqual([game.node.tried, game.path, changes.length, moves.length], [false, "1_1_0", 1, 2]);
  game.setComment("New");
  game.setComment("New");
  game.first();
  assert.ok(document.undo());
  assert.deepEqual([game.path, game.node.comment, changes.length], ["1_1_0", "", 3]);
  assert.ok(document.undo() && !document.undo());
  assert.deepEqual([game.path, document.canRedo], ["1", true]);
  assert.ok(document.redo());
  game.removeNode();
  assert.deepEqual([game.path, document.canRedo, compact(document)], ["1", false, "(;SZ[9]XX[kept];B[aa];W[bb])"]);
});

test("a transaction is one step, or none", async () => {
  const document = await openDocument("(;SZ[5:3];B[aa])");
  const [game, changes, before] = [document.game(), heard(document, "change"), document.toSGF()];
  const edits = () => {
    game.last();
    game.transform("rotate");
    document.addGame().setComment("Second");
  };
  const failing = () => {
    edits();
    game.setStone(at(9, 9), "B");
  };
  assert.throws(() => document.transaction(failing), { code: "bad-edit" });
  assert.deepEqual([document.toSGF(), game.path, game.width, changes.length], [before, "0", 5, 0]);
  assert.throws(() => document.transaction(() => document.undo()), { code: "bad-edit" });
  document.transaction(() => {
    edits();
    assert.throws(() => document.transaction(failing));
  });
  assert.deepEqual([document.length, game.width, game.height, changes.length], [2, 3, 5, 1]);
  document.undo();
  assert.deepEqual([document.toSGF(), game.width, document.canUndo], [before, 5, false]);
});

test("a listener may edit, and finds the history in order", async () => {
  const document = await newDocument();
  const game = document.game();
  game.addEventListener("navigate", () => game.setComment("Seen"), { once: true });
  game.play(at(3, 3));
  document.undo();
  assert.equal(compact(document), "(;GM[1]SZ[19];B[dd])");
});

test("a bad edit throws bad-edit and changes nothing", async () => {
  const document = await openDocument("(;SZ[9];B[aa])");
  const [game, before] = [document.game(), document.toSGF()];
  const edits = [
    () => game.removeNode(),
    () => game.setStone(at(1.5, 0), "B"),
    () => game.setStone(null, "B"),
    () => game.setStone(at(1, 1), "red"),
    () => game.setMark(at(1, 1), "star"),
    () => game.setMark(at(1, 1)),
    () => game.setLabel(at(-1, 1), "A"),
    () => game.setComment(5),
    () => game.setProperty("C", "text"),
    () => game.setProperty("C", [["a", "b", "c"]]),
    () => game.setProperty("KM", ["much"]),
    () => game.setInfo({ blackName: "Kept out too", komi: Number.NaN }),
    () => game.setInfo({ blackName: "Kept out too", handicap: 1.5 }),
    () => game.setInfo({ colour: "x" }),
    () => game.transform("mirror"),
    () => game.replaceMove(at(1, 1)),
    () => document.removeGame(0),
    () => document.moveGame(0, 1),
  ];
  for (const edit of edits) assert.throws(edit, { name: "SgfError", code: "bad-edit" }, String(edit));
  assert.deepEqual([document.toSGF(), document.canUndo], [before, false]);
});

test("whatever is typed comes back the same", async () => {
  for (const text of ["]", "\\", "a:b:c", "\\]\\", "];B[aa])(;", "黒 \u{1f600}", "x\0y", "CA[gbk]é", "$$ X O"]) {
    const document = await newDocument();
    const game = document.game();
    game.setComment(`${text}\n${text}`);
    game.setLabel(at(0, 0), text);
    game.setInfo({ blackName: text });
    game.setProperty("MINE", [text, [text, text]]);
    const again = await core.parse(new TextEncoder().encode(document.toSGF()));
    const { node, info } = again.game(0);
    assert.deepEqual([node.comment, node.labels[0].text, info.blackName], [`${text}\n${text}`, text, text]);
    assert.deepEqual(again.game(0).property("MINE"), [text, `${text}:${text}`]);
    assert.deepEqual(again.diagnostics(), []);
    document.game().setProperty("MINE", game.properties({ raw: true }).MINE, { raw: true });
    assert.equal(document.toSGF(), again.toSGF());
  }
});

test("games are added, removed and moved, and those not touched survive", async () => {
  const document = await openDocument("(;GN[a]KM[6,5])(;GM[2]GN[b];B[d3])(;GN[c])");
  const [third, before] = [document.game(2), document.toSGF()];
  assert.throws(() => document.game(1), { code: "unsupported-game" });
  assert.throws(() => document.game(3), { code: "no-game" });
  document.moveGame(2, 0);
  assert.equal(document.game(0), third);
  document.removeGame(0);
  assert.throws(() => third.setComment("Gone"), { code: "bad-edit" });
  document.addGames("$$ | X .\n$$ | . .");
  assert.match(compact(document), /^\(;GN\[a\]KM\[6.5\]\)\(;GM\[2\]GN\[b\];B\[d3\]\)\(;.*AB/s);
  assert.equal(document.diagnostics(0)[0].code, "corrected-value");
  while (document.undo());
  assert.deepEqual([document.toSGF(), document.game(2)], [before, third]);
  document.free();
  assert.throws(() => third.node, { code: "freed" });
  assert.throws(() => document.toSGF(), { code: "freed" });
});

test("corrections, branches and a merge with a game from the other entry", async () => {
  const document = await openDocument("(;SZ[9];B[aa];W[bb];B[cc])");
  const game = document.game();
  game.next();
  const illegal = [{ path: "3", moveNumber: 3, move: { color: "B", point: at(2, 2) }, reason: "occupied" }];
  assert.deepEqual(game.replaceMove(at(2, 2)), illegal);
  document.undo();
  game.next();
  const branch = game.copyBranch();
  game.removeNode();
  assert.deepEqual(game.pasteBranch(branch), []);
  game.merge((await core.parse("(;SZ[9];B[aa]C[Low];W[dd])")).game(0));
  assert.equal(compact(document), "(;SZ[9];B[aa]C[Low](;W[bb];B[cc])(;W[dd]))");
});

test("any run of edits across games undoes and redoes to the same text", async () => {
  for (let seed = 1; seed <= 25; seed++) {
    let state = seed;
    const pick = (count) => {
      state = (state * 48_271) % 2_147_483_647;
      return state % count;
    };
    const document = await openDocument("(;SZ[5:4];B[aa])(;SZ[4]C[two])");
    const texts = [document.toSGF()];
    document.addEventListener("change", () => texts.push(document.toSGF()));
    const edit = () => {
      const [game, point] = [document.game(pick(document.length)), at(pick(4), pick(4))];
      const edits = [
        () => game.play(point),
        () => game.prev(),
        () => game.setStone(point, ["B", "W", null][pick(3)]),
        () => game.setLabel(point, "]"),
        () => game.node.move && game.removeMove(),
        () => game.transform("rotate"),
        () => document.addGame({ width: 4 }),
        () => document.length > 1 && document.removeGame(pick(document.length)),
        () => document.moveGame(pick(document.length), 0),
        () => document.transaction(() => [edit(), edit()]),
      ];
      edits[pick(edits.length)]();
    };
    for (let count = 0; count < 60; count++) edit();
    const steps = [...texts];
    assert.ok(steps.length > 20);
    for (const text of steps.slice(0, -1).reverse()) assert.equal(document.undo() && document.toSGF(), text);
    for (const text of steps.slice(1)) assert.equal(document.redo() && document.toSGF(), text);
    assert.deepEqual(
      (await core.parse(steps.at(-1))).diagnostics().filter(({ severity }) => severity === "warning"),
      [],
    );
  }
});
