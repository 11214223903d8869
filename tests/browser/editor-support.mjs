// Opens <sgf-editor> and works its controls.
import { button, menuItem, open } from "./support.mjs";

export const EDITOR_SCRIPT = '<script src="/dist/sgf-editor.js" defer></script>';

export const editor = (sgf, attributes = "") =>
  `<sgf-editor id="v" ${attributes}><script type="text/plain">${sgf}</script></sgf-editor>`;
export const edit = (sgf, attributes, options) => open(editor(sgf, attributes), { head: EDITOR_SCRIPT, ...options });
export const tab = (page, name) => page.getByRole("tab", { name }).click();
export const plain = (sgf) => String(sgf).replace(/FF\[4\]CA\[UTF-8\]|\r?\n(?=[(;]|$)/g, "");
export const textOf = async (page) => plain(await page.evaluate(() => v.value));
export const commentBox = (page) => page.getByRole("textbox", { name: "Comment" });

export async function menu(page, name, item) {
  await button(page, name).click();
  await menuItem(page, item).click();
}
