// <sgf-diagram>: still figures that a reader can step through and download.
import { mayHaveReview } from "../../core/game.js";
import { parseSync } from "../../core/parse.js";
import { loadReview } from "../../core/review-part.js";
import { stillOptions } from "../../core/still.js";
import type { Game } from "../../core/types.js";
import { addMessages } from "../../ui/languages/index.js";
import { errorPanel, loadingNotice } from "../controls.js";
import type { Session, View } from "../session.js";
import type { FigureView } from "./figure-view.js";
import { layOutKifu } from "./kifu.js";
import { steppedFigure } from "./stepped-figure.js";

/** Of one text. `game-index` reaches any beyond. */
const MOST_DIAGRAMS = 200;

export function createDiagram(session: Session): View {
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

  /** `plain` is the game without its analysis. */
  function render(plain?: Game): void {
    const { game, error, file } = session;
    let content: Node[] = [];
    connect(false);
    views = [];
    isFollowing = false;
    if (game && session.setting("figures")) {
      [content[0], views] = layOutKifu(plain ?? game, session);
      // Without that part, the figures stand as they are.
      if (!plain && mayHaveReview(game)) {
        loadReview()
          .then((part) => {
            addMessages(part.messages);
            part.addToKifu(content[0] as Node, game, session, (sgf) => render(parseSync(sgf).game()));
          })
          .catch(() => {});
      }
    } else if (game && file) {
      const { collection } = file;
      const isAll = collection.format === "diagram" && session.setting("gameIndex") === null;
      views = Array.from({ length: isAll ? Math.min(collection.length, MOST_DIAGRAMS) : 1 }, (_, index) => {
        const figure = index ? steppedFigure(session) : first;
        figure.show(index ? collection.game(index) : game, stillOptions(session.options));
        return figure.view;
      });
      content = views.map((view) => view.root);
      isFollowing = true;
    } else if (error) {
      content = [errorPanel(session, session.recordText)];
    }
    // What stays is not moved, or it would lose the focus.
    for (const child of [...root.children]) if (!content.includes(child) && !child.matches("slot")) child.remove();
    root.append(...content.filter((node) => node.parentNode !== root));
    for (const { board } of views) board.refresh();
    connect(session.host.isConnected);
  }

  return {
    render: () => render(),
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
  };
}
