// What a path leads to.
import { readlinkSync, realpathSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";

const MOST_LINKS = 40;
const OWN_DESCRIPTORS = RegExp(`^(/dev|/proc/${process.pid}(/task/\\d+)?)/fd$`);

function linkTarget(path: string, folder: string): string | undefined {
  try {
    return resolve(folder, readlinkSync(path));
  } catch {
    return undefined;
  }
}

/** Where a path really is, through any links, whether or not the file is there yet. */
export function placeOf(path: string, links = 0): string {
  try {
    return realpathSync.native(path);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ENOENT" || links > MOST_LINKS) return resolve(path);
  }
  const folder = placeOf(dirname(path), links);
  const target = linkTarget(path, folder);
  return target ? placeOf(target, links + 1) : join(folder, basename(path));
}

/** The descriptor that a path such as `/dev/stdout` names. Opened anew, its file would not be appended to. */
export function descriptorAt(path: string, links = 0): number | undefined {
  const folder = placeOf(dirname(path));
  if (OWN_DESCRIPTORS.test(folder) && /^\d+$/.test(basename(path))) return Number(basename(path));
  const target = linkTarget(path, folder);
  return target && links < MOST_LINKS ? descriptorAt(target, links + 1) : undefined;
}
