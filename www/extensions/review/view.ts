// The review of one game in one language, kept in step with the viewer.

import { summary } from "#wasm/constants.js";
import type { Folded, Line } from "#wasm/sgf_review.js";
import { isFreed } from "../../core/game.js";
import type { Review } from "../../core/review.js";
import { nextSlice } from "../../core/scheduler.js";
import type { Point } from "../../core/types.js";
import type { Controller, State } from "../../elements/viewer/controller.js";
import { join } from "../../elements/words.js";
import { setShown } from "../../ui/dom.js";
import { commentsPanel } from "./comments.js";
import type { Context, LinePosition, ReaderChoices } from "./context.js";
import { graphPanel } from "./graph-panel.js";
import { Words } from "./words.js";

const ROOT = "0";

export class ReviewView {
  readonly #context: Context;
  readonly #closing = new AbortController();
  readonly #graph: ReturnType<typeof graphPanel>;
  readonly #comments: ReturnType<typeof commentsPanel>;
  #revision: number | undefined;
  /** The viewer's line that has been read, or is being read; and what came of it. */
  #source: State["line"] | undefined;
  #read: Omit<LinePosition, "depth"> | undefined;
  #mainLine: Line | undefined;
  #hasValues = false;
  /** Since the line was last read. The whole review may have been undone. */
  #isEdited = false;
  #hasComments = false;
  #isOpen = false;

  constructor(
    viewer: Controller,
    record: Review,
    boxes: Record<"graph" | "comment", HTMLElement>,
    choices: ReaderChoices,
  ) {
    this.#context = { viewer, record, choices, words: new Words(viewer.session), signal: this.#closing.signal };
    this.#comments = commentsPanel(this.#context, viewer.layout.side);
    this.#graph = graphPanel(this.#context);
    boxes.graph.append(this.#graph.panel);
    boxes.comment.append(this.#comments.panel);
  }

  fold(comment: string): Folded {
    return this.#comments.fold(comment);
  }

  filterLandmarks(line: Uint32Array): void {
    const kept = new Set(this.#comments.landmarks());
    line.forEach((bits, depth) => {
      if (!kept.has(depth)) line[depth] = bits & ~summary.LANDMARK;
    });
  }

  describe(point: Point): string | undefined {
    return this.#graph.previewer.describe(point);
  }

  describeTerritory(point: Point): string {
    return this.#graph.territory.describe(point);
  }

  /** After the engine has added something. While a line is on the board, that waits. */
  reread(): void {
    const { viewer } = this.#context;
    const { previewer } = this.#graph;
    previewer.onClose = previewer.isShowing ? () => this.reread() : undefined;
    if (previewer.isShowing || this.#closing.signal.aborted || !viewer.state) return;
    this.#mainLine = this.#source = undefined;
    if (this.#isOpen) this.#readLine(viewer.state, true);
  }

  rate(point: Point | null): string {
    const { viewer, record, words } = this.#context;
    const loss = viewer.state && record.rate(viewer.game.path, { color: viewer.state.toPlay, point });
    return loss ? words.t("reviewGuess", words.loss(loss)) : "";
  }

  /** Unless `isOpen`, nothing that the engine found may show. */
  update(state: State, isStep: boolean, isOpen: boolean): void {
    const { viewer } = this.#context;
    if (state.revision !== (this.#revision ?? state.revision)) {
      this.#comments.recordChanged();
      this.#isEdited = !state.node.tried;
      this.#mainLine = undefined;
    }
    this.#revision = state.revision;
    this.#comments.update(isOpen);
    this.#isOpen = isOpen && viewer.shows("graph");
    if (this.#isOpen && state.line !== this.#source) this.#readLine(state);
    const facts = this.#draw();
    if (isStep && facts && !viewer.isRevising) viewer.say(join([viewer.announcer.textContent, facts], ". "));
  }

  /** At once, unless there is much to unpack. */
  async #readLine({ line: source, game, isOffMainLine }: State, mustDraw = false): Promise<void> {
    const { path } = game;
    const { record, signal } = this.#context;
    this.#source = source;
    if (!mustDraw) this.#read = undefined;
    let hasWaited = false;
    for (const unread of isOffMainLine && !this.#mainLine ? [ROOT, path] : [path]) {
      while (!record.prepare(unread)) {
        await nextSlice();
        if (signal.aborted || isFreed(game) || this.#source !== source) return;
        hasWaited = true;
      }
    }
    // This comes first, because the record gives the candidates of the line last asked for.
    const played = isOffMainLine ? (this.#mainLine ?? record.line(ROOT)) : undefined;
    const line = record.line(path, source.length);
    const mainLine = played ?? line;
    this.#mainLine = mainLine;
    this.#read = { line, mainLine, byDepth: new Map(line.steps.map((step) => [step.depth, step])) };
    // Once shown it stays, or the page would jump on a line without values.
    this.#hasValues = (this.#hasValues && !this.#isEdited) || line.steps.length + mainLine.steps.length > 0;
    this.#isEdited = false;
    if (hasWaited || mustDraw) this.#draw();
  }

  #draw(): string {
    const { state } = this.#context.viewer;
    const isShown = this.#isOpen && this.#hasValues;
    setShown(this.#graph.panel, isShown);
    const { classList } = this.#context.viewer.layout.beside;
    classList.toggle("reviewed", isShown);
    // Once a line has a comment, its place is kept, so that no step moves a button.
    this.#hasComments ||= Boolean(state?.line.some((bits) => bits & summary.COMMENTED));
    classList.toggle("uncommented", !this.#hasComments);
    return this.#graph.update(isShown && state && this.#read ? { ...this.#read, depth: state.depth } : undefined);
  }

  close(): void {
    this.#closing.abort();
    this.#graph.panel.remove();
    this.#comments.panel.remove();
    this.#context.viewer.layout.beside.classList.remove("reviewed");
  }
}
