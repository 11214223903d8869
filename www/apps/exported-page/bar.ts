// The bar: its menus, and the name of the record on show.
import { element, fill } from "../../ui/dom.js";
import { currentRecord, currentRecordEvents } from "./current-record.js";
import { onLanguageChange, t } from "./language.js";
import { byId } from "./notices.js";
import { isUnsaved } from "./record.js";

const NARROW = "(width < 860px)";

const openMenu = () => document.querySelector<HTMLElement>("header :popover-open");

export const closeMenu = () => openMenu()?.hidePopover();

let shownName = "";

function showName(): void {
  const record = currentRecord();
  const file = record?.place.file;
  const name = (file === record?.file ? record?.name : file?.name) ?? "";
  const mark = file && isUnsaved(file) ? t("pageNotSaved") : "";
  if (shownName === `${name}\n${mark}`) return;
  shownName = `${name}\n${mark}`;
  // Its folders would take the room of what tells it from the others.
  const label = element("span", { dir: "auto", title: name }, name.replace(/^.*\/(?=.*\.\w{2,4}$)/, ""));
  fill(byId("shown-name"), [label, mark && element("small", {}, mark)]);
}

/** A narrow bar has no room for several menus, or for buttons. */
function gatherWhenNarrow(header: HTMLElement): void {
  const narrow = matchMedia(NARROW);
  const groups = [byId("quick"), ...header.querySelectorAll("section")].map((group) => {
    const home = document.createComment("");
    group.before(home);
    return { group, home };
  });
  function arrange(): void {
    closeMenu();
    header.classList.toggle("compact", narrow.matches);
    for (const { group, home } of groups) {
      if (narrow.matches) byId("more").append(group);
      else home.after(group);
    }
  }
  narrow.onchange = arrange;
  arrange();
}

/** The arrows open a menu, and move through it. A list keeps them for its own choices. */
function moveFocus(event: KeyboardEvent): void {
  const target = event.target as HTMLButtonElement;
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  const menu = (target.popoverTargetElement as HTMLElement | null) ?? target.closest<HTMLElement>("[popover]");
  if (!step || !menu || target.matches("select")) return;
  event.preventDefault();
  if (menu !== openMenu()) target.click();
  const items = [...menu.querySelectorAll<HTMLElement>("button,select,input")].filter((item) => item.checkVisibility());
  const at = items.indexOf(target);
  items.at(at < 0 && step < 0 ? -1 : (at + step) % items.length)?.focus();
}

export function startBar(): void {
  const header = document.querySelector("header") as HTMLElement;
  gatherWhenNarrow(header);
  currentRecordEvents.addEventListener("change", showName);
  onLanguageChange(showName);
  header.addEventListener("keydown", moveFocus);
  for (const toggle of header.querySelectorAll<HTMLButtonElement>("[popovertarget]")) {
    const menu = toggle.popoverTargetElement as HTMLElement;
    menu.onbeforetoggle = () => menu.style.setProperty("--left", `${toggle.getBoundingClientRect().left}px`);
    // Before the button acts, so that a dialog which it opens gives the focus back to the bar.
    menu.addEventListener("click", ({ target }) => (target as Element).closest("button") && menu.hidePopover(), true);
    menu.addEventListener("focusout", ({ relatedTarget }) => {
      if (relatedTarget && relatedTarget !== toggle && !menu.contains(relatedTarget as Node)) menu.togglePopover(false);
    });
  }
}
