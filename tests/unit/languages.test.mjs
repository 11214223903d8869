// Holds every file in languages/ to the English. `npm run languages` prints what to translate.
import assert from "node:assert/strict";
import { test } from "node:test";
import { compareWithEnglish, languageNames, readEnglish, readLanguage } from "../../scripts/languages.mjs";

const english = await readEnglish();

for (const name of languageNames()) {
  test(`${name} has every key and no other, with its plural forms and placeholders`, () => {
    assert.deepEqual(compareWithEnglish(name, readLanguage(name), english), { missing: {}, faults: [] });
  });
}

test("English has the tables of all the parts, and its own plural forms", () => {
  for (const key of ["next", "undo", "format", "reviewGraph", "pictureTitle", "verdictRight"]) assert.ok(english[key]);
  assert.deepEqual(compareWithEnglish("en", english, english).faults, []);
});

test("each kind of fault is found", () => {
  const source = { a: "A", b: "$1 of $2", c: { one: "$1 move", other: "$1 moves" } };
  const faultsOf = (name, table) => compareWithEnglish(name, table, source).faults;
  assert.deepEqual(compareWithEnglish("ja", { a: "あ", c: "$1手" }, source), {
    missing: { b: "$1 of $2" },
    faults: [],
  });
  assert.deepEqual(faultsOf("de", { a: "", b: "$1", c: "$1 Züge", d: "D" }), [
    "a is empty, or is not text",
    "b has the placeholders $1, where English has $1 $2",
    "c has no plural form “one”",
    "d is not a key",
  ]);
  assert.deepEqual(faultsOf("de", { c: { one: "Ein Zug", few: "$1", other: "$1 Züge" } }), [
    "c has the plural form “few”, which the language has not",
  ]);
  assert.deepEqual(faultsOf("ru", { c: { one: "ход", many: "$1 ходов", other: "$1 хода" } }), [
    "c has no plural form “few”",
    "c has the placeholders none, where English has $1",
  ]);
  assert.deepEqual(faultsOf("fr", { c: { one: "$1 coup", other: "$1 coups" } }), []);
});

test("no phrase is a success in one language and a failure in another", () => {
  const tables = [english, ...languageNames().map(readLanguage)];
  const listed = (key) => tables.flatMap((table) => table[key]?.toLowerCase().split("|") ?? []);
  const successes = new Set([...listed("verdictRight"), ...listed("verdictAlsoRight")]);
  assert.deepEqual(
    listed("verdictWrong").filter((phrase) => successes.has(phrase)),
    [],
  );
});
