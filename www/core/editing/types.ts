import type {
  Color,
  Diagnostic,
  Game,
  GameInfo,
  GameNode,
  Input,
  Legality,
  MarkType,
  Move,
  Point,
  WriteOptions,
} from "../types.js";

/** A board is 19 lines each way unless one is given. A handicap goes on the fixed points. */
export type GameSetup = { width?: number; height?: number; handicap?: number; komi?: number; rules?: string };

/** `rotate` is a quarter turn clockwise, and swaps width and height. */
export type Transform = "rotate" | "flip-horizontal" | "flip-vertical" | "swap-colors";

/** A move that is still in the record, though an edit before it has made it illegal. */
export type IllegalMove = { path: string; moveNumber: number; move: Move; reason: Legality };

/** A file that is being edited. Fires `change` once for each undoable step, undo or redo. */
export interface SgfDocument extends EventTarget {
  readonly length: number;
  /** Live: the same object each time. The document owns it, so its `free` does nothing. */
  game(index?: number): EditableGame;
  /** As the last game. */
  addGame(setup?: GameSetup): EditableGame;
  /** Adds all the games of a record in any format, after the others. */
  addGames(input: Input): void;
  /** A document keeps at least one game. */
  removeGame(index: number): void;
  moveGame(from: number, to: number): void;
  /** Of the file as it was opened. */
  diagnostics(index?: number): Diagnostic[];
  /** Makes all its edits one undo step, or none of them if it throws. */
  transaction(edits: () => void): void;
  /** Also takes the cursor to where the edit was. */
  undo(): boolean;
  redo(): boolean;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  toSGF(options?: WriteOptions): string;
  free(): void;
}

/**
 * Edits are at the cursor. Each call is one undo step, or none if it changes nothing; a bad one throws `bad-edit`.
 * `play` is an edit too, but an illegal move still returns false.
 */
export interface EditableGame extends Game {
  /** A pair is a composed value, and no values remove the property. `raw` takes what `properties({ raw })` gives. */
  setProperty(id: string, values: (string | [string, string])[], options?: { raw?: boolean }): void;
  setComment(text: string): void;
  /** `null` removes a detail. */
  setInfo(info: { [Key in keyof GameInfo]?: GameInfo[Key] | null }): void;
  /** Gives a judgement in place of those that contradict it, or takes it away. */
  setAnnotation(id: GameNode["annotations"][number]["id"], isOn: boolean): void;
  /** Marks the line of a problem that ends here. */
  setVerdict(verdict: "correct" | "wrong" | null): void;
  /** On a node with a move, in a new child. */
  setStone(point: Point, color: Color | null): void;
  /** Whose turn it is. On a node with a move, in a new child. */
  setTurn(color: Color): void;
  setMark(point: Point, type: MarkType | null): void;
  setLabel(point: Point, text: string | null): void;
  setLine(from: Point, to: Point, type: "line" | "arrow" | null): void;
  /** The part of the board to show from this node on. */
  setView(corners: [Point, Point] | null): void;
  /** With all that follows it. The cursor goes to the parent. */
  removeNode(): void;
  /** This line becomes the main line. */
  promote(): void;
  /** Moves this variation later among its siblings, or with a negative number, earlier. */
  shiftVariation(places: number): void;
  /** This node and all that follows it, as SGF. */
  copyBranch(): string;
  /** Adds a record's moves as the last variation here, and goes to the first of them. */
  pasteBranch(input: Input): IllegalMove[];
  /** Puts a move between this node and what follows, and goes to it. Without a colour, the players alternate. */
  insertMove(point: Point | null, color?: Color): IllegalMove[];
  /** Moves this node's stone, and keeps what follows. */
  replaceMove(point: Point | null): IllegalMove[];
  /** Takes this node's move out, and keeps what follows. */
  removeMove(): IllegalMove[];
  /** The whole game. */
  transform(how: Transform): void;
  /** Adds the moves, comments and markup of another record of this game. True if that had to be turned first. */
  merge(other: Game): boolean;
}
