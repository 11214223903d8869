// What the tests of dist/offline.html share. It is opened from disk.
import { button, downloadFrom, newPage, spot } from "./support.mjs";

export const OFFLINE = new URL("../../dist/offline.html", import.meta.url).href;
export const WIDE = { viewport: { width: 1300, height: 800 } };

export const GAMES = {
  "a.sgf": "(;SZ[9]PB[Ada Pebble]PW[Bo]DT[2001]RE[B+R];B[cc];W[gg];B[gc])",
  "b.sgf": "(;SZ[9];PB[Çelik]PW[Ada Pebble]DT[1999]RE[W+R];B[gg];W[cc];B[ee])",
  "c.sgf": "(;SZ[9]PB[Dee]DT[2005];B[ee];W[cc])",
};

export const SHOWN = "document.querySelector('#records > *')";
export const waitForGame = (page, condition) =>
  page.waitForFunction(`(({ game }) => game && ${condition})(${SHOWN} ?? {})`);
export const upload = (page, files) =>
  page
    .locator("#picker")
    .setInputFiles(
      Object.entries(files).map(([name, text]) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) })),
    );
export const rows = (page) => page.getByRole("listbox").getByRole("option");
export const listed = (page, text) => page.locator("#found", { hasText: new RegExp(`^${text}$`) }).waitFor();

/** A control of the page's bar, by its id or its words, once any menu that it is in has been opened. */
export async function inBar(page, name) {
  const bar = page.locator("header");
  const byWords = () =>
    bar.getByRole("button", { name, exact: true, includeHidden: true }).or(bar.getByLabel(new RegExp(`^\\s*${name}`)));
  const control = name.startsWith("#") ? bar.locator(name) : byWords().and(bar.locator("button, select, input"));
  const menu = await control.evaluate((control) => control.closest("[popover]:not(:popover-open)")?.id);
  if (menu) await bar.locator(`[popovertarget=${menu}]`).click();
  return control;
}

export const command = async (page, name) => (await inBar(page, name)).click();

export async function workbench(files, options = WIDE) {
  const page = await newPage(options);
  await page.goto(OFFLINE);
  if (files) await upload(page, files);
  if (files) await waitForGame(page, "true");
  return page;
}

export async function play(page, x, y) {
  const place = await spot(page, x, y, { id: "records" });
  await page.mouse.click(place.x, place.y);
}

/** Once the store has what is expected. */
export async function stored(page, table, condition) {
  await page.waitForFunction(`new Promise((done) => {
    const request = indexedDB.open("sgf-viewer-workbench");
    request.onsuccess = () => {
      const rows = request.result.transaction("${table}").objectStore("${table}").getAll();
      rows.onsuccess = () => { request.result.close(); done(${condition}.test(JSON.stringify(rows.result))); };
    };
  }).then((isThere) => (window.isStored = isThere)) && window.isStored`);
}

export async function reload(page, table, condition) {
  await stored(page, table, condition);
  await page.reload();
}

export async function comment(page, text) {
  await page.getByLabel("Mode").selectOption("edit");
  await page.getByRole("textbox", { name: "Comment" }).fill(text);
  await page.getByText("not saved").waitFor();
}

export const saved = async (page, name = "Save SGF") =>
  String((await downloadFrom(page, () => button(page, name).first().click())).bytes).replaceAll("\n", "");
