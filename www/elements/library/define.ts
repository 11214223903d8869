// <sgf-library>: attributes and properties on the outside, a SiteLibrary within.
import { badArgument, toPoint } from "../../core/arguments.js";
import { asSgfError } from "../../core/error.js";
import { nextSlice } from "../../core/scheduler.js";
import type { Color, Point } from "../../core/types.js";
import type { OpenLibrary } from "../../search/library.js";
import type { LibraryFile } from "../../search/types.js";
import { watchPage } from "../../ui/environment.js";
import { adoptStyles } from "../../ui/styles.js";
import type { BoardPosition } from "../board/types.js";
import { emit, SHARED_CSS, upgradeProperties } from "../host.js";
import { attributeName } from "../settings.js";
import { fromFragment } from "./address.js";
import { SiteLibrary } from "./site-library.js";
import type { GameSource } from "./source.js";
import { type Corners, queryPosition } from "./state.js";
import css from "./style.css";
import type { LibrarySettings } from "./types.js";
import { LibraryView } from "./view.js";

const QUERY = ["pattern", "player", "text", "variations"] as const;
const SETTINGS: (keyof LibrarySettings)[] = [
  "src",
  "encoding",
  ...QUERY,
  "coordinateStyle",
  "theme",
  "network",
  "mode",
];

/** Those whose games an application supplies. */
const supplied = new WeakMap<Element, LibraryView>();

/** For the offline page. Call it before the element is defined. Its children are then the game's pane. */
export function supplyGames(host: HTMLElement, source: GameSource): LibraryView {
  host.attachShadow({ mode: "open" });
  adoptStyles(host, SHARED_CSS + css);
  const view = new LibraryView(host, source);
  supplied.set(host, view);
  return view;
}

export function defineLibrary(createLibrary: () => Promise<OpenLibrary>): void {
  if (customElements.get("sgf-library")) return;

  class LibraryElement extends HTMLElement {
    static observedAttributes = [...SETTINGS.map(attributeName), "id"];
    readonly #site: SiteLibrary | undefined;
    readonly #view: LibraryView;
    /** The attributes that have changed since they were last looked at. */
    readonly #changed = new Set<string>(["src"]);
    #files: LibraryFile[] | undefined;
    #ready: Promise<void> | undefined;
    #isApplying = false;
    #whileConnected: AbortController | undefined;

    static {
      for (const name of SETTINGS) {
        Object.defineProperty(LibraryElement.prototype, name, {
          configurable: true,
          get(this: LibraryElement) {
            const text = this.getAttribute(attributeName(name));
            return name === "variations" && text !== null ? text !== "false" : text;
          },
          set(this: LibraryElement, value) {
            if (value == null) this.removeAttribute(attributeName(name));
            else this.setAttribute(attributeName(name), value);
          },
        });
      }
    }

    constructor() {
      super();
      if (!supplied.has(this)) {
        this.attachShadow({ mode: "open" });
        this.adoptedCallback();
        this.#site = new SiteLibrary(this, createLibrary);
      }
      this.#view = this.#site?.view ?? (supplied.get(this) as LibraryView);
    }

    get library(): OpenLibrary | null {
      return this.#site?.library ?? null;
    }

    get ready(): Promise<void> {
      this.#apply();
      return this.#ready ?? Promise.resolve();
    }

    load(files: Iterable<LibraryFile>): Promise<void> {
      if (typeof files?.[Symbol.iterator] !== "function" || typeof files === "string")
        badArgument("files", "a list of { name, input }");
      // A `File` has a name, and is its own input.
      this.#files = [...files].map((file) => (file instanceof File ? { name: file.name, input: file } : file));
      this.#changed.add("src");
      return this.ready;
    }

    searchPosition(board: BoardPosition & { toPlay?: Color }, corners?: [Point, Point]): void {
      if (board?.stones?.length !== board?.width * board?.height) badArgument("position", "{ width, height, stones }");
      const position = queryPosition(board, corners?.map(toPoint) as Corners, board.toPlay === "W" ? "W" : "B");
      this.#apply();
      this.#view.change({ position, pane: "position" }, true);
      this.#view.focus();
    }

    adoptedCallback(): void {
      adoptStyles(this, SHARED_CSS + css);
    }

    connectedCallback(): void {
      const site = this.#site;
      upgradeProperties(this, SETTINGS);
      this.#whileConnected = new AbortController();
      const { signal } = this.#whileConnected;
      signal.onabort = watchPage(() => (site ? site.restyle() : this.#view.render()));
      this.#view.connected(true);
      if (!site) return;
      const reveal = () => fromFragment(this.id, location.hash) && this.scrollIntoView({ block: "nearest" });
      addEventListener("popstate", () => site.followAddress() && reveal(), { signal });
      if (!this.#ready) reveal();
      this.#applySoon();
    }

    disconnectedCallback(): void {
      this.#whileConnected?.abort();
      this.#view.connected(false);
      // An element that is only being moved is back before this.
      nextSlice().then(() => {
        if (this.isConnected) return;
        this.#site?.free();
        this.#changed.add("src");
      });
    }

    attributeChangedCallback(name: string, before: string | null, value: string | null): void {
      if (before === value) return;
      if (name === "src") this.#files = undefined;
      this.#changed.add(name === "encoding" ? "src" : name);
      this.#applySoon();
    }

    /** Changes made together apply together. */
    #applySoon(): void {
      if (this.#isApplying) return;
      this.#isApplying = true;
      queueMicrotask(() => {
        this.#isApplying = false;
        if (this.isConnected) this.#apply();
      });
    }

    #apply(): void {
      const site = this.#site;
      const changed = [...this.#changed];
      this.#changed.clear();
      if (!site || !changed.length) return;
      if (!changed.includes("src")) {
        site.restyle();
        site.takeQuery(changed).catch(() => {});
        return;
      }
      const retry = () => {
        this.#changed.add("src");
        this.#apply();
      };
      const ready: Promise<void> = site.load(this.#files, changed, retry).catch((thrown) => {
        const error = asSgfError(thrown);
        // One that a later load has replaced ends as that does.
        if (this.#ready !== ready) return this.#ready;
        if (error.code !== "aborted" && error.code !== "freed") emit(this, "sgf-error", { error });
        throw error;
      });
      ready.catch(() => {});
      this.#ready = ready;
    }
  }

  customElements.define("sgf-library", LibraryElement);
}
