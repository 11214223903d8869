// What every call into the wasm needs: its errors, numbers and game details in JavaScript's terms.
import { SgfError } from "./error.js";
import type { GameInfo, Point } from "./types.js";

/** The wasm throws `[code, message, line]`. */
export function guarded<T>(call: () => T): T {
  try {
    return call();
  } catch (thrown) {
    throw Array.isArray(thrown) ? new SgfError(thrown[0], thrown[1], thrown[2]) : thrown;
  }
}

export function alive<T>(handle: T | undefined): T {
  if (handle) return handle;
  throw new SgfError("freed", "This object has been freed.");
}

/** Anything but a small whole number becomes an index that nothing has, not one that wraps to a real one. */
export function toIndex(value: number): number {
  return Number.isInteger(value) && value >= 0 && value < 2 ** 30 ? value : 2 ** 30;
}

export function toCoordinates(point: Point | null): [number, number] {
  return point ? [toIndex(point.x), toIndex(point.y)] : [-1, 0];
}

export const DETAILS = {
  PB: "blackName",
  PW: "whiteName",
  BR: "blackRank",
  WR: "whiteRank",
  BT: "blackTeam",
  WT: "whiteTeam",
  GN: "gameName",
  EV: "event",
  RO: "round",
  DT: "date",
  PC: "place",
  RE: "result",
  RU: "rules",
  KM: "komi",
  HA: "handicap",
  TM: "timeLimit",
  OT: "overtime",
  ON: "opening",
  AN: "annotator",
  US: "user",
  SO: "source",
  CP: "copyright",
  GC: "gameComment",
} as const satisfies Record<string, keyof GameInfo>;

export function toInfo(pairs: string[]): GameInfo {
  const info: Record<string, string | number> = {};
  for (let at = 0; at < pairs.length; at += 2) {
    const [id, text] = [pairs[at] as keyof typeof DETAILS, pairs[at + 1] as string];
    const value = id === "KM" || id === "HA" || id === "TM" ? Number(text) : text;
    // Records of other games are not repaired, so their numbers may not be numbers.
    if (!Number.isNaN(value)) info[DETAILS[id]] = value;
  }
  return info;
}
