// How a language arrives, and how its messages take numbers.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { languageNames, readLanguage } from "../../scripts/languages.mjs";
import {
  button,
  clickPoint,
  downloadFrom,
  menuItem,
  newPage,
  open,
  pageOf,
  replies,
  requests,
  SMALL_GAME,
  server,
  settled,
  viewer,
} from "./support.mjs";

const HEADS = {
  "the loader": '<script type="module" src="/dist/auto.js"></script>',
  "the npm import": '<script type="module" src="/dist/index.js"></script>',
};
const tableChunks = readdirSync("dist/chunks").filter((name) =>
  /boardHelp:.*reviewGraph:/s.test(readFileSync(`dist/chunks/${name}`, "utf8")),
);
const isTable = (url) => tableChunks.some((name) => String(url).endsWith(name));
const resultOf = (page) => page.locator("#v .summary b").textContent();

/** Every name that the button for the next move has had when a frame was drawn. */
const WATCH = `<script>
  window.names = new Set();
  (function look() {
    const name = document.querySelector("#v")?.shadowRoot?.querySelector("[name=next]")?.title;
    if (name) names.add(name);
    requestAnimationFrame(look);
  })();
</script>`;

for (const [way, head] of Object.entries(HEADS)) {
  test(`${way} fetches only the languages in use, and shows no English while one is on its way`, async () => {
    requests.length = 0;
    await button(await open(viewer(SMALL_GAME), { head }), "Next move").waitFor();
    assert.deepEqual(requests.filter(isTable), []);

    const page = await newPage();
    const nextRequest = () => new Promise((resolve) => page.route(isTable, resolve, { times: 1 }));
    const frames = () =>
      page.evaluate(async () => {
        for (let count = 0; count < 40; count++) await new Promise(requestAnimationFrame);
      });
    replies.set("/ja.html", { body: pageOf(viewer(SMALL_GAME, 'lang="ja"'), WATCH + head) });
    let request = nextRequest();
    await page.goto(`${server.url}/ja.html`, { waitUntil: "commit" });
    await request;
    await frames();
    assert.equal(await page.evaluate(() => Boolean(v.game)), false);
    await (await request).continue();
    await page.waitForFunction(() => v.ready);
    assert.equal(
      await page.evaluate(() => v.ready.then(() => v.shadowRoot.querySelector("[name=next]").title)),
      "次の手",
    );

    request = nextRequest();
    await frames();
    await page.evaluate(() => v.setAttribute("lang", "ko"));
    await request;
    await frames();
    await (await request).continue();
    await button(page, "다음 수").waitFor();
    await frames();
    assert.deepEqual(await page.evaluate(() => [...names]), ["次の手", "다음 수"]);
    assert.equal(requests.filter(isTable).length, 2);
  });
}

test("a language that cannot be fetched leaves English, and says why", async () => {
  const page = await newPage();
  await page.route(isTable, (route) => route.abort());
  const head = `<script>reportError = (error) => { window.cause = error.message; }</script>${HEADS["the npm import"]}`;
  replies.set("/lost.html", { body: pageOf(viewer(SMALL_GAME, 'lang="ja"'), head) });
  await page.goto(`${server.url}/lost.html`);
  await settled(page);
  await button(page, "Next move").waitFor();
  assert.match(await page.evaluate(() => cause), /chunks\//);
});

test("the one-file script has every language, and asks for none", async () => {
  const page = await open(viewer(SMALL_GAME));
  requests.length = 0;
  for (const name of languageNames()) {
    await page.evaluate((name) => v.setAttribute("lang", name), name);
    await button(page, readLanguage(name).next).waitFor();
  }
  assert.deepEqual(requests.filter(isTable), []);
});

test("the loader's registerLanguage takes a translation of the package's English file", async () => {
  const head = `<script type="module">
    import { registerLanguage } from "/dist/auto.js";
    const text = await (await fetch("/dist/languages/en.json")).text();
    registerLanguage("it", JSON.parse(text, (_, value) => (typeof value === "string" ? value.toUpperCase() : value)));
  </script>`;
  const page = await open(viewer(SMALL_GAME, 'lang="it"'), { head });
  await button(page, "NEXT MOVE").waitFor();
  assert.equal(await resultOf(page), "WHITE WINS BY 2,5");
});

test("a message has its language's plural forms and numbers, and one that is missing has English's", async () => {
  const page = await open(viewer(SMALL_GAME));
  const blackWinsBy = { one: "$1 punkt", few: "$1 punkty", many: "$1 punktów", other: "$1 punktu" };
  await page.evaluate((table) => SgfViewer.registerLanguage("pl", table), { black: "Czarne", blackWinsBy });
  await page.evaluate(() => SgfViewer.registerLanguage("x y", { blackWinsBy: { other: "$1!" } }));
  for (const [lang, result, words] of [
    ["pl", "B+1", "1 punkt"],
    ["pl", "B+22", "22 punkty"],
    ["pl-PL", "B+5", "5 punktów"],
    ["pl_PL", "B+6.5", "6,5 punktu"],
    ["pl-", "B+6.5", "6,5 punktu"],
    ["pl", "W+6.5", "White wins by 6.5"],
    ["pl", "B+R", "Black wins by resignation"],
    ["x y", "B+1", "1!"],
    ["", "B+0.25", "Black wins by 0.25"],
    ["constructor", "B+T", "Black wins on time"],
  ]) {
    await page.evaluate(([lang, result]) => Object.assign(v, { lang }).load(`(;RE[${result}];B[aa])`), [lang, result]);
    assert.equal(await resultOf(page), words, `${lang} ${result}`);
  }
});

test("a picture that a reader saves is in the element's language", async () => {
  const page = await open(viewer(SMALL_GAME, 'lang="ja"'), { head: HEADS["the loader"] });
  await button(page, "その他").click();
  const { bytes } = await downloadFrom(page, () => menuItem(page, "SVGを保存").click());
  assert.match(String(bytes), /lang="ja"><title>囲碁の図/);
});

test("the npm import draws a picture in a language that no element has loaded", async () => {
  const page = await open(viewer(SMALL_GAME), { head: HEADS["the npm import"] });
  assert.match(await page.evaluate(() => v.game.toSVG({ lang: "ko" })), /<title>바둑 그림/);
});

test("the editor gives the cause of a refusal in its language", async () => {
  const ja = readLanguage("ja");
  const page = await open('<sgf-editor id="v" lang="ja" source="(;SZ[9]AW[ba][ab])"></sgf-editor>', {
    head: '<script src="/dist/sgf-editor.js" defer></script>',
  });
  await page.getByRole("tab", { name: ja.fixTools }).click();
  await button(page, ja.insertMove).click();
  await clickPoint(page, 0, 0);
  await page.locator(".toast", { hasText: ja.suicide }).waitFor();

  await button(page, ja.fileMenu).click();
  await menuItem(page, ja.newGame).click();
  for (const key of ["width", "height"]) await page.getByRole("dialog").getByLabel(ja[key]).fill("4");
  await page.getByRole("dialog").getByLabel(ja.handicap).fill("9");
  await button(page, ja.create).click();
  await page.getByRole("alert").getByText("4×4の碁盤には9子の決まった置き場所がありません。").waitFor();
});
