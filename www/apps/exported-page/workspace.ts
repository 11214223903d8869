// The open records of a page that has no library: a list to choose from.
import { checkSize } from "../../core/input.js";
import { parse } from "../../core/parse.js";
import { element, setShown } from "../../ui/dom.js";
import { isConfirmed, unsavedWarning } from "./confirm.js";
import { focusGame, show } from "./current-record.js";
import { freeName } from "./names.js";
import { attempt, byId, notifyOfFailures, showProgress } from "./notices.js";
import type { Workspace } from "./page.js";
import { newFile, OpenRecord } from "./record.js";

export function simpleWorkspace(): Workspace {
  const records: OpenRecord[] = [];
  const list = byId<HTMLSelectElement>("files");

  function add(record: OpenRecord): void {
    const taken = new Set([...list.options].map(({ text }) => text));
    records.push(record);
    list.append(element("option", {}, freeName(record.name, taken)));
  }

  async function choose(index: number): Promise<void> {
    const record = records[index];
    if (record && !record.viewer) await record.mount();
    list.selectedIndex = index;
    setShown(list, record);
    show(record);
  }

  list.onchange = () => attempt(() => choose(list.selectedIndex));
  return {
    async addFiles(files) {
      const first = records.length;
      const failures = [] as string[];
      for (const [index, { name, read }] of files.entries()) {
        showProgress(`Opening ${name}`, files.length > 1 ? index / files.length : undefined);
        try {
          const file = await read();
          checkSize(file.size);
          // A copy, because the file may be changed on disk.
          const content = await new Response(file.stream()).blob();
          (await parse(content)).free();
          const record = new OpenRecord(newFile(name), content);
          if (records.length === first) await record.mount();
          add(record);
        } catch (error) {
          failures.push(`${name}: ${(error as Error).message}`);
        }
      }
      showProgress();
      notifyOfFailures(failures);
      if (records.length > first) await choose(first);
      focusGame();
    },
    async addText(name, text, viewState) {
      const record = new OpenRecord(newFile(name, viewState), text);
      await record.mount();
      add(record);
      await choose(records.length - 1);
      focusGame();
    },
    async close(record) {
      const loss = unsavedWarning([record.file]);
      if (loss && !(await isConfirmed(`Close ${record.name}?`, loss, "Close"))) return;
      const index = records.indexOf(record);
      records.splice(index, 1);
      list.remove(index);
      return choose(Math.min(index, records.length - 1));
    },
  };
}
