// What a tap brings up is under the finger when the second tap of a double tap lands, and must not take it.

const DOUBLE_TAP_MILLISECONDS = 500;

/**
 * `reach` says, of what was tapped, how many pixels away a second tap is still the same one; 0 leaves it alone. A tap
 * anywhere else counts at once, however soon it comes.
 */
export function ignoreSecondTaps(root: HTMLElement, reach: (target: Element) => number): void {
  let first: MouseEvent | undefined;
  let radius = 0;
  let isSecond = false;

  const isSoon = (event: Event) => radius > 0 && event.timeStamp - (first as Event).timeStamp < DOUBLE_TAP_MILLISECONDS;
  const listen = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ) => root.addEventListener(type, listener, true);

  function ignore(event: Event): void {
    event.preventDefault();
    event.stopPropagation();
  }

  // Not every browser counts taps, as they all do clicks.
  listen("pointerdown", (event) => {
    const { x, y } = first ?? event;
    isSecond = event.pointerType !== "mouse" && isSoon(event) && Math.hypot(event.x - x, event.y - y) < radius;
  });
  listen("mousedown", (event) => {
    isSecond ||= event.detail > 1 && isSoon(event);
    if (isSecond) ignore(event);
  });
  // A slider moves with no click.
  listen("input", (event) => isSecond && isSoon(event) && ignore(event));
  listen("click", (event) => {
    // A key made this one.
    if (!event.detail) return;
    if (isSecond) ignore(event);
    else [first, radius] = [event, reach(event.target as Element)];
    isSecond = false;
  });
}
