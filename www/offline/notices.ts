// What the page tells the reader: progress, results and failures.
import { element, setShown } from "../page/dom.js";

export function byId<Type extends HTMLElement = HTMLElement>(id: string): Type {
  return document.getElementById(id) as Type;
}

export function clearNotices(): void {
  byId("notices").replaceChildren();
}

export function notify(text: string, kind: "done" | "failed" = "done", ...extra: Node[]): void {
  const dismiss = element("button", { type: "button", "aria-label": "Dismiss" }, "×");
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
export function showProgress(text = "", fraction?: number): void {
  const bar = byId("progress").querySelector("progress") as HTMLProgressElement;
  setShown(byId("progress"), text);
  byId("progress-text").textContent = text;
  if (fraction === undefined) bar.removeAttribute("value");
  else bar.value = fraction;
}
