import type { Extension } from "../../elements/extension.js";
import { guessMode } from "./mode.js";
import styles from "./style.css";

export const guess: Extension = { modes: [{ name: "guess", create: guessMode }], styles };
