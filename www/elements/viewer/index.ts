// <sgf-viewer>: puts the panels together.
import { SgfError } from "../../core/error.js";
import { guessMode } from "../../extensions/guess/mode.js";
import { problemMode } from "../../extensions/problem/mode.js";
import { element, fill, setShown, setText } from "../../ui/dom.js";
import { errorPanel, loadingNotice } from "../controls.js";
import type { Session, View } from "../session.js";
import { includes } from "../staleness.js";
import { boardPanel } from "./board-panel.js";
import { choicesPanel } from "./choices-panel.js";
import { commentPanel } from "./comment-panel.js";
import { Controller } from "./controller.js";
import { controlsPanel } from "./controls-panel.js";
import { gamesPanel } from "./games-panel.js";
import { handleKey } from "./keys.js";
import { playersPanel } from "./players-panel.js";
import { repairsPanel } from "./repairs-panel.js";
import { reviewWhenNeeded } from "./review-place.js";
import { announceSteps } from "./speech.js";
import { neverShrink } from "./steady.js";
import { treePanel } from "./tree-panel.js";
import { viewMode } from "./view-mode.js";

/** The editor is a viewer with a controller and a usual mode of its own. */
export function createViewer(session: Session, viewer = new Controller(session), usualMode = viewMode(viewer)): View {
  const [games, updateGames] = gamesPanel(viewer);
  const task = element("div", { part: "task" });
  const players = playersPanel(viewer);
  const stage = element("div", { class: "stage" }, boardPanel(viewer), controlsPanel(viewer));
  const side = element(
    "div",
    { class: "side" },
    task,
    commentPanel(viewer),
    choicesPanel(viewer),
    treePanel(viewer),
    repairsPanel(viewer),
  );
  const layout = element("div", { class: "layout frame" }, players, stage, element("div", { class: "beside" }, side));
  neverShrink(viewer, side);
  reviewWhenNeeded(viewer, task);
  let notice: HTMLElement | undefined;
  const message = element("div", { class: "message" });
  // Focusable, so that the keys work after a click anywhere in it.
  const card = element("div", { part: "card", tabindex: -1, hidden: "" }, games, message, layout, viewer.announcer);
  const modes = new Map<unknown, () => typeof viewer.mode>([
    ["problem", () => problemMode(viewer, task)],
    ["guess", () => guessMode(viewer, task)],
  ]);
  let modeName: unknown;
  viewer.mode = usualMode;
  announceSteps(viewer);
  card.onkeydown = (event) => handleKey(viewer, event);
  session.host.shadowRoot?.append(card);

  return {
    render(stale) {
      const { game, error } = session;
      notice?.remove();
      viewer.labels.refresh();
      setShown(card, game || error);
      setShown(layout, game);
      setShown(message, !game);
      card.ariaBusy = "false";
      fill(message, [error && errorPanel(session)]);
      updateGames();
      if (includes(stale, "position")) viewer.stop();
      if (includes(stale, "game")) viewer.state = undefined;
      if (!game) return;
      if (includes(stale, "position")) {
        const name = session.setting("mode") || "view";
        // Falling back on `view` would give a problem's answers away.
        if (name !== "view" && !modes.has(name)) {
          throw new SgfError("bad-option", `mode cannot be “${name}”: use view, problem or guess.`);
        }
        setText(viewer.announcer, "");
        viewer.mode.end?.();
        if (modeName !== name) {
          modeName = name;
          viewer.mode = modes.get(modeName)?.() ?? usualMode;
        }
        fill(task, []);
        viewer.mode.begin?.();
        updateGames();
      }
      viewer.reset();
      const hasSide = modes.has(modeName) || viewer.shows("players") || viewer.shows("comment") || viewer.shows("tree");
      layout.classList.toggle("split", hasSide);
    },
    waiting(isSlow) {
      // With no game yet, the card keeps the board's place.
      setShown(card, true);
      if (!session.game) fill(message, []);
      setShown(layout, session.game);
      setShown(message, !session.game);
      if (!session.game) updateGames();
      card.ariaBusy = "true";
      notice?.remove();
      if (isSlow) notice = card.appendChild(loadingNotice(session));
    },
    forget() {
      viewer.stop();
      viewer.state = undefined;
    },
    navigated: () => viewer.state && viewer.update(),
    connected(isConnected) {
      if (isConnected) {
        viewer.board.connect();
        if (viewer.state) viewer.restyle();
      } else {
        viewer.board.disconnect();
        viewer.stop();
      }
    },
  };
}
