// The engine's candidates for the next move: discs on the board, and a button for each.
import { cell as Cell } from "#wasm/constants.js";
import type { RatedCandidate } from "#wasm/sgf_review.js";
import type { Candidate, Point } from "../../core/types.js";
import { join } from "../../elements/words.js";
import { cellAt, isVisible } from "../../ui/board/cell.js";
import { element, fill, setShown } from "../../ui/dom.js";
import { labelledButton } from "./buttons.js";
import type { Context, LinePosition } from "./context.js";
import type { Offer, Previewer } from "./previewer.js";
import type { Words } from "./words.js";

const MAX_CANDIDATES = 8;

const hasCandidates = ({ line, mainLine }: LinePosition) => line.hasCandidates || mainLine.hasCandidates;

/** For the side that would play it. */
function ownNumbers(
  { move, blackWinRate: rate, blackLead: lead }: Candidate,
  words: Words,
): [number | undefined, string] {
  const isBlack = move.color === "B";
  const ownLead = lead === undefined ? "" : words.signed(isBlack ? lead : -lead);
  return [rate === undefined || isBlack ? rate : 1 - rate, ownLead];
}

/** A lone digit would be taken for a rank; two leave no room for the sign. */
function percentOnDisc(rate: number): string {
  const percent = Math.round(rate * 100);
  return percent < 10 ? `${percent}%` : String(percent);
}

function disc({ candidate, loss }: RatedCandidate, isFirst: boolean, words: Words): HTMLElement {
  const [rate, lead] = ownNumbers(candidate, words);
  const [first, second] = rate === undefined ? [lead] : [percentOnDisc(rate), lead];
  return element(
    "div",
    { class: isFirst ? "candidate first" : "candidate", "data-grade": loss?.grade ?? 0, "aria-hidden": true },
    element("span", { class: rate === undefined ? "long" : "" }, first, second && element("span", {}, second)),
  );
}

export function candidatesPanel(context: Context, previewer: Previewer) {
  const { viewer, record, words, choices, signal } = context;
  const { board, session } = viewer;
  const list = element("div", { class: "candidates", role: "group", "aria-label": words.t("reviewCandidates") });
  let discs: HTMLElement[] = [];
  let offers: Offer[] = [];
  let position: LinePosition | undefined;

  function chip(offer: Offer): HTMLElement {
    const { move, visits } = offer.candidate;
    const [rate, lead] = ownNumbers(offer.candidate, words);
    const numbers = element("small", {}, join([rate !== undefined && words.percent(rate), lead], " "));
    const created = element("button", { type: "button" }, element("b", {}, words.place(move)), " ", numbers);
    if (visits !== undefined) created.title = words.t("reviewVisits", visits);
    previewer.follow(created, () => offer);
    offer.button = created;
    return created;
  }

  function removeDiscs(): void {
    for (const shown of discs) board.pin(shown);
    discs = [];
    offers = [];
  }

  function draw(): void {
    const isOn = choices.showsCandidates && position && hasCandidates(position);
    toggle.ariaPressed = String(choices.showsCandidates);
    removeDiscs();
    setShown(list, isOn);
    if (!isOn || !position) return;
    const path = position.byDepth.get(position.depth)?.path ?? "";
    const rated = record.candidates(position.depth).slice(0, MAX_CANDIDATES);
    offers = rated.map(({ candidate }) => ({ path, candidate }));
    // The keys must keep working when the button that had the focus goes.
    if (list.matches(":focus-within")) toggle.focus({ preventScroll: true });
    fill(list, offers.length ? offers.map(chip) : [element("small", {}, words.t("reviewNoCandidates"))]);
    discs = rated.map((one, index) => {
      const shown = disc(one, !index, words);
      const { point } = one.candidate.move;
      const figure = viewer.state?.figure;
      if (figure && isVisible(figure, point) && !(cellAt(figure, point) & Cell.STONE)) board.pin(shown, point);
      return shown;
    });
  }

  const toggle = labelledButton("candidates", words.t("reviewCandidates"), () => {
    choices.showsCandidates = !choices.showsCandidates;
    previewer.clear();
    draw();
  });
  toggle.ariaPressed = String(choices.showsCandidates);

  const offerAt = (point?: Point) =>
    point && offers.find(({ candidate: { move } }) => move.point?.x === point.x && move.point.y === point.y);
  const hover = (event: PointerEvent) => {
    if (!offers.length || event.pointerType === "touch" || previewer.held) return;
    previewer.point(event.type === "pointermove" ? offerAt(board.pointAt(event)) : undefined);
  };
  board.box.addEventListener("pointermove", hover, { signal });
  board.box.addEventListener("pointerleave", hover, { signal });
  // While a line is held, the board is not the game's, so a click on it only lets the line go.
  const chosen = (event: CustomEvent<{ point: Point }>) => {
    const offer = previewer.held ?? offerAt(event.detail.point);
    if (!offer || event.defaultPrevented) return;
    event.preventDefault();
    previewer.choose(offer);
  };
  session.host.addEventListener("sgf-point", chosen, { signal });
  signal.addEventListener("abort", removeDiscs);

  return {
    toggle,
    list,
    update(now: LinePosition | undefined) {
      position = now;
      if (now) setShown(toggle, hasCandidates(now));
      draw();
    },
  };
}
