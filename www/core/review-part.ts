// Reviews are loaded only for a record that has one.
import { SgfError } from "./error.js";

export type ReviewPart = typeof import("../extensions/review/record.js");

export function loadReview(): Promise<ReviewPart> {
  return import("../extensions/review/record.js").catch((cause) => {
    throw new SgfError("fetch-failed", `The code for reviews could not be loaded (${cause}).`);
  });
}
