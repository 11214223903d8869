// Showing a later version without disturbing the reader.
import type { Game } from "../../core/types.js";
import type { Controller, State } from "../../elements/viewer/controller.js";
import { setText } from "../../ui/dom.js";
import type { RelayKey } from "./messages.js";

/** A panel that makes its buttons anew gives the focus away. Returns what gives it back. */
function holdFocus({ session: { host } }: Controller<RelayKey>): () => void {
  const focused = host.shadowRoot?.activeElement;
  const parent = focused?.parentElement;
  if (!focused || !parent) return () => {};
  const index = [...parent.children].indexOf(focused);
  return () => {
    const successor = focused.isConnected ? focused : parent.children[index];
    (successor as HTMLElement | undefined)?.focus({ preventScroll: true });
  };
}

/** The game has taken the version, and `path` is where its cursor was before. */
export function showRevision(viewer: Controller<RelayKey>, game: Game, path: string, isChanged: boolean): void {
  const { revision } = viewer.state as State;
  const hasFocus = viewer.session.host.matches(":focus-within");
  const restoreFocus = holdFocus(viewer);
  viewer.isRevising = true;
  try {
    // The crop and the style of variations depend on the record.
    if (isChanged) viewer.renewReading();
    for (const hooks of viewer.hooks) hooks.revised?.();
    if (game.path !== path) game.dispatchEvent(new Event("navigate"));
    else if (isChanged) viewer.update();
    viewer.rendered();
  } finally {
    viewer.isRevising = false;
  }
  if (viewer.focusClickRevision === revision) viewer.focusClickRevision = viewer.state?.revision;
  // Six boards would all speak at once.
  if (!hasFocus) setText(viewer.announcer, "");
  restoreFocus();
  viewer.session.commit();
}
