// The viewer's state. Each panel draws one part of it, and acts through it.

import { summary } from "#wasm/constants.js";
import type { Loss } from "#wasm/sgf_review.js";
import type { Scene } from "#wasm/sgf_viewer.js";
import { SgfError } from "../../core/error.js";
import { discardTriedMoves } from "../../core/game.js";
import { Reading } from "../../core/reading.js";
import type {
  Candidate,
  Collection,
  Color,
  FigureOptions,
  Game,
  GameInfo,
  GameNode,
  Input,
  Move,
  Point,
} from "../../core/types.js";
import { announce, createAnnouncer } from "../../ui/announcer.js";
import { Board } from "../../ui/board/board.js";
import { screenRegion } from "../../ui/board/geometry.js";
import { nextOrientation, toScreen } from "../../ui/board/orientation.js";
import { readPresentation } from "../../ui/board/presentation.js";
import { element, fill, setText } from "../../ui/dom.js";
import { addMessages, type Translate } from "../../ui/languages/index.js";
import { adoptStyles } from "../../ui/styles.js";
import { Toast } from "../../ui/toast.js";
import { Labels } from "../controls.js";
import type { AnyExtension, Command } from "../extension.js";
import type { Session } from "../session.js";
import { boardWords, join, shapesInWords } from "../words.js";
import { createDialog } from "./dialog.js";
import { Layout } from "./layout.js";

/** Everything about the node at the cursor. */
export type State = Scene & {
  game: Game;
  node: GameNode;
  info: GameInfo;
  /** A summary of each node of the current line. The same array until the line changes. */
  line: Uint32Array;
};

/** How a panel, a mode or an extension follows the viewer. */
export interface Hooks {
  /** After a new game, a new language or a change of settings, before `update`. */
  reset?(): void;
  /** After each step. `before` is absent after a reset. */
  update?(state: State, before: State | undefined): void;
  /** A later version of the record has entered the game, and `update` is next. */
  revised?(): void;
  /** `thinkingSeconds` has changed. */
  tick?(): void;
  /** The viewer has left the page, or the game. */
  stop?(): void;
  /** Last of all when the element is drawn afresh, and also when it has no game. */
  rendered?(): void;
  /** Gives what is to be shown and spoken of a comment. */
  filterComment?(comment: string): string;
  /** Once for each new line: may clear `summary.LANDMARK` where a comment or a fork is not worth a stop. */
  filterLandmarks?(line: Uint32Array): unknown;
  /** Whether to leave a node's annotations unsaid. */
  hidesAnnotations?(node: GameNode): unknown;
  /** What is at a point, while the board shows something other than the game. */
  describePoint?(point: Point): string | undefined;
  /** What is laid over a point, to be said after what is on it. */
  describeOverlay?(point: Point): string | undefined;
  /** What there is to say, if anything, of a move that the reader is about to play. */
  rateMove?(point: Point | null): string | undefined;
  /** Has the engine judge a move at a path. It gives false if there is no engine. */
  askEngine?(path: string, move: Move, signal: AbortSignal): Promise<Verdict | undefined> | false;
}

export type Verdict = { loss?: Loss | undefined; best?: Candidate | undefined };

/** A mode's own order and look for the list of a file's games. */
export interface GameList {
  /** The file that it is for. */
  collection: Collection;
  neighbour(index: number, step: 1 | -1): number | undefined;
  includes(index: number): boolean;
  /** `filter` has the list ask `includes` again. */
  open(
    list: HTMLElement,
    filter: () => void,
  ): { controls: Node[]; row(index: number, title: string): (Node | string)[] };
}

/** What a click on the board means, and what the reader may see. */
export interface Mode extends Pick<Hooks, "reset" | "update" | "stop"> {
  /** While true, nothing may give the coming moves away. */
  isTesting: boolean;
  /** It holds the place of a mode whose code is on its way. */
  isStandIn?: boolean;
  /** Whether a click on a stone is for `play` too. */
  takesStones?: boolean;
  /** A move to show that is not in the record. */
  attempt?: Move | undefined;
  /** The problems of a game that is a book of them. */
  book?: { page: number; pages: number; path: string } | undefined;
  list?: GameList;
  begin?(): void;
  /** Before the next `begin`, or another mode. */
  end?(): void;
  /** In place of the node's. */
  comment?(): string;
  /** Whose turn it is, where the record is not to be believed. */
  turnAt?(depth: number): Color | undefined;
  /** In place of showing the game's details. */
  editDetails?(): void;
  /** Whether the move was taken. */
  play(point: Point | null): boolean;
}

/** `Key` is the keys of the messages that an extension adds. */
export class Controller<Key extends string = never> {
  readonly session: Session;
  readonly labels: Labels<Key>;
  readonly board = new Board();
  readonly announcer = createAnnouncer();
  readonly toast = new Toast(this.board.box);
  readonly layout = new Layout();
  /** Where a mode puts its words and buttons. It is emptied before each `begin`. */
  readonly task = element("div", { part: "task" });
  readonly hooks: Hooks[] = [];
  readonly #extensions: AnyExtension[] = [];
  #begunMode = "view";
  mode!: Mode;
  /** The reader's ways of getting about. Made anew by each `reset`. */
  reading!: Reading;
  state: State | undefined;
  /** The last one opened. */
  dialog: HTMLDialogElement | undefined;
  /** The reader's choices in the menu. */
  readonly preferences: { numbers?: boolean; siblings?: boolean; speed?: number } = {};
  /** The record's revision just after a click that gave the viewer the focus, and tried the only move so far. */
  focusClickRevision: number | undefined;
  /** How the reader has turned the board, which holds until the page's `orientation` changes. */
  #turned: { from: unknown; to: string } | undefined;
  /** While true, an `update` is for a later version of the record, and not for anything that the reader did. */
  isRevising = false;
  /** In a relay, how long the player whose turn it is has been thinking. */
  thinkingSeconds = 0;
  /** The relay's extension sets it. */
  takeVersion!: (input: Input | Blob) => Promise<void>;
  /** The last node of the game as played that the reader was at. */
  #left: { game: Game; nodeId: number } | undefined;
  /** Until a game has been on the screen, the page may still be choosing where it starts. */
  #seenGame: Game | undefined;

  constructor(session: Session) {
    this.session = session;
    this.labels = new Labels(session);
    this.layout.card.append(this.announcer);
    session.prepareBoard(this.board);
  }

  /** For an extension that comes late, call `restyle` next. */
  use(extension: AnyExtension): void {
    this.#extensions.push(extension);
    addMessages(extension.messages ?? {});
    for (const panel of extension.panels ?? []) this.layout.add(panel, panel.create(this));
    extension.setup?.(this);
  }

  addHooks(hooks: Hooks): void {
    this.hooks.push(hooks);
  }

  /** Those that apply now. */
  get commands(): Command[] {
    const all = this.#extensions.flatMap(({ commands = [] }) => commands) as Command[];
    return all.filter(({ applies }) => !applies || applies(this));
  }

  get modeName(): string {
    return String(this.session.setting("mode") || "view");
  }

  createMode(name: string): Mode {
    const modes = this.#extensions.flatMap(({ modes = [] }) => modes);
    const mode = modes.find((mode) => mode.name === name);
    if (mode) return mode.create(this);
    // Falling back on `view` would give a problem's answers away.
    const names = new Intl.ListFormat("en-GB", { type: "disjunction" }).format(new Set(modes.map(({ name }) => name)));
    throw new SgfError("bad-option", `mode cannot be “${name}”: use ${names}.`);
  }

  /** Whether the mode is one that the reader began, in place of the one that the settings name. */
  get isInActivity(): boolean {
    return !this.#begunMode;
  }

  /** Starts a mode from the cursor: by default, the one that the settings name. */
  beginMode(activity?: Mode): void {
    const isSame = this.modeName === this.#begunMode && !this.mode.isStandIn;
    const mode = activity ?? (isSame ? this.mode : this.createMode(this.modeName));
    this.mode.end?.();
    this.mode = mode;
    this.#begunMode = activity ? "" : this.modeName;
    setText(this.announcer, "");
    fill(this.task, []);
    mode.begin?.();
    // Which panels apply may depend on it.
    this.arrange();
  }

  /** Brings the labels, the styles and the choice of panels up to date with the settings. */
  arrange(): void {
    this.labels.refresh();
    for (const { styles } of this.#extensions) if (styles) adoptStyles(this.session.host, styles);
    this.layout.arrange(({ name, applies }) => (!name || this.shows(name)) && (!applies || applies(this)));
  }

  get t(): Translate<Key> {
    return this.session.translate as Translate<Key>;
  }

  /** Panels are only shown, and so only act, while there is a game. */
  get game(): Game {
    return this.session.game as Game;
  }

  get isProblem(): boolean {
    return this.modeName === "problem";
  }

  get isReadonly(): boolean {
    return Boolean(this.session.setting("readonly"));
  }

  /** Whether the result would spoil the game for this reader. */
  get hidesResult(): boolean {
    return Boolean(this.session.setting("hideResult")) || this.mode.isTesting;
  }

  /** Whether to show the tree of a game that has no variations. */
  get alwaysShowsTree(): boolean {
    return this.session.setting("panels") !== null;
  }

  /** Whether to turn and recolour problems. */
  get variesProblems(): unknown {
    return this.session.setting("vary");
  }

  get options(): FigureOptions {
    const { options } = this.session;
    return {
      coordinates: true,
      ...options,
      moves: "",
      numbers: this.preferences.numbers ?? options.numbers,
      orientation: this.#turned?.to ?? options.orientation,
    };
  }

  /** A quarter turn clockwise. */
  turnBoard(): void {
    this.#turned = { from: this.session.setting("orientation"), to: nextOrientation(readPresentation(this.options)) };
    this.restyle();
  }

  /** Whether the `panels` attribute allows a panel. */
  shows(panel: string): boolean {
    return String(this.session.setting("panels") ?? panel).includes(panel);
  }

  /** What the keyboard's cursor reads out. */
  describe(point: Point): string {
    const shown = this.hooks.map((hooks) => hooks.describePoint?.(point)).find(Boolean);
    const words = shown ?? this.reading.describePoint(point, boardWords(this.t), this.mode.attempt);
    // The words begin with the point's usual name.
    const named = words.replace(/^[A-Z]+\d+/, this.session.pointName(point));
    const more = this.hooks.map((hooks) => hooks.describeOverlay?.(point));
    return join([named, shapesInWords(this.board.shapes, point, this.t), ...more]);
  }

  say(text: string): void {
    announce(this.announcer, text);
  }

  /** Says it, and shows it for a moment, away from this point. */
  tell(text: string, point = this.state?.node.move?.point): void {
    const { figure, presentation } = this.board;
    const { top = 0, bottom = 0 } = figure ? screenRegion(figure, presentation) : {};
    this.say(text);
    this.toast.show(text, point && toScreen(presentation, point).y * 2 > top + bottom ? "top" : "bottom");
  }

  /** Opens a modal dialog inside `parent`. It goes when it closes, or when the game does. */
  openDialog(parent: Element, title: string, ...content: Node[]): HTMLDialogElement {
    this.dialog = parent.appendChild(createDialog(title, this.t("close"), content));
    this.dialog.showModal();
    return this.dialog;
  }

  /** Along the current line. */
  step(count: number): void {
    if (count > 0) this.leaveStrayMove();
    this.reading.goToDepth((this.state as State).depth + count);
  }

  /** To the nearest comment or fork, or else to that end of the line. */
  goToLandmark(direction: 1 | -1): void {
    if (direction > 0) this.leaveStrayMove();
    const { line, depth } = this.state as State;
    let count: number = direction;
    while (!((line[depth + count] ?? summary.LANDMARK) & summary.LANDMARK)) count += direction;
    this.step(count);
  }

  /** Before going on: a lone tried move gives way to the record, and goes if it was only meant to focus the viewer. */
  leaveStrayMove(): void {
    const { isStray, revision, game } = this.state as State;
    if (!isStray) return;
    if (revision === this.focusClickRevision) discardTriedMoves(game);
    else game.prev();
  }

  backToGame(): void {
    this.reading.backToGame(this.#left?.game === this.game ? this.#left.nodeId : undefined);
  }

  /** Every step comes through here, whatever made it. */
  #rememberPlace({ game, nodeId, isOffMainLine }: State): void {
    if (!isOffMainLine) this.#left = { game, nodeId };
    else if (game !== this.#seenGame) this.#left = undefined;
    if (game === this.#seenGame) return;
    requestAnimationFrame(() => {
      this.#seenGame = game;
    });
  }

  restyle(): void {
    this.session.restyle();
  }

  renewReading(): void {
    const { isProblem, mode, preferences, reading } = this;
    const settings = { isProblem, isTesting: mode.isTesting, prefersSiblings: Boolean(preferences.siblings) };
    if (this.#turned?.from !== this.session.setting("orientation")) this.#turned = undefined;
    this.board.presentation = readPresentation(this.options);
    this.reading = new Reading(this.game, this.options, settings);
    reading?.free();
  }

  reset(): void {
    this.renewReading();
    this.state = undefined;
    this.focusClickRevision = undefined;
    for (const hooks of [this.mode, ...this.hooks]) hooks.reset?.();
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
      info: before && !this.isRevising && scene.infoKey === before.infoKey ? before.info : game.info,
      line: before && scene.lineKey === before.lineKey ? before.line : reading.summaries(),
    });
    if (state.line !== before?.line) for (const hooks of this.hooks) hooks.filterLandmarks?.(state.line);
    this.#rememberPlace(state);
    this.toast.hide();
    this.state = state;
    this.board.show(state.figure);
    mode.update?.(state, before);
    for (const hooks of this.hooks) hooks.update?.(state, before);
  }

  rendered(): void {
    for (const hooks of this.hooks) hooks.rendered?.();
  }

  stop(): void {
    this.dialog?.close();
    this.toast.hide();
    for (const hooks of [this.mode, ...this.hooks]) hooks.stop?.();
  }
}
