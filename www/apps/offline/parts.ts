// The workbench is the exported page with more parts. Each says in parts.html where it goes.
import { byId } from "../exported-page/notices.js";

export function addParts(): void {
  for (const part of [...byId<HTMLTemplateElement>("workbench-parts").content.children] as HTMLElement[]) {
    const { before, after, in: parent } = part.dataset;
    if (before) byId(before).before(part);
    else if (after) byId(after).after(part);
    else byId(parent as string).append(part);
  }
  byId<HTMLSelectElement>("mode").add(new Option("Edit", "edit"), 1);
  byId("what-opens").textContent = "Drop files, a folder or a zip here, or paste a record.";
}
