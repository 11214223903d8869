// A reader's presses on a poster, kept in the page until there is a board. The loader has its own copy of this.

/** A control's name, or a place on the board, in widths of the board from its top left corner. */
export type Press = string | { x: number; y: number };

const notedPresses = (poster: HTMLElement): Press[] => JSON.parse(poster.dataset.presses ?? "[]");

/** A click listener, for the page or for one element. */
export function notePress(event: MouseEvent): void {
  const target = event.target as Element;
  const poster = target.closest?.<HTMLElement>("sgf-viewer > [data-holds-place]");
  const control = poster && target.closest<HTMLElement>("[data-control]")?.dataset.control;
  const board = poster && target.closest("svg")?.getBoundingClientRect();
  const press =
    control ?? (board && { x: (event.clientX - board.x) / board.width, y: (event.clientY - board.y) / board.width });
  if (!poster || !press || event.defaultPrevented) return;
  event.preventDefault();
  poster.dataset.presses = JSON.stringify([...notedPresses(poster), press]);
}

/** Before any script ran, each press opened a `<details>`. Their order is not known, so jumps go before steps. */
export function takePresses(poster: HTMLElement): Press[] {
  const presses = notedPresses(poster);
  const earlier = ["first", "last", "next", "previous"].flatMap((name) =>
    Array.from(poster.querySelectorAll(`[data-control=${name}] [open]`), () => name),
  );
  // The page may copy the element, or store it.
  delete poster.dataset.presses;
  for (const details of poster.querySelectorAll("[data-control] [open]")) details.removeAttribute("open");
  return [...earlier, ...presses];
}
