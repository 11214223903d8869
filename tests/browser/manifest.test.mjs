// dist/custom-elements.json, beside the docs' tables and the elements themselves.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { elements as allElements, declared } from "../support/manifest.mjs";
import { open, SMALL_GAME, viewer } from "./support.mjs";

const TAGS = ["sgf-viewer", "sgf-diagram", "sgf-editor"];
const elements = allElements.filter(({ tagName }) => !/board|library/.test(tagName));

/** The rows under a heading whose "On" column takes in this element. The editor has all of the viewer's. */
function documented(page, heading, tag) {
  const section = readFileSync(`docs/${page}`, "utf8").split(`\n## ${heading}\n`)[1].split("\n## ")[0];
  return [...section.matchAll(/^\| `([\w-]+).*?` \| (\w+) \|/gm)]
    .filter(([, , on]) => on === "both" || `sgf-${on}` === tag || (on === "viewer" && tag === "sgf-editor"))
    .map(([, name]) => name)
    .sort();
}

test("the docs' tables list what the manifest does, and it describes each", () => {
  assert.deepEqual(
    elements.map(({ tagName }) => tagName),
    TAGS,
  );
  for (const { tagName, members, attributes, events, cssParts, cssProperties } of elements) {
    assert.deepEqual(documented("elements.md", "Attributes", tagName), declared("attributes", tagName));
    assert.deepEqual(documented("elements.md", "Events", tagName), declared("events", tagName));
    assert.deepEqual(documented("styling.md", "Parts", tagName), declared("cssParts", tagName));
    assert.deepEqual(documented("styling.md", "Custom properties", tagName), declared("cssProperties", tagName));
    const ownMembers = members.filter(({ attribute }) => !attribute).map(({ name }) => name);
    assert.deepEqual(documented("elements.md", "Members", tagName), ownMembers.sort());
    const undescribed = [members, attributes, events, cssParts, cssProperties].flat().filter((one) => !one.description);
    assert.deepEqual(undescribed, []);
  }
});

for (const [tag, doc, alsoObserved] of [
  ["sgf-board", "board", "lang"],
  ["sgf-library", "library", "id"],
]) {
  test(`<${tag}> has what the manifest and its page of the docs list`, async () => {
    const { members, attributes, events } = allElements.find(({ tagName }) => tagName === tag);
    const namesOf = (entries) => entries.map(({ name }) => name).sort();
    const rows = (heading) => {
      const section = readFileSync(`docs/${doc}.md`, "utf8").split(`\n## ${heading}\n`)[1].split("\n## ")[0];
      return [...section.matchAll(/^\| `([\w-]+)/gm)].map(([, name]) => name).sort();
    };
    assert.deepEqual(rows("Attributes"), namesOf(attributes));
    assert.deepEqual(rows("Members"), namesOf(members.filter(({ attribute }) => !attribute)));
    assert.deepEqual(rows("Events"), namesOf(events));
    const page = await open(`<${tag} id="v"></${tag}>`, {
      head: `<script type="module" src="/dist/${doc}.js"></script>`,
    });
    const [missing, observed] = await page.evaluate(
      (names) => [names.filter((name) => !(name in v)), v.constructor.observedAttributes],
      namesOf(members),
    );
    assert.deepEqual([missing, observed.sort()], [[], [...namesOf(attributes), alsoObserved].sort()]);
  });
}

test("the elements have the members, parts and custom properties that the manifest lists", async () => {
  const page = await open(
    `${viewer(SMALL_GAME)}${viewer("(;AW[bb];B[aa])", 'mode="problem"', "problem")}${viewer("Not a game", "", "bad")}
    <sgf-viewer src="review.sgf" refresh network></sgf-viewer><sgf-diagram src="game.sgf"></sgf-diagram><sgf-editor></sgf-editor>`,
    { head: '<script src="/dist/sgf-editor.js" defer></script>' },
  );
  await page.locator("[part=graph]:visible").first().waitFor();
  for (const { tagName, members, attributes } of elements) {
    const [missing, observed] = await page.evaluate(
      ([tag, names]) => [
        names.filter((name) => !(name in document.querySelector(tag))),
        customElements.get(tag).observedAttributes,
      ],
      [tagName, members.map(({ name }) => name)],
    );
    assert.deepEqual(missing, []);
    // `lang` is every element's, and `name` is read only when a form is sent.
    const live = attributes.map(({ name }) => name).filter((name) => name !== "name");
    assert.deepEqual(observed.sort(), [...live, "lang"].sort());
  }
  const { parts, css } = await page.$$eval(TAGS.join(), (all) => ({
    parts: all.flatMap(({ shadowRoot }) => [...shadowRoot.querySelectorAll("[part]")].flatMap(({ part }) => [...part])),
    css: all
      .flatMap(({ shadowRoot }) => shadowRoot.adoptedStyleSheets.flatMap(({ cssRules }) => [...cssRules]))
      .map(({ cssText }) => cssText)
      .join(),
  }));
  assert.deepEqual([...new Set(parts)].sort(), declared("cssParts", ...TAGS));
  assert.deepEqual([...new Set(css.match(/--sgf-[\w-]+/g))].sort(), declared("cssProperties", ...TAGS));
});
