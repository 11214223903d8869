// What every call into the wasm needs: its errors in JavaScript's terms, and a way back from a trap.
import { __wbg_reset_state as restart } from "#wasm/sgf_viewer.js";
import { SgfError } from "./error.js";

/** Told when a trap has cost every open record. */
export const restartListeners = new Set<() => void>();
let restarts = 0;

export function guarded<T>(call: () => T): T {
  try {
    return call();
  } catch (thrown) {
    if (thrown instanceof WebAssembly.RuntimeError) {
      // A trap leaves the instance's memory in doubt, and most likely full.
      restart();
      restarts++;
      for (const listener of restartListeners) queueMicrotask(listener);
      throw new SgfError("failed", `The WebAssembly module failed, perhaps for lack of memory (${thrown.message}).`);
    }
    const { code, message, line } = thrown as SgfError;
    throw thrown instanceof Error || !code ? thrown : new SgfError(code, message, line);
  }
}

/** Something in the wasm's memory. It knows when it has been freed, or lost with its instance. */
export class Held<Handle extends { free(): void }> {
  /** Sees the handle before each use. */
  beforeUse: ((handle: Handle) => void) | undefined;
  #handle: Handle | undefined;
  readonly #restarts = restarts;

  constructor(create: () => Handle) {
    this.#handle = guarded(create);
  }

  get isLost(): boolean {
    return this.#restarts !== restarts;
  }

  get isFreed(): boolean {
    return !this.#handle || this.isLost;
  }

  use<T>(call: (handle: Handle) => T): T {
    const handle = this.#handle;
    if (!handle) throw new SgfError("freed", "This object has been freed.");
    if (this.isLost)
      throw new SgfError("freed", "This object was lost when the WebAssembly module failed. Open the record again.");
    return guarded(() => {
      this.beforeUse?.(handle);
      return call(handle);
    });
  }

  free(): void {
    if (!this.isFreed) this.use((handle) => handle.free());
    this.#handle = undefined;
  }
}
