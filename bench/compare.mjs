// This build beside another. They take turns, and each figure is the best of its rounds.
import { execFileSync } from "node:child_process";
import { join, resolve } from "node:path";
import { root } from "../scripts/run.mjs";

const ROUNDS = Number(process.env.ROUNDS ?? 3);
const NUMBER = /(?<=^|[ (])\d[\d,]*(\.\d+)?(?![\d.]*x)/g;

/** Each row's figures, without its ratios. @param {string} dist @param {string[]} sections */
function measure(dist, sections) {
  const env = { ...process.env, BENCH_DIST: dist };
  const table = execFileSync(process.execPath, [join(root, "bench", "report.mjs"), ...sections], {
    env,
    encoding: "utf8",
  });
  return [...table.matchAll(/^\| (?!Measure)(.+?) \| (.*)/gm)].map(([, name = "", cells = ""]) => ({
    name,
    figures: (cells.match(NUMBER) ?? []).map((figure) => Number(figure.replaceAll(",", ""))),
  }));
}

/** @param {ReturnType<typeof measure>[]} rounds @param {number} row */
function best(rounds, row) {
  const all = rounds.map((rows) => rows[row]?.figures ?? []);
  return (all[0] ?? []).map((_, column) => Math.min(...all.map((figures) => figures[column] ?? Infinity)));
}

/** @param {string} baseline The other build's dist folder. @param {string[]} sections */
export function compare(baseline, sections) {
  const rounds = Array.from({ length: ROUNDS }, () => ({
    ours: measure(join(root, "dist"), sections),
    theirs: measure(resolve(baseline), sections),
  }));
  console.log("| Measure | This build | Baseline | This ÷ baseline |\n|---|---|---|---|");
  for (const [row, { name }] of rounds[0]?.ours.entries() ?? []) {
    const ours = best(
      rounds.map(({ ours }) => ours),
      row,
    );
    const theirs = best(
      rounds.map(({ theirs }) => theirs),
      row,
    );
    const ratios = ours.map((figure, column) => (figure / (theirs[column] ?? Number.NaN)).toFixed(2));
    console.log(`| ${name} | ${ours.join(", ")} | ${theirs.join(", ")} | ${ratios.join(", ")} |`);
  }
}
