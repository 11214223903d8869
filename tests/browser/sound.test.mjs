// What a board with `sound` sends to the speakers.
import assert from "node:assert/strict";
import { test } from "node:test";
import { button, clickPoint, menuItem, open, requests, SMALL_GAME, viewer } from "./support.mjs";

/** Renders into a buffer, in place of the speakers. */
const HEAD = `<script>
  window.AudioContext = class extends OfflineAudioContext {
    constructor() { super(1, 44100, 44100); window.audio = this; }
    resume() { window.sounds++; }
  };
  window.sounds = 0;
</script><script type="module" src="/dist/auto.js"></script>`;

async function openPage(body) {
  const page = await open(body, { head: HEAD });
  await page.locator("#v canvas").first().waitFor();
  await page.waitForLoadState("networkidle");
  return page;
}

const soundsIn = (page) => page.evaluate(() => new Promise((done) => setTimeout(() => done(sounds), 100)));

/** The loudest sample of the stone, and of what follows it. */
const peaks = (page) =>
  page.evaluate(async () => {
    const samples = (await audio.startRendering()).getChannelData(0).map(Math.abs);
    return [samples.slice(0, 8000), samples.slice(8400)].map((part) => Math.max(...part));
  });

test("without the attribute there is no sound, no switch and no code for it", async () => {
  const scriptsOf = async (attributes) => {
    requests.length = 0;
    const page = await openPage(viewer(SMALL_GAME, attributes));
    await button(page, "Next move").click();
    await button(page, "More").click();
    return [
      requests.filter((path) => path.endsWith(".js")).length,
      await soundsIn(page),
      await menuItem(page, "Sound").count(),
    ];
  };
  const [scripts, ...rest] = await scriptsOf("");
  assert.deepEqual(
    [rest, await scriptsOf("sound")],
    [
      [0, 0],
      [scripts + 1, 1, 1],
    ],
  );
});

test("a stone is heard, and then what it takes", async () => {
  for (const [move, takes] of [
    [0, false],
    [2, true],
  ]) {
    const page = await openPage(viewer(SMALL_GAME, `sound move="${move}"`));
    await button(page, "Next move").click();
    assert.equal(await soundsIn(page), 1);
    const [stone, after] = await peaks(page);
    assert.ok(stone > 0.2 && stone < 1, `${stone}`);
    assert.equal(after > 0.05, takes);
  }
});

test("going back and jumping are silent, a tried move is not, and the reader can turn it off", async () => {
  const page = await openPage(viewer(SMALL_GAME, 'sound move="3"'));
  // Back over a capture, a stone appears too.
  for (const name of ["Previous move", "First move", "Last move"]) await button(page, name).click();
  assert.equal(await soundsIn(page), 0);
  await clickPoint(page, 7, 1);
  assert.equal(await soundsIn(page), 1);
  await button(page, "More").click();
  await page.getByRole("menuitemcheckbox", { name: "Sound", checked: true }).click();
  await clickPoint(page, 7, 2);
  assert.equal(await soundsIn(page), 1);
});

test("a diagram's steps and a plain board's new stones are heard", async () => {
  const page = await openPage('<sgf-diagram id="v" sound>$$ . 1 2 .</sgf-diagram><sgf-board id="b" sound></sgf-board>');
  for (const name of ["Next move", "Next move", "Next move", "Previous move"]) await button(page, name).click();
  assert.equal(await soundsIn(page), 2);
  await page.evaluate(() => {
    b.position = { width: 19, height: 19, stones: new Uint8Array(361).fill(1, 0, 1) };
  });
  assert.equal(await soundsIn(page), 3);
});
