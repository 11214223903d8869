// The elements as their users see them. dist/custom-elements.json is made from these classes and their tags.
import type { SgfError } from "../core/error.js";
import type { Crop, Game, Input, Point, Suggested, Theme } from "../core/types.js";
import type { Shape } from "../ui/board/types.js";

export type { Shape };

/** Of `<sgf-board>`, `<sgf-viewer>`, `<sgf-diagram>` and `<sgf-editor>`. */
export interface BoardMembers {
  shapes: Shape[];
  pointRect(point: Point): DOMRect | null;
}

export type ViewerMode = Suggested<"view" | "problem" | "guess">;

/**
 * What the elements share. Each attribute is also a property, in camelCase.
 * @slot poster - Shows until there is a board.
 * @fires {CustomEvent} sgf-load - `{ game, index }`, for each game that opens. `index` is its place in its file, from 0.
 * @fires {CustomEvent} sgf-navigate - `{ path, moveNumber }`, after the cursor moves.
 * @fires {CustomEvent} sgf-error - `{ error }`, an `SgfError`.
 * @fires {CustomEvent} sgf-hover - `{ point }`, when the pointer or the keyboard's cursor reaches a point; `point` is `null` on leaving.
 * @csspart board - The canvas.
 * @csspart controls - The buttons, and the viewer's slider.
 * @csspart comment - The comment.
 * @csspart players - The players and the game's details.
 * @csspart error - The cause of a failure.
 * @csspart graph - A review's graph, with its numbers and buttons; under printed figures, with its summary.
 * @cssprop --sgf-board - The board's colour; it must be opaque.
 * @cssprop --sgf-line - The colour of lines, coordinates and labels.
 * @cssprop --sgf-black - The colour of Black's stones.
 * @cssprop --sgf-white - The colour of White's stones.
 * @cssprop --sgf-board-image - An image that covers the board.
 * @cssprop --sgf-black-image - An image, as `url(…)`, for each of Black's stones.
 * @cssprop --sgf-white-image - The same for White's.
 * @cssprop --sgf-background - The background of the card and of errors.
 * @cssprop --sgf-text - The colour of their text.
 * @cssprop --sgf-accent - The colour of the slider, the focus ring and the cursor in the tree.
 */
export declare class RecordElement extends HTMLElement implements BoardMembers {
  /** The record itself. As a property it also takes bytes. Beats `src`, which beats inline text. @attr */
  source: Input | null;
  /**
   * The record's URL. Elements that name the same one share a fetch, which ends when none of them waits for it.
   * It may be the address of a game, a review or a demo board on OGS.
   * @attr
   */
  src: string | null;
  /**
   * Which game of the file, from 0.
   * @attr game-index
   */
  gameIndex: number | null;
  /** A charset label, to use whatever the file says. @attr */
  encoding: string | null;
  /** Where to start: a move number or `last`. A number past the end is the last move. @attr */
  move: number | Suggested<"last"> | null;
  /** Where to start, as a path. Beats `move`. Navigation writes back to neither. @attr */
  path: string | null;
  /**
   * `auto`, `none`, or two corners such as `A19:K10`. By default what `VW` says, and `auto` for a problem without it.
   * @attr
   */
  crop: Crop | null;
  /** Flag. On by default in the viewer; in a diagram, as the record says. @attr */
  coordinates: boolean | null;
  /**
   * `letters` (A1; the default), `numbers` (1-1), `japanese` (1-一) or `sgf` (aa).
   * @attr coordinate-style
   */
  coordinateStyle: Suggested<"letters" | "numbers" | "japanese" | "sgf"> | null;
  /** `0`, `90`, `180` or `270`, clockwise, and perhaps then `mirrored`. The record is not changed. @attr */
  orientation: number | Suggested<"mirrored"> | null;
  /** Flag. A click, or Enter, tries no move. @attr */
  readonly: boolean | null;
  /** Flag. Stones and captures are heard. @attr */
  sound: boolean | null;
  /**
   * Move numbers: a flag for all, `variation` to count from the start of the variation, or a count of last moves.
   * @attr
   */
  numbers: boolean | number | Suggested<"variation"> | null;
  /** `auto` (the default, following the reader's setting), `wood`, `dark` or `print`. @attr */
  theme: Theme | null;
  /** The `id` of an `<sgf-library>` on the page. It adds a “Search this position” button. @attr */
  library: string | null;
  /** Drawn over the position, and never part of the record. They stay until set again. */
  shapes: Shape[];
  /** The point's square, in the viewport; `null` if it is not shown. */
  pointRect(point: Point): DOMRect | null;
  /** Moving it redraws. `null` before loading and after a failure. */
  readonly game: Game | null;
  /** The latest load: resolves when the board is drawn, or rejects with an `SgfError`. */
  readonly ready: Promise<void>;
  /** Replaces the record until `source` or `src` changes. A `Game` is copied, with its cursor. Returns `ready`. */
  load(input: Input | Blob | Game): Promise<void>;
}

/**
 * A game to step through.
 * @tag sgf-viewer
 * @fires {CustomEvent} sgf-point - `{ point }`, before the viewer acts on a click or on Enter at any point of the board. Cancelable.
 * @fires {CustomEvent} sgf-verdict - `{ correct }`, when a problem is decided or a move is guessed.
 * @fires {CustomEvent} sgf-update - `{ moveNumber }`, the end of the main line, after a later version that changed the game.
 * @fires {CustomEvent} sgf-review - `{ game, index }`, when the engine has written a review, or a part of one, into a game.
 * @csspart card - The frame around everything.
 * @csspart engine - The engine's buttons and progress.
 * @csspart tree - The variation tree.
 * @csspart variations - The buttons at a fork.
 * @csspart games - The bar that chooses a game of a collection.
 * @csspart task - The verdict and buttons of a problem or a guess.
 * @csspart relay - The line that says whether a relay is up to date, and offers its new moves.
 * @csspart repairs - The notice of warnings.
 * @cssprop --sgf-font - The font family.
 * @cssprop --sgf-radius - The radius of the card's corners.
 * @cssprop --sgf-max-board-height - The board's greatest height. By default, board and controls fit the window.
 */
export declare class SgfViewerElement extends RecordElement {
  /** `view`, `problem` or `guess`. @attr */
  mode: ViewerMode | null;
  /** Which of `players controls graph comment tree` to show, or `none`. By default, those with something to show. @attr */
  panels: string | null;
  /**
   * Flag. Keeps the result back until the end of the game.
   * @attr hide-result
   */
  hideResult: boolean | null;
  /** Flag. The wheel steps through the game while over the board. @attr */
  wheel: boolean | null;
  /** Flag. The browser keeps the results of problems from visit to visit. @attr */
  remember: boolean | null;
  /** Flag. Problems come in a random order. @attr */
  shuffle: boolean | null;
  /** Flag. Each problem is turned, and its colours swapped, at random, where its words stay true. @attr */
  vary: boolean | null;
  /** Asks for `src` again every so many seconds, until the game has a result. As a flag, every five. @attr */
  refresh: boolean | number | null;
  /** Turns the engine on, with the KataGo network at this address. If it is empty, the reader chooses one. @attr */
  network: string | null;
  /** Takes a later version of the record, and keeps the reader's place. Rejects, changing nothing, if it is no whole game. */
  update(input: Input | Blob): Promise<void>;
}

/**
 * A still figure, or a whole game as figures.
 * @tag sgf-diagram
 * @csspart caption - The title and the notes.
 * @cssprop --sgf-point-size - The distance between lines; 28 px by default.
 */
export declare class SgfDiagramElement extends RecordElement {
  /**
   * The moves to number, such as `51-100`. `51-` runs to the record's next figure, or to the end. `none` shows only the
   * position.
   * @attr
   */
  moves: string | null;
  /** Lays out the whole game: a flag, or the number of moves in each figure (by default, up to 50). @attr */
  figures: boolean | number | null;
  /**
   * With `figures`: `all` (the default), `none`, `commented`, or `only-commented`, which leaves out the main line.
   * @attr
   */
  variations: Suggested<"all" | "none" | "commented" | "only-commented"> | null;
  /** What to put before a wiki name to make a link of it. @attr */
  wiki: string | null;
}

type SettingsOf<Element> = Omit<Element, keyof HTMLElement | keyof BoardMembers | "game" | "ready" | "load" | "update">;

export type RecordSettings = SettingsOf<RecordElement>;
export type ViewerSettings = SettingsOf<SgfViewerElement>;
export type DiagramSettings = SettingsOf<SgfDiagramElement>;

export interface SgfEvents {
  "sgf-load": CustomEvent<{ game: Game; index: number }>;
  "sgf-update": CustomEvent<{ moveNumber: number }>;
  "sgf-review": CustomEvent<{ game: Game; index: number }>;
  "sgf-navigate": CustomEvent<{ path: string; moveNumber: number }>;
  "sgf-error": CustomEvent<{ error: SgfError }>;
  /** Cancelable: `preventDefault` keeps the viewer from acting on the point. */
  "sgf-point": CustomEvent<{ point: Point }>;
  /** `point` is `null` on leaving the board. */
  "sgf-hover": CustomEvent<{ point: Point | null }>;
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
