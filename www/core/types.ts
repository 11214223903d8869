export type Input = string | Uint8Array | ArrayBuffer;
export type Color = "B" | "W";
/** From 0, at the top left. */
export type Point = { x: number; y: number };
/** A `point` of `null` is a pass. */
export type Move = { color: Color; point: Point | null };
export type Format = "sgf" | "diagram" | "gib" | "ngf" | "ugf";

/** The values that mean something, for an editor to offer. Any string is accepted, and checked when it is used. */
export type Suggested<Values extends string> = Values | (string & Record<never, never>);
export type Theme = Suggested<"auto" | "wood" | "dark" | "print">;
/** Or two corners, such as `A19:K10`. */
export type Crop = Suggested<"auto" | "none">;

export type ParseOptions = {
  /** A charset label, to use whatever the file says. Strings are already decoded, and ignore it. */
  encoding?: string;
  format?: Format;
  /** The reader's language, such as `ko`, for the guess at a charset. By default the page's, or else the system's. */
  locale?: string;
};

export type InitOptions = {
  /** The package's `sgf-viewer.wasm`, to use in place of the copy inside the script. */
  wasm?: string | URL | WebAssembly.Module;
  /** Also loads the guess at a charset, which `parseSync` cannot wait for. */
  charsets?: boolean;
};

export type Diagnostic = {
  /** Stable, unlike the message. */
  code: string;
  message: string;
  /** `null` when it is about the file. */
  game: number | null;
  /** From 1, in the decoded input. */
  line: number;
  column: number;
  /** A `note` lost and guessed nothing that a reader sees. */
  severity: "note" | "warning";
};

export type WriteOptions = {
  /** SGF properties to leave out, such as `["C", "BL"]`. */
  omit?: string[];
};

export type FigureOptions = {
  /** `auto`, `none`, or two corners such as `A19:K10`. */
  crop?: Crop;
  /** Moves to number, such as `51-100`. */
  moves?: string;
  /** `true`, `variation`, or a count of last moves. */
  numbers?: boolean | number | Suggested<"variation">;
  coordinates?: boolean;
  /** `letters` (A1), `numbers` (1-1), `japanese` (1-一) or `sgf`. `$$` text has only letters. */
  coordinateStyle?: Suggested<"letters" | "numbers" | "japanese" | "sgf">;
  /** `0`, `90`, `180` or `270`, clockwise, and perhaps then `mirrored`. `$$` text is never turned. */
  orientation?: number | Suggested<"mirrored">;
  /** `wood`, `dark` or `print`. */
  theme?: Theme;
  /** What to put before a wiki name to make a link of it. */
  wiki?: string;
  /** The language of a picture's title, notes and description, such as `fr`. `$$` text is always English. */
  lang?: string;
};

export interface Collection {
  readonly length: number;
  readonly format: Format;
  /** The charset that the file was read in. */
  readonly encoding: string;
  /** An independent document at its root. It outlives the collection. */
  game(index?: number): Game;
  /** Cheap, and equal to `game(index).info` at the root. */
  info(index: number): GameInfo;
  /** What was repaired or dropped: in one game, or in the whole file. */
  diagnostics(index?: number): Diagnostic[];
  /** FF[4], with `CA[UTF-8]`. */
  toSGF(options?: WriteOptions): string;
  free(): void;
}

/** Fires `navigate` after a call that moved it. Those that cannot move return false and change nothing. */
export interface Game extends EventTarget {
  readonly width: number;
  readonly height: number;
  /** As given between the root and here. */
  readonly info: GameInfo;
  readonly node: GameNode;
  readonly position: Position;
  /** Such as `30_2_5`: 30 steps along child 0, one into child 2, five along child 0. */
  readonly path: string;

  /** Steps to the child last entered here; at first, child 0. */
  next(): boolean;
  prev(): boolean;
  /** Steps to a child; 0 is the main line. */
  enterVariation(index: number): boolean;
  /** Goes back to the fork that this side line left. */
  leaveVariation(): boolean;
  /** Goes back to where this line left the game as played. Moved or not, `next` then takes child 0 everywhere. */
  toMainLine(): boolean;
  first(): boolean;
  last(): boolean;
  /** True when the current line has this move, even if already there. 0 is the root. */
  goToMove(moveNumber: number): boolean;
  goTo(path: string): boolean;
  /** For `position.toPlay`: follows the matching child, or appends a legal move as the last child. */
  play(point: Point | null): boolean;

  /** For `position.toPlay`. */
  legality(point: Point): Legality;
  /** The stones joined to the one on this point; `null` if there is none. */
  chain(point: Point): Chain | null;
  /** All of this node's properties, unescaped unless `raw`. */
  properties(options?: { raw?: boolean }): Properties;
  /** Every node, in the order of the file. The cursor stays where it is. */
  nodes(): Iterable<ListedNode>;
  /** The values of one of this node's properties, unescaped. */
  property(id: string): string[];
  /** What an engine said of the positions along the current line; none if the file has no review. */
  analysis(): Promise<Evaluation[]>;
  toSGF(options?: WriteOptions): string;
  toSVG(options?: FigureOptions): string;
  /** `$$` text. */
  toDiagram(options?: FigureOptions): string;
  free(): void;
}

export type Legality = "legal" | "occupied" | "suicide" | "ko" | "off-board";
/** The points are listed row by row. */
export type Chain = { color: Color; stones: Point[]; liberties: Point[] };
export type Properties = Record<string, string[]>;
export type ListedNode = { path: string; moveNumber: number; move: Move | null; properties: Properties };

/** Of the position after that move, from Black's side, whatever the file's own habit. */
export type Evaluation = {
  moveNumber: number;
  path: string;
  /** From 0 to 1. */
  blackWinRate?: number;
  /** In points. */
  blackLead?: number;
  /** For the next move, best first. */
  candidates: Candidate[];
  /** Whose each point is likely to be: row by row, from 1 for Black to -1 for White. */
  ownership?: Float32Array;
  /** What the move just played cost its player. An accurate move has no grade. */
  loss?: {
    points?: number;
    winRate?: number;
    grade: "small-loss" | "inaccuracy" | "mistake" | "big-mistake" | "blunder" | null;
  };
};
/** `line` starts with the move itself. `prior` is how likely the network thought it before any search, from 0 to 1. */
export type Candidate = {
  move: Move;
  blackWinRate?: number;
  blackLead?: number;
  visits?: number;
  line: Move[];
  prior?: number;
};

export type Position = {
  /** Row by row: 0 empty, 1 black, 2 white. */
  stones: Uint8Array;
  /** Taken by that colour. */
  captures: { black: number; white: number };
  toPlay: Color;
};

export type MarkType = "circle" | "square" | "triangle" | "cross" | "selected" | "blackTerritory" | "whiteTerritory";

/** `overtime` is the moves or periods left, once in overtime. */
export type Clock = { seconds: number; overtime: number | null };

export type GameNode = {
  /** Moves and passes since the root. */
  moveNumber: number;
  /** The same, honouring `MN`. */
  displayNumber: number;
  move: Move | null;
  comment: string;
  name: string;
  children: { move: Move | null; name: string }[];
  marks: { type: MarkType; point: Point }[];
  labels: { point: Point; text: string }[];
  lines: { from: Point; to: Point; arrow: boolean }[];
  /** Judgements of the move and the position, by their SGF property. */
  annotations: { id: "TE" | "BM" | "DO" | "IT" | "GB" | "GW" | "DM" | "UC" | "HO"; emphasized: boolean }[];
  /** The estimated score; positive favours Black. */
  value: number | null;
  /** As last given between the root and here. */
  blackClock: Clock | null;
  whiteClock: Clock | null;
  /** Whether `play` added this node. */
  tried: boolean;
};

export type GameInfo = {
  blackName?: string;
  whiteName?: string;
  blackRank?: string;
  whiteRank?: string;
  blackTeam?: string;
  whiteTeam?: string;
  result?: string;
  date?: string;
  event?: string;
  round?: string;
  place?: string;
  gameName?: string;
  rules?: string;
  overtime?: string;
  opening?: string;
  annotator?: string;
  /** Who entered the record. */
  user?: string;
  source?: string;
  copyright?: string;
  gameComment?: string;
  komi?: number;
  /** In seconds. */
  timeLimit?: number;
  handicap?: number;
};
