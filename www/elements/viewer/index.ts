// <sgf-viewer>: shows a session with the panels and modes of a list of extensions.
import { fill, setShown } from "../../ui/dom.js";
import { errorPanel, loadingNotice } from "../controls.js";
import type { AnyExtension } from "../extension.js";
import type { View } from "../session.js";
import { includes } from "../staleness.js";
import type { Controller } from "./controller.js";
import { handleKeyDown } from "./keys.js";

export function createViewer(viewer: Controller, extensions: AnyExtension[]): View {
  const { session } = viewer;
  const { card, body, message } = viewer.layout;
  let notice: HTMLElement | undefined;
  card.onkeydown = (event) => handleKeyDown(viewer, event);
  for (const extension of extensions) viewer.use(extension);
  viewer.mode = viewer.createMode("view");
  session.host.shadowRoot?.append(card);

  function showCard(isShown: unknown, isBusy: boolean): void {
    notice?.remove();
    setShown(card, isShown);
    setShown(body, session.game);
    setShown(message, !session.game);
    card.ariaBusy = String(isBusy);
    viewer.arrange();
  }

  return {
    render(stale) {
      const { game, error } = session;
      showCard(game || error, false);
      fill(message, [error && errorPanel(session)]);
      if (includes(stale, "position")) viewer.stop();
      if (includes(stale, "game")) viewer.state = undefined;
      if (game && includes(stale, "position")) viewer.beginMode();
      if (game) viewer.reset();
      viewer.rendered();
    },
    waiting(isSlow) {
      // With no game yet, the card keeps the board's place.
      showCard(true, true);
      if (!session.game) {
        fill(message, []);
        viewer.rendered();
      }
      if (isSlow) notice = card.appendChild(loadingNotice(session));
    },
    forget() {
      viewer.stop();
      viewer.state = undefined;
    },
    boards: () => [viewer.board],
    navigated: () => viewer.state && viewer.update(),
    takeVersion: (input) => viewer.takeVersion(input),
    connected(isConnected) {
      if (isConnected) {
        viewer.board.connect();
        if (viewer.state) viewer.restyle();
        else viewer.rendered();
      } else {
        viewer.board.disconnect();
        viewer.stop();
      }
    },
  };
}
