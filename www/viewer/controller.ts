// The viewer's state. Each panel draws one part of it, and acts through it.
import { Board } from "../board/board.js";
import { toCoordinates } from "../core/boundary.js";
import { type Figure, toFigure } from "../core/figure.js";
import { gameHandle, statusOf, withOptions } from "../core/game.js";
import type { FigureOptions, Game, GameInfo, GameNode, Point } from "../core/types.js";
import { Labels } from "../elements/controls.js";
import { LOOK, type Session } from "../elements/session.js";
import type { Translate } from "../languages/index.js";
import { element, setText } from "../page/dom.js";

/** Above two bits for the colour of its move, a node's summary has these. */
export const COMMENTED = 4;
export const FORK = 8;
export const TRIED = 16;
/** What the slider ticks, and the jump buttons stop at. */
export const LANDMARK = COMMENTED | FORK;

type Choices = { siblings: boolean; current: number; list: GameNode["children"] };

/** Everything about the node at the cursor. */
export type State = ReturnType<typeof statusOf> & {
  game: Game;
  node: GameNode;
  info: GameInfo;
  figure: Figure;
  choices: Choices;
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
  /** A move to show that is not in the record. */
  attempt?: Point | null | undefined;
  begin?(): void;
  /** Whether the move was taken. */
  play(point: Point | null): boolean;
}

export class Controller {
  readonly session: Session;
  readonly labels: Labels;
  readonly board = new Board();
  readonly announcer = element("div", { class: "unseen", role: "status" });
  readonly panels: Panel[] = [];
  mode!: Mode;
  state: State | undefined;
  /** The last one opened. */
  dialog: HTMLDialogElement | undefined;
  /** The reader's choices in the menu. */
  readonly prefers: { numbers?: boolean; siblings?: boolean } = {};

  constructor(session: Session) {
    this.session = session;
    this.labels = new Labels(session);
  }

  get t(): Translate {
    return this.session.translate;
  }

  /** Panels are only shown, and so only act, while there is a game. */
  get game(): Game {
    return this.session.game as Game;
  }

  get isProblem(): boolean {
    return this.session.setting("mode") === "problem";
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

  shows(panel: "players" | "controls" | "comment" | "tree"): boolean {
    return String(this.session.setting("panels") ?? panel).includes(panel);
  }

  say(text: string): void {
    // A screen reader is silent about text that has not changed.
    setText(this.announcer, text === this.announcer.textContent ? `${text}\u00a0` : text);
  }

  restyle(): void {
    this.session.invalidate(LOOK);
  }

  reset(): void {
    withOptions(this.game, this.options, (handle) => handle.configure(this.isProblem));
    this.state = undefined;
    for (const panel of [this.mode, ...this.panels]) panel.reset?.();
    this.board.refresh();
    this.update();
  }

  update(): void {
    const { game, state: before, mode } = this;
    const handle = gameHandle(game);
    const status = statusOf(game);
    const [figure, choices] = handle.live(
      mode.isTesting ? 0 : this.prefers.siblings ? 2 : 1,
      ...toCoordinates(mode.attempt ?? null),
    );
    const state: State = {
      ...status,
      game,
      node: game.node,
      info: before && status.infoVersion === before.infoVersion ? before.info : game.info,
      figure: toFigure(figure),
      choices,
      line: before && status.lineVersion === before.lineVersion ? before.line : handle.landmarks(),
    };
    this.state = state;
    this.board.show(state.figure);
    mode.update?.(state, before);
    for (const panel of this.panels) panel.update?.(state, before);
  }

  stop(): void {
    this.dialog?.close();
    for (const panel of [this.mode, ...this.panels]) panel?.stop?.();
  }
}
