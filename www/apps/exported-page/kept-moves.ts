// The moves tried in an exported page's own record outlast the visit. This is a stored format.
import { fingerprint } from "../../core/fingerprint.js";
import { type Changes, hasWork, isSame } from "./changes.js";

const PREFIX = "sgf-viewer:tried:1:";

export class KeptMoves {
  readonly #key: string;
  /** What this tab last found there, or put there. */
  #known: Changes;

  constructor(record: string) {
    this.#key = PREFIX + fingerprint(record);
    this.#known = this.read();
  }

  read(): Changes {
    try {
      return { games: JSON.parse(localStorage.getItem(this.#key) ?? "").games };
    } catch {
      return {};
    }
  }

  holds(changes: Changes): boolean {
    return isSame(this.read(), changes);
  }

  /** Does nothing if the browser refuses, or if that would replace another tab's moves. */
  write(changes: Changes): void {
    if (!this.holds(this.#known)) return;
    try {
      if (hasWork(changes)) localStorage.setItem(this.#key, JSON.stringify(changes));
      else localStorage.removeItem(this.#key);
      this.#known = this.read();
    } catch {
      // The page then asks before it is left.
    }
  }
}
