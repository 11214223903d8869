// Loading, attributes, properties and events.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  button,
  clickPoint,
  eventsOf,
  open,
  pathOf,
  pixelsOf,
  replies,
  SMALL_GAME,
  seenAt,
  settled,
  viewer,
} from "./support.mjs";

test("steps through a capture and a variation, leaving another viewer alone", async () => {
  const page = await open(viewer(SMALL_GAME) + viewer(SMALL_GAME, "", "other"));
  const other = await pixelsOf(page, "other");
  const next = button(page, "Next move").first();
  await next.click();
  await next.click();
  assert.deepEqual(
    [await seenAt(page, 0, 0), await seenAt(page, 1, 0), await seenAt(page, 0, 1)],
    ["white", "black", "wood"],
  );
  await next.click();
  assert.deepEqual([await seenAt(page, 0, 0), await seenAt(page, 0, 1)], ["wood", "black"]);
  assert.match(await page.locator("#v [part=players]").innerText(), /Ada Pebble 3k\s+×1 · 1:35/);
  const atFork = await pixelsOf(page);
  await clickPoint(page, 6, 2);
  assert.deepEqual([await pathOf(page), await seenAt(page, 6, 2)], ["3_1_0", "white"]);
  await button(page, "Back to the game").click();
  assert.equal(await pixelsOf(page), atFork);
  assert.equal(await pixelsOf(page, "other"), other);
  assert.deepEqual((await eventsOf(page, "sgf-navigate")).at(-2), {
    type: "sgf-navigate",
    path: "3_1_0",
    moveNumber: 4,
  });
});

test("repainting only what changed gives the pixels of a fresh board", async () => {
  const page = await open(
    '<sgf-viewer id="v" src="game.sgf" numbers="3"></sgf-viewer><sgf-viewer id="w" src="game.sgf" numbers="3" move="155"></sgf-viewer>',
    { viewport: { width: 800, height: 1600 } },
  );
  await page.evaluate(() => {
    while (v.game.next());
    for (const move of [70, 27, 120, 156, 155]) v.game.goToMove(move);
  });
  const largestDifference = await page.evaluate(() => {
    const [stepped, fresh] = [v, w].map((element) => {
      const canvas = element.shadowRoot.querySelector("[part=board]");
      return canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data;
    });
    return stepped.reduce((largest, value, index) => Math.max(largest, Math.abs(value - fresh[index])), 0);
  });
  // Anti-aliasing rounds a little differently.
  assert.ok(largestDifference < 8, String(largestDifference));
});

test("the canvas follows its size and the pixel ratio", async () => {
  const page = await open(viewer(SMALL_GAME), { deviceScaleFactor: 3 });
  for (const width of [900, 400]) {
    await page.setViewportSize({ width, height: 800 });
    await settled(page);
    const [pixels, css] = await page
      .locator("[part=board]")
      .evaluate((canvas) => [canvas.width, canvas.getBoundingClientRect().width]);
    assert.equal(pixels, Math.round(css * 3));
    assert.ok(css < width);
  }
});

test("a failure shows its cause, and other boards carry on", async () => {
  const page = await open(
    `<sgf-viewer id="a" src="missing.sgf"></sgf-viewer><sgf-viewer id="b">Not a game</sgf-viewer>${viewer("(;GM[3])", "", "c")}${viewer("(;)", 'crop="Z99"', "d")}${viewer(SMALL_GAME)}`,
  );
  assert.deepEqual((await eventsOf(page, "sgf-error")).map(({ code }) => code).sort(), [
    "bad-option",
    "fetch-failed",
    "no-game",
    "unsupported-game",
  ]);
  assert.match(await page.locator("#a [part=error]").innerText(), /missing\.sgf.*404/);
  assert.deepEqual(
    await page.evaluate(async () => [
      a.game,
      await b.ready.catch((error) => error instanceof SgfViewer.SgfError),
      v.game.next(),
    ]),
    [null, true, true],
  );
  await page.evaluate(() => {
    d.crop = null;
    return Promise.all([d.ready, b.load("(;B[aa])")]);
  });
  assert.equal(await page.locator("#b [part=error], #d [part=error]").count(), 0);
});

test("source beats src beats inline text, and load beats them until they change", async () => {
  replies.set("/src.sgf", { body: "(;C[src])" });
  const page = await open(viewer("(;C[inline])"));
  const seen = await page.evaluate(async () => {
    const comments = [];
    for (const change of [
      () => (v.firstChild.textContent = "(;C[edited])"),
      () => (v.src = "/src.sgf"),
      () => (v.source = new TextEncoder().encode("(;C[source])")),
      () => v.load(new Blob(["(;C[load])"])),
      () => (v.encoding = "utf-8"),
      () => (v.source = null),
    ]) {
      change();
      await null;
      await v.ready;
      comments.push(v.game.node.comment);
    }
    return comments;
  });
  assert.deepEqual(seen, ["edited", "src", "source", "load", "load", "src"]);
});

test("a record is fetched anew once no element shows it", async () => {
  replies.set("/live.sgf", { body: "(;C[early])" });
  const page = await open('<sgf-viewer id="v" src="/live.sgf"></sgf-viewer>');
  replies.set("/live.sgf", { body: "(;C[late])" });
  const comment = await page.evaluate(async () => {
    window.kept = v;
    v.outerHTML = '<sgf-viewer id="w" src="/live.sgf"></sgf-viewer>';
    await w.ready;
    return w.game.node.comment;
  });
  assert.equal(comment, "late");
});

test("a superseded load follows its successor", async () => {
  let release;
  replies.set("/slow.sgf", new Promise((resolve) => (release = () => resolve({ body: "(;C[slow])" }))));
  const page = await open("");
  const comment = await page.evaluate(async () => {
    window.v = Object.assign(document.body.appendChild(document.createElement("sgf-viewer")), { src: "/slow.sgf" });
    const first = v.ready;
    await new Promise(setTimeout);
    v.source = "(;C[quick])";
    await first;
    return v.game.node.comment;
  });
  release();
  await page.waitForLoadState("networkidle");
  assert.deepEqual(
    [comment, await page.evaluate(() => v.game.node.comment), (await eventsOf(page, "sgf-load")).length],
    ["quick", "quick", 1],
  );
});

test("attributes are live, apply together, and are not written back", async () => {
  const page = await open(viewer(`(;B[aa])${SMALL_GAME}`, 'game-index="1" move="last"'));
  assert.equal(await pathOf(page), "6");
  await page.evaluate(() => Object.assign(v, { move: 1, path: "3_1_1" }) && null);
  assert.deepEqual(
    (await eventsOf(page, "sgf-navigate")).map(({ path }) => path),
    ["3_1_1"],
  );
  const kept = await page.evaluate(async () => {
    const { game } = v;
    game.prev();
    v.theme = "dark";
    document.body.append(v);
    await new Promise(setTimeout);
    return [v.game === game, game.path, v.path, v.move, v.gameIndex, v.getAttribute("theme")];
  });
  assert.deepEqual(kept, [true, "3_1_0", "3_1_1", 1, 1, "dark"]);
});

test("properties set before the script runs are adopted, and it can run twice", async () => {
  const early = '<sgf-viewer id="v"></sgf-viewer><script>v.source = "(;;B[aa];W[bb])"; v.move = 2</script>';
  const page = await open(early, { head: '<script src="/dist/sgf-viewer.js" defer></script>'.repeat(2) });
  assert.equal(await pathOf(page), "2");
});

test("inline text is found when the script runs before the parser reaches it", async () => {
  const page = await open(viewer("(;C[late])"), { head: '<script src="/dist/sgf-viewer.js"></script>' });
  assert.deepEqual([await page.evaluate(() => v.game.node.comment), await eventsOf(page, "sgf-error")], ["late", []]);
});

test("a strict content policy is not violated, and markup stays text", async () => {
  const markup = "<img src=x onerror=alert(1)>";
  replies.set("/markup.sgf", {
    body: `(;PB[${markup}]EV[${markup}]N[${markup}]C[${markup}]LB[aa:${markup}]PL[${markup}](;B[aa]N[${markup}])(;B[bb]))`,
  });
  replies.set("/watch.js", {
    body: "window.violations = []; addEventListener('securitypolicyviolation', (event) => violations.push(event.violatedDirective))",
  });
  const page = await open(
    '<sgf-viewer id="v" src="/markup.sgf"></sgf-viewer><sgf-diagram src="/markup.sgf" figures></sgf-diagram>',
    {
      head: '<script src="/watch.js"></script><script src="/dist/sgf-viewer.js"></script>',
      headers: { "content-security-policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'" },
    },
  );
  await button(page, "Game details").click();
  assert.ok((await page.locator("#v [part=comment] p").innerText()).includes(markup));
  assert.deepEqual([await page.locator("img").count(), await page.evaluate(() => violations)], [0, []]);
});

test("where wasm is blocked, the element says what to add", async () => {
  const page = await open(viewer(SMALL_GAME), { headers: { "content-security-policy": "script-src 'self'" } });
  assert.match(await page.locator("[part=error]").innerText(), /wasm-unsafe-eval/);
});

test("a thousand viewers leave nothing behind", async () => {
  const spy = `<script>
    window.observed = new Set();
    for (const Observer of [ResizeObserver, IntersectionObserver]) {
      const { observe, unobserve, disconnect } = Observer.prototype;
      Object.assign(Observer.prototype, {
        observe(target) { (this.targets ??= new Set()).add(target); observed.add(this); observe.call(this, target); },
        unobserve(target) { this.targets?.delete(target); if (!this.targets?.size) observed.delete(this); unobserve.call(this, target); },
        disconnect() { observed.delete(this); disconnect.call(this); },
      });
    }
    WebAssembly.Instance = class extends WebAssembly.Instance { constructor(...args) { super(...args); window.memory = this.exports.memory; } };
  </script><script src="/dist/sgf-viewer.js"></script>`;
  const page = await open("", { head: spy });
  const devtools = await page.context().newCDPSession(page);
  // A viewer has about 140 nodes and 45 listeners.
  const FEW_VIEWERS = { nodes: 1500, listeners: 500 };
  const measures = [];
  for (let round = 0; round < 10; round++) {
    await page.evaluate(
      async (source) => {
        const viewers = Array.from({ length: 100 }, () =>
          Object.assign(document.body.appendChild(document.createElement("sgf-viewer")), { source }),
        );
        await Promise.all(viewers.map(({ ready }) => ready));
        for (const element of viewers) element.remove();
      },
      SMALL_GAME.replace("End", "End ".repeat(2000)),
    );
    // The browser may hold removed elements for a few frames, and finalizers run in a later task.
    for (let pass = 0; pass < 30; pass++) {
      const { nodes } = await devtools.send("Memory.getDOMCounters");
      await settled(page);
      await devtools.send("HeapProfiler.collectGarbage");
      if (nodes < FEW_VIEWERS.nodes) break;
    }
    measures.push({
      ...(await devtools.send("Memory.getDOMCounters")),
      wasm: await page.evaluate(() => memory.buffer.byteLength),
    });
  }
  const [early, last] = [measures[1], measures.at(-1)];
  assert.equal(await page.evaluate(() => observed.size), 0);
  assert.ok(last.jsEventListeners < FEW_VIEWERS.listeners && last.nodes < FEW_VIEWERS.nodes, JSON.stringify(measures));
  // A round takes 1.3 MB, so a leak would be 10 MB; a late finalizer costs one round.
  assert.ok(last.wasm - early.wasm < 3e6, JSON.stringify(measures));
});
