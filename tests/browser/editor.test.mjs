// <sgf-editor>: its tools, dialogs and exports.
import assert from "node:assert/strict";
import { test } from "node:test";
import sabaki from "@sabaki/sgf";
import { parse } from "sgf-viewer/core";
import { languageNames } from "../../scripts/languages.mjs";
import { commentBox, EDITOR_SCRIPT, edit, editor, menu, tab, textOf } from "./editor-support.mjs";
import {
  axeViolations,
  button,
  clickPoint,
  downloadFrom,
  eventsOf,
  open,
  PHONE,
  pathOf,
  seenAt,
  settled,
  spoken,
  spot,
} from "./support.mjs";

const VIEWER_SCRIPT = '<script src="/dist/sgf-viewer.js" defer></script>';

async function drag(page, [x, y], [toX, toY]) {
  const [from, to] = [await spot(page, x, y), await spot(page, toX, toY)];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 2 });
  await page.mouse.up();
}

async function chooseFile(page, action, text) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), action()]);
  await chooser.setFiles({ name: "other.sgf", mimeType: "text/plain", buffer: Buffer.from(text) });
}

for (const [name, options] of [
  ["desktop", {}],
  ["phone", PHONE],
]) {
  test(`on a ${name}: record, fix, comment, count, make a problem, and Sabaki reads the same tree`, async () => {
    const page = await open('<sgf-editor id="v"></sgf-editor>', { head: EDITOR_SCRIPT, ...options });
    const play = async (...points) => {
      for (const [x, y] of points) {
        await page.locator("[part=board]").scrollIntoViewIfNeeded();
        const place = await spot(page, x, y, { columns: 5 });
        await (options.hasTouch ? page.touchscreen.tap(place.x, place.y) : page.mouse.click(place.x, place.y));
      }
    };
    await menu(page, "File", /^New game/);
    await page.getByLabel("Width").fill("5");
    await page.getByLabel("Komi").fill("0.5");
    await button(page, "Create").click();
    await page.waitForFunction(() => v.game.width === 5);
    await play([2, 0], [3, 0], [0, 0], [3, 1], [2, 2], [3, 2], [2, 3], [3, 3], [2, 4], [3, 4]);

    await tab(page, "Fix");
    await play([0, 0], [2, 1]);
    assert.equal(await pathOf(page), "3");
    await commentBox(page).fill("Not [here]: \\ 黒");
    await tab(page, "Play");
    await play([1, 1]);
    await button(page, "Bad move").click();
    await button(page, "Back to the game").click();

    await tab(page, "Count");
    await page.getByRole("tabpanel").getByRole("button", { name: "Last move" }).click();
    await page.locator(".status", { hasText: "Black wins by 4.5" }).waitFor();
    await button(page, "Record the result").click();

    await tab(page, "Problem");
    await button(page, "New problem from this position").click();
    await page.getByRole("button", { name: "Game 1 of 2" }).waitFor();
    await play([4, 2]);
    await button(page, "Right").click();
    await button(page, "Try it")[options.hasTouch ? "tap" : "click"]();
    await play([4, 2]);
    assert.deepEqual(await eventsOf(page, "sgf-verdict"), [{ type: "sgf-verdict", correct: true }]);
    await button(page, "Back to editing").click();
    assert.equal(await commentBox(page).inputValue(), "");
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth > innerWidth), false);

    const saved = await page.evaluate(() => v.value);
    assert.match(
      saved.replaceAll("\n", ""),
      /PL\[B\];B\[ec\]C\[RIGHT\]\)\(.*RE\[B\+4.5\];B\[ca\];W\[da\];B\[cb\]C.*TB\[aa\].*\(;W\[bb\]BM\[1\]\)\)/,
    );
    const ours = await parse(saved);
    const flatten = ({ data, children }) => [data, ...children.flatMap(flatten)];
    const ourNodes = [0, 1].map((index) => [...ours.game(index).nodes()].map(({ properties }) => properties));
    assert.deepEqual(sabaki.parse(saved).map(flatten), ourNodes);
    assert.deepEqual(ours.diagnostics(), []);
  });
}

test("marks, labels, lines and stones by click and by drag, each one undo step", async () => {
  const page = await edit("(;SZ[9];B[ee])", 'move="1"');
  await tab(page, "Mark");
  await drag(page, [0, 0], [3, 0]);
  await clickPoint(page, 1, 0);
  await button(page, "Next letter").click();
  await clickPoint(page, 0, 0);
  await clickPoint(page, 4, 4);
  await button(page, "Your own label").click();
  await page.keyboard.type("a:]");
  await clickPoint(page, 8, 8);
  await button(page, "Arrow").click();
  await drag(page, [1, 1], [3, 3]);
  await button(page, "Line").click();
  await clickPoint(page, 5, 5);
  await clickPoint(page, 6, 7);
  await tab(page, "Set up");
  await drag(page, [0, 8], [1, 8]);
  assert.equal(await textOf(page), "(;SZ[9];B[ee]TR[ca][da]LB[aa:A][ee:B][ii:a\\:\\]]AR[bb:dd]LN[ff:gh];AB[ai][bi])");
  await page.keyboard.press("Control+z");
  assert.deepEqual([await pathOf(page), await seenAt(page, 0, 8)], ["1", "wood"]);
  await tab(page, "Mark");
  await button(page, "Visible area").click();
  await drag(page, [0, 0], [4, 2]);
  await spot(page, 0, 0, { columns: 5, rows: 3 });
  assert.equal(await page.evaluate(() => Array.from({ length: 9 }, () => v.sgfDocument.undo()).indexOf(false)), 8);
});

test("every kind of tool works from the keyboard, and is announced", async () => {
  const page = await edit("(;SZ[9])");
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
    return (await spoken(page)).trim();
  };
  await page.getByRole("application").focus();
  assert.equal(await press("Enter", "Enter"), "Black 1, E5");
  assert.equal(await press("Control+3"), "triangle");
  assert.match(await press("Enter"), /E5.*Black.*triangle/);
  assert.match(await press("Control+7", "Enter"), /^From E5/);
  assert.equal(await press("ArrowUp", "ArrowUp", "Enter"), "Arrow: E5 – E7");
  assert.match(await press("Control+1", "Enter"), /E7.*Black/);
  assert.match(await press("Control+z"), /^Undone. Black 1, E5/);
  assert.equal(await press("Control+Delete"), "Deleted");
  await press("Control+z", "Control+p", "?");
  await page.getByRole("dialog").getByText("Ctrl+Delete").waitFor();
  assert.equal(await textOf(page), "(;SZ[9];B[ee]TR[ee]AR[ee:ec];W[])");
});

test("a run of typing is one step, keeps its keys, and lets an input method compose", async () => {
  const page = await edit("(;SZ[9];B[aa];W[bb])", 'move="1"');
  await commentBox(page).click();
  await page.keyboard.type("ac");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.type("b?");
  const session = await page.context().newCDPSession(page);
  for (const text of ["く", "くろ"])
    await session.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
  await session.send("Input.insertText", { text: "黒" });
  assert.equal(await textOf(page), "(;SZ[9];B[aa]C[ab?黒c];W[bb])");
  await page.keyboard.press("Control+z");
  assert.deepEqual(
    [await commentBox(page).inputValue(), await page.evaluate(() => v.sgfDocument.canUndo)],
    ["", false],
  );
});

test("a fix lists the later moves that it made illegal", async () => {
  const page = await edit("(;SZ[9];B[aa];W[bb];B[cc])", 'move="1"');
  await tab(page, "Fix");
  await clickPoint(page, 2, 2);
  assert.equal((await spoken(page)).trim(), "Moves that are now illegal: 3");
  await button(page, "3: C7").click();
  await button(page, "Remove move").click();
  await button(page, "Previous move").click();
  await button(page, "Insert move").click();
  await clickPoint(page, 5, 5);
  await clickPoint(page, 6, 6);
  assert.equal(await textOf(page), "(;SZ[9];B[cc];W[ff];B[gg];W[bb])");
});

test("with two taps asked for, the first plays nothing", async () => {
  const page = await edit("(;SZ[9])", "", PHONE);
  await page.getByLabel("Tap twice to play").check();
  for (const [x, path] of [
    [2, "0"],
    [3, "0"],
    [3, "1"],
  ]) {
    const place = await spot(page, x, 3);
    await page.touchscreen.tap(place.x, place.y);
    assert.equal(await pathOf(page), path);
  }
});

test("the count can be corrected, and says when the game is unfinished", async () => {
  const page = await edit("(;SZ[9]KM[0.5]AB[ea:ei]AW[fa:fi][bb])");
  await tab(page, "Count");
  await page.locator(".status", { hasText: "Black wins by 9.5" }).waitFor();
  await clickPoint(page, 1, 1);
  assert.match(await spoken(page), /^B8: alive. White wins/);
  await page.getByText(/^Not settled/).waitFor();
  await clickPoint(page, 1, 1);
  await page.getByLabel("Rules").selectOption("Chinese");
  await page.locator(".status", { hasText: "Black wins by 8.5" }).waitFor();
});

test("dead stones marked by hand follow a transform, and are there again after an undo", async () => {
  const page = await edit("(;SZ[9]KM[0.5]AB[ea:ei]AW[fa:fi][ab])");
  const shows = (text) => page.locator(".status", { hasText: text }).waitFor();
  await tab(page, "Count");
  await shows("Black wins by 9.5");
  await clickPoint(page, 0, 1);
  await shows("White wins by 27.5");
  await menu(page, "Game", /^Rotate/);
  await menu(page, "Game", /^Swap/);
  await shows("Black wins by 27.5");
  await button(page, "Undo").click();
  await shows("White wins by 27.5");
});

test("a detail that is refused is shown on a phone, and costs none of the others", async () => {
  const page = await edit("(;SZ[9]HA[2]AB[gc][cg];W[ee])", "", PHONE);
  await menu(page, "Game", /details/);
  await page.getByLabel("Handicap").fill("5");
  await page.getByRole("textbox", { name: "Black", exact: true }).fill("Ada");
  await button(page, "Done").click();
  await page.getByRole("alert").getByText("move 1 would be played on a stone").click({ trial: true });
  await page.keyboard.press("Escape");
  assert.equal(await textOf(page), "(;SZ[9]HA[2]AB[gc][cg]PB[Ada];W[ee])");
});

test("the user is told when an edit takes an engine's numbers away", async () => {
  const page = await edit("(;SZ[9];B[ee]SBKV[50];W[cc]SBKV[52])", 'move="1"');
  await tab(page, "Fix");
  await page
    .getByRole("tabpanel")
    .getByRole("button", { name: /^Remove/ })
    .click();
  assert.match(await spoken(page), /Deleted\. The engine’s numbers .* were removed/);
});

test("Save keeps the text around the games, in the editor and the viewer", async () => {
  const letter = "Dear club,\n(;SZ[9];B[aa])\nYours, Ada";
  const editing = await edit(letter);
  const viewing = await open(editor(letter).replaceAll("sgf-editor", "sgf-viewer"));
  const saves = [
    () => downloadFrom(editing, () => button(editing, "Save SGF").click()),
    () => downloadFrom(viewing, () => menu(viewing, "More", "Save SGF")),
  ];
  for (const save of saves) assert.match(String((await save()).bytes), /^Dear club,\n\(;.*B\[aa\]\)\nYours, Ada\n$/s);
});

test("a game is counted only at the end of its line, and by rules that are known", async () => {
  const page = await edit("(;SZ[9]KM[0.5]RU[Club rules]RE[B+5.5];B[ee];AB[ea:ei]AW[fa:fi])", 'move="1"');
  const record = button(page, "Record the result");
  await tab(page, "Count");
  await page.getByText("This is not the last move").waitFor();
  assert.equal(await record.count(), 0);
  await page.getByRole("tabpanel").getByRole("button", { name: "Last move" }).click();
  await page.getByRole("tabpanel").getByText("The rules “Club rules” are not known").waitFor();
  assert.equal(await record.count(), 0);
  await page.getByLabel("Rules").selectOption("Stone scoring");
  await page.getByRole("row", { name: "Group tax -2 -2" }).waitFor();
  await record.click();
  assert.match(await textOf(page), /RU\[Stone scoring\]RE\[B\+8.5\]/);
  await page.evaluate(() => v.game.prev());
  assert.equal(await record.count(), 0);
});

test("a variation's count leaves the result alone, and a correction says that a count is out of date", async () => {
  const page = await edit("(;SZ[5]RE[W+R];B[cc]C[Mine](;W[aa];B[]TB[aa])(;W[]))", 'path="1_1_0"');
  await tab(page, "Count");
  await page.getByText("On record: White wins by resignation").waitFor();
  await button(page, "Record the territory").click();
  assert.match(await textOf(page), /RE\[W\+R\].*W\[\]TB/s);
  await page.evaluate(() => v.game.goTo("1"));
  await tab(page, "Fix");
  await button(page, "Remove move").click();
  assert.match(await spoken(page), /Removed Black 1, with its comment.*Count it again/);
});

test("a damaged paste asks first; a handicap in the details gets its stones, and a new game its players", async () => {
  const page = await edit("(;SZ[9]C[At C3])", "", { permissions: ["clipboard-read", "clipboard-write"] });
  await page.evaluate(() => navigator.clipboard.writeText("(;B[zz];W["));
  await tab(page, "Play");
  await page.keyboard.press("Control+v");
  await page.getByText("This record is damaged").waitFor();
  await page.keyboard.press("Escape");
  await menu(page, "Game", "Game details");
  await page.getByLabel("Handicap").fill("2");
  await button(page, "Done").click();
  assert.match(await textOf(page), /C\[At C3\]HA\[2\]AB\[gc\]\[cg\]/);
  await menu(page, "Game", "Rotate");
  assert.match(await spoken(page), /Check what people wrote/);
  await menu(page, "File", /^New game/);
  await page.getByRole("textbox", { name: "Black" }).fill("Ada ]");
  await button(page, "Create").click();
  await page.waitForFunction(() => v.game.info.blackName === "Ada ]");
});

test("opening a file can be undone, a bad one loses nothing, and undo finds the game", async () => {
  const page = await edit("(;SZ[9]GN[one];B[aa])(;SZ[9]GN[two])");
  await clickPoint(page, 4, 4);
  await chooseFile(page, () => menu(page, "File", "Open a file"), "not a record");
  await page.locator(".toast").waitFor();
  await chooseFile(page, () => menu(page, "File", "Open a file"), "(;SZ[5:7];B[cc])");
  await page.waitForFunction(() => v.game.height === 7);
  await menu(page, "Game", "Rotate");
  await spot(page, 0, 0, { columns: 7, rows: 5 });
  await button(page, "Undo").click();
  await button(page, "Undo").click();
  assert.deepEqual(await page.evaluate(() => [v.game.info.gameName, v.game.path]), ["one", "0_1_0"]);
  await menu(page, "Game", "Move this game later");
  await button(page, "Previous game").click();
  await menu(page, "Game", "Remove this game");
  await chooseFile(page, () => menu(page, "Game", "Merge"), "(;SZ[9];B[aa])(;SZ[9];B[aa]C[Theirs])");
  await page.waitForFunction(() => v.value.includes("Theirs"));
  assert.equal(await textOf(page), "(;SZ[9]GN[one](;B[aa]C[Theirs])(;B[ee]))");
});

test("branches are cut, pasted and promoted, and the details are a form", async () => {
  const page = await edit("(;SZ[9];B[aa];W[bb];B[cc])", 'move="3"', {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await page.getByRole("application").focus();
  await page.keyboard.press("Control+x");
  while (!(await page.evaluate(() => navigator.clipboard.readText())).includes("B[cc]"));
  for (const key of ["Home", "Control+v"]) await page.keyboard.press(key);
  await button(page, "Make this the main line").click();
  await page.keyboard.press("Control+i");
  await page.getByRole("textbox", { name: "Black", exact: true }).fill("<b>Ada</b>");
  await page.keyboard.press("Escape");
  await page.locator(".player", { hasText: "<b>Ada</b>" }).waitFor();
  assert.equal(await textOf(page), "(;SZ[9]PB[<b>Ada</b>](;B[cc])(;B[aa];W[bb]))");
});

test("the work goes out as a diagram, a snippet and pictures", async () => {
  const page = await edit("(;SZ[9]AB[bb];W[cb];B[cc]C[</sgf-viewer>{{7*7}}])", 'move="2"');
  await button(page, "Export or embed").click();
  await page.getByLabel("$$ diagram").check();
  assert.match(await page.getByRole("textbox", { name: "Preview" }).inputValue(), /^\$\$W.*\| \. X 1 .*\| \. \. 2 /s);
  for (const [format, start] of [
    ["PNG", "\x89PNG"],
    ["GIF", "GIF89a"],
    ["SVG", "<svg"],
  ]) {
    await page.getByRole("radio", { name: format }).check();
    const { name, bytes } = await downloadFrom(page, () => button(page, `Save ${format}`).click());
    assert.deepEqual([name, bytes.toString("latin1", 0, start.length)], [`game.${format.toLowerCase()}`, start]);
  }
  await page.getByRole("radio", { name: "PNG" }).check();
  await page.getByRole("spinbutton", { name: "Width in pixels" }).fill("450");
  await page.getByLabel("Move numbers").selectOption("Last move");
  assert.equal(await page.getByLabel("From move").isVisible(), false);
  assert.equal((await downloadFrom(page, () => button(page, "Save PNG").click())).bytes.readUInt32BE(16), 450);
  await page.getByLabel("Web page").check();
  await page.getByLabel("Start at this move").check();
  const snippet = await page.getByRole("textbox", { name: "Preview" }).inputValue();
  const published = await open(snippet.replace('src="', 'src="/dist/'), { head: "" });
  assert.equal(
    await published.evaluate(() => document.querySelector("sgf-viewer").game.node.comment),
    "</sgf-viewer>{{7*7}}",
  );
});

test("by default an export shows the board as it is seen, and names what $$ text leaves out", async () => {
  const moves = "(;SZ[5];B[ba];W[aa];B[cc]";
  for (const [nodes, rows, omitted] of [
    [";AB[ee]AW[de]TR[ee]", "21...|.....|..3..|.....|...OY", ""],
    [";AB[ee]AW[de]TR[cc]", "OX...|.....|..Y..|.....|...OX", ""],
    [";AE[cc]", "OX...|.....|.....|.....|.....", ""],
    [";W[dd];B[ab]", ".X...|X....|..X..|...O.|.....", ""],
    ["LB[cc:a][ee:ko]TB[ea]", "OX...|.....|..X..|.....|.....", "territory (E5), labels (C3, E1)"],
  ]) {
    const page = await edit(`${moves}${nodes})`, 'move="last"');
    await page.evaluate(() => v.game.last());
    await button(page, "Export or embed").click();
    await page.getByLabel("$$ diagram").check();
    const text = await page.getByRole("textbox", { name: "Preview" }).inputValue();
    const drawn = text
      .match(/(?<=\| ).*(?= \|)/g)
      .slice(-5)
      .join("|");
    assert.equal(drawn.replaceAll(" ", "").replaceAll(",", "."), rows, nodes);
    const notice = page.locator("dialog [role=alert]");
    assert.equal((await notice.textContent()).replace(/^Left out.*?: /, ""), omitted);

    await page.getByRole("radio", { name: "SVG" }).check();
    const { bytes } = await downloadFrom(page, () => button(page, "Save SVG").click());
    const count = (colour) =>
      RegExp(`${colour}: ([^.]*)`)
        .exec(bytes.toString())[1]
        .match(/[A-E]\d/g).length;
    assert.deepEqual([count("Black"), count("White")], [rows.match(/[XY13]/g).length, rows.match(/[O2]/g).length]);
    assert.equal(await notice.textContent(), "");
  }
});

test("it is a form's field, and a page can set its value and its document", async () => {
  const page = await open(`<form id="f"><fieldset id="s">${editor("(;SZ[9])", 'name="record"')}</fieldset></form>`, {
    head: EDITOR_SCRIPT,
  });
  await page.evaluate(() => v.addEventListener("sgf-change", () => (v.value = `${v.value}`)));
  await clickPoint(page, 0, 0);
  const submitted = () => page.evaluate(() => new FormData(f).getAll("record"));
  assert.deepEqual(await submitted(), ["(;FF[4]CA[UTF-8]SZ[9]\n;B[aa])\n"]);
  assert.equal(await pathOf(page), "1");
  await page.evaluate(() => v.sgfDocument.game().setStone({ x: 1, y: 1 }, "W"));
  assert.equal(await seenAt(page, 1, 1), "white");
  const texts = await page.evaluate(async () => {
    v.value = "(;SZ[9]GN[set])";
    const early = v.value;
    await v.ready;
    const own = await SgfViewer.newDocument({ width: 7 });
    v.sgfDocument = own;
    await v.ready;
    return [early, v.game === own.game()];
  });
  assert.deepEqual(texts, ["(;SZ[9]GN[set])", true]);
  await page.evaluate(() => f.reset());
  await settled(page);
  assert.equal(await textOf(page), "(;SZ[9])");
  await page.evaluate(() => s.setAttribute("disabled", ""));
  assert.deepEqual(await submitted(), []);
});

const MODULES = `<script type="module">import * as viewer from "/dist/index.js"; import * as editor from "/dist/editor.js";
  window.SgfViewer = { ...editor, ...viewer };</script>`;

for (const [name, head] of Object.entries({
  "viewer first": VIEWER_SCRIPT + EDITOR_SCRIPT,
  "editor first": EDITOR_SCRIPT + VIEWER_SCRIPT,
  modules: MODULES,
})) {
  test(`both on one page (${name}) share their errors, languages and games`, async () => {
    const page = await open(
      `<div lang="it">${editor("(;SZ[9])")}<sgf-viewer id="w" source="(;SZ[3]AB[bb])"></sgf-viewer></div>`,
      { head },
    );
    const found = await page.evaluate(async () => {
      SgfViewer.registerLanguage("it", { next: "Avanti", undo: "Annulla" });
      const error = await SgfViewer.openDocument("nothing").catch((error) => error);
      return [error instanceof SgfViewer.SgfError, (await SgfViewer.count(w.game, { dead: [] })).result];
    });
    assert.deepEqual(found, [true, "B+8"]);
    await button(page, "Annulla").waitFor();
    assert.equal(await button(page, "Avanti").count(), 2);
  });
}

test("a record that cannot be shown leaves a way on", async () => {
  const page = await edit("nothing");
  await menu(page, "File", "Paste a record");
  await page.getByRole("textbox").fill("still nothing");
  await button(page, "Open").click();
  await page.getByRole("dialog").getByRole("alert").getByText(/game/).waitFor();
  await page.getByRole("textbox").fill("(;SZ[9];B[aa])");
  await button(page, "Open").click();
  await page.waitForFunction(() => v.game?.width === 9);
});

test("every tab and dialog passes axe, and fits a phone in every language", async () => {
  const page = await edit("(;SZ[9]PB[Ada];B[aa](;W[bb])(;W[cc]))", 'path="1_1_0"', PHONE);
  const overflowing = () =>
    page.evaluate(
      () =>
        [...v.shadowRoot.querySelectorAll("button,input,select")].filter(
          (part) => part.getBoundingClientRect().right > 360,
        ).length,
    );
  for (const lang of ["en", ...languageNames()]) {
    await page.evaluate((lang) => v.setAttribute("lang", lang), lang);
    assert.equal(await button(page, "Undo").count(), Number(lang === "en"));
    for (const tab of await page.getByRole("tab").all()) {
      await tab.click();
      assert.equal(await overflowing(), 0);
      if (lang === "en") assert.deepEqual(await axeViolations(page), []);
    }
  }
  await page.evaluate(() => v.removeAttribute("lang"));
  for (const [name, item] of [
    ["File", "New game"],
    ["File", "Export"],
    ["Game", "Game details"],
  ]) {
    await menu(page, name, item);
    assert.deepEqual([await overflowing(), await axeViolations(page)], [0, []]);
    await page.keyboard.press("Escape");
  }
});
