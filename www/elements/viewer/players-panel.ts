// The players with their prisoners and clocks, and the game's other details.

import { DETAILS } from "../../core/details.js";
import type { Color } from "../../core/types.js";
import { element, fill, setAttribute, setShown, setText } from "../../ui/dom.js";
import { ICONS } from "../../ui/icons.js";
import { type MessageKey, numberAt } from "../../ui/languages/index.js";
import { colorName, duration, join, playerName, resultInWords } from "../words.js";
import type { Controller, State } from "./controller.js";

function resultOf(viewer: Controller, { info, line, depth, isOffMainLine }: State): string {
  const isAtEnd = !isOffMainLine && !viewer.isProblem && depth === line.length - 1;
  return info.result && (isAtEnd || !viewer.hidesResult) ? resultInWords(info.result, viewer.t) : "";
}

function details(viewer: Controller, state: State): [MessageKey, unknown][] {
  const { info } = state;
  const shown: Record<string, unknown> = {
    ...info,
    result: resultOf(viewer, state),
    timeLimit: info.timeLimit && duration(info.timeLimit),
    komi: info.komi != null && numberAt(viewer.session.host, info.komi),
  };
  const rows: [MessageKey, unknown][] = [
    ["black", join([playerName(info, "B"), info.blackTeam])],
    ["white", join([playerName(info, "W"), info.whiteTeam])],
  ];
  for (const key of Object.values(DETAILS)) {
    if (!/^(black|white)/.test(key)) rows.push([key === "gameComment" ? "comment" : (key as MessageKey), shown[key]]);
  }
  return rows.filter(([, value]) => value);
}

function playerCard(viewer: Controller, color: Color): HTMLElement {
  const name = element("b", { dir: "auto" });
  const captured = element("span");
  const time = element("span");
  const stone = viewer.labels.bind(
    element("span", { class: "stone", "data-color": color, role: "img" }),
    color === "B" ? "black" : "white",
    "aria-label",
  );
  const card = element("div", { class: "player" }, stone, name, element("small", {}, captured, time));
  let shownCounts = "";
  function update(
    { info, captures, node, toPlay, line, depth, isOffMainLine }: State,
    before: State | undefined,
  ): void {
    const { t } = viewer;
    const clock = color === "B" ? node.blackClock : node.whiteClock;
    if (info !== before?.info) setText(name, playerName(info, color) || colorName(color, t));
    const isOver = info.result && !isOffMainLine && depth > 0 && depth === line.length - 1 && !viewer.mode.editDetails;
    setAttribute(card, "data-turn", toPlay === color && !isOver);
    const prisoners = color === "B" ? captures.black : captures.white;
    const seconds = (clock?.seconds ?? 0) - (toPlay === color ? viewer.thinkingSeconds : 0);
    const timeText = clock ? ` · ${duration(seconds)}${clock.overtime ? ` (${clock.overtime})` : ""}` : "";
    if (before && prisoners + timeText === shownCounts) return;
    shownCounts = prisoners + timeText;
    captured.title = t("prisoners", prisoners);
    // Beside a clock there is no room for the word.
    setText(captured, clock ? `×${prisoners}` : captured.title);
    setText(time, timeText);
  }
  viewer.addHooks({ update, tick: () => viewer.state && update(viewer.state, viewer.state) });
  return card;
}

export function playersPanel(viewer: Controller): HTMLElement {
  const row = ([key, value]: [MessageKey, unknown]) => [
    element("dt", {}, viewer.t(key)),
    element("dd", {}, `${value}`),
  ];
  const showDetails = () =>
    viewer.openDialog(
      panel,
      viewer.t("details"),
      element("dl", {}, ...details(viewer, viewer.state as State).flatMap(row)),
    );
  const detailsButton = viewer.labels.iconButton(ICONS.details, "details", () =>
    (viewer.mode.editDetails ?? showDetails)(),
  );
  const cards = element("div", { class: "cards" }, playerCard(viewer, "B"), playerCard(viewer, "W"));
  cards.onclick = () => viewer.mode.editDetails?.();
  const event = element("span", { dir: "auto" });
  const result = element("b");
  const summary = element("p", { class: "summary" }, event, result);
  const panel = element("div", { part: "players" }, cards, summary, detailsButton);

  viewer.addHooks({
    update(state, before) {
      const { info, line } = state;
      if (info !== before?.info || viewer.hidesResult) setText(result, resultOf(viewer, state));
      if (info === before?.info) return;
      // Its line is kept for it, so that the board does not move when it is revealed.
      summary.classList.toggle("withheld", Boolean(info.result) && viewer.hidesResult && !viewer.isProblem);
      // A new game has no names and no moves, and the board must not move when it gets them.
      const isEditable = viewer.mode.editDetails;
      const hasPlayers = !viewer.isProblem && (isEditable || info.blackName || info.whiteName || line.length > 1);
      const title = info.event ?? info.gameName;
      const date = !viewer.isProblem && info.date;
      fill(event, [title, title && date && " · ", date && element("time", {}, date)]);
      setShown(cards, hasPlayers);
      setShown(detailsButton, isEditable || details(viewer, state).length);
      setShown(panel, hasPlayers || event.textContent);
    },
  });
  return panel;
}
