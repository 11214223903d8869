import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import {
  chmodSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  watch,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, test } from "node:test";

const folder = mkdtempSync(join(tmpdir(), "sgf-viewer-"));
after(() => rmSync(folder, { recursive: true }));
const FILES = { "good.sgf": "(;SZ[5];B[aa]C[hi];W[bb])", "two.sgf": "(;B[cc])\n(;KM[6,5])", "bad.sgf": "nothing" };
for (const [name, text] of Object.entries(FILES)) writeFileSync(join(folder, name), text);

function cli(words, input) {
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [resolve("dist/node/cli.js"), ...words.split(" ").filter(Boolean)],
    { cwd: folder, input, encoding: "utf8", maxBuffer: 1e7 },
  );
  return { status, stdout, stderr };
}

test("help, version and mistakes", () => {
  assert.match(cli("--help").stdout, /^Usage: /);
  assert.match(cli("search --help").stdout, /^Usage: sgf-viewer search .*--output.*--pattern/s);
  assert.doesNotMatch(cli("search --help").stdout, /--theme|gif/);
  assert.match(cli("help png").stdout, /--theme.*--width/s);
  assert.equal(cli("--version").stdout.trim(), JSON.parse(readFileSync("package.json")).version);
  for (const [words, cause] of [
    ["", /command is needed/],
    ["draw good.sgf", /no command “draw”/],
    ["svg", /needs a file/],
    ["svg good.sgf --wat", /--wat/],
    ["svg good.sgf --thme dark", /Did you mean --theme\?/],
    ["svg good.sgf --split", /does not go with svg/],
    ["svg good.sgf --theme neon", /theme cannot be “neon”/],
    ["svg good.sgf --move x", /move cannot be/],
    ["svg good.sgf --move 9", /no move 9/],
    ["html absent.sgf", /absent.sgf: No such file/],
  ]) {
    const { status, stdout, stderr } = cli(words);
    assert.deepEqual([status, stdout], [2, ""], words);
    assert.match(stderr, cause);
  }
});

test("check", () => {
  assert.deepEqual(cli("check good.sgf"), { status: 0, stdout: "", stderr: "" });
  const found = cli("check good.sgf two.sgf");
  assert.equal(found.status, 1);
  assert.match(found.stdout, /^two\.sgf:2:3: KM\[6,5\].*\[corrected-value\]\n$/);
  const { status, stdout } = cli("check --json bad.sgf -", FILES["two.sgf"]);
  assert.deepEqual(
    [status, JSON.parse(stdout).map(({ file, code, game }) => [file, code, game])],
    [
      2,
      [
        ["bad.sgf", "no-game", null],
        ["-", "corrected-value", 1],
      ],
    ],
  );
});

test("svg and html", () => {
  assert.match(cli("svg good.sgf").stdout, /<desc>Black: 1 at A5\. White: 2 at B4/);
  assert.match(
    cli("svg - --move 1 --crop A5:B4 --theme print", FILES["good.sgf"]).stdout,
    /viewBox="0 0 96 96".*<desc>Black: A5\. <\/desc>/,
  );
  assert.equal(cli("html good.sgf --move last -o page.html").status, 0);
  assert.match(readFileSync(join(folder, "page.html"), "utf8"), /<title>good\.sgf<\/title>.*"path":"2"/s);
});

test("convert merges, strips, splits, and carries on past a bad file", () => {
  const { status, stdout, stderr } = cli(
    `convert good.sgf bad.sgf two.sgf ${resolve("tests/samples/game.gib")} --omit c,KM`,
  );
  assert.deepEqual([status, stdout.match(/^\(;FF/gm).length, /C\[hi|KM/.test(stdout)], [2, 4, false]);
  assert.match(stderr, /bad\.sgf: No game found/);
  assert.equal(cli("convert two.sgf --game-index 1").stdout, "(;FF[4]CA[UTF-8]KM[6.5])\n");
  assert.match(cli("convert good.sgf --to diagram").stdout, /^\$\$B5\n.*\n\$\$ \| 1 \./);
  assert.equal(cli("convert good.sgf good.sgf two.sgf --split -o parts").status, 0);
  assert.deepEqual(readdirSync(join(folder, "parts")).sort(), ["good.sgf", "good_2.sgf", "two-1.sgf", "two-2.sgf"]);
});

test("an input is replaced only on purpose", () => {
  symlinkSync("good.sgf", join(folder, "link.sgf"));
  for (const words of ["convert good.sgf -o ./good.sgf", "svg good.sgf -o link.sgf", "convert good.sgf --split"]) {
    assert.deepEqual(
      [cli(words).status, readFileSync(join(folder, "good.sgf"), "utf8")],
      [2, FILES["good.sgf"]],
      words,
    );
  }
  assert.equal(cli("convert good.sgf bad.sgf -o bad.sgf --force").status, 2);
  assert.equal(readFileSync(join(folder, "bad.sgf"), "utf8"), FILES["bad.sgf"]);
  assert.equal(cli("convert good.sgf -o good.sgf --force").status, 0);
  assert.match(readFileSync(join(folder, "good.sgf"), "utf8"), /^\(;FF\[4\]/);
});

/** A folder of its own with these files, and a shell in it where `sgf` is the program. */
function workshop(files) {
  const cwd = mkdtempSync(join(folder, "workshop-"));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
  const env = { ...process.env, NODE: process.execPath, CLI: resolve("dist/node/cli.js") };
  return {
    cwd,
    sh: (script) =>
      spawnSync("bash", ["-c", `sgf() { "$NODE" "$CLI" "$@"; }; ${script}`], {
        cwd,
        env,
        encoding: "utf8",
        maxBuffer: 1e7,
      }),
    contents: () => Object.fromEntries(readdirSync(cwd).map((name) => [name, readFileSync(join(cwd, name), "utf8")])),
  };
}

const LONG = `(;C[${"x".repeat(300_000)}])`;

test("no game of an input is lost to an overwrite", () => {
  const files = {
    "a.gib": readFileSync("tests/samples/game.gib", "utf8"),
    "a.sgf": "(;PB[One])",
    "two.sgf": FILES["two.sgf"],
  };
  const { sh, contents } = workshop(files);
  for (const words of [
    "convert two.sgf --game-index 0 -o two.sgf",
    "convert a.sgf --to diagram -o a.sgf",
    "svg a.sgf -o a.sgf",
    "check a.sgf -o a.sgf",
    "convert - --game-index 0 -o two.sgf < two.sgf",
  ]) {
    const { status, stderr } = sh(`sgf ${words} --force`);
    assert.deepEqual([status, contents()], [2, files], words);
    assert.match(stderr, /does not hold all of its games/);
  }
  assert.deepEqual([sh("sgf convert two.sgf a.sgf --split").status, contents()], [2, files]);
  assert.equal(sh("sgf convert a.gib a.sgf --split --force -o .").status, 0);
  assert.match(contents()["a.sgf"] + contents()["a_2.sgf"], /PB\[One\].*PW\[otter\]/s);
});

test("a write is whole, or it is exit code 2 and leaves nothing", () => {
  const files = { "in.sgf": `(;)${LONG}`, "old.sgf": "(;C[old])" };
  const { sh, contents, cwd } = workshop(files);
  for (const rest of ["-o old.sgf", "-o new.sgf", "--split -o new/deep"]) {
    const { status, stderr } = sh(`ulimit -f 8; sgf convert in.sgf --force ${rest}`);
    assert.deepEqual([status, contents()], [2, files], rest);
    assert.match(stderr, /cannot be written/);
  }
  assert.equal(sh("ulimit -f 8; sgf convert in.sgf > cut.sgf").status, 2);
  if (existsSync("/dev/full")) assert.equal(sh("sgf convert in.sgf > /dev/full").status, 2);
  assert.equal(sh("set -o pipefail; sgf convert in.sgf | head -c 1").status, 0);
  assert.equal(Number(sh("sgf convert in.sgf | (sleep 0.5; wc -c)").stdout), sh("sgf convert in.sgf").stdout.length);

  chmodSync(join(cwd, "old.sgf"), 0o666);
  assert.equal(sh("umask 077; sgf convert in.sgf -o old.sgf --force").status, 0);
  assert.equal(statSync(join(cwd, "old.sgf")).mode & 0o777, 0o666);
});

test("a link is written through, also to another file system", { skip: !existsSync("/dev/shm") }, (context) => {
  const elsewhere = mkdtempSync("/dev/shm/sgf-viewer-");
  context.after(() => rmSync(elsewhere, { recursive: true }));
  const { sh } = workshop({ "in.sgf": "(;)" });
  const { stdout } = sh(
    `ln -s ${elsewhere}/out.sgf link.sgf; for run in 1 2; do sgf convert in.sgf -o link.sgf --force; done && test -L link.sgf && cat ${elsewhere}/*`,
  );
  assert.equal(stdout, "(;FF[4]CA[UTF-8])\n");
});

test("input without an end is refused at the limit", () => {
  for (const script of ["yes | sgf check -", "sgf check /dev/zero"]) {
    const { status, stdout } = workshop({}).sh(script);
    assert.deepEqual([status, stdout.endsWith("[too-large]\n")], [2, true], script);
  }
});

test("check can keep to warnings, and nothing from a file drives the terminal", () => {
  const { sh } = workshop({ "note.sgf": "(;TM[3h])", "a\x1b[2J\n.sgf": "(;PL[\x1b\u009b\u202e])" });
  assert.deepEqual(
    ["note", "warning", "loud"].map((level) => sh(`sgf check note.sgf --level ${level}`).status),
    [1, 0, 2],
  );
  assert.match(sh("sgf check --level warning *").stdout, /^a\\u001b\[2J\\u000a\.sgf:1:3: PL\[ {2}\\u202e\].*\n$/);
  assert.equal(JSON.parse(sh("sgf check --json a*").stdout)[0].file, "a\x1b[2J\n.sgf");
  assert.match(sh("sgf convert a*").stderr, /^a\\u001b/);
});

test("an exported page is read as its record, and text outside a game is not dropped in silence", () => {
  const { sh } = workshop({ "in.sgf": "(;PB[One])(;SZ[2];B[aa]C[</script>碁])\n//AI" });
  assert.match(sh("sgf html in.sgf --game-index 1 -o page.html").stderr, /outside its games/);
  assert.equal(sh("sgf convert page.html").stdout, sh("sgf convert in.sgf").stdout);
  assert.match(sh("sgf svg page.html").stdout, /<desc>Black: 1 at A2/);
  assert.match(sh(`sgf check ${resolve("dist/offline.html")}`).stdout, /no record in it/);
});

test("a picture does not replace a record, and a repair in place says what it changed", () => {
  writeFileSync(join(folder, "mended.sgf"), "(;SZ[9];B[aa];W[zz])");
  const picture = cli("svg good.sgf -o mended.sgf");
  assert.deepEqual([picture.status, readFileSync(join(folder, "mended.sgf"), "utf8")], [2, "(;SZ[9];B[aa];W[zz])"]);
  assert.match(picture.stderr, /mended.sgf looks like a record/);
  assert.match(cli("convert mended.sgf -o mended.sgf --force").stderr, /^mended.sgf:1:\d+: .*\[[a-z-]+\]$/m);
});

test("embed writes an element with its poster", () => {
  assert.match(
    cli("embed good.sgf --move 1 --id g").stdout,
    /^<sgf-viewer id="g" move="1" source="\(;[^"]*B\[aa\][^"]*"><div slot="poster".*<desc>Black: A5\. <.*<\/sgf-viewer>\n$/,
  );
  assert.match(
    cli("embed good.sgf --moves 1-2 --src /a.sgf").stdout,
    /^<sgf-diagram src="\/a.sgf" moves="1-2"><div slot/,
  );
  assert.match(cli("embed good.sgf --mode quiz").stderr, /--mode takes view/);
  assert.match(cli("embed good.sgf --mode guess --moves 1-2").stderr, /“mode” does not apply to <sgf-diagram>/);
});

test("convert --merge makes one tree, and reports a record that does not fit", () => {
  const { status, stdout, stderr } = cli("convert --merge good.sgf - two.sgf", "(;SZ[5];B[aa]C[ho];W[cc])");
  assert.equal(stdout, "(;FF[4]CA[UTF-8]SZ[5]\n;B[aa]C[hi\n\nho]\n(;W[bb])\n(;W[cc]))\n");
  assert.match(stderr, /two.sgf: game 1: .*19×19.*5×5/);
  assert.equal(status, 2);
  const mixed = cli("convert --merge -", "(;SZ[9];B[aa])(;SZ[13])(;SZ[9];B[bb])");
  assert.deepEqual(mixed.stderr.match(/game \d/g), ["game 2"]);
  assert.match(cli("convert --merge --split good.sgf").stderr, /--split does not go with convert --merge/);
});

test("no record is replaced without --force, whatever its name and whatever the command", () => {
  const files = {
    "a.sgf": "(;PB[One])",
    "b.sgf": "(;PB[Two])",
    "damaged.mgt": "Hello",
    "games.zip": "PK\x03\x04",
    "mail.txt": "Dear Ada,\n(;B[aa];W[bb])",
    plain: "(;B[aa])",
    shape: "$$ . X .\n$$ X a X",
  };
  const { sh, contents } = workshop(files);
  const others = Object.keys(files).slice(2);
  for (const words of [
    ...["convert", "convert --merge", "convert --to diagram", "html", "check"].map((command) => `${command} -o *.sgf`),
    ...others.map((name) => `convert a.sgf -o ${name}`),
    "search a.sgf -o plain",
  ]) {
    const { status, stderr } = sh(`sgf ${words}`);
    assert.deepEqual([status, contents()], [2, files], words);
    assert.match(stderr, /looks like a record.*--force/);
  }
  assert.equal(sh("sgf convert --force -o *.sgf").status, 0);
  assert.match(contents()["a.sgf"], /Two/);
});

test("an output that costs no record is made again freely", () => {
  const { sh, contents } = workshop({ "a.sgf": "(;B[aa])", "b.sgf": "(;B[bb])", "empty.sgf": "" });
  for (const command of ["html", "embed", "svg"]) {
    const { status, stderr } = sh(`sgf ${command} a.sgf -o ${command} && sgf ${command} a.sgf --move 1 -o ${command}`);
    assert.deepEqual([status, stderr], [0, ""]);
  }
  assert.equal(sh("sgf convert a.sgf -o empty.sgf").status, 0);
  const before = contents();
  assert.deepEqual([sh("sgf html b.sgf -o html").status, contents()], [2, before]);
});

test("a run that fails replaces nothing, and nor does any run replace a read-only file", () => {
  const files = { "a.sgf": "(;B[aa])", "bad.sgf": "nothing", "old.sgf": "(;C[old])", "old.txt": "A report" };
  const { sh, contents, cwd } = workshop(files);
  for (const words of [
    "convert a.sgf bad.sgf -o old.sgf",
    "convert --merge a.sgf absent.sgf -o old.sgf",
    "convert a.sgf bad.sgf --split",
    "check bad.sgf -o old.txt",
    "search a.sgf bad.sgf -o old.txt",
  ]) {
    assert.deepEqual([sh(`sgf ${words} --force`).status, contents()], [2, files], words);
  }
  chmodSync(join(cwd, "old.sgf"), 0o444);
  const { status, stderr } = sh("sgf convert a.sgf -o old.sgf --force");
  assert.deepEqual(
    [status, contents(), stderr],
    [2, files, "sgf-viewer: old.sgf cannot be written. It is read-only.\n"],
  );
});

test("a name for an open descriptor is written as the shell opened it", () => {
  const { sh, contents } = workshop({ "in.sgf": "(;)", "log.sgf": "(;C[first])\n" });
  const rests = ["/dev/stdout >>", "/dev/stderr 2>>", "/dev/fd/3 3>>", "link >>"];
  const runs = rests.map((rest) => `sgf convert in.sgf -o ${rest} log.sgf`).join(" && ");
  assert.equal(sh(`ln -s /dev/stdout link && ${runs} && rm link`).status, 0);
  assert.equal(contents()["log.sgf"], `(;C[first])\n${"(;FF[4]CA[UTF-8])\n".repeat(rests.length)}`);
  assert.equal(sh("sgf svg in.sgf -o /dev/stdout >> in.sgf").status, 2);
});

test("an interrupt leaves no file behind", async () => {
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    const { cwd } = workshop({ "in.sgf": "(;B[aa])".repeat(20_000) });
    const watcher = watch(cwd);
    const child = spawn(process.execPath, [resolve("dist/node/cli.js"), "convert", "in.sgf", "--split"], { cwd });
    await once(watcher, "change");
    watcher.close();
    child.kill(signal);
    assert.deepEqual([await once(child, "exit"), readdirSync(cwd)], [[null, signal], ["in.sgf"]]);
  }
});

test("a terminal gets a record's control characters escaped, and a pipe gets them as they are", () => {
  const text = "\x1b]0;x\x07\u009b2J\u202e";
  const { sh } = workshop({ "in.sgf": `(;XX[${text}]FG[0:${text.replace("]", "")}])`.replace("]0", "\\]0") });
  assert.ok(sh("sgf convert in.sgf").stdout.includes("\x07\u009b2J\u202e"));
  for (const words of ["convert", "convert --merge", "convert --to diagram", "convert -o /dev/tty", "svg", "embed"]) {
    const { stdout } = sh(`script --quiet --command '"$NODE" "$CLI" ${words} in.sgf 2>/dev/null' /dev/null`);
    assert.match(stdout, /\\u202e/, words);
    assert.doesNotMatch(stdout.replaceAll("\r\n", ""), /[\p{Cc}\p{Bidi_Control}]/u, words);
  }
});

test("every command that gives a repaired record says so", () => {
  const { sh } = workshop({ "good.sgf": "(;SZ[9];B[aa])", "mended.sgf": "Dear Ada,\n(;SZ[9];B[aa];W[zz])" });
  for (const words of ["convert --merge good.sgf", "html", "embed", "svg", "png"]) {
    const { status, stderr } = sh(`sgf ${words} mended.sgf`);
    assert.equal(status, 0);
    assert.match(stderr, /^mended\.sgf: repaired/m, words);
    assert.doesNotMatch(stderr, /good/);
  }
  assert.match(sh("sgf convert --merge mended.sgf good.sgf").stderr, /mended\.sgf: the text outside/);
});

test("a folder's records are searched whatever their names", () => {
  const game = "(;SZ[9];B[cc])";
  const records = { "a.mgt": `Title match\n${game}`, "b.txt": game, c: game };
  const { sh } = workshop({ ...records, "mail.txt": `Dear Ada,\n${game}`, "notes.txt": "Hello", shape: "$$ . X ." });
  const { status, stdout, stderr } = sh("sgf search . --pattern shape --json");
  const { games, hits } = JSON.parse(stdout);
  assert.deepEqual([status, games, hits.map(({ file }) => file)], [0, 3, Object.keys(records)]);
  assert.match(stderr, /^mail\.txt: not searched[^\n]*\n$/);
});

test("convert --to diagram names what the notation cannot hold", () => {
  const { sh } = workshop({ "in.sgf": "(;SZ[3]AB[aa]LB[aa:A][bb:b][cc:12]TW[ca])" });
  const { status, stdout, stderr } = sh("sgf convert in.sgf --to diagram");
  assert.deepEqual(
    [status, stderr],
    [0, "in.sgf: left out, for want of a $$ symbol: labels at A3, C1; territory at C3.\n"],
  );
  assert.match(stdout, /\| X \. \. \|\n.*\| \. b \. \|/);
});
