// A record in the editor. What is edited takes the place of the file in the archive; the file on disk is as it was.
import type { SgfEditorElement } from "../editor/element-types.js";
import { editors } from "../editor/ui/view.js";
import { saveSgf } from "../offline/actions.js";
import type { OpenRecord } from "../offline/record.js";
import { dropLink } from "../offline/stage.js";
import type { Archive, Source } from "./archive.js";
import { paced, writeAllNow } from "./pacing.js";

/** Kept while the record is being read, so that its history is still there afterwards. */
const restingEditors = new WeakMap<OpenRecord, SgfEditorElement>();

export type OpenAnother = (input: string | Blob, isNew: boolean) => Promise<void>;

/** The record must have just been mounted as an editor. */
export function followEditor(archive: Archive, source: Source, record: OpenRecord, open: OpenAnother): void {
  const element = record.viewer as SgfEditorElement;
  const keep = paced(() => {
    source.edit = { sgf: element.value, isSaved: false };
    Object.assign(record, { content: source.edit.sgf, isText: true });
    archive.keepEdit(source);
    archive.textChanged(source);
    record.remember();
  }, 100);
  const editor = editors.get(record.session);
  // Its File menu would otherwise replace this record's games.
  if (editor) editor.files = { open, save: () => saveSgf(record) };
  restingEditors.set(record, element);
  element.addEventListener("sgf-change", () => {
    dropLink();
    keep();
  });
  // The moves that were tried are the record's own now.
  record.memory.tried = [];
  if (element.sgfDocument?.canUndo) keep();
}

export async function setEditing(
  archive: Archive,
  source: Source,
  isEditing: boolean,
  open: OpenAnother,
): Promise<void> {
  const record = source.record as OpenRecord;
  const { memory } = record;
  if (isEditing === Boolean(memory.isEditing)) return;
  writeAllNow();
  const resting = restingEditors.get(record);
  // Another charset, or more tried moves, need the record to be read again.
  const isGood = resting && source.edit && !memory.tried?.length;
  memory.isEditing = isEditing;
  if (isEditing && isGood) {
    record.viewer = resting;
    await record.goTo(memory.game ?? 0);
  } else {
    await record.mount(isEditing ? "sgf-editor" : "sgf-viewer");
    if (isEditing) followEditor(archive, source, record, open);
  }
}
