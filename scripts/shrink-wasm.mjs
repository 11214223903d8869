// Makes the module and its glue smaller, without changing what they do.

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
 * @param {import("binaryen").default.Module} module @param {typeof import("binaryen").default} binaryen @param {string} glue */
function shortenExports(module, binaryen, glue) {
  const exports = Array.from({ length: module.getNumExports() }, (_, index) =>
    binaryen.getExportInfo(module.getExportByIndex(index)),
  );
  return exports
    .filter(({ kind }) => kind === binaryen.ExternalFunction)
    .reduce((text, { name, value }, index) => {
      module.removeExport(name);
      module.addFunctionExport(value, `f${index}`);
      return text.replace(new RegExp(`wasm\\.${name}\\b`, "g"), `wasm.f${index}`);
    }, glue);
}

/** @param {Uint8Array} original @param {string} originalGlue */
export async function shrink(original, originalGlue) {
  const { default: binaryen } = await import("binaryen");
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
  for (let index = 0; index < module.getNumFunctions(); index++) {
    const func = module.getFunctionByIndex(index);
    const name = binaryen.getFunctionInfo(func).name.replace(/\[[0-9a-f]+\]|\\5b[0-9a-f]+\\5d/g, "");
    // @ts-expect-error: binaryen's types leave out its Function helpers
    if (DEAD_CODE.some((pattern) => pattern.test(name))) binaryen.Function.setBody(func, module.unreachable());
  }
  const glue = shortenExports(module, binaryen, originalGlue);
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
