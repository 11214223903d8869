// Phones, keyboards, screen readers, themes and languages.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  axeViolations,
  button,
  open,
  PHONE,
  pathOf,
  pixelsOf,
  SMALL_GAME,
  seenAt,
  settled,
  spoken,
  viewer,
} from "./support.mjs";

const corner = (page) =>
  page
    .locator("#v [part=board]")
    .evaluate((canvas) => [...canvas.getContext("2d").getImageData(1, 1, 1, 1).data].slice(0, 3));

test("at 360 px nothing overflows, and targets are large", async () => {
  const long = "Unbroken".repeat(20);
  const sgf = SMALL_GAME.replace("Ada", long)
    .replace("Spring", long)
    .replace("Aside", long)
    .replace("Taken", long)
    .replace("6.5", "6,5");
  const page = await open(
    `${viewer(sgf + sgf, 'move="3"')}${viewer(sgf, 'mode="problem"', "w")}<sgf-diagram src="game.sgf" moves="1-9"></sgf-diagram>`,
    PHONE,
  );
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  const boxes = await page
    .locator(":is(button,input):visible")
    .evaluateAll((all) => all.map((target) => target.getBoundingClientRect().toJSON()));
  assert.ok(boxes.length > 20);
  assert.deepEqual(
    boxes.filter(({ width, height, right }) => width < 44 || height < 44 || right > 360),
    [],
  );
  assert.ok(await page.locator("#v [part=comment]").isVisible());
  const controls = () => page.locator("#v [part=controls]").boundingBox();
  const before = await controls();
  await button(page, "Next move").first().tap();
  assert.deepEqual([await pathOf(page), await controls()], ["4", before]);
});

test("the Tab order and the ARIA tree", async () => {
  const page = await open(viewer(SMALL_GAME, 'move="3"'));
  const order = [];
  for (let stop = 0; stop < 18; stop++) {
    await page.keyboard.press("Tab");
    order.push(
      await page.evaluate(() => v.shadowRoot.activeElement.ariaLabel ?? v.shadowRoot.activeElement.textContent),
    );
  }
  assert.equal(
    order.join("|"),
    "Game details|Go board|Previous comment or fork|Move|Next comment or fork|Autoplay|First move|Previous move|Next move|Last move|More|Comment|E5|A E5|B G7 Aside|C Pass|D Setup|Variation tree",
  );
  const tree = await page.locator("#v").ariaSnapshot();
  for (const line of [
    'img "Black"',
    'application "Go board"',
    'slider "Move": "3"',
    'group "Comment"',
    'group "Variations"',
    "- status",
  ]) {
    assert.ok(tree.includes(line), `${line} in\n${tree}`);
  }
});

test("a screen reader hears each move, and can read and play the board", async () => {
  const page = await open(viewer(SMALL_GAME, 'move="2"'));
  await page.getByRole("application").focus();
  for (const [key, words] of [
    ["ArrowRight", "Black 3, A8, takes 1, Variations: 4. Taken. Now E5 is big."],
    ["Enter", "A8, Black"],
    ["ArrowUp", "A9, empty"],
    ["Enter", "That move is not allowed. The stone would have no liberty"],
    ["ArrowRight", "B9, Black"],
    ["ArrowDown", "B8, empty"],
    [" ", "White 4, B8, Tried"],
    ["Escape", "Go board"],
    ["ArrowLeft", "Black 3, A8, Variations: 5. Taken. Now E5 is big."],
  ]) {
    await page.keyboard.press(key);
    assert.equal(await spoken(page), words, key);
  }
});

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing, ${colorScheme}`, async () => {
    for (const path of ["/index.html", "/lesson.html", "/dist/offline.html"]) {
      assert.deepEqual(await axeViolations(await open(path, { colorScheme })), [], path);
    }
    const page = await open(
      viewer(`${SMALL_GAME.slice(0, -1)}`, 'move="3"') + viewer("(;)(;GM[2])", 'game-index="1"', "w"),
      { colorScheme },
    );
    for (const name of ["More", "Game details", "Repairs: 1", "Game 2 of 2"]) {
      await button(page, name).click();
      assert.deepEqual(await axeViolations(page), [], name);
      await page.keyboard.press("Escape");
    }
  });
}

test("themes follow the reader, the attribute and the page's own colours", async () => {
  const page = await open(viewer(SMALL_GAME, 'move="1"'));
  const changes = async (action) => {
    const before = await pixelsOf(page);
    await action();
    await page.waitForFunction((before) => v.shadowRoot.querySelector("[part=board]").toDataURL() !== before, before);
    await settled(page);
    return corner(page);
  };
  const wood = await corner(page);
  assert.ok((await changes(() => page.emulateMedia({ colorScheme: "dark" })))[0] < wood[0] - 40);
  assert.deepEqual(await changes(() => page.evaluate(() => v.setAttribute("theme", "wood"))), wood);
  assert.deepEqual(await changes(() => page.evaluate(() => v.setAttribute("theme", "print"))), [255, 255, 255]);
  assert.deepEqual(await changes(() => page.evaluate(() => v.style.setProperty("--sgf-board", "#0a0"))), [0, 170, 0]);
});

test("forced colours give a plain board, and reduced motion no animation", async () => {
  const page = await open(viewer(SMALL_GAME), { forcedColors: "active", reducedMotion: "reduce" });
  await button(page, "Next move").click();
  assert.deepEqual([await corner(page), await seenAt(page, 1, 0)], [[255, 255, 255], "black"]);
  assert.equal(await page.evaluate(() => v.shadowRoot.getAnimations().length), 0);
});

test("the language comes from lang, and a page can add one", async () => {
  const page = await open(viewer(SMALL_GAME));
  for (const [lang, name] of Object.entries({
    ja: "次の手",
    "ko-KR": "다음 수",
    "zh-CN": "自动播放",
    "zh-Hant-HK": "自動播放",
    "zh-TW": "對局資訊",
    eo: "Next move",
  })) {
    await page.evaluate((lang) => document.documentElement.setAttribute("lang", lang), lang);
    await button(page, name).waitFor();
  }
  await page.evaluate(() => SgfViewer.registerLanguage("eo", { next: "Sekva movo" }));
  await button(page, "Sekva movo").waitFor();
  await button(page, "Last move").waitFor();
});

test("a page's message for a built-in language leaves the rest of that language, whichever comes first", async () => {
  const head = `<script type="module">
    import { registerLanguage } from "/dist/index.js";
    registerLanguage("ja-JP", { next: "進む" });
    registerLanguage("ja", { next: "つぎ", last: "おわり" });
  </script>`;
  const page = await open(viewer(SMALL_GAME, 'lang="ja-JP"'), { head });
  for (const name of ["進む", "おわり", "前の手"]) await button(page, name).waitFor();
});
