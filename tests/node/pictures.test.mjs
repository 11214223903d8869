// The png and gif commands, judged by the pixels that they write.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, test } from "node:test";
import { CAPTURE, differences, hasInk, readGif, readPng, stoneAt } from "../support/pictures.mjs";

const CLI = resolve("dist/node/cli.js");
const folder = mkdtempSync(join(tmpdir(), "sgf-viewer-"));
after(() => rmSync(folder, { recursive: true }));
writeFileSync(join(folder, "game.sgf"), CAPTURE);
const isLinux = process.platform === "linux";

/** On Linux, the machine's fonts are only those that a test puts in `data`. */
function cli(words, input = CAPTURE, data = folder) {
  const env = { ...process.env, HOME: folder, XDG_DATA_HOME: data, XDG_DATA_DIRS: data };
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...words.split(" ")], {
    cwd: folder,
    input,
    env,
  });
  return { status, stdout, stderr: stderr.toString() };
}

function written(...args) {
  const { status, stdout, stderr } = cli(...args);
  assert.deepEqual([status, stderr], [0, ""]);
  return stdout;
}

const png = (words, input, data) => readPng(written(`png - ${words}`.trim(), input, data));
const gif = (words, input) => readGif(written(`gif - ${words}`.trim(), input));

test("png draws what svg would, at a width", () => {
  written("png game.sgf -o figure.png");
  const figure = readPng(readFileSync(join(folder, "figure.png")));
  assert.deepEqual([figure.width, figure.height, figure.rgb(0, 0)], [1200, 1200, [0xe9, 0xc2, 0x7c]]);
  assert.deepEqual([stoneAt(figure, 0, 0), hasInk(figure, 0, 0)], ["white", true]);

  const position = png("--move 4 --numbers 1 --width 376");
  assert.deepEqual(
    [stoneAt(position, 0, 0), stoneAt(position, 1, 0), stoneAt(position, 4, 4)],
    ["wood", "black", "white"],
  );
  assert.deepEqual([hasInk(position, 1, 0), hasInk(position, 4, 4)], [false, true]);

  const strip = png("--move 1 --crop A9:D8 --theme print --width 176");
  assert.deepEqual([strip.width, strip.height, strip.rgb(0, 0)], [176, 96, [255, 255, 255]]);
  assert.ok(png("--crop A19:A1", "(;B[aa])").height <= 2400);
});

test("gif plays the line, numbers the last move, takes captures off, holds and loops", () => {
  const { width, height, loops, frames } = gif("");
  assert.deepEqual([width, height, loops], [600, 600, true]);
  const each = (look) => frames.map(look).join(" ");
  assert.equal(
    each((frame) => frame.delay),
    "600 600 600 600 600 3100",
  );
  assert.equal(
    each((frame) => stoneAt(frame, 0, 0)),
    "wood wood white wood wood wood",
  );
  assert.equal(
    each((frame) => stoneAt(frame, 1, 0)),
    "wood black black black black black",
  );
  assert.deepEqual([hasInk(frames[1], 1, 0), hasInk(frames[2], 1, 0)], [true, false]);
  assert.deepEqual(frames[5].rgb(0, 0), [0xe9, 0xc2, 0x7c]);
  for (const { stored } of frames.slice(1)) assert.ok(stored < (width * height) / 30);
});

test("gif takes a run, a variation, a delay and a theme", () => {
  const { frames } = gif("--moves 3-4 --path 3_1 --delay 250 --theme dark --width 200");
  assert.deepEqual(
    frames.map(({ delay }) => delay),
    [250, 250, 2750],
  );
  assert.deepEqual(
    [stoneAt(frames[0], 0, 0), stoneAt(frames[2], 6, 2), stoneAt(frames[2], 4, 4)],
    ["white", "white", "wood"],
  );
  assert.deepEqual(frames[0].rgb(0, 0), [0xa9, 0x85, 0x4f]);
  for (const [moves, count] of Object.entries({ 2: 2, "4-": 3, "4-99": 3 }))
    assert.equal(gif(`--moves ${moves} --width 100`).frames.length, count);
  assert.equal(gif("--game-index 1 --width 100", `${CAPTURE}(;;B[aa])`).frames.length, 2);
});

test("a whole game is small, and ends as a picture drawn afresh does", () => {
  const game = readFileSync("www/apps/demo/game.sgf");
  const bytes = written("gif - --coordinates", game);
  assert.ok(bytes.length < 200_000, `${bytes.length} bytes`);
  assert.ok(
    differences(readGif(bytes).frames.at(-1), png("--move last --numbers 1 --coordinates --width 600", game)) < 20,
  );
});

test("arrows, long labels and captions leave nothing behind, and the size holds", () => {
  const game = "(;SZ[9];B[cc]AR[aa:ii];W[dd]LB[ee:a label that spills over];B[gg]FG[0:Two];W[gc]FG[0:];B[])";
  const { height, frames } = gif("--width 400", game);
  assert.deepEqual([frames.length, height], [6, 438]);
  for (const move of [1, 2, 3, 4, 5])
    assert.ok(
      differences(png(`--move ${move} --numbers 1 --coordinates --width 400`, game), frames[move]) < 20,
      `${move}`,
    );
});

test("a turned picture and a turned animation agree", () => {
  const game = "(;SZ[9:7]FG[0:See [that\\] [Ko|#a\\]];B[ba];W[aa];B[ab]CR[ab])";
  const look = "--orientation 90 --coordinates --coordinate-style numbers --width 318";
  const still = png(`--move 2 --numbers 1 ${look}`, game);
  const { frames } = gif(look, game);
  const board = { columns: 7, coordinates: true };
  assert.deepEqual([stoneAt(still, 6, 0, board), stoneAt(still, 6, 1, board)], ["white", "black"]);
  assert.ok(differences(still, frames[2]) < 20);
  assert.deepEqual([stoneAt(frames[3], 6, 0, board), hasInk(frames[3], 5, 0, board)], ["wood", true]);
});

test("dimmed points may be far from the moves", () => {
  const game = "(;DD[aa:cc]AB[bb];B[pp];W[dd];B[ab]DD[pp:ss];W[cd])";
  assert.ok(differences(gif("", game).frames.at(-1), png("--move last --numbers 1 --width 600", game)) < 20);
});

test("crop auto keeps one region, which holds every move", () => {
  const { width, height, frames } = gif("--crop auto --width 456", "(;;B[cc];W[ic];B[cd])");
  assert.deepEqual([width, height], [456, 256]);
  const board = { columns: 11 };
  assert.deepEqual([stoneAt(frames[1], 2, 2, board), stoneAt(frames[3], 8, 2, board)], ["black", "white"]);
});

test("a circled move, a move in the root, set stones and a diagram all animate", () => {
  const last = (game) => gif("--width 376", game).frames.at(-1);
  assert.ok(differences(last("(;SZ[9];B[cc]CR[cc])"), last("(;SZ[9];B[cc])")) < 5);
  const { frames } = gif("--width 376", "(;SZ[9]B[cc];C[no change];AW[ee];W[dd])");
  assert.deepEqual(
    frames.map((frame) => stoneAt(frame, 4, 4)),
    ["wood", "white", "white"],
  );
  const diagram = gif("--width 200", "$$ +------\n$$ | . . .\n$$ | . 1 2\n$$ | . . .").frames;
  assert.deepEqual(
    diagram.map((frame) => stoneAt(frame, 1, 1, { columns: 3 })),
    ["wood", "black", "black"],
  );
});

test("an animation shows a teacher's marks, on a move or after it", () => {
  const frames = (nodes) => gif("--width 376", `(;SZ[9];B[cc]${nodes})`).frames;
  const plain = frames("");
  assert.ok(differences(frames("TR[cc]").at(-1), plain.at(-1)) > 20);
  assert.equal(frames(";TR[ee]").length, plain.length + 1);
});

test("text needs no font on the machine, and what no font has is reported", () => {
  const captioned = (text) => `(;SZ[9]FG[0:${text}];B[aa])`;
  assert.ok(differences(png("--width 400", captioned("Łódź Чёрные α Việt")), png("--width 400", captioned("."))) > 200);
  for (const command of ["png", "gif"]) {
    const { status, stderr } = cli(`${command} - --width 100`, captioned("a \u{10fffc}"));
    assert.equal(status, 0);
    assert.match(stderr, /no font was found for \u{10fffc},.*--font/u);
  }
});

test("other scripts come from --font or from the system", { skip: !isLinux }, () => {
  const font = resolve("node_modules/@fontsource/inter/files/inter-cyrillic-ext-500-normal.woff2");
  const game = "(;SZ[9]FG[0:Ққ office Łódź];B[aa])";
  const boxes = cli("png - --width 400", game);
  assert.match(boxes.stderr, /no font was found for Қ қ,/);
  const given = png(`--width 400 --font ${font}`, game);
  assert.ok(differences(given, readPng(boxes.stdout)) > 50);
  mkdirSync(join(folder, "share/fonts/noto"), { recursive: true });
  symlinkSync(font, join(folder, "share/fonts/noto/NotoSansCJK-Regular.ttc"));
  assert.equal(differences(given, png("--width 400", game, join(folder, "share"))), 0);
});

test("mistakes name their cause, and write nothing", () => {
  for (const [words, cause, input] of [
    ["png - --width 99", /--width .* 100 to 4000, not “99”/],
    ["gif - --width 1e3", /--width .* 100 to 2000/],
    ["gif - --delay 0", /--delay .* milliseconds/],
    ["png - --delay 100", /--delay does not go with png/],
    ["gif - --move 2", /--move does not go with gif/],
    ["gif - --moves 4-2", /moves cannot be “4-2”/],
    ["gif - --moves 9-", /no move 9: the line has 5/],
    ["gif - --path 9", /no path “9”/],
    ["gif - --theme neon", /theme cannot be “neon”/],
    ["gif - --orientation 45", /orientation cannot be “45”/],
    ["png - --coordinate-style roman", /coordinate-style cannot be “roman”/],
    ["gif - --crop Z1", /crop cannot be/],
    ["gif -", /no moves/, "(;AB[aa])"],
    ["gif -", /at most 2000 frames/, `(${";B[];W[]".repeat(1001)})`],
    ["gif - --crop A9:A1 --width 2000", /pixels high/],
    ["png - --font absent.ttf", /absent\.ttf cannot be read/],
    ["png - --font game.sgf", /--font takes a TTF/],
    ["png - -o out.gif", /use the gif command/],
    ["svg - -o out.png", /use the png command/],
    ["gif game.sgf -o game.sgf --force", /would replace the input/],
  ]) {
    const { status, stdout, stderr } = cli(words, input);
    assert.deepEqual([status, stdout.length], [2, 0], words);
    assert.match(stderr, cause);
  }
  assert.equal(readFileSync(join(folder, "game.sgf"), "utf8"), CAPTURE);
});

test("a picture is not written to a terminal", { skip: !isLinux || !existsSync("/usr/bin/script") }, () => {
  for (const words of ["gif game.sgf", "png game.sgf -o /dev/stdout"]) {
    const command = `"${process.execPath}" "${CLI}" ${words}`;
    const { status, stdout } = spawnSync("script", ["-qec", command, "/dev/null"], { cwd: folder, encoding: "utf8" });
    assert.equal(status, 2);
    assert.match(stdout, /^sgf-viewer: A picture is not written to a terminal/);
  }
});
