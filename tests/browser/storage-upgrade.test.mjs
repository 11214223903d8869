// dist/offline.html opens the stores of earlier releases whole.
import assert from "node:assert/strict";
import { test } from "node:test";
import { newPage, replies, server } from "./support.mjs";
import { command, listed, reload, saved, stored, WIDE, waitForGame } from "./workbench-support.mjs";

/** Runs in a page: writes the store as the release with version 1 did. */
function writeOldStore([version, large]) {
  const text = (id, name, sgf) => ({ id, name, sgf, isText: true });
  const parcels = {
    k: [
      { id: "k/0", name: "one.sgf", sgf: "Dear Bo (;PB[x])" },
      text("k/1", "Two", "(;PB[é];B[aa])"),
      {
        id: "k/2",
        name: "charsets.sgf",
        sgf: new Uint8Array([..."(;PB[\xdea])(;PB[\xa9a])"].map((one) => one.charCodeAt(0))),
      },
    ],
    l: [{ id: "l/0", name: "large.sgf", sgf: large }],
    m: [text("m/0", "large 1.sgf", "(;FF[4]CA[UTF-8]PB[First];B[aa])\n")],
    n: [text("n/0", "large 2.sgf", "(;FF[4]CA[UTF-8]PB[Second])\n")],
    o: [text("o/0", "closed 5.sgf", "(;FF[4]CA[UTF-8]PB[Fifth])\n")],
    p: [text("p/0", "Opening tree", "(;PB[Tree];B[aa])")],
  };
  const tried = (game, from, path, x) => ({ game, from, path, point: { x, y: x } });
  const tables = {
    edits: {
      "k/0": { sgf: "(;PB[Edited];B[aa])(;PB[Added])", isSaved: false },
      "m/0": { sgf: "(;PB[First]C[Copy one];B[aa])", isSaved: false },
      "n/0": { sgf: "(;PB[Second]C[Copy two])", isSaved: false },
      "o/0": { sgf: "(;PB[Fifth]C[Copy three])", isSaved: true },
      "q/0": { sgf: "(;PB[Orphan])", isSaved: false },
    },
    memories: {
      "k/0": { game: 0, places: { 0: "2" }, tried: [tried(0, "1", "2", 1)] },
      "k/1": { places: { 0: "0" }, tried: [tried(0, "0", "0_1_0", 2), tried(0, "0_1_0", "0_1_1", 3)] },
      "k/2": { places: { 0: "0" }, encoding: "windows-1254", gameEncodings: { 1: "iso-8859-2" } },
      // The first was tried before its game was copied, and the second after.
      "l/0": { places: { 0: "1" }, tried: [tried(0, "0", "1", 0), tried(1, "0", "1", 4)] },
      "m/0": { tried: [], isEditing: true, places: { 0: "0" }, copyOf: { id: "l/0", game: 0 } },
      "n/0": { tried: [], isEditing: true, places: { 0: "0" }, copyOf: { id: "l/0", game: 1 } },
      "o/0": { tried: [], isEditing: true, places: { 0: "0" }, copyOf: { id: "r/0", game: 4 } },
      "p/0": { tried: [], isOpeningTree: true },
    },
    page: {
      shown: "k/0",
      listing: { isOpen: true, text: "", player: "", dateFrom: "", dateTo: "", sort: "", isDescending: false },
    },
    parcels: {},
  };
  for (const [key, listed] of Object.entries(parcels)) {
    const files = listed.map(({ sgf, ...file }) => ({ ...file, size: new Blob([sgf]).size }));
    tables.parcels[key] = { files, bytes: new Blob(listed.map(({ sgf }) => sgf)) };
  }
  const request = indexedDB.open("sgf-viewer-workbench", version);
  request.onupgradeneeded = () => {
    for (const [name, values] of Object.entries(tables)) {
      const table = request.result.createObjectStore(name);
      for (const [key, value] of Object.entries(values)) table.put(value, key);
    }
  };
  return new Promise((done) => request.addEventListener("success", () => done(request.result.close())));
}

async function withOldStore(version, prepare) {
  const page = await newPage(WIDE);
  replies.set("/blank.html", { body: "<title>Blank</title>" });
  await page.goto(`${server.url}/blank.html`);
  await page.evaluate(writeOldStore, [version, `(;PB[First])(;PB[Second])(;PB[Long]C[${"x".repeat(2e6)}])`]);
  await prepare?.(page);
  await page.goto(`${server.url}/dist/offline.html`);
  return page;
}

async function assertOldStoreIsWhole(page) {
  await waitForGame(page, "game.info.blackName === 'Edited' && game.node.tried && game.path === '2'");
  await listed(page, "12 games");
  const games = (await saved(page, "Save these")).split("(;FF[4]CA[UTF-8]").slice(1);
  assert.deepEqual(
    games.map((game) => game.replace(/C\[(The record ends|xx)[^\]]*\]/, "")),
    [
      "PB[Edited];B[aa];W[bb])",
      "PB[Added])",
      "PB[é](;B[aa])(;B[cc];W[dd]))",
      "PB[Şa])",
      "PB[Ša])",
      "PB[First]C[Copy one];B[aa])",
      "PB[Second];B[ee])",
      "PB[Long])",
      "PB[Second]C[Copy two])",
      "PB[Fifth]C[Copy three])",
      "PB[Tree];B[aa])",
      "PB[Orphan])",
    ],
  );
}

test("a store of version 1 opens whole, and a newer one is left alone", async () => {
  const page = await withOldStore(1);
  await assertOldStoreIsWhole(page);
  await reload(page, "edits", /^\[\]$/);
  await assertOldStoreIsWhole(page);
  assert.match(await saved(page), /^Dear Bo\(;/);
  await stored(page, "files", /"name":"Opening tree"[^}]*"isOpeningTree":true/);
  await command(page, "Close this file");
  await page.getByRole("alertdialog").getByRole("button", { name: "Close" }).click();
  await page.getByText("Closed one.sgf").waitFor();
  await page.reload();
  await listed(page, "10 games");
  await (await withOldStore(3)).getByText(/from a newer version/).waitFor();
});

test("a full store of version 1 opens whole, again and again", async () => {
  const page = await withOldStore(1, (blank) =>
    blank.addInitScript(() => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException("Full", "QuotaExceededError");
      };
    }),
  );
  for (let visit = 0; visit < 2; visit++) {
    await page.getByText(/storage is full/).waitFor();
    await assertOldStoreIsWhole(page);
    await page.reload();
  }
});
