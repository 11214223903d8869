// Shows a candidate's line on the board, as numbered stones. The record is not touched.
import { cell as Cell } from "#wasm/constants.js";
import type { Preview, Step } from "#wasm/sgf_review.js";
import type { Figure } from "#wasm/sgf_viewer.js";
import { pointName, samePoint } from "../../core/figure.js";
import type { Candidate, Point } from "../../core/types.js";
import { join } from "../../elements/words.js";
import type { Context } from "./context.js";

/** `path` is the position that the line starts from. `replaces` is the move on the board that it takes back. */
export type Offer = { path: string; candidate: Candidate; replaces?: Step | undefined; button?: HTMLElement };

const OF_THE_NODE = Cell.STONE | Cell.FEATURES | Cell.LAST_MOVE | Cell.CHOICE | Cell.TRIED;

function withPreview(figure: Figure, { stones, numbers }: Preview): Figure {
  const cells = figure.cells.map((cell, index) => (cell & ~OF_THE_NODE) | (stones[index] ?? 0));
  for (const [point, number] of numbers) {
    const index = point.y * figure.width + point.x;
    cells[index] = (cells[index] ?? 0) | Cell.LABEL | (number === 1 ? Cell.LAST_MOVE : 0);
  }
  return { ...figure, cells, lines: [], labels: numbers.map(([point, number]) => ({ point, text: `${number}` })) };
}

export class Previewer {
  readonly #context: Context;
  #pointed: Offer | undefined;
  /** It stays when the pointer leaves. */
  held: Offer | undefined;
  #shown: Offer | undefined;
  #preview: Preview | undefined;
  /** Called soon after the board shows the game again. */
  onClose: (() => void) | undefined;

  constructor(context: Context) {
    const { viewer, signal } = context;
    this.#context = context;
    const dismiss = (event: KeyboardEvent) => {
      if (event.key !== "Escape" || !this.#shown) return;
      event.preventDefault();
      event.stopPropagation();
      this.choose(undefined);
    };
    viewer.session.host.addEventListener("keydown", dismiss, { capture: true, signal });
    signal.addEventListener("abort", () => this.clear());
  }

  get isShowing(): boolean {
    return Boolean(this.#shown);
  }

  point(offer: Offer | undefined): void {
    this.#pointed = offer;
    this.#draw();
  }

  /** Choosing what is held lets it go. */
  choose(offer: Offer | undefined): void {
    this.#hold(offer === this.held ? undefined : offer);
    this.#announce();
  }

  #hold(held: Offer | undefined): void {
    this.held?.button?.setAttribute("aria-pressed", "false");
    held?.button?.setAttribute("aria-pressed", "true");
    this.held = held;
    this.point(undefined);
  }

  #announce(): void {
    const { viewer, words } = this.#context;
    const { candidate, replaces } = this.#shown ?? {};
    const moves = candidate?.line.map((move) => `${words.side(move.color)} ${words.place(move)}`);
    const line = moves ? words.t("reviewLine", join(moves)) : words.t("reviewLineClosed");
    viewer.say(join([replaces && words.instead(replaces), line], ". "));
  }

  /** What is at a point, while a line is on the board. */
  describe(point: Point): string | undefined {
    if (!this.#preview) return undefined;
    const { viewer, words } = this.#context;
    const { stones, numbers } = this.#preview;
    const stone = (["empty", "black", "white"] as const)[stones[point.y * viewer.game.width + point.x] ?? 0];
    const number = numbers.find(([place]) => samePoint(place, point))?.[1];
    return join([pointName(point, viewer.game), stone && words.t(stone), number && words.t("reviewLineMove", number)]);
  }

  clear(): void {
    if (this.#shown) this.#hold(undefined);
  }

  /** Has a button preview whatever it offers at the time. */
  follow(button: HTMLElement, offer: () => Offer | undefined): void {
    button.ariaPressed = "false";
    button.onclick = () => this.choose(offer());
    // A finger leaves as soon as it has tapped.
    button.onpointerenter = ({ pointerType }) => pointerType === "touch" || this.point(offer());
    button.onfocus = () => {
      if (!button.matches(":focus-visible")) return;
      this.point(offer());
      this.#announce();
    };
    button.onpointerleave = button.onblur = () => this.point(undefined);
  }

  #draw(): void {
    const { viewer, record } = this.#context;
    const offer = this.#pointed ?? this.held;
    if (offer === this.#shown) return;
    this.#shown = offer;
    if (!offer) setTimeout(() => this.onClose?.());
    const preview = offer && record.preview(offer.path, offer.candidate.line);
    this.#preview = preview;
    viewer.board.box.classList.toggle("previewing", Boolean(preview));
    if (viewer.state) viewer.board.show(preview ? withPreview(viewer.state.figure, preview) : viewer.state.figure);
  }
}
