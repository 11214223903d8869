import assert from "node:assert/strict";
import { test } from "node:test";
import MarkdownIt from "markdown-it";
import { remark } from "remark";
import remarkHtml from "remark-html";
import forMarkdownIt from "sgf-viewer/markdown-it";
import forRemark from "sgf-viewer/remark";

const fence = (info, text) => `\`\`\`${info}\n${text}\n\`\`\`\n`;

/** Each gives the HTML, and the lines that it reported. */
const RENDERERS = {
  "markdown-it"(markdown, options) {
    const lines = [];
    return {
      html: new MarkdownIt()
        .use(forMarkdownIt, { ...options, onError: ({ line }) => lines.push(line) })
        .render(markdown),
      lines,
    };
  },
  remark(markdown, options) {
    const file = remark().use(forRemark, options).use(remarkHtml, { sanitize: false }).processSync(markdown);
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
    assert.match(html, /viewBox="0 0 132 132".*<desc>Black: A19\. <\/desc>.*fill="#fff"/);
    assert.match(html, /<code class="language-go">/);
  });

  test(`${name}: a picture of a problem does not give the answer`, () => {
    assert.match(render(fence("sgf mode=problem", "(;;AW[bb];B[aa])")).html, /<desc>White: B18\. <\/desc>/);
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
}

test("remark can also write Markdown", () => {
  assert.match(String(remark().use(forRemark).processSync(fence("sgf", "(;)"))), /^<div class="sgf-figure"><svg/);
});
