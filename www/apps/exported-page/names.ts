/** The name, or if that is taken, one with a number before its ending. */
export function freeName(name: string, taken: { has(name: string): boolean }): string {
  const [, stem, ending = ""] = /^(.*?)(\.\w{2,4})?$/s.exec(name) ?? [];
  let free = name;
  for (let copy = 2; taken.has(free); copy++) free = `${stem} (${copy})${ending}`;
  return free;
}

/** For files that go together: the folder or the zip that holds them all. No text if there is none. */
export function sharedFolder(names: string[]): string {
  const folders = names[0]?.split("/").slice(0, -1) ?? [];
  while (folders.length && !names.every((name) => name.startsWith(`${folders.join("/")}/`))) folders.pop();
  return folders.at(-1)?.replace(/^\.+$|\.zip$/i, "") ?? "";
}
