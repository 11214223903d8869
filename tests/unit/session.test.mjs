import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as nextTurn } from "node:timers/promises";
import { importSource } from "./support.mjs";

const { SessionState } = await importSource("elements/session-state.ts");
const { SgfError } = await importSource("core/error.ts");

/** A line of nine moves. */
class FakeGame extends EventTarget {
  path = "0";
  goTo(path) {
    if (!/^\d$/.test(path)) return false;
    this.path = path;
    return this.dispatchEvent(new Event("navigate"));
  }
  first = () => this.goTo("0");
}

/** A record is its games' names, with commas between, or a promise of that. */
class TestSession extends SessionState {
  attributes = {};
  /** What the page has been told, and what has been rendered. */
  told = [];
  rendered = [];
  freed = [];
  /** What parsing has to wait for. */
  part = undefined;
  origin = {
    text: "",
    name: "",
    get hasRecord() {
      return this.loaded !== undefined;
    },
    letGo() {},
  };
  view = {
    render: (stale) => {
      if (this.game && this.attributes.crop === "bad") throw new SgfError("bad-option", "Bad crop.");
      this.rendered.push(stale);
    },
    waiting: () => {
      this.wasWaitingWith = this.game;
    },
    forget() {},
    navigated() {},
  };
  attribute = (name) => this.attributes[name] ?? null;
  read = async () => ({ input: await this.origin.loaded });
  async parse({ input }) {
    this.onParse?.();
    await this.part;
    if (!input) throw new SgfError("no-game", "No game.");
    return { names: input.split(","), free: () => this.freed.push(input) };
  }
  openFile = ({ names, free }) => ({
    summary: {},
    close: free,
    open(index) {
      if (!names[index]) throw new SgfError("no-game", "No such game.");
      return Object.assign(new FakeGame(), { name: names[index] });
    },
  });
  commit(outcome) {
    if (outcome) this.told.push(`${outcome.type} ${outcome.error?.code ?? outcome.game.name + outcome.path}`);
  }
}

async function showing(record, attributes = {}) {
  const session = Object.assign(new TestSession(), { attributes });
  session.load(record);
  await session.ready;
  return Object.assign(session, { told: [], rendered: [] });
}

function deferred() {
  let resolve;
  const promise = new Promise((settle) => (resolve = settle));
  return { promise, resolve };
}

async function until(isDone) {
  while (!isDone()) await nextTurn();
}

test("a load goes from empty through loading to showing, at the place that the attributes name", async () => {
  const session = Object.assign(new TestSession(), { attributes: { gameIndex: "1", path: "4" } });
  const first = session.ready;
  assert.equal(session.state, "empty");
  session.load("a,b");
  assert.deepEqual([session.state, session.game], ["loading", null]);
  await first;
  assert.deepEqual([session.state, session.told], ["showing", ["load b4"]]);
});

test("commands of one task apply together, as the greatest of them", async () => {
  const session = await showing("a,b");
  session.restyle();
  session.chooseGame(1);
  session.restart();
  await session.ready;
  assert.deepEqual([session.rendered, session.told], [["game"], ["load b0"]]);
});

test("restyling keeps the reader's place, and restarting tells of the move", async () => {
  const session = await showing("a", { path: "2" });
  session.game.goTo("5");
  for (const command of ["restyle", "restart", "restart"]) {
    session[command]();
    await nextTurn();
  }
  assert.deepEqual(session.rendered, ["look", "position", "position"]);
  assert.deepEqual(session.told, ["navigate a5", "navigate a2"]);
});

test("a chosen game starts at its beginning, outlasts a reload, and goes with its record", async () => {
  const session = await showing("a,b", { path: "2" });
  const left = session.game;
  for (const command of [() => session.chooseGame(1), () => session.reload(), () => session.load("c,d")]) {
    command();
    await session.ready;
  }
  left.goTo("7");
  assert.deepEqual(session.told, ["load b0", "load b0", "load c2"]);
});

test("the last game works until the next record arrives, and a superseded load follows its successor", async () => {
  const session = await showing("a");
  const slow = deferred();
  session.load(slow.promise);
  const first = session.ready;
  await nextTurn();
  session.game.goTo("3");
  session.load("quick");
  await first;
  slow.resolve("slow");
  await (await showing("other")).ready;
  assert.deepEqual([session.told, session.freed], [["navigate a3", "load quick0"], ["a"]]);
});

test("a record that waits for a part holds no other up, and is freed if it is no longer wanted", async () => {
  const session = await showing("a");
  const part = deferred();
  session.part = part.promise;
  session.load("needs a part");
  await until(() => session.freed.length && session.wasWaitingWith === null);
  assert.equal((await showing("other")).state, "showing");
  session.part = undefined;
  session.load("plain");
  await session.ready;
  part.resolve();
  await until(() => session.freed.length > 1);
  assert.deepEqual([session.told, session.freed], [["load plain0"], ["a", "needs a part"]]);
});

test("a setting that changes while a record is being opened is heeded", async () => {
  const session = new TestSession();
  session.onParse = () => session.chooseGame(1);
  session.load("a,b");
  await session.ready;
  assert.deepEqual(session.told, ["load b0"]);
});

test("a file that fails has no game, names itself, and is not opened again for a new look", async () => {
  const session = await showing("a");
  session.origin.name = "x.sgf";
  session.load("");
  await assert.rejects(session.ready, { code: "no-game", message: "x.sgf: No game." });
  session.restyle();
  await nextTurn();
  assert.deepEqual([session.state, session.game, session.file], ["failed", null, undefined]);
  assert.deepEqual(session.told, ["error no-game"]);
});

test("a game that fails keeps its file, so that another can be chosen", async () => {
  const session = await showing("a,b");
  session.chooseGame(5);
  await assert.rejects(session.ready, { code: "no-game" });
  session.chooseGame(1);
  await session.ready;
  assert.deepEqual([session.state, session.error, session.freed], ["showing", undefined, []]);
});

test("once a bad setting is put right, the reader is where they were", async () => {
  const session = await showing("a", { path: "1" });
  session.game.goTo("6");
  for (const crop of ["bad", "bad", "auto"]) {
    session.attributes.crop = crop;
    session.restyle();
    await nextTurn();
  }
  assert.deepEqual(session.told, ["navigate a6", "error bad-option", "error bad-option", "load a6"]);
});

test("a file that was lost with the wasm is opened again at the same place", async () => {
  const session = await showing("a");
  session.game.goTo("6");
  session.recover();
  assert.equal(session.state, "showing");
  session.file.isLost = true;
  session.recover();
  assert.deepEqual([session.state, session.game], ["loading", null]);
  await session.ready;
  assert.equal(session.game.path, "6");
});

test("an interrupted load rejects with no event, and starts again", async () => {
  const session = new TestSession();
  const slow = deferred();
  session.load(slow.promise);
  await nextTurn();
  session.interrupt();
  await assert.rejects(session.ready, { code: "aborted" });
  assert.equal(session.state, "interrupted");
  slow.resolve("a");
  session.recover();
  await session.ready;
  assert.deepEqual(session.told, ["load a0"]);
});

test("taking the record away aborts its load, and leaves the session empty", async () => {
  const session = await showing("a");
  session.load(deferred().promise);
  session.load();
  await assert.rejects(session.ready, { code: "aborted" });
  assert.deepEqual([session.state, session.game, session.freed, session.told], ["empty", null, ["a"], []]);
});

test("a restart that the view asks for while it renders goes back to the start", async () => {
  const session = await showing("a");
  session.view.render = () => {
    session.view.render = () => {};
    session.game.goTo("5");
    session.restart();
  };
  session.restyle();
  await nextTurn();
  assert.equal(session.game.path, "0");
});
