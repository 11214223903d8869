// Asking for a file again and again: once for all the viewers that follow it, and only while the page is in view.
import { type Reply, request } from "../../elements/fetch.js";
import { ogsAddress } from "../../elements/ogs.js";

/** Failures double the wait, up to this. */
const LONGEST_SECONDS = 60;
/** For all of a page's boards together. OGS refuses a reader who asks more than about ten times a minute. */
const OGS_SECONDS = 10;

export interface Follower {
  readonly seconds: number;
  /** Whether a server may be believed that calls the file unchanged. */
  readonly trustsCache: boolean;
  /** Without a reply, the request failed. Resolves to whether the viewer is now up to date. */
  receive(reply: Reply | undefined): Promise<boolean>;
}

const feeds = new Map<string, Feed>();

/** How long ago the file changed, by its server's clock. Another origin's `Date` is hidden, unless it exposes that. */
export function ageInSeconds({ headers }: Reply): number | undefined {
  const age = Date.parse(headers?.get("date") ?? "") - Date.parse(headers?.get("last-modified") ?? "");
  return age >= 0 ? age / 1000 : undefined;
}

class Feed {
  readonly followers = new Set<Follower>();
  readonly isOgs: boolean;
  readonly #address: string;
  readonly #closing = new AbortController();
  #asking: AbortController | undefined;
  #timer = 0;
  #askedAt = performance.now();
  #failures = 0;

  constructor(address: string) {
    const { signal } = this.#closing;
    this.#address = address;
    this.isOgs = address.startsWith("https://online-go.com/");
    document.addEventListener("visibilitychange", () => this.schedule(), { signal });
    addEventListener("online", () => this.askSoon(), { signal });
  }

  get #seconds(): number {
    const wanted = Math.min(...[...this.followers].map(({ seconds }) => seconds));
    const least = this.isOgs ? OGS_SECONDS * [...feeds.values()].filter(({ isOgs }) => isOgs).length : 1;
    const usual = Math.max(wanted, least);
    // One failure is most likely a file that was being written.
    return Math.max(usual, Math.min(usual * 2 ** (this.#failures - 1), LONGEST_SECONDS));
  }

  askSoon(): void {
    this.#askedAt = -Infinity;
    this.schedule();
  }

  schedule(): void {
    clearTimeout(this.#timer);
    if (document.hidden || this.#asking || !this.followers.size) return;
    const left = () => this.#askedAt + this.#seconds * 1000 - performance.now();
    // More boards may have joined by then. The bound keeps a huge `refresh` from overflowing the timer.
    const askIfDue = () => (left() > 0 ? this.schedule() : this.#ask());
    this.#timer = window.setTimeout(askIfDue, Math.min(Math.max(0, left()), LONGEST_SECONDS * 1000));
  }

  /** With `no-cache` the browser makes the request conditional, by headers that need no CORS preflight. */
  async #ask(): Promise<void> {
    const followers = [...this.followers];
    this.#asking = new AbortController();
    const cache = followers.every(({ trustsCache }) => trustsCache) ? "no-cache" : "reload";
    const reply = await request(this.#address, this.#asking, cache).catch(() => undefined);
    const staying = followers.filter((follower) => this.followers.has(follower));
    const outcomes = await Promise.all(staying.map((follower) => follower.receive(reply)));
    this.#failures = outcomes.includes(true) ? 0 : this.#failures + 1;
    this.#askedAt = performance.now();
    this.#asking = undefined;
    this.schedule();
  }

  close(): void {
    clearTimeout(this.#timer);
    this.#asking?.abort();
    this.#closing.abort();
  }
}

/** `isBehind` unless the follower has only just asked for the file itself. Returns the function that stops following. */
export function follow(src: string, follower: Follower, isBehind: boolean): () => void {
  const address = ogsAddress(src) ?? (URL.canParse(src, document.baseURI) ? new URL(src, document.baseURI).href : src);
  const feed = feeds.get(address) ?? new Feed(address);
  feeds.set(address, feed);
  feed.followers.add(follower);
  if (isBehind) feed.askSoon();
  else feed.schedule();
  return () => {
    feed.followers.delete(follower);
    if (feed.followers.size) return;
    feed.close();
    feeds.delete(address);
  };
}
