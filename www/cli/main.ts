#!/usr/bin/env node
import "../core/languages/picture-supply.js";
import "../core/wasm/supply/bundled.js";
import { readFileSync } from "node:fs";
import { analyze } from "./analyze.js";
import { COMMANDS } from "./commands.js";
import { readArguments } from "./options.js";
import { PICTURE_COMMANDS } from "./pictures.js";
import { Plan } from "./plan.js";
import { search } from "./search.js";
import { fail } from "./terminal.js";
import { CommandError, USAGE, usageOf } from "./usage.js";
import { STANDARD_OUTPUT, writeAll } from "./write.js";

const print = (text: string) => writeAll([{ target: STANDARD_OUTPUT, parts: [text] }]);

const LONG_COMMANDS = new Map(Object.entries({ search, analyze }));

async function main(): Promise<void> {
  const { values: options, positionals } = readArguments(process.argv.slice(2));
  const [name, ...files] = positionals;
  if (options.version)
    return print(`${JSON.parse(readFileSync(new URL("../../package.json", import.meta.url), "utf8")).version}\n`);
  if (options.help || name === "help") return print(usageOf(name === "help" ? files[0] : name));
  if (!name) {
    fail("sgf-viewer: A command is needed.");
    return console.error(`\n${USAGE.trimEnd()}`);
  }
  const command = COMMANDS.get(name) ?? PICTURE_COMMANDS.get(name) ?? LONG_COMMANDS.get(name);
  if (!command)
    throw new CommandError(
      `There is no command “${name}”. Use html, embed, svg, png, gif, check, convert, search or analyze.`,
    );
  if (!files.length) throw new CommandError(`${name} needs a file, or - for standard input.`);
  const plan = new Plan(files, options);
  await command(files, options, plan);
  await plan.carryOut();
}

main().catch((error) => {
  if (!(error instanceof CommandError)) throw error;
  fail(`sgf-viewer: ${error.message}`);
});
