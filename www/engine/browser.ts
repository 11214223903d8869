import type { Platform } from "./workers.js";

/** A worker made from a blob starts on any origin, and in a page from disk. */
export const browser: Platform = {
  get cores() {
    return navigator.hardwareConcurrency;
  },
  startThread(script, onFailure) {
    const url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
    const worker = new Worker(url);
    worker.onerror = (event) => {
      event.preventDefault();
      onFailure(event.message ?? "the page’s Content-Security-Policy may lack worker-src blob:");
    };
    return {
      endpoint: worker,
      stop() {
        worker.terminate();
        URL.revokeObjectURL(url);
      },
    };
  },
};
