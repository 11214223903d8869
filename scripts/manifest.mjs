// The custom-elements manifest, from the classes that declare the elements.
import { readFileSync } from "node:fs";
// @ts-expect-error: its declarations leave these out. `ts` is its own TypeScript, which has a JavaScript API.
import { create, ts } from "@custom-elements-manifest/analyzer";
import { source } from "./esbuild-options.mjs";

/** Each file that registers elements, and where they are declared. */
const DECLARED_IN = {
  "dist/index.js": "elements/types.ts",
  "dist/editor.js": "elements/editor/types.ts",
  "dist/library.js": "elements/library/types.ts",
  "dist/board.js": "elements/board/types.ts",
};

export function customElementsManifest() {
  const modules = Object.entries(DECLARED_IN).map(([path, file]) =>
    ts.createSourceFile(path, readFileSync(source(file), "utf8"), ts.ScriptTarget.Latest, true, ts.ScriptKind.TS),
  );
  /** @type {{ modules: { declarations: { name: string, tagName?: string }[], exports: object[] }[] }} */
  const manifest = create({ modules });
  for (const module of manifest.modules) {
    // The classes are exported only as types, and registered out of the analyzer's sight.
    module.declarations = module.declarations.filter(({ tagName }) => tagName);
    module.exports = module.declarations.map(({ name, tagName }) => ({
      kind: "custom-element-definition",
      name: tagName,
      declaration: { name },
    }));
  }
  return manifest;
}
