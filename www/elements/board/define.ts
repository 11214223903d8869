// <sgf-board>: the other elements' board, with no record behind it. Nothing here may import the wasm.
import { cell as Cell } from "#wasm/constants.js";
import { asSgfError } from "../../core/error.js";
import type { Point } from "../../core/types.js";
import { announce, createAnnouncer } from "../../ui/announcer.js";
import { Board, drawPendingBoards } from "../../ui/board/board.js";
import { cellAt, isVisible } from "../../ui/board/cell.js";
import { pointName } from "../../ui/board/coordinates.js";
import { attachCursor } from "../../ui/board/cursor.js";
import { readPresentation } from "../../ui/board/presentation.js";
import { readShapes } from "../../ui/board/shapes.js";
import type { Shape } from "../../ui/board/types.js";
import { element, setAttribute, setShown, setText } from "../../ui/dom.js";
import { watchPage } from "../../ui/environment.js";
import { translatorAt } from "../../ui/languages/index.js";
import { hear } from "../../ui/sound/index.js";
import { adoptStyles } from "../../ui/styles.js";
import { checkAttributes } from "../check-attributes.js";
import { emit, SHARED_CSS, setAttributeOf, upgradeProperties } from "../host.js";
import { attributeName, propertyValue } from "../settings.js";
import { join, shapesInWords } from "../words.js";
import { figureOf, readPosition } from "./figure.js";
import css from "./style.css";
import type { BoardPosition, BoardSettings } from "./types.js";

const SETTINGS: (keyof BoardSettings)[] = [
  "crop",
  "coordinates",
  "coordinateStyle",
  "orientation",
  "theme",
  "readonly",
  "sound",
];

const emptyPosition = (): BoardPosition => ({ width: 19, height: 19, stones: new Uint8Array(19 * 19) });

/** The point of the one stone that is new, as after a move. */
function pointPlayed(before: BoardPosition, { width, height, stones }: BoardPosition): Point | undefined {
  if (before.width !== width || before.height !== height) return undefined;
  const added = Array.from(stones, (_, at) => at).filter((at) => stones[at] && stones[at] !== before.stones[at]);
  return added.length === 1 ? added.map((at) => ({ x: at % width, y: Math.floor(at / width) }))[0] : undefined;
}

export function defineBoard(): void {
  if (customElements.get("sgf-board")) return;

  class BoardElement extends HTMLElement {
    static observedAttributes = [...SETTINGS.map(attributeName), "lang"];
    readonly #board = new Board();
    readonly #announcer = createAnnouncer();
    readonly #error = element("p", { part: "error", role: "alert", lang: "en", hidden: "" });
    readonly #help: HTMLElement;
    /** As the page gave them. What is drawn is a copy. */
    readonly #given = { position: emptyPosition(), shapes: [] as Shape[] };
    #position = emptyPosition();
    #shownPosition: BoardPosition | undefined;
    #isStale = false;
    #unwatch: (() => void) | undefined;

    static {
      for (const name of SETTINGS) {
        Object.defineProperty(BoardElement.prototype, name, {
          configurable: true,
          get(this: BoardElement) {
            return this.#setting(name);
          },
          set(this: BoardElement, value) {
            setAttributeOf(this, name, value);
          },
        });
      }
    }

    constructor() {
      super();
      const board = this.#board;
      const choose = (point: Point) => emit(this, "sgf-point", { point: { ...point } });
      this.attachShadow({ mode: "open", delegatesFocus: true }).append(board.box, this.#error, this.#announcer);
      this.adoptedCallback();
      this.#help = attachCursor(board, { announce: (point) => this.#announce(point), choose });
      board.onHover = (point) => emit(this, "sgf-hover", { point });
      board.box.onclick = (event) => {
        const point = board.pointAt(event);
        if (isVisible(board.figure, point)) choose(point);
      };
    }

    get position(): BoardPosition {
      return this.#given.position;
    }

    set position(given: BoardPosition | null) {
      const position = given ?? emptyPosition();
      this.#position = readPosition(position);
      this.#given.position = position;
      this.#renderSoon();
    }

    get shapes(): Shape[] {
      return this.#given.shapes;
    }

    set shapes(given: Shape[] | null) {
      const shapes = given ?? [];
      this.#board.shapes = readShapes(shapes);
      this.#given.shapes = shapes;
      this.#renderSoon();
    }

    pointRect(point: Point): DOMRect | null {
      this.#render();
      return this.#board.pointRect(point);
    }

    adoptedCallback(): void {
      adoptStyles(this, SHARED_CSS + css);
    }

    connectedCallback(): void {
      this.#board.connect();
      this.#unwatch = watchPage(() => this.#renderSoon());
      this.#renderSoon();
      upgradeProperties(this, [...SETTINGS, "position", "shapes"]);
      checkAttributes(this, SETTINGS);
    }

    disconnectedCallback(): void {
      this.#board.disconnect();
      this.#unwatch?.();
    }

    attributeChangedCallback(): void {
      this.#board.refresh();
      this.#renderSoon();
      if (this.#shownPosition) checkAttributes(this, SETTINGS);
    }

    #setting(name: keyof BoardSettings) {
      return propertyValue(name, this.getAttribute(attributeName(name)));
    }

    /** Changes made together apply together, so a crop is never held against the position that it replaces. */
    #renderSoon(): void {
      this.#isStale = true;
      queueMicrotask(() => this.#render());
    }

    #render(): void {
      if (!this.#isStale || !this.isConnected) return;
      this.#isStale = false;
      const board = this.#board;
      const t = translatorAt(this);
      const isReadonly = Boolean(this.#setting("readonly"));
      setAttribute(board.box, "aria-label", t("board"));
      setText(this.#help, t(isReadonly ? "readingHelp" : "choosingHelp"));
      board.box.classList.toggle("readonly", isReadonly);
      try {
        this.#show();
      } catch (thrown) {
        const error = asSgfError(thrown);
        const isNews = this.#error.hidden || this.#error.textContent !== error.message;
        this.#showError(error.message);
        if (isNews) emit(this, "sgf-error", { error });
      }
    }

    #show(): void {
      const board = this.#board;
      const text = (name: keyof BoardSettings) => this.getAttribute(attributeName(name)) ?? "";
      const figure = figureOf(this.#position, text("crop"), Boolean(this.#setting("coordinates")));
      const presentation = readPresentation({
        orientation: text("orientation"),
        coordinateStyle: text("coordinateStyle"),
      });
      const before = this.#shownPosition;
      this.#shownPosition = this.#position;
      this.#showError("");
      if (this.#setting("sound")) hear(figure, board.figure);
      board.show(figure, presentation);
      drawPendingBoards();
      const played = before && before !== this.#position && pointPlayed(before, this.#position);
      if (played && isVisible(figure, played)) this.#announce(played);
    }

    #showError(message: string): void {
      setText(this.#error, message);
      setShown(this.#error, message);
      setShown(this.#board.box, !message);
    }

    #announce(point?: Point): void {
      const t = translatorAt(this);
      const { figure, presentation, shapes } = this.#board;
      const describe = (point: Point) =>
        figure && [
          pointName(point, figure.height, presentation.coordinateStyle),
          t((["empty", "black", "white"] as const)[cellAt(figure, point) & Cell.STONE] ?? "empty"),
          shapesInWords(shapes, point, t),
        ];
      announce(this.#announcer, point ? join(describe(point) ?? []) : t("board"));
    }
  }

  customElements.define("sgf-board", BoardElement);
}
