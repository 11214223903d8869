import type { Extension } from "../../elements/extension.js";
import { problemMode } from "./mode.js";
import styles from "./style.css";

export const problem: Extension = { modes: [{ name: "problem", create: problemMode }], styles };
