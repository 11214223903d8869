// Makes the module and its glue smaller, without changing what they do.

/** A panic aborts and prints nothing here, so the code that words its message is dead weight. */
const PANIC =
  /^(core::panicking::|core::.*::(\w+_fail(ed)?|\w+_fail_rt|panic_\w+)(::|$)|alloc::alloc::handle_alloc_error|alloc::raw_vec::(handle_error|capacity_overflow))/;

/** @param {Uint8Array} original @param {string} glue */
export async function shrink(original, glue) {
  const { default: binaryen } = await import("binaryen");
  const { Features } = binaryen;
  const features =
    Features.MutableGlobals |
    Features.NontrappingFPToInt |
    Features.SignExt |
    Features.BulkMemory |
    Features.BulkMemoryOpt |
    Features.ReferenceTypes |
    Features.Multivalue |
    Features.SIMD128;
  const module = binaryen.readBinary(original, features);
  module.setFeatures(features);
  for (let index = 0; index < module.getNumFunctions(); index++) {
    const func = module.getFunctionByIndex(index);
    const name = binaryen.getFunctionInfo(func).name.replace(/\[[0-9a-f]+\]|\\5b[0-9a-f]+\\5d/g, "");
    if (PANIC.test(name)) binaryen.Function.setBody(func, module.unreachable());
  }
  binaryen.setOptimizeLevel(2);
  binaryen.setShrinkLevel(2);
  binaryen.setDebugInfo(Boolean(process.env.KEEP_WASM_NAMES));
  for (let round = 0; round < 3; round++) module.optimize();
  module.runPasses(["strip-producers", "strip-target-features"]);
  const wasm = module.emitBinary();
  module.dispose();
  return { wasm, glue };
}
