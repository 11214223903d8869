// A menu button, as in ARIA's pattern: the focus goes into the menu, its keys stay there, and the focus comes back.
import { element, fill } from "./dom.js";

/** With `isChecked`, it is a switch. With `value`, it shows what each press changes, and the menu stays open. */
export type MenuItem = { text: string; action(): unknown; isChecked?: boolean; value?: () => string };

/** The menu must be put in the page. `items` is asked each time that it opens. */
export function attachMenu(toggle: HTMLButtonElement, items: () => MenuItem[]): { menu: HTMLElement; dismiss(): void } {
  const menu = element("div", { popover: "", class: "menu", role: "menu" });
  let rows: HTMLElement[] = [];
  let whileOpen: AbortController | undefined;

  function closed(): void {
    toggle.ariaExpanded = "false";
    whileOpen?.abort();
  }

  /** Also for a menu that was taken out of the page while open, which no event reports. */
  function dismiss(): void {
    if (menu.matches(":popover-open")) menu.hidePopover();
    closed();
  }

  function close(): void {
    dismiss();
    toggle.focus({ preventScroll: true });
  }

  function row({ text, action, isChecked, value }: MenuItem): HTMLElement {
    const role = isChecked === undefined ? "menuitem" : "menuitemcheckbox";
    const shown = value && element("span", { "aria-live": "polite" }, value());
    const created = element("button", { type: "button", role, tabindex: -1 }, text, shown);
    if (isChecked !== undefined) created.ariaChecked = String(isChecked);
    created.onclick = () => {
      if (!shown) close();
      action();
      if (shown) shown.textContent = value();
    };
    return created;
  }

  /** Beside its button, on the side that has more room. */
  function place(): void {
    const { top, bottom, left, right } = toggle.getBoundingClientRect();
    if (menu.matches(":popover-open") && (bottom < 0 || top > innerHeight)) close();
    const gap = document.documentElement.clientWidth - right;
    const opensUp = top > innerHeight - bottom;
    const [start, end] = left < gap ? [`${left}px`, "auto"] : ["auto", `${gap}px`];
    menu.style.inset = opensUp ? `auto ${end} ${innerHeight - top}px ${start}` : `${bottom}px ${end} auto ${start}`;
    menu.style.maxHeight = `${(opensUp ? top : innerHeight - bottom) - 8}px`;
  }

  toggle.popoverTargetElement = menu;
  toggle.ariaHasPopup = "menu";
  closed();
  toggle.onkeydown = (event) => {
    if (event.key !== "ArrowDown" && event.key !== "ArrowUp") return;
    event.preventDefault();
    menu.showPopover();
    rows.at(event.key === "ArrowUp" ? -1 : 0)?.focus();
  };
  menu.onbeforetoggle = ({ newState }) => {
    if (newState !== "open") return closed();
    toggle.ariaExpanded = "true";
    menu.ariaLabel = toggle.ariaLabel;
    rows = items().map(row);
    rows[0]?.setAttribute("autofocus", "");
    fill(menu, rows);
    place();
    whileOpen = new AbortController();
    // Capturing, to hear of any box that scrolls around the viewer.
    for (const type of ["scroll", "resize"]) addEventListener(type, place, { capture: true, signal: whileOpen.signal });
  };
  menu.onkeydown = (event) => {
    const { key } = event;
    const at = rows.indexOf(event.target as HTMLElement);
    const after = [...rows.slice(at + 1), ...rows];
    const typed = /^\S$/u.test(key) && after.find((row) => row.textContent.toLowerCase().startsWith(key.toLowerCase()));
    const target = { ArrowDown: after[0], ArrowUp: rows.at(at - 1), Home: rows[0], End: rows.at(-1) }[key] ?? typed;
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    // Tab then moves on from the button.
    if (key === "Escape" || key === "Tab") close();
    if (target) target.focus();
    if (target || key === "Escape") event.preventDefault();
  };
  return { menu, dismiss };
}
