// How the files of a folder or a zip are listed.

/** What operating systems leave in folders. */
const HIDDEN = /(^|\/)(\.[^./][^/]*|__MACOSX|Thumbs\.db|desktop\.ini)(\/|$)/i;

export const isHidden = (path: string) => HIDDEN.test(path);

/** By name, with 2 before 10. A collator would hold the page up over a large folder. */
export function inNaturalOrder<File extends { name: string }>(files: File[]): File[] {
  const keyed = files.map((file) => ({
    file,
    key: file.name
      .normalize("NFKC")
      .toLowerCase()
      .replace(/\.[a-z]{2,4}$/, "")
      .replace(/\d+/g, (digits) => digits.padStart(12, "0")),
  }));
  return keyed.sort((one, other) => (one.key < other.key ? -1 : Number(one.key > other.key))).map(({ file }) => file);
}
