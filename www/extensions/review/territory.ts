// The territory map: a square on each point, as large as the engine is sure whose that will be.
import { cell as Cell } from "#wasm/constants.js";
import type { Point } from "../../core/types.js";
import { cellAt } from "../../ui/board/cell.js";
import { element, setShown, setText } from "../../ui/dom.js";
import { labelledButton } from "./buttons.js";
import type { Context, LinePosition } from "./context.js";

/** A point that is less sure than this is shown and counted as nobody's. */
const LEAST_SHARE = 0.25;

export function territoryPanel({ viewer, record, words, choices, signal }: Context) {
  const { board } = viewer;
  const squares = new Map<number, HTMLElement>();
  const estimate = element("small", { class: "estimate" });
  let ownership: Float32Array | undefined;
  let position: LinePosition | undefined;

  function draw(): void {
    const { figure } = viewer.state ?? {};
    const isOn = choices.showsTerritory && position && (position.line.hasOwnership || position.mainLine.hasOwnership);
    ownership = isOn && position ? record.ownership(position.depth) : undefined;
    const unused = new Set(squares.values());
    const sure = { black: 0, white: 0 };
    ownership?.forEach((share, index) => {
      if (!figure || Math.abs(share) < LEAST_SHARE) return;
      const point = { x: index % figure.width, y: Math.floor(index / figure.width) };
      sure[share > 0 ? "black" : "white"]++;
      // A living stone says it for itself.
      if ((cellAt(figure, point) & Cell.STONE) === (share > 0 ? 1 : 2)) return;
      const square = squares.get(index) ?? element("div", { class: "owner", "aria-hidden": true });
      squares.set(index, square);
      unused.delete(square);
      square.dataset.side = share > 0 ? "B" : "W";
      square.style.scale = (0.2 + Math.abs(share) * 0.32).toFixed(2);
      board.pin(square, point);
    });
    for (const square of unused) board.pin(square);
    setShown(estimate, isOn);
    setText(estimate, ownership ? words.t("reviewAreas", sure.black, sure.white) : "\u00a0");
  }

  const toggle = labelledButton("territory", words.t("reviewTerritory"), () => {
    choices.showsTerritory = !choices.showsTerritory;
    toggle.ariaPressed = String(choices.showsTerritory);
    draw();
    if (choices.showsTerritory) viewer.say(estimate.textContent);
  });
  toggle.ariaPressed = String(choices.showsTerritory);
  signal.addEventListener("abort", () => {
    for (const square of squares.values()) board.pin(square);
  });

  return {
    toggle,
    estimate,
    /** For the keyboard's cursor. */
    describe({ x, y }: Point): string {
      const share = ownership?.[y * viewer.game.width + x] ?? 0;
      return Math.abs(share) < LEAST_SHARE ? "" : words.t(share > 0 ? "reviewLikelyBlack" : "reviewLikelyWhite");
    },
    update(now: LinePosition | undefined) {
      position = now;
      if (now) setShown(toggle, now.line.hasOwnership || now.mainLine.hasOwnership);
      draw();
    },
  };
}
