// An element's `ready` promise.
import type { SgfError } from "../core/error.js";

type Settle = (error?: SgfError) => void;

export class Readiness {
  promise!: Promise<void>;
  /** Whether the promise is waiting for a record that was named, and not just for one to be. */
  isLoading = false;
  #settle: Settle | undefined;

  constructor() {
    this.renew();
  }

  /** A load that is superseded keeps its promise, and so follows its successor. */
  renew(): void {
    if (this.#settle) return;
    this.promise = new Promise((resolve, reject) => {
      this.#settle = (error) => (error ? reject(error) : resolve());
    });
    this.promise.catch(() => {});
  }

  /** Hands over the promise to be settled. The next load gets a new one. */
  take(): Settle | undefined {
    const settle = this.#settle;
    this.#settle = undefined;
    this.isLoading = false;
    return settle;
  }
}
