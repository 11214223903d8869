// Wires the page's buttons, drops, pastes, keys and links to a workspace of records.

import { ignoreSecondTaps } from "../../ui/double-tap.js";
import sample from "../demo/game.sgf";
import { copyLink, exportPage, printFigures, saveSgf } from "./actions.js";
import { closeMenu, startBar } from "./bar.js";
import { markedText } from "./changes.js";
import { addressIsLink, currentRecord, focusGame, updateBar } from "./current-record.js";
import { onLanguageChange, t } from "./language.js";
import { fromFragment } from "./link.js";
import { attempt, byId } from "./notices.js";
import { asStudyMode, DRILLS } from "./page-format.js";
import { askForText } from "./paste.js";
import { openPictureDialog } from "./picture.js";
import type { OpenRecord } from "./record.js";
import { filesOf, type NamedFile, named } from "./transfer.js";
import type { ViewState } from "./view-state.js";

/** Whatever is added is shown. A record that fails leaves the one on show in place. */
export interface Workspace {
  addFiles(files: NamedFile[]): Promise<void>;
  addText(name: string, text: string, viewState?: ViewState, kind?: "link"): Promise<void>;
  close(record: OpenRecord): Promise<void>;
  /** Shows the set of problems that this record is one of. False if there is none. */
  enterSet(record: OpenRecord): Promise<boolean>;
  /** Shows the set's current problem by itself. */
  leaveSet(set: OpenRecord): Promise<void>;
}

const GAME_KEYS = ["ArrowLeft", "ArrowRight", "Home", "End", "PageUp", "PageDown"];

const isTextField = (target: unknown) =>
  target instanceof Element &&
  target.matches("textarea,input:not([type=range],[type=checkbox],[type=radio],[type=file])");

export async function openLink(workspace: Workspace, fragment: string): Promise<void> {
  const linked = await fromFragment(fragment);
  if (!linked) return;
  const { sgf, path, mode, drills } = linked;
  const address = location.href;
  const viewer = currentRecord()?.viewer;
  if (viewer?.game && !mode && !viewer.mode && markedText(viewer.game) === sgf) viewer.game.goTo(path);
  else
    await workspace.addText(
      t("pageLinkedGame"),
      sgf,
      { mode, drills, game: 0, start: path, places: { 0: path } },
      "link",
    );
  if (!address.endsWith(fragment)) return;
  // Showing it has taken the last link out of the address, and this one with it.
  history.replaceState(history.state, "", address);
  addressIsLink();
}

/** What is opened, or what went wrong, must not be behind something else. */
function closeOverlays(): void {
  if (document.fullscreenElement) document.exitFullscreen();
  for (const root of [document, currentRecord()?.viewer.shadowRoot]) {
    for (const dialog of root?.querySelectorAll<HTMLDialogElement>("dialog[open]") ?? []) dialog.close();
  }
}

function openTransfer(workspace: Workspace, transfer: DataTransfer | null): void {
  const files = transfer && filesOf(transfer);
  const text = transfer?.getData("text").trim();
  if (!files && !text) return;
  closeOverlays();
  if (files) attempt(async () => workspace.addFiles(await files));
  else attempt(() => openText(workspace, transfer?.getData("text") ?? ""));
}

/** A record, or a link to one. */
function openText(workspace: Workspace, text: string): Promise<void> {
  const isLink = /^\S*#v=\S*$/.test(text.trim());
  return isLink
    ? openLink(workspace, text.trim().replace(/^[^#]*/, ""))
    : workspace.addText(t("pagePastedRecord"), text);
}

async function chooseCharset(record: OpenRecord): Promise<void> {
  const isForOneGame = byId<HTMLInputElement>("only-this").checked && !byId("one-game").hidden;
  closeMenu();
  // The bar goes back to the charset in use if this one is refused.
  await record.setEncoding(byId<HTMLSelectElement>("charset").value, isForOneGame).finally(() => record.remember());
  focusGame();
}

export async function chooseMode(workspace: Workspace, value: string): Promise<void> {
  const shown = currentRecord() as OpenRecord;
  if (shown.files.length > 1 && value === "problem") return;
  if (shown.files.length > 1) await workspace.leaveSet(shown);
  const record = currentRecord() as OpenRecord;
  const start = record.viewer.mode === "problem" ? "0" : record.viewer.game?.path;
  const isEditing = value === "edit";
  const isSwitching = isEditing !== Boolean(record.viewState.isEditing);
  Object.assign(record.viewState, { mode: asStudyMode(value), start, isEditing });
  if (isSwitching) await record.mount();
  const isInSet = value === "problem" && (await workspace.enterSet(record));
  if (!isInSet && !isSwitching) record.showMode();
  record.remember();
}

function chooseDrills(record: OpenRecord): void {
  record.remember({ drills: DRILLS.filter((drill) => byId<HTMLInputElement>(drill).checked).join() });
  record.showMode();
}

/** The keys that step through a game do so from the bar too. */
function passKeyToGame(event: KeyboardEvent): void {
  const target = event.target as Element;
  const card = currentRecord()?.viewer.shadowRoot?.querySelector("[part=card]");
  const isElsewhere =
    !target.matches("body,header *") ||
    target.closest("[popover]") ||
    isTextField(target) ||
    event.altKey ||
    event.ctrlKey ||
    event.metaKey;
  if (!GAME_KEYS.includes(event.key) || isElsewhere || !card?.checkVisibility()) return;
  event.preventDefault();
  focusGame();
  card.dispatchEvent(new KeyboardEvent("keydown", { key: event.key, shiftKey: event.shiftKey }));
}

/** `template` gives the page to export a record in. */
export function startPage(workspace: Workspace, template: () => string): void {
  const picker = byId<HTMLInputElement>("picker");
  // A large set takes a moment to gather.
  let modeChange: Promise<unknown> = Promise.resolve();
  const onRecord = (action: (record: OpenRecord) => unknown) => () =>
    void attempt(() => action(currentRecord() as OpenRecord));
  const actions: Record<string, (record: OpenRecord) => unknown> = {
    save: (record) => record.confirmSave(() => saveSgf(record)),
    export: (record) => exportPage(record, template()),
    print: () => modeChange.then(() => printFigures(currentRecord() as OpenRecord)),
    link: copyLink,
    picture: openPictureDialog,
    close: (record) => workspace.close(record),
  };
  for (const [id, action] of Object.entries(actions)) byId(id).onclick = onRecord(action);
  byId("mode").onchange = () => {
    const { value } = byId<HTMLSelectElement>("mode");
    modeChange = modeChange.then(() => attempt(() => chooseMode(workspace, value)));
  };
  byId("charset").onchange = onRecord(chooseCharset);
  for (const drill of DRILLS) byId(drill).onchange = onRecord(chooseDrills);
  byId("open").onclick = byId("choose").onclick = () => picker.click();
  byId("paste").onclick = byId("choose-paste").onclick = () => askForText((text) => openText(workspace, text));
  byId("sample").onclick = () => attempt(() => workspace.addText(t("pageSampleGame"), sample));
  picker.onchange = () => openPicked(workspace, picker);
  updateBar();
  onLanguageChange(updateBar);
  startBar();
  // These give way to the board.
  ignoreSecondTaps(document.body, (target) => (target.closest("[popover],#notices,#empty,dialog .actions") ? 40 : 0));

  // Just after the pointer has reached another element, it is `dragenter` that says whether a drop is taken.
  for (const type of ["dragenter", "dragover"]) addEventListener(type, (event) => event.preventDefault());
  // Capturing, because an editor would take a dropped file for itself.
  const onDrop = (event: DragEvent) => {
    if (isTextField(event.composedPath()[0]) && !event.dataTransfer?.files.length) return;
    event.preventDefault();
    event.stopPropagation();
    openTransfer(workspace, event.dataTransfer);
  };
  addEventListener("drop", onDrop, true);
  addEventListener("paste", (event) => {
    if (!event.defaultPrevented && !isTextField(event.composedPath()[0])) openTransfer(workspace, event.clipboardData);
  });
  addEventListener("keydown", passKeyToGame);
  addEventListener("hashchange", () => attempt(() => openLink(workspace, location.hash)));
}

export function openPicked(workspace: Workspace, picker: HTMLInputElement): void {
  const files = named(picker.files ?? []);
  // So that choosing the same file again counts as a change.
  picker.value = "";
  attempt(() => workspace.addFiles(files));
}
