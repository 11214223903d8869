// Makes the module and its glue smaller, without changing what they do.
import binaryen from "binaryen";

/**
 * Functions to replace with a trap. A panic aborts and prints nothing here, so the code that words its
 * message is dead weight, and nothing else formats or makes closures. The optimiser cannot see that,
 * because they are in the function table.
 */
const DEAD_CODE = [
  /^(core|std)::panicking::|^<std::panicking::/,
  /^core::.*::(\w+_fail(ed|_rt)?|panic_\w+)(::|$)/,
  /^alloc::alloc::handle_alloc_error|^alloc::raw_vec::(handle_error|capacity_overflow)/,
  /core::fmt::/,
  /^wasm_bindgen::convert::closures::/,
];

/** The names that wasm-bindgen gives to what crosses the boundary are long, and full of hashes.
 * @param {binaryen.Module} module @param {string} glue */
function shortenNames(module, glue) {
  const exports = Array.from({ length: module.getNumExports() }, (_, index) =>
    binaryen.getExportInfo(module.getExportByIndex(index)),
  );
  for (const [index, { kind, name, value }] of exports.entries()) {
    if (kind !== binaryen.ExternalFunction) continue;
    module.removeExport(name);
    module.addFunctionExport(value, `f${index}`);
    glue = glue.replace(new RegExp(`wasm\\.${name}\\b`, "g"), `wasm.f${index}`);
  }
  for (const [index, func] of functionsOf(module).entries()) {
    const { name, base, params, results } = binaryen.getFunctionInfo(func);
    if (!base) continue;
    // For a function that is already imported, this renames the import.
    module.addFunctionImport(name, "js", `f${index}`, params, results);
    glue = glue.replace(`${base}:`, `f${index}:`);
  }
  return glue.replace('"./sgf_viewer_bg.js":', "js:");
}

/** @param {binaryen.Module} module */
function functionsOf(module) {
  return Array.from({ length: module.getNumFunctions() }, (_, index) => module.getFunctionByIndex(index));
}

/** @param {Uint8Array} original @param {string} [originalGlue] Without it, the module keeps its names. */
export function shrink(original, originalGlue = "") {
  const { Features } = binaryen;
  const features =
    Features.MutableGlobals |
    Features.NontrappingFPToInt |
    Features.SignExt |
    Features.BulkMemory |
    Features.BulkMemoryOpt |
    Features.ReferenceTypes |
    Features.Multivalue;
  const module = binaryen.readBinary(original);
  module.setFeatures(features);
  for (const func of functionsOf(module)) {
    const name = binaryen.getFunctionInfo(func).name.replace(/\[[0-9a-f]+\]|\\5b[0-9a-f]+\\5d/g, "");
    // @ts-expect-error: binaryen's types leave out its Function helpers
    if (DEAD_CODE.some((pattern) => pattern.test(name))) binaryen.Function.setBody(func, module.unreachable());
  }
  const glue = originalGlue && shortenNames(module, originalGlue);
  binaryen.setOptimizeLevel(2);
  binaryen.setShrinkLevel(2);
  binaryen.setDebugInfo(Boolean(process.env.KEEP_WASM_NAMES));
  // Browsers compile a function when it is first called, and optimise it only for its next call.
  // So a loop over a whole file must not be merged into its caller, nor rare code into common.
  binaryen.setOneCallerInlineMaxSize(60);
  for (let round = 0; round < 2; round++) module.optimize();
  module.runPasses(["strip-producers", "strip-target-features"]);
  const wasm = module.emitBinary();
  module.dispose();
  return { wasm, glue };
}
