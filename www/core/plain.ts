// The data that crosses the wasm's boundary and is not public. `src/wasm` names these types.
import type { Color, Format, GameNode, MarkType, Move, Position } from "./types.js";

/** Where the author of an exported page was. */
export type Bookmark = { name: string; game: number; path: string };

export type FileSummary = {
  length: number;
  format: Format;
  encoding: string;
  bookmark: Bookmark | null;
  /** Writing leaves it out. */
  hasOutsideText: boolean;
};

export type RecordSummary = { width: number; height: number; hasWarnings: boolean; hasTriedMoves: boolean };

/** A game's details, by SGF property. */
export type Details = Record<string, string>;

export type FigureTexts = Record<"crop" | "moves" | "numbers" | "theme" | "wiki", string | undefined> & {
  coordinates: boolean | undefined;
};

/** The words for describing a figure. In `entry`, `$1` is a point's name and `$2` what it shows. */
export type Words = Record<Color | "empty" | MarkType | "entry", string>;

/** What is at each visible point. */
export type Figure = {
  width: number;
  height: number;
  /** The part of the board to show, its sides included. */
  region: { left: number; top: number; right: number; bottom: number };
  /** One word for each point of the whole board, row by row, with the bits of the shared `cell` constants. */
  cells: Uint32Array;
  labels: GameNode["labels"];
  lines: GameNode["lines"];
  coordinates: boolean;
};

type Shape = Exclude<MarkType, `${string}Territory`>;

export type StillFigure = Figure & {
  /** The text is a URL that is safe to link to. */
  links: GameNode["labels"];
  /** Moves, labels and marks that cannot be drawn. `at` is empty for a pass. */
  notes: (({ what: string; isMark: false } | { what: Shape; isMark: true }) & { at: string })[];
  caption: string;
  /** How many moves it numbers. */
  moves: number;
  description: string;
};

export type Kifu = {
  sheets: {
    figure: StillFigure;
    /** For a variation, the number on the stone that it replaces. */
    replaces: string;
    /** The numbers on its stones, unless its caption has them. */
    range: string;
    remarks: { number: number; text: string }[];
  }[];
  isCut: boolean;
};

export type ReadingSettings = { isProblem: boolean; isTesting: boolean; prefersSiblings: boolean };

export type Scene = Pick<Position, "captures" | "toPlay"> & {
  figure: Figure;
  /** The variations on offer. Of very many, only the first are listed. */
  choices: { current: number; count: number; list: { move: Move | null; name: string; letter: string }[] };
  depth: number;
  isOffMainLine: boolean;
  hasTriedMoves: boolean;
  revision: number;
  /** These change when the current line, or the game's details along it, do. */
  lineKey: string;
  infoKey: number | undefined;
};

/** `isCrowded`: the whole tree needs more rows than there is room for. */
export type TreeExtent = { columns: number; rows: number; isCrowded: boolean };

export type TreeNode = {
  column: number;
  row: number;
  parentRow: number;
  /** The bits of the shared `summary` constants. */
  summary: number;
  isCurrent: boolean;
  isFolded: boolean;
};

export type Task = {
  solver: Color;
  startDepth: number;
  /** Without any, the file only sets up a position. */
  hasMoves: boolean;
  /** How many problems the game holds, if it is a book of them; else 0. */
  pages: number;
};
/** `unlisted`: legal, but not in the record, so the game has not moved. */
export type Attempt = "refused" | "followed" | "unlisted";
/** `unmarked`: the line has ended, and the file does not say which lines are right. */
export type Verdict = "correct" | "wrong" | "unmarked";
