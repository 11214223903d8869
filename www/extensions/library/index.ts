// The `library` attribute: a button that sends the position to an <sgf-library> on the page.
import type { Extension } from "../../elements/extension.js";
import type { Controller } from "../../elements/viewer/controller.js";
import { element } from "../../ui/dom.js";

async function search({ session, state }: Controller): Promise<void> {
  if (state) (await import("../../elements/search-from.js")).sendToLibrary(session.host, state.figure, state.toPlay);
}

export const library: Extension = {
  panels: [
    {
      place: "side",
      isMinor: true,
      create: (viewer) =>
        element(
          "div",
          { class: "chips" },
          viewer.labels.textButton("searchPosition", () => search(viewer)),
        ),
      // The results would give the next move away.
      applies: ({ session, modeName }) => session.setting("library") && !/problem|guess/.test(modeName),
    },
  ],
};
