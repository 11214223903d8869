import type { Extension } from "../../elements/extension.js";
import { lazyMode } from "../../elements/lazy-mode.js";
import styles from "./style.css";

export const guess: Extension = {
  modes: [lazyMode("guess", async () => (await import("./mode.js")).guessMode)],
  styles,
};
