import type { SgfError } from "../core/error.js";
import type { Crop, Game, Input, Point, Suggested, Theme } from "../core/types.js";

export type ViewerMode = Suggested<"view" | "problem" | "guess">;

/** What both elements take. Each is an attribute, and a property of the same name in camelCase. */
export interface RecordSettings {
  /** The record itself. Beats `src`, which beats inline text. */
  source: Input | null;
  /** The record's URL. */
  src: string | null;
  /** Which game of the file, from 0. */
  gameIndex: number | null;
  /** A charset label, to use whatever the file says. */
  encoding: string | null;
  /** Where to start: a move number, or `last`. */
  move: number | Suggested<"last"> | null;
  /** Where to start, such as `30_2_5`. Beats `move`. */
  path: string | null;
  /** `auto`, `none`, or two corners such as `A19:K10`. */
  crop: Crop | null;
  /** Whether to draw coordinates. */
  coordinates: boolean | null;
  /** Move numbers: `true`, `false`, `variation`, or a count of last moves. */
  numbers: boolean | number | Suggested<"variation"> | null;
  /** `auto`, `wood`, `dark` or `print`. */
  theme: Theme | null;
}

export interface ViewerSettings extends RecordSettings {
  /** `view`, `problem` or `guess`. */
  mode: ViewerMode | null;
  /** Which of `players controls graph comment tree` to show. */
  panels: string | null;
  /** Whether to keep the result back until the end of the game. */
  hideResult: boolean | null;
  /** Whether the wheel steps through the game while over the board. */
  wheel: boolean | null;
  /** Whether the browser remembers which problems were solved, from visit to visit. */
  remember: boolean | null;
  /** Whether problems come in a random order. */
  shuffle: boolean | null;
  /** Whether each problem is turned, and its colours swapped, at random, where its words stay true. */
  vary: boolean | null;
}

export interface DiagramSettings extends RecordSettings {
  /** The moves to number, such as `51-100`. */
  moves: string | null;
  /** Lays out the whole game as figures, of this many moves unless the record has its own. */
  figures: boolean | number | null;
  /** Which variations `figures` lays out: `all`, `none`, `commented`, or `only-commented`, without the main line. */
  variations: Suggested<"all" | "none" | "commented" | "only-commented"> | null;
  /** What to put before a wiki name to make a link of it. */
  wiki: string | null;
}

export interface RecordElement extends HTMLElement {
  /** Moving it redraws. `null` before loading and after a failure. */
  readonly game: Game | null;
  /** The latest load: resolves when the board is drawn, or rejects with an `SgfError`. */
  readonly ready: Promise<void>;
  /** Replaces the record until `source` or `src` changes. Returns `ready`. */
  load(input: Input | Blob): Promise<void>;
}

export interface SgfViewerElement extends RecordElement, ViewerSettings {}
export interface SgfDiagramElement extends RecordElement, DiagramSettings {}

export interface SgfEvents {
  "sgf-load": CustomEvent<{ game: Game }>;
  "sgf-navigate": CustomEvent<{ path: string; moveNumber: number }>;
  "sgf-error": CustomEvent<{ error: SgfError }>;
  /** Cancelable: `preventDefault` keeps the viewer from acting on the point. */
  "sgf-point": CustomEvent<{ point: Point }>;
  "sgf-verdict": CustomEvent<{ correct: boolean }>;
}

type AttributeName<Name> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${AttributeName<Rest>}`
  : Name;

/** For a framework's templates: the properties, and the attributes as they are written in HTML. */
export type TemplateAttributes<Settings> = {
  [Name in keyof Settings as Name | AttributeName<Name>]?: Settings[Name] | string | undefined;
};

declare global {
  interface HTMLElementTagNameMap {
    "sgf-viewer": SgfViewerElement;
    "sgf-diagram": SgfDiagramElement;
  }
  interface GlobalEventHandlersEventMap extends SgfEvents {}
}
