// Changes that a closing tab has no time to store. IndexedDB drops the writes of a page that is going, so they wait in
// localStorage for the next page to open. This is a stored format.
import type { Changes } from "../exported-page/changes.js";
import type { FileRow } from "./store.js";

const PREFIX = "sgf-viewer:drafts:1:";

/** `stored` is the row that the changes were made from. */
export type Draft = { changes: Changes; isSaved: boolean | undefined; stored: FileRow };

/** No drafts remove the tab's entry. False if the browser refuses. */
export function writeDrafts(tab: string, drafts: Draft[]): boolean {
  try {
    if (drafts.length) localStorage.setItem(PREFIX + tab, JSON.stringify(drafts));
    else localStorage.removeItem(PREFIX + tab);
    return true;
  } catch {
    return false;
  }
}

/** By tab, oldest first. */
export function readDrafts(): [string, Draft[]][] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return keys.sort().map((key) => [key.slice(PREFIX.length), JSON.parse(localStorage.getItem(key) ?? "[]")]);
  } catch {
    return [];
  }
}
