import assert from "node:assert/strict";
import { test } from "node:test";
import { importSource } from "./support.mjs";

const { readMarkdown, withoutMarkdown } = await importSource("core/markdown.ts");
const marked = (text) =>
  readMarkdown(text, (tag, children, href) => `<${tag}${href ? ` ${href}` : ""}>${children.join("")}</>`).join("");

test("emphasis, code, links, headings and lists are found", () => {
  for (const [text, expected] of [
    ["**B**-**E**, *so* _good_", "<strong>B</>-<strong>E</>, <em>so</> <em>good</>"],
    ["**a *b* c** ***d*** __e__", "<strong>a <em>b</> c</> <strong><em>d</></> <strong>e</>"],
    ["これは**重要**です", "これは<strong>重要</>です"],
    ["`B[*aa*]` costs **-5%**", "<code>B[*aa*]</> costs <strong>-5%</>"],
    ["[Ko](https://a.test/Ko_(go)).", "<a https://a.test/Ko_(go)>Ko</>."],
    ["![map](http://a.test/m.png) [me](mailto:a@b.test)", "<a http://a.test/m.png>map</> <a mailto:a@b.test>me</>"],
    ["**see http://a.test/_x_**.", "<strong>see <a http://a.test/_x_>http://a.test/_x_</></>."],
    ["## Plan\n* cut\n  * **A** lives", "<strong>Plan</>\n• cut\n  • <strong>A</> lives"],
  ]) {
    assert.equal(marked(text), expected);
  }
});

test("plain text with the same signs stays as it is", () => {
  for (const text of [
    "2*3*4 and (1+2)*3*(4) and 5 * 6 * 7",
    "s**t and f**k, played* them*",
    "*_* wow *_* ^_^ ok ^_^ -_-no -_-",
    "ada [7d*]: hi bo [3k*]",
    "snake_case_name, my_file and yours_",
    "don`t and won`t",
    "# of stones\n# 27 is bad\n#1 move\n####",
    "* * *\n* . X O\n* X O .\n*****",
    "**open\nclosed**",
    "\\*not this\\*",
    "[x](javascript:alert(1)) [y](data:text/html,z) [z](//a.test) <b>tag</b>",
  ]) {
    assert.equal(marked(text), text);
  }
});

test("the words alone lose nothing else, however many marks there are", () => {
  assert.equal(withoutMarkdown("**Question** see [this](https://a.test)"), "Question see this");
  assert.equal(withoutMarkdown("*a* ".repeat(1000)).replaceAll("*", ""), "a ".repeat(1000));
});
