import type { GameInfo } from "../core/types.js";
import { element } from "./dom.js";

export const SGF_TYPE = "application/x-go-sgf";

/** A name that every file system takes, whatever the record says. */
export function fileName({ blackName, whiteName, gameName, event, date }: GameInfo): string {
  const parts = blackName && whiteName ? [date, blackName, whiteName] : [gameName ?? event];
  const words = parts.join(" ").match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["game"];
  return [...words.join("-")].slice(0, 60).join("");
}

export function download(name: string, content: BlobPart, type: string): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  element("a", { href, download: name }).click();
  // Browsers may not start reading it until the reader has chosen a folder.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Pages served over plain HTTP have no `navigator.clipboard`. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const supply = (event: ClipboardEvent) => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
    };
    document.addEventListener("copy", supply);
    const isCopied = document.execCommand("copy");
    document.removeEventListener("copy", supply);
    return isCopied;
  }
}
