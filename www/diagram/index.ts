// <sgf-diagram>: a still figure that a reader can step through and download.
import { drawPendingBoards } from "../board/board.js";
import { stillFigure } from "../core/figure.js";
import type { StillFigure } from "../core/plain.js";
import { stillOptions } from "../core/start.js";
import type { FigureOptions, Game } from "../core/types.js";
import { errorPanel, Labels, loadingNotice } from "../elements/controls.js";
import type { Session, View } from "../elements/session.js";
import { boardWords } from "../elements/words.js";
import { element, setShown, setText } from "../page/dom.js";
import { download, fileName, SGF_TYPE } from "../page/download.js";
import { FigureView } from "./figure-view.js";
import { layOutKifu } from "./kifu.js";

export function createDiagram(session: Session): View {
  const root = session.host.shadowRoot as ShadowRoot;
  const labels = new Labels(session);
  const single = new FigureView(session);
  const counter = element("span", { role: "status" });
  const previous = labels.iconButton("previous", "previous", () => stepBy(-1));
  const next = labels.iconButton("next", "next", () => stepBy(1));
  const save = () => download(`${fileName((session.game as Game).info)}.sgf`, (session.game as Game).toSGF(), SGF_TYPE);
  single.caption.append(
    element("div", { part: "controls" }, previous, next, counter, labels.iconButton("download", "save", save, "SGF")),
  );
  let views: FigureView[] = [];
  let options: FigureOptions = {};
  let whole: StillFigure | undefined;
  /** How many of the figure's moves are played. One past the last is the whole figure, as printed. */
  let step = 0;

  const figureAt = (moves?: number) => stillFigure(session.game as Game, options, boardWords(session.translate), moves);

  /** The steps form a ring: the whole figure, no moves, one move, and so on. */
  function stepBy(count: number): void {
    if (!whole?.moves) return;
    const steps = whole.moves + 2;
    step = step === steps - 1 && count < 0 ? whole.moves - 1 : (step + count + steps) % steps;
    const isWhole = step === steps - 1;
    single.show(isWhole ? whole : figureAt(step), whole);
    setText(counter, isWhole ? "" : `${step}/${whole.moves}`);
    drawPendingBoards();
  }

  function showSingle(): void {
    whole = figureAt();
    step = whole.moves + 1;
    setText(counter, "");
    for (const button of [previous, next]) setShown(button, whole.moves);
    single.show(whole);
  }

  function connect(isConnected: boolean): void {
    for (const { board } of views) {
      if (isConnected) board.connect();
      else board.disconnect();
    }
  }

  single.root.onkeydown = (event) => {
    const count = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!count || event.altKey || event.metaKey) return;
    event.preventDefault();
    stepBy(count);
  };

  function render(): void {
    const { game, error } = session;
    let content: Node | undefined;
    connect(false);
    views = [];
    labels.refresh();
    if (game && session.setting("figures")) {
      [content, views] = layOutKifu(game, session);
    } else if (game) {
      options = stillOptions(session.options);
      showSingle();
      [content, views] = [single.root, [single]];
    } else if (error) {
      content = errorPanel(session, session.origin.text);
    }
    if (root.lastChild !== content || root.firstChild !== content) root.replaceChildren(...(content ? [content] : []));
    for (const { board } of views) board.refresh();
    connect(session.host.isConnected);
  }

  return {
    render,
    waiting(isSlow) {
      if (isSlow && !root.querySelector(".loading")) root.append(loadingNotice(session));
    },
    forget() {
      whole = undefined;
    },
    navigated() {
      if (!whole || session.setting("figures")) return;
      // The page has moved the game: show where it is now, unless `moves` says what to show.
      options = session.options;
      showSingle();
    },
    connected: connect,
  };
}
