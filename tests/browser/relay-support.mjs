// A game that grows, and what a relay shows of it.
import { eventsOf } from "./support.mjs";

export const MOVES = ["B[cc]", "W[gg]", "B[cg]", "W[gc]", "B[ee]", "W[eg]", "B[ec]", "W[ge]", "B[ce]", "W[dh]"];
export const game = (count, root = "") => `(;SZ[9]PB[Ada]PW[Bo]${root}${["", ...MOVES.slice(0, count)].join(";")})`;
export const LOADER = { head: '<script src="/dist/auto.js" type="module"></script>' };

export const update = (page, sgf) => page.evaluate((sgf) => v.update(sgf).catch((error) => error.code), sgf);
export const reaches = (page, path, id = "v") =>
  page.waitForFunction(([id, path]) => document.getElementById(id).game?.path === path, [id, path]);
export const says = (page, text, id = "v") => page.locator(`#${id} [part=relay]`).getByText(text).waitFor();
export const updates = async (page) => (await eventsOf(page, "sgf-update")).map(({ moveNumber }) => moveNumber);
