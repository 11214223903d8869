// The extension inside MediaWiki: a user without special rights publishes, and a visitor reads.
import assert from "node:assert/strict";
import { before, test } from "node:test";
import { declared } from "../support/manifest.mjs";
import { AUTHOR, runJobs, startWiki } from "./mediawiki-site.mjs";
import {
  assertDrawn,
  assertNoMarkupRan,
  assertSolvable,
  assertSteps,
  assetsFetched,
  attributeNames,
  DIAGRAM,
  GAME,
  MARKUP,
  newVisitor,
  PROBLEM,
  read,
  SHIFT_JIS_GAME,
  sourcesOf,
} from "./reader.mjs";

let origin;
let author;
let token;

async function api(fields) {
  const multipart = { format: "json", ...fields };
  return (await author.request.post(`${origin}/w/api.php`, { multipart })).json();
}

before(async () => {
  origin = await startWiki();
  author = await newVisitor();
  await author.goto(`${origin}/go/Special:UserLogin`);
  await author.fill("[name=wpName]", AUTHOR.name);
  await author.fill("[name=wpPassword]", AUTHOR.password);
  await author.click("#wpLoginAttempt");
  await author.locator("#pt-logout").waitFor({ state: "attached" });
  token = (await api({ action: "query", meta: "tokens" })).query.tokens.csrftoken;
});

async function publish(title, text) {
  const reply = await api({ action: "edit", title, text, token });
  assert.equal(reply.edit?.result, "Success", JSON.stringify(reply));
  return `${origin}/go/${title}`;
}

async function upload(name, buffer) {
  const file = { name, mimeType: "application/octet-stream", buffer };
  const reply = await api({ action: "upload", filename: name, file, ignorewarnings: "1", token });
  return reply.upload?.imageinfo?.mime ?? reply.error.code;
}

test("a diagram is drawn, and its links lead to the wiki's pages", async () => {
  await publish("Snapback", "Give one, take more.");
  await publish("Throw_in", "A sacrifice.");
  const url = await publish("Diagram", `Like this: <go>\n${DIAGRAM}\n</go> and so on.`);
  for (const [link, text] of [
    ["Snapback", "Give one, take more."],
    ["Throw", "A sacrifice."],
  ]) {
    const page = await read(url);
    await assertDrawn(page.locator("sgf-diagram"));
    await page.locator(`sgf-diagram a[href^="/go/${link}"]`).click();
    await page.getByText(text).waitFor();
  }
});

test("an uploaded game is shown as a viewer and as figures, and counts as a use of the file", async () => {
  assert.equal(await upload("Game.sgf", GAME), "application/x-go-sgf");
  const page = await read(
    await publish("Game", '<sgf file="Game.sgf" move="27" />\n<sgf file="File:Game.sgf" moves="1-20" />'),
  );
  await assertDrawn(page.locator("sgf-viewer[move='27']"));
  await assertSteps(page.locator("sgf-viewer"));
  await assertDrawn(page.locator("sgf-diagram"));
  runJobs();
  const { query } = await api({ action: "query", list: "imageusage", iutitle: "File:Game.sgf" });
  assert.deepEqual(
    query.imageusage.map(({ title }) => title),
    ["Game"],
  );
});

test("a problem gives its verdict", async () => {
  const page = await read(
    await publish("Problem", `<sgf mode="problem" crop="none" coordinates="false">${PROBLEM}</sgf>`),
  );
  await assertSolvable(page.locator("sgf-viewer"));
});

test("a missing file has a link to upload it, and is shown once that is done", async () => {
  const url = await publish("Missing", '<sgf file="Old game.sgf" />');
  const page = await read(url);
  assert.equal(await page.locator("strong.error").innerText(), "The file “Old game.sgf” does not exist. Upload it");
  await author.goto(origin + (await page.getByRole("link", { name: "Upload it" }).getAttribute("href")));
  await author.setInputFiles("#wpUploadFile", { name: "1.sgf", mimeType: "text/plain", buffer: SHIFT_JIS_GAME });
  await author.click("[name=wpUpload]");
  await author.waitForURL("**/File:Old_game.sgf");
  runJobs();
  await (await read(url)).locator("sgf-viewer [part=comment]").getByText("囲碁").waitFor();
});

test("mistakes are explained, and a web page does not upload as a record", async () => {
  const page = await read(await publish("Mistakes", '<sgf />\n<sgf file="&lt;b&gt;{{a}}" />'));
  const [empty, badName] = await page.locator("strong.error").allInnerTexts();
  assert.match(empty, /needs a Go record/);
  assert.equal(badName, "“<b>{{a}}” is not a valid file name.");
  assert.equal(await upload("Page.sgf", Buffer.from(`<html>${MARKUP}</html>`)), "verification-error");
});

test("a record is not read as wikitext, in a list, a table, a language variant or a template", async () => {
  const record =
    "(;C[one\n\n* two\n three ! -{four}- ''five'' [[six]] {{seven}} &amp; __TOC__ ISBN 0123456789\n----\n])";
  const tag = `<sgf>${record}</sgf>`;
  const text = `${tag}\n* ${tag}\n{|\n| ${tag}\n|}\n{{#tag:sgf|<nowiki>${record}</nowiki><pre>dropped</pre>}}`;
  const page = await read(`${await publish("Wikitext", text)}?variant=en-x-piglatin`);
  // In <nowiki>, as everywhere in wikitext, an entity stands for its character.
  assert.deepEqual(await sourcesOf(page), [record, record, record, record.replace("&amp;", "&")]);
});

test("Parsoid gives the same records as the classic parser", async () => {
  await publish("Template:Board", "{{#tag:go|{{{1}}}}}");
  const cases = [
    [`{{#tag:go|<nowiki>${DIAGRAM}</nowiki>}}`, DIAGRAM],
    [`{{Board|<nowiki>${DIAGRAM}</nowiki>}}`, DIAGRAM],
    [
      "{{#tag:sgf|(;C[<NOWIKI>a|b <c> &amp; -{d}-</NOWIKI><nowiki/><pre>dropped</pre>])|move=0}}",
      "(;C[a|b <c> & -{d}-])",
    ],
    ["{{subst:#tag:sgf|(;C[<nowiki>a|b</nowiki>])}}", "(;C[a|b])"],
    ["<sgf>(;C[Type <nowiki>[[this]]</nowiki> &amp;])</sgf>", "(;C[Type <nowiki>[[this]]</nowiki> &amp;])"],
  ];
  const markup = cases.map(([wikitext]) => wikitext).join("\n");
  const classic = await read(await publish("Parsers", `${markup}\n{{#tag:pre|<nowiki>a|b</nowiki>}}`));
  const parsoid = await newVisitor();
  await parsoid.goto(`${origin}/w/rest.php/v1/page/Parsers/html`);
  for (const page of [classic, parsoid]) {
    assert.deepEqual(
      await sourcesOf(page),
      cases.map(([, record]) => record),
    );
    assert.equal(await page.locator("pre:not([slot])").innerText(), "a|b");
  }
});

test("an author may give every attribute but those that name a record or a site", async () => {
  const names = declared("attributes", "sgf-viewer", "sgf-diagram").filter(
    (name) => !["source", "src", "refresh", "wiki"].includes(name),
  );
  const attributes = names.map((name) => `${name}=""`).join(" ");
  const text = `<sgf ${attributes}>(;B[aa])</sgf>`;
  const page = await read(await publish("Attributes", text));
  const written = await attributeNames(page.locator("sgf-diagram"));
  assert.deepEqual(
    names.filter((name) => !written.includes(name)),
    [],
  );
});

test("a network's address is dropped, and the engine is still offered", async () => {
  const page = await read(await publish("Network", '<sgf network="https://example.com/a.bin">(;B[aa])</sgf>'));
  await page.getByRole("button", { name: "Review this game" }).waitFor();
  assert.equal(await page.locator("sgf-viewer").getAttribute("network"), "");
});

test("markup in a title, a comment or an attribute stays text", async () => {
  const attributes = `theme='" onclick="window.ran=1' id="&lt;script&gt;" onclick="window.ran=1" style="top:0" src="/x"`;
  const text = `<go>$$B ${MARKUP}\n$$ . X .</go>\n<sgf ${attributes}>(;C[${MARKUP}])</sgf>`;
  const page = await read(await publish("Markup", text));
  await page.locator("sgf-diagram [part=caption]").getByText(MARKUP).waitFor();
  await page.locator("sgf-viewer [part=comment]").getByText(MARKUP).waitFor();
  assert.deepEqual(await attributeNames(page.locator("sgf-viewer")), ["id", "source", "theme"]);
  assert.equal(await page.locator("sgf-viewer").getAttribute("id"), "<script>");
  await assertNoMarkupRan(page);
});

test("without JavaScript, a diagram is its text and a game is a link", async () => {
  await upload("Plain.sgf", Buffer.from(PROBLEM));
  const url = await publish("Plain", `See <go>\n${DIAGRAM}\n</go>\n<sgf file="Plain.sgf" />`);
  const page = await read(url, { javaScriptEnabled: false });
  assert.equal(await page.locator("sgf-diagram > pre[slot=poster]").innerText(), DIAGRAM);
  const href = await page.locator("sgf-viewer > a[slot=poster]").getAttribute("href");
  assert.equal(await (await page.request.get(origin + href)).text(), PROBLEM);
});

test("only a page with a tag loads the script", async () => {
  assert.deepEqual(await assetsFetched(await read(await publish("With", "<go>$$ . X .</go>"))), [
    "auto.js?V",
    "auto/sgf-diagram.js?V",
    "sgf-viewer.wasm?V",
  ]);
  assert.deepEqual(await assetsFetched(await read(await publish("Without", "Words."))), []);
});

test("a review gets its graph", async () => {
  const page = await read(await publish("Review", "<sgf>(;SZ[9]SBKV[40];B[ee]SBKV[55])</sgf>"));
  await page.getByRole("slider", { name: "Win rate and lead" }).waitFor();
});
