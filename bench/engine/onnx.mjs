// A network's trunk as an ONNX model, and what ONNX Runtime Web takes to run it. Its normalisations and its heads are
// left out, which favours the runtime.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { gunzipSync } from "node:zlib";

// They are installed only for the benchmarks, so `tsc` must not look for them, as it would after `require`.
const loadPeer = createRequire(import.meta.url);

/** The kernels of 3×3 and more, in the file's order. @param {string} path */
function convolutionsIn(path) {
  const file = gunzipSync(readFileSync(path));
  return [...file.toString("latin1").matchAll(/\n(\S+)\n([35])\n\2\n(\d+)\n(\d+)\n1\n1\n@BIN@/g)].map((found) => {
    const [side = 0, inputs = 0, outputs = 0] = found.slice(2).map(Number);
    const area = side * side;
    const start = found.index + found[0].length;
    // From row, column, input, output to output, input, row, column.
    const weights = Float32Array.from({ length: area * inputs * outputs }, (_, at) => {
      const from = ((at % area) * inputs + (Math.floor(at / area) % inputs)) * outputs + Math.floor(at / area / inputs);
      return file.readFloatLE(start + from * 4);
    });
    return { name: String(found[1]), side, inputs, outputs, weights };
  });
}

/** @param {string} path */
function modelOf(path) {
  const { onnx } = loadPeer("onnx-proto");
  /** @type {object[]} */
  const node = [];
  /** @type {object[]} */
  const initializer = [];
  const add = (/** @type {string} */ opType, /** @type {string[]} */ input, /** @type {object[]} */ ...attribute) =>
    `t${node.push({ opType, input, output: [`t${node.length + 1}`], attribute })}`;
  const convolve = (/** @type {string} */ from, /** @type {ReturnType<typeof convolutionsIn>[0]} */ layer) => {
    const { name, side, inputs, outputs, weights } = layer;
    initializer.push({
      name,
      dataType: 1,
      dims: [outputs, inputs, side, side],
      rawData: new Uint8Array(weights.buffer),
    });
    return add("Conv", [from, name], { name: "pads", type: 7, ints: Array(4).fill(side >> 1) });
  };
  const outputs = [];
  let trunk = "";
  let middle = "";
  for (const layer of convolutionsIn(path)) {
    if (!trunk) trunk = convolve("input", layer);
    else if (!middle) middle = convolve(add("Relu", [trunk]), layer);
    else if (!/w2$/.test(layer.name)) outputs.push(add("GlobalAveragePool", [convolve(add("Relu", [trunk]), layer)]));
    else [trunk, middle] = [add("Add", [trunk, convolve(add("Relu", [middle]), layer)]), ""];
  }
  const tensor = (/** @type {string} */ name) => ({ name, type: { tensorType: { elemType: 1 } } });
  const graph = { name: "trunk", node, initializer, input: [tensor("input")], output: [trunk, ...outputs].map(tensor) };
  return onnx.ModelProto.encode({ irVersion: 7, opsetImport: [{ version: 13 }], graph }).finish();
}

/** Gives the function that runs one position. @param {string} path */
export async function openOnnx(path) {
  const runtime = loadPeer("onnxruntime-web");
  runtime.env.wasm.numThreads = 1;
  const session = await runtime.InferenceSession.create(modelOf(path));
  const planes = Float32Array.from({ length: 22 * 361 }, (_, at) => Number(at % 7 === 0));
  return () => session.run({ input: new runtime.Tensor("float32", planes, [1, 22, 19, 19]) });
}
