// The element's class: the viewer's, with a document, a value and a place in a form.
import { badArgument } from "../../core/arguments.js";
import { OpenDocument } from "../../core/editing/document.js";
import { parseEditableSync } from "../../core/editing/parse.js";
import type { SgfDocument } from "../../core/editing/types.js";
import { SgfError } from "../../core/error.js";
import { defineElement, sessions } from "../define.js";
import type { AnyExtension } from "../extension.js";
import { upgradeProperties } from "../host.js";
import type { Session } from "../session.js";
import { VIEWER_SETTINGS } from "../settings.js";
import { Backup } from "./backup.js";
import { EditedFile } from "./edited-file.js";
import { FormField, type Work } from "./form-field.js";
import css from "./style.css";
import { createEditor, documentChanged, editors } from "./view.js";

const BLANK_GAME = "(;GM[1]FF[4]SZ[19])";

const extend = (Viewer: new () => HTMLElement) =>
  class extends (Viewer as new () => HTMLElement & { connectedCallback?(): void; load(text: string): unknown }) {
    static formAssociated = true;
    readonly #session = sessions.get(this) as Session;
    readonly #internals = this.attachInternals();
    readonly #field = new FormField(this.#internals, () => this.value);
    readonly #backup = new Backup((sgf) => {
      const { gameIndex, game } = this.#session;
      this.#field.keep({ sgf, gameIndex, path: game?.path ?? "0" });
    });
    /** One that the page has given, until it is on show. */
    #given: OpenDocument | undefined;
    /** What the browser has given back, until it is on show. */
    #restored: Work | undefined;

    constructor() {
      super();
      this.#session.openIn("editor");
      this.#session.openWith((collection) => {
        const saved = this.#backup.afterFailure();
        if (this.#given || saved) collection.free();
        const document = this.#given ?? new OpenDocument(saved ? parseEditableSync(saved) : collection);
        this.#given = undefined;
        if (saved) this.#backup.keep(document);
        else if (this.#restored?.sgf.trim() === this.#session.recordText.trim()) this.#goBack(document, this.#restored);
        else this.#field.keep();
        this.#restored = undefined;
        return new EditedFile(document, () => this.#changed(document));
      });
    }

    #goBack(document: OpenDocument, { gameIndex, path }: Work): void {
      document.game(gameIndex).goTo(path);
      this.#session.chooseGame(gameIndex);
    }

    #changed(document: OpenDocument): void {
      // A page that keeps the files has its own way back.
      if (!editors.get(this.#session)?.files) this.#backup.keep(document);
      documentChanged(this.#session);
      this.dispatchEvent(new CustomEvent("sgf-change", { detail: { document }, bubbles: true, composed: true }));
    }

    /** The record that is on its way, if there is one, and not the one that it replaces. */
    get #current(): OpenDocument | undefined {
      return this.#given ?? (this.#session.file as EditedFile | undefined)?.document;
    }

    get sgfDocument(): SgfDocument | null {
      return this.#current ?? null;
    }

    set sgfDocument(document: SgfDocument) {
      if (!(document instanceof OpenDocument)) badArgument("sgfDocument", "a document from this copy of the editor");
      if (document === this.#current) return;
      this.load(BLANK_GAME);
      this.#given = document;
    }

    get value(): string {
      const { state, recordText } = this.#session;
      return (state === "loading" && !this.#given && recordText) || (this.#current?.toSGF() ?? recordText);
    }

    /** The text that it has already changes nothing, so a framework may hand each change back. */
    set value(text: string) {
      if (text === this.value) return;
      this.#given = undefined;
      this.load(text || BLANK_GAME);
    }

    async update(): Promise<void> {
      throw new SgfError("bad-option", "An editor takes no later version, which would undo its edits. Use load.");
    }

    get name(): string {
      return this.getAttribute("name") ?? "";
    }

    set name(name: string) {
      this.setAttribute("name", name);
    }

    get form(): HTMLFormElement | null {
      return this.#internals.form;
    }

    override connectedCallback(): void {
      upgradeProperties(this, ["name", "value", "sgfDocument"]);
      super.connectedCallback?.();
      // While the parser is still inside the element, its text may be yet to come.
      if (document.readyState !== "loading" || this.nextSibling) this.#startBlank();
      else document.addEventListener("DOMContentLoaded", () => this.#startBlank(), { once: true });
    }

    #startBlank(): void {
      this.#session.setFallback(BLANK_GAME);
    }

    formAssociatedCallback(form: HTMLFormElement | null): void {
      this.#field.join(form);
    }

    formStateRestoreCallback(state: unknown): void {
      this.#restored = this.#field.restore(state);
      if (!this.#restored) return;
      this.#given = undefined;
      this.load(this.#restored.sgf);
    }

    formDisabledCallback(isDisabled: boolean): void {
      this.inert = isDisabled;
    }

    formResetCallback(): void {
      this.#given = undefined;
      this.#session.load();
    }
  };

export function defineEditor(extensions: AnyExtension[]): void {
  defineElement("sgf-editor", VIEWER_SETTINGS, css, (session) => createEditor(session, extensions), extend);
}
