// How a student has done on each problem of a file, and which problem comes next.
import { fingerprint } from "../../core/fingerprint.js";
import type { Collection } from "../../core/types.js";
import type { Session } from "../../elements/session.js";

/** What is stored for a file is one digit a problem, which is an index into this. */
const RESULTS = ["untried", "correct", "wrong"] as const;
/** The number is the version of what is stored. */
const KEY_PREFIX = "sgf-viewer:results:1:";

export type Result = (typeof RESULTS)[number];

export class Progress {
  /** Whether stepping skips all but the problems that were missed. */
  isMissedOnly = false;
  readonly collection: Collection;
  readonly #session: Session;
  #digits = "";
  #isUnsaved = false;
  #key: string | undefined;
  #isShuffled = false;
  #order: number[] = [];

  constructor(session: Session, collection: Collection) {
    this.#session = session;
    this.collection = collection;
  }

  /** Nothing, where the page does not ask for storage or the browser refuses it. */
  #withStorage(use: (key: string) => void): void {
    if (!this.#session.setting("remember")) return;
    try {
      // Results belong to the file's content, so an edited file cannot inherit those of other problems.
      this.#key ??= KEY_PREFIX + fingerprint(this.collection.toSGF());
      use(this.#key);
    } catch {
      // The results still last for this visit.
    }
  }

  /** Takes in what earlier visits and other tabs have stored. */
  load(): void {
    this.#withStorage((key) => {
      if (!this.#isUnsaved) this.#digits = localStorage.getItem(key) ?? "";
    });
  }

  resultOf(index: number): Result {
    return RESULTS[Number(this.#digits[index])] ?? "untried";
  }

  count(result: "correct" | "wrong"): number {
    return this.#digits.split(String(RESULTS.indexOf(result))).length - 1;
  }

  get missed(): number {
    return this.count("wrong");
  }

  recordResult(index: number, result: Result): void {
    this.load();
    const digits = this.#digits.padEnd(index, "0");
    this.#digits = digits.slice(0, index) + RESULTS.indexOf(result) + digits.slice(index + 1);
    this.#isUnsaved = true;
    this.#withStorage((key) => {
      localStorage.setItem(key, this.#digits);
      this.#isUnsaved = false;
    });
    if (!this.missed) this.isMissedOnly = false;
  }

  /** Puts the problems in order. If that is a new shuffle, returns the one to begin with. */
  arrange(count: number): number | undefined {
    const order = this.#order;
    const isShuffled = Boolean(this.#session.setting("shuffle"));
    if (order.length === count && isShuffled === this.#isShuffled) return undefined;
    this.#isShuffled = isShuffled;
    order.length = 0;
    for (let index = 0; index < count; index++) {
      const place = isShuffled ? Math.floor(Math.random() * (index + 1)) : index;
      order[index] = order[place] as number;
      order[place] = index;
    }
    return isShuffled ? order[0] : undefined;
  }

  /** The missed ones go round and round, until they are solved. */
  neighbour(index: number, step: 1 | -1): number | undefined {
    const order = this.#order;
    const place = this.#order.indexOf(index);
    if (!this.isMissedOnly) return order[place + step];
    const others = [...order.slice(place + 1), ...order.slice(0, place)];
    return others.filter((other) => this.resultOf(other) === "wrong").at(step > 0 ? 0 : -1);
  }
}
