/** The name, or if that is taken, one with a number before its ending. */
export function freeName(name: string, taken: { has(name: string): boolean }): string {
  const [, stem, ending = ""] = /^(.*?)(\.\w{2,4})?$/s.exec(name) ?? [];
  let free = name;
  for (let copy = 2; taken.has(free); copy++) free = `${stem} (${copy})${ending}`;
  return free;
}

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

/** For files that go together: the folder or the zip that holds them all. No text if there is none. */
export function sharedFolder(names: string[]): string {
  const folders = names[0]?.split("/").slice(0, -1) ?? [];
  while (folders.length && !names.every((name) => name.startsWith(`${folders.join("/")}/`))) folders.pop();
  return folders.at(-1)?.replace(/^\.+$|\.zip$/i, "") ?? "";
}
