// Short names for what a module imports and exports, in the module and in its glue alike.
import { createHash } from "node:crypto";
import binaryen from "binaryen";

const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** How wasm-bindgen's glue names an export, an import, and the imports' module. */
const EXPORT = /(?<=\bwasm\.)\w+/g;
const IMPORT = /(?<=^ {8})__wb\w+(?=: )/gm;
const MODULE = /(?<=")\.\/\w+_bg\.js(?=": )/g;

/** @param {number} index @returns {string} */
function shortName(index) {
  const rest = Math.floor(index / LETTERS.length);
  return (rest ? shortName(rest - 1) : "") + LETTERS[index % LETTERS.length];
}

/** The short name of each match, in the glue's order. @param {string} glue @param {RegExp} pattern */
function namesIn(glue, pattern) {
  const names = new Map([...new Set(glue.match(pattern))].map((name, index) => [name, shortName(index)]));
  return names.set("memory", "memory");
}

/** @param {Uint8Array} original @param {string} glue */
export function shortenNames(original, glue) {
  const [exports, imports] = [namesIn(glue, EXPORT), namesIn(glue, IMPORT)];
  // Short names would fit a `.wasm` file of another version too. With this one, only a file made for this glue links.
  const source = createHash("sha256").update(glue).digest("base64url").slice(0, 8);
  const module = binaryen.readBinary(original);

  const exported = Array.from({ length: module.getNumExports() }, (_, index) =>
    binaryen.getExportInfo(module.getExportByIndex(index)),
  );
  for (const { name } of exported) module.removeExport(name);
  for (const [name, short] of exports) {
    const { kind, value = "" } = exported.find((entry) => entry.name === name) ?? {};
    if (kind === binaryen.ExternalFunction) module.addFunctionExport(value, short);
    else if (kind === binaryen.ExternalTable) module.addTableExport(value, short);
    else if (kind === binaryen.ExternalMemory) module.addMemoryExport(value, short);
    else if (kind === binaryen.ExternalGlobal) module.addGlobalExport(value, short);
    else throw new Error(`The glue uses ${name}, which the module does not export.`);
  }

  const functions = Array.from({ length: module.getNumFunctions() }, (_, index) =>
    binaryen.getFunctionInfo(module.getFunctionByIndex(index)),
  );
  for (const { name, base, params, results } of functions) {
    if (!base) continue;
    const short = imports.get(base);
    if (!short) throw new Error(`The module imports ${base}, which the glue does not give.`);
    module.removeFunction(name);
    module.addFunctionImport(name, source, short, params, results);
  }

  binaryen.setDebugInfo(true);
  const wasm = module.emitBinary();
  module.dispose();
  return {
    wasm,
    glue: glue
      .replace(EXPORT, (name) => exports.get(name) ?? name)
      .replace(IMPORT, (name) => imports.get(name) ?? name)
      .replace(MODULE, source),
  };
}
