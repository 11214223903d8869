// The viewer's panels, through clicks, touches and keys.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  button,
  clickPoint,
  downloadFrom,
  menuItem,
  open,
  PHONE,
  pathOf,
  pixelsOf,
  replies,
  SMALL_GAME,
  seenAt,
  settled,
  spot,
  viewer,
} from "./support.mjs";

test("keys", async () => {
  const page = await open(viewer(SMALL_GAME) + viewer(`(;${";B[];W[]".repeat(12)})`, "", "long"));
  await page.keyboard.press("ArrowRight");
  assert.equal(await pathOf(page), "0");
  await page.locator("#v").focus();
  const steps = {
    ArrowRight: "1",
    "Shift+ArrowRight": "3",
    ArrowDown: "3_1_0",
    End: "3_1_1",
    ArrowLeft: "3_1_0",
    ArrowUp: "4",
    "Shift+ArrowLeft": "3",
    Home: "0",
  };
  for (const [key, path] of [
    ...Object.entries(steps),
    ["PageDown", "6"],
    ["Shift+ArrowLeft", "3"],
    ["ArrowDown", "3_1_0"],
    ["ArrowDown", "3_2_0"],
    ["Escape", "3"],
  ]) {
    await page.keyboard.press(key);
    assert.equal(await pathOf(page), path, key);
  }
  await page.locator("#long").focus();
  for (const key of ["PageDown", "PageDown", "ArrowRight", "PageUp"]) await page.keyboard.press(key);
  assert.deepEqual(await page.evaluate(() => [long.game.path, v.game.path]), ["11", "3"]);
});

test("buttons, slider and ticks, which run from the left on a right-to-left page too", async () => {
  const page = await open(viewer(SMALL_GAME, 'dir="rtl"'));
  for (const [name, path] of [
    ["Last move", "6"],
    ["Previous comment or fork", "3"],
    ["Previous move", "2"],
    ["First move", "0"],
    ["Next comment or fork", "3"],
  ]) {
    await button(page, name).click();
    assert.equal(await pathOf(page), path, name);
  }
  assert.deepEqual(
    await page.locator(".ticks path").evaluateAll((paths) => paths.map((path) => path.getAttribute("d"))),
    ["M300 0v4", "M150 0v8"],
  );
  const slider = page.getByRole("slider");
  await slider.click({ position: { x: (await slider.boundingBox()).width - 4, y: 20 } });
  assert.equal(await pathOf(page), "6");
});

test("every variation has a button, also a pass and one with setup only", async () => {
  const page = await open(viewer(SMALL_GAME, 'move="3"'));
  for (const [name, path] of [
    ["B G7 Aside", "3_1_0"],
    ["C Pass", "3_2_0"],
    ["D Setup", "3_3_0"],
    ["A E5", "4"],
  ]) {
    await button(page, name).click();
    assert.equal(await pathOf(page), path);
    await page.keyboard.press("ArrowLeft");
  }
});

test("ST[1] offers alternatives to the move just played, as a reader can without ST", async () => {
  const page = await open(viewer(SMALL_GAME.replace("SZ[9]", "SZ[9]ST[1]"), 'move="4"'));
  await clickPoint(page, 6, 2);
  assert.equal(await pathOf(page), "3_1_0");
  await page.evaluate((sgf) => v.load(sgf), SMALL_GAME);
  assert.equal(await button(page, "C Pass").count(), 0);
  await button(page, "More").click();
  await menuItem(page, "Show alternatives to this move").click();
  await button(page, "C Pass").click();
  assert.equal(await pathOf(page), "3_2_0");
});

test("the menu sets autoplay's speed, also while it plays", async () => {
  const page = await open(viewer(`(;${";B[];W[]".repeat(20)})`));
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await button(page, "Autoplay").click();
  await button(page, "More").click();
  const speed = menuItem(page, "Autoplay speed");
  await speed.click();
  await page.keyboard.press("Enter");
  assert.match(await speed.textContent(), /4×$/);
  await page.clock.runFor(2100);
  assert.equal(await pathOf(page), "6");
  await speed.click();
  assert.match(await speed.textContent(), /¼×$/);
  await page.clock.runFor(4000);
  assert.equal(await pathOf(page), "7");
});

test("autoplay steps, and stops when the reader does", async () => {
  const page = await open(viewer(SMALL_GAME));
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await button(page, "Autoplay").click();
  await page.clock.runFor(2100);
  assert.equal(await pathOf(page), "3");
  await page.keyboard.press("ArrowLeft");
  await page.clock.runFor(3000);
  assert.deepEqual([await pathOf(page), await button(page, "Autoplay").getAttribute("aria-pressed")], ["2", "false"]);
});

test("trying moves, with a preview, and discarding them", async () => {
  const page = await open(viewer(SMALL_GAME, 'move="1"'));
  const recorded = await page.evaluate(() => v.game.toSGF());
  const { x, y } = await spot(page, 4, 4);
  await page.mouse.move(x, y);
  assert.equal(await page.locator(".preview").getAttribute("data-color"), "W");
  await clickPoint(page, 4, 4);
  await clickPoint(page, 4, 4);
  assert.deepEqual([await pathOf(page), await seenAt(page, 4, 4)], ["1_1_0", "white"]);
  assert.match(await page.locator("[part=comment]").innerText(), /Tried/);
  await button(page, "Discard tried moves").click();
  assert.deepEqual([await page.evaluate(() => v.game.toSGF()), await seenAt(page, 4, 4)], [recorded, "wood"]);
});

test("on a phone a tap plays, and a scroll does not", async () => {
  const page = await open(`${viewer(SMALL_GAME)}<div style="height:2000px"></div>`, PHONE);
  const { x, y } = await spot(page, 4, 6);
  await page.touchscreen.tap(x, y);
  assert.equal(await pathOf(page), "0_1_0");
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, down) =>
    devtools.send("Input.dispatchTouchEvent", { type, touchPoints: down ? [{ x: x + 60, y: down }] : [] });
  await touch("touchStart", y);
  for (let moved = 20; moved <= 120; moved += 20) await touch("touchMove", y - moved);
  await touch("touchEnd");
  await page.waitForFunction(() => scrollY > 0);
  assert.equal(await pathOf(page), "0_1_0");
});

test("the wheel steps only when the author asks", async () => {
  const page = await open(viewer(SMALL_GAME));
  await page.locator("[part=board]").hover();
  await page.mouse.wheel(0, 100);
  await settled(page);
  assert.equal(await pathOf(page), "0");
  await page.evaluate(() => v.setAttribute("wheel", ""));
  await settled(page);
  await page.mouse.wheel(0, 100);
  await page.waitForFunction(() => v.game.path === "1");
});

test("a coordinate in a comment shows its point", async () => {
  const page = await open(viewer(SMALL_GAME, 'move="3"'));
  const { x, y } = await spot(page, 4, 4);
  for (const action of ["hover", "focus"]) {
    await page.locator(".coordinate")[action]();
    const ring = await page.locator(".highlight").boundingBox();
    assert.ok(Math.hypot(ring.x + ring.width / 2 - x, ring.y + ring.height / 2 - y) < 5);
    await page.mouse.move(0, 0);
    if (action === "hover") assert.equal(await page.locator(".highlight").count(), 0);
  }
});

test("each kind of markup draws something of its own", async () => {
  const kinds = [
    "",
    "CR[ee]",
    "SQ[ee]",
    "TR[ee]",
    "MA[ee]",
    "SL[ee]",
    "TB[ee]",
    "TW[ee]",
    "LB[ee:A]",
    "LB[ee:定石の形]",
    "AR[aa:ee]",
    "LN[aa:ee]",
    "DD[aa:ee]",
    "VW[aa:ee]",
  ];
  const page = await open(viewer(`(;FF[4]SZ[9]${kinds.map((kind) => `(;${kind};)`).join("")})`));
  const pictures = new Map();
  for (const [index, kind] of kinds.entries()) {
    await page.evaluate((index) => v.game.goTo(`0_${index}_0`), index);
    pictures.set(kind, await pixelsOf(page));
    await page.evaluate(() => v.game.next());
    assert.equal(
      await pixelsOf(page),
      pictures.get(/^(DD|VW)/.test(kind) ? kind : ""),
      `only DD and VW are inherited: ${kind}`,
    );
  }
  assert.equal(new Set(pictures.values()).size, kinds.length);
});

test("annotations, details, and a result hidden until the end", async () => {
  const page = await open(viewer(SMALL_GAME, 'hide-result move="2"'));
  assert.match(await page.locator("[part=comment]").innerText(), /White 2, A9\s*Bad move!/);
  await button(page, "Game details").click();
  assert.equal(
    (await page.locator("dl").innerText()).replaceAll("\n", "|"),
    "Black|Ada Pebble 3k|White|Bo Slate|Event|Spring Cup|Komi|6.5",
  );
  await page.keyboard.press("Escape");
  await page.evaluate(() => v.game.goTo("3_1_1"));
  assert.doesNotMatch(await page.locator("[part=players]").innerText(), /wins/);
  await page.evaluate(() => v.game.goTo("6"));
  assert.match(await page.locator("[part=players]").innerText(), /White wins by 2\.5/);
});

test("panels, crop and nothing empty", async () => {
  const page = await open(viewer("(;AB[bb];W[cc])", 'crop="auto"') + viewer(SMALL_GAME, 'panels="comment"', "w"));
  const visible = (id) =>
    page
      .locator(
        `#${id} :is([part=players],[part=controls],[part=comment],[part=tree],[part=repairs],[part=games]):visible`,
      )
      .evaluateAll((parts) => parts.map((part) => part.part.value));
  assert.deepEqual([await visible("v"), await visible("w")], [["players", "controls", "comment"], ["comment"]]);
  assert.equal(await seenAt(page, 1, 1, { columns: 6 }), "black");
});

test("the tree keeps the main line in view, and a wide fork's ways around the current one", async () => {
  replies.set("/wide.sgf", { body: `(;${"(;B[aa];W[bb];B[cc];W[dd])".repeat(40_000)})` });
  const page = await open('<sgf-viewer id="v" src="/wide.sgf" path="0_30000_0"></sgf-viewer>');
  const tree = page.locator("[part=tree]");
  const { height } = await tree.locator("canvas").boundingBox();
  assert.ok(height < 400 && (await tree.evaluate((panel) => panel.scrollHeight === panel.clientHeight)));
  await tree.locator("canvas").click({ position: { x: 26 * 4.5, y: height - 4 } });
  const [, way] = /^0_(\d+)_3$/.exec(await pathOf(page));
  assert.ok(Math.abs(way - 30_000) < 20, way);
  await tree.locator("canvas").click({ position: { x: 26 * 2.5, y: 4 } });
  assert.equal(await pathOf(page), "2");
});

test("a collection of 50,000 games can be searched", async () => {
  replies.set("/many.sgf", {
    body: Array.from({ length: 50_000 }, (_, index) => `(;PB[Zoé ${index}]PW[Bo]DT[2020]RE[B+R];B[aa])`).join(""),
  });
  const page = await open('<sgf-viewer id="v" src="/many.sgf"></sgf-viewer>');
  await button(page, "Next game").click();
  await button(page, "Game 2 of 50000").click();
  assert.ok((await page.locator(".games button").count()) < 200);
  await page.keyboard.type("zoe 49998 resign");
  await page.getByRole("button", { name: /Zoé 49998/ }).click();
  await settled(page);
  assert.equal(await page.evaluate(() => v.game.info.blackName), "Zoé 49998");
});

test("tried moves outlast a change of game, and the place a bad attribute", async () => {
  const page = await open(viewer("(;SZ[9];B[aa])(;SZ[9];B[bb])"));
  await clickPoint(page, 4, 4);
  await page.evaluate(() => v.setAttribute("crop", "zz"));
  await page.locator("[part=error]").waitFor();
  await page.evaluate(() => v.removeAttribute("crop") ?? v.ready);
  assert.equal(await pathOf(page), "0_1_0");
  await button(page, "Next game").click();
  await button(page, "More").click();
  const { bytes } = await downloadFrom(page, () => menuItem(page, "Save SGF").click());
  assert.match(bytes.toString(), /\(;B\[ee\]\).*;B\[bb\]/s);
  await button(page, "Previous game").click();
  await button(page, "Discard tried moves").waitFor();
});

test("it has a width in a float or a table, and fits a narrow box", async () => {
  const boxes = [`<div style="float:right">@</div>`, "<table><tr><td>@</table>", `<div style="width:200px">@</div>`];
  const page = await open(boxes.map((box, index) => box.replace("@", viewer(SMALL_GAME, "", `v${index}`))).join(""));
  const widths = await page
    .locator("[part=card]")
    .evaluateAll((cards) => cards.map((card) => [card.offsetWidth, card.scrollWidth <= card.offsetWidth]));
  assert.deepEqual(widths, [
    [340, true],
    [340, true],
    [200, true],
  ]);
});

test("a notice opens the list of warnings, and notes give none", async () => {
  const page = await open(viewer("(;KM[6,5]PL[X]\n;B[aa]") + viewer("(;TM[3h]AP[a]AP[b]AB[aa]AB[bb])", "", "quiet"));
  assert.equal(await page.locator("#quiet [part=repairs]").isVisible(), false);
  await button(page, "Repairs: 2").click();
  assert.match(await page.getByRole("dialog").innerText(), /Repairs: 2\s+Line 1:10 PL\[X\] cannot be/);
  await button(page, "Close").click();
  await page.locator("dialog").waitFor({ state: "detached" });
  // The focus is back on the notice.
  await page.keyboard.press("Enter");
  assert.equal(await page.getByRole("dialog", { name: "Repairs: 2" }).count(), 1);
  await page.evaluate(() => v.load("(;)"));
  await page.locator("dialog").waitFor({ state: "detached" });
});

test("buttons are disabled at the ends of the line, however they are reached", async () => {
  const page = await open(viewer(SMALL_GAME));
  for (const [action, disabled] of [
    ["path", [true, false]],
    ["next()", [false, false]],
    ["last()", [false, true]],
    ["prev()", [false, false]],
    ["goTo('3_2')", [false, true]],
    ["first()", [true, false]],
  ]) {
    await page.evaluate(`v.game.${action}`);
    const states = ["Previous move", "Next move"].map((name) => button(page, name).isDisabled());
    assert.deepEqual(await Promise.all(states), disabled, action);
  }
});

test("a board that lost its graphics context is drawn again", async () => {
  const page = await open(viewer(SMALL_GAME, 'move="4"'));
  const before = await pixelsOf(page);
  await page.locator("[part=board]").evaluate((canvas) => {
    canvas.getContext("2d").reset();
    canvas.dispatchEvent(new Event("contextrestored"));
  });
  assert.equal(await pixelsOf(page), before);
});

test("the menu numbers, saves, copies and fills the screen", async () => {
  const page = await open(viewer(SMALL_GAME.replace("Ada", "../A:d?a"), 'move="2"'), {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  const choose = async (name) => {
    await button(page, "More").click();
    await menuItem(page, name).click();
  };
  const plain = await pixelsOf(page);
  await choose("Move numbers");
  assert.notEqual(await pixelsOf(page), plain);
  await button(page, "More").click();
  await page.getByRole("menuitemcheckbox", { name: "Move numbers", checked: true }).click();
  assert.equal(await pixelsOf(page), plain);
  for (const [type, start] of [
    ["SGF", "(;FF[4]"],
    ["SVG", "<svg"],
    ["PNG", "\x89PNG"],
  ]) {
    const { name, bytes } = await downloadFrom(page, () => choose(`Save ${type}`));
    assert.deepEqual(
      [name, bytes.toString("latin1", 0, start.length)],
      [`A-d-a-Pebble-Bo-Slate.${type.toLowerCase()}`, start],
    );
  }
  await choose("Copy $$ diagram");
  assert.match(await page.evaluate(() => navigator.clipboard.readText()), /^\$\$Bc9\n.*\n\$\$ \| O X \./);
  assert.equal(await page.locator(".toast").innerText(), "Copied");
  await choose("Full screen");
  await page.waitForFunction(() => document.fullscreenElement === v);
});
