// The workbench is the exported page with more parts. Each says in parts.html where it goes.
import { element } from "../../ui/dom.js";
import { byId } from "../exported-page/notices.js";

export function addParts(): void {
  for (const part of [...byId<HTMLTemplateElement>("workbench-parts").content.children] as HTMLElement[]) {
    const { before, after, in: parent } = part.dataset;
    if (before) byId(before).before(part);
    else if (after) byId(after).after(part);
    else byId(parent as string).append(part);
  }
  byId("library").append(byId("records"));
  byId<HTMLSelectElement>("mode").add(element("option", { value: "edit", "data-text": "offlineEdit" }), 1);
  byId("what-opens").dataset.text = "offlineHowToOpen";
}
