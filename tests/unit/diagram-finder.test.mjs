import assert from "node:assert/strict";
import { test } from "node:test";
import { importSource } from "./support.mjs";

const { findDiagrams, BARRIER, INLINE_START, LINE_BREAK, PARAGRAPH_EDGE } = await importSource(
  "elements/upgrade/diagram-finder.ts",
);

const LINES = ["B A cut", " . X O .", " . O X ."];
const written = (separator, lines = LINES) => lines.map((line) => `$$${line}`).join(separator);
const linesIn = (page) => findDiagrams(page).map(({ lines }) => lines);

/** What the page keeps once its diagrams are cut out. */
function remainderOf(page) {
  const spans = findDiagrams(page).flatMap((found) => found.spans);
  return spans.reduceRight((text, { start, end }) => text.slice(0, start) + text.slice(end), page);
}

test("lines are one diagram however the page breaks or quotes them", () => {
  for (const separator of ["\n", LINE_BREAK, `${LINE_BREAK}\n`, PARAGRAPH_EDGE, "\n> > "]) {
    assert.deepEqual(linesIn(written(separator)), [LINES], JSON.stringify(separator));
  }
});

test("a header starts another diagram, and none goes past a barrier or a blank line", () => {
  assert.deepEqual(linesIn(`${written("\n")}\n${written("\n")}`), [LINES, LINES]);
  for (const separator of [BARRIER, "\n\n"]) assert.deepEqual(linesIn(written(separator)), []);
});

test("mathematics and prices are no diagrams", () => {
  for (const page of ["$$ x = 1 $$\n$$ y = 2 $$", "$$\na + b\n$$", "$$ 1.50\n$$ 2.75", "Cheap: $$\nDear: $$$"]) {
    assert.deepEqual(linesIn(page), [], page);
  }
});

test("a forum's tags go with the diagram, and the words around it stay", () => {
  const page = `Before [go]${written("\n")}[/go] after`;
  assert.deepEqual([linesIn(page), remainderOf(page)], [[LINES], "Before  after"]);
});

test("words after a row are the page's, though the first looks like a point", () => {
  const page = `${written("\n")} a good move`;
  assert.deepEqual([linesIn(page), remainderOf(page)], [[LINES], " a good move"]);
});

test("an element inside a row leaves the row whole", () => {
  const page = written("\n").replace("X O", `${INLINE_START}X O`);
  assert.deepEqual([linesIn(page), remainderOf(page)], [[LINES], ""]);
});

test("dashes are an edge's hyphens again, and links and notes follow the picture", () => {
  const extras = [" [a|Snapback]", " 3 at 1"];
  assert.deepEqual(linesIn(written("\n", ["", " —–", " . a 1", ...extras])), [["", " ----", " . a 1", ...extras]]);
});
