import type { SgfViewerElement } from "../elements/types.js";
import type { EditableGame, SgfDocument } from "./types.js";

export interface SgfEditorElement extends SgfViewerElement {
  readonly game: EditableGame | null;
  /** Editing it redraws. `null` until a record has been opened. */
  get sgfDocument(): SgfDocument | null;
  set sgfDocument(document: SgfDocument);
  /** The whole file, as SGF. Setting another text opens that. */
  value: string;
  /** What a form calls the value. */
  name: string;
  readonly form: HTMLFormElement | null;
}

declare global {
  interface HTMLElementTagNameMap {
    "sgf-editor": SgfEditorElement;
  }
  interface GlobalEventHandlersEventMap {
    "sgf-change": CustomEvent<{ document: SgfDocument }>;
  }
}
