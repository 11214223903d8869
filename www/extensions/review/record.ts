// A record in the review's wasm. Nothing else touches its handle.

import { initSync, ReviewHandle, __wbg_reset_state as restart } from "#wasm/sgf_review.js";
import gzipped from "#wasm/sgf-review.wasm.gz";
import { SgfError } from "../../core/error.js";
import { nextSlice } from "../../core/scheduler.js";
import type { Evaluation, Move } from "../../core/types.js";
import { unpackModule } from "../../core/wasm/unpack.js";
import type { Folded, Line, Loss, Preview, RatedCandidate, Speaker } from "./types.js";

let isStarted = false;
let restarts = 0;

export function start(): void {
  if (!isStarted) initSync({ module: unpackModule(gzipped) });
  isStarted = true;
}

export class ReviewedRecord {
  #sgf: string;
  #handle: ReviewHandle | undefined;
  #restarts = restarts;

  constructor(sgf: string) {
    this.#sgf = sgf;
  }

  /** A trap costs every record its handle. Each still has its text, and so opens again. */
  #use<T>(call: (handle: ReviewHandle) => T): T {
    try {
      start();
      if (!this.#handle || this.#restarts !== restarts) this.#handle = new ReviewHandle(this.#sgf);
      this.#restarts = restarts;
      return call(this.#handle);
    } catch (thrown) {
      if (thrown instanceof WebAssembly.RuntimeError) {
        restart();
        restarts++;
      }
      const { code = "failed", message } = thrown as SgfError;
      throw new SgfError(code, code === "failed" ? `The review could not be read (${message}).` : message);
    }
  }

  renew(sgf: string): void {
    this.#use((handle) => handle.renew(sgf));
    this.#sgf = sgf;
  }

  /** Reads a few milliseconds' worth of the line through `path`. True once all of it is read. */
  prepare(path: string): boolean {
    return this.#use((handle) => handle.prepare(path));
  }

  evaluations(path: string): Evaluation[] {
    return this.#use((handle) => handle.evaluations(path));
  }

  line(path: string, length = Infinity): Line {
    return this.#use((handle) => handle.line(path, length));
  }

  /** At a depth of the line last asked for. */
  candidates(depth: number): RatedCandidate[] {
    return this.#use((handle) => handle.candidates(depth));
  }

  rate(path: string, guess: Move): Loss | undefined {
    return this.#use((handle) => handle.rate(path, guess));
  }

  preview(path: string, line: Move[]): Preview | undefined {
    return this.#use((handle) => handle.preview(path, line));
  }

  /** With `speakers`, only their chat is kept. */
  fold(comment: string, speakers?: string[]): Folded {
    return this.#use((handle) => handle.fold(comment, speakers));
  }

  speakers(): Speaker[] {
    return this.#use((handle) => handle.speakers());
  }

  /** Such as `Q16`; nothing for a pass. */
  placeOf(move: Move): string | undefined {
    return this.#use((handle) => handle.placeOf(move));
  }

  svg(path: string, theme: string): string {
    return this.#use((handle) => handle.svg(path, theme));
  }

  stripped({ analysis, chat }: Unwanted, omit: string[]): string {
    return this.#use((handle) => handle.stripped(analysis, chat, String(omit)));
  }

  free(): void {
    if (this.#restarts === restarts) this.#handle?.free();
    this.#handle = undefined;
  }
}

type Unwanted = { analysis: boolean; chat: boolean };

export function withRecord<T>(sgf: string, use: (record: ReviewedRecord) => T): T {
  const record = new ReviewedRecord(sgf);
  try {
    return use(record);
  } finally {
    record.free();
  }
}

/** Along the line that ends at `path`. */
export async function evaluations(sgf: string, path: string): Promise<Evaluation[]> {
  const record = new ReviewedRecord(sgf);
  try {
    while (!record.prepare(path)) await nextSlice();
    return record.evaluations(path);
  } finally {
    record.free();
  }
}

export function graphSvg(sgf: string, path: string, theme: string): string {
  return withRecord(sgf, (record) => record.svg(path, theme));
}

export function stripped(sgf: string, unwanted: Unwanted, omit: string[]): string {
  return withRecord(sgf, (record) => record.stripped(unwanted, omit));
}
