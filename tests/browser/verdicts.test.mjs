// Each convention for marking answers, played with the mouse. The cases are model-written.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { clickPoint, eventsOf, open, viewer } from "./support.mjs";

const LONGER_THAN_A_REPLY = 3000;
const casesOf = (name) => JSON.parse(readFileSync(new URL(`../faults/${name}`, import.meta.url), "utf8"));
const lineOf = (letter) => letter.charCodeAt(0) - "a".charCodeAt(0);

for (const file of ["verdicts.json", "verdicts-2.json"]) {
  test(`each problem in ${file} gives one verdict, after the last move`, async () => {
    const page = await open(viewer("(;)", 'mode="problem" crop="none"'));
    await page.clock.install();
    for (const { id, sgf, play, correct } of casesOf(file)) {
      const columns = await page.evaluate(async (sgf) => {
        await v.load(sgf);
        return v.game.width;
      }, sgf);
      await page.clock.runFor(LONGER_THAN_A_REPLY);
      const before = (await eventsOf(page, "sgf-verdict")).length;
      const verdicts = async () => (await eventsOf(page, "sgf-verdict")).slice(before).map((event) => event.correct);
      for (const [x, y] of play) {
        assert.deepEqual(await verdicts(), [], id);
        await clickPoint(page, lineOf(x), lineOf(y), { columns });
        await page.clock.runFor(LONGER_THAN_A_REPLY);
      }
      assert.deepEqual(await verdicts(), [correct], id);
    }
  });
}
