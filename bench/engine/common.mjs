import { join } from "node:path";
import { root } from "../../scripts/run.mjs";

export async function loadPackage() {
  const load = (/** @type {string} */ name) => import(join(root, "dist", "node", `${name}.js`));
  return { ...(await load("core")), ...(await load("engine")) };
}

/** @param {string} measure @param {number[]} values */
export function row(measure, ...values) {
  console.log(`| ${measure} | ${values.map((value) => Number(value.toPrecision(3))).join(", ")} |`);
}
