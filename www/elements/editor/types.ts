import type { EditableGame, SgfDocument } from "../../core/editing/types.js";
import type { SgfViewerElement, ViewerSettings } from "../types.js";

export interface EditorSettings extends ViewerSettings {
  /** The whole file, as SGF. Setting another text opens that. */
  value: string;
  /** What a form calls the value. */
  name: string;
}

export interface EditorEvents {
  "sgf-change": CustomEvent<{ document: SgfDocument }>;
}

export interface SgfEditorElement extends SgfViewerElement, EditorSettings {
  readonly game: EditableGame | null;
  /** Editing it redraws. `null` until a record has been opened. */
  get sgfDocument(): SgfDocument | null;
  set sgfDocument(document: SgfDocument);
  readonly form: HTMLFormElement | null;
}

declare global {
  interface HTMLElementTagNameMap {
    "sgf-editor": SgfEditorElement;
  }
  interface GlobalEventHandlersEventMap extends EditorEvents {}
}
