import type { EditableGame, SgfDocument } from "../../core/editing/types.js";
import type { SgfViewerElement, ViewerSettings } from "../types.js";

/**
 * The viewer, with the tools to edit a record.
 * @tag sgf-editor
 * @fires {CustomEvent} sgf-change - `{ document }`, after each edit, undo and redo.
 * @csspart bar - The menus, undo and redo. The editor has the viewer's parts and properties too.
 * @csspart tools - The tabs of tools, and those of the chosen tab.
 */
export declare class SgfEditorElement extends SgfViewerElement {
  /** What a form calls its SGF. @attr */
  name: string;
  /** The whole file, as SGF. Setting another text opens that; setting the same text does nothing. */
  value: string;
  readonly game: EditableGame | null;
  /** Editing it redraws. `null` until a record has been opened. Set it to show a document of your own. */
  get sgfDocument(): SgfDocument | null;
  set sgfDocument(document: SgfDocument);
  /** The form that it belongs to. */
  readonly form: HTMLFormElement | null;
}

export type EditorSettings = ViewerSettings & Pick<SgfEditorElement, "name" | "value">;

export interface EditorEvents {
  "sgf-change": CustomEvent<{ document: SgfDocument }>;
}

declare global {
  interface HTMLElementTagNameMap {
    "sgf-editor": SgfEditorElement;
  }
  interface GlobalEventHandlersEventMap extends EditorEvents {}
}
