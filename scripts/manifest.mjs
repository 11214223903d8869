// The custom-elements manifest, from the tables of docs/elements.md and docs/styling.md, so that the two cannot differ.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./run.mjs";

/** The rows under a heading whose "On" column takes in this element. The editor has all of the viewer's.
 * @param {string} page @param {string} heading @param {string} element */
function table(page, heading, element) {
  const section =
    readFileSync(join(root, "docs", page), "utf8")
      .split(`\n## ${heading}\n`)[1]
      ?.split("\n## ")[0] ?? "";
  return [...section.matchAll(/^\| `([^`]+)` \| (\w+) \| (.+) \|$/gm)]
    .filter(([, , on]) => on === "both" || on === element || (on === "viewer" && element === "editor"))
    .map(([, name = "", , description]) => ({ name, description }));
}

/** @param {"viewer" | "diagram" | "editor"} element */
function declaration(element) {
  const attributes = table("elements.md", "Attributes", element).map((attribute) => ({
    ...attribute,
    fieldName: attribute.name.replace(/-(\w)/g, (_, letter) => letter.toUpperCase()),
  }));
  const members = table("elements.md", "Members", element).map(({ name, description }) =>
    name.includes("(")
      ? { kind: "method", name: name.split("(")[0], description }
      : { kind: "field", name, description, readonly: !/\bSet/.test(description ?? "") },
  );
  return {
    kind: "class",
    name: `Sgf${element.replace(/./, (first) => first.toUpperCase())}Element`,
    tagName: `sgf-${element}`,
    customElement: true,
    attributes,
    members: [
      ...attributes.map(({ name, fieldName, description }) => ({
        kind: "field",
        name: fieldName,
        attribute: name,
        description,
      })),
      ...members,
    ],
    events: table("elements.md", "Events", element).map((event) => ({ ...event, type: { text: "CustomEvent" } })),
    cssParts: table("styling.md", "Parts", element),
    cssProperties: table("styling.md", "Custom properties", element),
  };
}

/** @param {string} path @param {ReturnType<typeof declaration>[]} declarations */
function moduleOf(path, ...declarations) {
  const exports = declarations.map(({ name, tagName }) => ({
    kind: "custom-element-definition",
    name: tagName,
    declaration: { name },
  }));
  return { kind: "javascript-module", path, declarations, exports };
}

export function customElementsManifest() {
  return {
    schemaVersion: "2.1.0",
    modules: [
      moduleOf("dist/index.js", declaration("viewer"), declaration("diagram")),
      moduleOf("dist/editor.js", declaration("editor")),
    ],
  };
}
