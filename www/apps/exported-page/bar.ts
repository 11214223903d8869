// What does not fit in the bar goes into the panel under “More”, from the last one back.

import { currentRecordEvents } from "./current-record.js";
import { onLanguageChange } from "./language.js";
import { byId } from "./notices.js";

/** A wider window keeps the buttons in view, in a second row if need be. A phone needs the height for the board. */
const WIDEST_PHONE = 700;

export function arrangeBar(): void {
  const inBar = byId("buttons");
  const overflow = byId("overflow");
  const open = byId("open");
  const more = byId("more");
  const header = document.querySelector("header") as HTMLElement;
  const controls = [...inBar.children] as HTMLElement[];
  const parts = [...controls, ...header.children];
  let arrangedFor = "";

  function arrange(): void {
    // On a phone, `innerWidth` grows with whatever overflows.
    const { clientWidth, clientHeight } = document.documentElement;
    const state = `${clientWidth} ${clientHeight <= 500} ${parts.map((part) => getComputedStyle(part).display === "none")}`;
    if (state === arrangedFor) return;
    arrangedFor = state;
    if (overflow.contains(open)) header.prepend(open);
    inBar.append(...overflow.children);
    header.classList.remove("wrapping");
    const isPhone = clientWidth <= WIDEST_PHONE || clientHeight <= 500;
    for (const control of controls.toReversed()) {
      const mayGo = isPhone || !control.matches("button");
      if (mayGo && header.scrollWidth > header.clientWidth) overflow.prepend(control);
    }
    // In a language of long words, even that may not be enough.
    const canOpenGo = isPhone && byId("more-toggle").checkVisibility();
    if (canOpenGo && header.scrollWidth > header.clientWidth) overflow.prepend(open);
    header.classList.toggle("wrapping", !isPhone && header.scrollWidth > header.clientWidth);
  }

  addEventListener("resize", arrange);
  currentRecordEvents.addEventListener("change", arrange);
  onLanguageChange(() => {
    arrangedFor = "";
    arrange();
  });
  // The body's attributes show and hide parts of the bar.
  new MutationObserver(arrange).observe(document.body, { attributes: true });
  // Before the button acts, so that a dialog which it opens gives the focus back to the bar.
  more.addEventListener("click", ({ target }) => (target as Element).closest("button") && more.hidePopover(), true);
}
