// One load at a time: waits for the record and the wasm, then has the work done in separate tasks.
import { asSgfError, SgfError } from "../core/error.js";
import type { Delivery } from "../core/input.js";
import type { WasmModule } from "../core/wasm/module.js";
import type { Origin } from "./origin.js";
import { enqueue, type Job } from "./queue.js";

/** Text this short is read within a frame. */
const QUICK_LENGTH = 200_000;
/** A load that takes longer is worth a word to the reader. */
const PATIENCE_MILLISECONDS = 400;

export type Stages = {
  /** The record will be a while; `isSlow` once the reader has had to wait. */
  waiting(isSlow: boolean): void;
  /** Each is a job of its own, so that a large file is indexed, read and drawn in separate tasks. */
  arrived(delivery: Delivery | SgfError): Job[];
};

export class Loader {
  isLoading = false;
  #loads = 0;
  #timer = 0;

  /** What is left of the load under way is not done. */
  supersede(): void {
    this.#loads++;
    clearTimeout(this.#timer);
  }

  finish(): void {
    this.supersede();
    this.isLoading = false;
  }

  async load(origin: Origin, core: WasmModule<unknown>, stages: Stages): Promise<void> {
    const load = this.#loads;
    const whileCurrent = (job: Job) => enqueue(() => (load === this.#loads ? job() : undefined));
    this.isLoading = true;
    if (!origin.text || origin.text.length > QUICK_LENGTH) {
      whileCurrent(() => stages.waiting(false));
      this.#timer = window.setTimeout(() => stages.waiting(true), PATIENCE_MILLISECONDS);
    }
    const arrived = await Promise.all([origin.read(), core.start()]).catch(asSgfError);
    for (const job of stages.arrived(arrived instanceof SgfError ? arrived : arrived[0])) whileCurrent(job);
  }
}
