// The viewer's state. Each panel draws one part of it, and acts through it.

import type { Scene } from "#wasm/sgf_viewer.js";
import { Reading } from "../../core/reading.js";
import type { Color, FigureOptions, Game, GameInfo, GameNode, Move, Point } from "../../core/types.js";
import type { Progress } from "../../extensions/problem/progress.js";
import { Board } from "../../ui/board/board.js";
import { element, setText } from "../../ui/dom.js";
import type { Translate } from "../../ui/languages/index.js";
import { Toast } from "../../ui/toast.js";
import { Labels } from "../controls.js";
import type { Session } from "../session.js";
import { boardWords } from "../words.js";

/** Everything about the node at the cursor. */
export type State = Scene & {
  game: Game;
  node: GameNode;
  info: GameInfo;
  /** A summary of each node of the current line. The same array until the line changes. */
  line: Uint32Array;
};

export interface Panel {
  /** After a new game, a new language or a change of settings, before `update`. */
  reset?(): void;
  /** After each step. `before` is absent after a reset. */
  update?(state: State, before: State | undefined): void;
  /** The viewer has left the page, or the game. */
  stop?(): void;
}

/** What a click on the board means, and what the reader may see. */
export interface Mode extends Panel {
  /** While true, nothing may give the coming moves away. */
  isTesting: boolean;
  /** Whether a click on a stone is for `play` too. */
  takesStones?: boolean;
  /** A move to show that is not in the record. */
  attempt?: Move | undefined;
  /** The problems of a game that is a book of them. */
  book?: { page: number; pages: number; path: string } | undefined;
  progress?: Progress;
  begin?(): void;
  /** Before the next `begin`, or another mode. */
  end?(): void;
  /** In place of the node's. */
  comment?(): string;
  /** Whose turn it is, where the record is not to be believed. */
  turnAt?(depth: number): Color | undefined;
  /** Whether the move was taken. */
  play(point: Point | null): boolean;
}

/** What `www/extensions/review` adds, once it is loaded. */
export type ReviewHooks = {
  /** A comment without what a program wrote in it. */
  fold(comment: string): string;
  /** Whether a program annotated the node with this comment. The graph's grade then speaks for it. */
  isJudged?(comment: string): boolean | undefined;
  /** What the file makes of playing there, in words, if anything. */
  rate?(point: Point | null): string;
};

/** `Key` is the keys of the messages that an extension adds. */
export class Controller<Key extends string = never> {
  readonly session: Session;
  readonly labels: Labels<Key>;
  readonly board = new Board();
  readonly announcer = element("div", { class: "unseen", role: "status" });
  readonly toast = new Toast(this.board.box);
  readonly panels: Panel[] = [];
  mode!: Mode;
  /** The reader's ways of getting about. Made anew by each `reset`. */
  reading!: Reading;
  state: State | undefined;
  declare review: ReviewHooks | undefined;
  /** The last one opened. */
  dialog: HTMLDialogElement | undefined;
  /** The reader's choices in the menu. */
  readonly prefers: { numbers?: boolean; siblings?: boolean } = {};

  constructor(session: Session) {
    this.session = session;
    this.labels = new Labels(session);
  }

  get t(): Translate<Key> {
    return this.session.translate as Translate<Key>;
  }

  /** Panels are only shown, and so only act, while there is a game. */
  get game(): Game {
    return this.session.game as Game;
  }

  get isProblem(): boolean {
    return this.session.setting("mode") === "problem";
  }

  /** Whether to show the tree of a game that has no variations. */
  get wantsBareTree(): boolean {
    return this.session.setting("panels") !== null;
  }

  /** Whether to turn and recolour problems. */
  get varies(): unknown {
    return this.session.setting("vary");
  }

  get options(): FigureOptions {
    const { options } = this.session;
    return {
      coordinates: true,
      ...options,
      moves: "",
      numbers: this.prefers.numbers ?? options.numbers,
    };
  }

  shows(panel: "players" | "controls" | "graph" | "comment" | "tree"): boolean {
    return String(this.session.setting("panels") ?? panel).includes(panel);
  }

  /** What the keyboard's cursor reads out. */
  describe(point: Point): string {
    return this.reading.describePoint(point, boardWords(this.t), this.mode.attempt);
  }

  say(text: string): void {
    // A screen reader is silent about text that has not changed.
    setText(this.announcer, text === this.announcer.textContent ? `${text}\u00a0` : text);
  }

  /** Says it, and shows it for a moment. */
  tell(text: string): void {
    this.say(text);
    this.toast.show(text);
  }

  /** Along the current line. */
  step(count: number): void {
    this.reading.goToDepth((this.state as State).depth + count);
  }

  restyle(): void {
    this.session.restyle();
  }

  reset(): void {
    const { isProblem, mode, prefers, reading } = this;
    const settings = { isProblem, isTesting: mode.isTesting, prefersSiblings: Boolean(prefers.siblings) };
    this.reading = new Reading(this.game, this.options, settings);
    reading?.free();
    this.state = undefined;
    for (const panel of [this.mode, ...this.panels]) panel.reset?.();
    this.board.refresh();
    this.update();
  }

  update(): void {
    const { game, state: before, mode, reading } = this;
    const scene = reading.scene(mode.attempt);
    const state: State = Object.assign(scene, {
      game,
      node: game.node,
      toPlay: mode.turnAt?.(scene.depth) ?? scene.toPlay,
      info: before && scene.infoKey === before.infoKey ? before.info : game.info,
      line: before && scene.lineKey === before.lineKey ? before.line : reading.summaries(),
    });
    this.toast.hide();
    this.state = state;
    this.board.show(state.figure);
    mode.update?.(state, before);
    for (const panel of this.panels) panel.update?.(state, before);
  }

  stop(): void {
    this.dialog?.close();
    this.toast.hide();
    for (const panel of [this.mode, ...this.panels]) panel?.stop?.();
  }
}
