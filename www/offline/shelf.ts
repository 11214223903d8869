// The open records. Each has a viewer of its own, and so keeps its place and its tried moves.
import { checkSize } from "../core/input.js";
import { sessions } from "../elements/define.js";
import type { Session } from "../elements/session.js";
import type { SgfViewerElement } from "../elements/types.js";
import { element, setShown } from "../page/dom.js";
import { byId, notify, showProgress } from "./notices.js";
import { DRILLS, type Study, type StudyMode, studyOfPage } from "./page-format.js";

export type OpenRecord = { name: string; viewer: SgfViewerElement; session: Session; isText: boolean };

/** Below this a load is over before anyone could read about it. */
const SLOW_BYTES = 2 ** 20;

const records: OpenRecord[] = [];
const files = () => byId<HTMLSelectElement>("files");

export function currentRecord(): OpenRecord | undefined {
  return records[files().selectedIndex];
}

export function showCurrent(): void {
  const current = currentRecord();
  for (const { viewer } of records) setShown(viewer, viewer === current?.viewer);
  setShown(byId("empty"), !current);
  setShown(byId("tools"), current);
  setShown(files(), current);
  if (!current) return;
  const charsets = byId<HTMLSelectElement>("charset");
  const detected = current.viewer.encoding ? "" : ` (${current.session.file?.collection.encoding})`;
  (charsets.options[0] as HTMLOptionElement).text = `Detect charset${detected}`;
  charsets.value = current.viewer.encoding ?? "";
  setShown(charsets, !current.isText);
  byId<HTMLSelectElement>("mode").value = current.viewer.mode ?? "";
  const isProblem = current.viewer.mode === "problem";
  setShown(byId("drills"), isProblem);
  setShown(byId("variations"), !isProblem);
  for (const drill of DRILLS) byId<HTMLInputElement>(drill).checked = Boolean(current.viewer[drill]);
  document.title = current.name;
}

/** Guessing and reading begin at `path`, and a problem at its start. */
export function setMode(viewer: SgfViewerElement, mode: StudyMode | undefined, path = viewer.game?.path): void {
  const isFromStart = mode === "problem" || viewer.mode === "problem";
  Object.assign(viewer, { mode: mode ?? null, path: isFromStart ? "0" : (path ?? null) });
}

/** A record that fails leaves the open one in place. */
export async function openRecord(
  name: string,
  input: string | Uint8Array,
  path?: string,
  study?: Study,
): Promise<void> {
  const viewer = element("sgf-viewer", { hidden: "", remember: "" });
  const session = sessions.get(viewer) as Session;
  byId("records").append(viewer);
  try {
    // One game that cannot be shown does not spoil a collection.
    await viewer
      .load(input)
      .catch((error) => ((session.file?.collection.length ?? 0) > 1 ? undefined : Promise.reject(error)));
  } catch (error) {
    viewer.remove();
    return notify(`${name}: ${(error as Error).message}`, "failed");
  }
  if (path) viewer.game?.goTo(path);
  const bookmark = session.file?.summary.bookmark;
  const { mode, drills = "" } = study ?? (bookmark ? studyOfPage(input) : {});
  if (mode) setMode(viewer, mode);
  for (const drill of DRILLS) if (drills.split(",").includes(drill)) viewer[drill] = true;
  const title = bookmark?.name || name;
  records.push({ name: title, viewer, session, isText: typeof input === "string" || Boolean(bookmark) });
  files().append(element("option", {}, title));
  files().selectedIndex = records.length - 1;
  showCurrent();
  viewer.focus({ preventScroll: true });
}

async function readFile(file: File, label: string): Promise<Uint8Array> {
  checkSize(file.size);
  if (file.size < SLOW_BYTES) return new Uint8Array(await file.arrayBuffer());
  const [bytes, reader] = [new Uint8Array(file.size), file.stream().getReader()];
  for (let at = 0; at < file.size; ) {
    showProgress(`Reading ${label}`, at / file.size);
    const { value } = await reader.read();
    if (!value) break;
    bytes.set(value, at);
    at += value.length;
  }
  showProgress(`Opening ${label}`);
  // Opening blocks the page, so the message must be on the screen first.
  await new Promise((resolve) => setTimeout(resolve, 50));
  return bytes;
}

export async function openFiles(list: File[]): Promise<void> {
  const first = records.length;
  for (const [index, file] of list.entries()) {
    const label = list.length > 1 ? `${file.name} (${index + 1} of ${list.length})` : file.name;
    try {
      if (list.length > 1) showProgress(`Opening ${label}`, index / list.length);
      await openRecord(file.name, await readFile(file, label));
    } catch (error) {
      notify(`${file.name}: ${(error as Error).message}`, "failed");
    }
  }
  showProgress();
  if (records.length > first) files().selectedIndex = first;
  showCurrent();
  currentRecord()?.viewer.focus({ preventScroll: true });
}
