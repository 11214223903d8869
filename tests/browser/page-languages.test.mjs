// The offline page and an exported page in the reader's language.
import assert from "node:assert/strict";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";
import { languageNames, readLanguage } from "../../scripts/languages.mjs";
import { axeViolations, button, downloadFrom, newPage, open, PHONE, replies } from "./support.mjs";
import {
  command,
  inBar,
  listed,
  OFFLINE,
  play,
  rows,
  upload,
  WIDE,
  waitForGame,
  workbench,
} from "./workbench-support.mjs";

const ja = readLanguage("ja");

/** With no Latin letter that the pages would show. */
const GAMES = {
  "一.sgf": "(;SZ[9]PB[甲]PW[乙]DT[2001];B[cc];W[gg];B[gc])",
  "二.sgf": "(;SZ[9]PB[丙]PW[甲]DT[1999];B[gg];W[cc];B[ee])",
};
const PROBLEMS = {
  "1.sgf": "(;SZ[9]AB[ba]AW[aa];B[ab]C[正解])",
  "2.sgf": "(;SZ[9]AW[ba]AB[aa]PL[W];W[ab]C[正解])",
};
/** Formats, charsets and units, which Japanese writes as English does. */
const NAMES =
  /\b(sgf|gib|ngf|ugf|zip|png|gif|utf|gb|big5|shift_jis|euc-jp|euc-kr|iso|koi8|yyyy|mm|dd|kb|mib|webassembly|enter)\b/gi;

/** Gathers every text and label that the page has from now on, shown or not. The function returned gives those in English. */
async function watchForEnglish(page) {
  await page.evaluate(() => {
    window.texts = new Set();
    const gather = () => {
      const inLibrary = document.querySelector("sgf-library")?.shadowRoot.querySelectorAll("*") ?? [];
      const inPage = document.querySelectorAll("head title, body :not(script, noscript, .language option)");
      for (const target of [...inPage, ...[...inLibrary].filter((part) => part.checkVisibility())]) {
        for (const child of target.childNodes)
          if (child instanceof Text && target.localName !== "style") texts.add(child.data);
        for (const name of ["aria-label", "title", "placeholder", "alt"]) texts.add(target.getAttribute(name) ?? "");
        texts.add(target.validationMessage && target.validity.customError ? target.validationMessage : "");
        for (const part of ["::before", "::after"])
          texts.add(/^"(.*)"$/.exec(getComputedStyle(target, part).content)?.[1] ?? "");
      }
    };
    new MutationObserver(gather).observe(document, {
      subtree: true,
      childList: true,
      characterData: true,
      attributes: true,
    });
    window.gather = gather;
  });
  return async () => {
    const texts = await page.evaluate(() => gather() ?? [...texts]);
    assert.ok(texts.includes(ja.pageSave));
    return texts.filter((text) => /[a-z]{2}/i.test(text.replace(NAMES, "")));
  };
}

const notice = (page, text) => page.locator("#notices", { hasText: text }).waitFor();

async function chooseLanguage(page, name) {
  await (await inBar(page, "#settings .language")).selectOption({ label: name });
  await page.keyboard.press("Escape");
}

/** What both pages can do. It starts with a game on show, and ends with a set of problems. */
async function useRecords(page) {
  await play(page, 0, 8);
  await command(page, "#link");
  await notice(page, ja.pageLinkCopied);
  await command(page, "#picture");
  await downloadFrom(page, () => page.locator("dialog .primary").click());
  await notice(page, "kB");
  await command(page, "#close");
  await page.getByRole("alertdialog").getByText("で試した手は保存されていない").waitFor();
  await button(page, ja.pageCancel).click();
  await page.evaluate(() => (location.hash = "#v=1&sgf=AAAA"));
  await notice(page, ja.pageLinkDamaged);

  await upload(page, PROBLEMS);
  await waitForGame(page, "!game.info.blackName");
  await page.locator("#mode").selectOption("problem");
  await page.locator("#close", { hasText: "この2個のファイルを閉じる" }).waitFor({ state: "attached" });
  await page.evaluate(() => (window.print = () => {}));
  await command(page, "#print");
  await page.locator("#paper h2").first().waitFor({ state: "attached" });
  assert.deepEqual(await page.locator("#paper :is(h2, b)").allTextContents(), [
    "問題2問",
    "1. 黒番",
    "2. 白番",
    "解答",
    "第1問の解答",
    "第2問の解答",
  ]);
}

test("the offline page has no English for a Japanese reader", async () => {
  const page = await workbench(undefined, { ...WIDE, locale: "ja-JP" });
  const english = await watchForEnglish(page);
  await page.getByRole("heading", { name: ja.pageWelcome }).waitFor();
  assert.equal(await page.title(), ja.pageTitle);
  assert.deepEqual(await axeViolations(page), []);

  await upload(page, GAMES);
  await listed(page, "2局");
  await page.locator("[name=text]").fill("丙");
  await listed(page, "2局中1局");
  await page.locator("[name=text]").fill("");
  await page.evaluate(() => document.querySelector("#records > *").game.next());
  await command(page, "#search-position");
  await page.locator("[part=moves] button").first().waitFor();
  await page.locator("[name=area]").fill("?");
  await page.keyboard.press("Enter");
  await page.evaluate(() => gather());
  await page.locator("[name=area]").fill("");
  await button(page, ja.libraryOpeningTree).click();
  await page.locator("#shown-name", { hasText: ja.libraryOpeningTree }).waitFor();
  await rows(page).nth(1).click();
  await page.getByText(ja.libraryTurned).waitFor();
  await button(page, ja.libraryForgetPosition).click();

  await useRecords(page);
  await command(page, "#new-game");
  await page.getByRole("dialog").getByRole("button", { name: ja.close }).click();
  await page.locator("#shown-name", { hasText: ja.offlineNewGame }).waitFor();
  await command(page, "#close-all");
  await page.getByRole("alertdialog").getByRole("button", { name: ja.close }).click();
  await notice(page, "6個のファイルを閉じました。");
  assert.deepEqual(await english(), []);
});

test("an exported page is in its reader's language, not its author's, and has none of the library's words", async () => {
  const author = await workbench(GAMES, { ...WIDE, locale: "ko" });
  const { bytes } = await downloadFrom(author, () => command(author, "#export"));
  assert.doesNotMatch(bytes.toString(), /libraryOpeningTree|Opening tree/);
  // A language is inside as base64, and is the only gzipped JSON there.
  const packed = bytes
    .toString()
    .match(/H4sI[\w+/=]+/g)
    .map((text) => gunzipSync(Buffer.from(text, "base64")).toString());
  const tables = packed.filter((text) => text.startsWith("{")).map((text) => JSON.parse(text));
  assert.ok(tables.length >= 4 && tables.every((table) => table.pageSave && !table.offlineNewGame));
  replies.set("/exported.html", { body: bytes });
  const page = await open("/exported.html", { ...WIDE, locale: "ja" });
  const english = await watchForEnglish(page);
  await button(page, ja.next).waitFor();
  await useRecords(page);
  assert.deepEqual(await english(), []);

  // It exports itself as it came, not as it has been labelled.
  const again = await downloadFrom(page, () => command(page, "#export"));
  replies.set("/again.html", { body: again.bytes });
  const other = await open("/again.html", { ...WIDE, locale: "fi" });
  await button(other, "Save SGF").waitFor();
  assert.equal(await other.locator("html").getAttribute("lang"), "en");
});

test("a chosen language applies at once, is remembered, and gives way to the browser's again", async () => {
  const page = await workbench(GAMES);
  await listed(page, "2 games");
  await play(page, 0, 8);
  await page.evaluate(() => document.querySelector("#records > *").game.goTo("1"));
  await command(page, "#search-position");
  await rows(page).nth(1).click();
  await page.getByText("Result 2 of 2").waitFor();
  await chooseLanguage(page, "日本語");
  await listed(page, "2局");
  await rows(page).getByText(ja.offlineTriedMoves).waitFor();
  await button(page, ja.next).waitFor();
  assert.deepEqual(await (await watchForEnglish(page))(), []);
  assert.equal(await page.evaluate(() => localStorage.getItem("sgf-viewer:language:1")), "ja");

  await page.reload();
  await button(page, ja.pageSave).waitFor();
  await chooseLanguage(page, "English");
  await button(page, "Save SGF").waitFor();
  assert.equal(await page.evaluate(() => localStorage.getItem("sgf-viewer:language:1")), null);
});

test("a language can be chosen where the browser allows no storage", async () => {
  const page = await newPage();
  await page.addInitScript(() => {
    for (const name of ["localStorage", "indexedDB"])
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Refused", "SecurityError");
        },
      });
  });
  await page.goto(OFFLINE);
  await page.getByText("does not let the page store anything").waitFor();
  await chooseLanguage(page, "日本語");
  await page.getByText(ja.offlineNoStorage).waitFor();
  assert.equal(await page.title(), ja.pageTitle);
});

test("the page's language does not change the guess at a charset", async () => {
  const page = await workbench(undefined, { ...WIDE, locale: "zh-CN" });
  await chooseLanguage(page, "한국어");
  const file = Buffer.concat([Buffer.from("(;PB["), Buffer.from([0xc8, 0xfd]), Buffer.from("])")]);
  await upload(page, { "1.sgf": file, "2.sgf": "(;PB[Bo])" });
  await waitForGame(page, "game.info.blackName === '三'");
  await rows(page).getByText("三").waitFor();
});

test("counts have the language's plurals and digit groups", async () => {
  const page = await workbench({ "many.sgf": "(;SZ[9]PB[a])".repeat(1201) });
  await listed(page, "1,201 games");
  assert.equal((await downloadFrom(page, () => button(page, "Save these").click())).name, "1201 games.sgf");
  await page.evaluate(() => {
    SgfViewer.registerLanguage("uk", { libraryCount: { one: "$1 партія", other: "$1 партій" } });
    document.documentElement.lang = "uk";
  });
  await listed(page, "1\\s201 партія");
});

/** The controls that stick out of the window, or whose words stick out of them. */
const overflowing = (page) =>
  page.evaluate(() =>
    [document, document.querySelector("sgf-library").shadowRoot]
      .flatMap((root) => [...root.querySelectorAll("button, select, label, p:not(.unseen), h2, #shown-name *")])
      .filter((control) => control.checkVisibility())
      .filter((control) => {
        const { left, right } = control.getBoundingClientRect();
        const isCut = control.localName !== "select" && control.scrollWidth > control.clientWidth + 1;
        return left < 0 || right > document.documentElement.clientWidth || isCut;
      })
      .map(({ id, textContent }) => id || textContent),
  );

for (const locale of languageNames()) {
  test(`the bars hold their words on a phone: ${locale}`, async () => {
    const page = await workbench(undefined, { ...PHONE, locale });
    const check = async (screen) => {
      assert.deepEqual(await overflowing(page), [], screen);
      assert.equal((await page.locator("header").boundingBox()).height, 49, screen);
    };
    await button(page, readLanguage(locale).pageChooseFiles).waitFor();
    await check("empty");
    await upload(page, GAMES);
    await page.locator("[part=filters] summary").click();
    await check("list");
    await rows(page).first().click();
    await page.locator("#records").waitFor();
    await play(page, 4, 4);
    await page.locator("#shown-name small").waitFor();
    await check("game");
    await page.evaluate(() => document.querySelector("#records > *").game.goTo("1"));
    await page.locator("#more-toggle").click();
    await check("more");
    await command(page, "#search-position");
    await page.locator("[part=moves] button").first().waitFor();
    await check("position");
    await page.locator(".to-games").click();
    await check("hits");
    await rows(page).nth(1).click();
    await page.locator("[part=result]").waitFor();
    await check("hit");
    await page.locator("#mode").selectOption("problem");
    await page.locator("#more-toggle").click();
    await check("drills");
    await page.keyboard.press("Escape");
    await page.locator("#mode").selectOption("edit");
    await page.locator("sgf-editor").waitFor();
    await check("edit");
  });
}
