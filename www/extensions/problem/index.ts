import type { Extension } from "../../elements/extension.js";
import { lazyMode } from "../../elements/lazy-mode.js";
import styles from "./style.css";

export const problem: Extension = {
  modes: [lazyMode("problem", async () => (await import("./mode.js")).problemMode)],
  styles,
};
