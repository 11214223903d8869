import type { Point, Suggested, Theme } from "../../core/types.js";
import type { Shape } from "../../ui/board/types.js";
import type { BoardMembers, SgfEvents } from "../types.js";

/** `stones` is row by row from the top left, as in a game's position: 0 empty, 1 black, 2 white. */
export type BoardPosition = { width: number; height: number; stones: ArrayLike<number> };

/**
 * A position, shapes and pointer events. It knows no rules, and needs no wasm.
 * @tag sgf-board
 * @fires {CustomEvent} sgf-point - `{ point }`, for a click or for Enter at any point of the board.
 * @fires {CustomEvent} sgf-hover - `{ point }`, when the pointer or the keyboard's cursor reaches a point; `point` is `null` on leaving.
 * @fires {CustomEvent} sgf-error - `{ error }`, an `SgfError`, when an attribute makes no sense.
 * @csspart board - The canvas.
 * @csspart error - The cause of a failure.
 * @cssprop --sgf-board - The board's colour; it must be opaque.
 * @cssprop --sgf-line - The colour of lines, coordinates and labels.
 * @cssprop --sgf-black - The colour of Black's stones.
 * @cssprop --sgf-white - The colour of White's stones.
 * @cssprop --sgf-board-image - An image that covers the board.
 * @cssprop --sgf-black-image - An image, as `url(…)`, for each of Black's stones.
 * @cssprop --sgf-white-image - The same for White's.
 * @cssprop --sgf-background - The background of errors.
 * @cssprop --sgf-text - The colour of their text.
 * @cssprop --sgf-accent - The colour of the focus ring.
 * @cssprop --sgf-point-size - The distance between lines, unless the element is given a width; 28 px by default.
 */
export declare class SgfBoardElement extends HTMLElement implements BoardMembers {
  /** `none`, or two corners such as `A19:K10`. @attr */
  crop: Suggested<"none"> | null;
  /** Flag. Off by default. @attr */
  coordinates: boolean | null;
  /**
   * `letters` (A1; the default), `numbers` (1-1), `japanese` (1-一) or `sgf` (aa).
   * @attr coordinate-style
   */
  coordinateStyle: Suggested<"letters" | "numbers" | "japanese" | "sgf"> | null;
  /** `0`, `90`, `180` or `270`, clockwise, and perhaps then `mirrored`. @attr */
  orientation: number | Suggested<"mirrored"> | null;
  /** `auto` (the default, following the reader's setting), `wood`, `dark` or `print`. @attr */
  theme: Theme | null;
  /** Flag. The board does not invite a move. @attr */
  readonly: boolean | null;
  /** Flag. Stones and captures are heard. @attr */
  sound: boolean | null;
  /** The size and the stones; at first an empty 19×19 board. Set it again to show a change. */
  position: BoardPosition;
  /** Drawn over the position. They stay until set again. */
  shapes: Shape[];
  /** The point's square, in the viewport; `null` if it is not shown. */
  pointRect(point: Point): DOMRect | null;
}

export type BoardSettings = Omit<SgfBoardElement, keyof HTMLElement | keyof BoardMembers | "position">;
export type BoardEvents = Pick<SgfEvents, "sgf-point" | "sgf-hover" | "sgf-error">;

declare global {
  interface HTMLElementTagNameMap {
    "sgf-board": SgfBoardElement;
  }
}
