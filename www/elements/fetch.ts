import { SgfError } from "../core/error.js";
import { checkSize } from "../core/parse.js";

/** The element that asked for each record, and its answer. Weak, so that neither outlives its use. */
const requests = new Map<string, [WeakRef<Element>, WeakRef<Promise<ArrayBuffer>>]>();

async function request(src: string): Promise<ArrayBuffer> {
  let cause = "check the address, and that its server allows this site to read it";
  try {
    const response = await fetch(src);
    checkSize(Number(response.headers.get("content-length")));
    if (response.ok) return await response.arrayBuffer();
    cause = `HTTP ${response.status}`;
  } catch (error) {
    if (error instanceof SgfError) throw error;
    if (location.protocol === "file:")
      cause = "a page opened from disk cannot fetch files, so put the record inside the element";
  }
  throw new SgfError("fetch-failed", `${src} could not be fetched: ${cause}.`);
}

/**
 * Shares one fetch for as long as the element that made it is in the page and names it; after that, the
 * record may have changed. The caller keeps the promise while it needs the record.
 */
export function fetchRecord(src: string, asker: Element): Promise<ArrayBuffer> {
  const key = `${document.baseURI} ${src}`;
  const [owner, answer] = requests.get(key) ?? [];
  const element = owner?.deref();
  const isCurrent =
    element !== asker && element && (element.isConnected || !asker.isConnected) && element.getAttribute("src") === src;
  const shared = isCurrent && answer?.deref();
  if (shared) return shared;
  const fresh = request(src);
  requests.set(key, [new WeakRef(asker), new WeakRef(fresh)]);
  fresh.catch(() => requests.delete(key));
  return fresh;
}
