// What all the custom elements do alike, whether or not they have a record.
import { look } from "#wasm/constants.js";
import { attributeName, type SettingName } from "./settings.js";
import css from "./style.css";
import type { SgfEvents } from "./types.js";

const colours = Object.entries({ wood: look.WOOD, dark: look.DARK, print: look.PRINT }).map(
  ([theme, [board, line, black, white]]) =>
    `--${theme}-board:${board};--${theme}-line:${line};--${theme}-black:${black};--${theme}-white:${white};`,
);

export const SHARED_CSS = `:host{${colours.join("")}}${css}`;

/** A property that was set before the element was upgraded hides its accessor. This sets it again, through that. */
export function upgradeProperties(element: HTMLElement, names: string[]): void {
  for (const name of names.filter((name) => Object.hasOwn(element, name))) {
    const value = Reflect.get(element, name);
    Reflect.deleteProperty(element, name);
    Reflect.set(element, name, value);
  }
}

export function setAttributeOf(host: HTMLElement, name: SettingName, value: string | null | undefined): void {
  if (value == null) host.removeAttribute(attributeName(name));
  else host.setAttribute(attributeName(name), value);
}

/** False if the page cancelled it. */
export function emit<Type extends keyof SgfEvents>(
  host: HTMLElement,
  type: Type,
  detail: SgfEvents[Type]["detail"],
): boolean {
  const cancelable = type === "sgf-point";
  return host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true, cancelable }));
}
