// Words for a screen reader alone.
import { element, setText } from "./dom.js";

export function createAnnouncer(): HTMLElement {
  return element("div", { class: "unseen", role: "status" });
}

export function announce(announcer: HTMLElement, text: string): void {
  // A screen reader is silent about text that has not changed.
  setText(announcer, text === announcer.textContent ? `${text}\u00a0` : text);
}
