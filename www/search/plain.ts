// The data that crosses the wasm's boundary or goes to a worker, and is not public.
import { asSgfError, SgfError } from "../core/error.js";
import type { Opening } from "../core/input.js";
import type { Details } from "../core/plain.js";

export type { Continuation } from "./types.js";

/** An `SgfError` would lose its code on the way from a worker. */
export type Failure = { code: string; message: string; line?: number | undefined };

export function toFailure(error: unknown): Failure {
  const { code, message, line } = asSgfError(error);
  return { code, message, line };
}

export function toError({ code, message, line }: Failure): SgfError {
  return new SgfError(code, message, line);
}

/** A file on its way in. A worker is sent bytes in pieces, so that the page never copies much at once. */
export type PreparedFile = Opening & { name: string; size: number; content: Blob | Uint8Array[] };

export type SkippedGame = { index: number; error: Failure };
export type SkippedPart = { name: string; index: number | null; error: Failure };

export type Listing = { name: string; index: number; details: Details };

export type PlainQuery = Record<"text" | "player" | "dateFrom" | "dateTo", string> & {
  pattern: string | undefined;
  swapColors: boolean;
  exclude: Uint32Array;
};

/** An item for each hit. Those of bytes are empty if there was no pattern. */
export type HitColumns = Record<"id" | "depth" | "moveNumber", Uint32Array> &
  Record<"left" | "top" | "right" | "bottom" | "symmetry" | "swapped", Uint8Array>;
