// Upgrading a page changes nothing but its diagrams.
import assert from "node:assert/strict";
import { test } from "node:test";
import { open, replies, settled } from "./support.mjs";

/** For each piece of markup: the diagrams made of it, and the text and links that are left. */
async function upgraded(bodies) {
  const page = await open("");
  return page.evaluate(
    (bodies) =>
      bodies.map((body) => {
        const post = document.createElement("article");
        post.innerHTML = body;
        const made = SgfViewer.upgradeBlocks(post);
        const diagrams = made.map((diagram) => diagram.textContent.replace(/[ \u00a0]+$/gm, ""));
        const again = SgfViewer.upgradeBlocks(post).length;
        for (const diagram of made) diagram.replaceWith("◆");
        const links = [...post.querySelectorAll("a,img")].map((link) => link.outerHTML);
        return { diagrams, text: post.textContent.replace(/\s/g, ""), links, again };
      }),
    bodies,
  );
}

const ROWS = ["$$ | . X .", "$$ | . O 1", "$$ +------"];
const DIAGRAM = ROWS.join("\n");

test("the shapes that forums give a diagram", async () => {
  const cases = [
    [`[go]$$W<br>${ROWS.join("<br>")}[/go] see <a href="/x">this</a>`, [`$$W\n${DIAGRAM}`], "◆seethis"],
    [`${ROWS.join("<br>")}<span>edited</span>`, [DIAGRAM], "◆edited"],
    ["$$ ..X<br>$$ .O.<span>edited</span>", ["$$ ..X\n$$ .O."], "◆edited"],
    [`<pre>$$B One\n${DIAGRAM}\n$$W Two\n${DIAGRAM}</pre>`, [`$$B One\n${DIAGRAM}`, `$$W Two\n${DIAGRAM}`], "◆◆"],
    [`[go]${ROWS.join("<br>")}[/go][go]${ROWS.join("<br>")}[/go]`, [DIAGRAM, DIAGRAM], "◆◆"],
    [`look: [go]$$W A <b>big</b> ko<br>${ROWS.join("<br>")}<br>[/go]!`, [`$$W A big ko\n${DIAGRAM}`], "look:◆!"],
    [ROWS.join("\n<br>"), [DIAGRAM], "◆"],
    [ROWS.join("<br>\n"), [DIAGRAM], "◆"],
    [ROWS.map((row) => `<p>${row}</p>`).join("\n"), [DIAGRAM], "◆"],
    [ROWS.map((row) => `<div><span>${row}</span></div>`).join(""), [DIAGRAM], "◆"],
    [`<pre>${ROWS.map((row) => `&gt; ${row}`).join("\n")}</pre>`, [DIAGRAM], ">◆"],
    [`${ROWS.join("<br>")}<br>$$ [a|Ko]<br>$$ 20 for adults`, [`${DIAGRAM}\n$$ [a|Ko]`], "◆$$20foradults"],
    [`<pre> ${ROWS.join("\n ")}</pre>`, [DIAGRAM], "◆"],
    ["$$W<br>$$ +—–<br>$$ | . 1", ["$$W\n$$ +----\n$$ | . 1"], "◆"],
    ["$$ . X . $$<br>$$ X a X $$", ["$$ . X .\n$$ X a X"], "◆"],
    ["$$B<br>$$ 1.2<br>$$ Xab<br>$$ .O.", ["$$B\n$$ 1.2\n$$ Xab\n$$ .O."], "◆"],
    ["$$ . X . one<br>$$ . O . a second", ["$$ . X .\n$$ . O ."], "◆oneasecond"],
    ["$$ 20 for adults<br>$$ 10 for children", [], "$$20foradults$$10forchildren"],
    ["$$ 1.50<br>$$ 2,000", [], "$$1.50$$2,000"],
    ["$$ X = 1 $$<br>$$ X , O \\in A $$", [], "$$X=1$$$$X,O\\inA$$"],
  ];
  const results = await upgraded(cases.map(([body]) => body));
  for (const [index, [body, diagrams, text]] of cases.entries())
    assert.deepEqual([results[index].diagrams, results[index].text], [diagrams, text], body);
});

test("formulas, prices and prose are no boards", async () => {
  const bodies = [
    ["$$ |x| = 3 $$", "$$ |y| = 4 $$"],
    ["$$ | x | $$", "$$ | a , b | $$"],
    ["$$|X| + |Y| \\le 1$$", "$$ |X| . |Y| $$"],
    ["$$B = X$$", "$$ | O | $$"],
    ["$$", "$$ |x| = 3", "$$"],
    ["$$ | Pizza", "$$ | Sushi"],
    ["$$ | pizza | 4.5", "$$ | BBQ | 3.9", "$$$ | a la carte"],
    ["$$ | 10 | 20", "$$ | 30 | 40"],
    ["$$ Wow...", "$$ Oh, no.", "$$ OK."],
    ["$$ -----", "$$ 1.50 for tea", "$$ -----"],
    ["$$ X marks the spot", "$$ O Canada"],
  ].flatMap((lines) => [lines.join("<br>"), lines.map((line) => `<p>${line}</p>`).join("")]);
  for (const [index, { diagrams, text }] of (await upgraded(bodies)).entries())
    assert.deepEqual([diagrams, text], [[], bodies[index].replace(/<.*?>|\s/g, "")], bodies[index]);
});

test("words after a row, an edge, a link or a note stay in the page", async () => {
  const lines = ["$$B", ...ROWS, "$$ [a|Ko]", "$$ {AR 1:1 2:2}", "$$ 3 at 1"];
  const phrases = ["see this", "a good move", "B wins", "OK", "← 好棋", "(Black is dead.)", 'as <a href="/x">here</a>'];
  const cases = [];
  for (const words of phrases) {
    for (let count = 3; count <= lines.length; count++) {
      for (let at = 1; at < count; at++) {
        const own = lines.slice(0, count);
        const typed = own.with(at, `${own[at]} ${words}`);
        const bodies = [
          typed.join("<br>"),
          `<p>${typed.join("</p><p>")}</p>`,
          `<pre>[go]${typed.join("\n")}[/go]</pre>`,
        ];
        const links = words.match(/<a.*/g) ?? [];
        const text = `◆${words.replace(/<.*?>|\s/g, "")}`;
        for (const body of bodies) cases.push([body, { diagrams: [own.join("\n")], text, links, again: 0 }]);
      }
    }
  }
  const results = await upgraded(cases.map(([body]) => body));
  for (const [index, [body, expected]] of cases.entries()) assert.deepEqual(results[index], expected, body);
});

test("a note on a move belongs to its diagram, and other lines that follow do not", async () => {
  const notes = ["3 at 1", "(W4 at B1, 5=2)", "6 takes ko", "5 connects at 1 and 7 at a."];
  const others = ["20 at the door", "20 at 7pm", "[0,1] $$", "{x} $$", "| x | = 3 $$", "| Pizza"];
  const results = await upgraded([...notes, ...others].map((line) => `${ROWS.join("<br>")}<br>$$ ${line}`));
  assert.deepEqual(
    results.map(({ diagrams, text }) => [...diagrams, text]),
    [
      ...notes.map((note) => [`${DIAGRAM}\n$$ ${note}`, "◆"]),
      ...others.map((line) => [DIAGRAM, `◆$$${line.replaceAll(" ", "")}`]),
    ],
  );
  const rows = "$$B<br>$$ +--------<br>$$ | 1 2 O X . see below<br>$$ | O O O X .<br>$$ | X X X X .";
  const page = await open(`<p>${rows}<br>$$ 3 at 1</p><p>${rows} 3 at 1</p>`);
  const movesOf = async (diagram) => {
    await diagram.ready;
    return diagram.game.toSGF().match(/;[BW]\[\w\w\]|LB/g);
  };
  await page.evaluate(() => SgfViewer.upgradeBlocks().length);
  for (const diagram of await page.locator("sgf-diagram").all())
    assert.deepEqual(await diagram.evaluate(movesOf), [";B[aa]", ";W[ba]", ";B[aa]"]);
  assert.equal(await page.locator("sgf-diagram").count(), 2);
});

test("whatever surrounds a diagram, the page's other text and links survive", async () => {
  let state = 1;
  const below = (limit) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
  const pick = (...choices) => choices[below(choices.length)];
  const posts = Array.from({ length: 400 }, () => {
    const post = { body: "", diagrams: [], text: "", links: [], again: 0 };
    const prose = (isElement) => {
      const word = pick("hello", "X", "costs $5", "42", "好棋", "a.b");
      const link = pick(`<a href="/${below(99)}">${word}</a>`, `<img alt="${word}">`);
      const html = pick(isElement ? link : word, link, `<span>${word}</span>`, `<b><i>${word}</i></b>`);
      if (html === link) post.links.push(link);
      if (!html.startsWith("<img")) post.text += word.replace(" ", "");
      post.body += html;
    };
    for (let count = 1 + below(3); count--; ) {
      const width = 2 + below(5);
      const row = () => `$$ | . ${Array.from({ length: width }, () => pick(".", ".", "X", "O", "a")).join(" ")}`;
      const lines = [pick("$$W", "$$B A title", "$$Wcm12 Two words"), ...Array.from({ length: 2 + below(3) }, row)];
      const marked = lines.map((line) =>
        pick(line, line, `<span>${line}</span>`, line.replace(/(X|title)/, "<b>$1</b>")),
      );
      const [before, between, after] = pick(
        ...["<br>", "<br>\n", "\n<br>", "\n", "\n<br />\n"].map((between) => ["", between, ""]),
        ["<p>", "</p>\n<p>", "</p>"],
        ["<div>", "</div><div>", "</div>"],
      );
      const isTagged = below(2);
      post.body += before;
      for (let words = below(3); words--; ) prose();
      post.body += isTagged ? ` [go]${marked.join(between)}${pick("", between)}[/go]` : ` ${marked.join(between)}`;
      post.diagrams.push(lines.join("\n"));
      post.text += "◆";
      for (let words = below(3), at = 0; at < words; at++) prose(!isTagged && !at);
      post.body += after + pick("<br>", "<hr>", "\n");
    }
    return post;
  });
  const results = await upgraded(posts.map(({ body }) => body));
  for (const [index, { body, ...expected }] of posts.entries()) assert.deepEqual(results[index], expected, body);
});

test("blocks choose their attributes, and links are upgraded only on request", async () => {
  replies.set("/linked.sgf", { body: "(;SZ[9];B[aa])" });
  const body = `<div data-sgf-theme="dark"><pre data-sgf-mode="problem"><code class="language-sgf">(;;B[aa])</code></pre>
    <p data-sgf-move="last"><a href="/linked.sgf">A game</a>, and <a href="/wiki/File:A.sgf">its page</a></p></div>`;
  const madeWith = async (script) => {
    const page = await open(body, { head: script });
    await page.waitForFunction(() => document.querySelector("sgf-viewer")?.game);
    await settled(page);
    assert.equal(await page.locator("p > a").count(), 2);
    return page.$$eval("sgf-viewer", (all) => all.map(({ theme, mode, game }) => [theme, mode, game.path]));
  };
  const problem = ["dark", "problem", "0"];
  assert.deepEqual(await madeWith('<script src="/dist/sgf-viewer.js" data-upgrade></script>'), [problem]);
  for (const script of ['src="/dist/sgf-viewer.js"', 'type="module" src="/dist/auto.js"'])
    assert.deepEqual(await madeWith(`<script ${script} data-upgrade="links"></script>`), [
      problem,
      ["dark", null, "1"],
    ]);
});

test("one element shows every diagram that it holds", async () => {
  const page = await open(`<sgf-diagram id="d">$$B One\n${DIAGRAM}\n\n$$W Two\n${DIAGRAM}</sgf-diagram>`);
  assert.deepEqual(await page.locator("[part=caption]").allInnerTexts(), ["One", "Two"]);
  await page.evaluate(() => Object.assign(d, { gameIndex: 1 }).ready);
  assert.deepEqual(await page.locator("[part=caption]").allInnerTexts(), ["Two"]);
});
