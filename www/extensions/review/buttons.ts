import { button } from "../../elements/controls.js";
import { element } from "../../ui/dom.js";
import { ICONS, icon } from "../../ui/icons.js";

const OUTLINES = {
  previous: ICONS.previous,
  next: ICONS.next,
  candidates: "M8 4a4 4 0 1 0 .1 0M17 8a3 3 0 1 0 .1 0M11 16a2.4 2.4 0 1 0 .1 0",
  territory: "M5 5h5v5H5zM14 14h5v5h-5zM15.5 6.5h2v2h-2zM6.5 15.5h2v2h-2z",
  summary: "M5 20v-7M12 20V5M19 20V9",
};

export function iconButton(name: keyof typeof OUTLINES, label: string, action: () => void): HTMLButtonElement {
  const created = button(action, "icon", icon(OUTLINES[name]));
  created.ariaLabel = created.title = label;
  return created;
}

/** The style sheet shows its label where there is room. */
export function labelledButton(name: keyof typeof OUTLINES, label: string, action: () => void): HTMLButtonElement {
  const created = iconButton(name, label, action);
  created.append(element("span", {}, label));
  return created;
}
