// The plugin inside WordPress: an Author, who may not post HTML, publishes, and a visitor reads.
import assert from "node:assert/strict";
import { before, test } from "node:test";
import { declared } from "../support/manifest.mjs";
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
import { AUTHOR, filtered, setPluginActive, startBlog } from "./wordpress-site.mjs";

let origin;
let author;
let nonce;

before(async () => {
  origin = await startBlog();
  author = await newVisitor();
  await author.request.post(`${origin}/wp-login.php`, {
    form: { log: AUTHOR.name, pwd: AUTHOR.password },
    maxRedirects: 0,
  });
  nonce = await (await author.request.get(`${origin}/wp-admin/admin-ajax.php?action=rest-nonce`)).text();
});

async function create(kind, request) {
  const headers = { "X-WP-Nonce": nonce };
  return (await author.request.post(`${origin}/?rest_route=/wp/v2/${kind}`, { headers, ...request })).json();
}

async function publish(content, kind = "posts") {
  const post = await create(kind, { data: { title: "A lesson", status: "publish", content } });
  assert.ok(post.id, JSON.stringify(post));
  return post;
}

const readPost = async (content, options) => read((await publish(content)).link, options);
const upload = (name, buffer) =>
  create("media", { multipart: { file: { name, mimeType: "application/octet-stream", buffer } } });
const block = (name, html) => `<!-- wp:${name} -->\n${html}\n<!-- /wp:${name} -->\n\n`;
const paragraph = (html) => block("paragraph", `<p>${html}</p>`);

test("a diagram typed into the block editor is drawn, and its links lead to the wiki named", async () => {
  await publish("Give one, take more: the snapback.");
  await author.goto(`${origin}/wp-admin/post-new.php`);
  await author
    .getByRole("dialog")
    .getByRole("button", { name: /^Close/ })
    .click();
  await author.getByRole("textbox", { name: "Add title" }).fill("Typed");
  await author.keyboard.press("Enter");
  await author.keyboard.type(`[go wiki="/?s="]\n${DIAGRAM}\n[/go]`);
  await author.getByRole("button", { name: "Publish", exact: true }).click();
  await author.locator(".editor-post-publish-panel").getByRole("button", { name: "Publish", exact: true }).click();
  const page = await read(
    await author.getByRole("link", { name: "View Post", exact: true }).first().getAttribute("href"),
  );
  assert.deepEqual(await sourcesOf(page), [DIAGRAM]);
  await assertDrawn(page.locator("sgf-diagram"));
  await page.getByRole("link", { name: "Snapback" }).click();
  await page.getByText("Give one, take more").waitFor();
});

test("an uploaded game is shown by its ID or its address, beside a problem that gives its verdict", async () => {
  const { id, source_url } = await upload("game.sgf", GAME);
  const page = await readPost(`[sgf file=${id} move=27 id=game]\n\nBetween.\n\n[sgf src="${source_url}" figures]

[sgf mode="problem" crop="none" coordinates="false"]${PROBLEM}[/sgf]`);
  await assertDrawn(page.locator("sgf-viewer#game[move='27']"));
  await assertSteps(page.locator("#game"));
  await page.getByText("Between.").waitFor();
  await assertDrawn(page.locator("sgf-diagram"));
  await assertSolvable(page.locator("[mode=problem]"));
});

test("a record in another charset uploads, and a web page does not", async () => {
  const page = await readPost(`[sgf file=${(await upload("old.sgf", SHIFT_JIS_GAME)).id}]`);
  await page.locator("[part=comment]").getByText("囲碁").waitFor();
  assert.match((await upload("page.sgf", Buffer.from(MARKUP))).message, /not allowed to upload/);
});

test("a record arrives as typed, from the classic editor and from each kind of block", async () => {
  const record = `(;C[sgf];B[go]C[gallery];W[dd]C[It's "1" -- 9x9... :) a < b & Wordpress \\]

http://127.0.0.1/
];B[pp]C[c > d])`;
  const shortcode = `[sgf]${record}[/sgf]`;
  const escaped = shortcode.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  const blocks = [
    block("shortcode", shortcode),
    paragraph(escaped.replaceAll("\n", "<br>")),
    escaped.split("\n").map(paragraph).join(""),
  ];
  const patterns = [];
  for (const content of blocks) patterns.push(`<!-- wp:block {"ref":${(await publish(content, "blocks")).id}} /-->`);
  for (const content of [shortcode, ...blocks, ...patterns]) {
    assert.deepEqual(await sourcesOf(await readPost(content)), [record], content);
  }
});

test("brackets that only look like a shortcode stay in the text", async () => {
  const page = await readPost("After B[go] write [[sgf]] or this:\n\n[go]$$ . X .[/go]");
  await page.getByText("After B[go] write [sgf] or this:").waitFor();
  assert.deepEqual(await sourcesOf(page), ["$$ . X ."]);
});

const STRANGERS = [
  "<sgf-viewer>(;B[pd];W[go];B[dd]C[[[sgf]\\]])</sgf-viewer>",
  "<sgf-diagram>[go]$$ . X .[/go]</sgf-diagram>",
  "<pre>(;B[go]C[It's 'here'];W[go])</pre> and W[go]'s \"point\"",
  "<script>if (a<b && steps[go]>1) run([[go]], '[sgf file=1]', '&#91;');</script>",
  "<style>a[go] { top: 0 }</style><textarea>[go][/go]</textarea>",
  `<div data-wgo="(;C[a > b];B[go];W[sgf])" onclick='show("[go]")'>Another viewer</div>`,
  "[caption width=9 caption='x']<a title='(;B[go])'>steps[[go]]</a>[/caption]",
  block("html", '<eidogo-player sgf="(;B[go])"></eidogo-player>') + paragraph("[go]"),
];

test("a post that does not use the plugin is the same with it and without it", () => {
  const call = "apply_filters( 'the_content', $text ) . apply_filters( 'widget_text_content', $text )";
  setPluginActive(false);
  const expected = filtered(call, STRANGERS);
  setPluginActive(true);
  assert.deepEqual(filtered(call, STRANGERS), expected);
  const mixed = STRANGERS.map((text) => `${text}\n\n[go]$$ . O .[/go]`);
  for (const [index, html] of filtered("apply_filters( 'the_content', $text )", mixed).entries()) {
    assert.equal(html.match(/<div class="wp/g)?.length, 1, html);
    // WordPress respells this entity in a post that has any shortcode.
    const before = html.split('<div class="wp')[0].replace("&#091;", "&#91;");
    assert.ok(expected[index].startsWith(before.trimEnd()), html);
  }
});

test("a theme's own do_shortcode() works after a post, and leaves moves alone", () => {
  const call = "apply_filters( 'the_content', 'B[go]' ) ? do_shortcode( $text ) : ''";
  const [html] = filtered(call, ['B[go], [go]$$ . X .[/go], [sgf src="/a.sgf"] and [sgf](;W[go])[/sgf].']);
  assert.equal(html.replace(/<div.*?<\/div>/g, "◆"), "B[go], ◆, ◆ and ◆.");
});

test("an escaped shortcode is shown as it would be typed", async () => {
  const page = await readPost("Write [[go]your rows[/go]] or [[sgf file=1]] or [[sgf](;)[/sgf]].");
  await page.getByText("Write [go]your rows[/go] or [sgf file=1] or [sgf](;)[/sgf].").waitFor();
});

test("an author may give every attribute but those that name a record", async () => {
  const names = declared("attributes", "sgf-viewer", "sgf-diagram").filter((name) => !["source", "src"].includes(name));
  const attributes = names.map((name) => `${name}=""`).join(" ");
  const text = `[sgf ${attributes}](;B[aa])[/sgf]`;
  const page = await readPost(text);
  const written = await attributeNames(page.locator("sgf-diagram"));
  assert.deepEqual(
    names.filter((name) => !written.includes(name)),
    [],
  );
});

test("markup in a title, a comment or an attribute stays text", async () => {
  const attributes = `theme='" onclick="window.ran=1' id="&lt;script&gt;x&lt;/script&gt;" onclick="window.ran=1" style="top:0"`;
  const page = await readPost(`[go]$$B ${MARKUP}\n$$ . X .[/go]\n\n[sgf ${attributes}](;C[${MARKUP}])[/sgf]`);
  await page.locator("sgf-diagram [part=caption]").getByText(MARKUP).waitFor();
  await page.locator("sgf-viewer [part=comment]").getByText(MARKUP).waitFor();
  assert.deepEqual(await attributeNames(page.locator("sgf-viewer")), ["id", "source", "theme"]);
  assert.equal(await page.locator("sgf-viewer").getAttribute("id"), "<script>x</script>");
  await assertNoMarkupRan(page);
});

test("an excerpt has the words between records, and nothing of the records", async () => {
  const { excerpt } = await publish(`One.\n\n[sgf src="/a.sgf"]\n\nTwo.\n\n[sgf]${PROBLEM}[/sgf]\n\nThree.`);
  assert.equal(excerpt.rendered.trim(), "<p>One. Two. Three.</p>");
});

test("mistakes are explained", async () => {
  const page = await readPost(
    '[sgf file=9999] [sgf src="javascript:window.ran=1"] [go][/go] [sgf_viewer_packed hex=abc]',
  );
  const errors = await page.locator("strong.error").allInnerTexts();
  assert.match(errors.join("\n"), /ID “9999”.*\n.*must start with http.*\n.*needs a Go record.*\n.*needs a Go record/);
});

test("without JavaScript, a diagram is its text and a game is a link", async () => {
  const { id, source_url } = await upload("plain.sgf", Buffer.from(PROBLEM));
  const page = await readPost(`See [go]\n${DIAGRAM}\n[/go] and [sgf file=${id}]`, { javaScriptEnabled: false });
  assert.equal(await page.locator("sgf-diagram > pre[slot=poster]").innerText(), DIAGRAM);
  assert.equal(await page.locator("sgf-viewer > a[slot=poster]").getAttribute("href"), source_url);
});

test("only a post with a shortcode loads the script", async () => {
  assert.deepEqual(await assetsFetched(await readPost("[go]$$ . X .[/go]")), [
    "auto.js?V",
    "auto/sgf-diagram.js?V",
    "sgf-viewer.wasm?V",
  ]);
  assert.deepEqual(await assetsFetched(await readPost("Words.")), []);
});

test("a review gets its graph", async () => {
  const page = await readPost("[sgf](;SZ[9]SBKV[40];B[ee]SBKV[55])[/sgf]");
  await page.getByRole("slider", { name: "Win rate and lead" }).waitFor();
});
