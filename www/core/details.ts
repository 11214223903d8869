// A game's details, from their SGF properties to their public names.
import type { GameInfo as Details } from "#wasm/sgf_viewer.js";
import type { GameInfo } from "./types.js";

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

export function toInfo(details: Details): GameInfo {
  const info: Record<string, string | number> = {};
  for (const [id, text] of Object.entries(details)) {
    const value = id === "KM" || id === "HA" || id === "TM" ? Number(text) : text;
    // Records of other games are not repaired, so their numbers may not be numbers.
    if (!Number.isNaN(value)) info[DETAILS[id as keyof typeof DETAILS]] = value;
  }
  return info;
}
