// Reading the inputs one by one.
import { createReadStream, readFileSync, statSync } from "node:fs";
import type { SgfError } from "../core/error.js";
import { checkSize, readAll } from "../core/input.js";
import { parseSync } from "../core/parse.js";
import type { Collection } from "../core/types.js";
import type { Options } from "./options.js";
import { EXIT_FAILED, fromSystem, printError, showProgress } from "./terminal.js";

export async function read(name: string): Promise<Uint8Array> {
  const status = name === "-" ? undefined : statSync(name);
  if (status?.isFile()) {
    checkSize(status.size);
    return readFileSync(name);
  }
  // A pipe or a device does not say how long it is, and may have no end.
  const stream = name === "-" ? process.stdin : createReadStream(name);
  const chunks = stream[Symbol.asyncIterator]();
  return readAll(() => chunks.next()).catch((error) => {
    stream.destroy();
    throw error;
  });
}

function reportFailure(name: string, error: SgfError): void {
  printError(`${name}: ${error.message}`);
}

/** Calls `use` for each file. One that fails goes to `failed`, and does not stop the rest. */
export async function forEachRecord(
  names: string[],
  { encoding = "" }: Options,
  use: (collection: Collection, name: string) => void,
  failed = reportFailure,
): Promise<void> {
  let nextProgress = performance.now() + 300;
  for (const [index, name] of names.entries()) {
    if (performance.now() > nextProgress) {
      showProgress(`${index + 1} of ${names.length} files`);
      nextProgress = performance.now() + 100;
    }
    let collection: Collection | undefined;
    try {
      collection = parseSync(await read(name), { encoding });
      use(collection, name);
    } catch (error) {
      failed(name, fromSystem(error));
      process.exitCode = EXIT_FAILED;
    } finally {
      collection?.free();
    }
  }
  showProgress("");
}
