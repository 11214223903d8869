// How the games went on from the position. It shows one side's moves at a time, so that a letter means one move.
import type { Color, Point } from "../../core/types.js";
import type { Continuation } from "../../search/types.js";
import { element, fill, setShown, setText } from "../../ui/dom.js";
import { button } from "../controls.js";
import { colorName } from "../words.js";
import type { Context } from "./context.js";

/** More would bury the position. */
const LETTERS = "ABCDEFGHJKLM";

/** Its point is on the whole board. */
export type NextMove = Continuation & { color: Color; point: Point; letter: string };

export function movesOf(color: Color, continuations: Continuation[], origin: Point): NextMove[] {
  const own = continuations.filter(({ move }) => move.color === color).sort((one, other) => other.games - one.games);
  return own.map((continuation, at) => {
    const { x = 0, y = 0 } = continuation.move.point ?? {};
    return { ...continuation, color, point: { x: origin.x + x, y: origin.y + y }, letter: LETTERS[at] ?? "" };
  });
}

/** The rate is the mover's, of the games that have a winner. */
function outcome({ t, number }: Context, { color, blackWins, whiteWins }: NextMove): HTMLElement {
  const decided = blackWins + whiteWins;
  const percent = (wins: number) => number(wins / decided, { style: "percent" });
  if (!decided) return element("span", { class: "outcome" });
  const label = t("libraryWins", percent(blackWins), percent(whiteWins));
  const bar = element("span", { class: "wins", role: "img", "aria-label": label, "data-side": color });
  bar.style.setProperty("--share", `${(100 * blackWins) / decided}%`);
  const rate = element("small", { "aria-hidden": true }, percent(color === "B" ? blackWins : whiteWins));
  return element("span", { class: "outcome" }, bar, rate);
}

export function nextMoves(
  context: Context,
  actions: { play(move: NextMove): void; chooseSide(color: Color): void; nameOf(point: Point): string },
) {
  const { labels } = context;
  const sides = (["B", "W"] as const).map((color) => {
    const input = element("input", { type: "radio", name: "next" });
    const share = element("small");
    const text = labels.bind(element("span"), color === "B" ? "libraryBlackNext" : "libraryWhiteNext");
    input.onchange = () => actions.chooseSide(color);
    return { color, input, share, label: element("label", {}, input, text, " ", share) };
  });
  const choice = element("fieldset", { class: "row sides" }, ...sides.map(({ label }) => label));
  const won = element("span");
  const heads = [labels.bind(element("span"), "libraryNextMove"), labels.bind(element("span"), "libraryGames"), won];
  const list = element("div", { part: "moves", role: "group", tabindex: -1 });
  const none = labels.bind(element("p", { class: "hint", hidden: "" }), "libraryNoNextMove");
  labels.bind(choice, "libraryWhoIsNext", "aria-label");
  labels.bind(list, "libraryNextMoves", "aria-label");

  function row(move: NextMove): HTMLElement {
    const { color, point, letter, games } = move;
    const stone = element("i", { "data-color": color, role: "img", "aria-label": colorName(color, context.t) });
    const name = [element("b", {}, letter), " ", stone, ` ${actions.nameOf(point)} `];
    const count = element("span", { class: "count" }, context.number(games));
    return button(() => actions.play(move), "", ...name, count, outcome(context, move));
  }

  return {
    elements: [choice, element("p", { class: "heads", "aria-hidden": true }, ...heads), list, none],
    list,
    /** Without moves, the search is still under way. */
    show(side: Color, moves: Record<Color, NextMove[]> | undefined): void {
      const { t, number } = context;
      const played = (color: Color) => moves?.[color].reduce((sum, { count }) => sum + count, 0) ?? 0;
      const total = played("B") + played("W");
      for (const { color, input, share } of sides) {
        input.checked = color === side;
        setText(share, total ? number(played(color) / total, { style: "percent" }) : "");
      }
      setText(won, t(side === "B" ? "libraryBlackWon" : "libraryWhiteWon"));
      setShown(none, moves && !moves[side].length);
      // The last rows keep their room, so that what is under them does not jump.
      list.ariaBusy = String(!moves);
      if (!moves) return;
      const rows = moves[side].map(row);
      const rarer = rows.splice(LETTERS.length);
      const summary = element("summary", {}, t("libraryRarerMoves", rarer.length));
      // The keys must keep working when the button that had the focus goes.
      const hadFocus = list.matches(":focus-within");
      fill(list, [...rows, rarer.length > 0 && element("details", {}, summary, ...rarer)]);
      if (hadFocus) (rows[0] ?? list).focus({ preventScroll: true });
      list.scrollTop = 0;
    },
  };
}
