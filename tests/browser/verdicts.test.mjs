// Each convention for marking answers, played with the mouse. The cases are model-written.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { languageNames, readLanguage } from "../../scripts/languages.mjs";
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

/** Whether A9 is right with this comment, when B9 has the other. Nothing, if there is no verdict. */
async function verdictOf(page, comment, other) {
  await page.evaluate((sgf) => v.load(sgf), `(;SZ[9]AW[ee](;B[ba]C[${other}])(;B[aa]C[${comment}]))`);
  await page.evaluate(() => events.splice(0));
  await clickPoint(page, 0, 0);
  await page.clock.runFor(LONGER_THAN_A_REPLY);
  return (await eventsOf(page, "sgf-verdict"))[0]?.correct;
}

test("a listed phrase is a verdict only as a whole clause, in a page of any language", async () => {
  const page = await open(viewer("(;)", 'mode="problem" crop="none"'));
  await page.clock.install();
  await page.evaluate(() =>
    SgfViewer.registerLanguage("eo", {
      verdictRight: "ĝuste|l'ideala movo|correcto",
      verdictAlsoRight: "ankaŭ ĝuste",
      verdictWrong: "ne ĝuste",
      verdictPraise: "tre bone",
    }),
  );
  for (const [comment, other, correct] of [
    ["Ĝuste!", "", true],
    ["« ĜUSTE\u00a0! » Blanko mortas.", "", true],
    ["Tre bone, l’ideala movo - vidu A.", "", true],
    ["Ankaŭ ĝuste.", "", true],
    ["¡Correcto!", "", true],
    ["Ĝuste?", "Ĝuste!", false],
    ["Ĝuste estas B9.", "Ĝuste!", false],
    ["Correcto sería B9.", "Ĝuste!", false],
    ["Tre bone!", "Ĝuste!", false],
    ["Blanko vivas. Ĝuste.", "Ĝuste!", false],
    ["Ne ĝuste. RIGHT estas B9.", "", false],
    ["Ne ĝuste.", "", false],
    ["Blanko vivas.", "", undefined],
  ]) {
    assert.equal(await verdictOf(page, comment, other), correct, comment);
  }
  for (const name of languageNames()) {
    const { verdictRight, verdictWrong } = readLanguage(name);
    const last = (phrases) => `${phrases.split("|").at(-1)}!`;
    assert.equal(await verdictOf(page, last(verdictRight), ""), true, name);
    assert.equal(await verdictOf(page, last(verdictWrong), ""), false, name);
  }
});
