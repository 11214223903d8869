// <sgf-diagram>: still figures that a reader can step through and download.

import { stillOptions } from "../../core/still.js";
import type { Game } from "../../core/types.js";
import { errorPanel, loadingNotice } from "../controls.js";
import type { AnyExtension } from "../extension.js";
import type { Session, View } from "../session.js";
import type { FigureView } from "./figure-view.js";
import { layOutKifu } from "./kifu.js";
import { steppedFigure } from "./stepped-figure.js";

/** Of one text. `game-index` reaches any beyond. */
const MAX_DIAGRAMS = 200;

export function createDiagram(session: Session, extensions: AnyExtension[]): View {
  const root = session.host.shadowRoot as ShadowRoot;
  const first = steppedFigure(session);
  let views: FigureView[] = [];
  let isFollowing = false;

  function connect(isConnected: boolean): void {
    for (const { board } of views) {
      if (isConnected) board.connect();
      else board.disconnect();
    }
  }

  /** What stays is not moved, or it would lose the focus. */
  function show(content: Node[], shown: FigureView[]): void {
    connect(false);
    views = shown;
    for (const child of [...root.children]) if (!content.includes(child) && !child.matches("slot")) child.remove();
    root.append(...content.filter((node) => node.parentNode !== root));
    for (const { board } of views) board.refresh();
    connect(session.host.isConnected);
  }

  function showKifu(game: Game): HTMLElement {
    const [kifu, figures] = layOutKifu(game, session);
    show([kifu], figures);
    return kifu;
  }

  function render(): void {
    const { game, error, file } = session;
    isFollowing = false;
    if (game && session.setting("figures")) {
      const figures = { session, game, root: showKifu(game), replace: showKifu };
      for (const extension of extensions) extension.extendFigures?.(figures);
    } else if (game && file) {
      const { collection } = file;
      const isAll = collection.format === "diagram" && session.setting("gameIndex") === null;
      const figures = Array.from({ length: isAll ? Math.min(collection.length, MAX_DIAGRAMS) : 1 }, (_, index) => {
        const figure = index ? steppedFigure(session) : first;
        figure.show(index ? collection.game(index) : game, stillOptions(session.options));
        return figure.view;
      });
      show(
        figures.map((view) => view.root),
        figures,
      );
      isFollowing = true;
    } else {
      show(error ? [errorPanel(session, session.recordText)] : [], []);
    }
  }

  return {
    render,
    waiting(isSlow) {
      if (isSlow && !root.querySelector(".loading")) root.append(loadingNotice(session));
    },
    forget() {
      isFollowing = false;
    },
    navigated() {
      // The page has moved the game: show where it is now, unless `moves` says what to show.
      if (isFollowing && session.game) first.show(session.game, session.options);
    },
    connected: connect,
    boards: () => views.map(({ board }) => board),
  };
}
