// The elements' attributes, and how they read as properties and as options.
import type { Start } from "../core/start.js";
import type { FigureOptions } from "../core/types.js";
import type { Stale } from "./staleness.js";
import type { DiagramSettings, RecordSettings, ViewerSettings } from "./types.js";

export type SettingName = keyof ViewerSettings | keyof DiagramSettings;

type Row<Name> = {
  /** How its text reads as a property. Text that is no flag or count stays text. */
  kind: "text" | "flag" | "count" | "flag or count";
  on: Name extends keyof RecordSettings ? "both" : Name extends keyof ViewerSettings ? "viewer" : "diagram";
  /** What a change to it makes stale. */
  stale: Stale;
  /** The words that it takes, where another would not be an error. */
  words?: string[];
};

/** The compiler holds this to the public types, which say what each means. */
export const SETTINGS: { [Name in SettingName]: Row<Name> } = {
  source: { kind: "text", on: "both", stale: "record" },
  src: { kind: "text", on: "both", stale: "record" },
  gameIndex: { kind: "count", on: "both", stale: "game" },
  encoding: { kind: "text", on: "both", stale: "record" },
  move: { kind: "count", on: "both", stale: "position" },
  path: { kind: "text", on: "both", stale: "position" },
  crop: { kind: "text", on: "both", stale: "look" },
  coordinates: { kind: "flag", on: "both", stale: "look" },
  coordinateStyle: { kind: "text", on: "both", stale: "look" },
  orientation: { kind: "count", on: "both", stale: "look" },
  readonly: { kind: "flag", on: "both", stale: "look" },
  sound: { kind: "flag", on: "both", stale: "look" },
  numbers: { kind: "flag or count", on: "both", stale: "look" },
  theme: { kind: "text", on: "both", stale: "look", words: ["auto", "wood", "dark", "print"] },
  library: { kind: "text", on: "both", stale: "look" },
  mode: { kind: "text", on: "viewer", stale: "position" },
  panels: {
    kind: "text",
    on: "viewer",
    stale: "look",
    words: ["players", "controls", "graph", "comment", "tree", "none"],
  },
  hideResult: { kind: "flag", on: "viewer", stale: "look" },
  wheel: { kind: "flag", on: "viewer", stale: "look" },
  remember: { kind: "flag", on: "viewer", stale: "look" },
  shuffle: { kind: "flag", on: "viewer", stale: "position" },
  vary: { kind: "flag", on: "viewer", stale: "position" },
  refresh: { kind: "flag or count", on: "viewer", stale: "look" },
  network: { kind: "text", on: "viewer", stale: "look" },
  moves: { kind: "text", on: "diagram", stale: "look" },
  figures: { kind: "flag or count", on: "diagram", stale: "look" },
  variations: { kind: "text", on: "diagram", stale: "look" },
  wiki: { kind: "text", on: "diagram", stale: "look" },
};

const NAMES = Object.keys(SETTINGS) as SettingName[];
export const VIEWER_SETTINGS = NAMES.filter((name) => SETTINGS[name].on !== "diagram");
export const DIAGRAM_SETTINGS = NAMES.filter((name) => SETTINGS[name].on !== "viewer");

export function attributeName(name: string): string {
  return name.replace(/[A-Z]/g, "-$&").toLowerCase();
}

const STALE_BY_ATTRIBUTE = new Map(NAMES.map((name) => [attributeName(name), SETTINGS[name].stale]));

/** Any other attribute, such as `lang`, changes only the look. */
export function stalenessOf(attribute: string): Stale {
  return STALE_BY_ATTRIBUTE.get(attribute) ?? "look";
}

export function propertyValue(name: SettingName, text: string | null): string | number | boolean | null {
  if (text === null) return null;
  const { kind } = SETTINGS[name];
  if (kind.includes("count") && /^\d+$/.test(text)) return Number(text);
  return kind.includes("flag") && ["", name, attributeName(name), "true", "false"].includes(text)
    ? text !== "false"
    : text;
}

/** The words of an attribute's text that mean nothing to it, and yet are no error. */
export function strayWords(name: SettingName, text: string): string[] {
  const { kind, words } = SETTINGS[name];
  if (words)
    return (name === "panels" ? text.split(/[\s,;|+/]/) : [text]).filter((word) => word && !words.includes(word));
  // The core reads `numbers`, and refuses what it does not know.
  return kind.includes("flag") && name !== "numbers" && propertyValue(name, text) === text ? [text] : [];
}

/** `read` gives an attribute's text, from an element or from a Markdown fence. */
export function figureOptions(read: (name: SettingName) => string | null | undefined): FigureOptions & Start {
  const options: Record<string, unknown> = {};
  for (const name of [
    "crop",
    "moves",
    "numbers",
    "coordinates",
    "coordinateStyle",
    "orientation",
    "wiki",
    "move",
    "path",
  ] as const) {
    const value = propertyValue(name, read(name) ?? null);
    if (value !== null) options[name] = name === "coordinates" ? Boolean(value) : String(value);
  }
  return options;
}
