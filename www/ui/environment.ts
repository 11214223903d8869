// Changes to the page that concern every board: language, pixel ratio, forced colours, printing.
// One set of listeners serves them all, and goes when the last board does.

type Watcher = { changed(): void; settled: (() => void) | undefined };

const watchers = new Set<Watcher>();
let listening: AbortController | undefined;
let languageObserver: MutationObserver | undefined;

export let isPrinting = false;

export function announceChange(): void {
  const current = [...watchers];
  for (const { changed } of current) changed();
  for (const settled of new Set(current.map((watcher) => watcher.settled))) settled?.();
}

function listen(): void {
  listening = new AbortController();
  const options = { signal: listening.signal };
  const watchPixelRatio = () => {
    const changed = () => {
      watchPixelRatio();
      announceChange();
    };
    matchMedia(`(resolution:${devicePixelRatio}dppx)`).addEventListener("change", changed, { ...options, once: true });
  };
  watchPixelRatio();
  for (const type of ["beforeprint", "afterprint"]) {
    const changed = () => {
      isPrinting = type === "beforeprint";
      announceChange();
    };
    addEventListener(type, changed, options);
  }
  for (const query of ["print", "(forced-colors)"])
    matchMedia(query).addEventListener("change", announceChange, options);
  languageObserver = new MutationObserver(announceChange);
  languageObserver.observe(document, { attributeFilter: ["lang"], subtree: true });
}

/** Returns the function that stops watching. Each distinct `settled` runs once, after every `changed`. */
export function watchPage(changed: () => void, settled?: Watcher["settled"]): () => void {
  const watcher = { changed, settled };
  if (!watchers.size) listen();
  watchers.add(watcher);
  return () => {
    if (watchers.delete(watcher) && !watchers.size) {
      listening?.abort();
      languageObserver?.disconnect();
    }
  };
}
