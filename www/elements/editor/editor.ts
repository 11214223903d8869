// The editor's state: the viewer's, and the tool in hand.

import type { OpenDocument } from "../../core/editing/document.js";
import { isCountedAhead, nodeIdOf, outdatedPositions, revisionOf } from "../../core/editing/game.js";
import type { EditableGame, IllegalMove } from "../../core/editing/types.js";
import { SgfError } from "../../core/error.js";
import type { Game, Point } from "../../core/types.js";
import { drawPendingBoards } from "../../ui/board/board.js";
import type { MessageKey } from "../../ui/languages/index.js";
import { Controller, type State } from "../viewer/controller.js";
import { join } from "../words.js";
import type { EditedFile } from "./edited-file.js";
import type { EditorKey } from "./messages.js";
import { refusalInWords } from "./refusals.js";
import type { ToolName } from "./tools.js";

export type Key = MessageKey<EditorKey>;

export type Files = {
  open(input: string | Blob, isNew: boolean): Promise<void>;
  save(): void;
  addProblem(sgf: string): Promise<void>;
};

/** What the counting tool does with a point and says of one, and the result that it shows. */
type Counting = {
  toggle(point: Point): void;
  describe(point: Point): string;
  unrecordedResult(): string | undefined;
  record(): void;
};

export class Editor extends Controller<EditorKey> {
  tool: ToolName = "play";
  /** What the tool for free text writes. */
  labelText = "";
  /** Whether a move waits for a second tap on its point. */
  confirmsMoves = false;
  /** The point of a first tap, or the first end of a line or an area. */
  pendingPoint: Point | undefined;
  /** The games in which a correction has made a move illegal. */
  readonly brokenGames = new WeakSet<Game>();
  counting: Counting | undefined;
  /** For a page that keeps files itself: what opening, saving and making a problem do instead. */
  files: Files | undefined;
  /** Where the author was before trying a problem. */
  pathBeforeTrial: string | undefined;
  /** The parts that follow the tool as well as the node. */
  readonly toolListeners: ((state: State) => void)[] = [];
  /** The document's games, as the panels last saw them. */
  shownEntries: unknown;
  #resetKey = "";
  /** For each game, how many positions the user knows to have lost an engine's numbers. */
  readonly #knownOutdated = new WeakMap<EditableGame, number>();
  /** What goes with every notice about the edit that is being made. */
  #sideEffect = "";

  get file(): EditedFile | undefined {
    return this.session.file as EditedFile | undefined;
  }

  /** Only while there is a file. */
  get document(): OpenDocument {
    return (this.file as EditedFile).document;
  }

  override get game(): EditableGame {
    return this.session.game as EditableGame;
  }

  override get alwaysShowsTree(): boolean {
    return true;
  }

  /** A turned problem is written into the record, from where it could be saved. */
  override get variesProblems(): boolean {
    return false;
  }

  /** Otherwise the game is being tried as a problem, guessed, practised or played on. */
  get isEditing(): boolean {
    return this.modeName === "view" && !this.isInActivity;
  }

  get nodeId(): number {
    return nodeIdOf(this.game);
  }

  chooseTool(tool: ToolName): void {
    this.tool = tool;
    this.resetTool();
  }

  /** Shows a change that is not in the record, and says nothing of it. */
  redraw(): void {
    const state = this.state as State;
    this.board.show(state.figure);
    this.mode.update?.(state, state);
    for (const show of this.toolListeners) show(state);
  }

  /** Drops the pending point. */
  resetTool(): void {
    this.pendingPoint = undefined;
    if (this.state) this.redraw();
  }

  /** What the panels work out only on a reset. */
  #currentResetKey(): string {
    const { width, height, info } = this.game;
    return JSON.stringify([width, height, info]);
  }

  override reset(): void {
    this.#resetKey = this.#currentResetKey();
    super.reset();
  }

  override update(): void {
    const { state, game } = this;
    // The reading's crop is for the board as it was.
    if (state && (state.figure.width !== game.width || state.figure.height !== game.height)) {
      this.reset();
      return;
    }
    this.pendingPoint = undefined;
    super.update();
    for (const show of this.toolListeners) show(this.state as State);
  }

  /** After an edit, an undo or a redo, from the page or from here. */
  showChange(): void {
    if (this.#resetKey !== this.#currentResetKey() || this.options.crop === "auto") this.reset();
    // An edit that moved the cursor has been shown as a step.
    else if (this.state?.revision === revisionOf(this.game)) this.redraw();
    else this.update();
    drawPendingBoards();
    this.#reportOutdated();
  }

  #reportOutdated(): void {
    const outdated = outdatedPositions(this.game);
    if (outdated === (this.#knownOutdated.get(this.game) ?? 0)) return;
    this.#knownOutdated.set(this.game, outdated);
    this.#sideEffect = this.t("analysisRemoved");
    this.tell("");
    setTimeout(() => {
      this.#sideEffect = "";
    });
  }

  override tell(text: string, point?: Point | null): void {
    super.tell(join([text, this.#sideEffect], ". "), point);
  }

  override describe(point: Point): string {
    return join([super.describe(point), this.isEditing && this.tool === "count" && this.counting?.describe(point)]);
  }

  /** As `tell`, once any other game that the action opened is on show. */
  tellLater(text: string): void {
    queueMicrotask(() => this.tell(text));
  }

  /** Does something that the record or a file may refuse, and gives the cause if it does. */
  async catchErrors(action: () => unknown): Promise<void> {
    try {
      await action();
    } catch (error) {
      if (!(error instanceof SgfError)) throw error;
      this.tellLater(refusalInWords(this.t, error) ?? error.message);
    }
  }

  /** After a move has been replaced, inserted or removed. */
  showCorrection(illegal: IllegalMove[], notice?: string): void {
    const text = join([notice, isCountedAhead(this.game) && this.t("countAgain")], ". ");
    if (text) this.tell(text);
    this.showIllegal(illegal);
  }

  /** For an edit that keeps the moves after it. */
  showIllegal(moves: IllegalMove[]): void {
    if (!moves.length) return;
    if (this.tool !== "insert") this.tool = "replace";
    this.brokenGames.add(this.game);
    this.redraw();
    this.say(this.t("nowIllegal", moves.map(({ moveNumber }) => moveNumber).join(", ")));
  }

  showGame(index: number): void {
    this.session.chooseGame(index);
  }
}
