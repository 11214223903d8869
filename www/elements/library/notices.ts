// Above the panes: work under way, and what went wrong.
import type { Skipped, Work } from "../../search/types.js";
import { element, fill, setShown, setText } from "../../ui/dom.js";
import { ICONS } from "../../ui/icons.js";
import type { Translate } from "../../ui/languages/index.js";
import type { Context } from "./context.js";
import type { LibraryKey } from "./messages.js";

/** Work that takes longer gets a progress bar, and can be cancelled. */
const PROGRESS_DELAY_MILLISECONDS = 300;
const MOST_LISTED = 500;

export function describeSkipped(t: Translate<LibraryKey>, { name, index, error }: Skipped): string {
  if (index === null) return t("libraryFileFailure", name, error.message);
  return t("libraryGameFailure", name, index + 1, error.message);
}

export function notices(context: Context) {
  const { labels } = context;
  let cancel: AbortController | undefined;
  const text = element("span", { id: "progress" });
  const bar = element("progress", { "aria-labelledby": "progress" });
  const cancelButton = labels.textButton("libraryCancel", () => cancel?.abort());
  const progress = element("div", { part: "progress", hidden: "" }, text, bar, cancelButton);
  const cause = element("p");
  const dismiss = labels.iconButton(ICONS.close, "close", () => setShown(error, false));
  const error = element("div", { part: "error", role: "alert", hidden: "" }, cause, dismiss);
  const skipped = element("div", { part: "skipped" });

  /** With no share, the bar just shows that work is going on. With no label, it goes. */
  function showProgress(label?: LibraryKey, share?: number, stop?: AbortController): void {
    cancel = stop;
    setShown(cancelButton, stop);
    setShown(progress, label);
    if (label) setText(text, context.t(label));
    if (share === undefined) bar.removeAttribute("value");
    else bar.value = share;
  }

  return {
    elements: [error, skipped, progress],
    showProgress,

    async withProgress<T>(label: LibraryKey, stop: AbortController, task: (work: Work) => Promise<T>): Promise<T> {
      const showFrom = performance.now() + PROGRESS_DELAY_MILLISECONDS;
      const onProgress = (done: number, total: number) =>
        performance.now() > showFrom && showProgress(label, done / total, stop);
      try {
        return await task({ signal: stop.signal, onProgress });
      } finally {
        if (cancel === stop) showProgress();
      }
    },

    showError(message: string): void {
      setText(cause, message);
      setShown(error, message);
    },

    /** `retry` is given where a fetch has failed. */
    showSkipped(list: Skipped[], isOpen: boolean, retry?: () => void): void {
      const { t, number } = context;
      const items = list.slice(0, MOST_LISTED).map((one) => element("li", {}, describeSkipped(t, one)));
      const details = element(
        "details",
        {},
        element("summary", {}, t("libraryFailures", number(list.length))),
        element("ul", { tabindex: 0 }, ...items),
        retry && labels.textButton("retry", retry),
      );
      details.open = isOpen;
      fill(skipped, [list.length > 0 && details]);
    },
  };
}
