// How a feature joins the elements. The viewer's own panels, and the editor's, come the same way. It is not public.
import type { Game } from "../core/types.js";
import type { Translations } from "../ui/languages/index.js";
import type { Label } from "./controls.js";
import type { Session } from "./session.js";
import type { Controller, Mode } from "./viewer/controller.js";
import type { Place } from "./viewer/layout.js";

/** `Key` is the keys of its messages. Where two extensions use one name or key, the first in the list has it. */
export interface Extension<Key extends string = never, Viewer = Controller<Key>> {
  panels?: Panel<Viewer>[];
  /** By their names in the `mode` attribute. */
  modes?: { name: string; create(viewer: Viewer): Mode }[];
  commands?: Command<Key, Viewer>[];
  messages?: Translations<Key>;
  /** CSS for the element's shadow root. */
  styles?: string;
  /** Runs once for each viewer, after its panels are made. */
  setup?(viewer: Viewer): void;
  /** Runs when a diagram has laid out a whole game as figures. */
  extendFigures?(figures: Figures): void;
}

export interface Panel<Viewer = Controller> {
  /** Its name in the `panels` attribute. A panel without one is shown whatever that says. */
  name?: string;
  place: Place;
  /** Runs once for each viewer. The panel keeps itself up to date through `viewer.addHooks`. */
  create(viewer: Viewer): HTMLElement;
  /** The panel is left out while this is false. It is asked when the game or a setting changes. */
  applies?(viewer: Viewer): unknown;
  /** Whether it is too little, by itself, for a wide viewer to keep a column beside the board. */
  isMinor?: boolean;
}

/** An item of the viewer's menu. */
export interface Command<Key extends string = never, Viewer = Controller<Key>> {
  label: Label<Key>;
  /** A `KeyboardEvent.key`, pressed without Ctrl, Alt or Command. */
  key?: string;
  /** The command is left out while this is false. */
  applies?(viewer: Viewer): unknown;
  /** With this, the item is a switch. */
  isChecked?(viewer: Viewer): boolean;
  /** Gives the value that the item shows after its label. Each `run` moves to the next, and leaves the menu open. */
  value?(viewer: Viewer): string;
  run(viewer: Viewer): unknown;
}

export type Figures = {
  session: Session;
  game: Game;
  /** It leaves the page when the diagram is drawn again. */
  root: HTMLElement;
  /** Lays out another version of the game in their place, and gives the new root. */
  replace(game: Game): HTMLElement;
};

/** For a list, whose extensions each have keys of their own. */
// biome-ignore lint/suspicious/noExplicitAny: each was checked against its own keys where it was written
export type AnyExtension = Extension<any, any>;
