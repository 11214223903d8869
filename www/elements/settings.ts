// The elements' attributes, and how they read as properties and as options.
import type { Start } from "../core/start.js";
import type { FigureOptions } from "../core/types.js";
import type { DiagramSettings, RecordSettings, ViewerSettings } from "./types.js";

export type SettingName = keyof ViewerSettings | keyof DiagramSettings;

const SHARED: (keyof RecordSettings)[] = [
  "source",
  "src",
  "gameIndex",
  "encoding",
  "move",
  "path",
  "crop",
  "coordinates",
  "numbers",
  "theme",
];
const STUDY = ["remember", "shuffle", "vary"] as const;
export const VIEWER_SETTINGS: (keyof ViewerSettings)[] = [...SHARED, "mode", "panels", "hideResult", "wheel", ...STUDY];
export const DIAGRAM_SETTINGS: (keyof DiagramSettings)[] = [...SHARED, "moves", "figures", "variations", "wiki"];

const FLAGS: SettingName[] = ["coordinates", "numbers", "hideResult", "wheel", "figures", ...STUDY];
const COUNTS: SettingName[] = ["gameIndex", "move", "numbers", "figures"];

export function attributeName(name: string): string {
  return name.replace(/[A-Z]/g, "-$&").toLowerCase();
}

export function propertyValue(name: SettingName, text: string | null): string | number | boolean | null {
  if (text === null) return null;
  if (COUNTS.includes(name) && /^\d+$/.test(text)) return Number(text);
  return FLAGS.includes(name) && ["", name, attributeName(name), "true", "false"].includes(text)
    ? text !== "false"
    : text;
}

/** `read` gives an attribute's text, from an element or from a Markdown fence. */
export function figureOptions(read: (name: SettingName) => string | null | undefined): FigureOptions & Start {
  const options: Record<string, unknown> = {};
  for (const name of ["crop", "moves", "numbers", "coordinates", "wiki", "move", "path"] as const) {
    const value = propertyValue(name, read(name) ?? null);
    if (value !== null) options[name] = name === "coordinates" ? Boolean(value) : String(value);
  }
  return options;
}
