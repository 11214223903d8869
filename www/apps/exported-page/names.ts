/** The name, or if that is taken, one with a number before its ending. */
export function freeName(name: string, taken: { has(name: string): boolean }): string {
  const [, stem, ending = ""] = /^(.*?)(\.\w{2,4})?$/s.exec(name) ?? [];
  let free = name;
  for (let copy = 2; taken.has(free); copy++) free = `${stem} (${copy})${ending}`;
  return free;
}
