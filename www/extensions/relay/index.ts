// A live relay. All but this file is loaded only for `refresh` or `update()`.
import type { Extension } from "../../elements/extension.js";

export const relay: Extension = {
  setup(viewer) {
    const { session } = viewer;
    const load = async () => (await import("./relay.js")).relayOf(viewer);
    viewer.takeVersion = async (input) => {
      const { versions } = session.origin;
      await (await load()).update(input, versions);
    };
    // The game shows without it, and the next change asks again.
    viewer.addHooks({ rendered: () => session.setting("refresh") && load().catch(reportError) });
  },
};
