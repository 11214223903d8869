// A wasm module: starting it, its errors in JavaScript's terms, and the way back from a trap.
import { type Refusal, refusals, SgfError } from "../error.js";
import { fetchModule, loadFailure, type ModuleSource } from "./fetch.js";

/** What wasm-bindgen writes beside every module. */
type Glue = { initSync(options: { module: WebAssembly.Module }): unknown; __wbg_reset_state(): void };

/** A module's code is either inside this script, or has to be loaded. */
export type Code = { unpack(): WebAssembly.Module } | { load(): Promise<WebAssembly.Module> };

/** Told when a trap has cost a module everything that it held. */
export const restartListeners = new Set<() => void>();

export class WasmModule<Exports> {
  /** Set once it has started. */
  compiled: WebAssembly.Module | undefined;
  restarts = 0;
  #glue!: Exports & Glue;
  readonly #loadGlue: (() => Promise<Exports & Glue>) | undefined;
  readonly #code: Code;
  #starting: Promise<void> | undefined;

  /** The glue of a module whose code has to be loaded may be loaded with it. */
  constructor(glue: (Exports & Glue) | (() => Promise<Exports & Glue>), code: Code) {
    if (typeof glue === "function") this.#loadGlue = glue;
    else this.#glue = glue;
    this.#code = code;
  }

  #instantiate(module: WebAssembly.Module): void {
    this.#glue.initSync({ module });
    this.compiled = module;
  }

  async #compile(file: ModuleSource | undefined): Promise<WebAssembly.Module> {
    if (file) return fetchModule(file);
    return "unpack" in this.#code ? this.#code.unpack() : this.#code.load();
  }

  /** `file` is used in place of the module's own code. After a failure, it may be tried again. */
  async start(file?: ModuleSource): Promise<void> {
    if (this.compiled) return;
    this.#starting ??= Promise.all([this.#compile(file), this.#loadGlue?.() ?? this.#glue])
      .then(([module, glue]) => {
        this.#glue = glue;
        this.#instantiate(module);
      })
      .catch((cause) => {
        this.#starting = undefined;
        throw cause instanceof SgfError ? cause : loadFailure(cause, Boolean(file));
      });
    return this.#starting;
  }

  /** After this, `startSync` succeeds. Code that is inside the script is not unpacked until then. */
  async prepare(): Promise<void> {
    if ("load" in this.#code) await this.start();
  }

  /** False if its code has yet to be loaded. */
  startSync(): boolean {
    if (!this.compiled && "unpack" in this.#code) this.#instantiate(this.#code.unpack());
    return Boolean(this.compiled);
  }

  /** Every call into wasm goes through here. */
  call<T>(call: (wasm: Exports) => T): T {
    try {
      return call(this.#glue);
    } catch (thrown) {
      if (thrown instanceof WebAssembly.RuntimeError) {
        // A trap leaves the instance's memory in doubt, and most likely full.
        this.#glue.__wbg_reset_state();
        this.restarts++;
        for (const listener of restartListeners) queueMicrotask(listener);
        throw new SgfError("failed", `The WebAssembly module failed, perhaps for lack of memory (${thrown.message}).`);
      }
      const { code, message, line, refusal } = thrown as SgfError & { refusal?: Refusal };
      if (thrown instanceof Error || !code) throw thrown;
      const error = new SgfError(code, message, line);
      if (refusal) refusals.set(error, refusal);
      throw error;
    }
  }

  hold<Handle extends { free(): void }>(create: (wasm: Exports) => Handle): Held<Handle, Exports> {
    return new Held(this, this.call(create));
  }
}

/** Something in a module's memory. It knows when it has been freed, or lost in a trap. */
export class Held<Handle extends { free(): void }, Exports = unknown> {
  /** Sees the handle before each use. */
  beforeUse: ((handle: Handle) => void) | undefined;
  readonly module: WasmModule<Exports>;
  #handle: Handle | undefined;
  readonly #restarts: number;

  constructor(module: WasmModule<Exports>, handle: Handle) {
    this.module = module;
    this.#handle = handle;
    this.#restarts = module.restarts;
  }

  get isLost(): boolean {
    return this.#restarts !== this.module.restarts;
  }

  get isFreed(): boolean {
    return !this.#handle || this.isLost;
  }

  use<T>(call: (handle: Handle, wasm: Exports) => T): T {
    const handle = this.#handle;
    if (!handle) throw new SgfError("freed", "This object has been freed.");
    if (this.isLost)
      throw new SgfError("freed", "This object was lost when the WebAssembly module failed. Open the record again.");
    return this.module.call((wasm) => {
      this.beforeUse?.(handle);
      return call(handle, wasm);
    });
  }

  /** Makes something else in the same module, from this. */
  hold<Other extends { free(): void }>(create: (handle: Handle, wasm: Exports) => Other): Held<Other, Exports> {
    return new Held(this.module, this.use(create));
  }

  free(): void {
    if (!this.isFreed) this.use((handle) => handle.free());
    this.#handle = undefined;
  }
}
