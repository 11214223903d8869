// <sgf-diagram>, and upgrading a page's own blocks.
import assert from "node:assert/strict";
import { test } from "node:test";
import { button, downloadFrom, eventsOf, open, pixelsOf, requests } from "./support.mjs";

const CAPTURE =
  "$$B Take it, as in [Atari]\n$$ +------\n$$ | O 1 a\n$$ | 3 2 b\n$$ [a|SomePage]\n$$ [b|javascript:alert(1)]";
const alternative = (page) => page.getByRole("img").first().getAttribute("aria-label");

test("a diagram has a caption, a text alternative, safe links, steps and a download", async () => {
  const page = await open(`<sgf-diagram id="v" wiki="https://example.org/?">${CAPTURE}</sgf-diagram>`);
  assert.equal(await page.locator("[part=caption]").innerText(), "Take it, as in Atari");
  assert.equal(
    await alternative(page),
    "Go board. Black: B19 (1), A18 (3). White: A19, B18 (2). empty: C19 (a), C18 (b)",
  );
  assert.deepEqual(await page.getByRole("link").evaluateAll((links) => links.map(({ href }) => href)), [
    "https://example.org/?SomePage",
    "https://example.org/?Atari",
  ]);
  const [whole, box] = [await pixelsOf(page), await page.locator("#v").boundingBox()];
  for (const stones of [
    "White: A19.",
    "Black: B19 (1). White: A19.",
    "White: A19, B18 (2).",
    "A18 (3). White: B18 (2).",
  ]) {
    await button(page, "Next move").click();
    assert.ok((await alternative(page)).includes(stones), stones);
    assert.deepEqual(await page.locator("#v").boundingBox(), box);
  }
  await page.keyboard.press("ArrowRight");
  assert.equal(await pixelsOf(page), whole);
  await page.evaluate(() => {
    const create = URL.createObjectURL;
    URL.createObjectURL = (blob) => create(Object.assign(window, { saved: blob }).saved);
  });
  const { name, bytes } = await downloadFrom(page, () => button(page, "Save SGF").click());
  assert.deepEqual([name, await page.evaluate(() => saved.type)], ["Take-it-as-in-Atari.sgf", "application/x-go-sgf"]);
  assert.match(bytes.toString(), /AW\[aa\].*;B\[ba\]/s);
});

test("a diagram that cannot be read gives its line, and keeps its text", async () => {
  const page = await open(`<sgf-diagram>$$ Too wide\n$$ ${". ".repeat(60)}</sgf-diagram>`);
  assert.match(await page.locator("[part=error]").innerText(), /Line 2 .*52 lines.*\$\$ Too wide/s);
  assert.equal((await eventsOf(page, "sgf-error"))[0].code, "bad-diagram");
});

test("figures and positions from a game, which is fetched once", async () => {
  requests.length = 0;
  const page = await open(
    ["moves='101-130'", "move='2'", "figures='60'"]
      .map((attribute) => `<sgf-diagram src="game.sgf" ${attribute}></sgf-diagram>`)
      .join(""),
  );
  const captions = await page.locator("[part=caption]").allInnerTexts();
  assert.match(captions[0], /121\sat\sa/);
  assert.deepEqual(
    captions.slice(2).map((caption) => caption.split("\n")[0]),
    [
      "Figure 1 (1–60)",
      "Variation at move 6",
      "Variation at move 6",
      "Variation at move 28",
      "Figure 2 (61–120)",
      "Variation at move 89",
      "Figure 3 (121–162)",
    ],
  );
  assert.equal(await page.getByRole("img").nth(1).getAttribute("aria-label"), "Go board. Black: Q16. White: D16");
  assert.equal(requests.filter((path) => path === "/game.sgf").length, 1);
});

test("500 diagrams hold few pixels, keep their places, and all print", async () => {
  const page = await open('<p><sgf-diagram src="game.sgf" moves="1-20"></sgf-diagram></p>'.repeat(500), {
    deviceScaleFactor: 2,
  });
  const survey = () =>
    page.evaluate(() => {
      const canvases = [...document.querySelectorAll("sgf-diagram")].map((diagram) =>
        diagram.shadowRoot.querySelector("canvas"),
      );
      const drawn = canvases.flatMap((canvas, index) => (canvas.width ? index : []));
      return {
        drawn,
        bytes: canvases.reduce((sum, { width, height }) => sum + width * height * 4, 0),
        height: document.body.scrollHeight,
      };
    });
  const top = await survey();
  await page.evaluate(() => scrollTo(0, 1e7));
  await page.waitForFunction(() => {
    const widths = [...document.querySelectorAll("sgf-diagram")].map(
      ({ shadowRoot }) => shadowRoot.querySelector("canvas").width,
    );
    return widths[499] && !widths[0];
  });
  const bottom = await survey();
  assert.ok(top.drawn.includes(0) && bottom.drawn.includes(499) && !bottom.drawn.includes(0));
  assert.ok(Math.max(top.bytes, bottom.bytes) < 40e6);
  assert.equal(bottom.height, top.height);

  const small = await open(`<p><sgf-diagram>${CAPTURE}</sgf-diagram></p>`.repeat(60));
  await small.evaluate(() =>
    addEventListener("beforeprint", () => {
      window.printed = [...document.querySelectorAll("sgf-diagram")].filter(
        (diagram) => diagram.shadowRoot.querySelector("canvas").width,
      ).length;
    }),
  );
  await small.pdf();
  assert.equal(await small.evaluate(() => printed), 60);
});

test("one attribute upgrades the blocks of a wiki or a forum", async () => {
  const page = await open(
    `<pre><code>${CAPTURE}</code></pre>
    <div id="post">Look:<br>[go]$$W<br>\n$$ . X .<br>\n$$ . 1 .[/go]<br>Neat?</div>
    <pre><code class="language-sgf">(;C[&lt;b&gt;];B[aa])</code></pre>
    <pre id="kept"><code class="language-go">x := "(;B[aa])"</code></pre>
    <p id="maths">$$ 1.5 = x $$\n$$ 2.5 = y $$</p><textarea>${CAPTURE}</textarea>`,
    { head: '<script src="/dist/sgf-viewer.js" data-upgrade data-wiki="/wiki/"></script>' },
  );
  const found = await page.evaluate(() => ({
    games: [...document.querySelectorAll("sgf-diagram,sgf-viewer")].map(
      ({ localName, game }) => `${localName} ${game.node.children.length}`,
    ),
    around: [...post.childNodes].map((node) => node.data ?? node.localName),
    untouched: [kept.children.length, maths.children.length, SgfViewer.upgradeBlocks().length],
  }));
  assert.deepEqual(found.games, ["sgf-diagram 1", "sgf-diagram 1", "sgf-viewer 1"]);
  assert.deepEqual(found.around.filter(Boolean), ["Look:", "br", "sgf-diagram", "br", "Neat?"]);
  assert.deepEqual(found.untouched, [1, 0, 0]);
  assert.equal(await page.getByRole("link").first().getAttribute("href"), "/wiki/SomePage");
});

test("the demo's lesson has a dozen sound diagrams", async () => {
  const page = await open("/lesson.html");
  assert.deepEqual([(await eventsOf(page, "sgf-load")).length, await eventsOf(page, "sgf-error")], [12, []]);
});

test("the canvas and the SVG agree on each theme's colours, and on the names of columns", async () => {
  const page = await open('<sgf-diagram id="v">(;SZ[52:1]AB[aa:Za])</sgf-diagram>');
  for (const theme of ["wood", "dark", "print"]) {
    const svg = await page.evaluate((theme) => Object.assign(v, { theme }).game.toSVG({ theme }), theme);
    const colours = [svg.match(/"board" fill="(.*?)"/)[1], svg.match(/"line" stroke="(.*?)"/)[1]];
    await page.waitForFunction((colours) => {
      const { backgroundColor, color } = getComputedStyle(v.shadowRoot.querySelector("canvas"));
      return (
        String([backgroundColor, color]) ===
        String(colours.map((color) => Object.assign(new Option().style, { color }).color))
      );
    }, colours);
    assert.equal(`Go board. ${svg.match(/<desc>(.*)\. <\/desc>/)[1]}`, await alternative(page));
  }
});

test("copying a viewer's position as $$ text names what that leaves out", async () => {
  const page = await open('<sgf-viewer source="(;SZ[5]AB[aa]LB[aa:A][bb:b])"></sgf-viewer>');
  await button(page, "More").click();
  await page.getByRole("menuitem", { name: "Copy $$ diagram" }).click();
  assert.match(await page.locator(".toast").innerText(), /^Copied · Left out.*: labels \(A5\)$/);
});
