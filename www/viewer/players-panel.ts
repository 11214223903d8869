// The players with their prisoners and clocks, and the game's other details.
import { DETAILS } from "../core/boundary.js";
import type { Color } from "../core/types.js";
import { colorName, duration, join, playerName, resultInWords } from "../elements/words.js";
import type { MessageKey } from "../languages/index.js";
import { element, fill, setAttribute, setShown, setText } from "../page/dom.js";
import { type Controller, type State, TRIED } from "./controller.js";
import { createDialog } from "./dialog.js";

/** Whether the result would spoil the game for this reader. */
export function hidesResult({ session, mode }: Controller): boolean {
  return Boolean(session.setting("hideResult")) || mode.isTesting;
}

function resultOf(viewer: Controller, { info, line, depth, isOffMainLine }: State): string {
  const isAtEnd = !isOffMainLine && !viewer.isProblem && (line[depth + 1] ?? TRIED) & TRIED;
  return info.result && (isAtEnd || !hidesResult(viewer)) ? resultInWords(info.result, viewer.t) : "";
}

function detailRows(viewer: Controller, state: State): HTMLElement[] {
  const { t } = viewer;
  const { info } = state;
  const shown: Record<string, unknown> = {
    ...info,
    result: resultOf(viewer, state),
    timeLimit: info.timeLimit && duration(info.timeLimit),
    komi: info.komi?.toString(),
  };
  const rows: [MessageKey, unknown][] = [
    ["black", join([playerName(info, "B"), info.blackTeam])],
    ["white", join([playerName(info, "W"), info.whiteTeam])],
  ];
  for (const key of Object.values(DETAILS)) {
    if (!/^(black|white)/.test(key)) rows.push([key === "gameComment" ? "comment" : (key as MessageKey), shown[key]]);
  }
  return rows.flatMap(([key, value]) => (value ? [element("dt", {}, t(key)), element("dd", {}, String(value))] : []));
}

function playerCard(viewer: Controller, color: Color): HTMLElement {
  const [name, taken, time] = [element("b", { dir: "auto" }), element("span"), element("span")];
  const stone = viewer.labels.named(
    element("span", { class: "stone", "data-color": color, role: "img" }),
    color === "B" ? "black" : "white",
  );
  const card = element("div", { class: "player" }, stone, name, element("small", {}, taken, time));
  viewer.panels.push({
    update({ info, captures, node, toPlay }, before) {
      const { t } = viewer;
      const clock = color === "B" ? node.blackClock : node.whiteClock;
      if (info !== before?.info) setText(name, playerName(info, color) || colorName(color, t));
      // Beside a clock there is no room for the word.
      setText(taken, clock ? `×${captures[color]}` : t("prisoners", captures[color]));
      setAttribute(taken, "title", t("prisoners", captures[color]));
      setText(time, clock ? ` · ${duration(clock.seconds)}${clock.overtime ? ` (${clock.overtime})` : ""}` : "");
      setAttribute(card, "data-turn", toPlay === color);
    },
  });
  return card;
}

export function playersPanel(viewer: Controller): HTMLElement {
  const [dialog, open] = createDialog(viewer);
  const showDetails = () => open(viewer.t("details"), element("dl", {}, ...detailRows(viewer, viewer.state as State)));
  const detailsButton = viewer.labels.iconButton("details", "details", showDetails);
  const cards = element("div", { class: "cards" }, playerCard(viewer, "B"), playerCard(viewer, "W"));
  const [occasion, result] = [element("span", { dir: "auto" }), element("b")];
  const summary = element("p", { class: "summary" }, occasion, result);
  const panel = element("div", { part: "players" }, cards, summary, detailsButton, dialog);

  viewer.panels.push({
    update(state, before) {
      const { info, line } = state;
      setText(result, resultOf(viewer, state));
      if (info === before?.info) return;
      const hasPlayers = !viewer.isProblem && (info.blackName || info.whiteName || line.length > 1);
      fill(occasion, [join([info.event ?? info.gameName, !viewer.isProblem && info.date], " · ")]);
      setShown(cards, hasPlayers);
      setShown(detailsButton, detailRows(viewer, state).length);
      setShown(panel, viewer.shows("players") && (hasPlayers || occasion.textContent));
    },
  });
  return panel;
}
