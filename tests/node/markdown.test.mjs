import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import MarkdownIt from "markdown-it";
import { remark } from "remark";
import remarkHtml from "remark-html";
import forMarkdownIt from "sgf-viewer/markdown-it";
import forRemark from "sgf-viewer/remark";

const fence = (info, text) => `\`\`\`${info}\n${text}\n\`\`\`\n`;

const outside = mkdtempSync(join(tmpdir(), "sgf-viewer-"));
const root = join(outside, "site");
after(() => rmSync(outside, { recursive: true }));
mkdirSync(join(root, "posts"), { recursive: true });
writeFileSync(join(outside, "secret.sgf"), "(;AB[ss])");
writeFileSync(join(root, "a.sgf"), "(;AB[aa])");
writeFileSync(join(root, "b.sgf"), Buffer.from("(;CA[latin1]AB[bb]C[\xe9t\xe9])", "latin1"));
writeFileSync(join(root, "posts", "a.sgf"), "(;AB[cc])");
symlinkSync(join(outside, "secret.sgf"), join(root, "link.sgf"));

const sourcesIn = (html) => html.match(/(?<= source=")[^"]*/g).map((source) => source.replace(/&#(10|xA);/g, "\n"));

/** Each gives the HTML, and the lines that it reported. */
const RENDERERS = {
  "markdown-it"(markdown, options, path) {
    const lines = [];
    return {
      html: new MarkdownIt()
        .use(forMarkdownIt, { onWarning() {}, ...options, onError: ({ line }) => lines.push(line) })
        .render(markdown, { path }),
      lines,
    };
  },
  remark(value, options, path) {
    const file = remark().use(forRemark, options).use(remarkHtml, { sanitize: false }).processSync({ value, path });
    return { html: String(file), lines: file.messages.map(({ line }) => line) };
  },
};

for (const [name, render] of Object.entries(RENDERERS)) {
  test(`${name}: our fences become SVG, and no others`, () => {
    const quoted = fence("go-diagram", "$$ Cut\n$$ . X 1").replace(/^(?=.)/gm, "> ");
    const { html } = render(
      quoted + fence('sgf move=1 crop="A19:C17" theme=print', "(;;B[aa];W[bb])") + fence("go", "x := 1"),
    );
    assert.equal(html.match(/<svg/g).length, 2);
    assert.match(html, /<blockquote>\s*<div class="sgf-figure"><svg[^>]*><title>Cut<\/title>/);
    assert.match(html, /viewBox="0 0 136 136".*<desc>Black: A19\. <\/desc>.*fill="#fff"/);
    assert.match(html, /<code class="language-go">/);
  });

  test(`${name}: a picture of a problem does not give the answer`, () => {
    assert.match(render(fence("sgf mode=problem", "(;;AW[bb];B[aa])")).html, /<desc>White: B18\. <\/desc>/);
    assert.doesNotMatch(render(fence("go-diagram mode=problem", "$$ . O 1\n$$ . . .")).html, /Black:/);
  });

  test(`${name}: hostile text stays harmless, as SVG and as live elements`, () => {
    const markdown =
      fence(
        "go-diagram",
        '$$ </title><script>alert(1)</script>\n$$ a b\n$$ [a|javascript:alert(1)]\n$$ [b|x" onload="alert(1)]',
      ) +
      fence(
        `sgf onclick=alert(1) src=//x theme=wood wiki='"><img src=x>'`,
        "(;LB[aa:<img src=x onerror=alert(1)>]C[</sgf-viewer><script>])",
      );
    for (const live of [false, true]) {
      const { html } = render(markdown, { live });
      const syntax = html
        .replace(/="[^"]*"/g, "")
        .match(/<[^>]*>/g)
        .join("");
      assert.doesNotMatch(syntax, /script|img| on|src/);
      assert.doesNotMatch(html, /href="javascript/);
      assert.equal(syntax.match(live ? /<sgf-(viewer|diagram)/g : /<svg/g).length, 2);
    }
  });

  test(`${name}: a bad block is reported with its line, and kept`, () => {
    const { html, lines } = render(
      `Text\n\n${fence("go-diagram", `$$\n$$ ${". ".repeat(60)}`)}\n${fence("sgf", "nothing here")}`,
    );
    assert.deepEqual(lines, [5, 8]);
    assert.match(html, /nothing here/);
  });

  test(`${name}: src is beside the Markdown file, or else in the root, and never outside it`, () => {
    const shown = (src, path, options = { root }) => {
      const { html, lines } = render(fence(`sgf src=${src}`, ""), options, path);
      return lines.length ? "refused" : /<desc>Black: (\w+)/.exec(html)[1];
    };
    const post = join(root, "posts", "post.md");
    assert.deepEqual(
      [shown("a.sgf", post), shown("b.sgf", post), shown("../a.sgf", post), shown("/a.sgf", post), shown("a.sgf")],
      ["C17", "B18", "A19", "A19", "A19"],
    );
    for (const src of [
      "../../secret.sgf",
      join(outside, "secret.sgf"),
      "link.sgf",
      "posts",
      "https://example.org/a.sgf",
    ])
      assert.equal(shown(src, post), "refused", src);
    assert.deepEqual([shown("a.sgf", post, {}), shown("package.json", undefined, {})], ["C17", "refused"]);
    assert.match(render(fence("sgf src=b.sgf live", ""), { root }).html, /source="[^"]*C\[été\]/);
  });

  test(`${name}: a live diagram reads its file as its picture does`, () => {
    const rows = "\n$$ . X .\n$$ X a X\n";
    const japanese = Buffer.from("82b182cc8c6082cd8d9582cc8f9f82bf82c582b7", "hex");
    for (const [bytes, words, title] of [
      [Buffer.concat([Buffer.from("$$B "), japanese, Buffer.from(rows)]), "", "この形は黒の勝ちです"],
      [Buffer.from(`\ufeff$$B Été${rows}`, "utf16le"), "", "Été"],
      [Buffer.from(`$$B \x93Ko\x94${rows}`, "latin1"), "encoding=windows-1252", "“Ko”"],
    ]) {
      writeFileSync(join(root, "shape.txt"), bytes);
      const { html } = render(fence(`go-diagram live src=shape.txt ${words}`, ""), { root });
      assert.deepEqual([sourcesIn(html), /<title>(.*?)</.exec(html)[1]], [[`$$B ${title}${rows}`], title]);
    }
  });

  test(`${name}: each live diagram of a block carries only its own text`, () => {
    const diagrams = ["One", "Two", "Three"].map((title) => `$$B ${title}\n$$ . X .\n`);
    const shown = (words) => render(fence(`go-diagram live ${words}`, diagrams.join("\n"))).html;
    assert.deepEqual([sourcesIn(shown("")), sourcesIn(shown("game-index=1"))], [diagrams, [diagrams[1]]]);
    assert.doesNotMatch(shown("") + shown("game-index=1"), /game-index/);
  });

  test(`${name}: id, caption and live are for one block`, () => {
    const still = render(fence('sgf id=a caption="<b> & co" live=false', "(;)"), { live: true }).html;
    assert.match(still, /^<figure class="sgf-figure" id="a"><svg.*<figcaption>&#\w+;b.*co<\/figcaption><\/figure>/);
    const live = render(fence("sgf live id=a move=1", "(;;B[aa];W[bb])")).html;
    assert.match(
      live,
      /^<div class="sgf-figure"><sgf-viewer id="a" move="1" source=.*><div slot="poster".*<desc>Black: A19\. </s,
    );
  });

  test(`${name}: a near miss or a word that cannot apply is reported, and the block is drawn`, () => {
    const warned = (info) => {
      const warnings = [];
      const { html } = render(`Text\n\n${fence(info, "(;)")}`, { onWarning: (warning) => warnings.push(warning) });
      assert.match(html, /<svg/);
      assert.ok(warnings.every(({ line }) => line === 3));
      return warnings.map(({ message }) => message).join();
    };
    for (const [info, cause] of [
      ["sgf cordinates", /^Line 3: .*“cordinates”.*“coordinates”/],
      ["sgf mvoe=3", /“move”/],
      ["sgf gameIndex=0", /“game-index”/],
      ["sgf panels=tree", /“panels” does not apply to a picture/],
      ["sgf live refresh=5", /“refresh” does not apply to a block/],
      ["sgf live moves=1- wheel", /“wheel” does not apply to <sgf-diagram>/],
      ["sgf live mode=problme", /mode cannot be “problme”/],
      ["sgf src=a.sgf", /has text/],
      ['sgf caption="An end', /after “caption=” is not closed/],
      ['sgf caption:"x"', /Write caption="x"\.$/],
      ['sgf caption: "Black to move"', /^[^,]*Write caption="Black to move"\.$/],
      ["sgf {mvoe: 3}", /Write move=3\.$/],
      ["sgf move = 3", /^[^,]*Write move=3\.$/],
      ["sgf move 3", /“move” has no value/],
      ["sgf caption=Black to move coordinates crop=auto", /^[^,]*Write caption="Black to move"\.$/],
      ["sgf live panels=players controls wheel", /Write panels="players controls"\.$/],
      ["sgf live panels=control", /“control”.*mean “controls”/],
      ["sgf coordinates=no", /mean “false”/],
      ["sgf live=no", /live cannot be “no”/],
      ["sgf live shuffle", /only with mode=problem/],
      ["sgf live moves=1- variations=none", /only with “figures”/],
      ["sgf crop=auto crop=none", /given twice/],
    ])
      assert.match(warned(info), cause);
    for (const info of ["caption=Joseki live wheel {1,3}", 'caption="" xml:lang=en', "{caption=a .wide #top}"])
      assert.equal(warned(`sgf ${info}`), "");
    assert.equal(warned('sgf {1,3} title="a mvoe" showLineNumbers :line-numbers line=2 [tab name] "mode"'), "");
  });

  test(`${name}: a repair to a block is reported, and a sound block is not`, () => {
    const warned = (info, text) => {
      const warnings = [];
      render(fence(info, text), { onWarning: ({ message }) => warnings.push(message) });
      return warnings.join();
    };
    assert.match(warned("sgf", "(;B[pd];W[qf"), /^Line 1: The block was repaired .*stops before its end/);
    assert.match(warned("go-diagram", "$$\n$$ . X .\n$$ . O"), /repaired at its line 3: /);
    assert.equal(warned("go-diagram", "$$\n$$ . X .\n$$ . O ."), "");
  });

  test(`${name}: a picture shrinks to fit its column`, () => {
    assert.match(render(fence("sgf", "(;)")).html, /<svg style="max-width:100%;height:auto" /);
  });

  test(`${name}: a bare value keeps its own braces, and not those around it`, () => {
    const caption = (info) => /<figcaption>(.*)<\/figcaption>/.exec(render(fence(info, "(;)")).html)[1];
    assert.match(caption("sgf caption=a{b}"), /^a(\{b\}|&#123;b&#125;)$/);
    assert.equal(caption("sgf {caption=a}"), "a");
    assert.equal(caption("sgf caption=“An end”"), "An end");
  });

  test(`${name}: a template language finds no tag in a file's text`, () => {
    const text = "{{7*7}} {% raw %} {# x #}";
    const markdown =
      fence(`go-diagram caption="${text}"`, `$$ ${text}\n$$ . X`) + fence("sgf", `(;C[${text}]LB[aa:{{1}}])`);
    for (const live of [false, true]) assert.doesNotMatch(render(markdown, { live }).html, /\{[{%#]/);
  });
}

const MISTAKES = fence("sgf mvoe=1", "(;)") + fence("sgf", "nothing here");

test("markdown-it's log names the Markdown file", (t) => {
  const { mock } = t.mock.method(console, "warn", () => {});
  new MarkdownIt().use(forMarkdownIt).render(MISTAKES, { page: { inputPath: "./post.md" } });
  assert.deepEqual(
    mock.calls.map(({ arguments: [line] }) => /^.*?Line \d+/.exec(line)[0]),
    ["sgf-viewer: ./post.md: Line 1", "sgf-viewer: ./post.md: Line 4"],
  );
});

test("remark tells onWarning and onError of the file, in place of its messages, and onError can stop it", () => {
  const process = (options) => remark().use(forRemark, options).processSync({ value: MISTAKES, path: "post.md" });
  const told = [];
  const tell = ({ line }, file) => told.push(`${file}:${line}`);
  assert.deepEqual(process({ onWarning: tell, onError: tell }).messages, []);
  assert.deepEqual(told, ["post.md:1", "post.md:4"]);
  assert.throws(() => process({ onError: assert.ifError }), /Line 4/);
});

test("remark can also write Markdown", () => {
  assert.match(String(remark().use(forRemark).processSync(fence("sgf", "(;)"))), /^<div class="sgf-figure"><svg/);
});

test("require gives the plugin itself, which still has a default", () => {
  for (const name of ["markdown-it", "remark"]) {
    const code = `const plugin = require("sgf-viewer/${name}"); console.log(typeof plugin, plugin.default === plugin)`;
    const flags = process.features.require_module ? [] : ["--experimental-require-module"];
    const { stdout, stderr } = spawnSync(process.execPath, [...flags, "-e", code], { encoding: "utf8" });
    assert.equal(stdout, "function true\n", stderr);
  }
});
