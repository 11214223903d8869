// Says where an output differs from its input because the reader had to repair that.
import { fileSummary } from "../core/collection.js";
import type { Collection, Diagnostic } from "../core/types.js";
import type { Plan } from "./plan.js";
import { printError } from "./terminal.js";

export function diagnosticLine({ file, line, column, message, code }: Diagnostic & { file: string }): string {
  return `${file}:${line}:${column}: ${message} [${code}]`;
}

function pointToCheck(name: string): void {
  printError(`${name}: repaired; “sgf-viewer check” lists what changed.`);
}

/** For a command that writes the record itself. */
export function reportRepairs(collection: Collection, name: string, plan: Plan): void {
  if (fileSummary(collection).hasOutsideText) printError(`${name}: the text outside its games is not written.`);
  const repairs = collection.diagnostics();
  // Once the input is replaced, there is nothing left to check.
  if (plan.mayReplace(name)) for (const repair of repairs) printError(diagnosticLine({ file: name, ...repair }));
  else if (repairs.length) pointToCheck(name);
}

/** For a picture of one game, which only a loss or a guess can change. */
export function reportWarnings(collection: Collection, index: number, name: string): void {
  const repairs = collection.diagnostics(index);
  if (repairs.some(({ severity }) => severity === "warning")) pointToCheck(name);
}
