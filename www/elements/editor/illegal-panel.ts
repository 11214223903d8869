// The game's illegal moves. They are read from the record, so they stay until they are mended.
import { illegalMoves, nodeCount } from "../../core/editing/game.js";
import type { Game } from "../../core/types.js";
import { element, fill, setShown } from "../../ui/dom.js";
import { button } from "../controls.js";
import type { Editor } from "./editor.js";

const MOST_LISTED = 30;
/** A larger tree is too long to replay at each edit. It is checked in a pause, once a correction has broken it. */
const MOST_NODES_AT_ONCE = 3000;
const PAUSE_MILLISECONDS = 300;

export function illegalPanel(editor: Editor): HTMLElement {
  const chips = element("div", { class: "chips" });
  const heading = editor.labels.bind(element("span", { id: "illegal" }), "illegalMoves");
  const panel = element(
    "div",
    { class: "warning illegal", role: "group", "aria-labelledby": "illegal" },
    heading,
    chips,
  );
  let checked: { game: Game; revision: number } | undefined;
  let timer = 0;

  function check(): void {
    const { game } = editor;
    const moves = illegalMoves(game).slice(0, MOST_LISTED);
    const buttons = moves.map(({ path, moveNumber, move, reason }) => {
      const mend = () => {
        editor.chooseTool("replace");
        game.goTo(path);
      };
      const chip = button(mend, "", `${moveNumber}: ${move.point && editor.session.pointName(move.point)}`);
      chip.title = editor.t(reason as "ko");
      return chip;
    });
    // The keys must keep working when the button that had the focus goes.
    if (chips.matches(":focus-within")) editor.board.box.focus({ preventScroll: true });
    fill(chips, buttons);
    setShown(panel, moves.length);
  }

  editor.toolListeners.push(({ game, revision }) => {
    if (game === checked?.game && revision === checked.revision) return;
    const isSmall = nodeCount(game) <= MOST_NODES_AT_ONCE;
    if (game !== checked?.game) setShown(panel, false);
    clearTimeout(timer);
    if (!editor.isEditing || !(isSmall || editor.brokenGames.has(game))) return;
    checked = { game, revision };
    if (isSmall) check();
    else timer = window.setTimeout(check, PAUSE_MILLISECONDS);
  });
  const forget = () => {
    clearTimeout(timer);
    checked = undefined;
  };
  editor.addHooks({ reset: forget, stop: forget });
  return panel;
}
