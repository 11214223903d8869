#!/usr/bin/env node
import { readFileSync } from "node:fs";
import { COMMANDS } from "./commands.js";
import { complain, EXIT_FAILED, replacedInput } from "./files.js";
import { readArguments } from "./options.js";
import { CommandError, USAGE } from "./usage.js";

async function main(): Promise<void> {
  const { values: options, positionals } = readArguments(process.argv.slice(2));
  const [name, ...files] = positionals;
  if (options.version)
    return console.log(JSON.parse(readFileSync(new URL("../../package.json", import.meta.url), "utf8")).version);
  if (options.help || name === "help") return console.log(USAGE.trimEnd());
  if (!name) throw new CommandError(`A command is needed.\n\n${USAGE.trimEnd()}`);
  const command = COMMANDS.get(name);
  if (!command) throw new CommandError(`There is no command “${name}”. Use html, svg, check or convert.`);
  if (!files.length) throw new CommandError(`${name} needs a file, or - for standard input.`);
  const input = !options.force && replacedInput(files, options);
  if (input) throw new CommandError(`The output would replace the input ${input}. Choose another, or add --force.`);
  await command(files, options);
}

// As in `sgf-viewer convert big.sgf | head`.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

main().catch((error) => {
  if (!(error instanceof CommandError)) throw error;
  complain(`sgf-viewer: ${error.message}`);
  process.exitCode = EXIT_FAILED;
});
