// The `network` attribute: three buttons. The engine, and all else here, is loaded when one is pressed.
import { orFetchFailed } from "../../core/wasm/fetch.js";
import type { Extension } from "../../elements/extension.js";
import type { Controller } from "../../elements/viewer/controller.js";
import { element } from "../../ui/dom.js";
import styles from "./buttons.css";
import { en } from "./buttons.js";

/** The build sets it, and leaves the engine out of a page where it is false. */
declare const HAS_ENGINE: boolean;

type Key = keyof typeof en;

const hasEngine = ({ session }: Controller<Key>) => session.setting("network") !== null;

export const engine: Extension<Key> = {
  panels: [
    {
      place: "sideTop",
      create(viewer) {
        const load = async () =>
          (await orFetchFailed(HAS_ENGINE ? import("./panel.js") : Promise.reject())).enginePanel(viewer, row);
        const press = (key: Key) =>
          load().then(
            (panel) => panel.press(key),
            (error) => viewer.tell(error.message),
          );
        const buttons = (Object.keys(en) as Key[]).map((key) => viewer.labels.textButton(key, () => press(key), key));
        const row: HTMLElement = element("div", { class: "chips one-row" }, ...buttons);
        viewer.addHooks({
          askEngine: (...question) => hasEngine(viewer) && load().then(({ judge }) => judge(...question)),
        });
        return element("div", { part: "engine" }, row);
      },
      // The engine's numbers would give a move or the result away.
      applies: (viewer) =>
        hasEngine(viewer) && !viewer.hidesResult && viewer.modeName === "view" && viewer.shows("graph"),
    },
  ],
  messages: { en },
  styles,
};
