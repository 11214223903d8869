// A record that has been opened, and the element that shows it.
import { sessions } from "../elements/define.js";
import type { Session } from "../elements/session.js";
import type { SgfViewerElement } from "../elements/types.js";
import { element } from "../page/dom.js";
import { asChosen, type Memory, noteDiscarding, notePlace, replayTried } from "./memory.js";
import { DRILLS, studyOfPage } from "./page-format.js";

/** Fires `change` when its memory does, and `save` when the reader has saved it. */
export class OpenRecord extends EventTarget {
  name: string;
  /** The file as it came, or a text. */
  content: Blob | string;
  readonly memory: Memory;
  /** A viewer, or in the workbench perhaps an editor. There is one once `mount` has succeeded. */
  viewer!: SgfViewerElement;
  /** Whether there is no charset to choose. */
  isText = true;

  constructor(name: string, content: Blob | string, memory: Memory = {}) {
    super();
    this.name = name;
    this.content = content;
    this.memory = memory;
  }

  get session(): Session {
    return sessions.get(this.viewer) as Session;
  }

  remember(changes: Memory = {}): void {
    Object.assign(this.memory, changes);
    this.dispatchEvent(new Event("change"));
  }

  /** Reads the record into a new element, and puts the reader back where they were. If that fails, the old one stays. */
  async mount(tag: "sgf-viewer" | "sgf-editor" = "sgf-viewer"): Promise<void> {
    const { memory, content } = this;
    const { input, encoding } = await asChosen(content, memory);
    const viewer: SgfViewerElement = element(tag, { encoding, remember: "" });
    const session = sessions.get(viewer) as Session;
    // One game that cannot be shown does not spoil a collection.
    await viewer
      .load(input)
      .catch((error) => ((session.file?.collection.length ?? 0) > 1 ? undefined : Promise.reject(error)));
    const { file, gameIndex } = session;
    const bookmark = file?.summary.bookmark;
    if (bookmark && !memory.places)
      Object.assign(memory, studyOfPage(typeof content === "string" ? content : await content.text()));
    if (bookmark) memory.start ??= bookmark.path;
    this.name = bookmark?.name || this.name;
    this.isText = typeof content === "string" || Boolean(bookmark);
    const [index, first] = [Math.min(memory.game ?? gameIndex, (file?.collection.length ?? 1) - 1), viewer.game?.path];
    memory.places ??= first ? { [gameIndex]: first } : {};
    if (file) replayTried(memory, (game) => file.open(game));
    this.viewer = viewer;
    if (tag === "sgf-viewer") this.showMode();
    await this.goTo(index);
    this.#follow(viewer);
  }

  #follow(viewer: SgfViewerElement): void {
    const note = (how: typeof notePlace) => {
      if (!viewer.game || viewer !== this.viewer) return;
      how(this.memory, this.session.gameIndex, viewer.game);
      this.remember();
    };
    viewer.addEventListener("sgf-load", () => {
      this.#returnToPlace();
      note(notePlace);
    });
    viewer.addEventListener("sgf-navigate", () => note(notePlace));
    viewer.addEventListener("click", () => note(noteDiscarding));
  }

  /** A problem begins at its start, and an editor keeps each game's place itself. */
  #returnToPlace(): void {
    const { viewer, session, memory } = this;
    const path = memory.places?.[session.gameIndex];
    if (path && viewer.mode !== "problem" && !memory.isEditing) viewer.game?.goTo(path);
  }

  /** Without a path, to where the reader last was in that game. */
  async goTo(index: number, path = this.memory.places?.[index]): Promise<void> {
    const { viewer, session } = this;
    session.chosenIndex = index;
    session.invalidate("game");
    await viewer.ready.catch(() => {});
    if (path && viewer.mode !== "problem") viewer.game?.goTo(path);
    this.remember({ game: index });
  }

  /** Has the viewer take the mode that is in the memory. Reading and guessing go on from here; a problem starts afresh. */
  showMode(): void {
    const { viewer, memory } = this;
    const { mode, drills = "" } = memory;
    if (viewer.mode !== (mode ?? null)) {
      const here = mode === "problem" || viewer.mode === "problem" ? "0" : viewer.game?.path;
      Object.assign(viewer, { mode: mode ?? null, path: here ?? null });
    }
    for (const drill of DRILLS) viewer[drill] = drills.split(",").includes(drill) || null;
  }
}
