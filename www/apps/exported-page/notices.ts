// What the page tells the reader: progress, results and failures.

import { element, setShown } from "../../ui/dom.js";
import { formatNumber, t } from "./language.js";

export function byId<Type extends HTMLElement = HTMLElement>(id: string): Type {
  return document.getElementById(id) as Type;
}

/** Does what the reader asked for, in place of the last messages. */
export async function attempt(action: () => unknown): Promise<void> {
  byId("notices").replaceChildren();
  try {
    await action();
  } catch (error) {
    showProgress();
    if ((error as { code?: string }).code !== "aborted") notify((error as Error).message, "failed");
  }
}

const MOST_LISTED = 500;

/** One notice for any number of files, each given as its name and the cause. */
export function notifyOfFailures(failures: string[]): void {
  const first = failures[0];
  const { length } = failures;
  if (first && length === 1) notify(first, "failed");
  if (length < 2) return;
  const items = failures.slice(0, MOST_LISTED).map((text) => element("li", {}, text));
  if (length > MOST_LISTED) items.push(element("li", {}, t("pageMoreFailures", formatNumber(length - MOST_LISTED))));
  notify(t("pageFailures", formatNumber(length)), "failed", element("ul", { tabindex: 0 }, ...items));
}

export function notify(text: string, kind: "done" | "failed" = "done", ...extra: Node[]): void {
  const dismiss = element("button", { type: "button", "aria-label": t("pageDismiss") }, "×");
  const notice = element(
    "div",
    { class: kind, role: kind === "failed" ? "alert" : "status" },
    element("span", {}, text),
    ...extra,
    dismiss,
  );
  dismiss.onclick = () => notice.remove();
  byId("notices").append(notice);
  if (kind === "done" && !extra.length) setTimeout(() => notice.remove(), 8000);
}

/** With no fraction, the bar just shows that work is going on. With no text, it goes. */
export function showProgress(text = "", fraction?: number, stop?: AbortController): void {
  setShown(byId("progress-cancel"), stop);
  byId("progress-cancel").onclick = () => stop?.abort();
  const bar = byId("progress").querySelector("progress") as HTMLProgressElement;
  setShown(byId("progress"), text);
  byId("progress-text").textContent = text;
  if (fraction === undefined) bar.removeAttribute("value");
  else bar.value = fraction;
}
