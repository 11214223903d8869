// A classic script fetches sgf-review.js from beside itself, unless the page has included it.
import { SgfError } from "./error.js";
import type { ReviewPart } from "./review-part.js";
import { shared } from "./shared.js";

const own = globalThis.document?.currentScript as HTMLScriptElement;
const included = () => shared<ReviewPart | undefined>("review", undefined);
let fetching: Promise<unknown> | undefined;

export async function loadReview(): Promise<ReviewPart> {
  if (!included()) {
    // This throws for an inline script, or in a worker, which have nothing beside them.
    fetching ??= new Promise((done) => {
      // The query may be there to get past a cache.
      const src = new URL(`sgf-review.js${new URL(own.src).search}`, own.src);
      const script = Object.assign(document.createElement("script"), { src, nonce: own.nonce });
      script.onload = script.onerror = done;
      document.head.append(script);
    }).catch(() => {});
    await fetching;
    fetching = undefined;
  }
  return included() ?? Promise.reject(new SgfError("fetch-failed", "sgf-review.js could not be loaded."));
}
