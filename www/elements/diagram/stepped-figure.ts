// A figure with the buttons that step through its moves and download it.

import { stillFigure } from "../../core/figure.js";
import type { FigureOptions, Game } from "../../core/types.js";
import { drawPendingBoards } from "../../ui/board/board.js";
import { element, setShown, setText } from "../../ui/dom.js";
import { download, fileName, SGF_TYPE } from "../../ui/download.js";
import { ICONS } from "../../ui/icons.js";
import { hear } from "../../ui/sound/index.js";
import { Labels } from "../controls.js";
import type { Session } from "../session.js";
import { boardWords } from "../words.js";
import { FigureView } from "./figure-view.js";

export type SteppedFigure = { view: FigureView; show(game: Game, options: FigureOptions): void };

export function steppedFigure(session: Session): SteppedFigure {
  const labels = new Labels(session);
  const view = new FigureView(session);
  const counter = element("span", { role: "status" });
  let stepBy = (_count: number) => {};
  let save = () => {};
  let search = async () => {};
  const searchButton = labels.iconButton(ICONS.search, "searchPosition", () => search());
  const previous = labels.iconButton(ICONS.previous, "previous", () => stepBy(-1));
  const next = labels.iconButton(ICONS.next, "next", () => stepBy(1));
  const saveButton = labels.iconButton(
    ICONS.download,
    (t) => t("save", "SGF"),
    () => save(),
  );
  view.caption.append(element("div", { part: "controls" }, previous, next, counter, searchButton, saveButton));
  view.root.onkeydown = (event) => {
    const count = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!count || event.altKey || event.metaKey) return;
    event.preventDefault();
    stepBy(count);
  };

  function show(game: Game, options: FigureOptions): void {
    const figureAt = (moves?: number) => stillFigure(game, options, boardWords(session.translate), moves);
    const whole = figureAt();
    /** How many of the figure's moves are played. One past the last is the whole figure, as printed. */
    let step = whole.moves + 1;
    // The steps form a ring: the whole figure, no moves, one move, and so on.
    stepBy = (count) => {
      if (!whole.moves || !session.game) return;
      const steps = whole.moves + 2;
      step = step === steps - 1 && count < 0 ? whole.moves - 1 : (step + count + steps) % steps;
      const isWhole = step === steps - 1;
      const figure = isWhole ? whole : figureAt(step);
      if (session.setting("sound")) hear(figure, count > 0 && step > 0 && !isWhole && view.board.figure);
      view.show(figure, whole);
      setText(counter, isWhole ? "" : `${step}/${whole.moves}`);
      drawPendingBoards();
    };
    save = () => download(`${fileName(game.info)}.sgf`, game.toSGF(), SGF_TYPE);
    search = async () => {
      // The whole figure still has the stones that were taken.
      const figure = figureAt(Math.min(step, whole.moves));
      (await import("../search-from.js")).sendToLibrary(session.host, figure, game.position.toPlay);
    };
    setShown(searchButton, session.setting("library"));
    labels.refresh();
    setText(counter, "");
    for (const button of [previous, next]) setShown(button, whole.moves);
    if (session.setting("sound")) hear(whole);
    view.show(whole);
  }

  return { view, show };
}
