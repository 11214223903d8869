// Fetching a `src`: once for all the elements that name it, within the limit, and only while someone waits.
import { SgfError } from "../core/error.js";
import { checkSize, type Delivery, readAll } from "../core/input.js";
import { ogsAddress } from "./ogs.js";

/** A slow server may take as long as it likes, so long as it keeps sending. */
const SILENCE_SECONDS = 30;

export type Reply = Delivery & { headers?: Headers };
export type Download = { delivery: Promise<Reply>; waiting: Set<Element>; stop: AbortController };

/** The element that asked for each record, and its download. Weak, so that neither outlives its use. */
const downloads = new Map<string, [WeakRef<Element>, WeakRef<Download>]>();

/** `onProgress` hears of each chunk, and of the whole size if the server gives that. */
export async function request(
  src: string,
  stop: AbortController,
  cache: RequestCache,
  onProgress?: (bytes: number, total: number) => void,
): Promise<Reply> {
  const ogs = ogsAddress(src);
  let cause = "check the address, and that its server allows this site to read it";
  if (location.protocol === "file:")
    cause = "a page opened from disk cannot fetch files, so put the record inside the element";
  const inTime = <T>(step: Promise<T>) => {
    const timer = setTimeout(() => {
      cause = `its server timed out, having sent nothing for ${SILENCE_SECONDS} seconds`;
      stop.abort();
    }, SILENCE_SECONDS * 1000);
    return step.finally(() => clearTimeout(timer));
  };
  try {
    const { ok, status, headers, body } = await inTime(fetch(ogs ?? src, { signal: stop.signal, cache }));
    cause = ok ? "the connection broke" : `HTTP ${status}`;
    if (ogs && status === 403) cause = "OGS gives other sites only public games that have ended";
    if (ok) {
      const total = Number(headers.get("content-length"));
      checkSize(total);
      const reader = body?.getReader();
      const input = reader
        ? await readAll(
            () => inTime(reader.read()),
            (bytes) => onProgress?.(bytes, total),
          )
        : "";
      return { input, type: headers.get("content-type"), headers };
    }
  } catch (error) {
    stop.abort();
    if (error instanceof SgfError) throw error;
  }
  stop.abort();
  throw new SgfError("fetch-failed", `The file could not be fetched: ${cause}.`);
}

/**
 * Shares one fetch for as long as the element that made it is in the page and names it; after that, the
 * record may have changed. The caller keeps the download while it needs the record, and then leaves it.
 */
export function joinDownload(src: string, asker: Element): Download {
  const key = `${document.baseURI} ${src}`;
  const [owner, latest] = downloads.get(key) ?? [];
  const element = owner?.deref();
  const isCurrent =
    element !== asker && element && (element.isConnected || !asker.isConnected) && element.getAttribute("src") === src;
  let download = isCurrent ? latest?.deref() : undefined;
  if (!download || download.stop.signal.aborted) {
    const stop = new AbortController();
    const cache = asker.hasAttribute("refresh") ? "no-cache" : "default";
    download = { delivery: request(src, stop, cache), waiting: new Set(), stop };
    downloads.set(key, [new WeakRef(asker), new WeakRef(download)]);
  }
  const { waiting, delivery } = download;
  waiting.add(asker);
  delivery.catch(() => {}).then(() => waiting.delete(asker));
  return download;
}

/** The last element to stop waiting aborts the fetch. */
export function leaveDownload({ waiting, stop }: Download, asker: Element): void {
  if (waiting.delete(asker) && !waiting.size) stop.abort();
}
