// The file that a fence's `src` names.
import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { limits } from "#wasm/constants.js";
import { SgfError } from "../core/error.js";
import { fenceFiles } from "../markdown/fence.js";

function isWithin(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== ".." && !isAbsolute(way);
}

/** With no `root`, the project is the working folder, or that of a Markdown file which lies elsewhere. */
function readSource(src: string, markdownFile: string | undefined, root: string | undefined): Uint8Array {
  const refuse = (cause: string) => new SgfError("bad-option", `src “${src}” ${cause}`);
  if (/^[a-z][a-z\d+.-]+:|^\/\//i.test(src)) throw refuse("is an address. A fence reads only files of the project.");
  const folder = markdownFile && dirname(resolve(markdownFile));
  const project = root ? resolve(root) : folder && (isWithin(process.cwd(), folder) ? process.cwd() : folder);
  if (!project) throw refuse("needs the plugin’s root option, because the Markdown file’s path is not known.");

  const outside = refuse("is outside the plugin’s root.");
  const bases = folder && !src.startsWith("/") ? [folder, project] : [project];
  const paths = bases.map((base) => join(base, src)).filter((path) => isWithin(project, path));
  if (!paths.length) throw outside;
  const path = paths.find(existsSync);
  if (!path) throw refuse("was not found.");
  if (!isWithin(realpathSync(project), realpathSync(path))) throw outside;
  const status = statSync(path);
  if (!status.isFile()) throw refuse("is not a file.");
  if (status.size > limits.INPUT_BYTES)
    throw new SgfError("too-large", `src “${src}” is larger than ${limits.INPUT_IN_WORDS}.`);
  try {
    return readFileSync(path);
  } catch (error) {
    throw refuse(`cannot be read (${(error as NodeJS.ErrnoException).code}).`);
  }
}

fenceFiles.read = readSource;
