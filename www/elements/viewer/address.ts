// `#name:57` sends the viewer with that id to a move, and `#name:30_2_5` to a path: from a link, or the page's address.
import { goToStart } from "../../core/start.js";
import type { SgfViewerElement } from "../types.js";

/** The viewers that the page's address has had its say about. */
const opened = new WeakSet<EventTarget>();

/** With `only`, other viewers stay where they are. */
function follow(hash: string, only?: EventTarget): void {
  try {
    const [, id = "", place = ""] = /^#(.+):([\d_]+|last)$/.exec(decodeURIComponent(hash)) ?? [];
    const viewer = document.getElementById(id) as SgfViewerElement | null;
    if (!viewer?.matches("sgf-viewer") || (only && only !== viewer)) return;
    viewer.scrollIntoView({ block: "nearest" });
    if (!viewer.game) return;
    const isPath = place.includes("_");
    if (!isPath) viewer.game.toMainLine();
    goToStart(viewer.game, isPath ? { path: place } : { move: place });
  } catch {
    // An address that leads nowhere leaves the reader where they are, as one with an unknown anchor does.
  }
}

export function followAddresses(): void {
  const withoutHash = ({ href }: { href: string }) => href.split("#")[0];
  addEventListener("hashchange", () => follow(location.hash));
  addEventListener("sgf-load", ({ target }) => {
    if (target && !opened.has(target) && opened.add(target)) follow(location.hash, target);
  });
  // A second click on a link changes no address, and a site's router may keep the click to itself.
  const onClick = ({ target, ctrlKey, metaKey }: MouseEvent) => {
    const link = (target as Element).closest?.("a");
    if (link?.hash && !ctrlKey && !metaKey && withoutHash(link) === withoutHash(location))
      // After the browser has noted where the reader was, for Back.
      setTimeout(follow, 0, link.hash);
  };
  addEventListener("click", onClick, true);
}
