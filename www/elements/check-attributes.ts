import { attributeName, type SettingName, strayWords } from "./settings.js";

/** Beside those that are properties of every element. */
const USUAL = /^(class|name|tabindex|v-pre|data-|aria-)/;

/** Warns in the console of an author's mistakes. The words for them are fetched only if there may be one. */
export function checkAttributes(host: Element, settings: SettingName[]): void {
  const isDoubtful = ({ name, value }: Attr) => {
    const setting = settings.find((setting) => attributeName(setting) === name);
    if (!setting) return !(name in HTMLElement.prototype || USUAL.test(name));
    return (name === "variations" && !host.hasAttribute("figures")) || strayWords(setting, value).length;
  };
  if (![...host.attributes].some(isDoubtful)) return;
  // The board shows without it.
  import("./mistakes.js").then(({ warnOfMistakes }) => warnOfMistakes(host, settings)).catch(() => {});
}
