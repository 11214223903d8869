import { SgfError } from "../core/error.js";
import { checkSize } from "../core/parse.js";

/** Weak, so that a record stays only while some element shows it. */
const requests = new Map<string, WeakRef<Promise<ArrayBuffer>>>();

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

/** Fetches once for all the elements that ask. The caller keeps the promise for as long as it needs the record. */
export function fetchRecord(src: string): Promise<ArrayBuffer> {
  const key = `${document.baseURI} ${src}`;
  const shared = requests.get(key)?.deref();
  if (shared) return shared;
  const fresh = request(src);
  requests.set(key, new WeakRef(fresh));
  fresh.catch(() => requests.delete(key));
  return fresh;
}
