// The data that goes to and from a worker, and is not public.
import type { Failure } from "#wasm/sgf_search.js";
import { asSgfError, SgfError } from "../core/error.js";
import type { Opening } from "../core/input.js";

/** An `SgfError` would lose its code on the way from a worker. */
export function toFailure(error: unknown): Failure {
  const { code, message, line } = asSgfError(error);
  return { code, message, line };
}

export function toError({ code, message, line }: Failure): SgfError {
  return new SgfError(code, message, line);
}

/** A file on its way in. A worker is sent bytes in pieces, so that the page never copies much at once. */
export type PreparedFile = Opening & { name: string; size: number; content: Blob | Uint8Array[]; sorted?: boolean };

export type SkippedPart = { name: string; index: number | null; error: Failure };

export type PlainQuery = Record<"text" | "player" | "dateFrom" | "dateTo", string> & {
  pattern: string | undefined;
  swapColors: boolean;
  variations: boolean;
  foldsColors?: boolean;
  exclude: Uint32Array;
};
