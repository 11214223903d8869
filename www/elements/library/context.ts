// What a library's panels have of it.
import type { Translate } from "../../ui/languages/index.js";
import type { Labels } from "../controls.js";
import type { LibraryKey } from "./messages.js";
import type { LibraryState } from "./state.js";

export interface Context {
  readonly host: HTMLElement;
  readonly labels: Labels<LibraryKey>;
  readonly t: Translate<LibraryKey>;
  readonly state: LibraryState;
  /** With its digits in groups. A message takes it as a count all the same. */
  number(value: number, options?: Intl.NumberFormatOptions): string;
  /** `step` is true for a change that Back should undo, or names a run of changes that count as one. */
  change(changes: Partial<LibraryState>, step?: boolean | string): void;
  /** Shows what went wrong, if anything does. */
  attempt(action: () => unknown): Promise<void>;
  /** Says it, and shows it for a moment. */
  tell(text: string): void;
}
