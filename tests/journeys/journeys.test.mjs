// What readers, students and recorders come to do, in the engines that tests/browser does not use.
import assert from "node:assert/strict";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { root } from "../../scripts/run.mjs";
import { serve } from "../../scripts/serve.mjs";
import { REVIEW } from "../support/reviews.mjs";
import { firefox, webkit } from "./browsers.mjs";

const LOADER = '<script type="module" src="/dist/auto.js"></script>';
const EDITOR = '<script type="module" src="/dist/editor.js"></script>';

const replies = new Map();
const server = await serve({ "/dist/": join(root, "dist") }, { intercept: (path) => replies.get(path) });
after(() => server.close());

/** These run in the page, where `v` is the element. */
const path = () => v.game?.path;
const text = (selector) => v.shadowRoot.querySelector(selector)?.textContent.trim();

function centreOfButton(name) {
  const isNamed = (button) => (button.ariaLabel ?? button.textContent.trim()) === name && button.offsetWidth;
  const button = [...v.shadowRoot.querySelectorAll("button")].find(isNamed);
  button?.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = button?.getBoundingClientRect() ?? {};
  return button && [x + width / 2, y + height / 2];
}

function centreOfPoint(column, row) {
  const board = v.shadowRoot.querySelector("[part=board]");
  board.scrollIntoView({ block: "nearest" });
  const { x, y, width } = board.getBoundingClientRect();
  const step = width / (v.game.width + 0.95);
  return [x + (column + 1.25) * step, y + (row + 1.25) * step];
}

for (const [name, launch] of Object.entries({ Firefox: firefox, WebKitGTK: webkit })) {
  describe(name, () => {
    let browser;
    before(async () => {
      browser = await launch();
    });
    after(() => browser?.close());

    async function poll(isDone, script, ...values) {
      let value = await browser.evaluate(script, ...values);
      for (let tries = 0; tries < 200 && !isDone(value); tries++) {
        await sleep(100);
        value = await browser.evaluate(script, ...values);
      }
      return value;
    }

    async function expect(expected, script, ...values) {
      assert.deepEqual(await poll((value) => isDeepStrictEqual(value, expected), script, ...values), expected);
    }

    async function open(head, tag, attributes, record) {
      const id = replies.size;
      replies.set(`/${id}.sgf`, { body: record });
      const element = `<${tag} id="v" src="/${id}.sgf" style="max-width:700px" ${attributes}></${tag}>`;
      replies.set(`/${id}.html`, { body: `<!doctype html><html lang="en"><title>Test</title>${head}${element}` });
      await browser.goto(`${server.url}/${id}.html`);
      await expect(true, () => Boolean((v.game ?? v.library) && v.shadowRoot.querySelector("canvas")?.offsetWidth));
    }

    /** At a person's pace, so that no two are a double click. */
    async function clickAt(script, ...values) {
      await sleep(600);
      await browser.click(...((await poll(Boolean, script, ...values)) ?? assert.fail(`There is no ${values}.`)));
    }

    const press = (label) => clickAt(centreOfButton, label);
    const play = (x, y) => clickAt(centreOfPoint, x, y);

    test("a reader follows the author's letter, comes back, and reads on", async () => {
      const sgf = "(;SZ[9];B[cc];W[gg](;B[gc]LB[cg:A]C[Black at A is better.];W[cg];B[ee]C[The end.])(;B[cg];W[gc]))";
      await open(LOADER, "sgf-viewer", 'move="2"', sgf);
      await press("Next move");
      await play(2, 6);
      await expect("2_1_0", path);
      await browser.press("ArrowRight");
      await expect("2_1_1", path);
      await browser.press("Escape");
      await expect("3", path);
      await press("Last move");
      await expect("The end.", text, "[part=comment] > p");
    });

    test("a review gets its graph, and leads to the next mistake", async () => {
      await open(LOADER, "sgf-viewer", "", REVIEW);
      await press("Next mistake");
      await expect("2", path);
      await expect("Too low.", text, "[part=comment] > p");
    });

    test("a record in an unnamed charset, and one from Tygem, load their parts", async () => {
      await open(LOADER, "sgf-viewer", 'lang="zh"', Buffer.from("(;C[\xbe\xf8\xc3\xee])", "latin1"));
      await expect("绝妙", () => v.game.node.comment);
      await open(LOADER, "sgf-viewer", "", "\\HS\n\\[GAMEBLACKNAME=Kuro (3D)\\]\n\\HE\n\\GS\nSTO 0 2 1 3 3\n\\GE\n");
      await expect("Kuro", () => v.game.info.blackName);
    });

    test("a visitor searches a corner in a library, and goes back", async () => {
      await open(LOADER, "sgf-library", 'pattern="$$ X"', "(;SZ[9];B[cc])(;SZ[9];B[gc];W[gd])(;SZ[9];B[ee])");
      await expect("3 games", text, "#found");
      await press("Top left corner");
      await expect(true, () => location.hash.includes("area=aaii"));
      await expect("0 of 3 games", text, "#found");
      await browser.evaluate(() => history.back());
      await expect("3 games", text, "#found");
    });

    test("a student misses a problem, tries again, and solves the next", async () => {
      const problem = "(;SZ[5]AW[cb]C[Black to play](;B[aa]C[RIGHT])(;B[bb]C[Wrong]))";
      const verdict = () => v.shadowRoot.querySelector(".status").dataset.verdict;
      await open(LOADER, "sgf-viewer", 'mode="problem" crop="none"', problem.repeat(2));
      await play(1, 1);
      await expect("wrong", verdict);
      await press("Retry");
      await play(0, 0);
      await expect("correct", verdict);
      await press("Next problem");
      await expect("Problem 2 of 2", text, "[part=games] .wide");
      await play(0, 0);
      await expect("correct", verdict);
    });

    test("a recorder takes a slip back, plays on, and counts the game", async () => {
      await open(EDITOR, "sgf-editor", "", "(;SZ[5]KM[0.5]RU[Chinese]AB[ca][cb][cc][cd]AW[da][db][dc][dd]PL[B])");
      await play(0, 0);
      await press("Previous move");
      await play(2, 4);
      await play(3, 4);
      await expect(true, () => /^[^)]*;B\[ce\]\s*;W\[de\]/.test(v.value));
      await press("Count");
      await expect(true, () => /4\.5/.test(v.shadowRoot.querySelector("[role=tabpanel]").textContent));
    });
  });
}
