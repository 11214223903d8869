// Binaryen's optimiser, with the settings that suit a module which is compiled lazily.
import binaryen from "binaryen";

/** @param {Uint8Array} original */
export function optimise(original, isForSpeed = false) {
  const { Features } = binaryen;
  const module = binaryen.readBinary(original);
  module.setFeatures(
    Features.MutableGlobals |
      Features.NontrappingFPToInt |
      Features.SignExt |
      Features.BulkMemory |
      Features.BulkMemoryOpt |
      Features.ReferenceTypes |
      Features.Multivalue,
  );
  binaryen.setOptimizeLevel(2);
  binaryen.setShrinkLevel(isForSpeed ? 0 : 2);
  // The first kilobyte is the far end of the stack. A call that got there would trap, as one a little deeper does.
  binaryen.setLowMemoryUnused(true);
  binaryen.setDebugInfo(Boolean(process.env.KEEP_WASM_NAMES));
  // Browsers compile a function when it is first called, and optimise it only for its next call.
  // So a loop over a whole file must not be merged into its caller, nor rare code into common.
  binaryen.setOneCallerInlineMaxSize(60);
  // A few instructions that recur compress better than a call or a local does.
  binaryen.setAlwaysInlineMaxSize(6);
  for (const pass of ["merge-similar-functions", "local-cse"]) binaryen.addPassToSkip(pass);
  binaryen.setGenerateStackIR(true);
  binaryen.setOptimizeStackIR(true);
  module.optimize();
  for (let round = 0; round < 2; round++) {
    // Lays each function's branches out anew.
    module.runPasses(["flatten", "rereloop"]);
    module.optimize();
    module.optimize();
  }
  module.runPasses(["strip-producers", "strip-target-features"]);
  if (!module.validate()) throw new Error("The optimised module is not valid.");
  const wasm = module.emitBinary();
  module.dispose();
  return wasm;
}
